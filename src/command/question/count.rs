//! `gridpick count`

use super::race::{self, Answer};
use super::{Term, each_term};

use crate::command::args::{CountArgs, Format};
use crate::command::failure::{Exit, Failure, Outcome};
use crate::command::render;
use crate::command::render::json::{self, InRange};
use crate::front::notes;
use crate::present::CountAnswer;
use crate::spec::{ProblemSpec, Word};
use crate::{Count, Options, Problem};
use std::io::Write;
use std::path::Path;

pub fn run(args: &CountArgs) -> Outcome {
    let count = |problem: &Problem, options: Options| {
        let options =
            args.part.into_iter().fold(options, |options, (index, parts)| options.part(index, parts));
        let options = args.modulo.into_iter().fold(options, Options::modulo);
        if args.by_size { problem.count_by_size(&options) } else { problem.count(&options) }
    };
    if args.fingerprint {
        return each_term(&args.question, |term| write_fingerprint(term, args));
    }
    if args.question.format().is_raster() {
        return Err(Failure::usage("a count is no raster").with_remedy("heatmap gives a count for each cell"));
    }
    if args.question.races() {
        return race::run_sizes(&args.question, |problem, options| {
            let count = count(problem, options.clone())?;
            // Each engine splits a count in its own way.
            Ok(Answer::new(count.total, count.by_size).comparable_if(args.part.is_none()))
        });
    }
    each_term(&args.question, |term| {
        let count = term.ask(|options| count(&term.problem, options))?;
        term.report(&count.stats);
        term.name_size(count.size);
        term.name_weight(&count.stats);
        term.name_symmetries(&count.stats);
        if count.stats.obstacle.is_some() && term.n.is_none() {
            term.note(&notes::no_choice(&count.stats));
        }
        notes::on_count(&count, args.by_size).for_each(|note| term.note(&note));
        write(term, args, &count).map(|()| Exit::Answered)
    })
}

fn write_fingerprint(term: &Term, args: &CountArgs) -> Outcome {
    let mut out = render::out();
    writeln!(out, "{:016x}{}", term.problem.fingerprint(), if args.by_size { "-by-size" } else { "" })?;
    out.flush()?;
    Ok(Exit::Answered)
}

/// Its flags, cut short where they are many.
fn statement(spec: &ProblemSpec) -> String {
    const LONGEST: usize = 200;
    let flags = spec.given().flat_map(|field| {
        let spelt = move |word: Option<Word>| match word
            .map(|it| format!("{}{}", it.file.map_or(Default::default(), Path::to_string_lossy), it.text))
        {
            Some(file) if field.name == "board" => file,
            Some(word) => format!("--{} {word}", field.flag()),
            None => format!("--{}", field.flag()),
        };
        field.of(spec).words().into_iter().map(spelt)
    });
    let mut text = Vec::from_iter(flags.take(LONGEST)).join(" ");
    if let Some((end, _)) = text.char_indices().nth(LONGEST) {
        text.replace_range(end.., "...");
    }
    text
}

fn write(term: &Term, args: &CountArgs, count: &Count) -> Outcome<()> {
    let (mut out, n) = (render::out(), term.n.map_or(String::new(), |n| format!("{n} ")));
    let mut answer = CountAnswer::new(&term.problem, count);
    match term.args.format() {
        Format::Json => {
            if args.by_size {
                answer = answer.with_sizes();
            }
            if let Some((index, parts)) = args.part {
                answer = answer.with_part(index, parts);
            }
            if args.part.is_some() || args.modulo.is_some() {
                answer = answer.with_problem(statement(&term.args.problem.spec));
            }
            json::line(&mut out, &InRange { n: term.n, answer })?;
        }
        Format::Svg => answer.write_svg(&mut out)?,
        Format::Text if args.by_size => {
            count.by_size.iter().try_for_each(|(size, count)| writeln!(out, "{n}{size} {count}"))?
        }
        Format::Text | Format::Asc | Format::Tif => writeln!(out, "{n}{}", count.total)?,
    }
    out.flush()?;
    if term.args.show && term.args.format() == Format::Text { term.draw(|| term.picture([])) } else { Ok(()) }
}
