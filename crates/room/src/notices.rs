//! Word for people who are away from a table that goes by the day: whom to tell what, and when.

use cardfray_engine::{Argument, Finish, Message as Words, Seat, msg};

use crate::context::Context;
use crate::error::Result;
use crate::message::Message;
use crate::room::Room;
use crate::secret::TokenHash;
use crate::stored::{Change, ProposalKind, Subscription};
use crate::tidings::{Occasion, Tidings};
use crate::time::{DAY, Millis, SECOND};

/// Someone who is looking at the table has this long to say so.
const GRACE: Millis = 15 * SECOND;
/// The oldest gives way, since a browser that has been cleared says nothing.
const MAX_SUBSCRIPTIONS: usize = 8;

/// It says only what a spectator could see.
pub struct Notice {
    pub title: Words,
    pub body: Words,
    pub to: Vec<Subscription>,
}

/// From the driver: stores that the seat has been sent the notice that is due, and replies with it.
pub struct Notify(pub Seat);

impl Message for Notify {
    type Reply = Option<Notice>;

    fn deliver(
        &self,
        room: &mut Room,
        _: Option<TokenHash>,
        context: &mut Context,
    ) -> Result<Option<Notice>> {
        let seat = self.0;
        let is_due = |due: Option<Millis>| due.is_some_and(|at| at <= room.now);
        let reminder = is_due(room.reminder_due(seat, context));
        if !reminder && !is_due(room.news_due(seat)) {
            return Ok(None);
        }
        room.record(Change::Told {
            seat: seat.index(),
            reminder,
        });
        Ok(Some(Notice {
            title: room.game.setup().info().title(),
            body: room.notice_for(seat, reminder),
            to: room.occupant(seat).subscriptions.clone(),
        }))
    }
}

/// Has the sender's notices sent to one more browser.
pub struct Subscribe(pub Subscription);

impl Message for Subscribe {
    type Reply = ();

    fn deliver(&self, room: &mut Room, token: Option<TokenHash>, _: &mut Context) -> Result<()> {
        let seat = room.seated(token)?;
        room.require_by_the_day()?;
        let mut all = room.occupant(seat).subscriptions.clone();
        if !all.contains(&self.0) {
            all.retain(|other| other.endpoint != self.0.endpoint);
            all.push(self.0.clone());
            all.drain(..all.len().saturating_sub(MAX_SUBSCRIPTIONS));
            room.set_subscriptions(seat, all);
            // They are looking at it now.
            room.note_seen(seat);
        }
        Ok(())
    }
}

pub enum Unsubscribe {
    /// Every browser of the sender's seat.
    Own,
    /// From the driver: an endpoint that its push service no longer knows.
    Gone(Seat, String),
}

impl Message for Unsubscribe {
    type Reply = ();

    fn deliver(&self, room: &mut Room, token: Option<TokenHash>, _: &mut Context) -> Result<()> {
        let (seat, gone) = match self {
            Unsubscribe::Own => (room.seated(token)?, None),
            Unsubscribe::Gone(seat, endpoint) => (*seat, Some(endpoint)),
        };
        let mut kept = room.occupant(seat).subscriptions.clone();
        kept.retain(|own| gone.is_some_and(|endpoint| own.endpoint != *endpoint));
        room.set_subscriptions(seat, kept);
        Ok(())
    }
}

/// Says that the sender has the table before their eyes, and needs no notice of how it stands.
pub struct Seen;

impl Message for Seen {
    type Reply = ();

    fn deliver(&self, room: &mut Room, token: Option<TokenHash>, _: &mut Context) -> Result<()> {
        room.note_seen(room.seated(token)?);
        Ok(())
    }
}

impl Room {
    fn set_subscriptions(&mut self, seat: Seat, subscriptions: Vec<Subscription>) {
        if subscriptions != self.occupant(seat).subscriptions {
            self.record(Change::Subscribed {
                seat: seat.index(),
                subscriptions,
            });
        }
    }

