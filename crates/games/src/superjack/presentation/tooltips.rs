//! What a card is and does, under the rules in force.

use std::sync::LazyLock;

use cardfray_engine::scene::Handle;
use cardfray_engine::{Card, CardTexts, Setup};

use super::context::both;
use crate::superjack::INFO;
use crate::superjack::gems::GEMS;
use crate::superjack::house::House;
use crate::superjack::state::{Effect, Spell};

/// What a card can do beyond paying or fighting, as a key and in a word.
pub fn role(card: Card) -> Option<(&'static str, &'static str)> {
    Some(match card.rank() {
        2 | 3 => ("fireball", "Fireball"),
        4 | 5 => ("mine", "Mine"),
        6 | 7 => ("draw", "Draw"),
        Card::JACK => ("stacks", "Stacks"),
        Card::ACE => ("quick", "Quick"),
        _ => return None,
    })
}

/// A scene is made at every event, so the words for the standard cards are written only once.
pub fn about(card: Card, house: &House) -> Handle {
    static STANDARD: LazyLock<House> = LazyLock::new(|| House::new(&Setup::standard(&INFO)));
    static TEXTS: CardTexts = CardTexts::new(|card| write(card, &STANDARD));
    if house.has_the_cards_of(&STANDARD) {
        TEXTS.of(card)
    } else {
        write(card, house).into()
    }
}

fn write(card: Card, house: &House) -> String {
    let (colour, power) = (card.colour().name(), power(card, house));
    if GEMS.contains(card) {
        return format!("A {colour} gem: in play it pays 1 {colour} energy each turn.{power}");
    }
    let (size, cost) = (house.size(card.rank()), house.cost(card));
    format!("A creature with {size} attack and {size} health, for {cost} {colour} energy.{power}")
}

fn power(card: Card, house: &House) -> String {
    match card.rank() {
        2 | 3 => format!(
            " Or sacrifice it for a Fireball{}: {} damage to a creature, or {} to an opponent.",
            if house.printed_timing {
                ", which nobody can answer"
            } else {
                ""
            },
            house.fireball_creature,
            house.fireball_player
        ),
        4 | 5 => format!(
            " Or sacrifice it to mine {} energy for this turn.",
            house.mine
        ),
        6 | 7 => " Or sacrifice it to draw a card.".to_owned(),
        Card::JACK => {
            " Jacks stack: two are 2/2, three 4/4, and four the 8/8 Superjack.".to_owned()
        }
        Card::ACE => {
            " It can be cast at any move and attack at once, or destroy a gem, or counter an Ace."
                .to_owned()
        }
        _ => String::new(),
    }
}

pub fn about_spell(spell: &Spell, house: &House) -> String {
    let effect = match spell.effect {
        _ if spell.target_gone => return "Its target is gone, so it will do nothing.".to_owned(),
        Effect::Summon { .. } => match house.size(Card::ACE) {
            8 => "enters as an 8/8 creature".to_owned(),
            size => format!("enters as a {} creature", both(size)),
        },
        Effect::Destroy { .. } => "destroys the gem that it is aimed at".to_owned(),
        Effect::Counter => "cancels the Ace that it is aimed at".to_owned(),
        Effect::Fireball(_) => format!(
            "deals {} to a creature or {} to a player",
            house.fireball_creature, house.fireball_player
        ),
    };
    format!("Once everyone has passed, it {effect}.")
}
