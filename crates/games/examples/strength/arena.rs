//! Games between bots, with each decision timed.

use std::marker::PhantomData;
use std::time::Duration;

use cardfray_engine::search::{plain_ismcts, score};
use cardfray_engine::{
    Bot, Deal, DealDealer, Game, Knowledge, Next, Pace, Position, Rng, Seat, Setup, Silent, menu,
};
use cpu_time::ThreadTime;
use rayon::prelude::*;

#[derive(Clone, Copy)]
pub enum Player {
    Bot(Bot),
    /// Plain information-set search, with this much CPU time for each decision that is not forced.
    Ismcts(Duration),
}

/// One game, as its first-named player had it.
pub struct Played {
    /// 1 for a win, a half for a draw.
    pub score: f64,
    /// The CPU time of each of its decisions that had more than one legal move.
    pub decisions: Vec<Duration>,
}

pub struct Arena<G> {
    setup: Setup,
    first_deal: u64,
    game: PhantomData<fn() -> G>,
}

impl<G: Game> Arena<G> {
    pub fn new(setup: Setup, first_deal: u64) -> Self {
        Arena {
            setup,
            first_deal,
            game: PhantomData,
        }
    }

    /// Plays a game on each of so many deals, with `player` in each seat in turn and `rival` in any other.
    pub fn play(&self, player: Player, rival: Player, games: u32) -> Vec<Played> {
        let play = |index: u32| {
            let seat = Seat::at(index as usize % self.setup.players());
            self.play_one(
                &Deal::numbered(self.first_deal + u64::from(index)),
                seat,
                player,
                rival,
            )
        };
        (0..games).into_par_iter().map(play).collect()
    }

    fn play_one(&self, deal: &Deal, own: Seat, player: Player, rival: Player) -> Played {
        let (mut position, mut dealer) = (
            Position::<G>::new(&self.setup),
            DealDealer::new(deal.clone()),
        );
        let (rng, mut pace, mut decisions) =
            (&mut deal.rng("strength", 0), Pace::default(), Vec::new());
        let sitting_at = |seat| if seat == own { player } else { rival };
        loop {
            position.settle(&mut dealer, &mut Silent);
            let seats = match position.state().next() {
                Next::Move(seats) => seats,
                Next::Chance | Next::Over => {
                    return Played {
                        score: score(position.state(), own),
                        decisions,
                    };
                }
            };
            let timing = position.state().timing();
            let timed = timing
                .map(|timing| pace.next(seats, &timing, |seat| sitting_at(seat).reaction(rng)));
            let seat = timed.map_or(seats.first().unwrap_or_default(), |(seat, _)| seat);
            let knowledge = position.knowledge(seat);
            let forced = only_move(&knowledge);
            let start = (seat == own && forced.is_none()).then(ThreadTime::now);
            let mut mv = forced.unwrap_or_else(|| sitting_at(seat).choose(&knowledge, rng));
            decisions.extend(start.map(|start| start.elapsed()));
            if let Some((_, at)) = timed {
                G::stamp(&mut mv, at);
            }
            position.play(seat, &mv, &mut Silent);
        }
    }
}

impl Player {
    fn choose<G: Game>(self, knowledge: &Knowledge<G>, rng: &mut Rng) -> G::Move {
        // Reading the CPU clock is a system call, which should not eat into the search's time.
        const ITERATIONS_PER_READING: u32 = 16;
        match self {
            Player::Bot(bot) => bot.choose(knowledge, rng),
            Player::Ismcts(allowed) => {
                let (start, mut iterations) = (ThreadTime::now(), 0);
                plain_ismcts(knowledge, &mut rng.fork(), || {
                    iterations += 1;
                    iterations % ITERATIONS_PER_READING != 0 || start.elapsed() < allowed
                })
            }
        }
    }

    fn reaction(self, rng: &mut Rng) -> u32 {
        match self {
            Player::Bot(bot) => bot.reaction(rng),
            Player::Ismcts(_) => Bot::Hard(None).reaction(rng),
        }
    }
}

/// The seat's move, if it has no choice.
fn only_move<G: Game>(Knowledge { view, seat, .. }: &Knowledge<G>) -> Option<G::Move> {
    let mut draft = G::Draft::default();
    loop {
        let [step] = menu::steps::<G>(view, *seat, &draft)[..] else {
            return None;
        };
        if let Some(mv) = G::advance(view, *seat, &mut draft, step) {
            return Some(mv);
        }
    }
}
