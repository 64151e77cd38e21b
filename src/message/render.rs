//! A message in English. The page has the other languages, and renders its messages itself.

use super::data::{Argument, Message};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::borrow::Borrow;
use std::hash::{Hash, Hasher};

pub(super) const ENGLISH: &str = include_str!("../../messages/en.ftl");

thread_local! {
    /// It is parsed on first use. Each thread has its own, so a fork cannot leave a lock held.
    static BUNDLE: FluentBundle<FluentResource> = bundle();
}

fn bundle() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().expect("it is a language")]);
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(ENGLISH.into()).expect("a test parses it"));
    bundle
}

/// How one front spells places and options.
pub trait Dialect {
    /// The number of the first row, and of the first column.
    const FIRST: usize;

    /// A cell, which has been numbered from `FIRST`.
    fn cell(&self, row: usize, col: usize) -> String;

    /// An option, with its value if it has one.
    fn option(&self, name: &str, value: Option<&Argument>) -> String;

    /// Any argument.
    fn spell(&self, argument: &Argument) -> String {
        match argument {
            Argument::Number(text) | Argument::Name(text) | Argument::Quoted(text) | Argument::File(text) => {
                text.clone()
            }
            Argument::Cell(row, col) => {
                self.cell(row.saturating_add(Self::FIRST), col.saturating_add(Self::FIRST))
            }
            Argument::Index(index) => index.saturating_add(Self::FIRST).to_string(),
            Argument::Sides(rows, cols) => format!("{rows}x{cols}"),
            Argument::Option(name, value) => self.option(name, value.as_deref()),
            Argument::Message(message) => self.say(message),
            Argument::List(items, separator) => {
                Vec::from_iter(items.iter().map(|item| self.spell(item))).join(separator)
            }
        }
    }

    /// A whole message, with its advice.
    fn say(&self, message: &Message) -> String {
        let mut values = FluentArgs::new();
        for (name, argument) in &message.0.arguments {
            // A plural needs a number, and a float would round a long one.
            let small =
                if let Argument::Number(digits) = argument { digits.parse::<u32>().ok() } else { None };
            values.set(*name, small.map_or_else(|| self.spell(argument).into(), FluentValue::from));
        }
        let mut text = BUNDLE.with(|bundle| {
            let pattern = bundle.get_message(message.0.id).and_then(|entry| entry.value());
            let pattern = pattern.expect("a test finds every identifier in the catalogue");
            bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
        });
        for advice in &message.0.advice {
            text += "; ";
            text += &self.say(advice);
        }
        text
    }
}

/// That of the command, and of a message that is printed.
struct Flags;

impl Dialect for Flags {
    const FIRST: usize = 1;

    fn cell(&self, row: usize, col: usize) -> String {
        format!("{row},{col}")
    }

    fn option(&self, name: &str, value: Option<&Argument>) -> String {
        let flag = format!("--{}", name.replace('_', "-"));
        match value.map(|value| self.spell(value)) {
            Some(value) if value.starts_with('-') => format!("{flag}={value}"),
            Some(value) => format!("{flag} {value}"),
            None => flag,
        }
    }
}

impl std::ops::Deref for Message {
    type Target = str;

    fn deref(&self) -> &str {
        self.0.english.get_or_init(|| Flags.say(self))
    }
}

impl Borrow<str> for Message {
    fn borrow(&self) -> &str {
        self
    }
}

impl std::fmt::Display for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self)
    }
}

impl std::fmt::Debug for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Debug::fmt(&**self, f)
    }
}

impl<T: Borrow<str> + ?Sized> PartialEq<T> for Message {
    fn eq(&self, other: &T) -> bool {
        &**self == other.borrow()
    }
}

impl Eq for Message {}

impl Hash for Message {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}
