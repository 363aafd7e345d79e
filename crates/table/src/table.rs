//! A game of any kind behind one interface.

use std::ops::Range;

use cardfray_engine::menu::Menu;
use cardfray_engine::scene::MemoryAid;
use cardfray_engine::{
    Deal, Exit, GameResult, Message, Name, Par, Refusal, Seat, Seats, Setup, StandingOrder, Stops,
    Timing, Viewer, msg,
};

use crate::advice::{BotMove, SeatKnowledge};
use crate::doom::Lost;
use crate::journal::undo_entry;
use crate::ledger::Ledger;
use crate::review::Review;
use crate::sequence::Freshness;
use crate::view::{Event, ToldMove, View};

/// How a game stands, for anyone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub over: bool,
    pub winner: Option<Seat>,
    pub standing: Vec<i32>,
    /// Every seat that may act.
    pub to_move: Seats,
    /// The seats whose line could come next in the record.
    pub next_in_record: Seats,
    pub still_in: Seats,
    pub timing: Option<Timing>,
}

/// What a solver that sees the whole deal found.
pub enum Solved {
    /// The same deal, played to a win.
    Won(Box<dyn Table>),
    Unwinnable,
    GaveUp,
}

/// One game in progress. Methods that change it return a journal entry, which
/// [`restore`](Table::restore) plays back.
///
/// ```
/// use cardfray_engine::{Bot, Deal, Rng, Setup};
///
/// let info = cardfray_games::find("twelve-man-combat")?;
/// let mut table = cardfray_table::try_start(Setup::standard(info), Deal::numbered(7))?;
/// let mut rng = Rng::new(1);
/// while let Some(seat) = table.status().to_move.first() {
///     let knowledge = table.knowledge(seat).ok_or("a seat to move has knowledge")?;
///     table.play_bot_move(seat, &knowledge.decide(Bot::Easy, &mut rng), 0)?;
/// }
/// assert!(table.result().places().is_some_and(|places| places.contains(&1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Table: Send + Sync {
    /// Only for the methods of `dyn Table` to call.
    #[doc(hidden)]
    fn ledger(&self) -> &Ledger;
    #[doc(hidden)]
    fn ledger_mut(&mut self) -> &mut Ledger;

    fn status(&self) -> Status;
    /// How many decisions count as turns, where the fewest win a race.
    fn turns(&self) -> usize;
    /// Whether it began from a position that was set up by hand.
    fn is_placed(&self) -> bool;

    /// Plays a move or `resign`. `clock` is the time in milliseconds, which only a game in real
    /// time uses. A refused move changes nothing.
    fn play(&mut self, seat: Seat, text: &str, clock: u32) -> Result<String, Refusal>;
    /// Like [`play`](Table::play), for what [`SeatKnowledge::decide`] returned.
    fn play_bot_move(&mut self, seat: Seat, mv: &BotMove, clock: u32) -> Result<String, Refusal>;
    /// Passes for a person who has no stop here.
    fn pass_automatically(&mut self, seat: Seat, stops: Stops) -> Option<String>;
    /// By the day: moves for a person who is not called. `left` is the keys of their orders, if they have left any.
    fn follow_orders(&mut self, seat: Seat, left: Option<&[String]>) -> Option<String>;
    /// The orders that the seat may leave, and which are in force.
    fn standing_orders(&self, seat: Seat, left: Option<&[String]>) -> Vec<StandingOrder>;
    /// Plays the lines of a lesson or picture, dealing the chance that they leave out.
    fn script(&mut self, script: &str) -> Result<(), Refusal>;
    fn restore(&mut self, entry: &str) -> Result<(), Refusal>;
    /// How many decisions came before the last one that `seat` made itself. None in real time.
    fn undo_point(&self, seat: Seat) -> Option<usize>;
    fn freshness(&self, seat: Seat, seq: u64, text: &str) -> Freshness;
    /// Whether the decision that the seat had at `seq` is still to be made.
    fn is_open(&self, seat: Seat, seq: u64) -> bool;

    /// Events up to `shown`, a `seq` that the viewer has already been sent, come without their
    /// scenes.
    fn view(&self, viewer: Viewer, shown: Option<u64>) -> View;
    /// The same, made smaller to send. It lacks the events up to the `seq` `after`, and an event's scene lacks the zones
    /// that are as in the view's own.
    fn abridged_view(&self, viewer: Viewer, shown: Option<u64>, after: Option<u64>) -> View;
    /// What `seat` may do after the start of a move, which is given without its dots.
    fn menu(&self, seat: Seat, draft: &str) -> Result<Menu, Refusal>;
    /// The events that these decisions led to, as the viewer may recall them. The deal goes with a range from 0.
    fn log(&self, viewer: Viewer, decisions: Range<usize>) -> Vec<Event>;
    /// The table after `decisions` decisions, with the events of the last and no choices.
    fn replay(&self, decisions: usize, viewer: Viewer) -> View;
    /// These decisions of the record as they are told, secrets included.
    fn moves_in_words(&self, reader: Viewer, moves: Range<usize>) -> Vec<ToldMove>;
    fn memory_aid(&self, seat: Seat) -> MemoryAid;
    fn record(&self) -> String;
    /// A copy of the game after `decisions` decisions.
    fn fork(&self, decisions: usize) -> Box<dyn Table>;

    /// What a seat that may act knows, to be thought about away from the table.
    fn knowledge(&self, seat: Seat) -> Option<Box<dyn SeatKnowledge>>;
    /// The same of any seat at the table. Unless it may act, only its [`coach`](SeatKnowledge::coach) may be asked.
    fn recollection(&self, seat: Seat) -> Box<dyn SeatKnowledge>;
    /// A move as a record would have it. In real time that is with the earliest time at which it can be made.
    fn timed(&self, seat: Seat, text: &str) -> String;
    /// In a solitaire: says if the deal is proved lost, and otherwise adds a warning to each offer that would lose it.
    fn foresee_loss(&self, menu: Option<&mut Menu>) -> Option<Lost>;
    /// Judges the seat's moves on what it knew then. `progress(done, of)` may return false to
    /// give up.
    fn review(&self, seat: Seat, progress: &mut dyn FnMut(usize, usize) -> bool) -> Option<Review>;
    /// Whether a solitaire's deal can be won, seeing all of it. None if there is no solver, or no
    /// deal behind the game.
    fn solve(&self) -> Option<Solved>;
    /// A solitaire's par, from where its first move was made. None if the bot finds no win.
    fn par(&self) -> Option<Par>;
}

