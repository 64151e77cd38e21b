//! The threads, time and memory that a command may use.

use super::values;
use crate::{Method, Options};
use clap::Args;
use std::time::{Duration, Instant};

#[derive(Args)]
pub struct LimitArgs {
    /// The number of threads [default: all cores]
    #[arg(long, help_heading = "Running", value_name = "N")]
    pub threads: Option<usize>,
    /// Stop after this long
    #[arg(long, help_heading = "Running", value_name = "SECONDS", value_parser = values::seconds)]
    pub time_limit: Option<Duration>,
    /// The most memory for tables, such as 500M or 2G [default: most of what is available]
    #[arg(long, help_heading = "Running", value_name = "BYTES", value_parser = values::bytes)]
    pub memory_limit: Option<usize>,
    /// Leave this engine out, to see whether it is needed
    #[arg(long, hide = true, value_name = "NAME", value_parser = values::parsed::<Method>)]
    pub without: Vec<Method>,
    /// Stop after this much counted work, which does not depend on the machine
    #[arg(long, hide = true, value_name = "SECONDS", value_parser = values::seconds)]
    pub work_limit: Option<Duration>,
}

impl LimitArgs {
    /// The options, with no time limit.
    pub fn resources(&self) -> Options {
        let options = self.threads.into_iter().fold(Options::new(), Options::threads);
        let options = self.without.iter().copied().fold(options, Options::without);
        let options = self.work_limit.into_iter().fold(options, Options::work_limit);
        self.memory_limit.into_iter().fold(options, Options::memory_limit)
    }

    pub fn time_left(&self, started: Instant) -> Option<Duration> {
        self.time_limit.map(|limit| limit.saturating_sub(started.elapsed()))
    }
}
