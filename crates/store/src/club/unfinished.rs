//! The work that a server may have left undone, when it crashed or missed a notice.

use super::Result;
use crate::Store;

#[derive(Default)]
pub struct Unfinished {
    /// Whether a finished game has yet to be settled.
    pub has_unsettled: bool,
    /// Whether a rename or a removal has yet to reach some table or tournament.
    pub has_stale_names: bool,
    /// Those that are under way, or whose tables have not been told of a correction.
    pub tournaments: Vec<String>,
    /// Those that must go on even if nobody comes: arranged, rated against bots, or by the day.
    pub tables: Vec<String>,
}

/// In one query, since a server that shares its database asks again and again.
pub async fn find(store: &Store) -> Result<Unfinished> {
    let sql = "SELECT 'unsettled', '' WHERE EXISTS (SELECT 1 FROM games WHERE stage = 1) \
        UNION ALL SELECT 'stale', '' WHERE EXISTS (SELECT 1 FROM player_seats WHERE stale > 0) \
            OR EXISTS (SELECT 1 FROM entries WHERE stale > 0) \
        UNION ALL SELECT 'tournament', id FROM tournaments WHERE stage = 1 \
        UNION ALL SELECT 'tournament', tournament FROM untold_corrections \
        UNION ALL SELECT 'table', table_id FROM games WHERE stage = 0 AND arranged = 1 \
        UNION ALL SELECT 'table', table_id FROM engagements WHERE kind <> '' \
        UNION ALL SELECT 'table', table_id FROM appointments";
    let mut unfinished = Unfinished::default();
    for (kind, id) in store.rows::<(String, String)>(sql!(sql)).await? {
        match kind.as_str() {
            "unsettled" => unfinished.has_unsettled = true,
            "stale" => unfinished.has_stale_names = true,
            "tournament" => unfinished.tournaments.push(id),
            _ => unfinished.tables.push(id),
        }
    }
    Ok(unfinished)
}
