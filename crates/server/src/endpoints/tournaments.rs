//! Making a tournament, entering it and following it.

use cardfray_api::http::{Body, Done, Json, New, PathId, Query, SignedIn};
use cardfray_api::{Error, Limits as _, Result, Work};
use cardfray_club::changes::Change;
use cardfray_club::report::{Place, TournamentView};
use cardfray_club::settings::{NewTournament, Settings};
use cardfray_club::tournament::Tournament;
use cardfray_engine::msg;
use serde::{Deserialize, Serialize};

use crate::club::tournament;
use crate::host::now;
use crate::http::visit::Visit;

#[derive(Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct CreatedTournament {
    tournament: String,
}

pub async fn create(
    visit: Visit,
    SignedIn { player, .. }: SignedIn,
    Body(request): Body<NewTournament>,
) -> Result<New<CreatedTournament>> {
    visit.allow(Work::NewTable)?;
    let settings = Settings::new(&request, visit.limits.of_rooms())?;
    let tournament = tournament::create(&visit.club.services, &player.id, settings).await?;
    Ok(New(CreatedTournament { tournament }))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::IntoParams))]
pub struct Rounds {
    /// The first round whose pairings are wanted; all unless given.
    from: Option<usize>,
}

pub async fn view(
    visit: Visit,
    PathId(id): PathId,
    Query(Rounds { from }): Query<Rounds>,
) -> Result<Json<TournamentView>> {
    let journal = visit.club.tournaments.get(&id)?;
    let view = tournament::sheet(&journal, |sheet| sheet.whole(from.unwrap_or(1), now()));
    view.await.map(Json)
}

pub async fn place(visit: Visit, PathId(id): PathId, own: SignedIn) -> Result<Json<Place>> {
    let journal = visit.club.tournaments.get(&id)?;
    let place = tournament::shown(&journal, |shown| shown.place_of(&own.player.id));
    place.await.map(Json)
}

/// A change that anyone may ask for.
async fn change(
    visit: &Visit,
    id: &str,
    decide: impl Fn(&Tournament) -> cardfray_room::Result<Vec<Change>> + Sync,
) -> Result<Json<Done>> {
    visit.allow(Work::Action)?;
    let journal = visit.club.tournaments.get(id)?;
    tournament::shown(&journal, |_| ()).await?;
    tournament::change(&journal, decide).await?;
    Ok(Json(Done {}))
}

pub(super) async fn shown_to_organiser<T>(
    visit: &Visit,
    id: &str,
    own: &SignedIn,
    look: impl FnOnce(&Tournament) -> T,
) -> Result<T> {
    let journal = visit.club.tournaments.get(id)?;
    let if_theirs = |shown: &Tournament| (shown.organiser == own.player.id).then(|| look(shown));
    let seen = tournament::shown(&journal, if_theirs).await?;
    seen.ok_or_else(|| Error::forbidden(msg!("server-not-organiser")))
}

/// It returns once what follows from the change has been done too.
pub(super) async fn change_as_organiser(
    visit: &Visit,
    id: &str,
    own: &SignedIn,
    decide: impl Fn(&Tournament) -> cardfray_room::Result<Vec<Change>> + Sync,
) -> Result<Json<Done>> {
    let journal = visit.club.tournaments.get(id)?;
    shown_to_organiser(visit, id, own, |_| ()).await?;
    let done = change(visit, id, decide).await?;
    tournament::follow_through(&journal).await.map(|()| done)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct NewEntry {
    /// For the organiser, to enter a bot: its level.
    bot: Option<String>,
    /// For the organiser, with real cards: someone to enter, or to bring back.
    name: Option<String>,
    /// The same for several, of whom all are entered or none.
    names: Option<Vec<String>>,
}

pub async fn enter(
    visit: Visit,
    PathId(id): PathId,
    own: SignedIn,
    Body(entry): Body<NewEntry>,
) -> Result<Json<Done>> {
    let most = visit.config.club.max_entrants;
    let names = match (entry.bot, entry.name, entry.names) {
        (None, None, None) => {
            return change(&visit, &id, |held| held.enter(&own.player.id, most)).await;
        }
        (Some(level), None, None) => {
            let bot = level.parse()?;
            return change_as_organiser(&visit, &id, &own, |held| held.enter_bot(bot, most)).await;
        }
        (None, Some(name), None) => vec![name],
        (None, None, Some(names)) => names,
        _ => return Err(Error::malformed(msg!("organise-one-entry"))),
    };
    change_as_organiser(&visit, &id, &own, |held| held.enter_names(&names, most)).await
}

pub async fn leave(visit: Visit, PathId(id): PathId, own: SignedIn) -> Result<Json<Done>> {
    change(&visit, &id, |held| held.leave(&own.player.id, false)).await
}
