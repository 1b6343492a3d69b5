//! Counts what code uses, and ranks what its description does not know.

mod findings;
mod holes;
mod plan;
mod summary;
mod tally;

pub use self::plan::Plans;
pub use self::summary::*;
pub use self::tally::Tally;
