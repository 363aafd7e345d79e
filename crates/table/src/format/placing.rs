//! The `place` lines with which a record's body can start.

use cardfray_engine::{Game, Line, Placed};

use super::error::RecordError;
use super::headers::Headers;
use super::text::Numbered;

/// Reads them and the shuffles that follow, and returns the rest of the body too.
pub fn read<'a, G: Game>(
    headers: &Headers,
    body: &'a [Numbered<'a>],
) -> Result<(Line<G>, &'a [Numbered<'a>]), RecordError> {
    let (mut texts, mut numbers) = (Vec::<String>::new(), Vec::new());
    let mut unread = body;
    while let Some((line, rest)) = unread.split_first() {
        let text = line.without_comment();
        match texts.last_mut() {
            _ if line.starts_with("place") || line.starts_with("shuffle") => {
                texts.push(text.to_owned());
                numbers.push(line.number);
            }
            // Mail has wrapped it.
            Some(last) if !line.has_colon() => last.extend([" ", text]),
            _ => break,
        }
        unread = rest;
    }
    match Placed::read(&headers.setup, &texts, headers.deal.as_ref()) {
        Ok(placed) => Ok((Line::Place(placed.into()), unread)),
        Err(fault) => Err(RecordError {
            line: numbers.get(fault.line).copied().unwrap_or(1),
            refusal: fault.refusal,
        }),
    }
}
