//! The stored truth: for each table and tournament, an append-only list of revisions, in SQLite or PostgreSQL.
//! The database settles every race, by its key.
//!
//! ```
//! use cardfray_room::Revision;
//! use cardfray_store::{Location, Store, Writer};
//!
//! # let folder = tempfile::tempdir()?;
//! # let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
//! # runtime.block_on(async {
//! let store = Store::open(&Location::File(folder.path().join("cardfray.db"))).await?;
//! let writer = Writer::new(store.clone());
//! let revision = Revision { rev: 0, at: 0, finished: false, changes: "[]".to_owned() };
//!
//! assert!(writer.append("table", revision.clone()).await?);
//! assert!(!writer.append("table", revision.clone()).await?, "its place is taken");
//! assert_eq!(store.read("table", 0).await?, [revision]);
//! # anyhow::Ok(()) })?;
//! # anyhow::Ok(())
//! ```

#[macro_use]
mod database;
#[macro_use]
mod statement;

mod by_the_day;
pub mod club;
mod files;
mod journal;
mod location;
mod notices;
mod open;
mod postgres_url;
mod transfer;
mod uptime;
mod writer;

pub use by_the_day::note_appointments;
pub use database::{Store, StoreError};
pub use files::{beside, lock};
pub use journal::{TOURNAMENT_PREFIX, append};
pub use location::Location;
pub use notices::{Heard, Listener};
pub use statement::Statement;
pub use transfer::{backup, copy};
pub use writer::Writer;
