//! Looking after the room: a pause, chat, people who should not meet, and who is in charge.

use cardfray_engine::msg;
use cardfray_room::{Orders, Result};

use crate::changes::Change;
use crate::tournament::Tournament;
use crate::{conflict, illegal};

const MAX_SEPARATIONS: usize = 200;

impl Tournament {
    pub fn pause(&self, paused: bool) -> Result<Vec<Change>> {
        self.order(Orders {
            paused,
            ..self.orders
        })
    }

    pub fn allow_chat(&self, chat: bool) -> Result<Vec<Change>> {
        self.order(Orders {
            silent: !chat,
            ..self.orders
        })
    }

    fn order(&self, orders: Orders) -> Result<Vec<Change>> {
        self.check_open()?;
        let is_news = orders != self.orders;
        Ok(Vec::from_iter(is_news.then_some(Change::Ordered(orders))))
    }

    /// It counts from the next round that is paired.
    pub fn separate(&self, ids: [&str; 2], apart: bool) -> Result<Vec<Change>> {
        self.check_open()?;
        let mut entrants = [self.entrant_with(ids[0])?, self.entrant_with(ids[1])?];
        entrants.sort_unstable();
        if entrants[0] == entrants[1] {
            return Err(illegal(msg!("organise-apart-same")));
        }
        if self.apart.contains(&entrants) == apart {
            return Ok(Vec::new());
        }
        let is_fixed = self.settings.is_round_robin() || !self.seeds.is_empty();
        if apart && is_fixed {
            return Err(conflict(msg!("organise-apart-fixed")));
        }
        if apart && self.apart.len() >= MAX_SEPARATIONS {
            let most = MAX_SEPARATIONS;
            return Err(conflict(msg!("organise-apart-many", most)));
        }
        Ok(vec![Change::Separated { entrants, apart }])
    }

    pub fn hand_over(&self, player: &str) -> Vec<Change> {
        let organiser = player.to_owned();
        Vec::from_iter((organiser != self.organiser).then_some(Change::HandedOver { organiser }))
    }
}
