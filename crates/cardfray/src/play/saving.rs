//! Keeps the game on disk, so that no way of leaving loses it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use anyhow::{Context, ensure};
use cardfray_engine::{msg, refusal};
use cardfray_table::Table;

use super::args::Args;
use super::screen;
use super::setup::Source;
use crate::{files, term};

/// Shared with the handler of signals, which may come while a bot is thinking.
#[derive(Clone)]
pub struct Saver(Arc<Mutex<SavedGame>>);

struct SavedGame {
    path: PathBuf,
    record: String,
    over: bool,
    /// What this game last wrote to `path`, which is all that it may replace there. None if it has
    /// been told to replace anything.
    written: Option<String>,
    warned: bool,
}

impl Saver {
    /// Saves to the file that is asked for, or the one that the game came from, or a new one.
    pub fn new(args: &Args, source: Option<Source>, table: &dyn Table) -> anyhow::Result<Saver> {
        let is_source = |path: &Path, source: &Source| {
            fs::canonicalize(path)
                .is_ok_and(|path| fs::canonicalize(source.path).is_ok_and(|source| source == path))
        };
        let (path, written) = match (&args.save, source) {
            (Some(path), _) if args.overwrite => (path.clone(), None),
            (Some(path), Some(source)) if is_source(path, &source) => (path.clone(), None),
            (Some(path), _) => {
                ensure!(
                    !files::holds_other_than(path, &[&table.record()]),
                    refusal!("terminal-save-exists", file = files::name(path))
                );
                (path.clone(), Some(String::new()))
            }
            (None, Some(source)) if source.is_plain => (source.path.to_owned(), Some(source.text)),
            (None, _) => (new_path(table), Some(String::new())),
        };
        let game = SavedGame {
            path,
            record: String::new(),
            over: false,
            written,
            warned: false,
        };
        let saver = Saver(Arc::new(Mutex::new(game)));
        saver.note(table);

        let (on_signal, restore_terminal) = (saver.clone(), screen::restorer());
        ctrlc::set_handler(move || {
            restore_terminal();
            // The lock is held to the end, so that no save is cut short.
            let mut game = on_signal.game();
            std::process::exit(i32::from(!game.save_and_leave()));
        })
        .context(refusal!("terminal-no-ctrl-c"))?;
        Ok(saver)
    }

    fn game(&self) -> MutexGuard<'_, SavedGame> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes note of the game as it stands, without writing it yet.
    pub fn note(&self, table: &dyn Table) {
        let mut game = self.game();
        (game.record, game.over) = (table.record(), table.status().over);
    }

    /// Writes the game. If that fails, it says so once and play goes on.
    pub fn autosave(&self) -> io::Result<()> {
        let mut game = self.game();
        match game.write() {
            Err(error) if !std::mem::replace(&mut game.warned, true) => screen::refuse(msg!(
                "terminal-autosave-failed",
                reason = format!("{error:#}")
            )),
            _ => Ok(()),
        }
    }

    /// Writes the game now, and from now on keeps it in `path` if there is one. Returns where it is.
    pub fn save(&self, path: Option<&Path>, overwrite: bool) -> anyhow::Result<PathBuf> {
        let mut game = self.game();
        if let Some(path) = path.filter(|&path| path != game.path || overwrite) {
            ensure!(
                overwrite || !files::holds_other_than(path, &[&game.record]),
                refusal!("terminal-save-taken", file = files::name(path))
            );
            files::write(path, &game.record)?;
            (game.path, game.written, game.warned) =
                (path.to_owned(), Some(game.record.clone()), false);
        }
        game.write().map(|()| game.path.clone())
    }

    /// Saves, and says how to come back. False if the game could not be written to any file.
    pub fn save_and_leave(&self) -> bool {
        self.game().save_and_leave()
    }
}

impl SavedGame {
    fn write(&mut self) -> anyhow::Result<()> {
        if let Some(written) = &self.written {
            let is_foreign = files::holds_other_than(&self.path, &[written, &self.record]);
            ensure!(
                !is_foreign,
                refusal!("terminal-save-foreign", file = files::name(&self.path))
            );
            if *written == self.record && self.path.exists() {
                return Ok(());
            }
        }
        files::write(&self.path, &self.record)?;
        self.written = Some(self.record.clone());
        Ok(())
    }

    fn save_and_leave(&mut self) -> bool {
        if let Err(error) = self.write() {
            term::complain_of(&error);
            let _ = say!(
                "\n{}\n\n{}",
                term::paragraph(&worded!("terminal-unsaved"), ""),
                self.record
            );
            return false;
        }
        let (saved, command) = if self.over {
            (worded!("terminal-saved-over"), "review")
        } else {
            (worded!("terminal-saved"), "play")
        };
        let command = format!("cardfray {command} {}", quoted(&self.path));
        let _ = say!("\n{saved}\n  {}", term::bold(command));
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
    let stem = match (table.setup().info().id, table.deal().number()) {
        (game, Some(deal)) => format!("{game}-{deal}"),
        (game, None) => game.to_owned(),
    };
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
    let is_plain = |letter: char| {
        letter.is_alphanumeric() || "-_./:".contains(letter) || letter == std::path::MAIN_SEPARATOR
    };
    if text.chars().all(is_plain) {
        text
    } else if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
