//! A game in the terminal, and the people at its keyboard.

use anyhow::Context;
use cardfray_engine::{Info, Message, Seat, Viewer};

use super::input::{Input, is_interactive};
use super::local_room::LocalRoom;
use super::saving::Saver;
use crate::language::words;

/// Ends a session early: the player has typed `quit` or Ctrl-C, or the input has ended.
#[derive(Debug)]
pub struct Left;

impl std::fmt::Display for Left {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Debug::fmt(self, f)
    }
}

pub struct Session {
    pub room: LocalRoom,
    pub saver: Saver,
    pub input: Input,
    /// The person who was asked last.
    pub at_keyboard: Option<Seat>,
    /// The `seq` up to which things to remember have been shown.
    pub flashed: Option<u64>,
    /// Whether the screen may hold something that the next person must not see.
    pub shows_secrets: bool,
    /// A line that was typed instead of an answer to a warning.
    pub typed_ahead: Option<String>,
}

impl Session {
    /// `commands` are offered as completions.
    pub fn new(
        room: LocalRoom,
        saver: Saver,
        commands: Vec<&'static str>,
    ) -> anyhow::Result<Session> {
        let real_time = room.game().status().timing.is_some();
        Ok(Session {
            input: Input::new(real_time, room.people().len() == 1, commands)?,
            room,
            saver,
            at_keyboard: None,
            flashed: None,
            shows_secrets: false,
            typed_ahead: None,
        })
    }

    pub fn info(&self) -> &'static Info {
        self.room.game().setup().info()
    }

    /// The only person, or with several a spectator.
    pub fn onlooker(&self) -> Viewer {
        let people = self.room.people();
        people
            .first()
            .filter(|_| people.len() == 1)
            .map_or(Viewer::Spectator, Viewer::Seat)
    }

    pub fn ask(&mut self, prompt: &str) -> anyhow::Result<String> {
        match self.typed_ahead.take() {
            Some(line) => Ok(line),
            None => self.input.ask(prompt)?.context(Left),
        }
    }

    pub fn inquire(&mut self, question: &Message) -> anyhow::Result<String> {
        self.ask(&format!("{} ", words(question)))
    }

    /// Waits for Enter, if there is a person to press it.
    pub fn pause(&mut self, prompt: &Message) -> anyhow::Result<()> {
        if is_interactive() && self.inquire(prompt)?.eq_ignore_ascii_case("quit") {
            anyhow::bail!(Left);
        }
        Ok(())
    }
}
