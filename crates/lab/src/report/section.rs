//! A part of the report.

use cardfray_engine::Message;
use maud::Markup;

/// One question, its answer in plain words, and the evidence.
pub struct Section {
    pub id: &'static str,
    pub question: Message,
    /// One for each sentence. The first is the headline.
    pub answer: Vec<Message>,
    pub evidence: Markup,
}
