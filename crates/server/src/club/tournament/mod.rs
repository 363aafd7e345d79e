//! Tournaments, each a journal like a table's.
//!
//! `tasks.rs` takes the steps of a round, which are in `rounds.rs`. Each step is a revision, and `revisions.rs` says
//! who is told of it. The results of a live round come from `settling.rs`, and wait in `results.rs` until it ends.

mod corrections;
mod journal;
mod orders;
mod results;
mod revisions;
mod rounds;
mod tables;
mod tasks;
mod topic;
mod view;

pub use journal::{change, shown};
pub use revisions::{create, restore, statements_and_notices};
pub use tasks::{Tournaments, cache, follow_through};
pub use topic::TournamentTopic;
pub use view::sheet;
