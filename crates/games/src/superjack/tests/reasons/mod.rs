//! Reasons: the facts that they name, and that those are true.

mod games;
mod likely;
mod scenarios;
mod trials;
mod truth;

use cardfray_engine::kit::Scenario;
use cardfray_engine::{Line, Narrator, Rng, Strategy};

use super::{Board, english};
use crate::superjack::Superjack;
use crate::superjack::bot::reasons::{self, Fact};
use crate::superjack::moves::Move;
use crate::superjack::presentation::outcome;

impl Board {
    fn parsed(&self, text: &str) -> Move {
        let line = format!("{}: {text}", self.0.table.mover());
        assert_eq!(self.clone().try_line(&line), Ok(()), "{line}");
        match Line::<Superjack>::parse(&line) {
            Ok(Line::Move(_, mv)) => mv,
            _ => panic!("{text} is no move"),
        }
    }

    fn narrator(&self) -> Narrator<'static> {
        Narrator {
            reader: Some(self.0.table.mover()),
            names: &[],
        }
    }

    fn facts(&self, played: &Move, better: &Move) -> Vec<Fact> {
        reasons::facts(&self.knowledge(), played, better, &mut Rng::new(1))
    }

    /// The kind and the reason, as `block: ...`, once its facts have been checked.
    #[track_caller]
    fn fault(&self, played: &str, better: &str) -> String {
        let (played, better) = (self.parsed(played), self.parsed(better));
        for fact in self.facts(&played, &better) {
            assert!(self.bears_out(fact, &played, &better), "{fact:?}");
        }
        let (knowledge, rng) = (self.knowledge(), &mut Rng::new(1));
        let fault = Superjack::fault(&knowledge, &played, &better, &self.narrator(), rng);
        format!("{}: {}", fault.kind.unwrap(), english(&fault.reason))
    }

    #[track_caller]
    fn explanation(&self, text: &str) -> String {
        let (knowledge, mv) = (self.knowledge(), self.parsed(text));
        for fact in reasons::facts_of(&knowledge, &mv) {
            assert!(self.bears_out(fact, &mv, &mv), "{fact:?}");
        }
        english(&Superjack::explain(&knowledge, &mv, &self.narrator()))
    }

    fn preview(&self, text: &str) -> String {
        let (table, mv) = (&self.0.table, self.parsed(text));
        english(&outcome(table, table.mover(), &mv, &self.narrator()).unwrap())
    }
}

/// Where a record ends.
fn recorded(record: &str) -> Board {
    cardfray_words::default_to_english();
    let (header, moves) = record.split_once("\n\n").unwrap();
    let rules = header
        .lines()
        .skip(3)
        .filter_map(|line| line.split_once(": "));
    let mut game = Scenario::<Superjack>::new(2, &rules.collect::<Vec<_>>());
    Board(game.play(moves).state().clone())
}

#[test]
fn a_king_that_blocks_a_queen_is_told_of_her_two_pairs() {
    let game = recorded(include_str!("pairs-in-sight.fray"));
    assert_eq!(
        game.fault("block QS@2 with KC", "block none"),
        "block: They can make QS 4/4 with two untapped pairs, 4C 4S and 6D 6H. \
         Then it kills your KC in a fight, and survives."
    );
    let preview = game.preview("block QS@2 with KC");
    assert!(
        preview.ends_with("But their 4C, 4S, 6D and 6H can make QS 4/4."),
        "{preview}"
    );
    assert!(game.explanation("block none").contains("make QS 4/4"));
}

#[test]
fn the_wrong_gem_is_told_of_the_pair_that_the_other_makes() {
    assert_eq!(
        recorded(include_str!("wrong-gem.fray")).fault("gem 5C", "gem 7S"),
        "gems: 7S makes a pair with your 7C, which can give a creature +1/+1 every turn. 5C would not do that."
    );
}
