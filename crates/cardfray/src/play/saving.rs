//! Keeps the game on disk, so that no way of leaving loses it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use anyhow::Context;
use cardfray_table::Table;

use super::screen;
use crate::{files, term};

/// Shared with the handler of Ctrl-C, which may come while a bot is thinking.
#[derive(Clone)]
pub struct Saver(Arc<Mutex<Kept>>);

struct Kept {
    path: PathBuf,
    record: String,
    over: bool,
    /// Whether `path` holds `record`.
    saved: bool,
    warned: bool,
}

impl Saver {
    /// Saves to the file that is `asked` for, or the `source` that the game came from, or a new one.
    pub fn new(
        asked: Option<&Path>,
        source: Option<&Path>,
        table: &dyn Table,
    ) -> anyhow::Result<Saver> {
        let path = asked
            .or(source)
            .map_or_else(|| new_path(table), Path::to_owned);
        let saver = Saver(Arc::new(Mutex::new(Kept {
            path,
            record: String::new(),
            over: false,
            saved: false,
            warned: false,
        })));
        saver.note(table);
        let on_signal = saver.clone();
        ctrlc::set_handler(move || {
            screen::end_flash();
            // The lock is held to the end, so that no save is cut short.
            let mut kept = on_signal.kept();
            std::process::exit(i32::from(!kept.farewell()));
        })
        .context("cannot listen for Ctrl-C")?;
        Ok(saver)
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes note of the game as it stands, without writing it yet.
    pub fn note(&self, table: &dyn Table) {
        let (mut kept, record) = (self.kept(), table.record());
        kept.saved &= kept.record == record;
        (kept.record, kept.over) = (record, table.status().over);
    }

    /// Writes the game. If that fails, it says so once and play goes on.
    pub fn autosave(&self) -> io::Result<()> {
        let mut kept = self.kept();
        match kept.write() {
            Err(error) if !std::mem::replace(&mut kept.warned, true) => screen::refuse(format!(
                "{error:#}. Type \"save FILE\" to keep the game somewhere else"
            )),
            _ => Ok(()),
        }
    }

    /// Writes the game now, and from now on keeps it in `path` if there is one. Returns where it is.
    pub fn save(&self, path: Option<&Path>) -> anyhow::Result<PathBuf> {
        let mut kept = self.kept();
        if let Some(path) = path.filter(|&path| path != kept.path) {
            let is_a_record = || files::read_record(path).is_ok();
            anyhow::ensure!(
                !path.is_file() || is_a_record(),
                "{} exists and is not a record; choose another name",
                path.display()
            );
            files::write(path, &kept.record)?;
            (kept.path, kept.saved, kept.warned) = (path.to_owned(), true, false);
        }
        kept.write().map(|()| kept.path.clone())
    }

    /// Saves, and says how to come back. False if the game could not be written to any file.
    pub fn farewell(&self) -> bool {
        self.kept().farewell()
    }
}

impl Kept {
    fn write(&mut self) -> anyhow::Result<()> {
        if !self.saved {
            files::write(&self.path, &self.record)?;
            self.saved = true;
        }
        Ok(())
    }

    fn farewell(&mut self) -> bool {
        if let Err(error) = self.write() {
            term::complain(format_args!("error: {error:#}"));
            let _ = say!(
                "\nThe game could not be saved. Here is its record, to copy into a .fray file:\n\n{}",
                self.record
            );
            return false;
        }
        let (purpose, command) = if self.over {
            ("To review it", "review")
        } else {
            ("To go on", "play")
        };
        let command = format!("cardfray {command} {}", quoted(&self.path));
        let _ = say!("\nThe game is saved. {purpose}:\n  {}", term::bold(command));
        true
    }
}

/// A file that does not exist yet, in the user's data folder, or if there is none in this one.
fn new_path(table: &dyn Table) -> PathBuf {
    let folder = directories::ProjectDirs::from("", "", "cardfray")
        .map(|folders| folders.data_dir().join("games"));
    let folder = folder
        .filter(|folder| fs::create_dir_all(folder).is_ok())
        .unwrap_or_default();
    let stem = format!(
        "{}-{}",
        table.setup().info().id,
        table.deal().number().unwrap_or_default()
    );
    let name = |copy: u32| {
        folder.join(if copy == 1 {
            format!("{stem}.fray")
        } else {
            format!("{stem}-{copy}.fray")
        })
    };
    (1..u32::MAX)
        .map(name)
        .find(|path| !path.exists())
        .unwrap_or_else(|| name(1))
}

/// A path as it is typed in a shell.
fn quoted(path: &Path) -> String {
    let text = term::safe(path.display());
    match text.chars().all(|letter| {
        letter.is_alphanumeric() || "-_./:".contains(letter) || letter == std::path::MAIN_SEPARATOR
    }) {
        true => text,
        false if cfg!(windows) => format!("\"{text}\""),
        false => format!("'{}'", text.replace('\'', r"'\''")),
    }
}
