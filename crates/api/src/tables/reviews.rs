//! The reviews of one table that are ready or under way.

use std::sync::Arc;

use cardfray_engine::{MAX_SEATS, Seat};
use parking_lot::Mutex;
use tokio::sync::watch;

use crate::error::Result;
use crate::host::Host;
use crate::jobs::Job;

/// The latest `ReviewProgress`, as JSON.
pub type ReviewWatch = watch::Receiver<Result<String>>;

/// The `seq` that a review is of, and the tag of its language.
type Edition = (u64, &'static str);

type Kept = Option<(Edition, ReviewWatch)>;

/// Each seat's.
#[derive(Default)]
pub struct Reviews(Arc<Mutex<[Kept; MAX_SEATS]>>);

fn progress_json(done: usize, of: usize) -> Result<String> {
    // Written by hand, or the static site's core would hold the code that writes a whole review.
    Ok(format!(r#"{{"done":{done},"of":{of},"review":null}}"#))
}

impl Reviews {
    /// None if it has not been started. One that has failed is told of once, and can then be started again.
    pub fn progress(&self, seat: Seat, wanted: Edition) -> Option<ReviewWatch> {
        let mut reviews = self.0.lock();
        let (reviewed, progress) = reviews[seat].clone()?;
        if progress.borrow().is_err() {
            reviews[seat] = None;
        }
        (reviewed == wanted).then_some(progress)
    }

    /// Unless it `goes_on`, only the caller's watch keeps it going, and it is kept only once it is ready.
    pub fn start(
        &self,
        seat: Seat,
        edition: Edition,
        mut job: Job,
        goes_on: bool,
        host: &Host,
    ) -> ReviewWatch {
        let (sender, progress) = watch::channel(progress_json(0, 0));
        let reporter = sender.clone();
        // It stops once its table has left memory, and nobody is waiting.
        job.on_progress = Arc::new(move |done, of| reporter.send(progress_json(done, of)).is_ok());
        let threads = host.threads.clone();
        let reviews = Arc::downgrade(&self.0);
        let reviewing = async move {
            let review = threads.think(job).await;
            let is_ready = review.is_ok() && !sender.is_closed();
            if let Some(reviews) = reviews.upgrade().filter(|_| is_ready) {
                reviews.lock()[seat] = Some((edition, sender.subscribe()));
            }
            drop(sender.send(review));
        };
        if goes_on {
            self.0.lock()[seat] = Some((edition, progress.clone()));
        }
        host.threads.spawn(Box::pin(reviewing));
        progress
    }
}
