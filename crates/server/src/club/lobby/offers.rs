//! Making, taking and withdrawing offers. An offer's last taker opens its table, in the commit that fills it.

use cardfray_api::{Error, MAX_RACES, NewRoom, Result, to_json};
use cardfray_club::lobby::{MAX_SILENCE, NewOffer, Offer};
use cardfray_club::names;
use cardfray_club::terms::Participant;
use cardfray_engine::msg;
use cardfray_room::{ClubTerms, Holder, lot, table_id};
use cardfray_store::Statement;
use cardfray_store::club::engagements::{self, ARRANGED};
use cardfray_store::club::offers::{self, Waiter};
use cardfray_store::club::{games, mutes};

use super::state::Lobby;
use super::waiters::{OpenOffer, Waiters};
use crate::club::listing::Waiting;
use crate::club::settling::rating_of;
use crate::host::{entropy, now};
use crate::notices::Notice;

/// Takes a player from wherever they wait. It loses if they have just been given a table.
fn leave(known: &Waiters, player: &str) -> Vec<Statement> {
    let waits = known.offer_of(player).map(|(_, own)| own.still_waits());
    let tidying = offers::forget_seated(now() - MAX_SILENCE);
    let statements = waits.into_iter().chain([tidying]);
    statements.chain(offers::withdraw(player)).collect()
}

impl Lobby {
    /// False if the lobby was not as it was read.
    pub(super) async fn commit(
        &self,
        statements: Vec<Statement>,
        mut notices: Vec<Notice>,
    ) -> Result<bool> {
        notices.push(Notice::Lobby);
        let is_stored = self.services.notices.commit(statements, notices).await?;
        if !is_stored {
            self.doubt();
        }
        Ok(is_stored)
    }

    async fn refuse_if_engaged(&self, player: &str) -> Result<()> {
        match engagements::table_of(&self.services.store, player, ARRANGED).await? {
            Some(_) => Err(Error::conflict(msg!("server-engaged"))),
            None => Ok(()),
        }
    }

    /// In place of any other that the player has.
    pub async fn make_offer(&self, player: &str, request: &NewOffer) -> Result<()> {
        let services = &self.services;
        let game = cardfray_games::find(&request.game)?.id;
        let rating = rating_of(services, player, game).await?.rating;
        let offer = Offer::new(request, rating, now(), services.host().limits.of_rooms())?;
        let _turn = self.changing.lock().await;
        let (board, most) = (self.board().await?, services.settings.max_offers);
        self.refuse_if_engaged(player).await?;
        let has_own = board
            .waiters
            .offer_of(player)
            .is_some_and(|(_, own)| own.place == 0);
        if board.waiters.offers.len() >= most && !has_own {
            return Err(Error::conflict(msg!("server-lobby-full", most)));
        }
        let own = Waiter {
            player: player.to_owned(),
            offer: table_id(&entropy)?,
            place: 0,
            terms: to_json(&offer)?,
            seen: now(),
            table: None,
        };
        let mut statements = leave(&board.waiters, player);
        statements.push(own.add());
        let is_stored = self.commit(statements, Vec::new()).await?;
        is_stored.then_some(()).ok_or_else(Error::too_busy)
    }

    pub async fn withdraw(&self, player: &str) -> Result<()> {
        let withdrawal = offers::withdraw(player).into();
        self.commit(withdrawal, Vec::new()).await.map(drop)
    }

    /// Where a player stands now.
    pub async fn waiting(&self, player: &str) -> Result<Waiting> {
        let near = Waiters::near(&self.services.store, player, None);
        Ok(near.await?.waiting(player))
    }

    pub async fn take_offer(&self, player: &str, id: &str) -> Result<()> {
        self.refuse_if_closed()?;
        let _turn = self.changing.lock().await;
        for _ in 0..MAX_RACES {
            let near = Waiters::near(&self.services.store, player, Some(id)).await?;
            if near.seat_of(player).is_some_and(|seat| seat.offer == id) {
                return Ok(());
            }
            self.refuse_if_engaged(player).await?;
            let open = near.offers.iter().find(|open| open.id == id);
            let open = open.ok_or_else(|| Error::conflict(msg!("server-offer-gone")))?;
            match open.waiters.iter().position(|own| own.player == player) {
                Some(0) => return Err(Error::conflict(msg!("server-own-offer"))),
                Some(_) => return Ok(()),
                None => {}
            }
            // In the same words, so that a block is not told to the other player.
            if mutes::bars_from(&self.services.store, player, id).await? {
                return Err(Error::conflict(msg!("server-offer-gone")));
            }
            let rating = rating_of(&self.services, player, &open.offer.terms.game).await?;
            if now() < open.offer.welcomes_from(rating.rating) {
                return Err(Error::conflict(msg!("server-offer-rating")));
            }
            if self.join(&near, player, open).await? {
                return Ok(());
            }
        }
        Err(Error::too_busy())
    }

    /// False if the lobby has changed.
    pub(super) async fn join(
        &self,
        known: &Waiters,
        player: &str,
        open: &OpenOffer,
    ) -> Result<bool> {
        let is_free = |place: &i64| open.waiters.iter().all(|waiter| waiter.place != *place);
        let own = Waiter {
            player: player.to_owned(),
            offer: open.id.clone(),
            place: (1..).find(is_free).unwrap_or_default(),
            terms: String::new(),
            seen: now(),
            table: None,
        };
        let (mut statements, mut notices) = (leave(known, player), Vec::new());
        statements.push(own.add());
        let waiters: Vec<&Waiter> = open.waiters.iter().chain([&own]).collect();
        if waiters.len() < open.offer.terms.seats {
            statements.push(waiters[0].still_waits());
        } else {
            let NewRoom { table, room, first } = self.new_table(&open.offer, &waiters).await?;
            statements.extend(waiters.iter().map(|waiter| waiter.seat_at(&table, now())));
            statements.extend(games::open(&[(&table, &room, &first)]));
            notices = Notice::of_new_table(&table, &room);
        }
        let is_stored = self.commit(statements, notices).await?;
        if !is_stored {
            // An offer that was made just as its maker was paired must not stand in the way again.
            self.commit(engagements::withdraw_offers().into(), Vec::new())
                .await?;
        }
        Ok(is_stored)
    }

    async fn new_table(&self, offer: &Offer, waiters: &[&Waiter]) -> Result<NewRoom> {
        let mut players: Vec<&str> = waiters.iter().map(|own| own.player.as_str()).collect();
        lot(&entropy)?.shuffle(&mut players);
        let roster = self.services.roster(&players).await?;
        let participant = |&player: &&str| {
            let (name, program) = roster.get(player).cloned().unwrap_or_default();
            let player = player.to_owned();
            Participant::Player {
                name: names::shown(&name).to_owned(),
                holder: Holder { player, program },
            }
        };
        let participants = players.iter().map(participant).collect();
        let club = ClubTerms {
            public: true,
            ..ClubTerms::default()
        };
        let host = self.services.host();
        let opening =
            host.with_new_context(|context| offer.terms.open(participants, None, club, context))?;
        NewRoom::begin(table_id(&entropy)?, opening, host)
    }
}
