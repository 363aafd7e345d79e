//! The lobby at one moment, as the store has it.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use cardfray_api::Result;
use cardfray_club::sheet::page_of;
use cardfray_store::club::{games, mutes, tournaments};

use super::waiters::{OpenOffer, Waiters};
use crate::club::listing::{self, ListedGame, ListedTournament, LobbyPage, LobbyView, OfferView};
use crate::club::services::Services;

const LISTED: i64 = 30;
const OFFERS_A_PAGE: usize = 20;

pub struct Board {
    pub waiters: Waiters,
    /// In the order of their offers.
    views: Vec<OfferView>,
    /// By player, those whom they have blocked or who have blocked them, where one of the two waits.
    barred: HashMap<String, HashSet<String>>,
    games: Vec<ListedGame>,
    tournaments: Vec<ListedTournament>,
}

impl Board {
    pub async fn read(services: &Services) -> Result<Board> {
        let store = &services.store;
        let waiters = Waiters::all(store).await?;
        let players = waiters.places.keys().map(String::as_str);
        let name = listing::namer(services, players.collect()).await?;
        let view = |OpenOffer { id, offer, waiters }: &OpenOffer| OfferView {
            offer: id.clone(),
            terms: offer.terms.clone(),
            near_rating: offer.near_rating,
            rating: offer.rating.round() as i32,
            players: waiters.iter().map(|waiter| name(&waiter.player)).collect(),
        };
        let watched = games::to_watch(store, LISTED).await?;
        let mut barred = HashMap::<_, HashSet<_>>::new();
        for (one, other) in mutes::blocks_in_the_lobby(store).await? {
            barred.entry(one.clone()).or_default().insert(other.clone());
            barred.entry(other).or_default().insert(one);
        }
        Ok(Board {
            barred,
            views: waiters.offers.iter().map(view).collect(),
            waiters,
            games: listing::games(services, &watched, false).await?,
            tournaments: listing::tournaments(tournaments::listed(store, LISTED).await?),
        })
    }

    /// Whether no block stands between the player and those who wait at the offer in this place.
    pub fn is_open_to(&self, player: &str, place: usize) -> bool {
        let mut waiters = self.waiters.offers[place].waiters.iter();
        let barred = self.barred.get(player);
        barred.is_none_or(|barred| !waiters.any(|own| barred.contains(&own.player)))
    }

    fn offers_for(&self, reader: &str) -> Cow<'_, [OfferView]> {
        if !self.barred.contains_key(reader) {
            return Cow::Borrowed(&self.views);
        }
        let open = (0..self.views.len()).filter(|&place| self.is_open_to(reader, place));
        open.map(|place| self.views[place].clone()).collect()
    }

    fn view_of(&self, offers: &[OfferView], reader: &str) -> LobbyView {
        LobbyView {
            own: self.waiters.waiting(reader),
            offers: offers.to_vec(),
            games: self.games.clone(),
            tournaments: self.tournaments.clone(),
        }
    }

    pub fn whole(&self, reader: Option<&str>) -> LobbyView {
        let reader = reader.unwrap_or_default();
        self.view_of(&self.offers_for(reader), reader)
    }

    pub fn page(&self, wanted: Option<usize>, reader: Option<&str>) -> LobbyPage {
        let reader = reader.unwrap_or_default();
        let open = self.offers_for(reader);
        let (offers, page) = page_of(&open, wanted, OFFERS_A_PAGE);
        LobbyPage {
            view: self.view_of(offers, reader),
            page,
            own_offer: self
                .waiters
                .places
                .get(reader)
                .map(|&at| self.views[at].clone()),
        }
    }
}
