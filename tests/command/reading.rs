use super::{command, finish, run};

const CYRILLIC: &[u8] = b"\xc0\xc0\xc1\xc1\n\xc0\xc1\xc1\xc0\n\xc2\xc2\xc3\xc3\n\xc2\xc3\xc3\xc2\n";

#[test]
fn an_encoding_is_named_and_never_guessed_for_every_input() {
    let named = run("count --piece rook --each-label 1 --encoding windows-1251", CYRILLIC);
    assert_eq!((named.answer(), named.err.as_str()), ("4", ""));
    run("count --piece rook --each-label 1", CYRILLIC).fails(2, "--encoding euc-kr");
    run("count --piece rook --encoding klingon", CYRILLIC).fails(2, "unknown encoding");
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>();
    for (words, input) in
        [("solve n-queens", "8"), ("check --piece rook --solution - examples/boards/puzzle.txt", "1 1")]
    {
        run(words, wide(input)).fails(2, "--encoding euc-kr");
    }
    let named = run("solve n-queens --encoding utf-16be", wide("8"));
    assert_eq!((named.answer(), named.err.as_str()), ("92", ""));
}

#[test]
fn a_solution_is_in_the_encoding_of_its_board_unless_told_otherwise() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.txt");
    std::fs::write(&board, CYRILLIC).unwrap();
    let check = |flags: &str, solution: &[u8]| {
        let words = format!("check --piece rook --encoding windows-1251 --solution - {flags}");
        finish(&mut command(&words, &[board.to_str().unwrap()]), solution)
    };
    assert_eq!(check("", &[b"@", &CYRILLIC[1..]].concat()).answer(), "valid");
    let own = run("max --piece rook --show --encoding windows-1251", CYRILLIC).out;
    check("", own.as_bytes()).fails(2, "--solution-encoding utf-8");
    assert_eq!(check("--solution-encoding utf-8", own.as_bytes()).answer(), "valid");
}

#[test]
fn check_reads_other_marks_where_the_board_has_no_use_for_them() {
    let check = |solution: &str| run("check --piece rook --size 2 --solution -", solution);
    check("*.\n.*\n").fails(0, "* in the solution was taken as a chosen cell");
    check("x -\nX -\n").fails(1, "x in the solution was taken as a chosen cell");
    check("*-\n-*\n").fails(2, "line 1");
    let walled = "check --piece rook examples/boards/bishops.txt --walls * --solution -";
    assert!(!run(walled, "*....\n*....\n.....\n.....\n.....\n").err.contains("taken as a chosen"));
}

#[test]
fn a_level_on_one_line_is_said_to_be_one_row() {
    run("count --piece king --each-label 1", "1,1,2,2\n").fails(0, "one row of 4 cells");
    assert_eq!(run("count --piece king --each-label 1", "1,1,2\n").err, "");
}

#[test]
fn labels_that_rest_on_an_assumption_are_refused() {
    run("count --any --each-label 1", "aA\nAa\n").fails(2, "--case-sensitive");
    assert_eq!(run("count --any --each-label 1 --case-sensitive", "aA\nAa\n").answer(), "4");
    run("count --any --exactly 0=1", "10\n01\n").fails(2, "--open 0");
    let numbers: String = (1..=300).map(|number| format!("{number} ")).collect();
    run("count --any --exactly 7=1", format!("ncols 300\nnrows 1\n{numbers}")).fails(2, "too many");
}

#[test]
fn a_grid_of_rooms_has_headings_as_a_board_does() {
    let frame = "0,1,2,3\n0,0,1,1\n0,0,1,1\n2,2,3,3\n2,2,2,3\n";
    run("puzzle queens", frame).fails(2, "--headings top");
    assert!(run("puzzle queens --headings top", frame).answer().starts_with("unique"));
}

#[test]
fn a_puzzle_as_text_is_the_same_puzzle() {
    let link = "https://puzz.link/p?heyawake/8/8/022gkf3gc2007o00o01s01v07";
    let reader = gridpick::catalogue::PuzzleReader::new();
    let text = reader.read(link.as_bytes()).unwrap()[0].to_string();
    assert!(run("puzzle heyawake", &text).answer().starts_with("unique"));
    assert_eq!(run("puzzle heyawake --format link", &text).answer(), link);
    run("puzzle heyawake", text.replace("borders:", "borders: 1,1-2,2")).fails(2, "'1,1-2,2' is no border");
    let queens = reader.genre(gridpick::catalogue::Genre::find("queens").unwrap());
    let named = queens.read(&b"dark red,dark red\nblue,blue\n"[..]).unwrap();
    assert_eq!(named[0].to_string(), "2 2\ndark_red dark_red\nblue blue\n");
}
