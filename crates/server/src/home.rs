//! The two small files beside a SQLite database: the lock that one server holds, and its notes for the next launch.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// Where the running server is.
    pub url: Option<String>,
    /// A browser keeps its games and settings by port, so the port must stay the same.
    pub port: Option<u16>,
    pub shared: bool,
}

/// The default is a server without a file, which remembers nothing.
#[derive(Default)]
pub struct Home {
    /// The notes' path, and the lock.
    files: Option<(PathBuf, File)>,
}

/// Follows links, so that two names for one database have one lock.
fn beside(database: &Path, extension: &str) -> PathBuf {
    database
        .canonicalize()
        .unwrap_or_else(|_| database.to_owned())
        .with_added_extension(extension)
}

/// None if a server holds it. The system frees it when its holder ends, however that happens.
pub fn lock(database: &Path) -> anyhow::Result<Option<File>> {
    let unwritable = || {
        format!(
            "cannot use the database {}: its folder cannot be written",
            database.display()
        )
    };
    if let Some(folder) = database.parent() {
        fs::create_dir_all(folder).with_context(unwritable)?;
    }
    let file = File::options()
        .create(true)
        .write(true)
        .truncate(false)
        .open(beside(database, "lock"))
        .with_context(unwritable)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(cause)) => Err(cause).context("cannot lock the database"),
    }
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
        bail!(
            "another Cardfray is using the database {}",
            database.display()
        )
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
