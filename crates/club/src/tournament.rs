//! A tournament's state, the stored changes that make it, and what must be done for it next.

use std::collections::HashMap;

use cardfray_engine::Bot;
use cardfray_room::{
    Entropy, Error, ErrorKind, Millis, Outcome, Result, SECOND, fresh_deal, table_id,
};
use serde::{Deserialize, Serialize};

use crate::pairing::{MOST_ROUNDS, Match, Past, round_robin, round_robin_length, swiss};
use crate::settings::{Format, Settings};
use crate::{conflict, illegal};

const MOST_BOTS: usize = 32;
const USUAL_RACE_ROUNDS: u32 = 3;

/// This is a stored format: add to it, and change nothing. Entrants go by their numbers, in the order of their entries.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// The first change, and only the first.
    Created {
        organiser: String,
        settings: Box<Settings>,
    },
    /// Also for one who comes back. A bot's id is `bot-LEVEL-N`.
    Entered {
        id: String,
    },
    Left {
        entrant: usize,
        removed: bool,
    },
    Started {
        rounds: u32,
    },
    /// With the key of the deal, if all the tables share one.
    Paired {
        pairings: Vec<Pairing>,
        deal: Option<[u8; 32]>,
    },
    /// The round's tables all exist.
    Begun,
    /// By pairing.
    RoundEnded {
        outcomes: Vec<Option<Outcome>>,
    },
    Corrected {
        round: usize,
        pairing: usize,
        half_points: Vec<u32>,
    },
    BreakSkipped,
    /// The organiser has ended it early.
    Ending,
    Ended,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pairing {
    /// None for a bye.
    pub table: Option<String>,
    pub seats: Vec<usize>,
    #[serde(skip)]
    pub outcome: Option<Outcome>,
    #[serde(skip)]
    pub correction: Option<Vec<u32>>,
}

impl Pairing {
    /// By seat. None while it is being played, or if it was called off.
    pub fn half_points(&self) -> Option<Vec<u32>> {
        if self.table.is_none() || self.correction.is_some() {
            return self.correction.clone().or(Some(vec![2]));
        }
        let outcome = self
            .outcome
            .as_ref()
            .filter(|outcome| !outcome.called_off)?;
        let firsts = outcome.places.iter().filter(|&&place| place == 1).count();
        let earned = |(seat, &place): (usize, &u8)| match place {
            _ if outcome.absent.contains(&seat) => 0,
            1 if firsts == 1 => 2,
            1 => 1,
            _ => 0,
        };
        Some(outcome.places.iter().enumerate().map(earned).collect())
    }
}

#[derive(Clone)]
pub struct Round {
    pub pairings: Vec<Pairing>,
    pub deal: Option<[u8; 32]>,
    pub has_begun: bool,
    pub ended: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema), ts(rename = "EntrantStatus"), schema(as = EntrantStatus))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    In,
    Left,
    Removed,
}

#[derive(Clone)]
pub struct Entrant {
    pub id: String,
    pub status: Status,
}

impl Entrant {
    pub fn bot(&self) -> Option<Bot> {
        self.id
            .strip_prefix("bot-")?
            .split_once('-')?
            .0
            .parse()
            .ok()
    }
}

/// What a server must do for a tournament now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Nothing,
    Pair,
    OpenTables,
    /// Follow the round's games, and end it once they have ended.
    Watch,
    End,
}

#[derive(Clone)]
pub struct Tournament {
    pub organiser: String,
    pub settings: Settings,
    pub entrants: Vec<Entrant>,
    numbers: HashMap<String, usize>,
    starters: Vec<usize>,
    /// How many rounds it has, once it has started.
    pub length: Option<u32>,
    pub rounds: Vec<Round>,
    /// When the break ends.
    pub next_round: Millis,
    pub is_ending: bool,
    pub is_over: bool,
}

impl Tournament {
    /// Takes in a stored change, made at the time `at`. With no tournament, it must be the first.
    pub fn restore(tournament: &mut Option<Tournament>, change: Change, at: Millis) -> Result<()> {
        match (tournament, change) {
            (Some(tournament), change) => tournament.apply(change, at),
            (
                none,
                Change::Created {
                    organiser,
                    settings,
                },
            ) => {
                *none = Some(Tournament {
                    organiser,
                    settings: *settings,
                    entrants: Vec::new(),
                    numbers: HashMap::new(),
                    starters: Vec::new(),
                    length: None,
                    rounds: Vec::new(),
                    next_round: 0,
                    is_ending: false,
                    is_over: false,
                });
                Some(())
            }
            (None, _) => None,
        }
        .ok_or_else(|| Error::internal("a change does not fit this tournament"))
    }

