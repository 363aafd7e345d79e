//! The worker's storage, time, threads and limits.
//!
//! A worker has one thread, and JavaScript's values cannot leave it. `SendWrapper` lets them stand where the API wants
//! what is `Send`.

use std::sync::Arc;

use async_trait::async_trait;
use cardfray_api::{
    Client, Clock, Error, Host, Job, Limits, Payer, Queue, Reach, Result, Storage, TableCommit,
    Threads, Work, from_json, to_json,
};
use cardfray_engine::Message;
use cardfray_room::{Millis, Revision, SteadyClock};
use futures_util::future::BoxFuture;
use js_sys::Promise;
use parking_lot::Mutex;
use send_wrapper::SendWrapper;
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::javascript::{Errand, Supplies, entropy, steady_now};
use crate::language::PageLanguage;
use crate::thinker::{self, Thought};

/// The same as a server's, unless its host has chosen another.
const MAX_BODY: usize = 16_384;

struct Browser {
    supplies: SendWrapper<Supplies>,
    clock: Mutex<SteadyClock>,
}

pub fn of(supplies: Supplies) -> Host {
    let browser = Arc::new(Browser {
        supplies: SendWrapper::new(supplies),
        clock: Mutex::default(),
    });
    Host {
        language_for: |_| &PageLanguage,
        storage: browser.clone(),
        clock: browser.clone(),
        threads: browser.clone(),
        limits: browser,
        peers: None,
        pusher: None,
        only_table: None,
        entropy,
        reach: Reach::ThisDevice,
    }
}

/// A promise is broken with its reason in words.
pub async fn kept(promise: Promise) -> Result<JsValue> {
    let settled = JsFuture::from(promise).await;
    settled.map_err(|reason| Error::unavailable(Message::plain(reason.as_string())))
}

/// To drop the wait is to give the errand up.
async fn finish(errand: Errand) -> Result<JsValue> {
    struct StopOnDrop(Errand);

    impl Drop for StopOnDrop {
        fn drop(&mut self) {
            self.0.stop();
        }
    }

    let errand = StopOnDrop(errand);
    kept(errand.0.done()).await
}

#[async_trait]
impl Storage for Browser {
    async fn read(&self, table: &str, first: i64) -> Result<Vec<Revision>> {
        SendWrapper::new(async {
            let json = kept(self.supplies.read(table, first as f64)).await?;
            from_json(json.as_string().unwrap_or_default().as_bytes())
        })
        .await
    }

    async fn append(&self, commit: TableCommit<'_>) -> Result<bool> {
        let mut changes = vec![(commit.table, &commit.revision)];
        changes.extend(
            commit
                .rematch
                .map(|next| (next.table.as_str(), &next.first)),
        );
        let changes = to_json(&changes)?;
        SendWrapper::new(async { Ok(kept(self.supplies.add(&changes)).await?.is_truthy()) }).await
    }

    /// With the browser's other tabs.
    fn is_shared(&self) -> bool {
        true
    }
}

#[async_trait]
impl Clock for Browser {
    fn now(&self) -> Millis {
        self.clock
            .lock()
            .read(self.calendar(), steady_now() as Millis)
    }

    fn calendar(&self) -> Millis {
        js_sys::Date::now() as Millis
    }

    fn catch_up_with(&self, stored: Millis) {
        self.clock.lock().read(stored, steady_now() as Millis);
    }

    async fn sleep_until(&self, at: Millis) {
        while let left @ 1.. = at - self.now() {
            SendWrapper::new(async { drop(finish(self.supplies.sleep(left as f64)).await) }).await;
        }
    }
}

#[async_trait]
impl Threads for Browser {
    fn spawn(&self, task: BoxFuture<'static, ()>) {
        spawn_local(task);
    }

    /// This thread is not the page's, and has nobody else's moves to hold up.
    async fn run_aside(&self, _: Option<Payer>, work: Box<dyn FnOnce() + Send>) -> Result<()> {
        work();
        Ok(())
    }

    async fn think(&self, job: Job) -> Result<String> {
        if job.queue == Queue::Quick {
            return thinker::run(job, None);
        }
        SendWrapper::new(async move {
            let (table, revisions) = job.table.unwrap_or_default();
            let report = move |done, of| _ = (job.on_progress)(done, of);
            let progress = Closure::<dyn Fn(usize, usize)>::new(report);
            let progress_fn = progress.as_ref().unchecked_ref();
            let errand =
                self.supplies
                    .think(&to_json(&job.order)?, &table, revisions as f64, progress_fn);
            let json = finish(errand).await?.as_string().unwrap_or_default();
            let thought: Thought = from_json(json.as_bytes())?;
            thought.map_err(|(status, reason)| Error::new(status, Message::plain(reason)))
        })
        .await
    }
}

/// The processor is the player's own.
impl Limits for Browser {
    fn of_rooms(&self) -> cardfray_room::Limits {
        cardfray_room::Limits {
            caps_bots: false,
            ..Default::default()
        }
    }

    fn max_body(&self) -> usize {
        MAX_BODY
    }

    fn allow(&self, _: Client, _: Work) -> Result<()> {
        Ok(())
    }
}
