//! The phrases of the lines that have been printed, with the numbers and targets in them.

use super::phrase::Setting;

/// A phrase within a line that has been printed.
#[derive(Clone, Copy, Debug)]
pub struct Said {
    pub wording: u32,
    pub setting: Setting,
    /// The index of the first of its inputs.
    pub inputs: u32,
    /// How many phrases before it the last row of its frame begins whose later rivals may have this text.
    pub row: Option<u8>,
}

/// The phrases of the lines of one word or bundle.
#[derive(Debug, Default)]
pub struct Speech {
    pub phrases: Vec<Said>,
    /// Their numbers, and the addresses of their targets.
    pub inputs: Vec<i128>,
    /// The indices of the inputs that are labels.
    pub labels: Vec<u32>,
    /// Whether a line has a target, or else depends on where it stands.
    pub reads_place: bool,
}

/// How far a [`Speech`] had come.
type Mark = [usize; 3];

impl Speech {
    pub fn mark(&self) -> Mark {
        [self.phrases.len(), self.inputs.len(), self.labels.len()]
    }

    pub fn truncate(&mut self, [phrases, inputs, labels]: Mark) {
        self.phrases.truncate(phrases);
        self.inputs.truncate(inputs);
        self.labels.truncate(labels);
    }
}
