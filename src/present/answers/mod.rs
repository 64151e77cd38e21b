//! One type an answer.

mod check;
mod choice;
mod count;
mod fields;
mod heat;
mod max;
mod min;
mod totals;
mod weight;

pub use check::CheckAnswer;
pub use choice::ChoiceAnswer;
pub use count::CountAnswer;
#[cfg(feature = "catalogue")]
pub(super) use fields::pairs;
pub use heat::HeatAnswer;
pub use max::MaxAnswer;
pub use min::MinAnswer;
pub use totals::Totals;
pub use weight::WeightAnswer;
