//! The tables in memory. Memory is a cache of the store: a table comes in when it is asked for,
//! and leaves when idle.

mod background;
mod cache;
mod cluster;
mod peers;
mod reviews;
mod services;
mod table;
mod uptime;

pub use cache::TableCache;
pub use cluster::join_cluster;
pub use services::Services;
pub use table::CachedTable;
