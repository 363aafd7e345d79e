//! Who meets whom in a round, and in which seats.

pub mod bracket;
mod cost;
mod groups;
mod large_field;
mod look_ahead;
mod mixing;
mod past;
pub mod round_robin;
mod small_field;
mod swiss;

pub use groups::groups;
pub use past::{MAX_ROUNDS, Match, Past};
pub use swiss::swiss;
