//! Each ruling, and each example of the rulebook, as a short game.

mod actions;
mod bots;
mod combat;
mod companion;
mod credits;
mod house;
mod ladder;
mod leaving;
mod opening;
mod orders;
mod puzzles;
mod reasons;
mod spells;
mod table;

use cardfray_engine::{
    Audit, Card, CardSet, Knowledge, Language, Line, Message, Notation, Refusal, Rules, Seat,
    Secrecy, Setup, Silent, Viewer,
};

use super::creature::{Creature, Creatures};
use super::gems::GEMS;
use super::state::{DECK, Phase, Superjack};

/// A game from the first main phase of seat 1, with cards laid out that would take many turns to play.
#[derive(Clone)]
struct Board(Superjack);

/// Each seat is `in play | in hand | in the graveyard`, and draws the rest of its deck from the Ace of spades down.
fn board(sides: &[&str]) -> Board {
    board_under(&[], sides)
}

/// The same, under these house rules.
fn board_under(rules: &[(&str, &str)], sides: &[&str]) -> Board {
    cardfray_words::default_to_english();
    let rules = rules.iter().copied().chain([("first", "seat-1")]);
    let mut game = Superjack::new(&Setup::new(Superjack::INFO, sides.len(), rules).unwrap());
    (game.table.phase, game.table.turns) = (Phase::FirstMain, 1);
    for (index, text) in sides.iter().enumerate() {
        let mut parts = text.split('|').map(|part| {
            part.split_whitespace()
                .map(|word| Card::parse(word).unwrap())
        });
        let [play, hand, dead]: [CardSet; 3] =
            [(); 3].map(|()| parts.next().into_iter().flatten().collect());
        let (seat, deck) = (Seat::at(index), (DECK - play - hand - dead).to_cards());
        let side = &mut game.table.sides[seat];
        (side.gems, side.ready, side.creatures) =
            (play & GEMS, play & GEMS, Creatures::among(play, seat));
        (side.dead_gems, side.dead_creatures) = (dead & GEMS, Creatures::among(dead, seat));
        (side.hand, side.deck) = (hand.len() as u8, deck.len() as u8);
        game.decks[seat][..deck.len()].copy_from_slice(&deck);
        game.hands[seat] = hand;
    }
    Board(game)
}

fn english(message: &Message) -> String {
    cardfray_words::ENGLISH.say(message).into_owned()
}

/// A creature by its full name: `QH@2`.
fn creature(name: &str) -> Creature {
    let (card, deck) = name.split_once('@').unwrap();
    Creature::new(
        Card::parse(card).unwrap(),
        Seat::numbered(deck.parse().unwrap()).unwrap(),
    )
}

impl Board {
    fn with_health(mut self, healths: &[i32]) -> Board {
        for (side, &health) in self.0.table.sides.iter_mut().zip(healths) {
            (side.health, side.lowest_health) = (health, health);
        }
        self
    }

    fn knowledge(&self) -> Knowledge<'static, Superjack> {
        let seat = self.0.table.mover();
        Knowledge {
            seat,
            view: self.0.view(Viewer::Seat(seat)),
            memory: &(),
        }
    }

    fn try_line(&mut self, text: &str) -> Result<(), String> {
        match Line::<Superjack>::parse(text).map_err(|refusal| refusal.to_string())? {
            Line::Move(seat, mv) if seat == self.0.table.mover() => {
                Superjack::check(&self.knowledge().view, seat, &mv)
                    .map_err(|fault| Refusal::from(fault).to_string())?;
                self.0.play(seat, &mv, &mut Silent);
            }
            Line::Resign(seat) => self.0.resign(seat, &mut Silent),
            _ => return Err(format!("seat {} is to move", self.0.table.mover())),
        }
        self.0.invariants()
    }

    #[track_caller]
    fn play(&mut self, script: &str) -> &mut Board {
        for line in script.split(';') {
            assert_eq!(self.try_line(line), Ok(()), "{line}");
        }
        self
    }

    #[track_caller]
    fn refuses(&mut self, line: &str, because: &str) -> &mut Board {
        let result = self.clone().try_line(line);
        assert!(
            result
                .as_ref()
                .is_err_and(|reason| reason.contains(because)),
            "{line}: {result:?}"
        );
        self
    }

    #[track_caller]
    fn awaits(&mut self, seat: u8, phase: Phase) -> &mut Board {
        assert_eq!(
            (self.0.table.mover().number(), self.0.table.phase),
            (seat, phase)
        );
        self
    }

    #[track_caller]
    fn healths(&mut self, healths: &[i32]) -> &mut Board {
        assert_eq!(
            self.0
                .table
                .all_seats()
                .iter()
                .map(|seat| self.0.standing(seat))
                .collect::<Vec<_>>(),
            healths
        );
        self
    }

    /// Asserts all of a seat's creatures, each with its strength: `JH@1=2 QS@2=2`.
    #[track_caller]
    fn controls(&mut self, seat: usize, expected: &str) -> &mut Board {
        let table = &self.0.table;
        let named = |creature| format!("{creature:?}={}", table.strength(creature));
        assert_same(
            table.sides[seat - 1].creatures.iter().map(named).collect(),
            expected,
        );
        self
    }

    /// Asserts all of a seat's graveyard: `2H QS@2`.
    #[track_caller]
    fn buried(&mut self, seat: usize, expected: &str) -> &mut Board {
        let side = &self.0.table.sides[seat - 1];
        let creatures = side
            .dead_creatures
            .iter()
            .map(|creature| format!("{creature:?}"));
        assert_same(
            side.dead_gems
                .iter()
                .map(|gem| gem.to_string())
                .chain(creatures)
                .collect(),
            expected,
        );
        self
    }
}

#[track_caller]
fn assert_same(mut found: Vec<String>, expected: &str) {
    let mut expected: Vec<&str> = expected.split_whitespace().collect();
    found.sort_unstable();
    expected.sort_unstable();
    assert_eq!(found, expected);
}
