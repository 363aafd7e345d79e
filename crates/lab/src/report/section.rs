//! A part of the report.

use maud::Markup;

/// One question, its answer in plain words, and the evidence.
pub struct Section {
    pub id: &'static str,
    pub question: &'static str,
    pub answer: String,
    pub evidence: Markup,
}
