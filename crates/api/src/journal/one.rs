//! One journal in memory: its one writer, and the way a change is checked, committed, and only then seen.

use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::Relaxed};

use async_trait::async_trait;
use cardfray_engine::Message;
use cardfray_room::{Millis, Revision};
use tokio::sync::{Mutex, Notify, watch};

use crate::error::{Error, Result};
use crate::host::Host;

/// A change that loses a race is made again on the winner's state, this often at most.
pub const MAX_RACES: usize = 50;

/// What a journal is about: a table or a tournament. The type that implements this is not the stored state. It holds
/// whatever is kept beside that state and never stored, such as who is connected, and the [`Journal`] derefs to it.
#[async_trait]
pub trait Subject: Sized + Send + Sync + 'static {
    /// For refusals.
    const NAME: &'static str;
    /// The refusals for one that is not stored, and for one that is damaged.
    const MISSING: Message;
    const UNREADABLE: Message;
    /// What its journals' names start with in storage.
    const PREFIX: &'static str;
    /// What the revisions add up to.
    type State: Send + Sync + 'static;
    /// A change that has been decided and is not yet stored.
    type Pending: Send;

    /// Takes in the next revision; with no state, the first.
    fn restore(
        state: Option<Self::State>,
        revision: &Revision,
    ) -> cardfray_room::Result<Self::State>;

    /// Stores a change as the journal's next revision.
    async fn commit(
        journal: &Journal<Self>,
        state: Self::State,
        pending: Self::Pending,
    ) -> Result<Committed<Self::State>>;
}

pub enum Committed<State> {
    /// With the state after the change.
    Stored(State),
    /// Another writer came first. With the state from before the change, if that is still to be had.
    Lost(Option<State>),
}

/// Decides on a change, if there is to be one. It may be called again after a lost race.
type Decide<'a, S> =
    &'a mut (dyn FnMut(&mut <S as Subject>::State) -> Option<<S as Subject>::Pending> + Send);

pub struct Journal<S: Subject> {
    pub id: String,
    pub host: Arc<Host>,
    subject: S,
    /// None until read, and whenever memory may differ from the store.
    state: Mutex<Option<S::State>>,
    revisions: AtomicI64,
    /// Marked whenever a view may have changed.
    changed: watch::Sender<()>,
    /// Told whenever a task may have fallen due.
    pub(super) woken: Notify,
    /// How many reads of the store have begun, and the number of the last one that succeeded. From these
    /// [`catch_up`](Journal::catch_up) knows whether a read that began after it was called has done its work.
    looks: [AtomicU64; 2],
    /// See [`Journal::foreign_at`].
    foreign_at: AtomicI64,
    /// When it was last [touched](Journal::touch).
    pub(super) used_at: AtomicI64,
    /// When its next task falls due; `Millis::MAX` if it has none.
    pub(super) due_at: AtomicI64,
}

impl<S: Subject> Deref for Journal<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.subject
    }
}

pub(super) fn no_such<S: Subject>() -> Error {
    Error::not_found(S::MISSING)
}

impl<S: Subject> Journal<S> {
    /// `opened` is the state after its first revision, for a journal that has just been stored.
    pub fn new(host: Arc<Host>, id: &str, subject: S, opened: Option<S::State>) -> Journal<S> {
        Journal {
            id: id.to_owned(),
            subject,
            revisions: AtomicI64::new(opened.is_some().into()),
            state: Mutex::new(opened),
            changed: watch::Sender::new(()),
            woken: Notify::new(),
            looks: Default::default(),
            foreign_at: AtomicI64::new(0),
            used_at: AtomicI64::new(host.clock.now()),
            due_at: AtomicI64::new(Millis::MAX),
            host,
        }
    }

    /// Its name in storage.
    pub fn key(&self) -> String {
        [S::PREFIX, &self.id].concat()
    }

    /// How many this host knows of, which is the number of the next.
    pub fn revisions(&self) -> i64 {
        self.revisions.load(Relaxed)
    }

    /// The time of the latest revision, if someone else stored it; else 0.
    pub fn foreign_at(&self) -> Millis {
        self.foreign_at.load(Relaxed)
    }

