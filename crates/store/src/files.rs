//! A SQLite database as files: its lock, and who may read it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Context;
use cardfray_engine::refusal;

/// A file next to the database. It follows links, so that two names for one database have one.
pub fn beside(database: &Path, extension: &str) -> PathBuf {
    database
        .canonicalize()
        .unwrap_or_else(|_| database.to_owned())
        .with_added_extension(extension)
}

/// None if a server holds it. The system frees it when its holder ends, however that happens.
pub fn lock(database: &Path) -> anyhow::Result<Option<File>> {
    let unwritable = || {
        refusal!(
            "host-folder-unwritable",
            path = database.display().to_string()
        )
    };
    if let Some(folder) = database.parent() {
        fs::create_dir_all(folder).with_context(unwritable)?;
    }
    let file = create_private(&beside(database, "lock")).with_context(unwritable)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(cause)) => Err(cause).context(refusal!("host-cannot-lock")),
    }
}

/// Opens a file, which if it is new only its owner can read. SQLite gives a database's log the
/// same permissions as the database.
pub fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).write(true).truncate(false).open(path)
}

/// Closes a database that anyone can read, and its log. One shared with a group alone stays so.
#[cfg(unix)]
pub fn make_private(database: &Path) {
    use std::os::unix::fs::PermissionsExt;

    let database = database
        .canonicalize()
        .unwrap_or_else(|_| database.to_owned());
    for ending in ["", "-wal", "-shm"] {
        let mut path = database.clone().into_os_string();
        path.push(ending);
        let mode = fs::metadata(&path).map_or(0, |file| file.permissions().mode());
        if mode & 0o007 != 0 {
            // This fails for another user's file, or on a disk that has no permissions.
            let _ = fs::set_permissions(&path, fs::Permissions::from_mode(mode & 0o700));
        }
    }
}

/// On Windows, a user's own folders are private already.
#[cfg(not(unix))]
pub fn make_private(_database: &Path) {}
