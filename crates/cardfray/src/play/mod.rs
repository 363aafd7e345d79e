//! `cardfray play`: a game in the terminal.

mod choices;
mod commands;
mod ending;
mod input;
mod real_time;
mod saving;
mod screen;
mod seating;
mod session;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};
use cardfray_engine::{Deal, Info, Setup};
use cardfray_table::Table;
use commands::Asking;
use saving::Saver;
pub use seating::Seating;
use session::Session;

use crate::{files, options, term};

/// A fresh deal has a number that is easy to pass on.
const FRESH_DEALS: u64 = 1_000_000_000;
const MOST_DEALS_TRIED: usize = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// A game from `cardfray games`, or a saved .fray record to go on with
    #[arg(value_name = "GAME|FILE")]
    subject: PathBuf,
    /// Your opponents: random, easy, medium, hard or hard:ITERATIONS; the last fills any other seats [default: medium]
    #[arg(
        long,
        visible_alias = "bot",
        value_name = "NAME,NAME",
        value_delimiter = ','
    )]
    bots: Vec<String>,
    /// How many seats there are [default: as few as will do]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// How many people share this keyboard [default: 1, or one for each name]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    people: Option<u8>,
    /// A person's name; may be repeated
    #[arg(long = "name", value_name = "NAME")]
    names: Vec<String>,
    /// The first person's seat
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
    /// A house rule; may be repeated
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = options::setting)]
    rules: Vec<(String, String)>,
    /// Play this numbered deal
    #[arg(long, value_name = "N")]
    deal: Option<String>,
    /// In a solitaire, play a deal that the hard bot wins without peeking
    #[arg(long, conflicts_with = "deal")]
    winnable: bool,
    /// When to be asked, in a game with passes
    #[arg(long, value_enum, default_value_t)]
    stops: Asking,
    /// Where to keep the game, which is saved after every move [default: in your data folder]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let (mut table, seating, source) = match options::game_unless_file(&args.subject)? {
        Some(info) => begin(info, args).map(|(table, seating)| (table, seating, None))?,
        None => resume(&args.subject, args)?,
    };
    ensure!(
        table.status().timing.is_none() || seating.people().len() == 1,
        "in real time everyone plays at once, so only one person can use this keyboard"
    );
    seating.name_seats(&mut *table, &args.names)?;
    let saver = Saver::new(args.save.as_deref(), source, &*table)?;
    Session::new(table, seating, saver, args.stops)?.run()
}

fn begin(info: &'static Info, args: &Args) -> anyhow::Result<(Box<dyn Table>, Seating)> {
    let people = Seating::people_asked(args);
    let players = args.players.unwrap_or(
        (people + args.bots.len())
            .max(info.min_players)
            .max(args.seat.unwrap_or(0)),
    );
    let is_quick = people == 1 && args.deal.is_none() && args.rules.is_empty();
    let setup = match is_quick {
        true => Setup::new(info, players, info.quick_play.iter().copied()),
        false => Setup::new(info, players, args.rules.clone()),
    };
    let setup = setup.map_err(|fault| fault.refusal)?;
    let deal = match &args.deal {
        Some(number) => Deal::parse(number)?,
        None if args.winnable => winnable_deal(setup)?,
        None => fresh_deal()?,
    };
    // A game with rules for quick play is one in which the seat matters, so there it is drawn by lot.
    let by_lot = !info.quick_play.is_empty() && args.deal.is_none();
    let first = if by_lot {
        deal.rng("seats", 0).below(players) + 1
    } else {
        1
    };
    let seating = Seating::asked(args, players, first)?;
    Ok((cardfray_table::start(setup, deal), seating))
}

/// Also returns the file if it may be written over, which it may if that would lose no comment or spelling of its own.
fn resume<'a>(
    path: &'a Path,
    args: &Args,
) -> anyhow::Result<(Box<dyn Table>, Seating, Option<&'a Path>)> {
    if args.players.is_some() || !args.rules.is_empty() || args.deal.is_some() || args.winnable {
        bail!(
            "a record has its own players, rules and deal, so leave out --players, --rule, --deal and --winnable"
        );
    }
    let bytes = files::read(path)?;
    let table = files::replay(path, &bytes, Some(fresh_deal()?))?;
    let recorded = Seating::of(&*table);
    let is_as_recorded = args.bots.is_empty()
        && args.people.is_none()
        && args.names.is_empty()
        && args.seat.is_none();
    let seating = match is_as_recorded
        && !recorded.people().is_empty()
        && table.names().iter().all(|name| !name.is_empty())
    {
        true => recorded,
        false => {
            let named_person = recorded
                .people()
                .first()
                .filter(|_| recorded.people().len() < table.setup().players());
            let first = named_person
                .or(table.status().to_move.first())
                .unwrap_or_default();
            Seating::asked(args, table.setup().players(), first.number().into())?
        }
    };
    let is_ours = bytes == table.record().as_bytes();
    Ok((table, seating, is_ours.then_some(path)))
}

fn fresh_deal() -> anyhow::Result<Deal> {
    let random = getrandom::u64()
        .map_err(|error| anyhow::anyhow!("the system gives no random numbers: {error}"))?;
    Ok(Deal::numbered(random % FRESH_DEALS))
}

fn winnable_deal(setup: Setup) -> anyhow::Result<Deal> {
    ensure!(
        setup.info().is_solitaire(),
        "--winnable is for a solitaire, and {} is not one",
        setup.info().title
    );
    let _spinner = term::spinner("Looking for a deal that can be won");
    let mut deals = std::iter::repeat_with(fresh_deal).take(MOST_DEALS_TRIED);
    let found = deals.find(|deal| {
        deal.as_ref()
            .map_or(true, |deal| cardfray_table::hard_wins(setup, deal))
    });
    found.context("no winnable deal turned up under these rules")?
}
