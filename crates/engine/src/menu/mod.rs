//! What a seat may do now, for a person: the next steps of its move, each with words and a thing to tap.

mod build;
mod offer;

pub use crate::game::steps::{UNFINISHED, only_move, read_draft, spell, steps, unfinished};
pub use build::{inputs, menu};
pub use offer::{Inputs, Menu, Offer, Progress, Prompt};
