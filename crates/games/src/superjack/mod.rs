//! Superjack, by Bryan B: a duel of gems, creatures and spells for two to four players, each with their own deck.

mod arrange;
mod audit;
mod bot;
mod codes;
mod companion;
mod creature;
mod encoding;
mod event;
mod gems;
mod growth;
mod house;
mod illegal;
mod legal;
mod moves;
mod naming;
mod notation;
mod options;
mod orders;
mod payment;
mod presentation;
mod random;
mod rules;
mod scaled;
mod secrecy;
mod state;
mod steps;
mod strengths;
mod study;
#[cfg(test)]
mod tests;
mod unplayed;

use cardfray_engine::{BotRatings, Info};

#[cfg(feature = "training")]
pub use bot::{features::SuperjackFeatures, puzzles::find_puzzle};
pub use state::Superjack;

static INFO: Info = Info {
    id: "superjack",
    designer: "Bryan B",
    min_players: 2,
    max_players: 4,
    minutes: 20,
    house_rules: house::HOUSE_RULES,
    quick_play: &[("first", "seat-1")],
    printed: &[("timing", "printed"), ("stack-limit", "no")],
    loser_starts: Some(("first", "seat-1")),
    verbs: &[
        "gem", "summon", "attack", "block", "order", "pass", "end", "destroy", "counter",
        "fireball", "mine", "draw", "heal", "research", "discard", "revive", "steal", "equip",
        "stack", "royal", "rock", "paper", "scissors", "keep", "mulligan",
    ],
    // An iteration is four decisions in imagined worlds. `hard:1` is the policy alone.
    hard_iterations: 3000,
    bot_ratings: &[
        BotRatings::standard(2, [400, 1250, 1500, 1780]),
        BotRatings::standard(3, [1200, 1380, 1500, 1540]),
        BotRatings::standard(4, [1300, 1410, 1500, 1610]),
        BotRatings::printed(2, [400, 1220, 1500, 1790]),
        BotRatings::printed(3, [1170, 1370, 1500, 1610]),
        BotRatings::printed(4, [1270, 1400, 1500, 1680]),
    ],
    ladder: bot::LADDER,
    frozen: &[
        include_bytes!("frozen/medium-1.weights"),
        include_bytes!("frozen/hard-1.weights"),
    ],
    study: study::STUDY,
    faults: &[
        "opening", "gems", "summon", "attack", "block", "boost", "spell", "answer",
    ],
    lesson: include_str!("lesson.toml"),
    puzzles: include_str!("puzzles.toml"),
    ..Info::DEFAULT
};
