//! The built binary as a server, with real databases and real sockets on loopback.
//!
//! The tests that need PostgreSQL are ignored by a plain `cargo test`; `scripts/test` installs it and runs them.
#![cfg(unix)]
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod api;
mod club;
mod cluster;
mod days;
mod durability;
mod edge;
mod gate;
mod guards;
mod hosting;
mod lab;
mod languages;
mod launch;
mod long_games;
mod online;
#[path = "../released/mod.rs"]
mod released;
mod repeats;
mod same_game;
mod secrets;
mod storage;
mod study;
mod support;
