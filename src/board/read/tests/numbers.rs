use super::writing::{array, forms};
use crate::{Board, Cell, Numbers, Reader, Result};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

/// Rows joined by `/`, with `_` for no number.
fn shown(numbers: &Numbers) -> String {
    let number = |row, col| numbers.get(Cell { row, col }).map_or("_".into(), |number| number.to_string());
    let row = |row| (0..numbers.cols()).map(|col| number(row, col)).collect::<Vec<_>>().join(" ");
    (0..numbers.rows()).map(row).collect::<Vec<_>>().join("/")
}

fn read(bytes: impl AsRef<[u8]>, board: Option<&str>) -> Result<Numbers> {
    let board = board.map(|board| board.parse::<Board>().unwrap());
    Reader::new().read_numbers(bytes.as_ref(), board.as_ref())
}

#[test]
fn each_form_gives_the_same_numbers() {
    let forms = [
        "1.5 -2 NaN\n0 40 0.25\n",
        "+1.50,-2,\n0,4e1,.25\n",
        "\u{feff}1,5;-2;NA\r\n0;40;0,25\r\n",
        "1,5\t-2\tnull\n-0\t40,0\t0,25\n",
        "\"1,5\",\"-2\",\"\"\n\"0\",\"40\",\"0,25\"\n",
        "[[1.5, -2, null], [0, 40, 2.5e-1]]",
        "array([[ 1.5 , -2.  ,   nan],\n       [ 0.  , 40.  ,  0.25]])",
        "```\n１.５ \u{2212}2 None\nfalse 40 0.25\n```\n",
        "sep=|\n1.5|-2|\n0|40|0.25\n",
        "ncols 3\nnrows 2\nNODATA_value -3.4028234663852886e+38\n1.5 -2 -3.40282e+38 0 40 0.25\n",
        "ncols 3\nnrows 2\nNODATA_value -1\n1.5 -2 -1.0 0\n40 0.25\n",
    ];
    for form in forms {
        let numbers = read(form, None).unwrap_or_else(|error| panic!("{form:?}: {error}"));
        assert_eq!((shown(&numbers).as_str(), numbers.notes()), ("1.5 -2 _/0 40 0.25", &[][..]), "{form:?}");
    }
}

#[test]
fn what_is_assumed_or_rounded_is_noted() {
    let cases = [
        ("Habitat in spring\n1 -2\n3 4\n", "1 -2/3 4", "title"),
        ("# metres above the sea\n1 -2\n3 4\n", "1 -2/3 4", "skipped"),
        (",0,1\n0,5,\n1,-1,7\n", "5 _/-1 7", "headings"),
        ("2 2\n5 6\n7 8\n", "5 6/7 8", "size"),
        (",\n1,2\n3,4\n", "1 2/3 4", "empty rows"),
        ("1,200\t5\n7\t8\n", "1.2 5/7 8", "thousands"),
        ("123\n456\n", "1 2 3/4 5 6", "digit"),
        ("1000 0.1234567891\n", "1000 0.12345679", "rounded"),
        ("1e15 -1\n", "1000000000000000 0", "1 became 0"),
    ];
    for (text, rows, gist) in cases {
        let numbers = read(text, None).unwrap();
        assert_eq!(shown(&numbers), rows, "{text:?}");
        assert!(numbers.notes().iter().any(|note| note.contains(gist)), "{text:?} {:?}", numbers.notes());
    }
}

#[test]
fn a_raster_of_another_place_is_noted() {
    let raster = |corner: &str| format!("ncols 2\nnrows 1\nxllcorner  {corner}\ncellsize 5\n3 4\n");
    let notes = |corner| read(raster(corner), Some(&raster("10"))).unwrap().notes().concat();
    assert_eq!(notes("10.000"), "");
    assert!(notes("9000").contains("xllcorner is 9000 here, and 10 for the board"));
}

#[test]
fn an_empty_margin_is_kept_only_beside_other_empty_cells() {
    assert_eq!(shown(&read("Habitat,\n,\n1,2\n3,4\n,\n", None).unwrap()), "1 2/3 4");
    assert_eq!(shown(&read(",\n1,2\n,4\n,\n", None).unwrap()), "_ _/1 2/_ 4/_ _");
    assert_eq!(shown(&read("1,2,\n3,4,\n", None).unwrap()), "1 2/3 4");
    assert_eq!(shown(&read(",2,\n3,4,\n", None).unwrap()), "_ 2 _/3 4 _");
    assert_eq!(shown(&read("1,2,\n3,4,\n", Some("..0\n..0")).unwrap()), "1 2 _/3 4 _");
}

