//! The arguments of `join`.

use crate::solve::MOST_MODULI;
use clap::{Args, ValueEnum, value_parser};
use std::path::PathBuf;

#[derive(Clone, Copy, ValueEnum)]
pub enum JoinFormat {
    Text,
    Json,
}

#[derive(Args)]
pub struct JoinArgs {
    /// What count --format json wrote under --part or --modulo; - is standard input
    #[arg(value_name = "FILE", required_unless_present = "moduli")]
    pub files: Vec<PathBuf>,
    /// Join nothing, and print N large moduli with no common factor, one for each job
    #[arg(long, value_name = "N", conflicts_with_all = ["files", "format"], value_parser = value_parser!(u64).range(1..=MOST_MODULI))]
    pub moduli: Option<u64>,
    /// The form of the answer
    #[arg(long, default_value = "text")]
    pub format: JoinFormat,
}
