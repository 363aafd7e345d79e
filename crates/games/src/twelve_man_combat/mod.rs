//! Twelve Man Combat, by Jeffrey Cannon: answer the opponent's card, or lose a man.

mod arrange;
mod audit;
mod bot;
mod companion;
mod encoding;
mod event;
mod hand;
mod narration;
mod notation;
mod numbering;
mod presentation;
mod rules;
mod sampling;
mod scaled;
mod scene;
mod secrecy;
mod state;
mod steps;
mod study;
#[cfg(test)]
mod tests;
mod tracker;

use cardfray_engine::{BotRatings, HouseRule, Info, Values};

pub use state::TwelveManCombat;

/// Places among the house rules.
const MEN_RULE: usize = 0;
const UNDER_RULE: usize = 1;
const AFTER_LOSS_RULE: usize = 2;

static INFO: Info = Info {
    id: "twelve-man-combat",
    designer: "Jeffrey Cannon",
    min_players: 2,
    max_players: 2,
    minutes: 12,
    house_rules: &[
        HouseRule {
            key: "men",
            values: Values::Number {
                min: 1,
                max: 12,
                default: 12,
            },
        },
        HouseRule {
            key: "under",
            values: Values::Words(&["in-order", "shuffled"]),
        },
        HouseRule {
            key: "after-loss",
            values: Values::Words(&["answer", "lead"]),
        },
    ],
    verbs: &["play"],
    hard_iterations: 6000,
    bot_ratings: &[BotRatings::standard(2, [760, 1350, 1500, 2300])],
    ladder: bot::LADDER,
    frozen: &[
        include_bytes!("frozen/medium-1.weights"),
        include_bytes!("frozen/hard-1.weights"),
    ],
    study: study::STUDY,
    faults: &["kill", "twin", "line", "ace", "hand"],
    lesson: include_str!("lesson.toml"),
    puzzles: include_str!("puzzles.toml"),
    ..Info::DEFAULT
};
