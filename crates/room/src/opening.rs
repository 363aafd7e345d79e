//! How a table begins: a game, who sits where, and its settings.

use cardfray_engine::{Bot, Deal, Refusal, Seat, Setup, msg};
use cardfray_table::Table;
use serde::Serialize;

use crate::club::Holder;
use crate::context::{Context, Limits};
use crate::error::{Error, Result};
use crate::naming::{bot_name, person_name};
use crate::programs::PROGRAMS_STOPS;
use crate::secret::{self, Entropy, TokenHash};
use crate::settings::{StopSettings, TimeControl};
use crate::stored::{BotName, ClubTerms, Occupant, Opening, Origin};

/// Numbers short enough to pass on to a friend.
const CASUAL_DEALS: u64 = 1_000_000_000;
/// Under some house rules no deal is winnable, and the player should soon be told.
const MAX_DEALS_TRIED: usize = 200;
const USUAL_PATIENCE: u32 = 120;
const MAX_SECONDS: u32 = 30 * 24 * 60 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatKind {
    /// Its token goes to whoever opens the table.
    Person,
    /// Its token goes to whoever accepts the invitation.
    Invite,
    Bot(Bot),
}

impl std::str::FromStr for SeatKind {
    type Err = Refusal;

    fn from_str(name: &str) -> Result<SeatKind, Refusal> {
        match (name, name.parse()) {
            ("person", _) => Ok(SeatKind::Person),
            ("invite", _) => Ok(SeatKind::Invite),
            (_, Ok(bot)) => Ok(SeatKind::Bot(bot)),
            (_, Err(bad_budget)) if name.contains(':') => Err(bad_budget),
            _ => {
                let known = [&["person", "invite"][..], &Bot::SPELLINGS].concat();
                Err(Refusal::unknown(msg!("kind-seat"), name, &known))
            }
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Created {
    pub table: String,
    /// A secret for each `person` seat.
    pub tokens: Vec<Option<String>>,
    /// The code that fills the `invite` seats.
    pub invitation: Option<String>,
}

/// A game and its people, about to become a table.
pub struct TablePlan {
    game: Box<dyn Table>,
    seats: Vec<SeatKind>,
    pub(crate) origin: Origin,
    /// By seat. With none, a seat keeps the game's name for it, and a bot is named for its level.
    pub names: Vec<String>,
    pub stops: StopSettings,
    pub clock: Option<TimeControl>,
    /// If set, `clock` is these days, and is the time for each move.
    pub(crate) days: Option<u32>,
    /// Seconds that an invited player may be gone before the others can claim the game.
    pub patience: Option<u32>,
    /// Whether a game in real time waits for every person's socket, and counts down.
    pub countdown: bool,
    /// Whether people may have help against each other, as when they all hold the record.
    pub always_helps: bool,
    /// By seat, the player who is to hold it.
    pub holders: Vec<Option<Holder>>,
    pub club: Option<ClubTerms>,
}

impl TablePlan {
    /// For a game that has just been dealt.
    pub fn new(game: Box<dyn Table>, seats: Vec<SeatKind>) -> TablePlan {
        TablePlan {
            game,
            seats,
            origin: Origin::Dealt,
            names: Vec::new(),
            stops: StopSettings::default(),
            clock: None,
            days: None,
            patience: None,
            countdown: true,
            always_helps: false,
            holders: Vec::new(),
            club: None,
        }
    }

    /// For a game whose cards someone may know.
    pub fn from_record(game: Box<dyn Table>, seats: Vec<SeatKind>) -> TablePlan {
        TablePlan {
            origin: Origin::Record,
            ..TablePlan::new(game, seats)
        }
    }

    pub fn seats(&self) -> &[SeatKind] {
        &self.seats
    }

    pub fn game(&self) -> &dyn Table {
        self.game.as_ref()
    }

    /// For a game in which nobody has moved or been named.
    pub fn deal_again(&mut self, deal: Deal) -> Result<()> {
        self.game = cardfray_table::try_start(*self.game.setup(), deal)?;
        Ok(())
    }

    /// Draws the seats by lot, for a game in which nobody has been named. Each name asked for follows its seat.
    pub fn draw_seats(&mut self, entropy: Entropy) -> Result<()> {
        self.names
            .resize(self.names.len().max(self.seats.len()), String::new());
        let lot = secret::lot(entropy)?;
        lot.clone().shuffle(&mut self.names[..self.seats.len()]);
        lot.clone().shuffle(&mut self.seats);
        Ok(())
    }

    pub fn has_no_people(&self) -> bool {
        self.seats
            .iter()
            .all(|kind| matches!(kind, SeatKind::Bot(_)))
    }

    /// Makes the table's id and secrets. [`Room::begin`](crate::Room::begin) takes the opening.
    pub fn open(mut self, context: &Context) -> Result<(Opening, Created)> {
        self.check(context.limits)?;
        self.name_seats(context.limits)?;
        let entropy = context.entropy;
        let is_arranged = self.club.as_ref().is_some_and(|club| club.arranged);
        let token = |kind: &SeatKind| {
            (*kind == SeatKind::Person && !is_arranged)
                .then(|| secret::token(None, entropy))
                .transpose()
        };
        let tokens = self.seats.iter().map(token).collect::<Result<Vec<_>>>()?;
        let occupant = |(kind, token): (&SeatKind, &Option<String>)| Occupant {
            token: token.as_deref().map(TokenHash::of),
            bot: if let SeatKind::Bot(bot) = kind {
                Some(BotName(*bot))
            } else {
                None
            },
            stops: self.stops.into(),
            ..Occupant::default()
        };
        let mut seats: Vec<Occupant> = self.seats.iter().zip(&tokens).map(occupant).collect();
        for (seat, holder) in seats.iter_mut().zip(self.holders) {
            let Some(Holder { player, program }) = holder else {
                continue;
            };
            seat.token.get_or_insert(TokenHash::of_player(&player));
            (seat.player, seat.program) = (Some(player), program);
            if program {
                seat.stops = PROGRAMS_STOPS;
            }
        }
        let is_online = self.seats.contains(&SeatKind::Invite);
        let invitation = is_online.then(|| secret::code(entropy)).transpose()?;
        let opening = Opening {
            record: self.game.record(),
            key: match self.origin {
                Origin::Dealt => self.game.deal().key(),
                _ => secret::bytes(entropy)?,
            },
            seats,
            invitation: invitation.clone(),
            clock: self.clock.map(Into::into),
            days: self.days,
            patience: self.patience.unwrap_or(USUAL_PATIENCE),
            countdown: self.countdown,
            origin: self.origin,
            chat: Vec::new(),
            wait: is_online,
            always_helps: self.always_helps,
            club: self.club,
        };
        Ok((
            opening,
            Created {
                table: secret::table_id(entropy)?,
                tokens,
                invitation,
            },
        ))
    }

    /// Refuses what [`open`](TablePlan::open) would.
    pub fn check(&self, limits: Limits) -> Result<()> {
        let players = self.game.setup().players();
        if self.seats.len() != players {
            return Err(Error::illegal(msg!("room-seat-count", players)));
        }
        if self.names.len() > players {
            return Err(Error::illegal(msg!("room-too-many-names")));
        }
        if self.clock.is_some() && self.game.status().timing.is_some() {
            return Err(Error::illegal(msg!("room-real-time-clock")));
        }
        let clock = self
            .clock
            .iter()
            .flat_map(|clock| [clock.seconds, clock.increment.max(1)]);
        if clock
            .chain(self.patience)
            .any(|seconds| !(1..=MAX_SECONDS).contains(&seconds))
        {
            return Err(Error::illegal(msg!("room-bad-clock", most = MAX_SECONDS)));
        }
        self.seats.iter().try_for_each(|kind| match kind {
            SeatKind::Bot(bot) => check_bot(*bot, self.game.as_ref(), limits),
            SeatKind::Person | SeatKind::Invite => Ok(()),
        })
    }

    fn name_seats(&mut self, limits: Limits) -> Result<()> {
        for (index, kind) in self.seats.iter().enumerate() {
            let (seat, game) = (Seat::at(index), self.game.as_ref());
            let asked = limits.name(self.names.get(index).map_or("", String::as_str))?;
            // No bot played in a game that was over before it sat down.
            let is_nameless = game.names()[index].is_empty() && !game.status().over;
            let name = match kind {
                SeatKind::Bot(bot) if asked.is_empty() && is_nameless => bot_name(*bot, game),
                _ if asked.is_empty() => continue,
                SeatKind::Bot(_) => asked,
                SeatKind::Person | SeatKind::Invite => person_name(game, seat, &asked),
            };
            self.game.rename(seat, &name);
        }
        Ok(())
    }
}

/// Refuses a level that the game lacks, and a budget that is too large.
pub fn check_bot(bot: Bot, game: &dyn Table, limits: Limits) -> Result<()> {
    let most = game
        .setup()
        .info()
        .hard_iterations
        .saturating_mul(10)
        .max(5000);
    match bot {
        Bot::Hard(Some(iterations)) if limits.caps_bots && iterations > most => {
            Err(Error::illegal(msg!("room-budget", most = most.to_string())))
        }
        _ => Ok(bot.in_game(game.setup().info()).map(drop)?),
    }
}

/// A numbered deal, by chance.
pub fn casual_deal(entropy: Entropy) -> Result<Deal> {
    Ok(Deal::numbered(
        u64::from_le_bytes(secret::bytes(entropy)?) % CASUAL_DEALS,
    ))
}

/// Between people, a deal must be beyond anyone who tries every number.
pub fn fresh_deal(between_people: bool, entropy: Entropy) -> Result<Deal> {
    if between_people {
        secret::bytes(entropy).map(Deal::secret)
    } else {
        casual_deal(entropy)
    }
}

/// A deal that `hard` wins without peeking. This takes a while, so `go_on` is asked before each try.
pub fn winnable_deal(
    setup: Setup,
    entropy: Entropy,
    mut go_on: impl FnMut() -> bool,
) -> Result<Deal> {
    if !setup.info().is_solitaire() {
        return Err(Error::illegal(msg!("room-winnable-solitaire")));
    }
    for _ in (0..MAX_DEALS_TRIED).take_while(|_| go_on()) {
        let deal = casual_deal(entropy)?;
        if cardfray_table::hard_wins(setup, &deal) {
            return Ok(deal);
        }
    }
    Err(Error::illegal(msg!("room-no-winnable")))
}
