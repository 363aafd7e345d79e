//! The two small files beside a SQLite database: the lock that one server holds, and its notes for the next launch.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::bail;
use cardfray_engine::refusal;
use cardfray_store::{beside, lock};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// Where the running server is.
    pub url: Option<String>,
    /// Its address for other devices, if it was given one.
    pub public_url: Option<String>,
    /// A browser keeps its games and settings by port, so the port must stay the same.
    pub port: Option<u16>,
    /// Whether it was shared on its network, so that the next launch can say that it no longer is.
    pub shared: bool,
    /// The address of a tunnel to it, which can outlive the server.
    pub tunnel: Option<String>,
}

/// The default is a server without a file, which remembers nothing.
#[derive(Default)]
pub struct Home {
    /// The notes' path, and the lock.
    files: Option<(PathBuf, File)>,
}

fn read_notes(path: &Path) -> Notes {
    fs::read(path)
        .ok()
        .and_then(|bytes| serde_json::from_slice(&bytes).ok())
        .unwrap_or_default()
}

impl Home {
    pub fn claim(database: &Path) -> anyhow::Result<Option<Home>> {
        let home = lock(database)?.map(|lock| Home {
            files: Some((beside(database, "server"), lock)),
        });
        // The last server's address must not be taken for this one's.
        Ok(home.inspect(|home| {
            if home.remembered().url.is_some() {
                home.remember(|notes| notes.url = None);
            }
        }))
    }

    /// Waits a while for a server that is itself still starting.
    pub async fn running_url(database: &Path) -> anyhow::Result<String> {
        for _ in 0..50 {
            if let Some(url) = read_notes(&beside(database, "server")).url {
                return Ok(url);
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        bail!(refusal!(
            "host-database-in-use",
            path = database.display().to_string()
        ))
    }

    /// Where people reach the database's server, as far as its notes say.
    pub fn noted_address(database: &Path) -> Option<String> {
        let notes = read_notes(&beside(database, "server"));
        notes.public_url.or(notes.tunnel).or(notes.url)
    }

    pub fn remembered(&self) -> Notes {
        self.files
            .as_ref()
            .map(|(path, _)| read_notes(path))
            .unwrap_or_default()
    }

    pub fn remember(&self, edit: impl FnOnce(&mut Notes)) {
        let Some((path, _)) = &self.files else { return };
        let mut notes = read_notes(path);
        edit(&mut notes);
        if let Err(cause) = fs::write(path, serde_json::to_vec(&notes).unwrap_or_default()) {
            tracing::warn!(%cause, "cannot save the server's notes");
        }
    }
}
