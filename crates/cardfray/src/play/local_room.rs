//! Drives a room for the people at this keyboard. The game is kept as its record, so the room's
//! revisions are not stored.

use std::time::Instant;

use cardfray_engine::{Seat, Seats};
use cardfray_room::{
    Action, AskHint, Context, Error, HintJob, Limits, Message, Millis, Move, Presence,
    ProposalKind, Result, Room, Score, TablePlan, Task, TokenHash,
};
use cardfray_table::Table;

/// A name must fit in a line of a record, whatever its letters.
const LIMITS: Limits = Limits {
    max_name: 500,
    max_chat: 0,
    caps_bots: false,
};

pub fn entropy(bytes: &mut [u8]) -> Result<()> {
    getrandom::fill(bytes)
        .map_err(|cause| Error::internal(worded!("terminal-no-entropy", cause = cause.to_string())))
}

fn with_context<T>(now: Millis, work: impl FnOnce(&mut Context) -> T) -> T {
    work(&mut Context::new(
        now,
        &mut Presence::new(0),
        LIMITS,
        &entropy,
    ))
}

pub struct LocalRoom {
    room: Room,
    /// By seat.
    tokens: Vec<Option<TokenHash>>,
    /// Time stands at 0 until then.
    started: Option<Instant>,
}

impl LocalRoom {
    pub fn open(plan: TablePlan) -> Result<LocalRoom> {
        let (opening, created) = with_context(0, |context| plan.open(context))?;
        let tokens = created
            .tokens
            .iter()
            .map(|token| token.as_deref().map(TokenHash::of));
        Ok(LocalRoom {
            room: Room::begin(opening, 0)?.0,
            tokens: tokens.collect(),
            started: None,
        })
    }

    pub fn game(&self) -> &dyn Table {
        self.room.game()
    }

    pub fn people(&self) -> Seats {
        self.room.people()
    }

    pub fn start_clock(&mut self) {
        self.started = Some(Instant::now());
    }

    pub fn now(&self) -> Millis {
        self.started
            .map_or(0, |started| started.elapsed().as_millis() as Millis)
    }

    pub fn send<M: Message>(&mut self, seat: Seat, message: &M) -> Result<M::Reply> {
        let token = self.tokens[seat.index()];
        with_context(self.now(), |context| {
            self.room.handle(token, message, context).reply
        })
    }

    pub fn hint(&mut self, seat: Seat) -> Result<HintJob> {
        self.send(seat, &AskHint)?;
        self.room.hint(self.tokens[seat.index()])
    }

    /// Only a solitaire has one.
    pub fn score(&self) -> Option<Score> {
        let job = self.room.score_job(None, false).ok();
        job.map(|job| job.run())
    }

    pub fn play(&mut self, seat: Seat, text: &str) -> Result<()> {
        self.send(seat, &Move::new(self.game().seq(), text))
            .map(drop)
    }

    /// Whoever types it speaks for everyone at the keyboard.
    pub fn take_back(&mut self, seat: Seat) -> Result<()> {
        let proposal = Action::Propose {
            kind: ProposalKind::TakeBack,
        };
        for person in std::iter::once(seat).chain(self.people().without(seat).iter()) {
            if self.send(person, &proposal)?.room.proposal.is_none() {
                break;
            }
        }
        Ok(())
    }

    pub fn next_task(&self) -> Option<(Millis, Task)> {
        with_context(self.now(), |context| self.room.next_task(context))
    }

    /// False if no task is due.
    pub fn do_due_task(&mut self) -> Result<bool> {
        let done = with_context(self.now(), |context| self.room.do_due_task(context));
        done.map_or(Ok(false), |handled| handled.reply.map(|()| true))
    }
}
