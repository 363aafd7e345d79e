//! The lobby's endpoints.

use cardfray_api::http::{Body, Done, Json, New, PathId, SignedIn};
use cardfray_api::{Result, Work};
use cardfray_club::lobby::NewOffer;

use crate::club::listing::{LobbyView, Waiting};
use crate::host::now;
use crate::http::visit::Visit;

pub async fn view(visit: Visit, signed_in: Option<SignedIn>) -> Result<Json<LobbyView>> {
    let (lobby, player) = (&visit.club.lobby, signed_in.map(|own| own.player.id));
    let board = lobby.board().await?;
    if let Some(player) = player
        .as_ref()
        .filter(|own| board.waiters.offer_of(own).is_some())
    {
        lobby.note_heard(player, now());
    }
    Ok(Json(board.whole(player.as_deref())))
}

pub async fn offer(
    visit: Visit,
    SignedIn { player, .. }: SignedIn,
    Body(request): Body<NewOffer>,
) -> Result<New<Waiting>> {
    visit.allow(Work::NewTable)?;
    let lobby = &visit.club.lobby;
    lobby.make_offer(&player.id, &request).await?;
    lobby.match_offers().await?;
    Ok(New(lobby.waiting(&player.id).await?))
}

pub async fn take(
    visit: Visit,
    PathId(id): PathId,
    SignedIn { player, .. }: SignedIn,
) -> Result<Json<Waiting>> {
    visit.allow(Work::NewTable)?;
    let lobby = &visit.club.lobby;
    lobby.take_offer(&player.id, &id).await?;
    Ok(Json(lobby.waiting(&player.id).await?))
}

pub async fn withdraw(visit: Visit, SignedIn { player, .. }: SignedIn) -> Result<Json<Done>> {
    visit.allow(Work::Action)?;
    visit.club.lobby.withdraw(&player.id).await?;
    Ok(Json(Done {}))
}
