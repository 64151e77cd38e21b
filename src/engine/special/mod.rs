//! Engines for one shape of problem each.

mod binomial;
mod flood;
mod lines;
mod matching;
mod orbits;
mod parity;
mod queens;
mod rejection;
mod shapes;

pub use binomial::Binomial;
pub use flood::Flood;
pub use lines::Lines;
pub use matching::{Matching, Pushing};
pub use orbits::Orbits;
pub use parity::Parity;
pub use queens::{Halves, Queens};
pub use rejection::Rejection;
pub use shapes::Shapes;
