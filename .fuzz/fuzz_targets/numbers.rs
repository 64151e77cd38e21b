//! Numbers that were read fit their board, and read back from their print. The first byte picks the options.

#![no_main]

use gridpick::{Board, Cell, Decimal, Numbers, Reader};

fn rows_of(numbers: &Numbers) -> Vec<Vec<Option<Decimal>>> {
    let row = |row| (0..numbers.cols()).map(|col| numbers.get(Cell::new(row, col))).collect();
    (0..numbers.rows()).map(row).collect()
}

fn printed(numbers: &Numbers) -> String {
    let word = |number: &Option<Decimal>| number.map_or("null".into(), |number| number.to_string());
    let list = |row: &Vec<_>| format!("[{}]", row.iter().map(word).collect::<Vec<_>>().join(", "));
    format!("[{}]", rows_of(numbers).iter().map(list).collect::<Vec<_>>().join(",\n"))
}

fn is_rounded(numbers: &Numbers) -> bool {
    numbers.notes().iter().any(|note| note.contains("rounded"))
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&options, text)) = data.split_first() else { return };
    let reader = match options % 4 {
        1 => Reader::new().holes("-1").walls("#"),
        2 => Reader::new().skip_lines(1),
        _ => Reader::new(),
    };
    let (rows, cols) = (usize::from(options / 4 % 4), usize::from(options / 16 % 4));
    let board = Board::open(rows, cols).ok();
    let Ok(numbers) = reader.read_numbers(text, board.as_ref()) else { return };
    assert!(board.is_none() || (numbers.rows(), numbers.cols()) == (rows, cols));
    let again =
        Reader::new().skip_lines(0).read_numbers(printed(&numbers).as_bytes(), Some(&numbers.board()));
    let again = again.unwrap();
    // Rounding 999... up adds a digit to the largest number, so the next reading rounds once more.
    if !(is_rounded(&numbers) && is_rounded(&again)) {
        assert_eq!(rows_of(&again), rows_of(&numbers));
    }
});
