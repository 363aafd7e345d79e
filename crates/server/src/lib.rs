//! Cardfray's server: HTTP and WebSocket, seats and tokens, and storage.
//!
//! A request goes `api` → `hall` (tables in memory, a writer each) → `room` (one table's rules of conduct) → `store`.

mod api;
mod config;
mod error;
mod hall;
mod launch;
mod limits;
mod room;
mod secret;
mod store;
mod thinking;

pub use config::{Config, Database};
pub use launch::{Launch, Server, launch};
pub use store::{backup, copy_database};

/// Milliseconds since 1970, the time of everything stored.
type Millis = i64;

fn now() -> Millis {
    std::time::UNIX_EPOCH
        .elapsed()
        .map_or(0, |elapsed| elapsed.as_millis() as Millis)
}

const DAY: Millis = 24 * 60 * 60 * 1000;
