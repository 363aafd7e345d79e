//! Capture the Commander, by Danny and Isabella Bruggeling: War and Memory, fought between face-down pyramids.

mod arrange;
mod audit;
mod bot;
mod companion;
mod encoding;
mod event;
mod house;
mod legal;
mod narration;
mod notation;
mod presentation;
mod pyramid;
mod rules;
mod scaled;
mod scene;
mod secrecy;
mod state;
mod steps;
mod study;
#[cfg(test)]
mod tests;

use cardfray_engine::{BotRatings, Info};

#[cfg(feature = "training")]
pub use bot::{duellist::duellist, evaluation::CommanderEvaluation};
pub use state::CaptureTheCommander;

static INFO: Info = Info {
    id: "capture-the-commander",
    designer: "Danny & Isabella Bruggeling",
    min_players: 2,
    max_players: 4,
    minutes: 5,
    house_rules: house::RULES,
    verbs: &["attack", "reveal"],
    // `hard` does not search, so this only bounds the `hard:N` that a server accepts.
    hard_iterations: 4000,
    bot_ratings: &[
        BotRatings::standard(2, [1270, 1420, 1500, 1560]),
        BotRatings::standard(3, [1330, 1430, 1500, 1530]),
        BotRatings::standard(4, [1360, 1440, 1500, 1530]),
    ],
    ladder: bot::LADDER,
    frozen: &[
        include_bytes!("frozen/medium-1.weights"),
        include_bytes!("frozen/hard-1.weights"),
    ],
    study: study::STUDY,
    faults: &["odds", "memory", "guard", "route", "stakes"],
    lesson: include_str!("lesson.toml"),
    puzzles: include_str!("puzzles.toml"),
    ..Info::DEFAULT
};
