//! Games between bots, with each decision timed.

use std::convert::Infallible;
use std::marker::PhantomData;
use std::time::Duration;

use cardfray_engine::search::{plain_ismcts, score};
use cardfray_engine::{
    Bot, Deal, DealDealer, Driver, Game, Knowledge, MAX_SEATS, Position, Rng, Seat, Setup, Silent,
    drive,
};
use cpu_time::ThreadTime;
use rayon::prelude::*;

use crate::played::{Played, only_move};

#[derive(Clone, Copy)]
pub enum Player {
    Bot(Bot),
    /// Plain information-set search, with this much CPU time for each decision that is not forced.
    Ismcts(Duration),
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

    /// The same arena, without its first deals.
    pub fn after(&self, deals: u32) -> Self {
        Arena::new(self.setup, self.first_deal + u64::from(deals))
    }

    /// Plays a game on each of so many deals, with `player` in each seat in turn and `rival` in any other.
    pub fn play(&self, player: Player, rival: Player, games: u32) -> Vec<Played> {
        let play = |(number, seat)| self.play_one(&Deal::numbered(number), seat, player, rival);
        self.deals(games).map(play).collect()
    }

    /// Each game's deal number, and the first-named player's seat.
    fn deals(&self, games: u32) -> impl ParallelIterator<Item = (u64, Seat)> {
        (0..games).into_par_iter().map(|index| {
            let seat = Seat::at(index as usize % self.setup.players());
            (self.first_deal + u64::from(index), seat)
        })
    }

    fn play_one(&self, deal: &Deal, own: Seat, player: Player, rival: Player) -> Played {
        let mut game = TimedGame::<G> {
            position: Position::new(&self.setup),
            dealer: DealDealer::new(deal.clone()),
            rng: deal.rng("strength", 0),
            players: std::array::from_fn(|index| if index == own.index() { player } else { rival }),
            timed_seat: own,
            decisions: Vec::new(),
        };
        let Ok(_) = drive(&mut game);
        Played {
            score: score(game.position.state(), own),
            decisions: game.decisions,
        }
    }
}

struct TimedGame<G: Game> {
    position: Position<G>,
    dealer: DealDealer,
    rng: Rng,
    players: [Player; MAX_SEATS],
    timed_seat: Seat,
    decisions: Vec<Duration>,
}

impl<G: Game> Driver<G> for TimedGame<G> {
    type Error = Infallible;

    fn state(&self) -> &G {
        self.position.state()
    }

    fn deal(&mut self) -> Result<(), Infallible> {
        self.position.settle(&mut self.dealer, &mut Silent);
        Ok(())
    }

    fn reaction(&mut self, seat: Seat) -> u32 {
        self.players[seat].reaction(&mut self.rng)
    }

    fn choose(&mut self, seat: Seat) -> G::Move {
        let knowledge = self.position.knowledge(seat);
        only_move(&knowledge).unwrap_or_else(|| {
            let start = (seat == self.timed_seat).then(ThreadTime::now);
            let mv = self.players[seat].choose(&knowledge, &mut self.rng);
            self.decisions.extend(start.map(|start| start.elapsed()));
            mv
        })
    }

    fn play(&mut self, seat: Seat, mv: &G::Move) -> Result<(), Infallible> {
        self.position.play(seat, mv, &mut Silent);
        Ok(())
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
