//! Makes a Queens level of each difficulty, and prints its link and its text: `cargo run --example puzzle`

use gridpick::Options;
use gridpick::catalogue::{Difficulty, Genre, Maker};
use std::ops::ControlFlow::Continue;

fn main() -> gridpick::Result<()> {
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        let mut levels = Vec::new();
        Maker::new(Genre::find("queens")?, 7).difficulty(difficulty).make(
            1,
            4,
            &Options::new(),
            |level, _| {
                levels.push(level.clone());
                Continue(())
            },
        )?;
        for level in levels {
            println!("{difficulty}: {}\n{level}", level.link()?.address);
        }
    }
    Ok(())
}
