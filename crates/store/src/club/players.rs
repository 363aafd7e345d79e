//! Players, their names, and the tables at which they hold seats.

use cardfray_api::Player;
use cardfray_room::{Millis, TokenHash};

use super::{Result, Statement};
use crate::Store;
use crate::statement::placeholders;

const COLUMNS: &str = "SELECT id, name, program, created FROM players";

async fn read(store: &Store, query: Statement) -> Result<Vec<Player>> {
    let player = |(id, name, program, created): (String, String, i64, i64)| Player {
        id,
        name,
        program: program != 0,
        created,
    };
    Ok(store.rows(query).await?.into_iter().map(player).collect())
}

pub async fn with_key(store: &Store, key: TokenHash) -> Result<Option<Player>> {
    Ok(read(
        store,
        sql!(format!("{COLUMNS} WHERE key_hash = $1"), &key.to_hex()),
    )
    .await?
    .pop())
}

pub async fn with_ids(store: &Store, ids: &[&str]) -> Result<Vec<Player>> {
    let mut players = Vec::new();
    for ids in ids.chunks(100) {
        let sql = format!("{COLUMNS} WHERE id IN ({})", placeholders(0, ids.len()));
        let query = ids
            .iter()
            .copied()
            .fold(Statement::new(sql), Statement::bind);
        players.extend(read(store, query).await?);
    }
    Ok(players)
}

/// The player who has this id, or else a name with one of these likenesses, unless they have been removed.
pub async fn known_as(store: &Store, id: &str, likenesses: &[String]) -> Result<Option<Player>> {
    let by_id = sql!(format!("{COLUMNS} WHERE id = $1 AND key_hash <> id"), id);
    let by_name = likenesses.iter().map(|likeness| {
        let holder = "SELECT player FROM names WHERE likeness = $1";
        sql!(format!("{COLUMNS} WHERE id IN ({holder})"), likeness)
    });
    for query in Vec::from_iter([by_id].into_iter().chain(by_name)) {
        if let Some(player) = read(store, query).await?.pop() {
            return Ok(Some(player));
        }
    }
    Ok(None)
}

/// Those who have not been removed, oldest first.
pub async fn all(store: &Store) -> Result<Vec<Player>> {
    read(
        store,
        sql!(format!("{COLUMNS} WHERE key_hash <> id ORDER BY created")),
    )
    .await
}

pub async fn count(store: &Store) -> Result<i64> {
    store
        .count(sql!("SELECT count(*) FROM players WHERE key_hash <> id"))
        .await
}

fn claim(player: &str, likenesses: &[String]) -> impl Iterator<Item = Statement> {
    likenesses
        .iter()
        .map(move |likeness| sql!("INSERT INTO names VALUES ($1, $2)", likeness, player))
}

/// It loses to anyone whose name has one of these likenesses.
pub fn add(
    Player {
        id,
        name,
        program,
        created,
    }: &Player,
    key: TokenHash,
    likenesses: &[String],
) -> Vec<Statement> {
    let player = sql!(
        "INSERT INTO players VALUES ($1, $2, $3, $4, $5)",
        id,
        &key.to_hex(),
        name,
        i64::from(*program),
        *created
    );
    claim(id, likenesses).chain([player]).collect()
}

/// With no name and no likenesses, it removes the name.
pub fn rename(player: &str, name: &str, likenesses: &[String]) -> Vec<Statement> {
    let release = [
        sql!(
            "UPDATE players SET name = $2 WHERE id = $1 AND key_hash <> id",
            player,
            name
        )
        .required(),
        sql!("DELETE FROM names WHERE player = $1", player),
        sql!(
            "UPDATE player_seats SET stale = stale + 1 WHERE player = $1",
            player
        ),
    ];
    release
        .into_iter()
        .chain(claim(player, likenesses))
        .collect()
}

/// Nobody can have the player's name again.
pub fn bar_name(player: &str) -> Statement {
    sql!("UPDATE names SET player = '' WHERE player = $1", player)
}

pub fn replace_key(old: TokenHash, new: TokenHash) -> Statement {
    sql!(
        "UPDATE players SET key_hash = $2 WHERE key_hash = $1",
        &old.to_hex(),
        &new.to_hex()
    )
    .required()
}

/// Whatever their key was.
pub fn give_key(player: &str, key: TokenHash) -> Statement {
    let sql = "UPDATE players SET key_hash = $2 WHERE id = $1 AND key_hash <> id";
    sql!(sql, player, &key.to_hex()).required()
}

/// Their games stay, for their opponents' sake, with no name on them.
pub fn remove(player: &str) -> Vec<Statement> {
    let gone = [
        sql!("UPDATE players SET key_hash = id WHERE id = $1", player),
        sql!("UPDATE entries SET stale = 1 WHERE player = $1", player),
        super::mutes::forget(player),
    ];
    rename(player, "", &[])
        .into_iter()
        .chain(gone)
        .chain(super::offers::withdraw(player))
        .collect()
}

pub fn hold_seat(player: &str, table: &str, at: Millis) -> Statement {
    sql!(
        "INSERT INTO player_seats VALUES ($1, $2, $3, 0) ON CONFLICT DO NOTHING",
        player,
        table,
        at
    )
}

/// Latest first.
pub async fn tables(store: &Store, player: &str, most: i64) -> Result<Vec<String>> {
    let query = sql!(
        "SELECT table_id FROM player_seats WHERE player = $1 ORDER BY at DESC LIMIT $2",
        player,
        most
    );
    store.texts(query).await
}

/// A seat whose table has not been told of its player's name.
pub struct StaleSeat {
    pub player: String,
    pub name: String,
    pub table: String,
    changes: i64,
}

/// Everyone who has such a seat.
pub async fn renamed(store: &Store) -> Result<Vec<String>> {
    let sql = "SELECT DISTINCT player FROM player_seats WHERE stale > 0";
    store.texts(sql!(sql)).await
}

/// Latest first.
pub async fn stale_seats(store: &Store, player: &str, most: i64) -> Result<Vec<StaleSeat>> {
    let sql = "SELECT player, name, table_id, stale FROM player_seats JOIN players ON id = player \
               WHERE player = $1 AND stale > 0 ORDER BY at DESC LIMIT $2";
    let seat = |(player, name, table, changes)| StaleSeat {
        player,
        name,
        table,
        changes,
    };
    Ok(store
        .rows(sql!(sql, player, most))
        .await?
        .into_iter()
        .map(seat)
        .collect())
}

impl StaleSeat {
    /// It stays stale if the name has changed once more.
    pub fn told(&self) -> Statement {
        let sql =
            "UPDATE player_seats SET stale = 0 WHERE player = $1 AND table_id = $2 AND stale = $3";
        sql!(sql, &self.player, &self.table, self.changes)
    }
}
