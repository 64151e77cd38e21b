//! The two names that Java needs: of the file, which is its public class's, and of the class that has `main`.

use regex_lite::Regex;

/// Comments and literals, so that they are passed over whole; then braces and words.
const TOKEN: &str =
    r#"//.*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[{}]|[^\s{}()<>\[\];,"'/]+"#;

#[derive(Debug, PartialEq)]
pub struct Names {
    pub file: String,
    /// With its package.
    pub main: String,
}

/// One that is in no other.
struct Class<'a> {
    name: &'a str,
    is_public: bool,
    has_main: bool,
}

pub fn names(source: &str) -> Names {
    let token = Regex::new(TOKEN).expect("the pattern is a constant");
    let tokens = token.find_iter(source).map(|token| token.as_str()).filter(|token| !token.starts_with('/'));
    let (mut classes, mut package) = (Vec::<Class>::new(), String::new());
    let (mut depth, mut before, mut is_public) = (0, "", false);
    for token in tokens {
        match (depth, before, token) {
            (_, _, "{") => depth += 1,
            (_, _, "}") => depth -= 1,
            (0, _, "public") => is_public = true,
            (0, "package", name) => package = format!("{name}."),
            (0, "class" | "enum" | "interface" | "record", name) if is_name(name) => {
                classes.push(Class { name, is_public: std::mem::take(&mut is_public), has_main: false });
            }
            (1, "void", "main") => classes.last_mut().into_iter().for_each(|class| class.has_main = true),
            _ => {}
        }
        before = token;
    }
    let public = classes.iter().find(|class| class.is_public).map(|class| class.name);
    let runnable = classes.iter().filter(|class| class.has_main);
    let main = runnable.min_by_key(|class| (class.name != "Main", !class.is_public)).map(|class| class.name);
    Names { file: public.unwrap_or("Main").into(), main: package + main.or(public).unwrap_or("Main") }
}

/// It becomes the name of a file, and a word of a command.
fn is_name(token: &str) -> bool {
    token.chars().all(|c| c.is_alphanumeric() || "_$".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_outer_classes_count() {
        let main = "public static void main(String[] a) {}";
        let sources = [
            (
                format!("class Main {{ public static class Seat {{}} public class Row {{}} {main} }}"),
                "Main",
                "Main",
            ),
            (
                format!("/* public class Old {{ */ package a.b; public final class 비숍 {{ {main} }}"),
                "비숍",
                "a.b.비숍",
            ),
            (
                format!("public class Seat {{ String s = \"}}\"; char c = '{{'; }} class Go {{ {main} }}"),
                "Seat",
                "Go",
            ),
            (format!("class Try {{ {main} }} // class No\nclass Main<T>{{ {main} }}"), "Main", "Main"),
        ];
        for (source, file, main) in sources {
            assert_eq!(names(&source), Names { file: file.into(), main: main.into() }, "{source}");
        }
    }
}
