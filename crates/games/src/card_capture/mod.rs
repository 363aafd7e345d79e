//! Card Capture, by Lucas Gentry: a deck-building solitaire.

mod arrange;
mod audit;
mod bag;
mod board;
mod bot;
mod companion;
#[cfg(any(test, feature = "training"))]
mod ease;
mod encoding;
mod enemy_deck;
mod event;
mod legal;
mod narration;
mod notation;
mod offers;
mod presentation;
mod random;
mod row;
mod rules;
mod run;
mod scaled;
mod scene;
mod secrecy;
mod state;
mod steps;
mod study;
#[cfg(test)]
mod tests;

use cardfray_engine::{BotRatings, HouseRule, Info, Values};

use bag::Bag;
use board::MAX_HAND;
#[cfg(feature = "training")]
pub use bot::{network::CardCaptureEvaluation, puzzles::find_puzzle};
#[cfg(feature = "training")]
pub use ease::Dealt;
pub use state::CardCapture;

/// Places among the house rules.
const JOKER_RULE: usize = 0;
const LATE_ROW_RULE: usize = 1;
const JOKERS_RULE: usize = 2;
const HAND_RULE: usize = 3;

static INFO: Info = Info {
    id: "card-capture",
    designer: "Lucas Gentry",
    min_players: 1,
    max_players: 1,
    minutes: 15,
    house_rules: &[
        HouseRule {
            key: "joker",
            values: Values::Words(&["hand", "spent"]),
        },
        HouseRule {
            key: "late-row",
            values: Values::Words(&["closes", "stays"]),
        },
        HouseRule {
            key: "jokers",
            values: Values::Number {
                min: 0,
                max: Bag::MAX_JOKERS as u16,
                default: Bag::MAX_JOKERS as u16,
            },
        },
        HouseRule {
            key: "hand",
            values: Values::Number {
                min: 2,
                max: MAX_HAND as u16,
                default: MAX_HAND as u16,
            },
        },
    ],
    printed: &[("late-row", "stays")],
    verbs: &["discard", "capture", "yield", "sacrifice"],
    hard_iterations: 2000,
    bot_ratings: &[
        BotRatings::standard(1, [400, 1170, 1370, 2460]),
        BotRatings::printed(1, [400, 1180, 1370, 2300]),
    ],
    ladder: bot::LADDER,
    frozen: &[
        include_bytes!("frozen/medium-1.weights"),
        include_bytes!("frozen/hard-1.weights"),
    ],
    study: study::STUDY,
    faults: &["discard", "given", "front", "missed", "capture"],
    lesson: include_str!("lesson.toml"),
    puzzles: include_str!("puzzles.toml"),
    puzzle_facts: Some(bot::puzzle_facts::puzzle_facts),
    daily: include_str!("daily.txt"),
    run: run::RUN,
    ..Info::DEFAULT
};
