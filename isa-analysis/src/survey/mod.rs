//! Counts what code uses, and ranks what its description does not know.

mod contrast;
mod findings;
mod holes;
mod infer;
mod inspect;
mod plan;
mod report;
mod samples;
mod summary;
mod tally;

pub use self::contrast::{Comparison, Distinction};
pub use self::infer::{Bar, Guess, Histogram, Relation, RunReport};
pub use self::plan::Plans;
pub use self::report::*;
pub use self::summary::summarise;
pub use self::tally::Tally;
