//! What a card is and does, under the rules in force.

use std::sync::LazyLock;

use cardfray_engine::{Card, Message, Setup, msg};

use crate::superjack::INFO;
use crate::superjack::house::House;
use crate::superjack::state::{Effect, Spell};

/// What a card can do beyond paying or fighting, as a key and in a word.
pub fn role(card: Card) -> Option<(&'static str, Message)> {
    Some(match card.rank() {
        2 | 3 => ("fireball", msg!("superjack-role-fireball")),
        4 | 5 => ("mine", msg!("superjack-role-mine")),
        6 | 7 => ("draw", msg!("superjack-role-draw")),
        Card::JACK => ("stacks", msg!("superjack-role-stacks")),
        Card::ACE => ("quick", msg!("superjack-role-quick")),
        _ => return None,
    })
}

/// A scene is made at every event, so the messages for the standard cards are made only once.
pub fn about(card: Card, house: &House) -> Message {
    static STANDARD: LazyLock<House> = LazyLock::new(|| House::new(&Setup::standard(&INFO)));
    static MESSAGES: LazyLock<[Message; 52]> =
        LazyLock::new(|| std::array::from_fn(|index| explain(Card::from_index(index), &STANDARD)));
    match MESSAGES.get(card.index()) {
        Some(standard) if house.has_the_cards_of(&STANDARD) => standard.clone(),
        _ => explain(card, house),
    }
}

fn explain(card: Card, house: &House) -> Message {
    let (colour, size, cost) = (card.colour(), house.size(card.rank()), house.cost(card));
    match card.rank() {
        2 | 3 => msg!(
            "superjack-about-fireball-gem",
            colour,
            instant = house.printed_timing,
            creature = house.fireball_creature,
            player = house.fireball_player
        ),
        4 | 5 => msg!("superjack-about-mine-gem", colour, energy = house.mine),
        6 | 7 => msg!("superjack-about-draw-gem", colour),
        Card::JACK => msg!("superjack-about-jack", size, cost, colour),
        Card::ACE => msg!("superjack-about-ace", size, cost, colour),
        _ => msg!("superjack-about-creature", size, cost, colour),
    }
}

/// A creature by its size alone: "a 2/2".
pub fn sized(size: u8) -> Message {
    msg!("superjack-sized", size)
}

pub fn about_spell(spell: &Spell, house: &House) -> Message {
    match spell.effect {
        _ if spell.target_gone => msg!("superjack-about-targetless"),
        Effect::Summon { .. } => msg!(
            "superjack-about-summon",
            creature = sized(house.size(Card::ACE))
        ),
        Effect::Destroy { .. } => msg!("superjack-about-destroy"),
        Effect::Counter => msg!("superjack-about-counter"),
        Effect::Fireball(_) => msg!(
            "superjack-about-fireball",
            creature = house.fireball_creature,
            player = house.fireball_player
        ),
    }
}
