//! Asking one person for a move.

use cardfray_engine::{Seat, Viewer, msg};
use cardfray_table::View;

use super::choices::{self, Choice, Choices};
use super::commands::Response;
use super::input::is_interactive;
use super::screen;
use super::session::Session;
use crate::language::words;
use crate::term;

impl Session {
    /// Between people, hides what the last one saw and waits for the next. A game with nothing to hide goes straight on.
    fn hand_over(&mut self, seat: Seat, view: &View) -> anyhow::Result<()> {
        let faces = |view: &View| {
            view.scene
                .zones
                .iter()
                .flat_map(|zone| &zone.cards)
                .filter(|piece| piece.face.is_some())
                .count()
        };
        let is_secret = view.to_move.len() > 1
            || faces(view) > faces(&self.room.game().view(Viewer::Spectator, Some(u64::MAX)));
        let is_another =
            self.onlooker() == Viewer::Spectator && self.at_keyboard.replace(seat) != Some(seat);
        if is_another && (is_secret || self.shows_secrets) && is_interactive() {
            if self.shows_secrets {
                screen::clear();
            }
            let name = &view.names[seat.index()];
            say!("\n{}", term::accent(worded!("terminal-hand-over", name)))?;
            self.pause(&msg!("terminal-hand-over-ready"))?;
            self.shows_secrets = false;
        }
        self.shows_secrets |= is_secret;
        Ok(())
    }

    /// Asks a person until they have moved, or taken a move back.
    pub fn turn(&mut self, seat: Seat) -> anyhow::Result<()> {
        let (info, view) = (
            self.info(),
            self.room.game().view(Viewer::Seat(seat), Some(u64::MAX)),
        );
        self.hand_over(seat, &view)?;
        self.input.complete_for(self.room.game(), seat);
        screen::heading(info, &view)?;
        screen::news(&view.events)?;
        let table = self.room.game().fork(usize::MAX);
        let mut drafts: Vec<String> = Vec::new();
        let mut redraw = true;
        loop {
            let choices = Choices::new(&*table, seat, drafts.last().map_or("", String::as_str))?;
            if redraw {
                screen::table(info, &view, Some(&choices))?;
            }
            screen::question(info, &choices, !drafts.is_empty())?;
            let response = self.listen(seat, &view, &choices)?;
            redraw = matches!(response, Response::Look);
            match response {
                Response::Changed => return Ok(()),
                Response::Chose(Choice::Whole(text)) => {
                    return Ok(self.room.play(seat, &text)?);
                }
                Response::Chose(Choice::Begun(start)) => drafts.push(start),
                Response::Back => drop(drafts.pop()),
                Response::Look | Response::Answered => {}
            }
            say!("")?;
        }
    }

    /// Reads lines until one calls for more than an answer.
    fn listen(&mut self, seat: Seat, view: &View, choices: &Choices) -> anyhow::Result<Response> {
        let name = if self.onlooker() == Viewer::Spectator {
            words(&view.names[seat.index()])
        } else {
            String::new()
        };
        loop {
            let typed = self.ask(&format!("{name}> "))?;
            match self.run_command(seat, &typed, view, choices)? {
                Response::Answered => {}
                Response::Chose(Choice::Whole(text)) if !self.confirm(seat, &text, &typed)? => {}
                response => return Ok(response),
            }
        }
    }

    /// Typing the same again is a yes. Anything but a yes or a no is the next thing typed, so a script keeps its place.
    fn confirm(&mut self, seat: Seat, text: &str, typed: &str) -> anyhow::Result<bool> {
        let Some(warning) = choices::warning(self.room.game(), seat, text) else {
            return Ok(true);
        };
        say!("{}", term::warning(term::paragraph(&words(&warning), "")))?;
        let answer = self.inquire(&msg!("terminal-confirm"))?;
        let is_among = |answers: &str| answers.split(' ').any(|own| own == answer.to_lowercase());
        let agreed =
            answer == typed || is_among("y yes") || is_among(&worded!("terminal-answers.yes"));
        if !agreed {
            screen::tell(&msg!("terminal-not-played"))?;
            let refused =
                answer.is_empty() || is_among("n no") || is_among(&worded!("terminal-answers.no"));
            self.typed_ahead = (!refused).then_some(answer);
        }
        Ok(agreed)
    }
}
