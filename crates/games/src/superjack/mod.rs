//! Superjack, by Bryan B: a duel of gems, creatures and spells for two to four players, each with their own deck.

mod audit;
mod bot;
mod creature;
mod encoding;
mod event;
mod gems;
mod legal;
mod moves;
mod naming;
mod notation;
mod options;
mod payment;
mod presentation;
mod random;
mod rules;
mod secrecy;
mod state;
mod steps;
mod study;
#[cfg(test)]
mod tests;

use cardfray_engine::{HouseRule, Info, Values};

pub use state::Superjack;

/// The places of the house rules in [`INFO`].
mod house {
    pub const FIRST: usize = 0;
    pub const MULLIGAN: usize = 1;
    pub const HEALTH: usize = 2;
    pub const HAND: usize = 3;
    pub const FIRST_DRAW: usize = 4;
}

static INFO: Info = Info {
    id: "superjack",
    title: "Superjack",
    designer: "Bryan B",
    pitch: "Summon creatures, throw fireballs and stack four Jacks into a monster.",
    goal: "Bring every opponent's health down to 0.",
    standing: "health",
    standing_of_one: "health",
    min_players: 2,
    max_players: 4,
    minutes: 20,
    house_rules: &[
        HouseRule {
            key: "first",
            label: "Who starts",
            about: "A contest of Rock–Paper–Scissors settles who starts, or seat 1 does.",
            values: Values::Words(&[("contest", "A contest"), ("seat-1", "Seat 1")]),
        },
        HouseRule {
            key: "mulligan",
            label: "Mulligan",
            about: "Each player may shuffle their opening hand away once and draw another.",
            values: Values::Words(&[("no", "No"), ("yes", "Yes")]),
        },
        HouseRule {
            key: "health",
            label: "Starting health",
            about: "The health that each player starts with.",
            values: Values::Number {
                min: 1,
                max: 99,
                default: 20,
            },
        },
        HouseRule {
            key: "hand",
            label: "Opening hand",
            about: "How many cards each player starts with.",
            values: Values::Number {
                min: 1,
                max: 10,
                default: 5,
            },
        },
        HouseRule {
            key: "first-draw",
            label: "First draw",
            about: "Whether the starting player draws a card in the first turn.",
            values: Values::Words(&[("yes", "Yes"), ("no", "No")]),
        },
    ],
    quick_play: &[("first", "seat-1")],
    reconcile: None,
    rules: include_str!("rules.md"),
    lesson: include_str!("lesson.toml"),
    puzzles: include_str!("puzzles.toml"),
    daily: "",
};
