//! Each game's task of the day, which is the same for everyone and can be won.

use cardfray_engine::part::{self, in_part};
use cardfray_engine::{Bot, Deal, Info, Rng, Seat, Setup, msg};
use cardfray_table::Table;

use crate::error::{Error, Result};
use crate::opening::{SeatKind, TablePlan};
use crate::stored::Origin;
use crate::tasks::bot_rng;

const WEEK: usize = 7;
/// 1970-01-01 was a Thursday.
const FIRST_WEEKDAY: usize = 3;
/// `medium` wins about half of the deals against the strongest rival, so this many never all fail.
const TRIES: usize = 64;

/// It sets the seats itself. `day` counts from 1970-01-01.
pub(crate) fn plan(setup: Setup, day: u32) -> Result<TablePlan> {
    let info = setup.info();
    let task = || match cardfray_table::daily_deal(info, day.into()) {
        Some(deal) => Some((deal, vec![SeatKind::Person])),
        None => in_part::<part::Daily, _>(|| duel(setup, day)),
    };
    let task = (info.has_daily() && setup.changed().is_empty())
        .then(task)
        .flatten();
    let (deal, seats) = task.ok_or_else(|| Error::illegal(msg!("room-no-daily")))?;
    let mut plan = TablePlan::new(cardfray_table::try_start(setup, deal)?, seats);
    plan.origin = Origin::Daily { day };
    Ok(plan)
}

/// The weakest on Monday, and on Sunday the strongest that does not search.
fn rival(info: &Info, day: u32) -> Option<Bot> {
    let quick = || Bot::ladder(info).filter(|(_, rung)| !rung.searches);
    let weekday = (day as usize + FIRST_WEEKDAY) % WEEK;
    let (bot, _) = quick().nth(weekday * quick().count() / WEEK)?;
    Some(bot)
}

fn duel(setup: Setup, day: u32) -> Option<(Deal, Vec<SeatKind>)> {
    let mut rng = Deal::numbered(day.into()).rng("daily", 0);
    let (rival, own) = (rival(setup.info(), day)?, rng.below(setup.players()));
    let mut deals = (0..TRIES).map(|_| eight_digits(&mut rng));
    let deal = deals.find(|deal| {
        let game = cardfray_table::try_start(setup, deal.clone());
        game.is_ok_and(|game| medium_wins(game, Seat::at(own), rival))
    })?;
    let mut seats = vec![SeatKind::Bot(rival); setup.players()];
    seats[own] = SeatKind::Person;
    Some((deal, seats))
}

fn eight_digits(rng: &mut Rng) -> Deal {
    Deal::numbered(10_000_000 + rng.below(90_000_000) as u64)
}

/// The rival thinks just as it will at the table, so a person who makes the same moves wins too.
fn medium_wins(mut game: Box<dyn Table>, own: Seat, rival: Bot) -> bool {
    while let Some(seat) = game.status().to_move.first() {
        let bot = if seat == own { Bot::Medium } else { rival };
        let mut rng = bot_rng(game.as_ref(), seat);
        let chosen = game
            .knowledge(seat)
            .map(|known| known.choose(bot, &mut rng));
        if chosen.is_none_or(|text| game.play(seat, &text, 0).is_err()) {
            return false;
        }
    }
    game.status().winner == Some(own)
}
