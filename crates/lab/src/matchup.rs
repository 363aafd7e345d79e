//! Which bots meet, and under which rules.

use cardfray_engine::{Bot, MAX_SEATS, Message, Refusal, Seat, Setup, Words};

use crate::axis::PLAYERS;

/// One line-up under one set of rules. The same index gives every matchup the same generators.
#[derive(Clone, Debug)]
pub struct Matchup {
    pub setup: Setup,
    pub bots: Vec<Bot>,
    /// It plays only the games with an index below this.
    pub limit: u64,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The request names it.
    Asked,
    /// For a report: `medium` bots, to hold the forbidden ones against.
    Control,
    /// For a report: the first `medium` bot may not make this kind of the game's optional moves.
    Forbidden(usize),
}

impl Matchup {
    pub fn new(setup: Setup, bots: Vec<Bot>) -> Matchup {
        Matchup {
            setup,
            bots,
            limit: u64::MAX,
            role: Role::Asked,
        }
    }

    /// The same with other values for some house rules, or for `players`. The last bot fills any new seats.
    pub fn varied(&self, settings: &[(&str, &str)]) -> Result<Matchup, Refusal> {
        let (mut bots, mut rules) = (self.bots.clone(), self.setup.changed());
        for &(key, value) in settings {
            if key == PLAYERS {
                let players =
                    Words::read_number(value, Message::plain(PLAYERS), 1..=MAX_SEATS as i64)?;
                bots.resize(players as usize, bots[bots.len() - 1]);
            } else {
                rules.retain(|(other, _)| *other != key);
                rules.push((key, value.to_owned()));
            }
        }
        let setup = Setup::new(self.setup.info(), bots.len(), rules)?;
        Ok(Matchup::new(setup, bots))
    }

    /// The value of a house rule, or of `players`.
    pub fn setting(&self, key: &str) -> String {
        let mut rules = self.setup.info().house_rules.iter().enumerate();
        match rules.find(|(_, rule)| rule.key == key) {
            Some((index, rule)) => rule.text(self.setup.value(index)),
            None => self.bots.len().to_string(),
        }
    }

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
