//! How tables begin: from a request, from a record, or as a rematch.

use std::collections::BTreeMap;

use cardfray_engine::{Bot, Deal, Info, Refusal, Seat, Setup};
use cardfray_table::{Table, puzzle::Puzzle};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Room;
use super::actions::tidy;
use super::change::{Change, Occupant, Opening, Origin, StopSettings, StoredBot, TimeControl};
use crate::error::{Error, Result};
use crate::limits::LimitSettings;
use crate::{DAY, Millis, secret};

/// Numbers short enough to pass on to a friend.
const CASUAL_DEALS: u64 = 1_000_000_000;
const USUAL_PATIENCE: u32 = 120;
const LONGEST_SECONDS: u32 = 30 * 24 * 60 * 60;

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewTable {
    pub game: String,
    /// For each seat: `person`, `invite` or a bot's name.
    pub seats: Vec<String>,
    /// House rules, by name.
    pub rules: Option<BTreeMap<String, Setting>>,
    /// A deal number; or for a solitaire `winnable`, or `daily` where the game has daily deals.
    pub deal: Option<Setting>,
    /// With the deal `daily`: the player's own date, in days since 1970-01-01. It may be a day off the server's.
    pub day: Option<u32>,
    /// The index of one of the game's puzzles, which sets the seats itself.
    pub puzzle: Option<usize>,
    /// By seat.
    pub names: Option<Vec<String>>,
    pub stops: Option<StopSettings>,
    pub clock: Option<TimeControl>,
    /// Seconds that an invited player may be gone before the others can claim the game. 120 unless given.
    pub patience: Option<u32>,
    /// A game in real time waits for every person's socket, counts down, and pauses when one drops.
    pub countdown: Option<bool>,
}

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[serde(untagged)]
pub enum Setting {
    Word(String),
    Number(#[ts(type = "number")] i64),
}

impl Setting {
    fn text(&self) -> String {
        match self {
            Setting::Word(word) => word.clone(),
            Setting::Number(number) => number.to_string(),
        }
    }
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct Created {
    pub table: String,
    /// A secret for each `person` seat.
    pub tokens: Vec<Option<String>>,
    /// The code that fills the `invite` seats.
    pub invitation: Option<String>,
}

pub(super) fn read_bot(name: &str, game: &dyn Table) -> Result<Bot> {
    let most = game.usual_iterations().saturating_mul(10).max(5000);
    match name.parse()? {
        Bot::Hard(Some(iterations)) if iterations > most => Err(Error::refused(format!(
            "on a server, hard may have {most} iterations at most in this game"
        ))),
        bot => Ok(bot),
    }
}

/// "Hard bot", or "Hard bot 2" if that name is taken.
pub(super) fn bot_name(bot: Bot, taken: &[String]) -> String {
    let level = match bot {
        Bot::Random => "Random",
        Bot::Easy => "Easy",
        Bot::Medium => "Medium",
        Bot::Hard(_) => "Hard",
    };
    let mut names = std::iter::once(format!("{level} bot"))
        .chain((2..).map(|number| format!("{level} bot {number}")));
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}

fn casual_deal() -> Result<Deal> {
    Ok(Deal::numbered(
        u64::from_le_bytes(secret::bytes()?) % CASUAL_DEALS,
    ))
}

/// Between people, a deal must be beyond anyone who tries every number.
fn fresh_deal(between_people: bool) -> Result<Deal> {
    if between_people {
        secret::bytes().map(Deal::secret)
    } else {
        casual_deal()
    }
}

/// A deal that `hard` wins without peeking. This takes a while.
pub fn winnable_deal(setup: Setup) -> Result<Deal> {
    for _ in 0..200 {
        let deal = casual_deal()?;
        if cardfray_table::hard_wins(setup, &deal) {
            return Ok(deal);
        }
    }
    Err(Error::refused(
        "no winnable deal was found under these rules",
    ))
}

/// A game and its people, about to become a table.
pub struct Seating {
    game: Box<dyn Table>,
    kinds: Vec<String>,
    origin: Origin,
}

impl NewTable {
    fn asked_deal(&self) -> Option<String> {
        self.deal
            .as_ref()
            .or(self.rules.as_ref().and_then(|rules| rules.get("deal")))
            .map(Setting::text)
    }

