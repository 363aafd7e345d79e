//! Games for the benchmark, played by the rules alone.

use anyhow::{Context, Result};
use cardfray_engine::search::score;
use cardfray_engine::{
    Bot, Game, Knowledge, Line, Next, Position, Rng, Seat, Seats, Setup, Silent, Viewer, search,
};
use cardfray_table::Table;

const LEVELS: [Bot; 3] = [Bot::Easy, Bot::Medium, Bot::Hard(Some(20))];

/// A game as it stands before a decision.
#[derive(Clone)]
pub struct Moment<G: Game> {
    pub position: Position<G>,
    pub seat: Seat,
    /// What a spectator would remember.
    public: G::Memory,
}

pub struct Played<G: Game> {
    pub moments: Vec<Moment<G>>,
    pub table: Box<dyn Table>,
}

impl<G: Game> Played<G> {
    /// A game between levels that the seed picks.
    pub fn between_levels(seed: u64) -> Result<Played<G>> {
        let rng = &mut Rng::new(seed);
        let bots = [(); 2].map(|()| LEVELS[rng.below(LEVELS.len())]);
        let setup = Setup::standard(G::INFO);
        let (mut position, mut moments) = (Position::<G>::new(&setup), Vec::new());
        let mut public = G::new_memory(&setup, Seat::FIRST);
        let mut record = format!("game: {}\n", G::INFO.id);
        while position.state().next() != Next::Over {
            let line = match position.to_move().first() {
                None => Line::dealt(position.state().chance(), rng),
                Some(seat) => {
                    let mv = bots[seat.index()].choose(&position.knowledge(seat), rng);
                    moments.push(Moment {
                        position: position.clone(),
                        seat,
                        public: public.clone(),
                    });
                    Line::Move(seat, mv)
                }
            };
            position.apply(&line, &mut |_: &G, event: G::Event| {
                if let Some(seen) = G::witness(&event, Viewer::Spectator) {
                    G::remember(&mut public, &seen);
                }
            })?;
            record += &format!("{line}\n");
        }
        let table = cardfray_table::read(record.as_bytes(), None).context("a record")?;
        Ok(Played { moments, table })
    }
}

impl<G: Game> Moment<G> {
    pub fn knowledge(&self) -> Knowledge<'_, G> {
        self.position.knowledge(self.seat)
    }

    /// Any game that agrees with what the seat has seen. Its rivals know only what was public, and their own cards.
    pub fn imagine(&self, rng: &mut Rng) -> Position<G> {
        let knowledge = self.knowledge();
        let world = search::world_to_move(&knowledge, rng, G::random_move);
        let memory = |seat| {
            let is_own = seat == self.seat;
            let mut memory = if is_own {
                knowledge.memory
            } else {
                &self.public
            }
            .clone();
            G::fit_memory(&mut memory, &world, Viewer::Seat(seat));
            memory
        };
        let seats = Seats::all(self.position.players()).iter();
        let memories: Vec<_> = seats.map(memory).collect();
        Position::imagined(world, memories)
    }
}

/// The seat's score once the bot has played every seat to the end.
pub fn play_out<G: Game>(mut position: Position<G>, seat: Seat, bot: Bot, rng: &mut Rng) -> f64 {
    let thoughts = &mut rng.fork();
    position.settle(rng, &mut Silent);
    while let Some(mover) = position.to_move().first() {
        // Budgets differ a little, or a game with nothing left to chance would always go the same way.
        let bot = match bot {
            Bot::Hard(Some(budget @ 2..)) => {
                Bot::Hard(Some(budget / 2 + thoughts.below(budget as usize) as u32))
            }
            bot => bot,
        };
        let mv = bot.choose(&position.knowledge(mover), thoughts);
        position.play(mover, &mv, &mut Silent);
        position.settle(rng, &mut Silent);
    }
    score(position.state(), seat)
}