#[test]
fn a_board_settles_what_the_first_line_is() {
    let cases = [
        ("2 2\n5 6\n7 8\n", "../..", "5 6/7 8"),
        ("2 2\n5 6\n7 8\n", "../../..", "2 2/5 6/7 8"),
        ("0,1,2\n5,6,7\n", "...", "5 6 7"),
        ("0,1,2\n5,6,7\n", ".../...", "0 1 2/5 6 7"),
        ("12\n34\n", "./.", "12/34"),
        ("12\n34\n", "../..", "1 2/3 4"),
        ("1,\n3,4\n", ".0/..", "1 _/3 4"),
    ];
    for (text, board, rows) in cases {
        assert_eq!(shown(&read(text, Some(&board.replace('/', "\n"))).unwrap()), rows, "{text:?} {board}");
    }
}

#[test]
fn errors_give_the_place_and_the_cause() {
    let cases = [
        ("1,2\n3,high\n", None, "line 2, column 3: 'high' is no number"),
        ("#DIV/0!,2,3\n4,5,6\n", None, "line 1, column 1: '#DIV/0!' is no number"),
        ("1 2\n3 inf\n", None, "line 2, column 3: 'inf' is no number"),
        ("1 2 3\n4 5 6\n7 8\n", None, "line 3 has 2 cells"),
        ("1,5;2\n3;4.5\n", None, "line 1, column 1: this number has a comma"),
        ("ncols 2\nnrows 1\n1 high\n", None, "line 3, column 3"),
        ("1 2\n3 NaN\n", Some("..\n.."), "the open cell 2,2 has no number"),
        ("1 2\n3 4\n", Some("...\n..."), "there are 2 x 2 numbers, and the board is 2 x 3"),
        (" \n", None, "no numbers"),
    ];
    for (text, board, gist) in cases {
        let error = read(text, board).unwrap_err().to_string();
        assert!(error.contains(gist), "{gist:?} is not in {error:?}");
    }
}

#[test]
fn a_binary_float_is_the_shortest_decimal_that_prints_it() {
    let singles = [0.1, f32::NAN, -2.5, 0.3].map(f32::to_le_bytes);
    let numbers = read(array("'<f4'", "True", "(2, 2)", singles.as_flattened()), None).unwrap();
    assert_eq!((shown(&numbers).as_str(), numbers.notes()), ("0.1 -2.5/_ 0.3", &[][..]));
    let whole = read(array("'>i2'", "False", "(1, 3)", &[1, 0, 255, 254, 0, 0]), None).unwrap();
    assert_eq!(shown(&whole), "256 -2 0");
    let endless = read(array("'<f8'", "False", "(1, 1)", &f64::INFINITY.to_le_bytes()), None);
    assert!(endless.unwrap_err().to_string().contains("cell 1,1"));
}

#[test]
fn a_named_symbol_is_a_hole_or_a_wall() {
    let numbers = Reader::new().holes("-1").walls("X").read_numbers(&b"5 -1 2\n0 X 3\n"[..], None).unwrap();
    let squares = [Cell::new(0, 1), Cell::new(1, 1), Cell::new(1, 0)]
        .map(|cell| format!("{:?}", numbers.board().square(cell)));
    assert_eq!(squares, ["Some(Hole)", "Some(Wall)", "Some(Open(None))"]);
}

fn grids() -> impl Strategy<Value = Vec<Vec<&'static str>>> {
    let words = &["0", "7", "-3", "250", "0.5", "-12.125", "1000000"][..];
    (2..12usize, 3..12usize).prop_flat_map(move |(rows, cols)| {
        prop::collection::vec(prop::collection::vec(select(words), cols), rows)
    })
}

proptest! {
    #![proptest_config(Config { cases: 500, rng_seed: RngSeed::Fixed(1941), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_mix_of_forms_reads_back(rows in grids(), form in forms().prop_filter("packed", |form| !form.separator.is_empty())) {
        let numbers = read(form.write(&rows), None).unwrap();
        prop_assert_eq!(shown(&numbers), rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("/"));
    }
}
