//! Reading users' files within a limit, and writing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{fmt, path};

use anyhow::Context;
use cardfray_engine::{Deal, Message, Refusal, msg, refusal};
use cardfray_table::Table;
use cardfray_table::record::MAX_BYTES;
use serde::Serialize;
use tempfile::NamedTempFile;

/// A file that could not be read, or a record that breaks a rule.
#[derive(Debug, Serialize)]
pub struct Refused {
    file: String,
    /// Null if the file could not be read at all.
    line: Option<usize>,
    error: Message,
}

impl Refused {
    pub fn new(path: &Path, line: Option<usize>, error: impl Into<Message>) -> Refused {
        Refused {
            file: name(path),
            line,
            error: error.into(),
        }
    }
}

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, reason) = (&self.file, &self.error);
        f.write_str(&match self.line {
            Some(line) => worded!("command-bad-line", file, line = line.to_string(), reason),
            None => worded!("command-bad-file", file, reason),
        })
    }
}

impl std::error::Error for Refused {}

/// Reads a file, or standard input for `-`, up to one byte past the limit of a record: enough to know that it is over.
pub fn read(path: &Path) -> Result<Vec<u8>, Refused> {
    let mut bytes = Vec::new();
    let mut read_from =
        |source: &mut dyn Read| source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    let read = if path.as_os_str() == "-" {
        read_from(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read_from(&mut file))
    };
    read.map(|_| bytes).map_err(|error| {
        Refused::new(
            path,
            None,
            msg!("command-cannot-read", cause = error.to_string()),
        )
    })
}

pub fn replay(path: &Path, bytes: &[u8], onward: Option<Deal>) -> Result<Box<dyn Table>, Refused> {
    cardfray_table::read(bytes, onward)
        .map_err(|fault| Refused::new(path, Some(fault.line), fault.refusal))
}

pub fn read_record(path: &Path) -> Result<Box<dyn Table>, Refused> {
    replay(path, &read(path)?, None)
}

/// A file that takes its name only once it is complete. Until then, whatever has that name is untouched.
pub struct Pending {
    path: PathBuf,
    target: Target,
}

enum Target {
    Beside(NamedTempFile),
    /// A device or pipe, which cannot be replaced.
    Direct(File),
}

impl Pending {
    pub fn create(path: &Path) -> anyhow::Result<Pending> {
        let open = || {
            let old = fs::metadata(path).ok();
            if old.as_ref().is_some_and(|old| !old.is_file()) {
                return Ok(Pending {
                    path: path.to_owned(),
                    target: Target::Direct(File::create(path)?),
                });
            }
            // A link is followed, so that it stays a link.
            let path = fs::canonicalize(path).or_else(|_| path::absolute(path))?;
            let create = |name: &Path| File::create_new(name);
            let file = tempfile::Builder::new()
                .prefix(".cardfray-")
                .make_in(path.parent().unwrap_or(&path), create)?;
            match old.map(|old| old.permissions()) {
                Some(permissions) if permissions.readonly() => {
                    return Err(io::ErrorKind::PermissionDenied.into());
                }
                Some(permissions) => file.as_file().set_permissions(permissions)?,
                None => {}
            }
            io::Result::Ok(Pending {
                path,
                target: Target::Beside(file),
            })
        };
        open().with_context(|| cannot_write(path))
    }

    pub fn file(&mut self) -> &mut File {
        match &mut self.target {
            Target::Beside(temporary) => temporary.as_file_mut(),
            Target::Direct(file) => file,
        }
    }

    /// Adds the last of the text, and gives the file its name.
    pub fn finish(mut self, text: &str) -> anyhow::Result<()> {
        let written = self.file().write_all(text.as_bytes());
        let named = written.and_then(|()| match self.target {
            Target::Beside(file) => file
                .as_file()
                .sync_all()
                .and_then(|()| Ok(file.persist(&self.path).map(drop)?)),
            Target::Direct(_) => Ok(()),
        });
        named.with_context(|| cannot_write(&self.path))
    }
}

fn cannot_write(path: &Path) -> Refusal {
    refusal!("command-cannot-write", file = name(path))
}

/// A path as a message's argument.
pub fn name(path: &Path) -> String {
    path.display().to_string()
}

pub fn write(path: &Path, text: &str) -> anyhow::Result<()> {
    Pending::create(path)?.finish(text)
}

/// Whether writing to `path` would lose something that is none of these texts.
pub fn holds_other_than(path: &Path, texts: &[&str]) -> bool {
    let has_content = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
    has_content && !read(path).is_ok_and(|bytes| texts.iter().any(|text| text.as_bytes() == bytes))
}
