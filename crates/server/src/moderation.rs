//! What a host can do about players and tournaments. It works on the database, so servers may be running or not.

use std::collections::HashMap;

use anyhow::{Context, ensure};
use cardfray_api::{KEY_PREFIX, Player};
use cardfray_club::names::{likenesses, shown};
use cardfray_engine::{Message, Refusal, Seat, refusal};
use cardfray_room::{TokenHash, token};
use cardfray_store::club::players;
pub use cardfray_store::club::tournaments::TournamentStage;
use cardfray_store::club::tournaments::{self, Heading};
use cardfray_store::{Location, Statement, Store, TOURNAMENT_PREFIX};
use cardfray_table::names::shown_as;

use crate::club::tournament::{restore, statements_and_notices};
use crate::config::Database;
use crate::doorbell::Doorbell;
use crate::home::Home;
use crate::host::entropy;
use crate::notices::{Notice, Notices};

async fn open(database: &Database) -> anyhow::Result<Store> {
    let location = database.location()?;
    if let Location::File(path) = &location {
        ensure!(
            path.is_file(),
            refusal!("host-no-database", path = path.display().to_string())
        );
    }
    Store::open(&location).await
}

/// Commits, closes the store, and tells any server that is running.
async fn change(
    database: &Database,
    store: Store,
    statements: Vec<Statement>,
) -> anyhow::Result<()> {
    let notices = Notices::new(store.clone())?;
    let is_done = notices.commit(statements, vec![Notice::Anything]).await;
    store.close().await;
    let is_done = is_done.map_err(Refusal::from)?;
    ensure!(is_done, refusal!("host-changed"));
    match database.location()? {
        Location::File(path) if cardfray_store::lock(&path)?.is_none() => {
            Doorbell::of(&path).ring().await
        }
        _ => Ok(()),
    }
}

fn told(stored_name: &str) -> Message {
    shown_as(shown(stored_name)).message(Seat::FIRST)
}

/// Each player's id and name, oldest first.
pub async fn list_players(database: &Database) -> anyhow::Result<Vec<(String, Message)>> {
    let store = open(database).await?;
    let all = players::all(&store).await?;
    store.close().await;
    Ok(all
        .into_iter()
        .map(|Player { id, name, .. }| (id, told(&name)))
        .collect())
}

/// `who` is an id or a name.
async fn find_player(store: &Store, who: &str) -> anyhow::Result<Player> {
    let found = players::known_as(store, who.trim(), &likenesses(who.trim())).await?;
    found.context(refusal!("host-no-player"))
}

/// Removes a name, which nobody can then have again, and returns it. Unless `keeps_player`, their key stops working
/// too, and they leave every tournament.
pub async fn remove_name(
    database: &Database,
    who: &str,
    keeps_player: bool,
) -> anyhow::Result<Message> {
    let store = open(database).await?;
    let Player { id, name, .. } = &find_player(&store, who).await?;
    let removal = if keeps_player {
        players::rename(id, "", &[])
    } else {
        players::remove(id)
    };
    let statements = [players::bar_name(id)].into_iter().chain(removal).collect();
    change(database, store, statements).await?;
    Ok(told(name))
}

/// Gives a player a new key in place of theirs. Returns their name, and the link that makes a browser that player.
/// It starts with `address`, or else with the one that the server has noted, if any.
pub async fn new_key(
    database: &Database,
    who: &str,
    address: Option<&str>,
) -> anyhow::Result<(Message, String)> {
    let store = open(database).await?;
    let Player { id, name, .. } = find_player(&store, who).await?;
    let key = KEY_PREFIX.to_owned() + &token(None, &entropy)?;
    change(
        database,
        store,
        vec![players::give_key(&id, TokenHash::of(&key))],
    )
    .await?;
    let noted = match database.location()? {
        Location::File(path) => Home::noted_address(&path),
        Location::Postgres(_) => None,
    };
    let address = address.or(noted.as_deref()).unwrap_or_default();
    let link = format!("{}/club#key={key}", address.trim_end_matches('/'));
    Ok((told(&name), link))
}

/// A tournament in the host's list.
pub struct TournamentLine {
    pub id: String,
    pub stage: TournamentStage,
    pub game: String,
    pub organiser: Message,
    pub title: String,
}

/// Oldest first.
pub async fn list_tournaments(database: &Database) -> anyhow::Result<Vec<TournamentLine>> {
    let store = open(database).await?;
    let (all, players) = (tournaments::all(&store).await?, players::all(&store).await?);
    store.close().await;
    let names: HashMap<&str, &str> = players
        .iter()
        .map(|player| (&*player.id, &*player.name))
        .collect();
    let line = |heading: Heading| TournamentLine {
        id: heading.id,
        stage: heading.stage,
        game: heading.game,
        organiser: told(names.get(&*heading.organiser).unwrap_or(&"")),
        title: heading.title,
    };
    Ok(all.into_iter().map(line).collect())
}

/// Ends a tournament, and unless it `is_kept` takes it out of sight. A server then calls off its games.
pub async fn end_tournament(database: &Database, id: &str, is_kept: bool) -> anyhow::Result<()> {
    let store = open(database).await?;
    let (id, mut tournament) = (id.trim(), None);
    let revisions = store.read(&[TOURNAMENT_PREFIX, id].concat(), 0).await?;
    for revision in &revisions {
        tournament = Some(restore(tournament, revision)?);
    }
    let tournament = tournament.context(refusal!("server-no-tournament"))?;
    let changes = if is_kept {
        tournament.end_early()
    } else {
        tournament.take_down()
    };
    let mut statements = Vec::new();
    if !changes.is_empty() {
        let made = statements_and_notices(id, &tournament, revisions.len() as i64, &changes);
        (_, statements, _) = made.map_err(Refusal::from)?;
    }
    change(database, store, statements).await
}
