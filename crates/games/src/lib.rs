//! Cardfray's games, a folder each.

mod registry;

pub mod capture_the_commander;
pub mod card_capture;
pub mod superjack;
pub mod target_practice;
pub mod twelve_man_combat;

pub use registry::{Visitor, find};

registry::register! {
    card_capture::CardCapture,
    capture_the_commander::CaptureTheCommander,
    superjack::Superjack,
    target_practice::TargetPractice,
    twelve_man_combat::TwelveManCombat,
}
