//! Playing on from a move in imagined worlds.

use cardfray_engine::search::world_to_move;
use cardfray_engine::{Bot, Game, Knowledge, Line, Next, Position, Rng, Seat, Seats, Silent};
use cardfray_engine::{Steps, Viewer};

/// `hard` without its search.
const PLAYER: Bot = Bot::Hard(Some(1));
/// The likely line is picked from so many.
const LINES: u64 = 15;
/// A line ends when the seat is to act again in a later turn, but has at least so many moves that do something.
const SHORTEST: usize = 3;
const LONGEST: usize = 8;
/// Passes included.
const MAX_MOVES: usize = 60;

/// A game that agrees with all that the seat has seen. Its rivals remember what the seat does, and their own cards.
pub fn imagine<G: Game>(knowledge: &Knowledge<G>, players: usize, rng: &mut Rng) -> Position<G> {
    let world = world_to_move(knowledge, rng, Steps::random_move);
    let memory = |seat| {
        let mut memory = knowledge.memory.clone();
        G::fit_memory(&mut memory, &world, Viewer::Seat(seat));
        memory
    };
    let memories: Vec<_> = Seats::all(players).iter().map(memory).collect();
    Position::imagined(world, memories)
}

/// Plays a legal move, as early as it may be in real time, and then chance. Returns the lines that say so.
fn play<G: Game>(
    world: &mut Position<G>,
    seat: Seat,
    mut mv: G::Move,
    rng: &mut Rng,
) -> Vec<Line<G>> {
    if let Some(timing) = world.state().timing() {
        G::stamp(&mut mv, timing.earliest(seat));
    }
    world.play(seat, &mv, &mut Silent);
    let mut lines = vec![Line::Move(seat, mv)];
    while world.state().next() == Next::Chance {
        let line = Line::dealt(world.state().chance(), rng);
        if world.apply(&line, &mut Silent).is_err() {
            break;
        }
        lines.push(line);
    }
    lines
}

/// In real time, the one that is ready first.
fn mover<G: Game>(world: &Position<G>) -> Option<Seat> {
    let ready = |seat: &Seat| world.state().timing().map(|timing| timing.ready[*seat]);
    world.to_move().iter().min_by_key(ready)
}

/// Lets the others play until the seat may act, or is out, or the game is over.
pub fn wait_for<G: Game>(world: &mut Position<G>, seat: Seat, rng: &mut Rng) {
    while let Some(other) = mover(world)
        && world.state().is_in(seat)
        && !world.to_move().contains(seat)
    {
        let mv = PLAYER.choose(&world.knowledge(other), rng);
        play(world, other, mv, rng);
    }
}

/// An imagined world, and each move made in it with the chance that followed.
pub struct Continuation<G: Game> {
    pub start: Position<G>,
    pub moves: Vec<Vec<Line<G>>>,
}

impl<G: Game> Continuation<G> {
    /// Of several, the one that shares the most of its way with the others.
    pub fn likeliest(
        knowledge: &Knowledge<G>,
        players: usize,
        mv: &G::Move,
    ) -> Option<Continuation<G>> {
        let imagined = |number| Self::new(knowledge, players, mv, &mut Rng::stream(0, number));
        let mut all: Vec<_> = (0..LINES).map(imagined).collect();
        let company = |one: &Self| all.iter().map(|other| one.shared(other)).sum::<usize>();
        let likeliest = (0..all.len()).max_by_key(|&place| company(&all[place]))?;
        Some(all.swap_remove(likeliest))
    }

    fn new(knowledge: &Knowledge<G>, players: usize, mv: &G::Move, rng: &mut Rng) -> Self {
        let (seat, start) = (knowledge.seat, imagine(knowledge, players, rng));
        let mut world = start.clone();
        let (mut moves, mut deeds) = (vec![play(&mut world, seat, mv.clone(), rng)], 1);
        while let Some(next) = mover(&world) {
            let theirs = world.knowledge(next);
            let turn = G::turn(&theirs.view);
            let is_later = turn.is_none() || turn != G::turn(&knowledge.view);
            let has_shown_enough = next == seat && is_later && deeds >= SHORTEST;
            if has_shown_enough || deeds == LONGEST || moves.len() == MAX_MOVES {
                break;
            }
            let mv = PLAYER.choose(&theirs, rng);
            deeds += usize::from(!G::is_idle(&mv));
            moves.push(play(&mut world, next, mv, rng));
        }
        Continuation { start, moves }
    }

    fn shared(&self, other: &Self) -> usize {
        let pairs = self.moves.iter().zip(&other.moves);
        pairs.take_while(|(a, b)| a.first() == b.first()).count()
    }
}
