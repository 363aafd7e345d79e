//! From the arguments to a game, and who sits where.

use std::path::Path;

use anyhow::{bail, ensure};
use cardfray_engine::{Bot, Deal, Info, Seat, Setup, msg, refusal};
use cardfray_room::{
    SeatKind, TablePlan, bot_with_budget_name, casual_deal, recorded_bots, winnable_deal,
};
use cardfray_table::Table;

use super::args::Args;
use super::local_room::entropy;
use crate::{files, options, term};

/// The record that a game goes on from.
pub struct Source<'a> {
    pub path: &'a Path,
    /// Whether writing over it would lose no comment or spelling of its own.
    pub is_plain: bool,
    pub text: String,
}

pub fn plan(args: &Args) -> anyhow::Result<(TablePlan, Option<Source<'_>>)> {
    let (mut plan, source) = match options::game_unless_file(&args.subject)? {
        Some(info) => (begin(info, args)?, None),
        None => resume(&args.subject, args).map(|(plan, source)| (plan, Some(source)))?,
    };
    plan.stops = args.stops.into();
    plan.countdown = false;
    plan.always_helps = true;
    Ok((plan, source))
}

fn people_asked(args: &Args) -> usize {
    usize::from(args.people.unwrap_or(1)).max(args.names.len())
}

fn begin(info: &'static Info, args: &Args) -> anyhow::Result<TablePlan> {
    let people = people_asked(args);
    let fewest = (people + args.bots.len())
        .max(info.min_players)
        .max(args.seat.unwrap_or(0));
    let players = args.players.unwrap_or(fewest);
    let is_quick = people == 1 && args.deal.is_none() && !args.rules.is_given();
    let setup = if is_quick {
        Setup::new(info, players, info.quick_play.iter().copied())
    } else {
        Setup::new(info, players, args.rules.of(info)?)
    };
    let setup = setup.map_err(|fault| fault.refusal)?;
    let deal = match &args.deal {
        Some(number) => Deal::parse(number)?,
        None if args.winnable => {
            let _spinner = term::spinner(&msg!("terminal-finding-deal"));
            winnable_deal(setup, &entropy, || true)?
        }
        None => casual_deal(&entropy)?,
    };
    // A game with rules for quick play is one in which the seat matters, so there it is drawn by
    // lot.
    let by_lot = !info.quick_play.is_empty() && args.deal.is_none();
    let first = if by_lot {
        deal.rng("seats", 0).below(players)
    } else {
        0
    };
    seat_as_asked(
        cardfray_table::try_start(setup, deal)?,
        Seat::at(first),
        args,
        TablePlan::new,
    )
}

fn resume<'a>(path: &'a Path, args: &Args) -> anyhow::Result<(TablePlan, Source<'a>)> {
    if args.players.is_some() || args.rules.is_given() || args.deal.is_some() || args.winnable {
        bail!(refusal!("terminal-record-has-setup"));
    }
    let bytes = files::read(path)?;
    let game = files::replay(path, &bytes, None)?;
    let text = game.record();
    let source = Source {
        path,
        is_plain: bytes == text.as_bytes(),
        text,
    };

    let bots = recorded_bots(&*game);
    let first_person = bots.iter().position(Option::is_none).map(Seat::at);
    let asks_for_seats = !args.bots.is_empty()
        || args.people.is_some()
        || !args.names.is_empty()
        || args.seat.is_some();
    let says_who_sat_where =
        first_person.is_some() && game.names().iter().all(|name| !name.is_empty());
    if says_who_sat_where && !asks_for_seats {
        let seats = bots
            .iter()
            .map(|bot| bot.map_or(SeatKind::Person, SeatKind::Bot));
        return Ok((TablePlan::from_record(game, seats.collect()), source));
    }
    let against_bots = first_person.filter(|_| bots.iter().any(Option::is_some));
    let first = against_bots
        .or(game.status().to_move.first())
        .unwrap_or_default();
    Ok((
        seat_as_asked(game, first, args, TablePlan::from_record)?,
        source,
    ))
}

/// People sit together from `--seat`, or else from `first`, and the bots follow.
fn seat_as_asked(
    mut game: Box<dyn Table>,
    first: Seat,
    args: &Args,
    plan: fn(Box<dyn Table>, Vec<SeatKind>) -> TablePlan,
) -> anyhow::Result<TablePlan> {
    let players = game.setup().players();
    let first = args
        .seat
        .map_or(Ok(first), |number| options::seat(number, players))?;
    let bots: Vec<Bot> = args
        .bots
        .iter()
        .map(|name| name.parse())
        .collect::<Result<_, _>>()?;
    let wanted = people_asked(args) + bots.len();
    ensure!(
        wanted <= players,
        refusal!("terminal-too-few-seats", wanted, players)
    );

    let mut seats = vec![SeatKind::Person; people_asked(args)];
    seats.extend(bots.iter().copied().map(SeatKind::Bot));
    seats.resize(
        players,
        SeatKind::Bot(bots.last().copied().unwrap_or(Bot::Medium)),
    );
    seats.rotate_right(first.index());
    name_every_seat(&mut *game, &seats);

    let mut plan = plan(game, seats);
    plan.names = args.names.clone();
    plan.names.resize(players, String::new());
    plan.names.rotate_right(first.index());
    Ok(plan)
}

/// So that the record alone is enough to go on with the game.
fn name_every_seat(game: &mut dyn Table, seats: &[SeatKind]) {
    for (index, recorded_bot) in recorded_bots(game).into_iter().enumerate() {
        if recorded_bot.is_some() {
            game.rename(Seat::at(index), "");
        }
    }
    for (index, kind) in seats.iter().enumerate() {
        let seat = Seat::at(index);
        let name = match kind {
            SeatKind::Bot(bot) => bot_with_budget_name(*bot, game),
            // This is a record's own spelling, like a bot's name.
            _ if game.names()[index].is_empty() => cardfray_table::record::recorded_nameless(seat),
            _ => continue,
        };
        game.rename(seat, &name);
    }
}
