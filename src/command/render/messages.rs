//! Notes, statistics and errors, on standard error. If that cannot be written, there is nobody to tell.

use super::words;
use crate::Stats;
use crate::command::failure::Failure;
use crate::present::inert;
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anstyle::{AnsiColor, Style};
use std::io::Write;

fn say(kind: &str, colour: AnsiColor, text: &str) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let _ = writeln!(anstream::stderr(), "{style}{kind}{style:#}: {}", inert(text));
}

pub fn note(text: &str) {
    say("note", AnsiColor::Cyan, text);
}

pub fn stats(stats: &Stats) {
    let method = stats.method.map_or("none".into(), |method| method.to_string());
    let (time, memory) = (words::time(stats.time), bytesize::ByteSize(stats.memory as u64));
    let _ = writeln!(
        std::io::stderr(),
        "method: {method}\nwhy:    {}\nsteps:  {}\ntime:   {time}\nmemory: {memory} in tables",
        stats.reason,
        words::grouped(stats.steps)
    );
}

pub fn report(failure: &Failure) {
    if failure.cause.is_empty() {
        return;
    }
    let cause =
        failure.file.as_ref().map_or(failure.cause.clone(), |file| format!("{file}: {}", failure.cause));
    match failure.location.as_ref().filter(|at| !at.excerpt.is_empty()) {
        Some(at) => {
            let (before, after) = at.excerpt.split_at_checked(at.offset).unwrap_or(("", &at.excerpt));
            let (start, excerpt) = (inert(before).len(), inert(&at.excerpt));
            let marked = AnnotationKind::Primary
                .span(start..start + inert(&after.chars().take(1).collect::<String>()).len());
            let report = [Level::ERROR
                .primary_title(inert(&cause))
                .element(Snippet::source(&excerpt).line_start(at.line).annotation(marked))];
            let _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&report));
        }
        None => say("error", AnsiColor::Red, &cause),
    }
    failure.remedy.iter().for_each(|remedy| say("help", AnsiColor::Green, remedy));
}
