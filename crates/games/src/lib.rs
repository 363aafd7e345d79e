//! Cardfray's games, a folder each.
//!
//! A [`Position`](cardfray_engine::Position) plays any of them, and checks each line by the rules:
//!
//! ```
//! use cardfray_engine::{Bot, Deal, DealDealer, Line, Position, Rng, Rules, Setup, Silent};
//! use cardfray_games::twelve_man_combat::TwelveManCombat;
//!
//! let mut position = Position::<TwelveManCombat>::new(&Setup::standard(TwelveManCombat::INFO));
//! position.settle(&mut DealDealer::new(Deal::numbered(7)), &mut Silent);
//! let seat = position.to_move().first().unwrap();
//!
//! let king = Line::by_seat(seat, "play KH").unwrap();
//! assert!(position.apply(&king, &mut Silent).is_err());
//!
//! let card = Bot::Medium.choose(&position.knowledge(seat), &mut Rng::new(1));
//! assert!(position.apply(&Line::Move(seat, card), &mut Silent).is_ok());
//! ```

mod bot_rating;
mod coaching;
#[cfg(any(test, feature = "training"))]
mod found_puzzle;
mod preset;
mod registry;

pub mod capture_the_commander;
pub mod card_capture;
pub mod superjack;
pub mod target_practice;
pub mod twelve_man_combat;

use cardfray_engine::{Info, Refusal};

pub use bot_rating::bot_rating;
#[cfg(any(test, feature = "training"))]
pub use found_puzzle::FoundPuzzle;
pub use preset::Preset;

registry::register! {
    card_capture::CardCapture,
    capture_the_commander::CaptureTheCommander,
    superjack::Superjack,
    target_practice::TargetPractice,
    twelve_man_combat::TwelveManCombat,
}

/// Finds a game by its id, in any letter case and with spaces for its hyphens.
pub fn find(name: &str) -> Result<&'static Info, Refusal> {
    registry::find(ALL, name)
}

/// Only for [`with_game!`] to call.
#[doc(hidden)]
pub fn unknown_game(id: &str) -> Refusal {
    registry::unknown(ALL, id)
}
