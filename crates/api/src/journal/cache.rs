//! Which journals are in memory, and the loop that runs each one's tasks until it is idle.
//!
//! Every host that holds a journal runs that loop, and the store lets only one of them do each thing.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use async_trait::async_trait;
use cardfray_room::{Millis, SECOND};
use parking_lot::Mutex;

use super::one::{Journal, Subject, no_such};
use crate::error::Result;
use crate::host::Host;

const IDLE_AFTER: Millis = 120 * SECOND;
/// Idle journals are looked at together, at multiples of this.
const SWEEP_EVERY: Millis = 60 * SECOND;
const RETRY_AFTER: Millis = SECOND;

/// What must be done for a journal without anyone's asking.
#[async_trait]
pub trait Tasks: Subject {
    /// Does what is due, and says when to call again. It is called after each change too.
    async fn do_due(journal: &Journal<Self>) -> Result<Option<Millis>>;
}

/// Whether it could be the id of a player, a table, an offer or a tournament.
pub fn is_id(text: &str) -> bool {
    (1..=32).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

pub struct Cache<S: Subject> {
    pub host: Arc<Host>,
    journals: Mutex<HashMap<String, Arc<Journal<S>>>>,
    new_subject: Box<dyn Fn() -> S + Send + Sync>,
}

impl<S: Tasks> Cache<S> {
    pub fn new(host: Arc<Host>, new_subject: impl Fn() -> S + Send + Sync + 'static) -> Arc<Self> {
        Arc::new(Cache {
            host,
            journals: Mutex::default(),
            new_subject: Box::new(new_subject),
        })
    }

    /// The journal with this id, perhaps not yet read. Whether there is one shows when it is used.
    pub fn get(self: &Arc<Self>, id: &str) -> Result<Arc<Journal<S>>> {
        if !is_id(id) || !self.host.keeps(id) {
            return Err(no_such::<S>());
        }
        Ok(self.in_memory(id).unwrap_or_else(|| self.insert(id, None)))
    }

    /// `opened` is as for [`Journal::new`].
    pub fn insert(self: &Arc<Self>, id: &str, opened: Option<S::State>) -> Arc<Journal<S>> {
        let mut journals = self.journals.lock();
        let journal = journals.entry(id.to_owned()).or_insert_with(|| {
            let subject = (self.new_subject)();
            let journal = Arc::new(Journal::new(self.host.clone(), id, subject, opened));
            let tasks = self.clone().run_tasks(journal.clone());
            self.host.threads.spawn(Box::pin(tasks));
            journal
        });
        journal.clone()
    }

    pub fn in_memory(&self, id: &str) -> Option<Arc<Journal<S>>> {
        self.journals.lock().get(id).cloned()
    }

    pub fn all(&self) -> Vec<Arc<Journal<S>>> {
        self.journals.lock().values().cloned().collect()
    }

    pub fn count(&self) -> usize {
        self.journals.lock().len()
    }

    /// When the first task of any journal in memory falls due.
    pub fn next_due(&self) -> Option<Millis> {
        let journals = self.journals.lock();
        let times = journals.values().map(|each| each.due_at.load(Relaxed));
        times.min().filter(|&at| at < Millis::MAX)
    }

    /// Someone else has stored this revision. If the journal is in memory and lacks it, it catches up.
    pub fn note_stored(&self, id: &str, rev: i64) {
        if let Some(journal) = self.in_memory(id).filter(|own| own.revisions() <= rev) {
            let catching_up = async move { drop(journal.catch_up().await) };
            self.host.threads.spawn(Box::pin(catching_up));
        }
    }

    async fn run_tasks(self: Arc<Self>, journal: Arc<Journal<S>>) {
        let clock = &self.host.clock;
        loop {
            let due = match S::do_due(&journal).await {
                Ok(due) => due,
                Err(error) => {
                    clock.sleep_until(clock.now() + RETRY_AFTER).await;
                    // Whatever was due is still due when the storage comes back.
                    if !error.will_pass() && self.evict(&journal) {
                        return;
                    }
                    continue;
                }
            };
            let (now, due_at) = (clock.now(), due.unwrap_or(Millis::MAX));
            if due_at <= now {
                continue;
            }
            journal.due_at.store(due_at, Relaxed);
            let idle_at = journal.used_at.load(Relaxed) + IDLE_AFTER;
            let mut wake_at = due_at.min((idle_at.max(now) / SWEEP_EVERY + 1) * SWEEP_EVERY);
            if idle_at <= now && due.is_none() && self.evict(&journal) {
                return;
            }
            // One with a distant task stays to do it, but gives up its memory until then.
            if idle_at <= now && due.is_some() && due_at > now + IDLE_AFTER && is_unused(&journal) {
                journal.unload().await;
                wake_at = due_at;
            }
            tokio::select! {
                biased;
                () = journal.woken.notified() => {}
                () = clock.sleep_until(wake_at) => {}
            }
        }
    }

    /// Drops a journal that is not in use, and says whether it did.
    fn evict(&self, journal: &Arc<Journal<S>>) -> bool {
        let mut journals = self.journals.lock();
        is_unused(journal) && journals.remove(&journal.id).is_some()
    }
}

/// Whether only the cache and its own loop hold it.
fn is_unused<S: Subject>(journal: &Arc<Journal<S>>) -> bool {
    Arc::strong_count(journal) == 2
}
