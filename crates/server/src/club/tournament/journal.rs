//! A tournament in memory, and the way a change is made to it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use async_trait::async_trait;
use cardfray_api::{Committed, Error, Journal, Result, Subject};
use cardfray_club::changes::Change;
use cardfray_club::sheet::Sheet;
use cardfray_club::tournament::Tournament;
use cardfray_engine::{Message, msg};
use cardfray_room::Revision;
use cardfray_store::TOURNAMENT_PREFIX;
use tokio::sync::Mutex;

use super::results::Results;
use super::revisions::{restore, statements_and_notices};
use crate::club::feed::Feed;
use crate::club::memo::Memo;
use crate::club::services::Services;

/// A tournament in memory. Its stored state is a [`Tournament`].
pub type LiveTournament = Journal<TournamentDesk>;

/// What a server keeps beside a tournament's state. All of it can be read again from the store.
pub struct TournamentDesk {
    pub(super) services: Arc<Services>,
    /// Held by whoever is moving its rounds on.
    pub(super) advancing: Mutex<()>,
    pub results: Results,
    /// Whether some table may not have been told of a correction.
    pub(super) may_owe_corrections: AtomicBool,
    /// The tournament's `orders_given` when this server last told its tables of them.
    pub(super) orders_told: AtomicU32,
    /// Its view, which is made again when the count of revisions, the results' version or the names' version has
    /// changed. None once the host has taken the tournament down.
    pub(super) sheet: Memo<(i64, u64, u64), Option<Sheet>>,
    pub(super) feed: Feed<Option<Sheet>>,
}

impl TournamentDesk {
    pub(super) fn new(services: Arc<Services>) -> TournamentDesk {
        TournamentDesk {
            services,
            advancing: Mutex::default(),
            results: Results::default(),
            may_owe_corrections: AtomicBool::new(true),
            orders_told: AtomicU32::new(0),
            sheet: Memo::new(),
            feed: Feed::new(),
        }
    }

    /// For when a notice may have been missed.
    pub fn doubt(&self) {
        self.results.doubt();
        self.may_owe_corrections.store(true, Relaxed);
    }
}

#[async_trait]
impl Subject for TournamentDesk {
    const NAME: &'static str = "tournament";
    const MISSING: Message = msg!("server-no-tournament");
    const UNREADABLE: Message = msg!("server-tournament-unreadable");
    const PREFIX: &'static str = TOURNAMENT_PREFIX;
    type State = Arc<Tournament>;
    type Pending = Vec<Change>;

    fn restore(
        state: Option<Arc<Tournament>>,
        revision: &Revision,
    ) -> cardfray_room::Result<Arc<Tournament>> {
        restore(state, revision)
    }

    async fn commit(
        journal: &LiveTournament,
        tournament: Arc<Tournament>,
        changes: Vec<Change>,
    ) -> Result<Committed<Arc<Tournament>>> {
        let (revision, statements, notices) =
            statements_and_notices(&journal.id, &tournament, journal.revisions(), &changes)?;
        if !journal.services.notices.commit(statements, notices).await? {
            return Ok(Committed::Lost(Some(tournament)));
        }
        if changes
            .iter()
            .any(|change| matches!(change, Change::Corrected { .. }))
        {
            journal.may_owe_corrections.store(true, Relaxed);
        }
        Ok(Committed::Stored(restore(Some(tournament), &revision)?))
    }
}

pub(super) fn no_such_tournament() -> Error {
    Error::not_found(msg!("server-no-tournament"))
}

/// Looks at it for a request. One that the host has taken down is not there.
pub async fn shown<T>(journal: &LiveTournament, look: impl FnOnce(&Tournament) -> T) -> Result<T> {
    let looked =
        journal.read(|tournament| Ok((!tournament.is_taken_down).then(|| look(tournament))));
    looked.await?.ok_or_else(no_such_tournament)
}

/// Stores what `decide` makes of it.
pub async fn change(
    journal: &LiveTournament,
    decide: impl Fn(&Tournament) -> cardfray_room::Result<Vec<Change>> + Sync,
) -> Result<()> {
    let mut refusal = None;
    let attempt = &mut |tournament: &mut Arc<Tournament>| {
        let changes = decide(tournament).map_err(|error| refusal = Some(error));
        changes.ok().filter(|changes| !changes.is_empty())
    };
    journal.change(attempt).await?;
    refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
}
