//! The table `[rules]` of a problem file. Its keys are the flags of a question.

use super::table::{Entry, Table};
use crate::board::whole_number;
use crate::catalogue::contest::format::{Format, Meaning};
use crate::catalogue::contest::rules::{Rules, Size};
use crate::message::quote;
use crate::problem::{Constraint, Extreme, PerLine, Span, Topology, parts_of};
use crate::{Board, Cell, Error, Pattern, Piece, Problem, Result, Rule, message, parse_range};
use std::collections::BTreeSet;

pub const KEYS: [&str; 21] = [
    "piece",
    "connected",
    "dominate",
    "totally-dominate",
    "rest-connected",
    "avoid",
    "any",
    "torus",
    "cylinder",
    "cells",
    "at-least",
    "at-most",
    "exactly",
    "each-label",
    "each-row",
    "each-col",
    "among",
    "require",
    "forbid",
    "optimal",
    "up-to-symmetry",
];

struct Reading<'a> {
    format: &'a Format,
    rules: Rules,
}

pub fn read(table: &Table, format: &Format) -> Result<Rules> {
    let mut reading = Reading { format, rules: Rules::default() };
    table.entries.iter().try_for_each(|entry| reading.add(entry))?;
    if reading.rules.rules.is_empty() {
        let remedy = message!("give-file-rule");
        return Err(table.mistake(message!("file-lacks-rule"), remedy));
    }
    Ok(reading.rules)
}

fn span(text: &str) -> Result<Span> {
    parse_range(text).map(Span::of)
}

/// A piece as the subject of a sentence.
fn piece_in_words(written: &str) -> String {
    let part = |part: &str| match part.to_lowercase().replace(' ', "").split_once(':') {
        Some(("leaper", leap)) => format!("leaps of ({leap}) in any direction"),
        Some(("rider", leap)) => format!("repeated leaps of ({leap}) in any direction"),
        Some(("step", step)) => format!("a step of ({step}) or its opposite"),
        Some(("slide", step)) => format!("repeated steps of ({step}) or its opposite"),
        Some(("within", distance)) => format!("a distance of at most {distance}"),
        Some(("closer", distance)) => format!("a distance of less than {distance}"),
        _ => match part.trim().to_lowercase().as_str() {
            name @ ("king" | "queen" | "rook" | "bishop" | "knight") => {
                format!("the move of a {name} in chess")
            }
            name => parts_of(name).map_or(name.into(), piece_in_words),
        },
    };
    Vec::from_iter(written.split('+').map(part)).join(", or ")
}

