use std::fmt::Display;

use cardfray_engine::Refusal;

/// Why a record is refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {refusal}")]
pub struct RecordError {
    /// Counting from 1.
    pub line: usize,
    pub refusal: Refusal,
}

impl RecordError {
    pub(crate) fn new(line: usize, reason: impl Display) -> RecordError {
        RecordError {
            line,
            refusal: Refusal::new(reason),
        }
    }
}
