//! Any bytes are parts or residues, or an error. Any of those join, or give an error.

#![no_main]

use gridpick::present::{JoinedCount, SavedCount};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Err(error) = SavedCount::read(bytes, "a job").and_then(JoinedCount::of) {
        assert!(!error.to_string().is_empty());
    }
});
