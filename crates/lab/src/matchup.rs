//! Which bots meet, and under which rules.

use cardfray_engine::{Bot, MAX_SEATS, Seat, Setup};

/// One line-up under one set of rules. The same index gives every matchup the same generators.
#[derive(Clone, Debug)]
pub struct Matchup {
    pub setup: Setup,
    pub bots: Vec<Bot>,
    /// It plays only the games with an index below this.
    pub limit: u64,
}

impl Matchup {
    /// Which of the bots sits in each seat. They move up a seat from one game to the next.
    #[inline]
    pub fn seating(&self, index: u64) -> [usize; MAX_SEATS] {
        let players = self.bots.len();
        let mut bot = players - (index % players as u64) as usize;
        std::array::from_fn(|_| {
            let seated = if bot == players { 0 } else { bot };
            bot = seated + 1;
            seated
        })
    }

    pub fn bot_in(&self, seat: Seat, index: u64) -> Bot {
        self.bots[self.seating(index)[seat]]
    }

    pub fn is_level(&self) -> bool {
        self.bots.iter().all(|&bot| bot == self.bots[0])
    }

    /// The house rules that are not at their defaults, as `key=value`.
    pub fn rules(&self) -> Vec<String> {
        self.setup
            .changed()
            .iter()
            .map(|(key, value)| format!("{key}={value}"))
            .collect()
    }
}
