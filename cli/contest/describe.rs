//! `gridpick problems`

use super::catalogue::{ALL, Ask, Batch, Body, Contest, Limit};
use crate::args::ProblemsArgs;
use crate::failure::{Exit, Failure, Outcome};
use gridpick::{Options, Square};
use std::io::Write;

pub fn run(args: &ProblemsArgs) -> Outcome {
    let mut out = crate::render::stdout();
    match args.problem {
        None => ALL.iter().try_for_each(|contest| {
            writeln!(out, "{:<18} {:<22} {}", contest.name, contest.alias(), contest.about)
        })?,
        Some(contest) => {
            let answer =
                contest.answer(&contest.parse(contest.sample).map_err(Failure::usage)?, &Options::new())?;
            let output = if let Batch::Counted(_) = contest.batch {
                "'Case #i: answer' for each case"
            } else {
                "one integer for each case, one a line"
            };
            writeln!(
                out,
                "{} ({}; also {})\n{}.\n",
                contest.name,
                contest.origin,
                contest.alias(),
                contest.about
            )?;
            writeln!(out, "Input:  {}\nOutput: {output}\nLimits: {}\n", format(contest), limits(contest))?;
            write!(out, "Sample input:\n{}\nSample output:\n{answer}", contest.sample)?;
        }
    }
    out.flush()?;
    Ok(Exit::Answered)
}

fn format(contest: &Contest) -> String {
    let meaning = |&(symbol, square): &(char, Square)| match square {
        _ if matches!(contest.ask, Ask::Groups { .. }) => format!("'{symbol}'"),
        Square::Hole => format!("'{symbol}' a hole"),
        Square::Wall => format!("'{symbol}' a wall"),
        _ => format!("'{symbol}' open"),
    };
    let symbols = contest.symbols.iter().map(meaning).collect::<Vec<_>>().join(", ");
    let rows = ['n', 'r']
        .into_iter()
        .find(|&field| contest.has(field))
        .map_or(contest.sides.1.to_string(), String::from);
    let body = match contest.body {
        Body::Nothing => None,
        Body::Spaced => Some(format!("{rows} rows of cells with spaces between ({symbols})")),
        Body::Packed => Some(format!("{rows} rows of cells with no spaces ({symbols})")),
        Body::Listed { .. } => Some(format!(
            "m lines 'row col', from 1, each a {}",
            if contest.symbols[1].1 == Square::Wall { "wall" } else { "hole" }
        )),
    };
    let case = contest
        .header
        .lines()
        .map(|line| format!("a line '{line}'"))
        .chain(body)
        .collect::<Vec<_>>()
        .join(", then ");
    match contest.batch {
        Batch::One => case,
        Batch::Counted(_) => format!("the number of cases, then for each: {case}"),
        Batch::EndedBy(end) => format!("cases up to a line '{end}', each: {case}"),
    }
}

fn limits(contest: &Contest) -> String {
    let words = |limit| match limit {
        Limit::Number(most) => most.to_string(),
        Limit::Side => "n".into(),
        Limit::Cells => "n*n".into(),
        Limit::BelowCells => "n*n - 1".into(),
    };
    let sides = ['n', 'r', 'c']
        .into_iter()
        .filter(|&field| contest.has(field))
        .map(|field| format!("1 <= {field} <= {}", contest.sides.1));
    let pieces =
        contest.has('k').then(|| format!("{} <= k <= {}", contest.pieces.0, words(contest.pieces.1)));
    let listed =
        if let Body::Listed { most } = contest.body { Some(format!("m <= {}", words(most))) } else { None };
    let cases =
        if let Batch::Counted(most) = contest.batch { Some(format!("at most {most} cases")) } else { None };
    sides
        .chain(pieces)
        .chain(listed)
        .chain(cases)
        .chain([format!("{} s", contest.seconds)])
        .collect::<Vec<_>>()
        .join("; ")
}
