//! What every Cardfray game is built from: cards, seats, chance, messages, the [`Game`] trait, scenes, search and the test kit.

mod bot;
mod bot_ratings;
mod card;
mod card_set;
mod card_texts;
mod chance;
pub mod companion;
mod deal;
mod game;
mod house_rule;
mod info;
#[cfg(feature = "kit")]
pub mod kit;
mod ladder;
mod line;
pub mod menu;
mod message;
mod narrator;
mod pace;
mod par;
pub mod part;
mod placed;
pub mod placing;
mod playout;
mod position;
mod refusal;
mod result;
mod rng;
mod run;
pub mod scaled;
pub mod scene;
pub mod search;
mod seat;
mod setup;
mod sorting;
mod stats;
mod study_info;
mod words;

pub use bot::{Bot, Frozen};
pub use bot_ratings::BotRatings;
pub use card::{Card, Cards, Colour, Suit};
pub use card_set::CardSet;
pub use card_texts::{CardTexts, card_id};
pub use chance::{Chance, ChanceOutcome, Dealer, Spot};
pub use deal::{Deal, DealDealer};
pub use game::*;
pub use house_rule::{HouseRule, RuleFault, Values};
pub use info::Info;
pub use ladder::Rung;
pub use line::{Line, script_lines, spaced};
pub use message::{
    Argument, AsReason, AsText, Decimal, Language, Message, MessageParts, in_language,
    set_default_language,
};
pub use narrator::{GivenName, Name, Narrator, Person};
pub use pace::Pace;
pub use par::Par;
pub use placed::Placed;
pub use playout::{Driver, drive, play_out, settle};
pub use position::Position;
pub use refusal::{Refusal, nearest};
pub use result::{Exit, Finish, GameResult};
pub use rng::Rng;
pub use run::Chapter;
pub use seat::{MAX_SEATS, Seat, Seats};
pub use setup::Setup;
pub use sorting::sort_few;
pub use stats::wilson_interval;
pub use study_info::{Measure, StudyInfo};
pub use words::Words;
