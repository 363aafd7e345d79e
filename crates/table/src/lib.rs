//! One game in progress, for any game: history, undo, records, automatic passes, analysis and lessons. No I/O, no async.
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
mod analysis;
mod arranging;
mod companion;
mod dispatch;
mod doom;
mod forfeit;
mod format;
mod history;
mod journal;
mod ledger;
pub mod lesson;
pub mod names;
pub mod puzzle;
pub mod record;
mod review;
mod sequence;
mod solitaire;
pub mod spreadsheet;
mod table;
mod telling;
mod variation;
mod view;

pub use advice::{BotMove, Observation, SeatKnowledge};
pub use analysis::{Analysis, Coach, Effort, Hint, LikelyLine, Mistake, MoveOption, Verdict};
pub use arranging::{arrange, fields};
pub use companion::companion;
pub use dispatch::try_start;
pub use doom::Lost;
pub use record::read;
pub use review::{Review, ReviewPoint};
pub use sequence::Freshness;
pub use solitaire::{daily_deal, hard_wins};
pub use table::{Solved, Status, Table};
pub use variation::{Variation, VariationView};
pub use view::{Clock, Event, ToldMove, Turns, View};
