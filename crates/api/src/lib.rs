//! Cardfray's API, for every host. It has no file, socket, clock or thread of its own: a [`Host`] lends it those.
//!
//! A request is matched against [`endpoints`], and a socket's messages go to a [`Session`]. Both reach a table through
//! its [`Journal`], which stores each change before anyone sees it. One loop runs each journal's [`Tasks`].

mod api;
mod club;
mod credentials;
pub mod endpoints;
mod error;
mod host;
pub mod http;
mod jobs;
mod journal;
mod json;
mod push;
pub mod socket;
pub mod spacing;
mod tables;
mod topic;

pub use api::Api;
pub use club::{Club, Player};
pub use credentials::{KEY_PREFIX, Secret};
pub use error::{Error, ErrorBody, Result};
pub use host::{
    Client, Clock, Host, Limits, NewRoom, Peers, Reach, Storage, TableCommit, Threads, Work,
};
pub use jobs::{Job, Order, Payer, Queue, Thinker};
pub use journal::{Cache, Committed, Journal, MAX_RACES, Subject, Tasks, is_id};
pub use json::{ReadersLanguage, from_json, to_json};
pub use push::Pusher;
pub use socket::Session;
pub use tables::{LiveTable, Tables};
pub use topic::{Address, Topic};
