//! Where bots think: off the async threads, a bounded number at a time.

use std::sync::Arc;

use cardfray_engine::Bot;
use tokio::sync::Semaphore;

use crate::error::{Error, Result};

/// Each lane has its own queue, so that slow work never holds up quicker work.
#[derive(Clone, Copy)]
pub enum Lane {
    Quick,
    Search,
    Long,
}

impl Lane {
    pub fn of(bot: Bot) -> Lane {
        if matches!(bot, Bot::Hard(_)) {
            Lane::Search
        } else {
            Lane::Quick
        }
    }
}

pub struct Thinking([Arc<Semaphore>; 3]);

impl Thinking {
    pub fn new() -> Thinking {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // Search leaves a core for people's moves.
        Thinking(
            [cores, cores - 1, cores / 4].map(|threads| Arc::new(Semaphore::new(threads.max(1)))),
        )
    }

    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let permit = self.0[lane as usize]
            .clone()
            .acquire_owned()
            .await
            .map_err(Error::internal)?;
        // The thread keeps the permit, because it goes on even when the request that wanted it is gone.
        tokio::task::spawn_blocking(move || (work(), permit).0)
            .await
            .map_err(Error::internal)
    }
}
