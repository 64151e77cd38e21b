//! A symmetry that is missed, or found and not used, changes no answer. So only these tests show it.

use super::field::Field;
use super::tasks::Starts;
use crate::budget::Budget;
use crate::model::{Packing, View, prepare};
use crate::{Problem, Rule};

fn budget() -> Budget {
    Budget::new(None, None, None, Default::default())
}

/// One piece in each row of `board`, whose rows end at slashes.
fn field(board: &str, piece: &str, torus: bool) -> Field {
    let rows = board.split('/').count();
    let problem =
        Problem::new(board.replace('/', "\n").parse().unwrap(), Rule::Apart(piece.parse().unwrap()));
    let instance = prepare(
        &problem
            .topology(if torus { crate::Topology::Torus } else { crate::Topology::Flat })
            .cells(rows..=rows),
        &budget(),
    )
    .unwrap()
    .instance;
    Field::new(&Packing::of(&instance).unwrap()).unwrap()
}

#[test]
fn every_symmetry_of_the_board_and_the_piece_is_found() {
    for (board, piece, torus, symmetries) in [
        (".../.../...", "queen", false, 8),
        ("..../..../....", "queen", false, 4),
        (".../.../...", "rook+slide:1,1", false, 4),
        ("0../.../...", "queen", false, 2),
        ("00./.../...", "queen", false, 1),
        (".../.../...", "queen", true, 3),
        (".../.0./...", "queen", true, 8),
    ] {
        assert_eq!(field(board, piece, torus).symmetries().len(), symmetries, "{piece} on {board}");
    }
}

#[test]
fn one_start_stands_for_all_its_images() {
    let images = |torus| {
        let starts = Starts::new(field(&["....."; 5].join("/"), "rook", torus), 0.0, 1, &budget()).unwrap();
        starts.tasks.iter().map(|task| starts.images(task).count()).collect::<Vec<_>>()
    };
    assert_eq!(images(true), [5]);
    assert_eq!(images(false).into_iter().max(), Some(8));
}
