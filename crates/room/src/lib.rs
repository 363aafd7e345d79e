//! A table with its people: seats, consent, clocks, automatic passes, bots' turns, help, rematches
//! and views.
//!
//! A [`Room`] has no I/O, threads, clock or random numbers. Whoever drives it hands it a
//! [`Message`] and a [`Context`], stores the [`Revision`] that comes back before passing on the
//! reply, and does the work that [`Room::next_task`] names.
//!
//! ```
//! use cardfray_room::{Context, Limits, Move, NewTable, Presence, Room, TokenHash};
//!
//! // A real driver asks the operating system.
//! let entropy = |bytes: &mut [u8]| Ok(bytes.fill(7));
//! let mut presence = Presence::new(0);
//! let mut context = Context::new(0, &mut presence, Limits::default(), &entropy);
//!
//! let request = r#"{"game": "twelve-man-combat", "seats": ["person", "easy"], "deal": 1}"#;
//! let request: NewTable = serde_json::from_str(request)?;
//! let (opening, created) = request.plan(None, &context)?.open(&context)?;
//! let (mut room, first_revision) = Room::begin(opening, 0)?;
//! let token = created.tokens[0].as_deref().map(TokenHash::of);
//!
//! let choice = room.view(token, Default::default(), &mut context)?.view.choices.remove(0);
//! let handled = room.handle(token, &Move::new(0, choice), &mut context);
//! assert_eq!((first_revision.rev, handled.revision.map(|stored| stored.rev)), (0, Some(1)));
//!
//! while let Some(bots_move) = room.do_due_task(&mut context) {
//!     bots_move.reply?;
//! }
//! assert_eq!(room.summary(token)?.to_move, [1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod absence;
mod action;
mod allowed;
mod arrival;
pub mod catalogue;
mod changes;
mod chat;
mod clocks;
mod club;
mod club_game;
mod companion;
mod consent;
mod context;
mod daily;
mod devices;
mod error;
mod help;
mod joining;
mod message;
mod naming;
mod new_table;
mod notices;
mod opening;
mod options;
mod overruling;
mod phase;
mod play;
mod position;
mod presence;
mod programs;
mod rematch;
mod result;
mod revision;
mod room;
mod rule_map;
mod score;
mod seating;
mod secret;
mod settings;
mod standing_orders;
mod stored;
mod study;
mod tasks;
mod tidings;
mod time;
mod view;

pub use absence::PATIENCE_OF_BOTS;
pub use action::Action;
pub use allowed::{Allowed, AskAllowed};
pub use arrival::SitDown;
pub use club::{Adopt, ClubView, Holder, Ruling, has_handicap};
pub use companion::AskCompanion;
pub use context::{Context, Limits};
pub use devices::{Link, MakeLink, UseLink};
pub use error::{Error, ErrorKind, Result};
pub use help::{AskHint, HintJob, ReviewJob, ReviewProgress, TrialMove};
pub use joining::{JoinRequest, Joined};
pub use message::{Handled, Message};
pub use naming::{bot_with_budget_name, recorded_bots};
pub use new_table::{NewTable, Setting};
pub use notices::{Notice, Notify, Seen, Subscribe, Unsubscribe};
pub use opening::{Created, SeatKind, TablePlan, casual_deal, fresh_deal, winnable_deal};
pub use phase::Overruled;
pub use play::Move;
pub use position::{Arranged, NewPosition};
pub use presence::{Attendance, Presence};
pub use programs::ObservationRequest;
pub use revision::Revision;
pub use room::Room;
pub use score::{Score, ScoreJob, ScoreQuery};
pub use secret::{Entropy, TokenHash, lot, table_id, token};
pub use settings::{Origin, Proposal, ProposalKind, StopSettings, TableClock, TimeControl};
pub use standing_orders::LeaveOrders;
pub use stored::{ClubTerms, Opening, Orders, Outcome, Subscription};
pub use study::{Replay, ReplayQuery, SeeRecord, Solution, Study, Takeover, solve};
pub use tasks::{BotDecision, BotTurn, Task, Tick};
pub use time::{DAY, Millis, SECOND, SteadyClock};
pub use view::{Shown, Summary, TableView};
