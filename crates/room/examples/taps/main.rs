//! Counts a person's taps in quick games of Superjack against `medium`, and how many of them decide nothing. `medium` chooses
//! the person's moves too. The argument is the number of deals, each played with and without the stop setting `brisk`.

mod count;
mod later;

use std::collections::BTreeMap;
use std::{env, error::Error};

use cardfray_engine::{Bot, Position, Rng, Seat};
use cardfray_games::superjack::Superjack;
use cardfray_room::{Context, Limits, Move, NewTable, Presence, Room, TokenHash};
use cardfray_table::Table;
use serde_json::json;

use count::Tap;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What is asked of the person: the game, the same as a position, their seat, and the move that they will make.
type Asked<'a> = (&'a dyn Table, &'a Position<Superjack>, Seat, &'a str);

/// Plays a deal in which a person takes the first or second bot's seat, and chooses as that bot would.
fn play(
    deal: u64,
    bots: &[&str],
    brisk: bool,
    mut asked: impl FnMut(Asked) -> Result<()>,
) -> Result<()> {
    let (seat, mut seats) = (Seat::at(deal as usize % 2), bots.to_vec());
    let bot: Bot = std::mem::replace(&mut seats[seat.index()], "person").parse()?;
    let rules = BTreeMap::from_iter(cardfray_games::find("superjack")?.quick_play.to_vec());
    let request: NewTable = serde_json::from_value(json!({
        "game": "superjack", "seats": seats, "rules": rules, "deal": deal, "stops": { "brisk": brisk },
    }))?;
    let (no_secrets, mut presence) = (|_: &mut [u8]| Ok(()), Presence::new(0));
    let mut context = Context::new(0, &mut presence, Limits::default(), &no_secrets);
    let (opening, created) = request.plan(None, &context)?.open(&context)?;
    let token = created.tokens[seat.index()].as_deref().map(TokenHash::of);
    let (mut room, _) = Room::begin(opening, 0)?;
    let (mut position, mut seen) = (Position::new(room.game().setup()), 0);
    loop {
        while let Some(handled) = room.do_due_task(&mut context) {
            handled.reply?;
        }
        let game = room.game();
        let Some(knowledge) = game.knowledge(seat) else {
            return Ok(());
        };
        later::catch_up(&mut position, &mut seen, &game.record())?;
        let mv = knowledge.choose(bot, &mut Rng::stream(deal, game.decisions() as u64));
        asked((game, &position, seat, &mv))?;
        let mv = Move::new(game.seq(), mv);
        room.handle(token, &mv, &mut context).reply?;
    }
}

fn main() -> Result<()> {
    let deals: u64 = env::args().nth(1).map_or(Ok(100), |deals| deals.parse())?;
    for brisk in [false, true] {
        let mut counts = BTreeMap::<Tap, BTreeMap<String, u32>>::new();
        for deal in 1..=deals {
            play(deal, &["medium"; 2], brisk, |(game, position, seat, mv)| {
                let verb = mv.split(' ').next().unwrap_or_default();
                for tap in count::taps(game, position, seat, mv)? {
                    *counts
                        .entry(tap)
                        .or_default()
                        .entry(verb.into())
                        .or_default() += 1;
                }
                Ok(())
            })?;
        }
        let a_game = |count: u32| f64::from(count) / deals as f64;
        let (mut all, mut idle) = (0, 0);
        println!("brisk: {brisk}");
        for (tap, by_verb) in &counts {
            let count = by_verb.values().sum();
            println!("{:7.1} {tap:?}, in all games {by_verb:?}", a_game(count));
            all += count;
            idle += if *tap == Tap::Decides { 0 } else { count };
        }
        let (all, idle) = (a_game(all), a_game(idle));
        println!("{all:7.1} taps a game, of which {idle:.1} decide nothing");
    }
    Ok(())
}

#[test]
fn brisk_skips_only_stops_at_which_waiting_loses_nothing() -> Result<()> {
    use cardfray_engine::{Presentation, Stops};
    let stops = |skip_idle, brisk| Stops {
        skip_idle,
        brisk,
        ..Stops::default()
    };
    let deals = env::var("CARDFRAY_DEALS").map_or(Ok(4), |deals| deals.parse())?;
    let (mut skipped, mut kept) = (0, 0);
    for deal in 1..=deals {
        let tables: [&[&str]; 2] = [&["medium"; 2], &["easy", "medium", "random"]];
        play(
            deal,
            tables[deal as usize / 2 % 2],
            false,
            |(game, position, seat, mv)| {
                let view = position.knowledge(seat).view;
                let skips = |stops| Superjack::automatic_pass(&view, seat, stops).is_some();
                // Between people, where no hand may be read, it changes nothing.
                assert_eq!(skips(stops(false, true)), skips(stops(false, false)));
                if skips(stops(true, true)) {
                    skipped += 1;
                    assert_eq!(
                        later::lost_by_waiting(position, seat),
                        None,
                        "{}",
                        game.record()
                    );
                } else if mv == "pass" && later::lost_by_waiting(position, seat).is_some() {
                    kept += 1;
                }
                Ok(())
            },
        )?;
    }
    println!("{skipped} stops skipped; {kept} passes kept that gave something up");
    assert!(skipped > 0 && kept > 0);
    Ok(())
}
