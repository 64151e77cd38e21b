//! `gridpick list` and `gridpick sample`

use super::race::{self, Answer};
use super::{Term, one_term};
use crate::command::args::{Format, ListArgs, SampleArgs};
use crate::command::failure::{Exit, Failure, Outcome};
use crate::command::seed;

use crate::command::render::stream::streaming;
use crate::command::render::{self, Out, json};
use crate::draw::scramble;
use crate::front::notes;
use crate::present::{ChoiceAnswer, Sheet, Totals};
use crate::{Cell, Options, Stats};
use serde::Serialize;
use std::io::Write;
use std::ops::ControlFlow::{self, Break, Continue};

type Receiver<'a> = &'a mut dyn FnMut(&[Cell], &[Vec<Cell>]) -> ControlFlow<()>;

#[derive(Serialize)]
struct WithTotals<'a> {
    #[serde(flatten)]
    choice: ChoiceAnswer<'a>,
    #[serde(flatten)]
    totals: Totals,
}

pub fn list(args: &ListArgs) -> Outcome {
    one_term(&args.question, |term| {
        let limit = args.limit.unwrap_or(usize::MAX);
        let (exit, written) = write(term, limit, |options, visit| term.problem.list_groups(options, visit))?;
        if let Some(written) = written.filter(|written| (1..limit).contains(written) && render::is_terminal())
        {
            term.note(&if written == 1 {
                "that is the only choice".into()
            } else {
                format!("those are all {written} choices")
            });
        }
        Ok(exit)
    })
}

pub fn sample(args: &SampleArgs) -> Outcome {
    one_term(&args.question, |term| {
        let seed = args.seed.unwrap_or_else(|| {
            let seed = seed::fresh();
            term.note(&format!("--seed {seed} draws this again"));
            seed
        });
        let (exit, written) = write(term, args.samples, |options, visit| {
            term.problem.sample_groups(args.samples, seed, options, visit)
        })?;
        if written == Some(0) && args.samples > 0 {
            return Ok(Exit::Negative);
        }
        Ok(exit)
    })
}

/// Writes at most `limit` of the choices that `ask` gives. Returns how many, unless that says nothing.
fn write(
    term: &Term,
    limit: usize,
    ask: impl Fn(&Options, Receiver) -> crate::Result<Stats>,
) -> Outcome<(Exit, Option<usize>)> {
    let at_most = |limit: usize, options: &Options, visit: Receiver| {
        let mut seen = 0;
        let mut counting = |choice: &[Cell], groups: &[Vec<Cell>]| {
            seen += 1;
            if visit(choice, groups).is_break() || seen == limit { Break(()) } else { Continue(()) }
        };
        let stats = if limit == 0 { Stats::default() } else { ask(options, &mut counting)? };
        Ok::<_, crate::Error>((seen, stats))
    };
    let report = |seen: usize, stats: &Stats| {
        term.report(stats);
        term.name_weight(stats);
        term.name_symmetries(stats);
        if seen == 0 && limit > 0 {
            term.note(&notes::no_choice(stats));
        }
    };
    if term.args.format().is_raster() && limit > 1 {
        return Err(
            Failure::usage("a raster holds one choice").with_remedy("give list --limit 1, or sample -n 1")
        );
    } else if term.args.races() {
        let exit = race::run(term, |options| {
            let mut all = 0u64;
            let (seen, _) = at_most(limit, options, &mut |choice, groups| {
                all = groups
                    .iter()
                    .map(Vec::as_slice)
                    .map(race::digest)
                    .fold(race::digest(choice), |sum, own| scramble(sum ^ own))
                    .wrapping_add(all);
                Continue(())
            })?;
            // Engines give their choices in different orders, so only whole lists are alike.
            Ok(Answer::new(seen, (seen < limit).then_some(all)))
        })?;
        return Ok((exit, None));
    } else if term.args.format() == Format::Svg {
        let mut sheet = Sheet::new(&term.problem);
        let (seen, stats) = term.ask(|options| {
            at_most(limit, &options, &mut |choice, groups| sheet.add_groups(choice, groups))
        })?;
        report(seen, &stats);
        if !sheet.is_whole() {
            let room = sheet.choices();
            term.note(&format!(
                "a sheet holds {room} of these choices, and there are more; --format json gives them all"
            ));
        }
        let mut out = render::out();
        sheet.write_svg(&mut out)?;
        out.flush()?;
        return Ok((Exit::Answered, sheet.is_whole().then_some(seen)));
    }
    let (mut look, mut is_first) = (term.look(), true);
    look.glyphs = false;
    let has_totals = term.spec().has_objective() || !term.spec().sum.is_empty();
    let has_groups = term.problem.has_groups();
    let mut write_one = |choice: &[Cell], groups: &[Vec<Cell>], out: &mut Out| {
        let answer = if has_groups {
            ChoiceAnswer::new(choice).with_groups(groups)
        } else {
            ChoiceAnswer::new(choice)
        };
        let picture = || term.picture(choice.iter().copied()).with_groups(groups);
        if term.args.format() == Format::Json && has_totals {
            let totals = Totals::with_groups(&term.problem, || choice.iter().copied(), groups);
            return json::line(out, &WithTotals { choice: answer, totals });
        } else if term.args.format() == Format::Json {
            return json::line(out, &answer);
        } else if term.args.format().is_raster() {
            return term.write_raster(&picture(), out);
        } else if !std::mem::take(&mut is_first) {
            out.write_all(b"\n")?;
        }
        look.draw(&picture(), out)
    };
    let listed = streaming(|stream| {
        at_most(limit, &term.options(), &mut |choice, groups| {
            stream.send(|out| write_one(choice, groups, out))
        })
    })?;
    let (seen, stats) = listed.map_err(|error| term.stopped(error))?;
    report(seen, &stats);
    Ok((Exit::Answered, Some(seen)))
}
