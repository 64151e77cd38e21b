//! Numbers for people.

use std::time::Duration;

pub fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

pub fn time(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds < 0.1 => format!("{:.2} ms", seconds * 1e3),
        seconds => format!("{seconds:.2} s"),
    }
}
