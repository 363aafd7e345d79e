use std::fmt;

use cardfray_engine::{Message, Refusal, msg};

/// Why a record is refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    /// Counting from 1.
    pub line: usize,
    pub refusal: Refusal,
}

impl RecordError {
    pub(crate) fn new(line: usize, reason: Message) -> RecordError {
        RecordError {
            line,
            refusal: Refusal::new(reason),
        }
    }

    pub fn message(&self) -> Message {
        msg!(
            "record-line",
            line = self.line.to_string(),
            reason = self.refusal.message()
        )
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Refusal::new(self.message()).fmt(f)
    }
}

impl std::error::Error for RecordError {}
