//! An information state as the network reads it: a few facts about the whole game, and a few about each suit.
//! The suits are its parts, since the rules treat them alike.
//!
//! A fact is one of a run of alternatives, and is given as its number among the runs.

use cardfray_ai::Situation;
use cardfray_engine::{Card, CardSet, Suit};

use super::info_state::InfoState;
use crate::card_capture::bag::{Bag, is_high};
use crate::card_capture::board::{JokerRule, Phase, rank_sum};

const RANKS: usize = 13;
/// Awaiting an enemy, a discard or the draw.
const STAGES: usize = 3;
/// Values and shortfalls, from 0 up to an Ace's.
const VALUES: usize = 15;

/// A run of alternatives: where it starts, and how many it has.
#[derive(Clone, Copy)]
struct Run(usize, usize);

impl Run {
    const fn then(self, len: usize) -> Run {
        Run(self.0 + self.1, len)
    }

    /// Its `index`-th alternative, or its last.
    #[inline]
    fn at(self, index: usize) -> usize {
        self.0 + index.min(self.1 - 1)
    }
}

const HAND_SIZE: Run = Run(0, STAGES * 5);
const LOW_IN_HAND: Run = HAND_SIZE.then(STAGES * 5 * 2);
const JOKERS: Run = LOW_IN_HAND.then(27 * 2);
const DECK_SIZE: Run = JOKERS.then(24);
const OWN_SIZE: Run = DECK_SIZE.then(36);
const LOW_IN_DECK: Run = OWN_SIZE.then(16);
const LOW_OWNED: Run = LOW_IN_DECK.then(24);
const UNSEEN: Run = LOW_OWNED.then(37);
const HIGH_IN_ROW: Run = UNSEEN.then(16 * 2);
pub const GAME_FACTS: usize = HIGH_IN_ROW.0 + HIGH_IN_ROW.1;

const IN_HAND: Run = Run(0, RANKS);
const IN_DECK: Run = IN_HAND.then(RANKS);
const IN_DISCARDS: Run = IN_DECK.then(RANKS);
const IS_UNSEEN: Run = IN_DISCARDS.then(RANKS);
const IS_BURIED: Run = IS_UNSEEN.then(RANKS);
const IN_ROW: Run = IS_BURIED.then(4 * RANKS);
const SHORTFALL: Run = IN_ROW.then(STAGES * 3 * VALUES);
const STRENGTH: Run = SHORTFALL.then(STAGES * VALUES);
const OWNED_WORTH: Run = STRENGTH.then(24);
pub const SUIT_FACTS: usize = OWNED_WORTH.0 + OWNED_WORTH.1;

#[inline]
pub fn describe(info_state: &InfoState, situation: &mut Situation) {
    let (board, piles) = (&info_state.board, &info_state.piles);
    let stage =
        usize::from(board.phase == Phase::Discard) + 2 * usize::from(board.phase == Phase::Draw);
    let owned = board.hand + piles.deck + piles.discards;
    let jokers = |bag: Bag| usize::from(bag.jokers());
    let joker_places = 9 * jokers(board.hand) + 3 * jokers(piles.deck) + jokers(piles.discards);
    let high_places: usize = board
        .row
        .places()
        .map(|(place, card)| usize::from(is_high(card)) << place)
        .sum();
    let game = [
        HAND_SIZE.at(5 * stage + board.hand.len()),
        LOW_IN_HAND.at(10 * stage + 2 * board.hand.low().len() + high_places % 2),
        JOKERS.at(2 * joker_places + usize::from(board.joker_rule == JokerRule::Spent)),
        DECK_SIZE.at(piles.deck.len()),
        OWN_SIZE.at(owned.len()),
        LOW_IN_DECK.at(piles.deck.low().len()),
        LOW_OWNED.at(owned.low().len()),
        UNSEEN.at(piles.unseen.len()),
        HIGH_IN_ROW.at(2 * high_places + usize::from(piles.unseen.is_empty())),
    ];
    for fact in game {
        situation.shared.hold(fact, 1.0);
    }

    let mut hold = |suit: Suit, fact| situation.parts[suit as usize].hold(fact, 1.0);
    let rank = |card: Card| usize::from(card.rank()) - 2;
    let places: [(Run, CardSet); 5] = [
        (IN_HAND, board.hand.plain()),
        (IN_DECK, piles.deck.plain()),
        (IN_DISCARDS, piles.discards.plain()),
        (IS_UNSEEN, piles.unseen),
        (IS_BURIED, piles.buried.iter().collect()),
    ];
    for (run, cards) in places {
        cards
            .iter()
            .for_each(|card| hold(card.suit(), run.at(rank(card))));
    }
    for (place, card) in board.row.places() {
        let shortfall = usize::from(card.rank().saturating_sub(board.strength(card.suit())));
        let threat = usize::from(is_high(card)) * (1 + usize::from(place == 0));
        hold(card.suit(), IN_ROW.at(RANKS * place + rank(card)));
        hold(
            card.suit(),
            SHORTFALL.at(VALUES * (3 * stage + threat) + shortfall),
        );
    }
    for suit in Suit::ALL {
        hold(
            suit,
            STRENGTH.at(VALUES * stage + usize::from(board.strength(suit)).min(VALUES - 1)),
        );
        hold(
            suit,
            OWNED_WORTH.at(usize::from(rank_sum(owned.ranks(suit))).div_ceil(2)),
        );
    }
}
