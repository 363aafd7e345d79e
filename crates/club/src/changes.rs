//! The stored changes that make a tournament, and what each does to it.

use std::collections::HashMap;

use cardfray_room::{Error, Millis, Orders, Outcome, Result, SECOND};
use serde::{Deserialize, Serialize};

use crate::matches::{Game, Pairing};
use crate::settings::Settings;
use crate::tournament::{EnteredResult, Entrant, Round, Status, Tournament};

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
    /// Someone whom the organiser enters by name.
    Typed {
        name: String,
    },
    Retyped {
        entrant: usize,
        name: String,
    },
    Left {
        entrant: usize,
        removed: bool,
    },
    Started {
        rounds: u32,
    },
    /// With the key of the deal, if all the tables share one. A knockout's first round has its seeds.
    Paired {
        pairings: Vec<Seating>,
        deal: Option<[u8; 32]>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        seeds: Vec<usize>,
    },
    /// The round's tables so far all exist.
    Begun,
    /// These matches go on past a game that has ended.
    Continued {
        sequels: Vec<Sequel>,
    },
    /// By pairing, those of their last games.
    RoundEnded {
        outcomes: Vec<Option<Outcome>>,
    },
    Corrected {
        round: usize,
        pairing: usize,
        #[serde(default)]
        game: usize,
        half_points: Vec<u32>,
    },
    /// A result with real cards, or a correction of one.
    Placed {
        round: usize,
        pairing: usize,
        places: Vec<u8>,
    },
    /// Takes back the latest of those that stands.
    Undone,
    Ordered(Orders),
    /// The lower number is first.
    Separated {
        entrants: [usize; 2],
        apart: bool,
    },
    HandedOver {
        organiser: String,
    },
    BreakSkipped,
    /// The organiser has ended it early.
    Ending,
    Ended,
    /// The host has removed it. It is shown to nobody from now on.
    TakenDown,
}

/// A pairing as it is made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seating {
    /// Of its first game. None for a bye, and with real cards.
    pub table: Option<String>,
    /// By seat, the entrants' numbers.
    pub seats: Vec<usize>,
    /// In a knockout, its place in its round of the bracket.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slot: Option<usize>,
}

/// What follows a game of a match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sequel {
    pub pairing: usize,
    /// Of the game that has ended.
    pub outcome: Outcome,
    /// Of the next game. None if too few are left for one.
    pub table: Option<String>,
    /// By seat, those who are left.
    pub seats: Vec<usize>,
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
                    seeds: Vec::new(),
                    apart: Vec::new(),
                    orders: Orders::default(),
                    orders_given: 0,
                    entered_results: Vec::new(),
                    next_round: 0,
                    is_ending: false,
                    is_over: false,
                    is_taken_down: false,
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
                None => self.add_entrant(id, None),
            },
            Change::Typed { name } => {
                self.add_entrant(format!("name-{}", self.entrants.len() + 1), Some(name))
            }
            Change::Retyped { entrant, name } => {
                self.entrants.get_mut(entrant)?.typed_name = Some(name)
            }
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
            Change::Paired {
                pairings,
                deal,
                seeds,
            } => self.add_round(pairings, deal, seeds)?,
            Change::Begun => {
                let round = self.rounds.last_mut()?;
                round.has_begun = true;
                let games = round.pairings.iter_mut().flat_map(|own| &mut own.games);
                games.for_each(|game| game.is_open = true);
            }
            Change::Continued { sequels } => {
                for sequel in sequels {
                    self.add_sequel(sequel)?;
                }
            }
            Change::RoundEnded { outcomes } => {
                let round = self.rounds.last_mut()?;
                for (pairing, outcome) in round.pairings.iter_mut().zip(outcomes) {
                    if let Some(last) = pairing.games.last_mut() {
                        last.outcome = outcome;
                    }
                }
                round.ended = Some(at);
                self.next_round = at + Millis::from(self.settings.break_seconds) * SECOND;
            }
            Change::Corrected {
                round,
                pairing,
                game,
                half_points,
            } => {
                let pairing = self.rounds.get_mut(round)?.pairings.get_mut(pairing)?;
                pairing.games.get_mut(game)?.correction = Some(half_points);
            }
            Change::Placed {
                round,
                pairing,
                places,
            } => {
                let before = self.replace_places(round, pairing, Some(places))?;
                self.entered_results.push(EnteredResult {
                    round,
                    pairing,
                    before,
                });
            }
            Change::Undone => self.take_back_result()?,
            Change::Ordered(orders) => {
                (self.orders, self.orders_given) = (orders, self.orders_given + 1)
            }
            Change::Separated { entrants, apart } => {
                self.knows(&entrants)?;
                self.apart.retain(|pair| *pair != entrants);
                self.apart.extend(apart.then_some(entrants));
            }
            Change::HandedOver { organiser } => {
                (self.organiser, self.orders_given) = (organiser, self.orders_given + 1)
            }
            Change::BreakSkipped => self.next_round = at,
            Change::Ending => self.is_ending = true,
            Change::Ended => self.is_over = true,
            Change::TakenDown => self.is_taken_down = true,
        }
        Some(())
    }

    fn knows(&self, entrants: &[usize]) -> Option<()> {
        let are_known = entrants.iter().all(|&own| own < self.entrants.len());
        are_known.then_some(())
    }

    fn add_entrant(&mut self, id: String, typed_name: Option<String>) {
        self.numbers.insert(id.clone(), self.entrants.len());
        self.entrants.push(Entrant {
            id,
            typed_name,
            status: Status::In,
        });
    }

    fn add_round(
        &mut self,
        seatings: Vec<Seating>,
        deal: Option<[u8; 32]>,
        seeds: Vec<usize>,
    ) -> Option<()> {
        self.knows(&seeds)?;
        self.seeds.extend(seeds);
        let stakes = self.settings.stakes(!self.seeds.is_empty());
        let pairing = |Seating { table, seats, slot }| {
            self.knows(&seats)?;
            Some(Pairing {
                games: Vec::from_iter(table.map(|table| Game::new(table, seats.clone()))),
                is_bye: self.settings.is_bye(&seats),
                slot: slot.unwrap_or_default(),
                places: None,
                walkover: None,
                seats,
                stakes,
            })
        };
        let pairings = seatings.into_iter().map(pairing).collect::<Option<_>>()?;
        self.rounds.push(Round {
            pairings,
            deal,
            has_begun: false,
            ended: None,
        });
        Some(())
    }

    fn add_sequel(&mut self, sequel: Sequel) -> Option<()> {
        self.knows(&sequel.seats)?;
        let pairing = self.rounds.last_mut()?.pairings.get_mut(sequel.pairing)?;
        pairing.games.last_mut()?.outcome = Some(sequel.outcome);
        match sequel.table {
            Some(table) => pairing.games.push(Game::new(table, sequel.seats)),
            None => pairing.walkover = Some(sequel.seats),
        }
        Some(())
    }
}
