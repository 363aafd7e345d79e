//! The test kit: what every game must satisfy over seeded random play, and scenarios that read like a game.

mod coverage;
mod games;
mod moves;
mod placings;
mod require;
mod scenario;
mod secrets;
mod setups;
mod twins;

pub use coverage::Coverage;
pub use games::{check, check_game};
pub use placings::{check_copies, check_placings, place};
pub use scenario::Scenario;
pub use setups::{random_setup, setups};
