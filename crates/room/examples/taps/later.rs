//! Whether a pass gives anything up, found by trying moves under the rules alone.

use cardfray_engine::{
    Line, Narrator, Next, Notation, Position, Presentation, Refusal, Rng, Rules, Seat, Secrecy,
    Silent, Steps, Strategy, Viewer, scene::Scene,
};
use cardfray_games::superjack::Superjack;

type Move = <Superjack as Rules>::Move;

/// The moves that do nothing but go on.
pub const WAYS_ON: [&str; 3] = ["pass", "block none", "end"];
const TRIALS: usize = 120;
const LONGEST_TRIAL: usize = 5;

/// A run of moves that the seat could make now, and that would not come to the same at any later time in the turn.
/// Runs are drawn at random, each in a deal that fits what the seat knows, while the others only go on.
pub fn lost_by_waiting(position: &Position<Superjack>, seat: Seat) -> Option<Vec<String>> {
    let mut rng = Rng::new(1);
    (0..TRIALS).find_map(|trial| {
        let world = Superjack::sample(&position.knowledge(seat), &mut rng);
        let (mut now, mut run) = (world.clone(), Vec::new());
        while run.len() <= trial % LONGEST_TRIAL && mover(&now) == Some(seat) {
            let mv = now.random_move(seat, &mut rng);
            let text = Superjack::write(&mv, seat);
            if WAYS_ON.contains(&text.as_str()) || harms_own(&now, seat, &text) {
                break;
            }
            act(&mut now, seat, &mv);
            run.push(mv);
        }
        let (turn, mut later) = (turn_of(&world), world);
        let wanted = outcome(now, seat, turn);
        go_on(&mut later);
        let mut is_same = outcome(later.clone(), seat, turn) == wanted;
        while !is_same && mover(&later).is_some() && turn_of(&later) == turn {
            let mut tried = later.clone();
            run.iter().for_each(|mv| act(&mut tried, seat, mv));
            is_same = outcome(tried, seat, turn) == wanted;
            go_on(&mut later);
        }
        (!is_same).then(|| run.iter().map(|mv| Superjack::write(mv, seat)).collect())
    })
}

/// Plays the lines of a record that the position lacks. `seen` counts those that it has.
pub fn catch_up(
    position: &mut Position<Superjack>,
    seen: &mut usize,
    record: &str,
) -> Result<(), Refusal> {
    for line in record.lines().skip(*seen) {
        *seen += 1;
        if let Ok(line) = Line::parse(line) {
            position.apply(&line, &mut Silent)?;
        }
    }
    Ok(())
}

fn mover(state: &Superjack) -> Option<Seat> {
    match state.next() {
        Next::Move(seats) => seats.first(),
        _ => None,
    }
}

fn turn_of(state: &Superjack) -> Option<u32> {
    Superjack::turn(&state.view(Viewer::Seat(Seat::at(0))))
}

fn is_legal(state: &Superjack, seat: Seat, mv: &Move) -> bool {
    mover(state) == Some(seat)
        && Superjack::check(&state.view(Viewer::Seat(seat)), seat, mv).is_ok()
}

/// Makes the move if it is legal, and has the others let it happen.
fn act(state: &mut Superjack, seat: Seat, mv: &Move) {
    if is_legal(state, seat, mv) {
        state.play(seat, mv, &mut Silent);
        while mover(state).is_some_and(|other| other != seat) && has_own_spell(state, seat, mv) {
            go_on(state);
        }
    }
}

/// Whether the newest waiting spell is a card that this move names.
fn has_own_spell(state: &Superjack, seat: Seat, mv: &Move) -> bool {
    let (scene, text) = (scene(state, seat), Superjack::write(mv, seat));
    let spells = scene.zones.iter().filter(|zone| zone.role == "spells");
    let newest = spells.flat_map(|zone| &zone.cards).last();
    newest.is_some_and(|spell| {
        text.split(' ')
            .any(|card| *spell.id == format!("{card}@{seat}"))
    })
}

fn go_on(state: &mut Superjack) {
    let Some(seat) = mover(state) else { return };
    let mut ways = WAYS_ON.iter().flat_map(|way| Superjack::parse(way, seat));
    let way = ways.find(|way| is_legal(state, seat, way));
    let mv = way.unwrap_or_else(|| state.random_move(seat, &mut Rng::new(0)));
    state.play(seat, &mv, &mut Silent);
}

fn scene(state: &Superjack, seat: Seat) -> Scene {
    let (reader, names) = (Some(seat), &[]);
    Superjack::scene(&state.view(Viewer::Seat(seat)), &Narrator { reader, names })
}

/// Killing one's own creature is always possible, and is no reason to be asked.
fn harms_own(state: &Superjack, seat: Seat, text: &str) -> bool {
    text.split_once(" at ").is_some_and(|(_, target)| {
        let zones = scene(state, seat).zones.into_iter();
        let own = zones.filter(|zone| zone.role == "creatures" && zone.seat == Some(seat.number()));
        own.flat_map(|zone| zone.cards)
            .any(|card| *card.id == *target || *card.id == format!("{target}@{seat}"))
    })
}

/// The winner, or else everyone's health and where each card lies once the turn is over.
fn outcome(mut state: Superjack, seat: Seat, turn: Option<u32>) -> Vec<String> {
    while mover(&state).is_some() && turn_of(&state) == turn {
        go_on(&mut state);
    }
    if let Some(winner) = state.winner() {
        return vec![winner.to_string()];
    }
    let Scene { zones, players, .. } = scene(&state, seat);
    let mut facts = vec![format!("{players:?}")];
    for zone in &zones {
        let cards = zone.cards.iter();
        facts
            .extend(cards.map(|card| format!("{:?}", (&zone.id, &card.id, &card.on, &card.marks))));
    }
    facts.sort();
    facts
}
