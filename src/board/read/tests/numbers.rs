use super::writing::{array, forms};
use crate::{Board, Cell, DecimalMark, Headings, NoData, Numbers, Reader, Result};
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
        ("1000 0.1234567891\n", "1000 0.12345679", "rounded"),
    ];
    for (text, rows, gist) in cases {
        let numbers = read(text, None).unwrap();
        assert_eq!(shown(&numbers), rows, "{text:?}");
        assert!(numbers.notes().iter().any(|note| note.contains(gist)), "{text:?} {:?}", numbers.notes());
    }
}

#[test]
fn evident_headings_are_skipped() {
    let forms = [
        "\"V1\" \"V2\"\n\"1\" 3 -9\n\"2\" 1 7\n",
        "V1 V2\n1 3 -9\n2 1 7\n",
        "west,east\n10,3,-9\n20,1,7\n",
        "\"\",\"west\",\"east\"\n\"1\",3,-9\n\"2\",1,7\n",
        "\"1\",3,-9\n\"2\",1,7\n",
        "site,west,east\nhill,3,-9\ndale,1,7\n",
        ",2020,2021\nhill,3,-9\ndale,1,7\n",
        "   0  1\n0  3 -9\n1  1  7\n",
        "0,1\n0,3,-9\n1,1,7\n",
        "# west,east\n3,-9\n1,7\n",
        "Survey of 2020\nwest,east\n3,-9\n1,7\n",
    ];
    for form in forms {
        let numbers = read(form, None).unwrap_or_else(|error| panic!("{form:?}: {error}"));
        assert_eq!(shown(&numbers), "3 -9/1 7", "{form:?}");
    }
}

#[test]
fn what_has_one_reading_needs_no_option() {
    let cases = [
        ("0,1,2\n1.0,2.5,3.0\n", "1 2.5 3"),
        ("0,1.0\n1,2.5\n2,3.0\n", "1/2.5/3"),
        ("0.0,1.0,2.0\n5.0,6.0,7.0\n", "0 1 2/5 6 7"),
        ("1,2,3\n4,5,6\n", "1 2 3/4 5 6"),
        ("[[0, 1, 2], [5, 6, 7]]", "0 1 2/5 6 7"),
        ("2 2\n5.5 6.0\n7.0 8.0\n", "5.5 6/7 8"),
        ("012\n345\n", "0 1 2/3 4 5"),
        ("1.200,2.500\n3,4\n", "1.2 2.5/3 4"),
        ("1.200 2.500\n", "1.2 2.5"),
        ("1.200;0.500\n", "1.2 0.5"),
        ("1.200;2,5\n", "1200 2.5"),
        ("1.234.567;1.234,5;-2.000\n", "1234567 1234.5 -2000"),
        ("\"1,234.50\",\"2,000\",7\n", "1234.5 2000 7"),
        ("-9999,-1\n", "-9999 -1"),
        ("0.30000000000000004,1e9\n", "0.3 1000000000"),
        ("1e20,2e20\n", "100000000000000000000 200000000000000000000"),
        ("0.10000000149011612,3,-0.69999998807907104\n", "0.1 3 -0.7"),
        ("ncols 2\nnrows 1\nNODATA_value 1e+20\n3 1.0000000200408773427e+20\n", "3 _"),
        ("ncols 2\nnrows 1\nNODATA_value -999.89999999999997726\n3 -999.9000244140625\n", "3 _"),
        ("ncols 2\nnrows 1\nNODATA_value -inf\n3 -inf\n", "3 _"),
        ("ncols 2\nnrows 1\nNODATA_value 255\n-9999 255\n", "-9999 _"),
    ];
    for (text, rows) in cases {
        let numbers = read(text, None).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(shown(&numbers), rows, "{text:?}");
    }
}

