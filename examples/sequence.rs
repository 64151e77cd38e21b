//! The b-file of a sequence, for as long as a term takes under a second: `cargo run --release --example sequence`

use gridpick::{Board, Options, Problem, Rule};
use std::time::Duration;

fn main() -> gridpick::Result<()> {
    let options = Options::new().time_limit(Duration::from_secs(1));
    for n in 1.. {
        let kings = Problem::new(Board::open(n, n)?, Rule::Apart("king".parse()?));
        let Ok(count) = kings.count(&options) else { break };
        println!("{n} {}", count.total);
    }
    Ok(())
}
