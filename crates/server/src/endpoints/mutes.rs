//! Muting and blocking. Neither is told to the other player.

use cardfray_api::http::{Body, Json, SignedIn};
use cardfray_api::{Error, Result, Work};
use cardfray_engine::msg;
use cardfray_store::club::{mutes, players};
use serde::{Deserialize, Serialize};

use crate::club::Services;
use crate::club::listing::{self, Named};
use crate::http::visit::Visit;
use crate::notices::Notice;

const MAX_MUTES: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum MuteLevel {
    None,
    /// The pages hide their chat.
    Muted,
    /// The lobby also keeps the two from each other's offers.
    Blocked,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Mute {
    #[serde(flatten)]
    who: Named,
    level: MuteLevel,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Mutes {
    mutes: Vec<Mute>,
}

pub(super) async fn mutes_of(services: &Services, player: &str) -> Result<Mutes> {
    let all = mutes::of_player(&services.store, player).await?;
    let name = listing::namer(services, all.iter().map(|(id, _)| &**id).collect()).await?;
    let mute = |(id, is_blocked): &(String, bool)| Mute {
        who: name(id),
        level: if *is_blocked {
            MuteLevel::Blocked
        } else {
            MuteLevel::Muted
        },
    };
    let mutes = all.iter().map(mute).collect();
    Ok(Mutes { mutes })
}

pub async fn list(visit: Visit, SignedIn { player, .. }: SignedIn) -> Result<Json<Mutes>> {
    mutes_of(&visit.club.services, &player.id).await.map(Json)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct NewMute {
    player: String,
    level: MuteLevel,
}

pub async fn set(
    visit: Visit,
    SignedIn { player: own, .. }: SignedIn,
    Body(NewMute { player, level }): Body<NewMute>,
) -> Result<Json<Mutes>> {
    visit.allow(Work::Action)?;
    let services = &visit.club.services;
    if player == own.id {
        return Err(Error::refused(msg!("block-self")));
    }
    let statement = if level == MuteLevel::None {
        mutes::lift(&own.id, &player)
    } else {
        let known = players::known_as(&visit.store, &player, &[]).await?;
        known.ok_or_else(|| Error::not_found(msg!("server-no-player")))?;
        let all = mutes::of_player(&visit.store, &own.id).await?;
        if all.iter().filter(|(id, _)| *id != player).count() >= MAX_MUTES {
            return Err(Error::conflict(msg!("block-many", most = MAX_MUTES)));
        }
        mutes::set(&own.id, &player, level == MuteLevel::Blocked)
    };
    let committed = services
        .notices
        .commit(vec![statement], vec![Notice::Lobby]);
    committed.await?.then_some(()).ok_or_else(Error::too_busy)?;
    mutes_of(services, &own.id).await.map(Json)
}
