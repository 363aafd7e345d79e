//! Measures Superjack by the day between two `medium` players: how often they must come to the table, and what the
//! usual standing orders cost. `cargo run --release -p cardfray-room --example days GAMES [ORDER…]`

use cardfray_engine::{Bot, Rng, wilson_interval};
use cardfray_room::{Context, LeaveOrders, Limits, Move, NewTable, Presence, Room, TokenHash};
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const EVERY_CHANCE: [&str; 3] = ["call-spells", "call-fights", "call-end"];

/// A seat's orders, or None for the usual ones.
type Orders = Option<Vec<String>>;

#[derive(Default)]
struct Tally {
    /// A visit is a run of one player's own moves.
    visits: usize,
    turns: usize,
    /// Of the seat that is measured, with a half for a draw.
    score: f64,
}

/// Each deal is played twice, with the measured seat first and second.
fn play(games: u64, clock: &Value, own: &Orders, other: &Orders) -> Result<Tally> {
    let mut tally = Tally::default();
    for game in 0..games {
        let (mut presence, mut rng) = (Presence::new(0), Rng::new(game / 2));
        let counter = std::cell::Cell::new(0);
        let entropy = |bytes: &mut [u8]| {
            bytes.fill(counter.replace(counter.get() + 1));
            Ok(())
        };
        let mut context = Context::new(0, &mut presence, Limits::default(), &entropy);
        let request = json!({"game": "superjack", "seats": ["person", "person"], "deal": game / 2,
            "rules": {"first": "seat-1"}, "clock": clock});
        let request: NewTable = serde_json::from_value(request)?;
        let (opening, created) = request.plan(None, &context)?.open(&context)?;
        let (mut room, _) = Room::begin(opening, 0)?;
        let token = |seat: usize| created.tokens[seat].as_deref().map(TokenHash::of);

        let measured = game as usize % 2;
        for (seat, orders) in [(measured, own), (1 - measured, other)] {
            if let Some(orders) = orders.clone() {
                room.handle(token(seat), &LeaveOrders { orders }, &mut context)
                    .reply?;
            }
        }
        let mut visitor = None;
        while let Some(seat) = room.game().status().to_move.first() {
            tally.visits += usize::from(visitor.replace(seat) != Some(seat));
            let knowledge = room.game().knowledge(seat).ok_or("no knowledge")?;
            let mut chosen = Move::new(room.game().seq(), knowledge.choose(Bot::Medium, &mut rng));
            chosen.shown.after = Some(u64::MAX);
            room.handle(token(seat.index()), &chosen, &mut context)
                .reply?;
        }
        tally.turns += turns(&room.game().record());
        let winner = room.game().status().winner;
        tally.score += winner.map_or(0.5, |seat| f64::from(seat.index() == measured));
    }
    Ok(tally)
}

/// A turn may have several `end`s, but all are its player's. The last has none.
fn turns(record: &str) -> usize {
    let mut enders: Vec<&str> = record
        .lines()
        .filter_map(|line| line.strip_suffix(": end"))
        .collect();
    enders.dedup();
    enders.len() + 1
}

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let games = arguments.next().map_or(Ok(200), |text| text.parse())?;
    let orders = Some(arguments.collect::<Vec<_>>()).filter(|keys| !keys.is_empty());
    let (days, always) = (
        json!({"days": 3}),
        Some(EVERY_CHANCE.map(String::from).into()),
    );
    for (name, clock, orders) in [
        ("Live", &Value::Null, &None),
        ("By the day", &days, &orders),
    ] {
        let Tally { visits, turns, .. } = play(games, clock, orders, orders)?;
        let (a_turn, a_game) = (visits as f64 / turns as f64, visits as f64 / games as f64);
        println!("{name}: {a_turn:.2} visits a turn, {a_game:.1} a game");
    }
    let Tally { score, .. } = play(games, &days, &orders, &always)?;
    let [low, high] = wilson_interval(score / games as f64, games as f64, 1.96);
    let [score, low, high] = [score / games as f64, low, high].map(|share| 100.0 * share);
    println!("Against one who is asked at every chance: {score:.1}% ({low:.1}–{high:.1})");
    Ok(())
}
