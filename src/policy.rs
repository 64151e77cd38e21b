//! The table of policy: every number that decides which engine runs, and for how long.

/// An optimum goes through the checker on boards of up to so many cells, and in debug builds on all.
pub const CHECKED_CELLS: usize = 4096;
