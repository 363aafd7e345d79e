//! What can happen. Nothing in it is secret.

use cardfray_engine::Card;

use super::bag::Bag;
use super::board::Ending;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    PersonalShuffled,
    EnemyShuffled,
    /// The discard pile became the deck.
    Reshuffled,
    /// An enemy card joined the row.
    Entered(Card),
    /// A high card of the opening row went under the enemy deck.
    SentBack(Card),
    /// The row closed up toward position 1.
    Advanced,
    /// The row would have closed up, but for `late-row: stays`.
    Stayed,
    Discarded(Bag),
    Drew(Card),
    /// `copied` is the card that any Jokers among `spent` stood for.
    Captured {
        target: Card,
        spent: Bag,
        worth: u8,
        copied: Option<Card>,
    },
    Yielded {
        given: Card,
        enemy: Card,
    },
    Sacrificed(Bag),
    Buried(Card),
    Ended(Ending),
}
