//! The same question as a command for bash or zsh, and as Python. Both are derived from the specification.

use crate::ask::{AskRequest, Question};
use crate::fault::Outcome;
use crate::grids::malformed;
use crate::portable::Portable;
use crate::puzzle::LevelText;
use gridpick::Result;
use gridpick::spec::{Field, Kind, ProblemSpec, Word, python_string};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct Snippets {
    command: String,
    python: String,
}

fn shell_word(text: &str) -> Result<String> {
    // Many values have these, which no shell reads but which `shlex` would quote.
    let is_plain = |part: char| part.is_ascii_alphanumeric() || ",.=".contains(part);
    if !text.is_empty() && text.chars().all(is_plain) && !text.starts_with('=') {
        return Ok(text.into());
    }
    Ok(shlex::try_quote(text).map_err(|_| malformed())?.into())
}

/// A command that prints the text.
fn shell_print(text: &str) -> Result<String> {
    Ok(format!("printf '%s\\n' {}", text.lines().map(shell_word).collect::<Result<Vec<_>>>()?.join(" ")))
}

fn python_rows(name: impl std::fmt::Display, text: &str) -> String {
    let rows: String = text.lines().map(|row| format!("    {},\n", python_string(row))).collect();
    format!("{name} = [\n{rows}]\n")
}

impl Portable {
    /// All but the board, which is piped in or stands first.
    fn options(&self) -> impl Iterator<Item = &'static Field<ProblemSpec>> {
        self.spec.given().filter(|field| field.name != "board")
    }

    fn flag(&self, field: &Field<ProblemSpec>, word: Option<Word>) -> Result<String> {
        let flag = field.flag();
        Ok(match word {
            None => format!("--{flag}"),
            Some(Word { file: Some(file), text }) => {
                let printed = shell_print(self.texts.get(file).ok_or_else(malformed)?)?;
                let range = text.strip_prefix('=').map(shell_word).transpose()?;
                format!("--{flag} <({printed}){}", range.map_or(String::new(), |range| format!("={range}")))
            }
            Some(Word { text, .. }) => {
                let is_joined = text.starts_with('-') || field.kind() == Kind::Through;
                format!("--{flag}{}{}", if is_joined { "=" } else { " " }, shell_word(&text)?)
            }
        })
    }

    fn command(&self, question: &str) -> Result<String> {
        let mut words = vec![format!("gridpick {question}")];
        for field in self.options() {
            for word in field.of(&self.spec).words() {
                words.push(self.flag(field, word)?);
            }
        }
        Ok(match &self.spec.board {
            Some(board) => format!("{} | {} -", shell_print(&self.texts[&board.0])?, words.join(" ")),
            None => words.join(" "),
        })
    }

    fn python(&self, question: &str) -> String {
        let grids: String = self.texts.iter().map(|(name, text)| python_rows(name.display(), text)).collect();
        let board = self.spec.board.iter().map(|board| board.0.display().to_string());
        // A list of rows has no lines to skip.
        let options = self.options().filter(|field| field.name != "skip_lines");
        let keywords = options.map(|field| format!("{}={}", field.name, field.of(&self.spec).python()));
        let arguments = Vec::from_iter(board.chain(keywords)).join(", ");
        format!("import gridpick\n\n{grids}problem = gridpick.Problem({arguments})\n{question}\n")
    }
}

impl Snippets {
    pub fn of_question(request: &AskRequest) -> Outcome<Self> {
        let AskRequest { statement, question, index, seed, .. } = request;
        let [flag, keyword] = request
            .gap()?
            .map_or_else(Default::default, |gap| [format!(" --gap {gap}"), format!("gap=\"{gap}\"")]);
        let best = |end| {
            let python = format!("best = problem.{end}({keyword})\nprint(best.value)\nprint(best.choice)");
            (format!("{end}{flag}"), python)
        };
        let limit = index + 1;
        let (command, python) = match question {
            Question::Max | Question::Draw => best("max"),
            Question::Min => best("min"),
            Question::Count => ("count".into(), "print(problem.count())".into()),
            Question::List => (
                format!("list --limit {limit}"),
                format!("for choice in problem.list(limit={limit}):\n    print(choice, end=\"\\n\\n\")"),
            ),
            Question::Sample => {
                (format!("sample --seed {seed}"), format!("print(*problem.sample(seed={seed}))"))
            }
            Question::Heatmap => ("heatmap".into(), "print(problem.heatmap())".into()),
        };
        let portable = Portable::of(statement)?;
        Ok(Self { command: portable.command(&command)?, python: portable.python(&python) })
    }

    pub fn of_puzzle(level: &LevelText) -> Outcome<Self> {
        let puzzle = level.puzzle()?;
        let (genre, text) = (puzzle.genre().name(), puzzle.to_string());
        let solve = format!("print(gridpick.Puzzle(rows, {}).solve().verdict)", python_string(genre));
        Ok(Self {
            command: format!("{} | gridpick puzzle {genre} -", shell_print(&text)?),
            python: format!("import gridpick\n\n{}{solve}\n", python_rows("rows", &text)),
        })
    }
}
