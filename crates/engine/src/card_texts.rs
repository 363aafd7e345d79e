//! A handle or a name for each card, written once: a scene is made at every event.

use std::sync::OnceLock;

use crate::scene::Handle;
use crate::{Card, MAX_SEATS, Seat};

/// Keep one in a `static`.
pub struct CardTexts {
    write: fn(Card) -> String,
    written: OnceLock<[String; 53]>,
}

impl CardTexts {
    pub const fn new(write: fn(Card) -> String) -> CardTexts {
        CardTexts {
            write,
            written: OnceLock::new(),
        }
    }

    pub fn of(&'static self, card: Card) -> Handle {
        let written = self
            .written
            .get_or_init(|| std::array::from_fn(|index| (self.write)(Card::from_index(index))));
        written.get(card.index()).map_or("", String::as_str).into()
    }
}

/// The handle of a card where each seat has a deck of its own: `QH@1`.
pub fn card_id(card: Card, deck: Seat) -> Handle {
    static IDS: [CardTexts; MAX_SEATS] = [
        CardTexts::new(|card| format!("{card}@1")),
        CardTexts::new(|card| format!("{card}@2")),
        CardTexts::new(|card| format!("{card}@3")),
        CardTexts::new(|card| format!("{card}@4")),
    ];
    IDS[deck].of(card)
}

impl serde::Serialize for Card {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        static NAMES: CardTexts = CardTexts::new(|card| card.to_string());
        serializer.serialize_str(&NAMES.of(*self))
    }
}
