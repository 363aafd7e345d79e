//! How each stored change alters a room, whether it is being made or read back.

use cardfray_engine::{Exit, Refusal, Seat, Seats};

use crate::chat::Author;
use crate::clocks::Clocks;
use crate::phase::{Overruled, Phase};
use crate::room::{NextTable, Room, read_game};
use crate::stored::{Change, Forfeit};

impl Room {
    /// None if the change does not fit this table.
    pub(crate) fn apply(&mut self, change: &Change) -> Option<()> {
        let occupants = &mut self.seating.occupants;
        match *change {
            Change::Opened(_) => return None,
            Change::Played { by, .. } => self.note_played(by)?,
            Change::Joined { seat, token } => {
                occupants.get_mut(seat)?.token = Some(token);
                self.clocks.restart_waiting(self.now);
            }
            Change::Reopened {
                seat,
                ref record,
                key,
            } => {
                let holder = Author {
                    name: self.game.shown_names().get(seat)?.clone(),
                    player: self.seating.vacate(seat)?.player,
                };
                self.chat.unseat(Seat::at(seat), &holder);
                self.deal_anew(record, key).ok()?;
            }
            Change::Program { seat } => occupants.get_mut(seat)?.program = true,
            Change::Named { seat, ref name } => self.game.rename(Seat::at(seat), name),
            Change::StoodIn { seat, bot } => {
                self.seating.stand_in(seat, bot, self.now)?;
                self.unrate();
                self.proposal = None;
                self.clocks.restart_waiting(self.now);
            }
            Change::Stops { seat, stops } => occupants.get_mut(seat)?.stops = stops,
            Change::Said { seat, ref text } => self.chat.say(Seat::at(seat), text.clone()),
            Change::AuthorNamed {
                ref player,
                ref name,
            } => self.chat.rename_unseated(player, name),
            Change::Proposed(ref proposal) => self.proposal.clone_from(proposal),
            Change::Forfeited { seat, reason } => self.note_forfeit(Seat::at(seat), reason),
            Change::Assisted => self.assisted = true,
            Change::Rematched { ref table, kind } => {
                let id = table.clone();
                (self.next_table, self.proposal) = (Some(NextTable { id, kind }), None);
            }
            Change::Paused { elapsed } => self.clocks.pause(elapsed),
            Change::Resumed => self.clocks.resume(self.now),
            Change::ClocksSet { ref left } => {
                self.clocks
                    .left
                    .as_mut()?
                    .get_mut(..left.len())?
                    .copy_from_slice(left);
                for tidings in &mut self.tidings {
                    tidings.is_reminded = false;
                }
            }
            Change::Outage { millis } => self.clocks.refund(self.on_the_clock(), millis),
            Change::LinkMade {
                seat,
                code,
                expires,
            } => *self.seating.links.get_mut(seat)? = Some((code, expires)),
            Change::LinkUsed { seat, token } => self.seating.add_device(seat, token)?,
            Change::SignedOut { seat, token } => self.seating.sign_out(seat, token)?,
            Change::Adopted { seat, ref player } => {
                occupants.get_mut(seat)?.player = Some(player.clone());
            }
            Change::ClocksHeld => self.seating.unseen = self.people(),
            Change::Sat { seat } => {
                self.seating.sit_down(Seat::at(seat));
                self.clocks.restart_waiting(self.now);
            }
            Change::Missed => {
                self.seating.mark_missed();
                self.unrate();
                if self.seating.missed == self.seats() {
                    self.stop(Overruled::Deserted)?;
                }
            }
            Change::Unrated => self.unrate(),
            Change::CalledOff => self.stop(Overruled::CalledOff)?,
            Change::Deserted => self.stop(Overruled::Deserted)?,
            Change::Corrected { ref half_points } => {
                self.club.as_mut()?.outcome.as_mut()?.correction = Some(half_points.clone());
            }
            Change::Unsealed => self.club.as_mut()?.terms.sealed = false,
            Change::Ordered(orders) => {
                // After a pause everyone has their whole time again to sit down, or to come back.
                if self.orders().paused {
                    self.opened_at = self.now;
                    self.clocks.restart_waiting(self.now);
                }
                self.club.as_mut()?.terms.orders = orders;
            }
            Change::OrdersLeft { seat, ref orders } => {
                occupants.get_mut(seat)?.orders = Some(orders.clone());
            }
            Change::Subscribed {
                seat,
                ref subscriptions,
            } => occupants.get_mut(seat)?.subscriptions = subscriptions.clone(),
            Change::Told { seat, reminder } => {
                let tidings = self.tidings.get_mut(seat)?;
                tidings.is_told = true;
                tidings.is_reminded |= reminder;
            }
        }
        self.update_phase();
        self.update_tidings();
        Some(())
    }

    /// Takes in a move or an undo that the game has just been given.
    fn note_played(&mut self, by: Option<usize>) -> Option<()> {
        self.status = self.game.status();
        // The outcome below is worked out from the new phase.
        self.update_phase();
        self.seating.is_final =
            self.seating.is_final || self.phase.is_over() || self.has_a_person_moved();
        self.proposal = None;
        self.clocks.played(self.game.decisions(), by.map(Seat::at));
        self.clocks.restart_waiting(self.now);
        if let Some(mover) = by {
            *self.seating.gave_up_at.get_mut(mover)? = None;
            let tidings = self.tidings.get_mut(mover)?;
            (tidings.is_told, tidings.is_reminded) = (true, false);
        }
        if self.phase.is_over() {
            self.note_outcome();
        }
        Some(())
    }

    fn has_a_person_moved(&self) -> bool {
        let mut seats = self.seating.held().iter();
        seats.any(|seat| self.game.decisions_by(seat) > 0)
    }

    fn note_forfeit(&mut self, seat: Seat, reason: Forfeit) {
        let cause = match reason {
            Forfeit::Time => Exit::Time,
            Forfeit::Absence if self.seating.missed.contains(seat) => Exit::Absent,
            Forfeit::Absence => Exit::Left,
            Forfeit::Removal => Exit::Removed,
        };
        if cause == Exit::Left {
            self.seating.give_up_waiting(self.now);
        }
        self.game.set_cause(seat, cause);
    }

    fn unrate(&mut self) {
        if let Some(club) = &mut self.club {
            club.unrated = true;
        }
    }

    /// Ends the table while its game is unfinished, so that the record names no winner either.
    fn stop(&mut self, why: Overruled) -> Option<()> {
        // An undo of nothing, since a client knows a change in the game by its `seq`.
        self.game.undo_to(self.game.decisions()).ok()?;
        (self.status.over, self.status.winner) = (true, None);
        (self.status.to_move, self.status.next_in_record) = (Seats::NONE, Seats::NONE);
        self.phase = Phase::Stopped(why);
        (self.proposal, self.seating.is_final) = (None, true);
        self.clocks.restart_waiting(self.now);
        self.note_outcome();
        Some(())
    }

    fn deal_anew(&mut self, record: &str, key: [u8; 32]) -> Result<(), Refusal> {
        let mut game = read_game(record, key, self.seats().len())?;
        // To a client this is an undo: `seq` rises, and its log is out of date.
        while game.seq() <= self.game.seq() {
            game.undo_to(0)?;
        }
        self.clocks = Clocks::new(&self.options, game.as_ref(), self.now);
        (self.status, self.game, self.proposal) = (game.status(), game, None);
        Ok(())
    }
}
