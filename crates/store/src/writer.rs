//! Group commit: whatever arrives during one sync goes to disk with the next.

use tokio::sync::{mpsc, oneshot};

use super::{Revision, Store, StoreError};

/// Each size is a prepared statement, and a connection keeps 100.
const LARGEST_BATCH: usize = 64;

type Request = (Revision, oneshot::Sender<Result<bool, StoreError>>);

pub struct Writer(mpsc::Sender<Request>);

impl Writer {
    pub fn new(store: Store) -> Writer {
        let (sender, mut receiver) = mpsc::channel::<Request>(16 * LARGEST_BATCH);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while receiver.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                // Servers that lock keys in the same order cannot deadlock.
                batch.sort_by(|(a, _), (b, _)| a.table.cmp(&b.table));
                let mut written = store
                    .insert(
                        &batch
                            .iter()
                            .map(|(revision, _)| revision)
                            .collect::<Vec<_>>(),
                    )
                    .await;
                metrics::counter!("cardfray_commits_total").increment(1);
                if written.is_err() {
                    // Those behind would each wait as long again to hear the same.
                    batch.extend(std::iter::from_fn(|| receiver.try_recv().ok()));
                }
                for (Revision { table, rev, .. }, answer) in batch.drain(..) {
                    let won = written
                        .as_mut()
                        .map(|keys| keys.remove(&(table, rev)))
                        .map_err(|error| error.clone());
                    let _ = answer.send(won);
                }
            }
        });
        Writer(sender)
    }

    /// Returns true once the revision is on disk, and false if another took its place first.
    pub async fn append(&self, revision: Revision) -> Result<bool, StoreError> {
        let (answer, answered) = oneshot::channel();
        self.0
            .send((revision, answer))
            .await
            .map_err(|_| StoreError::Silent)?;
        answered.await.map_err(|_| StoreError::Silent)?
    }
}
