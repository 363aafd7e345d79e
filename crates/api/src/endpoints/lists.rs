//! The answers that grow with a game.

use std::ops::Range;

use cardfray_engine::msg;
use cardfray_room::{Room, SeeRecord, TokenHash};
use cardfray_table::{Event, ToldMove};
use futures_util::{StreamExt, stream};
use serde::Deserialize;

use crate::error::{Error, Result};
use crate::http::{AtTable, List, Query};

const DECISIONS_A_PART: usize = 1000;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams))]
pub struct Page {
    /// How many decisions to skip; none unless given.
    from: Option<usize>,
    /// How many decisions to tell of; all the rest unless given.
    count: Option<usize>,
}

pub async fn log(at: AtTable, Query(page): Query<Page>) -> Result<List<Event>> {
    in_parts(at, page, Room::log).await
}

pub async fn moves(at: AtTable, Query(page): Query<Page>) -> Result<List<ToldMove>> {
    at.send(&SeeRecord).await?;
    in_parts(at, page, |room, token, moves| {
        let study = room.study(token)?;
        Ok(study.game.moves_in_words(study.reader, moves))
    })
    .await
}

type ListPart<T> = fn(&Room, Option<TokenHash>, Range<usize>) -> cardfray_room::Result<Vec<T>>;

async fn in_parts<T: Send + 'static>(
    AtTable { table, token, .. }: AtTable,
    page: Page,
    list: ListPart<T>,
) -> Result<List<T>> {
    let start = page.from.unwrap_or(0);
    let asked_end = start.saturating_add(page.count.unwrap_or(usize::MAX));
    let part_from =
        move |from: usize, end: usize| from..end.min(from.saturating_add(DECISIONS_A_PART));
    // The first part is read before the answer begins, so that a refusal has its status.
    let first_part = table.read(|room| {
        let end = asked_end.min(room.game().decisions());
        Ok((list(room, token, part_from(start, end))?, end, undos(room)))
    });
    let (first, end, undos_at_first) = first_part.await?;

    let later = (start..end).step_by(DECISIONS_A_PART).skip(1);
    let later = stream::iter(later).then(move |from| {
        let table = table.clone();
        async move {
            let part = table.read_cached(|room| {
                if undos(room) != undos_at_first {
                    return Err(Error::conflict(msg!("api-taken-back")));
                }
                Ok(list(room, token, part_from(from, end))?)
            });
            part.await
        }
    });
    Ok(List(stream::iter([Ok(first)]).chain(later).boxed()))
}

/// It changes with each undo, and not with a move.
fn undos(room: &Room) -> i64 {
    room.game().seq() as i64 - room.game().decisions() as i64
}
