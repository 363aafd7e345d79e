//! Whom each player has muted or blocked.

use super::{Result, Statement};
use crate::Store;

/// Each of them, and whether they are blocked too.
pub async fn of_player(store: &Store, player: &str) -> Result<Vec<(String, bool)>> {
    let sql = "SELECT other, blocked FROM mutes WHERE player = $1 ORDER BY other";
    let rows: Vec<(String, i64)> = store.rows(sql!(sql, player)).await?;
    Ok(Vec::from_iter(
        rows.into_iter().map(|(id, flag)| (id, flag != 0)),
    ))
}

/// Every block that concerns someone who waits in the lobby.
pub async fn blocks_in_the_lobby(store: &Store) -> Result<Vec<(String, String)>> {
    let sql = "SELECT mutes.player, other FROM offers JOIN mutes ON mutes.player = offers.player WHERE blocked = 1 \
               UNION SELECT mutes.player, other FROM offers JOIN mutes ON other = offers.player WHERE blocked = 1";
    store.rows(sql!(sql)).await
}

/// Whether the player has blocked anyone who waits at this offer, or been blocked by them.
pub async fn bars_from(store: &Store, player: &str, offer: &str) -> Result<bool> {
    let sql = "SELECT count(*) FROM offers, mutes WHERE offer = $2 AND blocked = 1 AND \
               ((mutes.player = $1 AND other = offers.player) OR (other = $1 AND mutes.player = offers.player))";
    Ok(store.count(sql!(sql, player, offer)).await? > 0)
}

pub fn set(player: &str, other: &str, is_blocked: bool) -> Statement {
    let sql = "INSERT INTO mutes VALUES ($1, $2, $3) ON CONFLICT (player, other) DO UPDATE SET blocked = $3";
    sql!(sql, player, other, i64::from(is_blocked))
}

pub fn lift(player: &str, other: &str) -> Statement {
    let sql = "DELETE FROM mutes WHERE player = $1 AND other = $2";
    sql!(sql, player, other)
}

/// For a player who has been removed.
pub(super) fn forget(player: &str) -> Statement {
    sql!("DELETE FROM mutes WHERE player = $1 OR other = $1", player)
}
