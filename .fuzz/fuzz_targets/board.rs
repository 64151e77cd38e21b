//! The reader's fast path and its general path agree on every input. The first byte picks the options.

#![no_main]

use gridpick::{Board, Cell, Reader, Result};

fn summary(read: Result<Board>) -> String {
    read.map_or_else(
        |error| error.to_string(),
        |board| {
            let squares = (0..board.rows() * board.cols())
                .map(|at| board.square(Cell::new(at / board.cols(), at % board.cols())));
            format!("{} {:?} {:?}", board.cols(), board.notes(), squares.collect::<Vec<_>>())
        },
    )
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((options, text)) = data.split_first() else { return };
    let reader = Reader::new().case_sensitive(options & 8 != 0);
    let reader = match options % 8 {
        1 => reader.holes(""),
        2 => reader.walls("X").open("0"),
        3 => reader.skip_lines(usize::from(options / 64)),
        4 => reader.open(",").holes("["),
        5 => reader.holes(" ").walls("\""),
        _ => reader,
    };
    assert_eq!(summary(reader.read(text)), summary(reader.read_slowly(text)));
});