    fn apply(&mut self, change: Change, at: Millis) -> Option<()> {
        match change {
            Change::Created { .. } => return None,
            Change::Entered { id } => match self.number_of(&id) {
                Some(number) => self.entrants[number].status = Status::In,
                None => {
                    self.numbers.insert(id.clone(), self.entrants.len());
                    self.entrants.push(Entrant {
                        id,
                        status: Status::In,
                    });
                }
            },
            Change::Left { entrant, removed } => {
                self.entrants.get_mut(entrant)?.status = if removed {
                    Status::Removed
                } else {
                    Status::Left
                };
            }
            Change::Started { rounds } => {
                (self.length, self.starters) = (Some(rounds), self.field().collect())
            }
            Change::Paired { pairings, deal } => {
                let mut seated = pairings.iter().flat_map(|pairing| &pairing.seats);
                seated
                    .all(|&entrant| entrant < self.entrants.len())
                    .then_some(())?;
                self.rounds.push(Round {
                    pairings,
                    deal,
                    has_begun: false,
                    ended: None,
                });
            }
            Change::Begun => self.rounds.last_mut()?.has_begun = true,
            Change::RoundEnded { outcomes } => {
                let round = self.rounds.last_mut()?;
                round
                    .pairings
                    .iter_mut()
                    .zip(outcomes)
                    .for_each(|(pairing, outcome)| pairing.outcome = outcome);
                round.ended = Some(at);
                self.next_round = at + Millis::from(self.settings.break_seconds) * SECOND;
            }
            Change::Corrected {
                round,
                pairing,
                half_points,
            } => {
                self.rounds
                    .get_mut(round)?
                    .pairings
                    .get_mut(pairing)?
                    .correction = Some(half_points);
            }
            Change::BreakSkipped => self.next_round = at,
            Change::Ending => self.is_ending = true,
            Change::Ended => self.is_over = true,
        }
        Some(())
    }

    pub fn number_of(&self, id: &str) -> Option<usize> {
        self.numbers.get(id).copied()
    }

