//! The whole state of a game.

use cardfray_engine::{Card, CardSet};

use super::bag::Bag;
use super::board::Board;
use super::enemy_deck::EnemyDeck;
use super::row::Pile;

/// The personal deck, Jokers aside.
pub const PERSONAL_CARDS: CardSet = CardSet::ranks(2, 4);
pub const ENEMY_CARDS: CardSet = CardSet::ranks(5, Card::ACE);

/// The piles' names in a record.
pub const PERSONAL: &str = "personal";
pub const ENEMY: &str = "enemy";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CardCapture {
    pub(super) board: Board,
    /// How many cards the hand has, which is slow to count on every draw.
    pub(super) held: u8,
    pub(super) deck: Pile,
    pub(super) discards: Bag,
    pub(super) enemy_deck: EnemyDeck,
    /// The cards that have left the game.
    pub(super) gone: Bag,
}
