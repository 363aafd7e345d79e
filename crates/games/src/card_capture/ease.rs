//! How hard a deal is, by which the run's stages are chosen.

use cardfray_engine::{Bot, Deal, DealDealer, Par, Position, Rng, Rules, Setup, Silent};

use super::state::CardCapture;

const BOTS: [Bot; 3] = [Bot::Easy, Bot::Medium, Bot::Hard(Some(1))];

/// A numbered deal at its first move.
pub struct Dealt(Position<CardCapture>, DealDealer);

impl Dealt {
    pub fn new(setup: &Setup, deal: Deal) -> Dealt {
        let (mut start, mut dealer) = (Position::new(setup), DealDealer::new(deal));
        start.settle(&mut dealer, &mut Silent);
        Dealt(start, dealer)
    }

    /// A deal that has one has been won without peeking.
    pub fn par(&self) -> Option<Par> {
        Par::of(&self.0, &self.1)
    }

    /// The shares of games that `easy`, `medium` and `hard:1` win. The opening and the enemy's order are the deal's.
    /// The reshuffles are drawn afresh for each game, since they differ as soon as two players' moves do.
    pub fn win_rates(&self, games: u32, rng: &mut Rng) -> [f64; 3] {
        BOTS.map(|bot| {
            let wins = (0..games).filter(|_| self.is_won_by(bot, rng)).count();
            wins as f64 / f64::from(games)
        })
    }

    fn is_won_by(&self, bot: Bot, rng: &mut Rng) -> bool {
        let mut game = self.0.clone();
        while let Some(seat) = game.to_move().first() {
            let mv = bot.choose(&game.knowledge(seat), rng);
            game.play(seat, &mv, &mut Silent);
            game.settle(rng, &mut Silent);
        }
        game.state().winner().is_some()
    }
}