#[test]
fn two_readings_are_refused_until_an_option_chooses() {
    let headings = |headings| ("--headings", Reader::new().headings(headings));
    let decimal = |mark| ("--decimal", Reader::new().decimal(mark));
    let no_data = |mark| ("--no-data", Reader::new().no_data(mark));
    let cases = [
        ("0,1,2\n5,6,7\n", headings(Headings::Top), "5 6 7"),
        ("0 1 2\n5 6 7\n", headings(Headings::None), "0 1 2/5 6 7"),
        ("0,5\n1,6\n2,7\n", headings(Headings::Side), "5/6/7"),
        (",15,45\n75,3,4\n45,5,6\n", headings(Headings::Both), "3 4/5 6"),
        ("site,2020,2021\nhill,3,4\n", headings(Headings::Both), "3 4"),
        ("plot,west,east\n1,3,4\n2,5,6\n3,7,8\n", headings(Headings::Both), "3 4/5 6/7 8"),
        ("west east\n1 3 4\n2 5 6\n", headings(Headings::Side), "3 4/5 6"),
        ("2 2\n5 6\n7 8\n", ("--skip-lines 1", Reader::new().skip_lines(1)), "5 6/7 8"),
        ("1.200;2.500\n3.100;800\n", decimal(DecimalMark::Comma), "1200 2500/3100 800"),
        ("1.200;2.500\n3.100;800\n", decimal(DecimalMark::Point), "1.2 2.5/3.1 800"),
        ("\"1,200\",\"-2,500\"\n", decimal(DecimalMark::Point), "1200 -2500"),
        ("1,200\t5\n", decimal(DecimalMark::Comma), "1.2 5"),
        ("\"1,5\"\n\"2,5\"\n", decimal(DecimalMark::Comma), "1.5/2.5"),
        ("\"1,5\"\n\"2,5\"\n", decimal(DecimalMark::Point), "1 5/2 5"),
        ("3,-9999\n", no_data(NoData::Value(-9999.0)), "3 _"),
        ("3,-32768.0\n", no_data(NoData::None), "3 -32768"),
        ("3,-3.40282346638528860e+38\n", no_data(NoData::Value(-3.4028235e38)), "3 _"),
        (
            "3,1e20,1e30\n",
            ("--no-data", no_data(NoData::Value(1e20)).1.no_data(NoData::Value(1e30))),
            "3 _ _",
        ),
        ("3,inf\n", no_data(NoData::Value(f64::INFINITY)), "3 _"),
        ("3,9999999999999\n", no_data(NoData::Value(9999999999999.0)), "3 _"),
        ("3,-3.4e38\n", ("--no-data", Reader::new().holes("-3.40E+38")), "3 _"),
    ];
    for (text, (flag, reader), rows) in cases {
        let error = read(text, None).map(|numbers| shown(&numbers)).expect_err(text);
        assert!(error.remedy().unwrap().contains(flag), "{text:?}: {error:?}");
        assert_eq!(shown(&reader.read_numbers(text.as_bytes(), None).expect(text)), rows, "{text:?}");
    }
    assert!(read("123\n456\n", None).unwrap_err().remedy().unwrap().contains("--size 2x3"));
}

#[test]
fn a_decimal_comma_leaves_other_files_as_they_are() {
    let reader = Reader::new().decimal(DecimalMark::Comma);
    for (text, rows) in [
        ("1,5 2,5\n", "1.5 2.5"),
        ("1,5\n2\n", "1.5/2"),
        ("1,2,3\n", "1 2 3"),
        ("[[1,2]]", "1 2"),
        ("0.5;1\n", "0.5 1"),
    ] {
        assert_eq!(shown(&reader.read_numbers(text.as_bytes(), None).unwrap()), rows, "{text:?}");
    }
}

#[test]
fn a_raster_of_another_place_is_refused() {
    let raster = |place: &str| format!("ncols 200\nnrows 1\n{place}\n{}\n", "3 ".repeat(200));
    let on_board = |place| read(raster(place), Some(&raster("xllcorner 500000\ncellsize 30")));
    for same in ["xllcorner  500000.1\ncellsize 30", "XLLCENTER 500015\ndx 30\ndy 30"] {
        on_board(same).unwrap();
    }
    for other in [
        "xllcorner 500000.4\ncellsize 30",
        "xllcenter 500000\ncellsize 30",
        "xllcorner 500000\ncellsize 30.01",
    ] {
        assert!(on_board(other).unwrap_err().to_string().contains("different places"), "{other}");
    }
}

#[test]
fn an_empty_margin_is_kept_only_beside_other_empty_cells() {
    assert_eq!(shown(&read("Habitat,\n,\n1,2\n3,4\n,\n", None).unwrap()), "1 2/3 4");
    assert_eq!(shown(&read(",\n1,2\n,4\n,\n", None).unwrap()), "_ _/1 2/_ 4/_ _");
    assert_eq!(shown(&read(",\n1,2\n3,4\n", None).unwrap()), "_ _/1 2/3 4");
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
        ("0,5\n1,6\n2,7\n", "././.", "5/6/7"),
        ("0,5\n1,6\n2,7\n", "../../..", "0 5/1 6/2 7"),
        (",15,45\n75,3,4\n45,5,6\n", "../..", "3 4/5 6"),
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
        ("1,5;2\n3;4.5\n", None, "line 2 has a decimal point, and line 1 has a decimal comma"),
        ("#DIV/0!,#DIV/0!,70\n1,2,3\n", None, "line 1, column 1: '#DIV/0!' is no number"),
        ("#DIV/0!,#REF!\n1,2\n", None, "line 1, column 1: '#DIV/0!' is no number"),
        ("$5,$50,$70\n1,2,3\n", None, "line 1, column 1: '$5' is no number"),
        ("high,high,low\n1,2,3\n", None, "line 1, column 1: 'high' is no number"),
        ("n/k,,3\n1,2,3\n", None, "line 1, column 1: 'n/k' is no number"),
        ("north: 9\nsouth: 0\neast: 9\nwest: 0\nrows: 1\ncols: 2\n1 2\n", None, "GRASS"),
        ("id,cost,status\n1,30,0\n2,45,0\n", None, "one row per unit"),
        ("x y z\n1 1 5\n2 1 7\n", None, "one row per unit"),
        ("5 25 1\n15 25 2\n25 25 3\n5 15 4\n15 15 5\n25 15 6\n", None, "one row per unit"),
        ("PK\u{3}\u{4}", None, "spreadsheet"),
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
    let words = &["0", "7", "-3", "250", "0.5", "-12.25", "1000000"][..];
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
