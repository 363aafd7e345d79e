//! What a host can do about players. It works on the database, so servers may be running or not.

use anyhow::{Context, ensure};
use cardfray_club::names::{likenesses, shown};
use cardfray_store::club::players::{self, Player};
use cardfray_store::{Location, Store};

use crate::config::Database;

async fn open(database: &Database) -> anyhow::Result<Store> {
    let location = database.location()?;
    if let Location::File(path) = &location {
        ensure!(path.is_file(), "there is no database at {}", path.display());
    }
    Store::open(&location).await
}

/// Each player's id and name, oldest first.
pub async fn list_players(database: &Database) -> anyhow::Result<Vec<(String, String)>> {
    let store = open(database).await?;
    let all = players::all(&store).await?;
    store.close().await;
    Ok(all
        .into_iter()
        .map(|Player { id, name, .. }| (id, shown(&name).to_owned()))
        .collect())
}

/// Removes a name, which nobody can then have again, and returns it. Unless `keeps_player`, their key stops working
/// too, and they leave every tournament. `who` is an id or a name.
pub async fn remove_name(
    database: &Database,
    who: &str,
    keeps_player: bool,
) -> anyhow::Result<String> {
    let store = open(database).await?;
    let (all, wanted) = (players::all(&store).await?, likenesses(who.trim()));
    let is_named = |player: &&Player| {
        !player.name.is_empty()
            && likenesses(&player.name)
                .iter()
                .any(|own| wanted.contains(own))
    };
    let found = all
        .iter()
        .find(|player| player.id == who.trim())
        .or_else(|| all.iter().find(is_named));
    let Player { id, name, .. } = found.context("no player has that id or name")?;
    let removal = if keeps_player {
        players::rename(id, "", &[])
    } else {
        players::remove(id)
    };
    let is_done = store
        .commit([players::bar_name(id)].into_iter().chain(removal).collect())
        .await?;
    store.close().await;
    ensure!(is_done, "that player has just changed; try again");
    Ok(shown(name).to_owned())
}
