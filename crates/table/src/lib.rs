//! One game in progress, for any game: history, undo, records, automatic passes, hints and lessons. No I/O, no async.
//!
//! ```
//! let mut table = cardfray_table::read(b"game: twelve-man-combat\ndeal: 7", None)?;
//! let seat = table.status().to_move.first().ok_or("the game has a first move")?;
//! let choice = table.menu(seat, "")?.offers[0].text.clone();
//! table.play(seat, &choice, 0)?;
//! assert!(table.record().contains(&choice));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod history;
mod journal;
pub mod lesson;
pub mod puzzle;
pub mod record;
mod review;
mod solitaire;
mod table;
mod view;

pub use advice::{Hint, Mind};
pub use journal::Freshness;
pub use record::read;
pub use review::{Mistake, Review, ReviewPoint};
pub use solitaire::{Solved, daily_deal, hard_wins};
pub use table::{Status, Table, start};
pub use view::{Clock, Event, ToldMove, View};
