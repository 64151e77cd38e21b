use super::Reader;
use crate::budget::every_level;
use crate::{Board, Cell, Result, Square};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

/// One line a row, with each open cell's label in small letters.
fn shown(board: &Board) -> String {
    let symbol = |row, col| match board.square(Cell { row, col }).unwrap() {
        Square::Open(label) => label.unwrap_or(".").to_lowercase(),
        Square::Hole => "0".into(),
        Square::Wall => "#".into(),
    };
    let row = |row| (0..board.cols()).map(|col| symbol(row, col)).collect::<Vec<_>>().join(" ");
    (0..board.rows()).map(row).collect::<Vec<_>>().join("/")
}

/// Gives its bytes a few at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let len = buffer.len().min(self.1);
        self.0.read(&mut buffer[..len])
    }
}

/// Reads by the general path, and checks that every fast path agrees.
fn read(reader: &Reader, bytes: &[u8]) -> Result<Board> {
    let summary = |read: &Result<Board>| {
        read.as_ref().map(|board| (shown(board), board.notes().to_vec())).map_err(ToString::to_string)
    };
    let general = reader.read_with(&mut { bytes }, None);
    for (level, piece) in every_level().into_iter().zip([usize::MAX, 1, 7, 100, 4096]) {
        assert_eq!(summary(&reader.read_with(&mut Trickle(bytes, piece), Some(level))), summary(&general));
    }
    general
}

#[test]
fn each_form_gives_the_same_board() {
    let forms = [
        "101\n011\n110\n",
        "3\n1 0 1\n0 1 1\n1 1 0",
        "3 3\r\n1\t0\t1\r\n0\t1\t1\r\n1\t1\t0\r\n\r\n",
        "\u{feff}1,0,1,\r0,1,1,\r1,1,0,\r,,,\r",
        "\"1\";\"0\";\"1\"\n\"0\";\"1\";\"1\"\n\"1\";\"1\";\"0\"\n",
        "\"101\"\n\"011\"\n\"110\"\n",
        "    1\u{a0}0\u{a0}1\n\n    0\u{3000}1\u{200b} 1\n\n    １ １ ０\n",
        "[[1, 0, 1],\n [0, 1, 1],\n [1, 1, 0]]",
        "['101', '011', '110',]",
        "[[true,false,true],[false,true,true],[true,true,false]]",
        "1.0 0.0 1e+00\n0.000e+00 1.0 1\nTRUE True FALSE\n",
    ];
    for form in forms {
        let board = read(&Reader::new(), form.as_bytes()).unwrap();
        assert_eq!((shown(&board).as_str(), board.notes()), ("1 0 1/0 1 1/1 1 0", &[][..]), "{form:?}");
    }
}

#[test]
fn what_is_assumed_is_noted() {
    let cases = [
        ("Level one\n3\n101\n011\n110\n", "1 0 1/0 1 1/1 1 0", "title"),
        (",0.0,1.0\n0,1,0\n1,0,1\n", "1 0/0 1", "headings"),
        (",A,B\n1,1,0\n2,0,1\n", "1 0/0 1", "headings"),
        ("0,1,2\n1,0,1\n0,1,1\n", "1 0 1/0 1 1", "headings"),
        ("2 2\n1 2\n2 1\n", "1 2/2 1", "size"),
        ("abc\n101\n011\n", "a b c/1 0 1/0 1 1", "title"),
        ("11\n11\n\n11\n11\n", "1 1/1 1/1 1/1 1", "one board"),
        ("sY\nSy\n", "s y/s y", "case"),
    ];
    for (text, rows, gist) in cases {
        let board = read(&Reader::new(), text.as_bytes()).unwrap();
        assert_eq!(shown(&board), rows, "{text:?}");
        assert!(board.notes().iter().any(|note| note.contains(gist)), "{text:?} {:?}", board.notes());
    }
}

#[test]
fn options_settle_what_is_ambiguous() {
    let cases = [
        (Reader::new().walls("x").holes("*").open("#"), "X*\n#0\n", "# 0/# 0"),
        (Reader::new().holes(""), "1,,1\n,,\n,1,\n", "1 0 1/0 0 0/0 1 0"),
        (Reader::new(), "inf,1,0\n1,0,1\n0,1,1\n", "inf 1 0/1 0 1/0 1 1"),
        (Reader::new(), "[[1.0], [1], [0.0]]", "1/1/0"),
        (Reader::new(), "[[1], [1]]", "1/1"),
        (Reader::new().walls("wall"), "wall wall 1\n1 0 1\n1 1 1\n", "# # 1/1 0 1/1 1 1"),
        (Reader::new().skip_lines(1), "10\n01\n11\n", "0 1/1 1"),
        (Reader::new().skip_lines(0), "0,1,2\n1,0,1\n", "0 1 2/1 0 1"),
    ];
    for (reader, text, rows) in cases {
        assert_eq!(shown(&read(&reader, text.as_bytes()).unwrap()), rows, "{text:?}");
    }
    assert_eq!(read(&Reader::new().case_sensitive(true), b"sS\nSs\n").unwrap().labels().count(), 2);
}

