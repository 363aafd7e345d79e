//! Cardfray's server. It hosts the API over HTTP and WebSocket, and adds the club to it.
//!
//! A request goes `http` → `cardfray-api` → a room → `host`'s storage. The club's own go `http` → `endpoints` → `club`.

mod app;
mod background;
mod club;
mod cluster;
mod config;
mod doorbell;
mod endpoints;
mod health;
mod home;
mod host;
mod http;
mod import;
mod launch;
mod listener;
mod moderation;
mod notices;
mod outbound;
#[cfg(test)]
mod schemas;
mod sharing;
mod signals;

pub use config::{Config, Database, backup, copy_database, import_tables};
pub use launch::{Launch, Server, launch};
pub use moderation::{
    TournamentLine, TournamentStage, end_tournament, list_players, list_tournaments, new_key,
    remove_name,
};
