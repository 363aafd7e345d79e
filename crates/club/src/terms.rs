//! What an offer or a tournament is played at, and the tables that come of it.

use std::collections::BTreeMap;

use cardfray_engine::{Bot, Deal, Refusal, Setup, msg};
use cardfray_games::Preset;
use cardfray_room::{
    ClubTerms, Context, Holder, Limits, NewTable, Opening, Result, SeatKind, Setting, TablePlan,
    TimeControl, fresh_deal, has_handicap,
};
use serde::{Deserialize, Serialize};

use crate::illegal;
use crate::ratings::Rating;

const MIN_RATED_SECONDS: u32 = 60;

/// It is stored, as JSON: add to it, and change nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Terms {
    pub game: String,
    pub seats: usize,
    /// The house rules that are not at their defaults.
    pub rules: BTreeMap<String, String>,
    pub clock: Option<TimeControl>,
    pub rated: bool,
    /// Seconds that a player may take to sit down, or be gone on their move, before they forfeit.
    pub patience: u32,
}

/// What a request says of its terms.
pub struct Asked<'a> {
    pub game: &'a str,
    pub seats: Option<usize>,
    pub preset: Option<&'a str>,
    pub rules: Option<&'a BTreeMap<String, Setting>>,
    pub clock: Option<TimeControl>,
    pub rated: Option<bool>,
    pub patience: u32,
}

pub enum Participant {
    Player {
        holder: Holder,
        name: String,
    },
    /// With no name, it is named for its level.
    Bot {
        bot: Bot,
        name: String,
    },
}

impl Terms {
    /// A game with a handicap is never rated, nor a solitaire under house rules.
    pub fn new(asked: Asked, limits: Limits) -> Result<Terms> {
        let info = cardfray_games::find(asked.game)?;
        let preset: Preset = asked.preset.map_or(Ok(Preset::Standard), str::parse)?;
        let rules = asked
            .rules
            .into_iter()
            .flatten()
            .map(|(key, value)| (key.clone(), value.text()));
        let seats = asked.seats.unwrap_or(info.min_players);
        let setup = Setup::new(info, seats, preset.beneath(info, rules)).map_err(Refusal::from)?;
        if asked.rated == Some(true) {
            check_rated_clock(asked.clock)?;
        }
        let can_be_rated = !has_handicap(&setup)
            && check_rated_clock(asked.clock).is_ok()
            && (!info.is_solitaire() || Rating::of_deal(&setup).is_some());
        let terms = Terms {
            game: info.id.to_owned(),
            seats,
            rules: setup
                .changed()
                .into_iter()
                .map(|(key, value)| (key.to_owned(), value))
                .collect(),
            clock: asked.clock,
            rated: asked.rated.unwrap_or(true) && can_be_rated,
            patience: asked.patience,
        };
        terms
            .plan(Deal::numbered(0), vec![SeatKind::Person; seats])?
            .check(limits)?;
        Ok(terms)
    }

    pub fn setup(&self) -> Result<Setup> {
        self.setup_for(self.seats)
    }

    fn setup_for(&self, seats: usize) -> Result<Setup> {
        let info = cardfray_games::find(&self.game)?;
        Ok(Setup::new(info, seats, self.rules.clone()).map_err(Refusal::from)?)
    }

    fn plan(&self, deal: Deal, seats: Vec<SeatKind>) -> Result<TablePlan> {
        let game = cardfray_table::try_start(self.setup_for(seats.len())?, deal)?;
        let mut plan = TablePlan::new(game, seats);
        (plan.clock, plan.patience) = (self.clock, Some(self.patience));
        Ok(plan)
    }