impl Reading<'_> {
    fn add(&mut self, entry: &Entry) -> Result<()> {
        match entry.key {
            "piece" => self.attack(entry, Rule::Apart, "No two chosen cells attack each other"),
            "dominate" => entry.each().iter().try_for_each(|one| {
                self.attack(one, Rule::Dominate, "Every open cell is chosen, or attacked from a chosen cell")
            }),
            "totally-dominate" => entry.each().iter().try_for_each(|one| {
                self.attack(
                    one,
                    Rule::TotallyDominate,
                    "Every open cell is attacked from another, chosen cell",
                )
            }),
            "connected" => self.region(entry, [Rule::Connected, Rule::ConnectedByCorners], "chosen cells"),
            "rest-connected" => {
                let rules = [Rule::RestConnected, Rule::RestConnectedByCorners];
                self.region(entry, rules, "open cells that are not chosen")
            }
            "avoid" => entry.each().iter().try_for_each(|one| self.avoid(one)),
            "cells" => self.size(entry),
            "at-least" | "at-most" | "exactly" => self.quotas(entry),
            "each-label" => self.each_label(entry),
            "each-row" => self.lines(entry, Constraint::EachRow, "row"),
            "each-col" => self.lines(entry, Constraint::EachCol, "column"),
            "among" => entry.each().iter().try_for_each(|one| self.among(one)),
            "require" | "forbid" => entry.each().iter().try_for_each(|one| self.fix(one)),
            "optimal" => self.optimal(entry),
            _ if entry.is_true()? => self.switch_on(entry),
            _ => Ok(()),
        }
    }

    fn say(&mut self, sentence: impl std::fmt::Display) -> Result<()> {
        self.rules.sentences.push(format!("{sentence}."));
        Ok(())
    }

    fn switch_on(&mut self, entry: &Entry) -> Result<()> {
        match entry.key {
            "any" => {
                self.rules.rules.push(Rule::Any);
                Ok(())
            }
            "up-to-symmetry" => {
                self.rules.is_up_to_symmetry = true;
                self.say("Choices that a symmetry of the board and these rules maps to each other count once")
            }
            _ if self.rules.wrapping.is_some() => {
                entry.fail(message!("torus-and-cylinder"), message!("give-one-of-them"))
            }
            "torus" => {
                self.rules.wrapping = Some(Topology::Torus);
                self.say("Rows and columns wrap around")
            }
            _ => {
                self.rules.wrapping = Some(Topology::Cylinder);
                self.say("The last column lies beside the first")
            }
        }
    }

    fn attack(&mut self, entry: &Entry, rule: fn(Piece) -> Rule, sentence: &str) -> Result<()> {
        self.rules.rules.push(rule(entry.read(str::parse)?));
        self.say(format!("{sentence} by {}", piece_in_words(&entry.word()?)))
    }

    fn region(&mut self, entry: &Entry, [by_edges, by_corners]: [Rule; 2], cells: &str) -> Result<()> {
        let ways = [("true", Some(false)), ("edges", Some(false)), ("corners", Some(true)), ("false", None)];
        let Some(has_corners) = entry.one_of(&ways)? else { return Ok(()) };
        let (rule, through) =
            if has_corners { (by_corners, "edges or corners") } else { (by_edges, "edges") };
        self.rules.rules.push(rule);
        self.say(format!("The {cells} form one region, of one cell or more, through shared {through}"))
    }

    fn avoid(&mut self, entry: &Entry) -> Result<()> {
        let pattern: Pattern = entry.read(str::parse)?;
        let marks = [
            ('/', "/ ends a row"),
            ('@', "@ is chosen"),
            ('o', "o is open and not chosen"),
            ('x', "x is not chosen, or off the board"),
            ('.', ". is anything"),
        ];
        let written = pattern.to_string();
        let used = marks.iter().filter(|(mark, _)| written.contains(*mark)).map(|(_, meaning)| *meaning);
        self.rules.rules.push(Rule::Avoid(pattern));
        let key = Vec::from_iter(used).join("; ");
        self.say(format!("The pattern {written} ({key}) occurs nowhere, however it is turned or reflected"))
    }

    fn size(&mut self, entry: &Entry) -> Result<()> {
        let (size, sentence) = match entry.word()?.as_str() {
            "k" => (Size::K, "Exactly k cells are chosen".into()),
            "n" => (Size::Rows, "As many cells are chosen as there are rows".into()),
            "max" => (Size::Only(Extreme::Largest), "Only the choices with the most cells count".into()),
            "min" => (Size::Only(Extreme::Smallest), "Only the choices with the fewest cells count".into()),
            _ => {
                let usage = |error: Error| error.with_remedy(message!("write-file-cells"));
                let span = entry.read(|text| span(text).map_err(usage))?;
                (Size::Within(span), format!("The number of chosen cells is {}", span.in_words()))
            }
        };
        self.rules.size = Some(size);
        self.say(sentence)
    }

    fn labels(&self, entry: &Entry) -> Result<Vec<&str>> {
        let labelled = self.format.symbols.iter().filter(|symbol| symbol.meaning == Meaning::Label);
        let labels: Vec<&str> = labelled.map(|symbol| symbol.text.as_str()).collect();
        if labels.is_empty() {
            let remedy = message!("give-two-symbols", example = r#"symbols = { Y = "open", S = "open" }"#);
            return entry.fail(message!("board-lacks-labels"), remedy);
        }
        Ok(labels)
    }

    fn quotas(&mut self, entry: &Entry) -> Result<()> {
        for quota in entry.table(&format!("{} = {{ S = 4 }}", entry.key))?.entries {
            let labels = self.labels(entry)?;
            if !labels.contains(&quota.key) {
                return Err(quota.blame_key(Error::unknown_name(
                    message!("unknown-label", name = quote(quota.key)),
                    quota.key,
                    &labels,
                )));
            }
            let chosen = quota.read(whole_number)?;
            let span = match entry.key {
                "at-least" => Span::of(chosen..),
                "at-most" => Span::of(..=chosen),
                _ => Span::exactly(chosen),
            };
            self.rules.constraints.push(Constraint::Label(quota.key.into(), span));
            self.say(format!(
                "The number of chosen cells marked {} is {}",
                format_args!("'{}'", quota.key),
                span.in_words()
            ))?;
        }
        Ok(())
    }

    fn each_label(&mut self, entry: &Entry) -> Result<()> {
        self.labels(entry)?;
        let span = entry.read(span)?;
        self.rules.constraints.push(Constraint::EachLabel(span));
        self.say(format!(
            "For each open symbol on the board, the number of its cells that are chosen is {}",
            span.in_words()
        ))
    }

    fn lines(&mut self, entry: &Entry, constraint: fn(PerLine) -> Constraint, line: &str) -> Result<()> {
        let mut spans = Vec::new();
        for one in entry.each() {
            spans.extend(one.read(|text| text.split(',').map(span).collect::<Result<Vec<_>>>())?);
        }
        let words = Vec::from_iter(spans.iter().map(|span| span.in_words().to_string())).join("; then ");
        let chosen = if let [alike] = spans[..] { PerLine::Alike(alike) } else { PerLine::Listed(spans) };
        self.constrain(entry, constraint(chosen))?;
        self.say(format!("The number of chosen cells in each {line} is {words}"))
    }

    fn among(&mut self, entry: &Entry) -> Result<()> {
        let (cells, span) = entry.read(|text| {
            let usage = || Error::input(message!("write-among"));
            let (cells, chosen) =
                text.split_once('=').filter(|(cells, _)| !cells.trim().is_empty()).ok_or_else(usage)?;
            Ok((cells.split_whitespace().map(str::parse).collect::<Result<BTreeSet<Cell>>>()?, span(chosen)?))
        })?;
        let words = Vec::from_iter(cells.iter().map(|cell| format!("({cell})"))).join(" ");
        self.constrain(entry, Constraint::Among(cells.into_iter().collect(), span))?;
        self.say(format!(
            "Of the cells {words}, as row and column from 1, the number chosen is {}",
            span.in_words()
        ))
    }

    fn fix(&mut self, entry: &Entry) -> Result<()> {
        let cell: Cell = entry.read(str::parse)?;
        let place = format!("The cell in row {}, column {}", cell.row + 1, cell.col + 1);
        if entry.key == "forbid" {
            self.constrain(entry, Constraint::Forbidden(cell))?;
            return self.say(format!("{place} is not chosen"));
        }
        self.expect_fit(entry, &Constraint::Required([cell].into()))?;
        self.rules.required.push(cell);
        self.say(format!("{place} is chosen"))
    }

    fn optimal(&mut self, entry: &Entry) -> Result<()> {
        let ends = [("max", (Extreme::Largest, "greatest")), ("min", (Extreme::Smallest, "least"))];
        let (extreme, word) = entry.one_of(&ends)?;
        if !self.format.has_weights() {
            return entry.fail(message!("no-weights"), message!("add-weights"));
        }
        self.rules.optimal = Some(extreme);
        self.say(format!("Only the choices of the {word} total weight count"))
    }

    fn constrain(&mut self, entry: &Entry, constraint: Constraint) -> Result<()> {
        self.expect_fit(entry, &constraint)?;
        self.rules.constraints.push(constraint);
        Ok(())
    }

    /// What fits the smallest and the largest board fits them all.
    fn expect_fit(&self, entry: &Entry, constraint: &Constraint) -> Result<()> {
        let Format { rows, cols, .. } = *self.format;
        for (rows, cols) in [(rows.lo, cols.lo), (rows.hi, cols.hi)] {
            let problem = Problem::new(Board::open(rows, cols)?, Rule::Any).under([constraint.clone()]);
            problem.validate().map_err(|error| entry.blame(error.within(message!("at-size", rows, cols))))?;
        }
        Ok(())
    }
}
