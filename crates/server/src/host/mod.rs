//! What the server supplies to the API: storage, time, threads, limits and notices.

mod bot_pool;
mod clock;
mod guesses;
mod limits;
mod peers;
mod pusher;
mod scheduler;
mod storage;
mod system;
mod too_often;
mod uptime;

pub use bot_pool::BotPool;
pub use clock::SystemClock;
pub use limits::{LimitSettings, Limits, Visitor};
pub use peers::{PeerNotice, Peers};
pub use pusher::Pusher;
pub use storage::SqlStorage;
pub use system::{entropy, now};
