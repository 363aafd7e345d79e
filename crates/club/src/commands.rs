//! What entrants, organisers and hosts ask of a tournament. Each answer is the changes to store.

use cardfray_engine::{Bot, msg};
use cardfray_room::{Error, ErrorKind, Millis, Result};

use crate::changes::Change;
use crate::pairing::{MAX_ROUNDS, round_robin};
use crate::settings::{Format, Settings};
use crate::tournament::{Round, Status, Tournament};
use crate::{conflict, illegal};

const MAX_BOTS: usize = 32;
const USUAL_RACE_ROUNDS: u32 = 3;

impl Tournament {
    fn check_open(&self) -> Result<()> {
        if self.is_over || self.is_ending {
            return Err(conflict(msg!("entry-over")));
        }
        Ok(())
    }

    /// Nothing, if the player is in already. A latecomer plays from the next round, except in a round robin.
    pub fn enter(&self, player: &str, most_entrants: usize) -> Result<Vec<Change>> {
        match self
            .number_of(player)
            .map(|number| self.entrants[number].status)
        {
            Some(Status::In) => return Ok(Vec::new()),
            Some(Status::Removed) => {
                return Err(Error::new(ErrorKind::Forbidden, msg!("entry-removed")));
            }
            Some(Status::Left) | None => self.check_open()?,
        }
        let is_round_robin = self.settings.is_round_robin();
        let has_a_place = self
            .number_of(player)
            .is_some_and(|number| self.starters.contains(&number));
        if is_round_robin && self.length.is_some() && !has_a_place {
            return Err(conflict(msg!("entry-too-late")));
        }
        let most = most_entrants.min(if is_round_robin {
            MAX_ROUNDS as usize + 1
        } else {
            usize::MAX
        });
        // Those who have gone are remembered too, so they count in the end.
        if self.field().count() >= most || self.entrants.len() >= 2 * most_entrants {
            return Err(conflict(msg!("entry-full", most)));
        }
        Ok(vec![Change::Entered {
            id: player.to_owned(),
        }])
    }

    pub fn enter_bot(&self, bot: Bot, most_entrants: usize) -> Result<Vec<Change>> {
        if let Bot::Hard(Some(_)) = bot.in_game(cardfray_games::find(&self.settings.terms.game)?)? {
            return Err(illegal(msg!("organise-budgets")));
        }
        if self
            .field()
            .filter(|&number| self.entrants[number].bot().is_some())
            .count()
            >= MAX_BOTS
        {
            return Err(conflict(msg!("organise-many-bots", most = MAX_BOTS)));
        }
        let count = self
            .entrants
            .iter()
            .filter(|entrant| entrant.bot() == Some(bot))
            .count();
        self.enter(&format!("bot-{bot}-{}", count + 1), most_entrants)
    }

    pub fn leave(&self, id: &str, removed: bool) -> Result<Vec<Change>> {
        let entrant = self
            .number_of(id)
            .ok_or_else(|| Error::new(ErrorKind::NotFound, msg!("organise-not-entered")))?;
        let is_news = match self.entrants[entrant].status {
            // Leaving can strike out a round robin's games, so it cannot follow the end.
            Status::In => removed || self.check_open().is_ok(),
            Status::Left => removed,
            Status::Removed => false,
        };
        Ok(Vec::from_iter(
            is_news.then_some(Change::Left { entrant, removed }),
        ))
    }

    /// Starts it, or during a break its next round. Otherwise it has started, and nothing changes.
    pub fn start(&self, now: Millis) -> Result<Vec<Change>> {
        if self.length.is_some() {
            return Ok(Vec::from_iter(
                (now < self.next_round).then_some(Change::BreakSkipped),
            ));
        }
        self.check_open()?;
        let (
            field,
            Settings {
                format,
                rounds,
                terms,
                ..
            },
        ) = (self.field().count(), &self.settings);
        if field < terms.seats {
            return Err(conflict(msg!("organise-too-few", count = terms.seats)));
        }
        let rounds = match format {
            _ if self.settings.is_race() => rounds.unwrap_or(USUAL_RACE_ROUNDS),
            Format::Swiss => rounds.unwrap_or(field.next_power_of_two().ilog2()),
            Format::RoundRobin => rounds.unwrap_or(u32::MAX).min(round_robin::length(field)),
        };
        Ok(vec![Change::Started { rounds }])
    }

    /// By seat: 1, a half or 0, and no more than 1 in all.
    pub fn correct(&self, table: &str, points: &[f64]) -> Result<Vec<Change>> {
        let in_round = |(index, round): (usize, &Round)| {
            Some((
                index,
                round
                    .pairings
                    .iter()
                    .position(|pairing| pairing.table.as_deref() == Some(table))?,
            ))
        };
        let found = self.begun_rounds().iter().enumerate().find_map(in_round);
        let (round, pairing) =
            found.ok_or_else(|| Error::new(ErrorKind::NotFound, msg!("organise-no-table")))?;
        let is_sound = points.iter().all(|each| [0.0, 0.5, 1.0].contains(each))
            && points.iter().sum::<f64>() <= 1.0;
        if !is_sound || points.len() != self.settings.terms.seats {
            return Err(illegal(msg!("organise-bad-points")));
        }
        let half_points = points.iter().map(|each| (2.0 * each) as u32).collect();
        Ok(vec![Change::Corrected {
            round,
            pairing,
            half_points,
        }])
    }

    pub fn end_early(&self) -> Vec<Change> {
        Vec::from_iter(self.check_open().ok().map(|()| Change::Ending))
    }

    /// For the host: ends it, and takes it out of sight.
    pub fn take_down(&self) -> Vec<Change> {
        let mut changes = self.end_early();
        changes.extend((!self.is_taken_down).then_some(Change::TakenDown));
        changes
    }
}