    fn occasion(&self, seat: Seat) -> Option<Occasion> {
        let proposal = self.proposal.as_ref();
        match proposal.filter(|proposal| !proposal.agreed.contains(&seat.number())) {
            Some(proposal) => Some(Occasion::Proposal(proposal.kind)),
            None if self.is_waiting() => None,
            None if self.phase.is_over() => {
                // Whoever asks for a rematch has seen the end.
                let has_gone_on = proposal.is_some() || self.next_table.is_some();
                (!has_gone_on).then_some(Occasion::End)
            }
            None if self.status.to_move.contains(seat) => Some(Occasion::Move),
            None => self.is_expected(seat).then_some(Occasion::Start),
        }
    }

    /// For after each change.
    pub(crate) fn update_tidings(&mut self) {
        for seat in self.seats().iter().filter(|_| self.options.days.is_some()) {
            let occasion = self.occasion(seat);
            if occasion != self.tidings[seat].occasion {
                self.tidings[seat] = Tidings {
                    occasion,
                    since: self.now,
                    is_told: false,
                    ..self.tidings[seat]
                };
            }
        }
    }

    pub(crate) fn note_seen(&mut self, seat: Seat) {
        if self.news_due(seat).is_some() {
            self.record(Change::Told {
                seat: seat.index(),
                reminder: false,
            });
        }
    }

    pub(crate) fn gets_notices(&self, seat: Seat) -> bool {
        !self.occupant(seat).subscriptions.is_empty()
    }

    pub(crate) fn news_due(&self, seat: Seat) -> Option<Millis> {
        let tidings = &self.tidings[seat];
        let is_news = tidings.occasion.is_some() && !tidings.is_told;
        (is_news && self.gets_notices(seat)).then_some(tidings.since + GRACE)
    }

    /// With a quarter of the time left, or a day if that is less.
    fn reminder_due(&self, seat: Seat, context: &Context) -> Option<Millis> {
        let warning = (Millis::from(self.options.days?) * DAY / 4).min(DAY);
        let is_wanted = self.gets_notices(seat) && !self.tidings[seat].is_reminded;
        let deadline = self.deadline(seat).filter(|_| is_wanted)?;
        Some(deadline + context.outage_since(self.now) - warning)
    }

    pub(crate) fn notice_due(&self, seat: Seat, context: &Context) -> Option<Millis> {
        let due = [self.news_due(seat), self.reminder_due(seat, context)];
        due.into_iter().flatten().min()
    }

    /// Whether its host must look at it again though nobody comes, as after a restart.
    pub fn has_appointments(&self) -> bool {
        let is_running = self.are_clocks_running() && !self.phase.is_over();
        let has_news = |seat| self.news_due(seat).is_some();
        self.is_by_the_day() && (is_running || self.seats().iter().any(has_news))
    }

    fn notice_for(&self, seat: Seat, is_reminder: bool) -> Words {
        let names = self.game.told_names();
        let others = self.seats().without(seat).iter();
        let others = Argument::list(others.map(|other| names[other.index()].clone()));
        if let Some(deadline) = self.deadline(seat).filter(|_| is_reminder) {
            let hours = ((deadline - self.now + 30 * 60 * SECOND) / (3600 * SECOND)).max(1);
            return msg!("days-notice-reminder", others, hours = hours as u32);
        }
        match self.tidings[seat].occasion {
            Some(Occasion::Start) => msg!("days-notice-start", others),
            Some(Occasion::Move) | None => msg!("days-notice-move", others),
            Some(Occasion::Proposal(ProposalKind::TakeBack)) => {
                msg!("days-notice-take-back", others)
            }
            Some(Occasion::Proposal(_)) => msg!("days-notice-rematch", others),
            Some(Occasion::End) => match self.game.result().finish(seat) {
                Some(Finish::Win) => msg!("days-notice-won", others),
                _ => msg!("days-notice-over", others),
            },
        }
    }
}