    /// An arranged table, on a fresh deal unless it is given one.
    pub fn open(
        &self,
        participants: Vec<Participant>,
        deal: Option<Deal>,
        club: ClubTerms,
        context: &Context,
    ) -> Result<Opening> {
        let seated = participants
            .into_iter()
            .map(|participant| match participant {
                Participant::Player { holder, name } => (SeatKind::Person, (Some(holder), name)),
                Participant::Bot { bot, name } => (SeatKind::Bot(bot), (None, name)),
            });
        let (seats, (holders, names)): (_, (Vec<_>, _)) = seated.unzip();
        let mut plan = self.plan(
            deal.map_or_else(|| fresh_deal(true, context.entropy), Ok)?,
            seats,
        )?;
        // An organiser could call off a game that they were losing.
        let is_organiser = |holder: &Holder| club.organiser.as_ref() == Some(&holder.player);
        let rated = self.rated
            && check_rated_clock(self.clock).is_ok()
            && are_bots_measured(&plan)
            && !holders.iter().flatten().any(is_organiser);
        (plan.holders, plan.names) = (holders, names);
        plan.club = Some(ClubTerms {
            rated,
            vetted: true,
            arranged: true,
            ..club
        });
        // These names were checked when they were chosen, perhaps under another limit.
        let limits = Limits {
            max_name: usize::MAX,
            ..context.limits
        };
        let mut presence = context.presence.clone();
        Ok(plan
            .open(&Context::new(
                context.now,
                &mut presence,
                limits,
                context.entropy,
            ))?
            .0)
    }
}

fn check_rated_clock(clock: Option<TimeControl>) -> Result<()> {
    if clock.is_some_and(|clock| clock.seconds < MIN_RATED_SECONDS) {
        return Err(illegal(msg!(
            "entry-rated-clock",
            least = MIN_RATED_SECONDS
        )));
    }
    Ok(())
}

fn are_bots_measured(plan: &TablePlan) -> bool {
    plan.seats().iter().all(|kind| match *kind {
        SeatKind::Bot(bot) => Rating::of_bot(plan.game().setup(), bot).is_some(),
        SeatKind::Person | SeatKind::Invite => true,
    })
}

/// The index of a plan's `person` seat, if it has just one.
fn only_person(plan: &TablePlan) -> Option<usize> {
    let mut people = (0..plan.seats().len()).filter(|&seat| plan.seats()[seat] == SeatKind::Person);
    people.next().filter(|_| people.next().is_none())
}

fn check_can_be_rated(plan: &TablePlan, request: &NewTable) -> Result<()> {
    let reason = if only_person(plan).is_none() || plan.seats().contains(&SeatKind::Invite) {
        msg!("entry-rated-seats")
    } else if request.chooses_deal() {
        msg!("entry-rated-deal")
    } else if Rating::of_bot(plan.game().setup(), Bot::Medium).is_none() {
        msg!("entry-rated-rules")
    } else if !are_bots_measured(plan) {
        msg!("entry-rated-budgets")
    } else {
        return check_rated_clock(plan.clock);
    };
    Err(illegal(reason))
}

/// Gives a player the one `person` seat of a table that they open, and has it rated if they ask.
pub fn hold_own_table(
    mut plan: TablePlan,
    request: &NewTable,
    holder: Holder,
    name: &str,
    context: &Context,
) -> Result<TablePlan> {
    if request.rated == Some(true) {
        check_can_be_rated(&plan, request)?;
        // A numbered deal could be found by trying every number.
        plan.deal_again(fresh_deal(true, context.entropy)?)?;
        plan.draw_seats(context.entropy)?;
        plan.club = Some(ClubTerms {
            rated: true,
            vetted: true,
            ..ClubTerms::default()
        });
    }
    if let Some(own) = only_person(&plan) {
        plan.holders = (0..plan.seats().len())
            .map(|seat| (seat == own).then(|| holder.clone()))
            .collect();
        plan.names
            .resize(plan.names.len().max(own + 1), String::new());
        if plan.names[own].trim().is_empty() {
            name.clone_into(&mut plan.names[own]);
        }
    }
    Ok(plan)
}