#[test]
fn errors_give_the_place_and_the_cause() {
    let many_labels = (0..300).map(|label| format!("w{label}")).collect::<Vec<_>>().join(" ");
    let (too_wide, too_deep) = ("1".repeat(1_000_001), "[".repeat(100_000));
    let cases = [
        ("11\n1*\n", "line 2, column 2: unknown symbol"),
        ("1,1,1\n1,,1\n", "line 2, column 3: an empty cell"),
        ("[[1,1],\n[null,1]]", "line 2, column 2: a missing value"),
        ("[[null], [null]]", "a missing value"),
        ("[[1, 1], [1]]", "cell"),
        ("1,1,\n1,1,1\n", "line 1 has 2 cells"),
        ("\t1\t1\n1\t1\t\n", "empty cell"),
        ("111\n111\n11\n", "line 3 has 2 cells"),
        ("3\n111\n111\n", "the size line says 3 rows"),
        ("30000\n1 1\n1 1\n", "the size line says 30000 rows"),
        (" \n\n", "no board"),
        ("PK\u{3}\u{4}\0\0", "not text"),
        (&many_labels, "limit of 255"),
        (&too_wide, "limit"),
        (&too_deep, "nest"),
    ];
    for (text, gist) in cases {
        let error = Reader::new().read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(gist), "{gist:?} is not in {error:?}");
    }
}

#[derive(Clone, Debug)]
struct Form {
    separator: &'static str,
    line_end: &'static str,
    indent: &'static str,
    encoding: &'static str,
    quoted: bool,
    trailing: bool,
    list: bool,
    title: bool,
    size_line: bool,
    blank_rows: bool,
    final_line_end: bool,
}

impl Form {
    fn write(&self, rows: &[Vec<&str>]) -> Vec<u8> {
        let separator = if self.list && !self.separator.is_empty() { ", " } else { self.separator };
        let quote = |text: &str| if self.quoted || self.list { format!("\"{text}\"") } else { text.into() };
        let row = |row: &Vec<&str>| {
            let cells = if separator.is_empty() {
                quote(&row.concat())
            } else {
                row.iter().map(|cell| quote(cell)).collect::<Vec<_>>().join(separator)
            };
            match (self.list, separator.is_empty()) {
                (true, true) => cells + ",",
                (true, false) => format!("[{cells}],"),
                _ => cells + if self.trailing { separator } else { "" },
            }
        };
        let mut lines: Vec<String> = rows.iter().map(row).collect();
        if self.list {
            lines = ["[".into()].into_iter().chain(lines).chain(["]".into()]).collect();
        } else {
            lines.splice(..0, self.size_line.then(|| format!("{} {}", rows.len(), rows[0].len())));
            lines.splice(..0, self.title.then(|| "Sample input".into()));
        }
        let lines: Vec<String> = lines.iter().map(|line| format!("{}{line}", self.indent)).collect();
        let text = lines.join(&self.line_end.repeat(1 + usize::from(self.blank_rows)))
            + if self.final_line_end { self.line_end } else { "" };
        let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        match self.encoding {
            "utf-8 with a mark" => format!("\u{feff}{text}").into_bytes(),
            "utf-16le" => units().flat_map(u16::to_le_bytes).collect(),
            "utf-16be" => units().flat_map(u16::to_be_bytes).collect(),
            "cp949" => encoding_rs::EUC_KR.encode(&text.replace('\u{a0}', "\u{3000}")).0.into_owned(),
            _ => text.into_bytes(),
        }
    }
}

fn forms() -> impl Strategy<Value = Form> {
    let separators = select(&["", "", " ", " ", "\t", ",", ";", ", ", "\u{a0}"][..]);
    let encodings =
        select(&["utf-8", "utf-8", "utf-8", "utf-8 with a mark", "utf-16le", "utf-16be", "cp949"][..]);
    let spelling = (separators, select(&["\n", "\r\n", "\r"][..]), select(&["", "", "  "][..]), encodings);
    (spelling, [(); 6].map(|()| prop::bool::weighted(0.2)), any::<bool>()).prop_map(
        |(
            (separator, line_end, indent, encoding),
            [quoted, trailing, list, title, size_line, blank_rows],
            final_line_end,
        )| {
            Form {
                separator,
                line_end,
                indent,
                encoding,
                quoted,
                trailing,
                list,
                title,
                size_line,
                blank_rows,
                final_line_end,
            }
        },
    )
}

fn boards() -> impl Strategy<Value = Vec<Vec<&'static str>>> {
    let alphabets: &[&[&str]] = &[
        &["1", "0"],
        &[".", "#"],
        &["s", "y", "0"],
        &["솜", "연"],
        &["a", "b", "c", "d", "e", "f", "g", ".", "#"],
    ];
    let widths = prop_oneof![4..12usize, 30..35usize, 62..67usize, 126..131usize];
    (select(alphabets), 2..40usize, widths).prop_flat_map(|(symbols, rows, cols)| {
        prop::collection::vec(prop::collection::vec(select(symbols), cols), rows)
    })
}

proptest! {
    #![proptest_config(Config { cases: 500, rng_seed: RngSeed::Fixed(1799), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_mix_of_forms_reads_back(rows in boards(), form in forms()) {
        let board = read(&Reader::new(), &form.write(&rows)).unwrap();
        prop_assert_eq!(shown(&board), rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("/"));
    }

    #[test]
    fn the_paths_agree_on_damaged_files(rows in boards(), form in forms(), at in any::<prop::sample::Index>(), byte in select(&b"10*#\n\r ,\"x\xff"[..])) {
        let mut bytes = form.write(&rows);
        *at.get_mut(&mut bytes) = byte;
        if let Ok(board) = read(&Reader::new(), &bytes) {
            prop_assert!(board.rows() > 0 && board.cols() > 0);
        }
    }
}
