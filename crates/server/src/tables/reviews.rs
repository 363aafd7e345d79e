//! The reviews of one table that are ready or under way.

use std::sync::Arc;

use cardfray_engine::{MAX_SEATS, Seat};
use cardfray_room::{ReviewJob, ReviewProgress};
use parking_lot::Mutex;

use super::services::Services;
use crate::bot_pool::Account;
use crate::error::Result;

type Shared = Arc<Mutex<ReviewProgress>>;

/// Each seat's, with the `seq` that it is of.
#[derive(Default)]
pub struct Reviews(Mutex<[Option<(u64, Shared)>; MAX_SEATS]>);

impl Reviews {
    /// None if it has not been started.
    pub fn progress(&self, seat: Seat, seq: u64) -> Option<ReviewProgress> {
        let reviews = self.0.lock();
        let (_, progress) = reviews[seat]
            .as_ref()
            .filter(|(reviewed, _)| *reviewed == seq)?;
        Some(progress.lock().clone())
    }

    pub fn start(&self, job: ReviewJob, services: &Services, account: Account) -> Result<()> {
        let (seat, seq) = (job.seat, job.seq);
        let (kept, closing) = (Shared::default(), services.closing.clone());
        let progress = kept.clone();
        let work = services.bots.run_long(account, move |turn| {
            let review = job.run(|done, of| {
                *progress.lock() = ReviewProgress {
                    done,
                    of,
                    review: None,
                };
                turn.give_way();
                // With no other holder, the table has left memory and nobody is waiting.
                Arc::strong_count(&progress) > 1 && !closing.is_cancelled()
            });
            progress.lock().review = review;
        })?;
        self.0.lock()[seat] = Some((seq, kept));
        tokio::spawn(work);
        Ok(())
    }
}
