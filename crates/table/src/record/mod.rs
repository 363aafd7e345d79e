//! `.fray` records, as `docs/records.md` describes them.

mod headers;
mod text;

use std::fmt::Display;

use cardfray_engine::{Deal, Game, Line, Next, Refusal};
use cardfray_games::Visitor;
pub use headers::{Headers, tidy_name};
pub use text::{MAX_BYTES, MAX_LINE_BYTES};

use crate::Table;
use crate::history::History;

/// Why a record is refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {refusal}")]
pub struct RecordError {
    /// Counting from 1.
    pub line: usize,
    pub refusal: Refusal,
}

impl RecordError {
    fn new(line: usize, reason: impl Display) -> RecordError {
        RecordError {
            line,
            refusal: Refusal::new(reason),
        }
    }
}

/// Replays a record by the rules. If it names no deal, `onward` deals whatever is played after it.
pub fn read(bytes: &[u8], onward: Option<Deal>) -> Result<Box<dyn Table>, RecordError> {
    let text = text::decode(bytes)?;
    let lines = text::lines(&text)?;
    let (headers, body) = Headers::read(&lines)?;
    let last_line = lines.last().map_or(1, |line| line.number);
    cardfray_games::visit(
        headers.setup.info(),
        Replay {
            headers,
            body,
            last_line,
            onward,
        },
    )
}

/// A record of these lines, in the plain spelling.
pub fn write<G: Game>(headers: &Headers, lines: &[Line<G>]) -> String {
    lines.iter().fold(format!("{headers}\n"), |text, line| {
        text + &line.to_string() + "\n"
    })
}

struct Replay<'a> {
    headers: Headers,
    body: &'a [text::Numbered<'a>],
    last_line: usize,
    onward: Option<Deal>,
}

impl Visitor for Replay<'_> {
    type Output = Result<Box<dyn Table>, RecordError>;

    fn visit<G: Game>(self) -> Self::Output {
        let dealt = self.headers.deal.clone();
        let fills_in = dealt.is_some();
        let mut history = History::<G>::new(
            self.headers,
            dealt.or(self.onward).unwrap_or(Deal::numbered(0)),
        );
        for numbered in self.body {
            let refused = |refusal| RecordError {
                line: numbered.number,
                refusal,
            };
            let line = Line::parse(numbered.without_comment())
                .map_err(|refusal| refused(headers::misplaced(numbered).unwrap_or(refusal)))?;
            if fills_in {
                history.deal_until(Some(&line));
            }
            history.follow(line).map_err(refused)?;
        }
        if !fills_in && history.state().next() == Next::Chance {
            let heading = history.state().chance().heading();
            let reason = format!(
                "a \"{heading}:\" line must follow this one, or the record needs a \"deal:\" header"
            );
            return Err(RecordError::new(self.last_line, reason));
        }
        history.deal_until(None);
        Ok(Box::new(history))
    }
}
