use super::render::ENGLISH;
use super::{joined, option, option_with, quote};
use crate::{Cell, message};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const KOREAN: &str = include_str!("../../messages/ko.ftl");

type Names = BTreeSet<String>;

/// The variables of a pattern, and its own words.
#[derive(Default)]
struct Parts {
    variables: Names,
    text: String,
}

impl Parts {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression: Expression::Inline(inline) } => self.note(inline),
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.note(selector);
                    variants.iter().for_each(|variant| self.add(&variant.value));
                }
            }
        }
    }

    fn note(&mut self, inline: &InlineExpression<&str>) {
        let InlineExpression::VariableReference { id } = inline else { panic!("{inline:?} is no variable") };
        self.variables.insert(id.name.into());
        self.text += " ";
    }
}

fn catalogue(text: &str) -> BTreeMap<&str, Parts> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(text).map_err(|(_, errors)| errors).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let mut parts = Parts::default();
        parts.add(message.value.as_ref().unwrap());
        assert!(messages.insert(message.id.name, parts).is_none(), "{} stands twice", message.id.name);
    }
    messages
}

/// The identifier and the names of the arguments of each `message!`.
fn find_uses(tokens: TokenStream, uses: &mut Vec<(String, Names)>) {
    let tokens = Vec::from_iter(tokens);
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let before: String = tokens[at.saturating_sub(2)..at].iter().map(ToString::to_string).collect();
        let inside = Vec::from_iter(group.stream());
        if let ("message!", Some(TokenTree::Literal(id))) = (before.as_str(), inside.first()) {
            let after_commas = inside.windows(2).filter(|pair| pair[0].to_string() == ",");
            let names = after_commas.map(|pair| pair[1].to_string()).collect();
            uses.push((id.to_string().trim_matches('"').into(), names));
        }
        find_uses(group.stream(), uses);
    }
}

fn sources(folder: &Path) -> Vec<String> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let texts = paths.flat_map(|path| match path.extension() {
        None if path.is_dir() => sources(&path),
        Some(extension) if extension == "rs" => vec![std::fs::read_to_string(path).unwrap()],
        _ => Vec::new(),
    });
    texts.collect()
}

#[test]
fn the_code_and_the_catalogue_have_the_same_messages_and_arguments() {
    let mut uses = Vec::new();
    for folder in ["src", "python/src", "web/solver/src"] {
        for source in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)) {
            find_uses(source.parse().unwrap(), &mut uses);
        }
    }
    let english = catalogue(ENGLISH);
    for (id, names) in &uses {
        assert_eq!(english.get(id.as_str()).map(|parts| &parts.variables), Some(names), "{id}");
    }
    for id in english.keys() {
        assert!(uses.iter().any(|(used, _)| used == id), "nothing says {id}");
    }
}

#[test]
fn every_message_has_its_korean() {
    let (english, korean) = (catalogue(ENGLISH), catalogue(KOREAN));
    assert_eq!(Vec::from_iter(english.keys()), Vec::from_iter(korean.keys()));
    for (id, original) in english {
        let translation = &korean[id];
        assert_eq!(translation.variables, original.variables, "{id}");
        let has_hangul = translation.text.contains(|letter| ('가'..='힣').contains(&letter));
        assert!(has_hangul || !translation.text.contains(char::is_alphabetic), "{id} is not translated");
    }
}

#[test]
fn no_catalogue_spells_an_option_itself() {
    for (id, parts) in [ENGLISH, KOREAN].into_iter().flat_map(catalogue) {
        assert!(!parts.text.contains("--"), "{id}");
    }
}

#[test]
fn a_message_prints_as_the_command_spells_it() {
    let options = [option("case_sensitive"), option_with("no_data", -1), option_with("holes", quote("a\n"))];
    let message = message!("within", place = Cell::new(0, 2), said = joined(options, ", "));
    assert_eq!(message, "1,3: --case-sensitive, --no-data=-1, --holes 'a\\n'");
    let cells = [1, 2, u64::MAX].map(|count| message!("cells", count).to_string());
    assert_eq!(cells, ["1 cell", "2 cells", "18446744073709551615 cells"]);
}
