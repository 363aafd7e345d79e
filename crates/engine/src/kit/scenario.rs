//! Tests that read like a game. They panic at the first surprise, so they are for tests only.

use crate::{Bot, Deal, DealDealer, Game, Line, Next, Position, Refusal, Rng, Seat, Setup, Silent};

/// A game played line by line, as in a record, with two liberties: a shuffle that ends in `...` goes on with the rest
/// of its pile in sorted order, and chance lines left out before a move are drawn from deal 0.
#[derive(Clone)]
pub struct Scenario<G: Game> {
    pub position: Position<G>,
    dealer: DealDealer,
}

impl<G: Game> Scenario<G> {
    #[track_caller]
    pub fn new(players: usize, rules: &[(&str, &str)]) -> Scenario<G> {
        match Setup::new(G::INFO, players, rules.iter().copied()) {
            Ok(setup) => Scenario {
                position: Position::new(&setup),
                dealer: DealDealer::new(Deal::numbered(0)),
            },
            Err(fault) => panic!("{}", fault.refusal),
        }
    }

    pub fn state(&self) -> &G {
        self.position.state()
    }

    /// Plays lines that are parted by line breaks or semicolons. All must be legal.
    #[track_caller]
    pub fn play(&mut self, script: &str) -> &mut Scenario<G> {
        for line in crate::script_lines(script) {
            if let Err(refusal) = self.try_line(line) {
                panic!("\"{line}\" is refused: {refusal}");
            }
        }
        self
    }

    /// Asserts that the line is refused for a reason that contains `because`: its message's id or, if the test has
    /// [set a language](crate::set_default_language), its words.
    #[track_caller]
    pub fn refuses(&mut self, line: &str, because: &str) -> &mut Scenario<G> {
        match self.clone().try_line(line) {
            Ok(()) => panic!("\"{line}\" is accepted"),
            Err(refusal) => assert!(
                refusal.to_string().contains(because),
                "\"{line}\" is refused with: {refusal}"
            ),
        }
        self
    }

    /// Asserts the standings, and the seats whose line comes next.
    #[track_caller]
    pub fn stands(&mut self, standings: &[i32], to_move: &[u8]) -> &mut Scenario<G> {
        self.position.settle(&mut self.dealer, &mut Silent);
        assert_eq!(
            (
                &self.position.standings()[..],
                &self.position.to_move().numbers()[..]
            ),
            (standings, to_move)
        );
        self
    }

    /// Asserts that the game is over, and the number of its winner.
    #[track_caller]
    pub fn ends(&mut self, winner: Option<u8>) -> &mut Scenario<G> {
        assert_eq!(
            (self.state().next(), self.state().winner().map(Seat::number)),
            (Next::Over, winner)
        );
        self
    }

    /// What a bot would play for the seat to move.
    pub fn bot_move(&mut self, bot: Bot, seed: u64) -> String {
        self.position.settle(&mut self.dealer, &mut Silent);
        let seat = self.position.to_move().first().unwrap_or_default();
        G::write(
            &bot.choose(&self.position.knowledge(seat), &mut Rng::new(seed)),
            seat,
        )
    }

    fn try_line(&mut self, text: &str) -> Result<(), Refusal> {
        let line = Line::parse_scripted(text, self.state())?;
        if line.seat().is_some() {
            self.position.settle(&mut self.dealer, &mut Silent);
        }
        self.position.apply(&line, &mut Silent)
    }
}
