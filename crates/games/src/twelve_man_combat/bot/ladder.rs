//! The levels. The low ones overlook kills and waste Aces, and the high ones count more cards and look further ahead.

use cardfray_engine::part::{self, in_part};
use cardfray_engine::{Card, CardSet, Knowledge, Level, Rng, Rules, Rung, Strategy, Suit};

use super::counter::Counter;
use super::heuristic::Beginner;
use crate::twelve_man_combat::state::{DECK, TwelveManCombat};

pub const LADDER: &[Rung] = &[
    Rung::quick(Card::JACK, Suit::Diamonds, 1100),
    Rung::quick(Card::JACK, Suit::Hearts, 1230),
    Rung::quick(Card::JACK, Suit::Clubs, 1370),
    Rung::quick(Card::JACK, Suit::Spades, 1500),
    Rung::searching(Card::QUEEN, Suit::Hearts, 1660),
    Rung::searching(Card::QUEEN, Suit::Diamonds, 1810),
    Rung::searching(Card::QUEEN, Suit::Spades, 1910),
    Rung::searching(Card::QUEEN, Suit::Clubs, 2060),
    Rung::searching(Card::KING, Suit::Diamonds, 2210),
    Rung::searching(Card::KING, Suit::Hearts, 2320),
    Rung::searching(Card::KING, Suit::Clubs, 2440),
];

const HEARTS: CardSet = CardSet::suit(Suit::Hearts);
const RED: CardSet = HEARTS.union(CardSet::suit(Suit::Diamonds));
const ABOVE_FOUR: CardSet = CardSet::ranks(5, 10).union(CardSet::rank(Card::ACE));

enum Player {
    Beginner(Beginner),
    Medium,
    Counter(Counter),
    Hard,
}

#[rustfmt::skip]
const PLAYERS: [Player; LADDER.len()] = [
    Player::Beginner(Beginner { spots_the_twin: 0.3, saves_an_ace: 0.0 }),
    Player::Beginner(Beginner { spots_the_twin: 0.5, saves_an_ace: 1.0 }),
    Player::Beginner(Beginner { spots_the_twin: 0.85, saves_an_ace: 0.0 }),
    Player::Medium,
    Player::Counter(Counter { counts: HEARTS, turns: 1 }),
    Player::Counter(Counter { counts: RED, turns: 1 }),
    Player::Counter(Counter { counts: ABOVE_FOUR, turns: 1 }),
    Player::Counter(Counter { counts: DECK, turns: 1 }),
    Player::Counter(Counter { counts: DECK, turns: 2 }),
    Player::Counter(Counter { counts: DECK, turns: 4 }),
    Player::Hard,
];

pub fn choose(knowledge: &Knowledge<TwelveManCombat>, rung: usize, rng: &mut Rng) -> Card {
    let level = match PLAYERS.get(rung) {
        Some(Player::Beginner(beginner)) => {
            return beginner.choose(&knowledge.view, knowledge.seat, rng);
        }
        Some(Player::Counter(counter)) => {
            return in_part::<part::Search, _>(|| counter.choose(knowledge, rng));
        }
        Some(Player::Medium) => Level::Medium,
        Some(Player::Hard) | None => Level::Hard {
            iterations: TwelveManCombat::INFO.hard_iterations,
        },
    };
    TwelveManCombat::choose(knowledge, level, rng)
}
