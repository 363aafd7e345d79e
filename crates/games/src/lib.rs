//! Cardfray's games, a folder each.

mod registry;

pub use registry::{Visitor, find};

registry::register! {
    card_capture::CardCapture,
    capture_the_commander::CaptureTheCommander,
    superjack::Superjack,
    target_practice::TargetPractice,
    twelve_man_combat::TwelveManCombat,
}
