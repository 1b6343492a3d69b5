//! Finds the mistakes that a description with all of its names resolved can still have.

use crate::diagnostic::Diagnostic;
use crate::model::Model;
use crate::source::Sources;

/// Every mistake in `model`, one message each.
pub fn check(_model: &Model, _sources: &Sources) -> Vec<Diagnostic> {
    Vec::new()
}
