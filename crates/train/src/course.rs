//! The games that a run learns from.

use cardfray_ai::{Network, Shape, final_score};
use cardfray_engine::{Bot, Game, Info, Knowledge, MAX_SEATS, Position, Rng, Seat, Setup, Silent};

use crate::example::Example;

pub trait Course: Sync {
    /// The networks that it trains.
    fn shapes(&self) -> Vec<Shape>;

    /// Plays a game when this share of the run is done, and adds to each network's examples.
    fn practise(
        &self,
        networks: &[Network],
        done: f32,
        rng: &mut Rng,
        examples: &mut [Vec<Example>],
    );

    /// Plays a game as well as the networks can, to measure them, and returns its score.
    fn test(&self, networks: &[Network], rng: &mut Rng) -> f32;
}

/// A game to be played: its rules, and the bot in each seat that is not a learner's.
#[derive(Clone, Debug)]
pub struct Lineup {
    pub setup: Setup,
    pub bots: [Option<Bot>; MAX_SEATS],
    /// `easy` makes so many moves for everyone first, since hints are asked for where beginners' play has led.
    pub beginners_moves: usize,
}

impl Lineup {
    pub fn self_play(setup: Setup) -> Lineup {
        Lineup {
            setup,
            bots: [None; MAX_SEATS],
            beginners_moves: 0,
        }
    }

    /// One learner, in any seat.
    pub fn against(bot: Bot, setup: Setup, rng: &mut Rng) -> Lineup {
        let learner = rng.below(setup.players());
        Lineup {
            bots: std::array::from_fn(|index| (index != learner).then_some(bot)),
            ..Lineup::self_play(setup)
        }
    }

    /// The position at which the learners take over.
    pub(crate) fn start<G: Game>(&self, rng: &mut Rng) -> Position<G> {
        let mut position = Position::new(&self.setup);
        position.settle(rng, &mut Silent);
        for _ in 0..self.beginners_moves {
            let Some(seat) = position.to_move().first() else {
                break;
            };
            let mv = Bot::Easy.choose(&position.knowledge(seat), rng);
            play(&mut position, seat, &mv, rng);
        }
        position
    }

    /// The first learner's score, when `choose` makes the learners' moves.
    pub fn score<G: Game>(
        &self,
        rng: &mut Rng,
        choose: impl Fn(&Knowledge<G>, &mut Rng) -> G::Move,
    ) -> f32 {
        let mut position = self.start::<G>(rng);
        while let Some(seat) = position.to_move().first() {
            let knowledge = position.knowledge(seat);
            let mv = match self.bots[seat] {
                Some(bot) => bot.choose(&knowledge, rng),
                None => choose(&knowledge, rng),
            };
            play(&mut position, seat, &mv, rng);
        }
        let learner = self.bots.iter().position(Option::is_none).unwrap_or(0);
        final_score(position.state(), position.players(), Seat::at(learner))
    }
}

/// Plays a legal move, and on to the next decision.
pub(crate) fn play<G: Game>(position: &mut Position<G>, seat: Seat, mv: &G::Move, rng: &mut Rng) {
    position.play(seat, mv, &mut Silent);
    position.settle(rng, &mut Silent);
}

/// A mix of house rules in which each is changed with this chance, to any of its values.
pub fn random_rules(info: &'static Info, players: usize, chance: f64, rng: &mut Rng) -> Setup {
    loop {
        let mut rules = Vec::new();
        for rule in info.house_rules {
            if rng.chance(chance) {
                let value = rule.range().start + rng.below(rule.range().len()) as u16;
                rules.push((rule.key, rule.text(value)));
            }
        }
        let players = players.clamp(info.min_players, info.max_players);
        if let Ok(setup) = Setup::new(info, players, rules) {
            return setup;
        }
    }
}
