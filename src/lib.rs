//! An exact solver for choosing cells on a grid.
//!
//! A [`Problem`] is a [`Board`], [`Rule`]s (pieces stay apart or dominate, cells stay connected, patterns are
//! avoided, neighbours, regions or runs are counted, the choice is symmetric, tiles are laid, districts are drawn) and constraints. Ask it for
//! the [`max`](Problem::max) or [`min`](Problem::min), a
//! [`count`](Problem::count), a [`list`](Problem::list), a [`sample`](Problem::sample) or a
//! [`heatmap`](Problem::heatmap), and a planner picks the engine.
//!
//! ```
//! use gridpick::{Board, Options, Problem, Rule};
//!
//! // The most bishops on the cells marked 1.
//! let board: Board = "11011\n01000\n10101\n10000\n10111".parse()?;
//! let bishops = Problem::new(board, Rule::Apart("bishop".parse()?));
//! assert_eq!(bishops.max(&Options::new())?.size(), Some(7));
//!
//! // The connected groups of 7 seats with at least 4 marked S.
//! let class: Board = "YYYYY\nSYSYS\nYYYYY\nYSYYS\nYYYYY".parse()?;
//! let groups = Problem::new(class, Rule::Connected).cells(7..=7).quota("S", 4..);
//! assert_eq!(groups.count(&Options::new())?.total.to_string(), "2");
//! # Ok::<(), gridpick::Error>(())
//! ```
//!
//! | Feature | What it adds |
//! |---|---|
//! | `present` | Answers as serde types, SVG and text |
//! | `catalogue` | The puzzle genres, with their links and a maker of levels; the contest problems, with inputs to judge programs on |
//! | `cli`, the default | Both of those, and the command. Turn it off to use the library alone |

#![warn(missing_docs)]

mod board;
mod budget;
#[cfg(feature = "catalogue")]
pub mod catalogue;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod command;
mod decimal;
mod draw;
mod engine;
mod error;
#[cfg(feature = "front")]
#[doc(hidden)]
pub mod front;
#[doc(hidden)]
pub mod message;
mod model;
mod policy;
#[cfg(feature = "present")]
pub mod present;
mod problem;
mod solve;
mod sort;
#[cfg(feature = "catalogue")]
#[doc(hidden)]
pub mod spec;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use board::{
    Board, Cell, DecimalMark, Encoding, Headings, NoData, Numbers, Reader, Square, Text, parse_range,
};
pub use budget::{Control, Progress};
#[doc(hidden)]
pub use budget::{Cue, Event, Snapshot};
pub use decimal::{Decimal, Share};
pub use error::{Error, ErrorKind, Location, Result};
pub use message::Message;
/// An integer of any size, from the `num-bigint` crate.
pub use num_bigint::BigUint;
pub use problem::{
    Clues, Fault, FaultKind, Line, Pattern, Piece, Problem, Rule, Set, Symmetry, Target, Tile, Topology,
    Turns,
};
pub use solve::{Count, Heatmap, Jobs, Method, Optimum, Options, Residue, Stats};
