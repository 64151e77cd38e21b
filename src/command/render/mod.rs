//! Everything that is written for a reader: one file a form.

pub mod json;
pub mod manual;
pub mod messages;

pub mod progress;
pub mod stream;

pub mod terminal;
pub mod words;

/// Buffered standard output. The caller flushes it, so that a full disk is noticed.
pub type Out = std::io::BufWriter<std::io::Stdout>;

pub fn stdout() -> Out {
    std::io::BufWriter::with_capacity(1 << 16, std::io::stdout())
}
