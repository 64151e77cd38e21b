//! The findings as JSON, and as a row of a table.

use super::findings::Findings;
use super::verdict::{Trial, Verdict};
use crate::command::render::words;
use crate::present::excerpt;
use serde::Serialize;

const STDERR_KEPT: usize = 1 << 14;

#[derive(Serialize)]
pub struct Record<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub submission: Option<&'a str>,
    pub verdict: &'static str,
    pub cases_run: usize,
    #[serde(flatten)]
    evidence: Evidence<'a>,
    pub language: Option<&'static str>,
    pub time_limit_seconds: f64,
    notes: &'a [String],
}

#[derive(Serialize)]
#[serde(untagged)]
enum Evidence<'a> {
    Passed {
        slowest_seconds: Option<f64>,
    },
    Failed {
        input: &'a str,
        expected: &'a str,
        got: &'a str,
        stderr: &'a str,
        hints: &'a [String],
        line: Option<usize>,
        saved: Option<String>,
    },
}

impl<'a> Record<'a> {
    pub fn new(submission: Option<&'a str>, findings: &'a Findings) -> Self {
        let failed = |input, expected, got, stderr: &'a str| Evidence::Failed {
            input,
            expected,
            got,
            stderr: &stderr[..stderr.floor_char_boundary(STDERR_KEPT)],
            hints: &findings.hints,
            line: findings.line(),
            saved: findings.saved.as_ref().map(|path| path.display().to_string()),
        };
        let evidence = match (&findings.failure, &findings.refusal) {
            (Some(Trial { text, expected, run, .. }), _) => failed(text, expected, &run.stdout, &run.stderr),
            (None, Some((_, complaints))) => failed("", "", "", complaints),
            (None, None) => {
                Evidence::Passed { slowest_seconds: findings.slowest().map(|(.., time)| time.as_secs_f64()) }
            }
        };
        Self {
            submission,
            verdict: findings.verdict().name(),
            cases_run: findings.times.len(),
            evidence,
            language: findings.language.map(|language| language.name),
            time_limit_seconds: findings.limit.as_secs_f64(),
            notes: &findings.notes,
        }
    }
}

/// What went wrong, in one short line. It is empty if nothing did.
pub fn cause(findings: &Findings) -> String {
    let Some(failure) = &findings.failure else {
        let complaints = findings.refusal.as_ref().map_or("", |(_, complaints)| complaints);
        let first = complaints.lines().find(|line| line.contains("error") || line.contains("Error"));
        return excerpt(
            first.or(complaints.lines().find(|line| !line.starts_with('#'))).unwrap_or("").trim(),
            100,
        );
    };
    let what = match (&failure.finding, failure.verdict()) {
        (Some(finding), _) => {
            finding.line.map_or(String::new(), |line| format!("line {line}: ")) + &finding.what
        }
        (_, Verdict::TimeLimit) => format!("over {}", words::time(findings.limit)),
        (_, Verdict::OutputLimit) => "too much output".into(),
        (_, Verdict::RuntimeError(status)) => {
            let names_it = |line: &&str| {
                ["Error", "Exception", "panic", "Assertion"].iter().any(|word| line.contains(word))
            };
            failure.run.stderr.lines().rfind(names_it).map_or(status.to_string(), |line| line.trim().into())
        }
        _ => {
            let line = |output: &str| {
                let line = output.lines().nth(failure.wrong_line().unwrap_or(0)).map(str::trim);
                line.filter(|line| !line.is_empty()).map_or("nothing".into(), |line| excerpt(line, 24))
            };
            let more = if failure.wrong_line().is_none() { " and more" } else { "" };
            format!("expected {}, got {}{more}", line(&failure.expected), line(&failure.run.stdout))
        }
    };
    let gist = findings.gist.map_or(String::new(), |gist| format!(" ({gist})"));
    format!("size {}: {}{gist}", failure.input.side(), excerpt(&what, 100))
}
