//! The room, driven as a server drives it, on a clock that the tests turn.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod clocks;
mod dailies;
mod days;
mod driver;
mod fairness;
mod format;
mod rematches;
mod results;
mod seats;
mod stars;
