//! Opening a table, looking at it, and acting at it.

use cardfray_engine::{Deal, msg};
use cardfray_room::{
    Action, Created, Move, NewTable, ObservationRequest, ProposalKind, Shown, Summary, TableView,
    TokenHash,
};
use cardfray_table::Observation;

use super::seen::{Seen, UnlessDone};
use crate::error::{Error, Result};
use crate::host::{Reach, Work};
use crate::http::{AtTable, Body, Caller, Json, New, Query, Seated, SignedIn};
use crate::jobs::Order;
use crate::tables::LiveTable;

pub async fn create(
    caller: Caller,
    signed_in: Option<SignedIn>,
    Body(request): Body<NewTable>,
) -> Result<New<Created>> {
    let (api, setup, is_rated) = (&caller.api, request.setup()?, request.rated == Some(true));
    let needs_a_network = request.invites() || request.days().is_some();
    if needs_a_network && api.host.reach == Reach::ThisDevice {
        return Err(Error::needs_a_server());
    }
    let member = api.club.as_ref().zip(signed_in.map(|own| own.player));
    if is_rated && member.is_none() {
        return Err(Error::unauthorized(msg!("api-rated-needs-key")));
    }
    caller.allow(Work::NewTable)?;
    let mut winnable = None;
    if request.wants_winnable() {
        caller.allow(Work::LongJob)?;
        let number = caller.think(Order::winnable_deal(&setup)).await?;
        winnable = Some(Deal::parse(&number)?);
    }
    let mut plan = api
        .host
        .with_new_context(|context| request.plan(winnable, context))?;
    if let Some((club, player)) = &member {
        plan = club.seat_player(plan, &request, player)?;
    }
    if plan.has_no_people() {
        caller.allow(Work::LongJob)?;
    }
    let (opening, created) = api.host.with_new_context(|context| plan.open(context))?;
    // Only now, so that no game is lost to a request that is then refused.
    if let Some((club, player)) = member.filter(|_| is_rated) {
        club.give_up_rated(&player.id, setup.info().id).await?;
    }
    api.tables
        .store(&created.table, opening, caller.client)
        .await?;
    Ok(New(created))
}

pub async fn view(at: AtTable, Query(shown): Query<Shown>) -> Result<Json<TableView>> {
    let view = at.look(|room, context| room.view(at.token, shown, context));
    view.await.map(Json)
}

pub async fn summary(at: AtTable) -> Result<Json<Summary>> {
    at.look(|room, _| room.summary(at.token)).await.map(Json)
}

pub async fn play(
    at: Seated,
    Query(shown): Query<Shown>,
    Body(request): Body<Move>,
) -> Result<Json<TableView>> {
    let request = Move { shown, ..request };
    let view = at.send(&request).await?;
    at.table.count_move(&request);
    Ok(Json(view))
}

pub async fn observe(
    at: Seated,
    Body(request): Body<ObservationRequest>,
) -> Result<Json<Observation>> {
    let observation = at.look(|room, _| room.observe(at.token, &request));
    observation.await.map(Json)
}

pub async fn act(
    at: Seated,
    Query(seen): Query<Seen>,
    Body(action): Body<Action>,
) -> Result<Json<TableView>> {
    let Caller { api, client, .. } = &at.caller;
    at.caller.allow(Work::Action)?;
    if let (Action::Claim { .. } | Action::StandIn { .. }, Some(peers)) = (&action, &api.host.peers)
    {
        // Whoever seems gone may be at a server that this one has only just stopped hearing.
        peers.check_hearing().await;
    }
    let asks_rematch = matches!(action, Action::Propose { kind } if kind == ProposalKind::Rematch);
    if let Some(club) = api.club.as_ref().filter(|_| asks_rematch) {
        club.before_rematch(&at.table, at.token).await?;
    }
    let view = at.send(&UnlessDone(action, seen)).await?;
    if let Some(next) = view
        .room
        .next_table
        .as_ref()
        .filter(|next| asks_rematch && api.host.keeps(next))
    {
        return_to(&*api.tables.get_for(next, *client)?, at.token).await?;
    }
    Ok(Json(view))
}

/// Someone who asks for a rematch that has begun without them gets their seat back from its bot.
async fn return_to(rematch: &LiveTable, token: Option<TokenHash>) -> Result<()> {
    let is_wanted = |summary: Summary| summary.stood_in && !summary.over;
    let look = rematch.read(|room| Ok(room.summary(token).is_ok_and(is_wanted)));
    if look.await? {
        rematch.send(token, &Action::Return).await?;
    }
    Ok(())
}