    /// The numbers of those who are in.
    pub fn field(&self) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|&number| self.entrants[number].status == Status::In)
    }

    /// The rounds that can be told of.
    pub fn begun_rounds(&self) -> &[Round] {
        &self.rounds[..self.rounds.partition_point(|round| round.has_begun)]
    }

    /// The round whose games are being played.
    pub fn live_round(&self) -> Option<&Round> {
        self.rounds
            .last()
            .filter(|round| round.has_begun && round.ended.is_none())
    }

    /// Notes the live round's results so far, by table. They are stored elsewhere until it ends.
    pub fn hear(&mut self, mut outcomes: HashMap<String, Outcome>) {
        let live = self.rounds.last_mut().filter(|round| round.ended.is_none());
        for pairing in live.into_iter().flat_map(|round| &mut round.pairings) {
            if let Some(outcome) = pairing
                .table
                .as_ref()
                .and_then(|table| outcomes.remove(table))
            {
                pairing.outcome = Some(outcome);
            }
        }
    }

    pub fn task(&self, now: Millis) -> Task {
        let has_more = self
            .length
            .is_some_and(|length| (self.rounds.len() as u32) < length);
        match self.rounds.last() {
            _ if self.is_over => Task::Nothing,
            Some(round) if !round.has_begun => Task::OpenTables,
            Some(round) if round.ended.is_none() => Task::Watch,
            _ if self.is_ending => Task::End,
            _ if self.length.is_none() => Task::Nothing,
            _ if !has_more => Task::End,
            _ if now < self.next_round => Task::Nothing,
            _ if self.field().count() < self.settings.terms.seats => Task::End,
            _ => Task::Pair,
        }
    }

    fn check_open(&self) -> Result<()> {
        match self.is_over || self.is_ending {
            true => Err(conflict("this tournament is over")),
            false => Ok(()),
        }
    }

    /// Nothing, if the player is in already. A latecomer plays from the next round.
    pub fn enter(&self, player: &str, most_entrants: usize) -> Result<Vec<Change>> {
        match self
            .number_of(player)
            .map(|number| self.entrants[number].status)
        {
            Some(Status::In) => return Ok(Vec::new()),
            Some(Status::Removed) => {
                return Err(Error::new(
                    ErrorKind::Forbidden,
                    "the organiser has removed you from this tournament",
                ));
            }
            Some(Status::Left) | None => self.check_open()?,
        }
        let is_round_robin = self.settings.format == Format::RoundRobin && !self.settings.is_race();
        let most = most_entrants.min(if is_round_robin {
            MOST_ROUNDS as usize + 1
        } else {
            usize::MAX
        });
        // Those who have gone are remembered too, so they count in the end.
        if self.field().count() >= most || self.entrants.len() >= 2 * most_entrants {
            return Err(conflict(format!(
                "this tournament is full, with {most} entrants"
            )));
        }
        Ok(vec![Change::Entered {
            id: player.to_owned(),
        }])
    }

    pub fn enter_bot(&self, bot: Bot, most_entrants: usize) -> Result<Vec<Change>> {
        if !Bot::LADDER.contains(&bot) {
            return Err(illegal("a tournament's bots have their usual budgets"));
        }
        if self
            .field()
            .filter(|&number| self.entrants[number].bot().is_some())
            .count()
            >= MOST_BOTS
        {
            return Err(conflict(format!(
                "a tournament has {MOST_BOTS} bots at most"
            )));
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
            .ok_or_else(|| Error::new(ErrorKind::NotFound, "that player has not entered"))?;
        let is_news = match self.entrants[entrant].status {
            Status::In => true,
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
            return Err(conflict(format!(
                "it needs {} to start",
                cardfray_engine::counted(terms.seats, "entrant")
            )));
        }
        let rounds = match format {
            _ if self.settings.is_race() => rounds.unwrap_or(USUAL_RACE_ROUNDS),
            Format::Swiss => rounds.unwrap_or(field.next_power_of_two().ilog2()),
            Format::RoundRobin => rounds.unwrap_or(u32::MAX).min(round_robin_length(field)),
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
        let (round, pairing) = found
            .ok_or_else(|| Error::new(ErrorKind::NotFound, "this tournament has no such table"))?;
        let is_sound = points.iter().all(|each| [0.0, 0.5, 1.0].contains(each))
            && points.iter().sum::<f64>() <= 1.0;
        if !is_sound || points.len() != self.settings.terms.seats {
            return Err(illegal(
                "give each seat 1, 0.5 or 0 points, and no more than 1 in all",
            ));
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

    /// Once every game of the live round has ended. Whoever never sat down is left out from now on.
    pub fn end_round(&self) -> Option<Vec<Change>> {
        let pairings = &self.live_round()?.pairings;
        pairings
            .iter()
            .all(|pairing| pairing.table.is_none() || pairing.outcome.is_some())
            .then_some(())?;
        let outcomes = pairings
            .iter()
            .map(|pairing| pairing.outcome.clone())
            .collect();
        let absent = pairings.iter().flat_map(|pairing| {
            let seats = pairing.outcome.iter().flat_map(|outcome| &outcome.absent);
            seats.filter_map(|&seat| pairing.seats.get(seat).copied())
        });
        let absent = absent.filter(|&entrant| self.entrants[entrant].status == Status::In);
        let leaving = absent.map(|entrant| Change::Left {
            entrant,
            removed: false,
        });
        Some(leaving.chain([Change::RoundEnded { outcomes }]).collect())
    }

    /// Each entrant's past, by number.
    fn pasts(&self) -> Vec<Past> {
        let mut pasts: Vec<Past> = (0..self.entrants.len())
            .map(|entrant| Past {
                entrant,
                ..Past::default()
            })
            .collect();
        for pairing in self.rounds.iter().flat_map(|round| &round.pairings) {
            for (&entrant, half_points) in pairing
                .seats
                .iter()
                .zip(pairing.half_points().unwrap_or_default())
            {
                pasts[entrant].half_points += half_points;
            }
            match pairing.seats[..] {
                [alone] => pasts[alone].byes += 1,
                [first, second] => {
                    for (own, other, lean) in [(first, second, 1), (second, first, -1)] {
                        let past = &mut pasts[own];
                        past.opponents.push(other);
                        (past.seat_balance, past.was_first) = (past.seat_balance + lean, lean > 0);
                    }
                }
                _ => {}
            }
        }
        pasts
    }

    /// The next round. In a large field this takes a while.
    pub fn pair(&self, entropy: Entropy) -> Result<Change> {
        let mut field = self.pasts();
        field.retain(|past| self.entrants[past.entrant].status == Status::In);
        let matches: Vec<Match> = match self.settings.format {
            _ if self.settings.is_race() => self.field().map(|entrant| vec![entrant]).collect(),
            Format::Swiss => swiss(&field),
            Format::RoundRobin => round_robin(&self.starters, &field, self.rounds.len()),
        };
        let pairing = |seats: Match| {
            Ok(Pairing {
                table: (seats.len() == self.settings.terms.seats)
                    .then(|| table_id(entropy))
                    .transpose()?,
                seats,
                outcome: None,
                correction: None,
            })
        };
        Ok(Change::Paired {
            pairings: matches.into_iter().map(pairing).collect::<Result<_>>()?,
            deal: self
                .settings
                .same_deal
                .then(|| fresh_deal(true, entropy))
                .transpose()?
                .map(|deal| deal.key()),
        })
    }
}
