//! An index of tournaments and their entries. All else about a tournament is in its journal.

use cardfray_room::Millis;

use super::{Result, Statement};
use crate::Store;

const COLUMNS: &str = "SELECT id, organiser, title, game, listed, at, stage FROM tournaments";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TournamentStage {
    Open = 0,
    UnderWay = 1,
    Over = 2,
}

/// Enough about a tournament to list it.
pub struct Heading {
    pub id: String,
    pub organiser: String,
    pub title: String,
    pub game: String,
    pub listed: bool,
    pub at: Millis,
    pub stage: TournamentStage,
}

async fn read(store: &Store, query: Statement) -> Result<Vec<Heading>> {
    type Columns = (String, String, String, String, i64, i64, i64);
    let heading = |(id, organiser, title, game, listed, at, stage): Columns| Heading {
        id,
        organiser,
        title,
        game,
        listed: listed != 0,
        at,
        stage: match stage {
            0 => TournamentStage::Open,
            1 => TournamentStage::UnderWay,
            _ => TournamentStage::Over,
        },
    };
    Ok(store.rows(query).await?.into_iter().map(heading).collect())
}

/// Those that are under way, which the player has entered or organises.
pub async fn under_way_for(store: &Store, player: &str) -> Result<Vec<String>> {
    let sql = "SELECT id FROM tournaments WHERE stage = 1 AND taken_down = 0 \
               AND (organiser = $1 OR EXISTS (SELECT 1 FROM entries WHERE tournament = id AND player = $1))";
    store.texts(sql!(sql, player)).await
}

/// Oldest first, but for those that the host has taken down.
pub async fn all(store: &Store) -> Result<Vec<Heading>> {
    let sql = format!("{COLUMNS} WHERE taken_down = 0 ORDER BY at");
    read(store, sql!(sql)).await
}

/// None that is over. Every organiser's latest comes before anyone's second, so that nobody can fill the list.
pub async fn listed(store: &Store, most: i64) -> Result<Vec<Heading>> {
    let sql = format!(
        "{COLUMNS} WHERE stage < 2 AND listed = 1 AND taken_down = 0 \
         ORDER BY row_number() OVER (PARTITION BY organiser ORDER BY at DESC), at DESC LIMIT $1"
    );
    read(store, sql!(sql, most)).await
}

/// Those that they have entered or organised, latest first.
pub async fn of_player(store: &Store, player: &str, most: i64) -> Result<Vec<Heading>> {
    let sql = format!(
        "{COLUMNS} WHERE taken_down = 0 AND id IN (SELECT tournament FROM entries WHERE player = $1 \
         UNION SELECT id FROM tournaments WHERE organiser = $1) ORDER BY at DESC LIMIT $2"
    );
    read(store, sql!(sql, player, most)).await
}

pub async fn count_unfinished(store: &Store, organiser: &str) -> Result<i64> {
    store
        .count(sql!(
            "SELECT count(*) FROM tournaments WHERE organiser = $1 AND stage < 2",
            organiser
        ))
        .await
}

pub fn add(
    Heading {
        id,
        organiser,
        title,
        game,
        listed,
        at,
        stage,
    }: &Heading,
) -> Statement {
    sql!(
        "INSERT INTO tournaments VALUES ($1, $2, $3, $4, $5, $6, $7, 0)",
        id,
        organiser,
        title,
        game,
        i64::from(*listed),
        *at,
        *stage as i64
    )
}

pub fn reach(tournament: &str, stage: TournamentStage) -> Statement {
    sql!(
        "UPDATE tournaments SET stage = $2 WHERE id = $1",
        tournament,
        stage as i64
    )
}

pub fn hand_over(tournament: &str, organiser: &str) -> Statement {
    let sql = "UPDATE tournaments SET organiser = $2 WHERE id = $1";
    sql!(sql, tournament, organiser)
}

pub fn take_down(tournament: &str) -> Statement {
    let sql = "UPDATE tournaments SET taken_down = 1, title = '' WHERE id = $1";
    sql!(sql, tournament)
}

/// A table must be told of the correction in this revision.
pub fn note_correction(tournament: &str, rev: i64) -> Statement {
    let sql = "INSERT INTO untold_corrections VALUES ($1, $2) ON CONFLICT (tournament) DO UPDATE SET rev = $2";
    sql!(sql, tournament, rev)
}

/// The latest such revision.
pub async fn untold_correction(store: &Store, tournament: &str) -> Result<Option<i64>> {
    let sql = "SELECT rev FROM untold_corrections WHERE tournament = $1";
    let rows = store.rows(sql!(sql, tournament)).await?;
    Ok(rows.first().map(|&(rev,)| rev))
}

/// It stays untold if there has been another since.
pub fn corrections_told(tournament: &str, rev: i64) -> Statement {
    let sql = "DELETE FROM untold_corrections WHERE tournament = $1 AND rev = $2";
    sql!(sql, tournament, rev)
}

pub fn enter(tournament: &str, player: &str) -> Statement {
    sql!(
        "INSERT INTO entries VALUES ($1, $2, 0) ON CONFLICT DO NOTHING",
        tournament,
        player
    )
}

/// The tournament and the player of each entry whose player has been removed from the server.
pub async fn stale_entries(store: &Store) -> Result<Vec<(String, String)>> {
    store
        .rows(sql!(
            "SELECT tournament, player FROM entries WHERE stale > 0"
        ))
        .await
}

pub fn entry_withdrawn(tournament: &str, player: &str) -> Statement {
    sql!(
        "UPDATE entries SET stale = 0 WHERE tournament = $1 AND player = $2",
        tournament,
        player
    )
}
