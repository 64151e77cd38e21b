//! Messages in Python's terms: keywords for flags, and cells that count from 0.

use gridpick::Message;
use gridpick::message::{Argument, Dialect};

use gridpick::spec::{FIELDS, Kind};

struct Keywords;

impl Dialect for Keywords {
    const FIRST: usize = 0;

    fn cell(&self, row: usize, col: usize) -> String {
        format!("({row}, {col})")
    }

    fn option(&self, name: &str, value: Option<&Argument>) -> String {
        match value {
            Some(Argument::Name(word)) => format!("{name}='{word}'"),
            Some(Argument::Sides(rows, cols)) => format!("{name}=({rows}, {cols})"),
            Some(value) => format!("{name}={}", self.spell(value)),
            None if FIELDS.iter().any(|field| field.name == name && field.kind() == Kind::Switch) => {
                format!("{name}=True")
            }
            None => format!("{name}="),
        }
    }
}

pub fn worded(message: &Message) -> String {
    Keywords.say(message)
}
