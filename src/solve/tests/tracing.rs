//! The snapshots of a search agree with its answer and its statistics.

use crate::draw::Draw;
use crate::{Board, Cell, Control, Cue, Event, Method, Options, Problem, Rule, Snapshot, Square};

fn ask(problem: &Problem, method: Method, control: Control) -> crate::Result<(u64, u64)> {
    let options = Options::new().method(method).threads(1).control(control);
    Ok(match &problem.rules()[0] {
        Rule::Connected => {
            problem.count(&options).map(|count| (count.total.try_into().unwrap(), count.stats.steps))?
        }
        _ => problem.max(&options).map(|most| (most.size().unwrap_or(0) as u64, most.stats.steps))?,
    })
}

fn snapshot(problem: &Problem, method: Method, from: u64, until: u64) -> Option<Snapshot> {
    let control = Control::tracing(Cue { from, until });
    let _ = ask(problem, method, control.clone());
    control.snapshot()
}

fn is_legal(problem: &Problem, snapshot: &Snapshot) -> bool {
    let cells: Vec<Cell> = snapshot.chosen.iter().map(|&[row, col]| Cell::new(row, col)).collect();
    problem.check(&cells).unwrap().is_empty()
}

#[test]
fn a_film_ends_at_the_answer_and_shows_only_legal_finds() {
    let (mut draw, mut events) = (Draw::new(5), Vec::new());
    for side in [2, 3, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5] {
        let mut board = |side, squares: [Square<'static>; 3]| {
            Board::from_fn(side, side, |_| squares[draw.below(3)]).unwrap()
        };
        let holed = board(side, [Square::Hole, Square::Open(None), Square::Open(None)]);
        let bishops = Problem::new(holed, Rule::Apart("bishop".parse().unwrap()));
        let class = board(4, ["S", "Y", "S"].map(|label| Square::Open(Some(label))));
        let groups = Problem::new(class, Rule::Connected).cells(4..=4).quota("S", 3..);
        let lessons =
            [Method::Backtrack, Method::ColourSplit, Method::Matching].map(|method| (&bishops, method));
        for (problem, method) in
            lessons.into_iter().chain([(&groups, Method::Subsets), (&groups, Method::Grow)])
        {
            let last = snapshot(problem, method, u64::MAX, u64::MAX).unwrap();
            assert_eq!((last.found, last.steps), ask(problem, method, Control::new()).unwrap(), "{method}");
            for frame in (0..=last.frame).take(40) {
                let now = snapshot(problem, method, frame, frame).unwrap();
                assert_eq!(now.frame, frame);
                assert!(method == Method::Subsets || method == Method::Grow || is_legal(problem, &now));
                events.push(now.event);
            }
            let first = snapshot(problem, method, 0, u64::MAX).unwrap();
            assert_eq!(first.event, Event::Found, "{method}");
            assert!(method == Method::Grow || is_legal(problem, &first));
        }
    }
    let all = [
        Event::Placed,
        Event::Attacked,
        Event::Short,
        Event::Broken,
        Event::Stuck,
        Event::Tried,
        Event::Shifted,
    ];
    assert_eq!(all.map(|event| events.contains(&event)), [true; 7]);
}
