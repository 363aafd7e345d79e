//! What the player types: with editing and completion at a terminal, and otherwise plain lines.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use cardfray_engine::Seat;
use cardfray_table::Table;
use cardfray_table::record::MAX_LINE_BYTES;
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Editor};

use super::choices;
use crate::term;

pub enum Input {
    Edited {
        editor: Box<Editor<Completion, MemHistory>>,
        commands: Vec<&'static str>,
    },
    /// Read on a thread of their own, so that waiting for one can time out.
    Lines {
        lines: Receiver<String>,
        echoed: bool,
    },
}

pub enum Typed {
    Line(String),
    NotYet,
    /// Ctrl-C, or the end of the input.
    Gone,
}

/// Whether a person is at both ends, so that it is worth pausing and clearing the screen.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

impl Input {
    /// An editor would hold up a game in real time, and its history would show one person's moves to another.
    pub fn new(
        real_time: bool,
        keeps_history: bool,
        commands: Vec<&'static str>,
    ) -> anyhow::Result<Input> {
        if is_interactive() && !real_time {
            let config = Config::builder()
                .completion_type(CompletionType::List)
                .auto_add_history(keeps_history)
                .build();
            let editor = Box::new(Editor::with_history(config, MemHistory::new())?);
            return Ok(Input::Edited { editor, commands });
        }
        let (sender, lines) = mpsc::sync_channel(0);
        std::thread::Builder::new()
            .spawn(move || std::iter::from_fn(read_line).try_for_each(|line| sender.send(line)))?;
        Ok(Input::Lines {
            lines,
            echoed: io::stdin().is_terminal(),
        })
    }

    /// Completes this seat's moves from now on.
    pub fn complete_for(&mut self, table: &dyn Table, seat: Seat) {
        if let Input::Edited { editor, commands } = self {
            editor.set_helper(Some(Completion {
                table: table.fork(usize::MAX),
                seat,
                commands: commands.clone(),
            }));
        }
    }

    /// None once the player has gone.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        if let Input::Lines { .. } = self {
            write!(io::stdout(), "{prompt}").and_then(|()| io::stdout().flush())?;
        }
        Ok(
            if let Typed::Line(line) = self.wait(prompt, Duration::MAX)? {
                Some(line)
            } else {
                None
            },
        )
    }

    /// Only an editor shows the prompt, and only plain lines time out.
    pub fn wait(&mut self, prompt: &str, patience: Duration) -> io::Result<Typed> {
        let line = match self {
            Input::Edited { editor, .. } => match editor.readline(prompt) {
                Ok(line) => line,
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(Typed::Gone),
                Err(error) => return Err(io::Error::other(error)),
            },
            Input::Lines { lines, echoed } => match lines.recv_timeout(patience) {
                Ok(line) if *echoed => line,
                // Nothing has echoed it, and a transcript reads better with it.
                Ok(line) => say!("{}", term::safe(line.trim())).map(|()| line)?,
                Err(RecvTimeoutError::Timeout) => return Ok(Typed::NotYet),
                Err(RecvTimeoutError::Disconnected) => return Ok(Typed::Gone),
            },
        };
        Ok(Typed::Line(
            line.trim().trim_start_matches('\u{FEFF}').to_owned(),
        ))
    }
}

/// The next line of standard input that is text, cut to the length of a line of a record.
fn read_line() -> Option<String> {
    let mut stdin = io::stdin().lock();
    loop {
        let mut bytes = Vec::new();
        let mut line = stdin.by_ref().take(MAX_LINE_BYTES as u64);
        line.read_until(b'\n', &mut bytes)
            .ok()
            .filter(|&read| read > 0)?;
        if bytes.len() == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
            stdin.skip_until(b'\n').ok()?;
        }
        match String::from_utf8(bytes) {
            Ok(line) => return Some(line),
            Err(_) => term::complain(worded!("terminal-not-text")),
        }
    }
}

pub struct Completion {
    table: Box<dyn Table>,
    seat: Seat,
    commands: Vec<&'static str>,
}

impl rustyline::completion::Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let start = line[..cursor].rfind(' ').map_or(0, |space| space + 1);
        let mut words = choices::next_words(&*self.table, self.seat, &line[..start]);
        if line[..start].trim().is_empty() {
            words.extend(self.commands.iter().map(|&name| name.to_owned()));
        }
        let begun = line[start..cursor].to_lowercase();
        Ok((
            start,
            words
                .into_iter()
                .filter(|word| word.to_lowercase().starts_with(&begun))
                .map(|word| word + " ")
                .collect(),
        ))
    }
}

impl rustyline::hint::Hinter for Completion {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completion {}
impl rustyline::validate::Validator for Completion {}
impl rustyline::Helper for Completion {}