    pub fn wants_winnable(&self) -> bool {
        self.asked_deal().as_deref() == Some("winnable")
    }

    pub fn setup(&self) -> Result<Setup> {
        let info = cardfray_games::find(&self.game)?;
        if self.asked_deal().is_some() && self.seats.iter().any(|kind| kind == "invite") {
            return Err(Error::refused(
                "a table with an invited seat cannot choose its deal",
            ));
        }
        if self.wants_winnable() && !info.is_solitaire() {
            return Err(Error::refused("only a solitaire has winnable deals"));
        }
        let rules = self
            .rules
            .iter()
            .flatten()
            .filter(|(key, _)| *key != "deal")
            .map(|(key, value)| (key, value.text()));
        let players = if self.puzzle.is_some() {
            info.min_players
        } else {
            self.seats.len()
        };
        Ok(Setup::new(info, players, rules).map_err(Refusal::from)?)
    }

    pub fn seating(&self, setup: Setup, winnable: Option<Deal>, now: Millis) -> Result<Seating> {
        if let Some(index) = self.puzzle {
            return Seating::puzzle(setup.info(), index);
        }
        let mut origin = Origin::Dealt;
        let deal = match (winnable, self.asked_deal().as_deref()) {
            (Some(deal), _) => deal,
            (None, Some("daily")) => {
                let today = (now / DAY) as u32;
                let day = self
                    .day
                    .filter(|day| day.abs_diff(today) <= 1)
                    .unwrap_or(today);
                origin = Origin::Daily { day };
                let deal = cardfray_table::daily_deal(setup.info(), day.into())
                    .filter(|_| setup.changed().is_empty());
                deal.ok_or_else(|| {
                    Error::refused("there is no daily deal for this game under these rules")
                })?
            }
            (None, Some(number)) => Deal::parse(number)?,
            (None, None) => fresh_deal(
                self.seats
                    .iter()
                    .filter(|kind| kind.parse::<Bot>().is_err())
                    .count()
                    > 1,
            )?,
        };
        Ok(Seating {
            game: cardfray_table::start(setup, deal),
            kinds: self.seats.clone(),
            origin,
        })
    }

    /// Opens the table, with this request's names and settings.
    pub fn open(&self, mut seating: Seating, limits: &LimitSettings) -> Result<(Opening, Created)> {
        let names = self.names.as_deref().unwrap_or_default();
        if names.len() > seating.kinds.len() {
            return Err(Error::refused("there are more names than seats"));
        }
        for (index, name) in names.iter().enumerate() {
            seating
                .game
                .rename(Seat::at(index), &tidy("a name", name, limits.max_name)?);
        }
        if self.clock.is_some() && seating.game.status().timing.is_some() {
            return Err(Error::refused("a game in real time has no clocks"));
        }
        let seconds = self
            .clock
            .iter()
            .flat_map(|clock| [clock.seconds, clock.increment.max(1)])
            .chain(self.patience);
        if seconds
            .into_iter()
            .any(|seconds| !(1..=LONGEST_SECONDS).contains(&seconds))
        {
            return Err(Error::refused(format!(
                "a clock or a patience is from 1 to {LONGEST_SECONDS} seconds"
            )));
        }
        let (mut opening, created) = seating.open()?;
        opening
            .seats
            .iter_mut()
            .for_each(|seat| seat.stops = self.stops.unwrap_or_default());
        opening.clock = self.clock;
        opening.patience = self.patience.unwrap_or(USUAL_PATIENCE);
        opening.countdown = self.countdown.unwrap_or(opening.invitation.is_some());
        Ok((opening, created))
    }
}

impl Seating {
    /// A person takes `seat`, or else the seat to move, and `bot` takes the others.
    pub fn from_record(game: Box<dyn Table>, seat: Option<Seat>, bot: &str) -> Seating {
        let person = seat.or(game.status().to_move.first()).unwrap_or_default();
        let kind = |index| {
            if index == person.index() {
                "person"
            } else {
                bot
            }
            .to_owned()
        };
        Seating {
            kinds: (0..game.setup().players()).map(kind).collect(),
            game,
            origin: Origin::Record,
        }
    }

