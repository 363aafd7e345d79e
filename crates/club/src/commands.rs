//! What entrants, organisers and hosts ask of a tournament. Each answer is the changes to store.

use cardfray_engine::{Bot, msg};
use cardfray_room::{Error, ErrorKind, Millis, Result};

use crate::changes::Change;
use crate::pairing::{MAX_ROUNDS, bracket, round_robin};
use crate::settings::Format;
use crate::tournament::{Status, Tournament};
use crate::{conflict, illegal, not_found};

const MAX_BOTS: usize = 32;
/// Of a race, and at least of a Swiss at tables of three or four.
const USUAL_ROUNDS: u32 = 3;

impl Tournament {
    pub(crate) fn check_open(&self) -> Result<()> {
        if self.is_over || self.is_ending {
            return Err(conflict(msg!("entry-over")));
        }
        Ok(())
    }

    pub(crate) fn entrant_with(&self, id: &str) -> Result<usize> {
        let number = self.number_of(id);
        number.ok_or_else(|| not_found(msg!("organise-not-entered")))
    }

    /// Whether there is a place for someone who is new, or who has this number and comes back. `with` are coming too.
    pub(crate) fn check_place_for(
        &self,
        number: Option<usize>,
        with: usize,
        most_entrants: usize,
    ) -> Result<()> {
        self.check_open()?;
        let is_among = |those: &[usize]| number.is_some_and(|number| those.contains(&number));
        let is_round_robin = self.settings.is_round_robin();
        if !self.seeds.is_empty() && !is_among(&self.seeds) {
            return Err(conflict(msg!("entry-bracket-drawn")));
        }
        if is_round_robin && self.length.is_some() && !is_among(&self.starters) {
            return Err(conflict(msg!("entry-too-late")));
        }
        let most = most_entrants.min(if is_round_robin {
            MAX_ROUNDS as usize + 1
        } else {
            usize::MAX
        });
        // Those who have gone are remembered too, so they count in the end.
        if self.field().count() + with >= most || self.entrants.len() + with >= 2 * most_entrants {
            return Err(conflict(msg!("entry-full", most)));
        }
        Ok(())
    }

    /// Nothing, if the player is in already. A latecomer plays from the next round, except in a round robin or a knockout.
    pub fn enter(&self, player: &str, most_entrants: usize) -> Result<Vec<Change>> {
        if self.settings.real_cards {
            return Err(conflict(msg!("entry-real-cards")));
        }
        let number = self.number_of(player);
        match number.map(|number| self.entrants[number].status) {
            Some(Status::In) => return Ok(Vec::new()),
            Some(Status::Removed) => {
                return Err(Error::new(ErrorKind::Forbidden, msg!("entry-removed")));
            }
            Some(Status::Left) | None => self.check_place_for(number, 0, most_entrants)?,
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
        let entrant = self.entrant_with(id)?;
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
        let (field, settings) = (self.field().count(), &self.settings);
        let (rounds, count) = (settings.rounds, settings.smallest_field());
        if field < count {
            return Err(conflict(msg!("organise-too-few", count)));
        }
        let rounds = match settings.format {
            _ if settings.is_race() => rounds.unwrap_or(USUAL_ROUNDS),
            Format::Swiss if settings.has_large_tables() => {
                let to_find_a_winner = bracket::shape(field, settings.terms.seats).len();
                rounds.unwrap_or(USUAL_ROUNDS.max(to_find_a_winner as u32))
            }
            Format::Swiss => rounds.unwrap_or(field.next_power_of_two().ilog2()),
            Format::RoundRobin => rounds.unwrap_or(u32::MAX).min(round_robin::length(field)),
            Format::Knockout => 0,
        };
        Ok(vec![Change::Started { rounds }])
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
