//! What the lobby does unasked: it drops those who have fallen silent, matches offers, and publishes itself.

use std::sync::atomic::Ordering::Relaxed;

use cardfray_api::{Error, MAX_RACES, Result};
use cardfray_club::lobby::{MAX_SILENCE, Offer, next_meeting};
use cardfray_room::{Millis, SECOND};
use cardfray_store::club::offers::Waiter;

use super::board::Board;
use super::state::Lobby;
use crate::host::now;
use crate::notices::{ITEMS_A_NOTICE, Notice};

const TELL_PEERS_EVERY: Millis = 4 * SECOND;

impl Lobby {
    /// Says when to call again, if no change comes first.
    pub async fn do_due(&self) -> Result<Option<Millis>> {
        if self.services.settings.no_lobby {
            return Ok(None);
        }
        let times = [
            self.drop_the_silent().await?,
            self.match_offers().await?,
            self.tell_peers().await?,
            self.feed.refresh(self.known_board()).await?,
        ];
        Ok(times.into_iter().flatten().min())
    }

    /// Opens a table for each two offers that have met. Says when the next two will.
    pub async fn match_offers(&self) -> Result<Option<Millis>> {
        let mut lost_races = 0;
        while lost_races < MAX_RACES {
            let _turn = self.changing.lock().await;
            let board = self.known_board().await?;
            let offers: Vec<&Offer> = board
                .waiters
                .offers
                .iter()
                .map(|open| &open.offer)
                .collect();
            let maker = |place: usize| &board.waiters.offers[place].waiters[0].player;
            let may_meet = |seeker, taken| board.is_open_to(maker(seeker), taken);
            let next = next_meeting(&offers, now(), &may_meet);
            let meeting = match next {
                Some(meeting) if meeting.at <= now() => meeting,
                later => return Ok(later.map(|meeting| meeting.at)),
            };
            let seeker = maker(meeting.seeker);
            if !self
                .join(&board.waiters, seeker, &board.waiters.offers[meeting.taken])
                .await?
            {
                lost_races += 1;
            }
        }
        Err(Error::too_busy())
    }

    /// Each waiter, and when they will have been silent for too long.
    fn deadlines<'a>(&self, board: &'a Board) -> Vec<(&'a Waiter, Millis)> {
        // Silence means nothing until this server could have heard from them, at first or at second hand.
        let (listening_since, delay) = match &self.services.host().peers {
            Some(peers) => (peers.heard_since().unwrap_or_else(now), TELL_PEERS_EVERY),
            None => (self.started, 0),
        };
        let mut heard = self.services.signals().waiters.lock();
        heard.retain(|player, _| board.waiters.offer_of(player).is_some());
        let deadline = |waiter: &'a Waiter| {
            let heard = heard.get(&waiter.player).copied().unwrap_or(0);
            (
                waiter,
                heard.max(waiter.seen).max(listening_since) + MAX_SILENCE + delay,
            )
        };
        let waiters = board.waiters.offers.iter().flat_map(|open| &open.waiters);
        waiters.map(deadline).collect()
    }

    async fn drop_the_silent(&self) -> Result<Option<Millis>> {
        let _turn = self.changing.lock().await;
        let board = self.known_board().await?;
        let deadlines = self.deadlines(&board).into_iter();
        let (silent, others): (Vec<_>, Vec<_>) = deadlines.partition(|&(_, at)| at <= now());
        if !silent.is_empty() {
            let lapses = silent.iter().map(|(waiter, _)| waiter.lapse());
            self.commit(lapses.collect(), Vec::new()).await?;
        }
        Ok(others.iter().map(|&(_, at)| at).min())
    }

    async fn tell_peers(&self) -> Result<Option<Millis>> {
        if !self.services.store.is_shared() || self.known_board().await?.waiters.offers.is_empty() {
            return Ok(None);
        }
        if now() >= self.told_at.load(Relaxed) + TELL_PEERS_EVERY {
            self.told_at.store(now(), Relaxed);
            let untold = std::mem::take(&mut *self.untold.lock());
            let notices = untold.chunks(ITEMS_A_NOTICE).map(<[_]>::to_vec);
            let notices: Vec<Notice> = notices.map(Notice::StillWaiting).collect();
            if !notices.is_empty() {
                self.services.notices.commit(Vec::new(), notices).await?;
            }
        }
        Ok(Some(self.told_at.load(Relaxed) + TELL_PEERS_EVERY))
    }
}
