//! A build of C or C++ that checks its indices, and what it reports.
//!
//! Only a report on memory counts. A leak, an overflow of an integer or a sanitizer's own failure is no fault.

use super::runner::Launch;
use regex_lite::{Captures, Regex};
use std::sync::LazyLock;

/// Each is tried until one builds and runs.
pub const KINDS: [&str; 2] = ["-fsanitize=address,bounds", "-fsanitize=bounds"];
pub const FLAGS: [&str; 3] = ["-O1", "-g", "-D_GLIBCXX_ASSERTIONS"];
pub const VARIABLES: &[(&str, &str)] = &[
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_abort=1:print_legend=0",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

static REPORT: LazyLock<Regex> = LazyLock::new(|| {
    let index = r"runtime error: (?<index>index (?<at>-?\d+) out of bounds for type '[^']*')";
    let library = r"/c\+\+/.*Assertion '(?<library>.*)' failed";
    let memory = r"ERROR: AddressSanitizer: (?<memory>[a-z-]+(?:overflow|underflow|free|scope|return)|SEGV)";
    Regex::new(&format!("{index}|{library}|{memory}")).expect("the pattern is a constant")
});

/// As in `fill(&seen[0][0], &seen[N][0], 0)`.
static START_OF_A_ROW: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[(,]\s*&\s*\w+\[[^\]]+\]\[0\]").expect("the pattern is a constant"));

pub struct Sanitized {
    pub launch: Launch,
    /// The name of the source file, as reports give it, and its text.
    pub file: String,
    pub text: String,
}

#[derive(Clone)]
pub struct Finding {
    pub what: String,
    /// In the source file.
    pub line: Option<usize>,
    /// That line.
    pub code: String,
    /// Whether the plain build has this fault too, even if it seems to work.
    pub is_certain: bool,
    /// From its first line on.
    pub report: String,
}

impl Sanitized {
    /// The first that is a fault.
    pub fn finding(&self, stderr: &str) -> Option<Finding> {
        // A learner's debug text may be long.
        if !["runtime error", "Assertion", "Sanitizer"].iter().any(|mark| stderr.contains(mark)) {
            return None;
        }
        REPORT.captures_iter(stderr).find_map(|found| {
            let start = stderr[..found.get(0)?.start()].rfind('\n').map_or(0, |end| end + 1);
            let report = &stderr[start..];
            let line = self.line_in(report);
            let code = line.and_then(|line| self.text.lines().nth(line.checked_sub(1)?)).unwrap_or("").trim();
            let (what, is_certain) = fault(&found, code)?;
            Some(Finding { what, line, code: code.into(), is_certain, report: report.into() })
        })
    }

    /// Whether a run with no finding was ended by the sanitizer's own failure. A program's own abort is none.
    pub fn has_broken_down(stderr: &str) -> bool {
        stderr.contains("Sanitizer") && !stderr.contains("ABRT")
    }

    fn line_in(&self, report: &str) -> Option<usize> {
        let (_, rest) = report.split_once(&format!("{}:", self.file))?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    }
}

/// What a report means, and whether it is certain. `code` is the line that it names.
fn fault(report: &Captures, code: &str) -> Option<(String, bool)> {
    let part = |name| report.name(name).map(|part| part.as_str());
    if let Some((index, at)) = part("index").zip(part("at")) {
        // The address of the row after the last is the end of the array. Any use of it gets a report of its own.
        let is_the_end = index.contains(&format!("[{at}][")) && START_OF_A_ROW.is_match(code);
        return (!is_the_end).then(|| (index.into(), true));
    }
    Some(match (part("library"), part("memory")) {
        (Some(condition), _) if condition.contains("empty") => {
            ("an element of an empty container".into(), true)
        }
        (Some(condition), _) if condition.contains("size()") => {
            ("an index out of a container's bounds".into(), true)
        }
        (Some(condition), _) => (format!("a call that breaks the library's condition {condition}"), true),
        // A checked build needs far more stack.
        (_, Some("stack-overflow")) => {
            ("a stack overflow, from a deep recursion or a huge local array".into(), false)
        }
        (_, Some("SEGV")) => {
            ("a null or wild pointer, or an index far out of bounds".into(), !code.is_empty())
        }
        (_, Some(kind)) if kind.ends_with("flow") => (format!("an index out of bounds ({kind})"), true),
        (_, kind) => (format!("memory that is no longer the program's ({})", kind?), true),
    })
}
