//! How the host's commands tell a server that they have changed its SQLite file: by a small file beside it, which the
//! server removes once it has taken the change in.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use cardfray_engine::refusal;

const MAX_WAIT: Duration = Duration::from_secs(10);
const LOOK_EVERY: Duration = Duration::from_millis(20);

pub struct Doorbell(PathBuf);

/// It tells one ring from the next.
pub struct Ring(Vec<u8>);

impl Doorbell {
    pub fn of(database: &Path) -> Doorbell {
        Doorbell(cardfray_store::beside(database, "changed"))
    }

    /// Waits a while for the answer.
    pub async fn ring(&self) -> anyhow::Result<()> {
        let ring = getrandom::u64().map_err(anyhow::Error::msg)?;
        std::fs::write(&self.0, ring.to_string()).context(refusal!("host-not-told"))?;
        let answered = async {
            while self.0.exists() {
                tokio::time::sleep(LOOK_EVERY).await;
            }
        };
        let waited = tokio::time::timeout(MAX_WAIT, answered).await;
        waited.ok().context(refusal!("host-no-answer"))
    }

    pub fn latest(&self) -> Option<Ring> {
        std::fs::read(&self.0).ok().map(Ring)
    }

    /// A later ring is left to be answered next.
    pub fn answer(&self, Ring(ring): Ring) {
        if self.latest().is_some_and(|Ring(latest)| latest == ring) {
            let _ = std::fs::remove_file(&self.0);
        }
    }
}
