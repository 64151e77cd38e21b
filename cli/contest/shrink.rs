//! Makes a failing input smaller: fewer cases, fewer rows and columns, plainer cells, a smaller `k`.
//!
//! Each kind of cut is tried in large bites first, as in Zeller and Hildebrandt's delta debugging (2002).

use super::case::{Case, Input};
use super::catalogue::Contest;
use std::collections::HashSet;
use std::ops::Range;

/// Smaller inputs have smaller weights.
pub fn weight(input: &[Case]) -> [usize; 4] {
    let sum = |part: fn(&Case) -> usize| input.iter().map(part).sum();
    [
        input.len(),
        sum(|case| case.rows * case.cols),
        sum(|case| case.cells.iter().map(|&symbol| usize::from(symbol)).sum()),
        sum(|case| case.pieces),
    ]
}

/// Stretches of `0..len`: the whole, the halves, the quarters, and so on.
fn bites(len: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let sizes = std::iter::successors((len > 0).then_some(len), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| (0..len).step_by(size).map(move |start| start..len.min(start + size)))
}

fn without(contest: &Contest, case: &Case, rows: &Range<usize>, cols: &Range<usize>) -> Case {
    let kept = (0..case.cells.len())
        .filter(|at| !rows.contains(&(at / case.cols)) && !cols.contains(&(at % case.cols)));
    let smaller = Case {
        rows: case.rows - rows.len(),
        cols: case.cols - cols.len(),
        pieces: 0,
        cells: kept.map(|at| case.cells[at]).collect(),
    };
    Case {
        pieces: if smaller.rows * smaller.cols == 0 {
            0
        } else {
            case.pieces.min(smaller.limit(contest.pieces.1))
        },
        ..smaller
    }
}

fn smaller_cases<'a>(contest: &'a Contest, case: &'a Case) -> impl Iterator<Item = Case> + 'a {
    let rows = bites(case.rows).filter(|_| contest.has('r')).map(|rows| (rows, 0..0));
    let cols = bites(case.cols).filter(|_| contest.has('r')).map(|cols| (0..0, cols));
    // A square loses rows with the same columns or their mirror image; a small one, with any.
    let mirrored = bites(case.rows).flat_map(|rows| {
        [(rows.clone(), rows.clone()), (rows.clone(), case.rows - rows.end..case.rows - rows.start)]
    });
    let any = (0..case.rows * case.cols)
        .filter(|_| case.rows <= 6)
        .map(|at| (at / case.cols, at % case.cols))
        .map(|(row, col)| (row..row + 1, col..col + 1));
    let cuts = rows.chain(cols).chain(mirrored.chain(any).filter(|_| case.rows == case.cols));
    let marked: Vec<usize> = case.marked().collect();
    let plainer = bites(marked.len()).map(move |bite| {
        let mut case = case.clone();
        marked[bite].iter().for_each(|&at| case.cells[at] = 0);
        case
    });
    let fewer = bites(case.pieces)
        .filter(|bite| bite.start == 0)
        .map(|bite| Case { pieces: case.pieces - bite.len(), ..case.clone() });
    cuts.map(|(rows, cols)| without(contest, case, &rows, &cols)).chain(fewer).chain(plainer)
}

fn smaller_inputs<'a>(contest: &'a Contest, input: &'a Input) -> impl Iterator<Item = Input> + 'a {
    let fewer = bites(input.len()).map(|bite| [&input[..bite.start], &input[bite.end..]].concat());
    let replaced = move |at: usize| {
        smaller_cases(contest, &input[at]).map(move |case| [&input[..at], &[case], &input[at + 1..]].concat())
    };
    fewer.chain((0..input.len()).flat_map(replaced)).filter(|input| contest.allows(input))
}

/// `fails` says whether an input fails in the same way, or `None` once time is up. Cuts can get stuck, so
/// `untried` inputs, which the judge had not reached, get a turn if they are smaller still.
pub fn shrink(
    contest: &Contest,
    mut input: Input,
    untried: &[&Input],
    mut fails: impl FnMut(&Input) -> Option<bool>,
) -> Input {
    let mut passed = HashSet::new();
    loop {
        let mut smaller = None;
        let known = |most: usize| {
            untried
                .iter()
                .take(most)
                .filter(|known| weight(known) < weight(&input))
                .map(|&known| known.clone())
        };
        for candidate in known(1).chain(smaller_inputs(contest, &input)).chain(known(usize::MAX)) {
            let name =
                std::hash::BuildHasher::hash_one(&foldhash::quality::FixedState::default(), &candidate);
            match if passed.insert(name) { fails(&candidate) } else { Some(false) } {
                Some(false) => continue,
                Some(true) => smaller = Some(candidate),
                None => {}
            }
            break;
        }
        match smaller {
            Some(smaller) => input = smaller,
            None => return input,
        }
    }
}
