//! What a player can see and change of their own.

use std::collections::BTreeMap;

use cardfray_api::http::{Body, Done, Download, Json, SignedIn};
use cardfray_api::{Error, Player, Result, Work};
use cardfray_engine::msg;
use cardfray_room::{Adopt, Millis, TokenHash};
use cardfray_store::Store;
use cardfray_store::club::{engagements, players, tournaments};
use serde::{Deserialize, Serialize};

use super::key_cookie;
use super::mutes::{Mutes, mutes_of};
use super::players::{PlayerKey, Profile, Reader, checked_name, key, name_is_taken, profile};
use crate::club::listing::{self, ListedTournament};
use crate::club::renames::tell_latest_tables;
use crate::host::now;
use crate::http::cookies::WithCookie;
use crate::http::visit::Visit;
use crate::notices::Notice;

const TABLES_SHOWN: i64 = 1000;
const TOURNAMENTS_SHOWN: i64 = 20;
const EXPORT_FORMAT: u32 = 1;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Account {
    player: String,
    /// Empty if the host has removed it.
    name: String,
    /// Those at which the key holds a seat, latest first.
    tables: Vec<String>,
    /// Their unfinished table of the lobby or a tournament.
    arranged_table: Option<String>,
    /// By game, their unfinished rated table against bots.
    rated_tables: BTreeMap<String, String>,
    /// Those entered or organised, latest first.
    tournaments: Vec<ListedTournament>,
}

async fn account(
    store: &Store,
    player: &Player,
    most_tables: i64,
    most_tournaments: i64,
) -> Result<Account> {
    let engaged = engagements::of_player(store, &player.id).await?.into_iter();
    let mut by_kind: BTreeMap<_, _> = engaged.map(|each| (each.kind, each.table)).collect();
    Ok(Account {
        arranged_table: by_kind.remove(engagements::ARRANGED),
        rated_tables: by_kind,
        player: player.id.clone(),
        name: player.name.clone(),
        tables: players::tables(store, &player.id, most_tables).await?,
        tournaments: listing::tournaments(
            tournaments::of_player(store, &player.id, most_tournaments).await?,
        ),
    })
}

pub async fn me(visit: Visit, own: SignedIn) -> Result<WithCookie<Json<Account>>> {
    let account = account(&visit.store, &own.player, TABLES_SHOWN, TOURNAMENTS_SHOWN).await?;
    Ok(WithCookie(
        key_cookie::set(&visit, Some(&own.key)),
        Json(account),
    ))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Export {
    format: u32,
    created: Millis,
    account: Account,
    profile: Profile,
    #[serde(flatten)]
    mutes: Mutes,
}

pub async fn export(
    visit: Visit,
    SignedIn { player, .. }: SignedIn,
) -> Result<Download<Json<Export>>> {
    visit.allow(Work::LongJob)?;
    let export = Export {
        format: EXPORT_FORMAT,
        created: player.created,
        account: account(&visit.store, &player, i64::MAX, i64::MAX).await?,
        profile: profile(&visit.club.services, &player, Reader::Export).await?,
        mutes: mutes_of(&visit.club.services, &player.id).await?,
    };
    Ok(Download("cardfray-player.json".to_owned(), Json(export)))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct NewName {
    name: String,
}

pub async fn rename(
    visit: Visit,
    SignedIn { player, .. }: SignedIn,
    Body(request): Body<NewName>,
) -> Result<Json<Done>> {
    visit.allow(Work::NewPlayer)?;
    let (services, name) = (&visit.club.services, checked_name(&visit, &request.name)?);
    let renaming = players::rename(&player.id, &name.text, &name.likenesses);
    let notices = vec![Notice::Renamed(player.id.clone())];
    if !services.notices.commit(renaming, notices).await? {
        return Err(name_is_taken());
    }
    tell_latest_tables(services, &player.id).await?;
    Ok(Json(Done {}))
}

fn ended(key: &str) -> Notice {
    Notice::KeyEnded(TokenHash::of(key).to_hex())
}

pub async fn remove(visit: Visit, SignedIn { player, key }: SignedIn) -> Result<Json<Done>> {
    let services = &visit.club.services;
    let notices = vec![Notice::Renamed(player.id.clone()), ended(&key)];
    if !services
        .notices
        .commit(players::remove(&player.id), notices)
        .await?
    {
        return Err(Error::unavailable(msg!("server-try-again")));
    }
    tell_latest_tables(services, &player.id).await?;
    Ok(Json(Done {}))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct NewKey {
    /// As for a new player. Store it before you ask, and no lost answer can lock you out.
    key: Option<String>,
}

pub async fn replace_key(
    visit: Visit,
    own: SignedIn,
    Body(request): Body<NewKey>,
) -> Result<WithCookie<Json<PlayerKey>>> {
    visit.allow(Work::Action)?;
    let (player, key) = (own.player.id, key(request.key.as_deref())?);
    let replacement = players::replace_key(TokenHash::of(&own.key), TokenHash::of(&key));
    let notices = &visit.club.services.notices;
    if !notices
        .commit(vec![replacement], vec![ended(&own.key)])
        .await?
    {
        return Err(Error::conflict(msg!("server-key-not-replaced")));
    }
    let cookie = key_cookie::set(&visit, Some(&key));
    Ok(WithCookie(cookie, Json(PlayerKey { player, key })))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct HeldSeat {
    table: String,
    token: String,
}

pub async fn adopt(
    visit: Visit,
    SignedIn { player, .. }: SignedIn,
    Body(seat): Body<HeldSeat>,
) -> Result<Json<Done>> {
    visit.allow(Work::Action)?;
    let table = visit
        .api
        .tables
        .get_for(&seat.table, visit.visitor.client())?;
    let adoption = Adopt {
        player: player.id.clone(),
    };
    table
        .send(Some(TokenHash::of(&seat.token)), &adoption)
        .await?;
    let holding = players::hold_seat(&player.id, &table.id, now());
    visit.store.commit(vec![holding]).await?;
    Ok(Json(Done {}))
}