    fn puzzle(info: &Info, index: usize) -> Result<Seating> {
        let puzzle = Puzzle::all(info)?
            .into_iter()
            .nth(index)
            .ok_or_else(|| Error::refused("there is no such puzzle"))?;
        let game = cardfray_table::read(puzzle.record.as_bytes(), None).map_err(Error::internal)?;
        Ok(Seating {
            origin: Origin::Puzzle { index },
            ..Seating::from_record(game, None, "hard")
        })
    }

    pub fn has_no_people(&self) -> bool {
        self.kinds.iter().all(|kind| kind.parse::<Bot>().is_ok())
    }

    pub fn open(mut self) -> Result<(Opening, Created)> {
        let (mut seats, mut tokens) = (Vec::new(), Vec::new());
        for (index, kind) in self.kinds.iter().enumerate() {
            let (token, hash) = (kind == "person").then(secret::token).transpose()?.unzip();
            let bot = match kind.as_str() {
                "person" | "invite" => None,
                name if name.parse::<Bot>().is_ok() || name.contains(':') => {
                    Some(read_bot(name, self.game.as_ref())?)
                }
                name => {
                    return Err(Refusal::unknown(
                        "a kind of seat",
                        name,
                        &[&["person", "invite"][..], &Bot::NAMES].concat(),
                    )
                    .into());
                }
            };
            if let Some(bot) = bot.filter(|_| self.game.names()[index].is_empty()) {
                self.game
                    .rename(Seat::at(index), &bot_name(bot, self.game.names()));
            }
            seats.push(Occupant {
                token: hash,
                bot: bot.map(StoredBot),
                ..Occupant::default()
            });
            tokens.push(token);
        }
        let invitation = self
            .kinds
            .iter()
            .any(|kind| kind == "invite")
            .then(secret::word::<16>)
            .transpose()?;
        let opening = Opening {
            record: self.game.record(),
            key: if self.origin == Origin::Dealt {
                self.game.deal().key()
            } else {
                secret::bytes()?
            },
            seats,
            invitation: invitation.clone(),
            clock: None,
            patience: USUAL_PATIENCE,
            countdown: true,
            origin: self.origin,
            chat: Vec::new(),
        };
        Ok((
            opening,
            Created {
                table: secret::word::<12>()?,
                tokens,
                invitation,
            },
        ))
    }
}

impl Room {
    /// A new room, with its opening and any passes that it starts with as its unsaved changes.
    pub fn begin(opening: Opening, at: Millis) -> Result<Room> {
        let mut room = Room::open(opening.clone(), at)?;
        room.unsaved.push(Change::Opened(Box::new(opening)));
        room.pass_for_people();
        Ok(room)
    }

    /// The same people with the same tokens. On a fresh deal, everyone moves down a seat.
    pub(super) fn rematch(&self, same_deal: bool) -> Result<Opening> {
        let deal = if same_deal {
            self.game.deal().clone()
        } else {
            fresh_deal(self.is_between_people())?
        };
        let (mut seats, mut names) = (self.opening.seats.clone(), self.game.names().to_vec());
        for (index, seat) in seats.iter_mut().enumerate() {
            seat.score = self.score(Seat::at(index));
        }
        let turn = usize::from(!same_deal);
        seats.rotate_left(turn);
        names.rotate_left(turn);
        let mut game = cardfray_table::start(*self.game.setup(), deal.clone());
        names
            .iter()
            .enumerate()
            .for_each(|(index, name)| game.rename(Seat::at(index), name));
        let invitation = self
            .opening
            .invitation
            .as_ref()
            .map(|_| secret::word::<16>())
            .transpose()?;
        let origin = if same_deal {
            Origin::Record
        } else {
            Origin::Dealt
        };
        let new_seat = |number: u8| (usize::from(number) - 1 + seats.len() - turn) % seats.len();
        let chat = self
            .chat
            .iter()
            .map(|line| (new_seat(line.seat), line.text.clone()))
            .collect();
        Ok(Opening {
            record: game.record(),
            key: deal.key(),
            seats,
            invitation,
            origin,
            chat,
            ..self.opening.clone()
        })
    }

    pub(super) fn score(&self, seat: Seat) -> u32 {
        self.opening.seats[seat.index()].score + u32::from(self.game.status().winner == Some(seat))
    }
}
