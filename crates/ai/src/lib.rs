//! What the bots of any game share: a small network, its weight format, and search.
//!
//! A game describes its positions as [`Facts`], through [`Features`] if it learns a policy and a value, or through
//! [`Evaluation`] if it looks ahead by itself and learns only a value. [`Observed`] does so for any game.
//! `cardfray-train` makes the weights.

mod agent;
mod calibration;
mod facts;
mod features;
mod frozen;
pub mod mixing;
mod network;
mod observed;
mod race;
mod weights;

pub use agent::{Agent, CHANCE_OF_A_LOGIT, final_score};
pub use calibration::Calibration;
pub use facts::{Fact, Facts, MoveFacts, PartFacts, Situation};
pub use features::{Evaluation, Features};
pub use frozen::FrozenBots;
pub use network::{Network, Sum, chance_of};
pub use observed::Observed;
pub use race::race;
pub use weights::{BadWeights, Shape, Weights};
