mod house_rules;
mod offers;
mod rules;
mod run;

use cardfray_engine::kit::Scenario;
use cardfray_engine::{Card, CardSet, Words};

use super::bag::Bag;
use super::board::{Board, JokerRule, Phase};
use super::row::Row;
use super::state::CardCapture;

pub type Game = Scenario<CardCapture>;

pub fn dealt(personal: &str, enemy: &str) -> Game {
    dealt_under(&[], personal, enemy)
}

fn dealt_under(rules: &[(&str, &str)], personal: &str, enemy: &str) -> Game {
    cardfray_words::default_to_english();
    let mut game = Game::new(1, rules);
    game.play(&format!(
        "shuffle personal: {personal} ...; shuffle enemy: {enemy} ..."
    ));
    game
}

fn cards<T: FromIterator<Card>>(text: &str) -> T {
    Words::new(text)
        .cards()
        .unwrap_or_default()
        .into_iter()
        .collect()
}

/// A late position, with the enemy deck empty and every card not named out of the game.
pub fn ending(phase: Phase, hand: &str, deck: &str, discards: &str, enemies: &str) -> CardCapture {
    cardfray_words::default_to_english();
    let mut row = Row::default();
    cards::<Vec<Card>>(enemies)
        .into_iter()
        .for_each(|card| row.push(card));
    let in_play: Bag = cards(&[hand, deck, discards, enemies].join(" "));
    CardCapture {
        board: Board {
            hand: cards(hand),
            row,
            phase,
            joker_rule: JokerRule::Hand,
            row_stays: false,
            hand_size: 4,
        },
        held: cards::<Bag>(hand).len() as u8,
        deck: cards(deck),
        discards: cards(discards),
        enemy_deck: cards(""),
        gone: Bag::new(CardSet::DECK, Bag::MAX_JOKERS) - in_play,
    }
}
