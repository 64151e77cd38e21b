//! A statement with its grids as text, which the command and Python read as the page means it. The text is read back
//! here, and the readers say which options it needs.

use crate::grids::{BoardData, Meaning};
use crate::statement::{BOARD, Statement};
use gridpick::front::{Content, Input, Inputs};
use gridpick::spec::{CellSymbol, DecimalMarkName, NoDataMark, ProblemSpec, Sides};
use gridpick::{Board, Result, Square};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub struct Portable {
    pub spec: ProblemSpec,
    /// The text of each file that it names.
    pub texts: BTreeMap<PathBuf, String>,
}

impl Inputs for Portable {
    fn open(&self, file: &Path) -> Result<Input<'_>> {
        let text = self.texts.get(file).map_or("", String::as_str);
        Ok(Input { name: None, content: Content::Text(text.as_bytes()) })
    }
}

impl Portable {
    pub fn of(statement: &Statement) -> Result<Self> {
        let texts = statement.numbers.iter().map(|(name, grid)| (name.clone(), grid.0.clone()));
        let mut portable = Self { spec: statement.spec(), texts: texts.collect() };
        portable.add_board(statement.board.clone())?;
        portable.settle_numbers();
        Ok(portable)
    }

    fn add_board(&mut self, mut data: BoardData) -> Result<()> {
        let (board, spec) = (data.board()?, &mut self.spec);
        if board.cells().all(|cell| board.square(cell) == Some(Square::Open(None))) {
            (spec.board, spec.size) = (None, Some(Sides(board.rows(), board.cols())));
            return Ok(());
        }
        let labels: BTreeSet<&str> = board.labels().chain(spec.quotas().map(|(label, _)| label)).collect();
        let labels = Vec::from_iter(labels.into_iter().map(String::from));
        spec.skip_lines = Some(0);
        spec.case_sensitive =
            BTreeSet::from_iter(labels.iter().map(|it| it.to_lowercase())).len() < labels.len();
        let has_holes = board.cells().any(|cell| board.square(cell) == Some(Square::Hole));
        if has_holes && labels.iter().any(|label| label.starts_with(|first: char| first.is_ascii_digit())) {
            spec.holes.push(CellSymbol("0".into()));
        }
        let mut text = if data.is_packable() { data.rows.join("\n") } else { listed(&data) };
        if !reads_back(spec, &text, &board) {
            rename_labels(&labels, &mut data, spec);
            text = listed(&data);
        }
        self.texts.insert(BOARD.into(), text);
        Ok(())
    }

    /// Answers what the reader of numbers asks.
    fn settle_numbers(&mut self) {
        while let Err(error) = self.spec.load(self) {
            let spec = &mut self.spec;
            match error.settling_option() {
                Some("decimal") if spec.decimal.is_none() => {
                    spec.decimal = Some(DecimalMarkName("point".into()))
                }
                Some("no_data") if spec.no_data.is_empty() => spec.no_data.push(NoDataMark("none".into())),
                _ => return,
            }
        }
    }
}

impl BoardData {
    fn is_packable(&self) -> bool {
        self.legend.iter().all(|(code, meaning)| symbol(meaning).chars().eq([*code]))
    }
}

fn symbol(meaning: &Meaning) -> &str {
    match meaning {
        Meaning::Hole => "0",
        Meaning::Wall => "#",
        Meaning::Open => ".",
        Meaning::Label(label) => label,
    }
}

/// As a JSON list of rows.
fn listed(data: &BoardData) -> String {
    let row = |row: &String| Vec::from_iter(row.chars().filter_map(|code| data.meaning(code)).map(symbol));
    serde_json::Value::from_iter(data.rows.iter().map(row)).to_string()
}

/// A label such as `false` does not, and nor does one that a quota could not name.
fn reads_back(spec: &ProblemSpec, text: &str, board: &Board) -> bool {
    let is_same = |read: Board| {
        (read.rows(), read.cols()) == (board.rows(), board.cols())
            && board.cells().all(|cell| read.square(cell) == board.square(cell))
    };
    let are_plain = spec
        .quotas()
        .all(|(label, _)| label.starts_with(char::is_alphabetic) || board.labels().any(|it| it == label));
    are_plain && spec.reader().and_then(|reader| reader.read(text.as_bytes())).is_ok_and(is_same)
}

/// Gives each label a letter. After Z come ideographs, which have no case.
fn rename_labels(labels: &[String], data: &mut BoardData, spec: &mut ProblemSpec) {
    let names: BTreeMap<&String, char> = labels.iter().zip(('A'..='Z').chain('\u{4e00}'..)).collect();
    let on_board = data.legend.iter_mut().filter_map(|(_, meaning)| match meaning {
        Meaning::Label(label) => Some(label),
        _ => None,
    });
    let in_quotas =
        spec.at_least.iter_mut().chain(&mut spec.at_most).chain(&mut spec.exactly).map(|it| &mut it.0);
    for label in on_board.chain(in_quotas) {
        if let Some(name) = names.get(label) {
            *label = name.to_string();
        }
    }
}
