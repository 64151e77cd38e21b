//! The two founding problems: `cargo run --example founding`

use gridpick::{Options, Problem, Rule};

fn main() -> gridpick::Result<()> {
    let board = include_str!("boards/bishops.txt").parse()?;
    let most = Problem::new(board, Rule::Apart("bishop".parse()?)).max(&Options::new())?;
    let cells: Vec<String> = most.cells().iter().map(ToString::to_string).collect();
    println!("{} bishops, at {}", cells.len(), cells.join(" "));

    let class = include_str!("boards/class.txt").parse()?;
    let groups = Problem::new(class, Rule::Connected).cells(7..=7).quota("S", 4..);
    println!("{} groups of seven", groups.count(&Options::new())?.total);
    Ok(())
}
