//! Superjack, by Bryan B: a duel of gems, creatures and spells for two to four players, each with their own deck.

mod audit;
mod bot;
mod codes;
mod creature;
mod encoding;
mod event;
mod gems;
mod house;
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
mod unplayed;

use cardfray_engine::Info;

#[cfg(feature = "training")]
pub use bot::{features::SuperjackFeatures, puzzles::find_puzzle};
pub use state::Superjack;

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
    house_rules: house::HOUSE_RULES,
    quick_play: &[("first", "seat-1")],
    reconcile: None,
    rules: include_str!("rules.md"),
    lesson: include_str!("lesson.toml"),
    puzzles: include_str!("puzzles.toml"),
    daily: "",
};
