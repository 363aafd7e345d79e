//! `.fray` records, as `docs/records.md` describes them.

use cardfray_engine::part::{self, in_part};
use cardfray_engine::{Deal, Game, Next, msg};
use cardfray_games::with_game;

pub use crate::format::error::RecordError;
pub use crate::format::headers::Headers;
pub use crate::format::names::{REMOVED, recorded_bot, recorded_nameless, special_name, tidy_name};
pub use crate::format::text::{MAX_BYTES, MAX_LINE_BYTES, decode};
pub use crate::format::write;
use crate::format::{body, placing, text};
use crate::history::History;
use crate::table::Table;

/// Replays a record by the rules. If it names no deal, `onward` deals whatever is played after it.
///
/// ```
/// let table = cardfray_table::read(b"game: card-capture\ndeal: 3\n1: yield 3H", None)?;
/// assert_eq!(table.decisions(), 1);
///
/// let refused = cardfray_table::read(b"game: card-capture\ndeal: 3\n1: yield KS", None);
/// assert_eq!(refused.err().map(|error| error.line), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(bytes: &[u8], onward: Option<Deal>) -> Result<Box<dyn Table>, RecordError> {
    let text = text::decode(bytes)?;
    let lines = text::lines(&text)?;
    let (headers, body) = Headers::read(&lines)?;
    let last_line = lines.last().map_or(1, |line| line.number);
    with_game!(headers.setup.info(), G => replay::<G>(headers, body, last_line, onward))
        .map_err(|refusal| RecordError { line: 1, refusal })?
}

fn replay<'a, G: Game>(
    headers: Headers,
    mut unread: &'a [text::Numbered<'a>],
    last_line: usize,
    onward: Option<Deal>,
) -> Result<Box<dyn Table>, RecordError> {
    let dealt = headers.deal.clone();
    let fills_in = dealt.is_some();
    let mut history = History::<G>::new(headers, dealt.or(onward).unwrap_or(Deal::numbered(0)));
    if let Some(first) = unread.first().filter(|line| line.starts_with("place")) {
        let read = || placing::read(&history.ledger.headers, unread);
        let (position, rest) = in_part::<part::Search, _>(read)?;
        let line = first.number;
        let taken = history.follow(position);
        taken.map_err(|refusal| RecordError { line, refusal })?;
        unread = rest;
    }
    while let Some((numbered, rest)) = unread.split_first() {
        let (line, taken) = body::read_line(numbered, rest)?;
        unread = &rest[taken..];
        if fills_in {
            history.deal_until(Some(&line));
        }
        history.follow(line).map_err(|refusal| RecordError {
            line: numbered.number,
            refusal,
        })?;
    }
    if !fills_in && history.state().next() == Next::Chance {
        let heading = history.state().chance().heading();
        let reason = msg!("record-needs-chance", heading);
        return Err(RecordError::new(last_line, reason));
    }
    history.deal_until(None);
    Ok(Box::new(history))
}