/// What is the same in every game.
impl dyn Table + '_ {
    pub fn setup(&self) -> &Setup {
        &self.ledger().headers.setup
    }

    /// The seat with this number, from 1.
    pub fn seat(&self, number: usize) -> Result<Seat, Refusal> {
        let seat = Seat::numbered(number).filter(|seat| seat.index() < self.setup().players());
        seat.ok_or_else(|| msg!("no-such-seat", number).into())
    }

    pub fn deal(&self) -> &Deal {
        self.ledger().dealer.deal()
    }

    /// As the record has them; empty where there is none.
    pub fn names(&self) -> &[String] {
        &self.ledger().headers.names
    }

    /// What the seats are called: no name is long, or like another.
    pub fn shown_names(&self) -> &[Name] {
        &self.ledger().shown_names
    }

    /// The same, to be written out.
    pub fn told_names(&self) -> Vec<Message> {
        self.ledger().told_names()
    }

    /// `name` has been through [`tidy_name`](crate::record::tidy_name).
    pub fn rename(&mut self, seat: Seat, name: &str) {
        self.ledger_mut().rename(seat, name);
    }

    pub fn result(&self) -> GameResult {
        self.ledger().result.clone()
    }

    /// Says that the seat's resignation was entered for it, and why. A record does not keep this.
    pub fn set_cause(&mut self, seat: Seat, cause: Exit) {
        self.ledger_mut().result.set_cause(seat, cause);
    }

    /// Rises with each decision and undo, and never falls.
    pub fn seq(&self) -> u64 {
        self.ledger().sequence.seq
    }

    /// How many decisions stand.
    pub fn decisions(&self) -> usize {
        self.ledger().decisions.len()
    }

    /// How many of them are one seat's. Unlike the total, this does not depend on who was quicker
    /// at a secret pick.
    pub fn decisions_by(&self, seat: Seat) -> usize {
        self.ledger().decisions_by(seat)
    }

    /// Keeps the first `decisions` decisions.
    pub fn undo_to(&mut self, decisions: usize) -> Result<String, Refusal> {
        let entry = undo_entry(decisions);
        self.restore(&entry).map(|()| entry)
    }

    /// Who made each decision, in order.
    pub fn deciders(&self) -> Vec<Seat> {
        self.ledger().decisions.iter().map(|own| own.seat).collect()
    }

    /// The seats that went out after the first `decisions` decisions.
    pub fn out_since(&self, decisions: usize) -> Seats {
        let ledger = self.ledger();
        let Some(first) = ledger.decisions.get(decisions) else {
            return Seats::NONE;
        };
        let is_later = |&seat: &Seat| ledger.result.exit_line(seat) >= Some(first.lines_before);
        let seats = Seats::all(self.setup().players());
        seats.iter().filter(is_later).collect()
    }
}