    pub fn watch(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    /// Has its task loop look again.
    pub fn wake(&self) {
        self.woken.notify_one();
    }

    /// Tells its followers too.
    pub fn mark_changed(&self) {
        self.changed.send_replace(());
        self.wake();
    }

    /// Keeps it in memory for a while longer.
    pub fn touch(&self) {
        self.used_at.store(self.host.clock.now(), Relaxed);
    }

    /// Looks at it as the store has it.
    pub async fn read<T>(&self, look: impl FnOnce(&S::State) -> Result<T>) -> Result<T> {
        self.touch();
        if self.host.storage.is_shared() {
            self.catch_up().await?;
        }
        self.read_cached(look).await
    }

    /// Looks at it as this host last knew it, for those who are woken when it changes.
    pub async fn read_cached<T>(&self, look: impl FnOnce(&S::State) -> Result<T>) -> Result<T> {
        let mut slot = self.state.lock().await;
        if slot.is_none() {
            self.load(&mut slot).await?;
        }
        look(slot.as_ref().ok_or_else(no_such::<S>)?)
    }

    /// Takes in what others have stored. Those who ask together share one look at the store.
    pub async fn catch_up(&self) -> Result<()> {
        let [begun, succeeded] = &self.looks;
        let begun_before = begun.load(Relaxed);
        let mut slot = self.state.lock().await;
        if succeeded.load(Relaxed) <= begun_before {
            self.load(&mut slot).await?;
        }
        Ok(())
    }

    /// Frees its state's memory. It is read again when it is next wanted.
    pub async fn unload(&self) {
        *self.state.lock().await = None;
    }

    /// Stores what `decide` makes of the state. Do not drop the future: the change could be stored with nobody told.
    pub async fn change(&self, decide: Decide<'_, S>) -> Result<()> {
        let mut slot = self.state.lock().await;
        for _ in 0..MAX_RACES {
            if self.attempt(&mut slot, decide).await? {
                return Ok(());
            }
        }
        Err(Error::too_busy())
    }

    /// One attempt at a [`change`](Journal::change). False if it lost a race.
    pub async fn try_change(&self, decide: Decide<'_, S>) -> Result<bool> {
        self.attempt(&mut *self.state.lock().await, decide).await
    }

    async fn attempt(&self, slot: &mut Option<S::State>, decide: Decide<'_, S>) -> Result<bool> {
        if slot.is_none() || self.host.storage.is_shared() {
            self.load(slot).await?;
        }
        // It is out of its slot until the store agrees, so that any failure leaves it to be read again.
        let mut state = slot.take().ok_or_else(no_such::<S>)?;
        let Some(pending) = decide(&mut state) else {
            *slot = Some(state);
            return Ok(true);
        };
        let committed = S::commit(self, state, pending).await;
        self.mark_changed();
        match committed? {
            Committed::Stored(state) => {
                *slot = Some(state);
                self.revisions.fetch_add(1, Relaxed);
                self.foreign_at.store(0, Relaxed);
                Ok(true)
            }
            Committed::Lost(state) => {
                *slot = state;
                // Even a file has other writers: the host's commands.
                self.load(slot).await?;
                Ok(false)
            }
        }
    }

    /// Reads the revisions that `slot` lacks.
    async fn load(&self, slot: &mut Option<S::State>) -> Result<()> {
        let [begun, succeeded] = &self.looks;
        let look = begun.fetch_add(1, Relaxed) + 1;
        let first = slot.as_ref().map_or(0, |_| self.revisions());
        let missed = self.host.storage.read(&self.key(), first).await?;
        if let Some(&Revision { rev, at, .. }) = missed.last() {
            self.host.clock.catch_up_with(at);
            *slot = self.restore(slot.take(), missed).await?;
            if self.revisions.swap(rev + 1, Relaxed) != rev + 1 {
                self.foreign_at.store(at, Relaxed);
                self.mark_changed();
            }
        }
        succeeded.store(look, Relaxed);
        Ok(())
    }

    async fn restore(
        &self,
        state: Option<S::State>,
        missed: Vec<Revision>,
    ) -> Result<Option<S::State>> {
        let is_from_the_start = state.is_none();
        let replay = move || {
            let mut revisions = missed.iter();
            revisions.try_fold(state, |state, next| S::restore(state, next).map(Some))
        };
        let restored = if is_from_the_start {
            self.host.run_aside(None, replay).await?
        } else {
            replay()
        };
        restored.map_err(|_| {
            // The reason stays out of the log, since it can name cards.
            tracing::error!(id = self.id, "a stored {} cannot be read", S::NAME);
            Error::new(500, S::UNREADABLE)
        })
    }
}
