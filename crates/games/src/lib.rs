//! Cardfray's games, a folder each.

mod registry;

pub use registry::{Visitor, find};

registry::register! {
    capture_the_commander::CaptureTheCommander,
    twelve_man_combat::TwelveManCombat,
}
