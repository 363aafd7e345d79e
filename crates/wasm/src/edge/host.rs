//! Where a Durable Object's time, threads, limits and words differ from those of a browser's worker.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use async_trait::async_trait;
use cardfray_api::{
    Client, Clock, Error, Host, Job, Limits, Payer, Pusher, Queue, Reach, ReadersLanguage, Result,
    Threads, Work, from_json, to_json,
};
use cardfray_engine::{Language, Message, MessageParts, msg};
use cardfray_room::{Millis, Subscription};
use futures_util::future::BoxFuture;
use js_sys::Promise;
use parking_lot::Mutex;
use send_wrapper::SendWrapper;
use wasm_bindgen::prelude::{JsCast, wasm_bindgen};

use crate::host::kept;
use crate::javascript::Supplies;
use crate::thinker;

// `crates/web/edge/supplies.js` says what each does.
#[wasm_bindgen]
extern "C" {
    type EdgeSupplies;

    #[wasm_bindgen(method)]
    fn outages(this: &EdgeSupplies) -> String;
    #[wasm_bindgen(method)]
    fn thinking(this: &EdgeSupplies, begins: bool) -> Promise;
    #[wasm_bindgen(method, js_name = languageFor)]
    fn language_for(this: &EdgeSupplies, wishes: &str) -> String;
    #[wasm_bindgen(method)]
    fn say(this: &EdgeSupplies, tag: &str, message: &str) -> String;
    #[wasm_bindgen(method, js_name = pushKey)]
    fn push_key(this: &EdgeSupplies) -> Promise;
    #[wasm_bindgen(method)]
    fn post(this: &EdgeSupplies, subscription: &str, payload: &str) -> Promise;
    #[wasm_bindgen(method, getter, js_name = standIn)]
    fn stand_in(this: &EdgeSupplies) -> Option<String>;
}

static SUPPLIES: OnceLock<SendWrapper<EdgeSupplies>> = OnceLock::new();

fn with_supplies<T: Default>(ask: impl FnOnce(&EdgeSupplies) -> T) -> T {
    SUPPLIES
        .get()
        .map(|supplies| ask(supplies))
        .unwrap_or_default()
}

/// Waits for what the supplies promise, and reads it.
async fn promised<T>(
    ask: impl FnOnce(&EdgeSupplies) -> Promise,
    read: fn(&wasm_bindgen::JsValue) -> Option<T>,
) -> Result<Option<T>> {
    let promise = with_supplies(|supplies| Some(SendWrapper::new(ask(supplies))));
    let promise = promise.ok_or_else(|| Error::internal("there are no supplies"))?;
    SendWrapper::new(async move { Ok(read(&kept(promise.take()).await?)) }).await
}

/// The browser's host, which has the rest.
struct Object(Host);

pub fn of(supplies: Supplies, table: &str) -> Host {
    SUPPLIES.get_or_init(|| SendWrapper::new(supplies.clone().unchecked_into()));
    let object = Arc::new(Object(crate::host::of(supplies)));
    Host {
        storage: object.0.storage.clone(),
        entropy: object.0.entropy,
        clock: object.clone(),
        threads: object.clone(),
        limits: object.clone(),
        pusher: Some(object),
        only_table: Some(table.to_owned()),
        peers: None,
        reach: Reach::Network,
        language_for,
    }
}

struct Tag(String);

pub fn language_for(wishes: &str) -> ReadersLanguage {
    static KNOWN: Mutex<Vec<&Tag>> = Mutex::new(Vec::new());
    let (tag, mut known) = (with_supplies(|own| own.language_for(wishes)), KNOWN.lock());
    known
        .iter()
        .copied()
        .find(|own| own.0 == tag)
        .unwrap_or_else(|| {
            let new = &*Box::leak(Box::new(Tag(tag)));
            known.push(new);
            new
        })
}

impl Language for Tag {
    fn tag(&self) -> &str {
        &self.0
    }

    fn say(&self, message: &Message) -> Cow<'_, str> {
        let json = to_json(&MessageParts::of(message)).unwrap_or_default();
        with_supplies(|own| own.say(&self.0, &json)).into()
    }
}

#[async_trait]
impl Clock for Object {
    fn now(&self) -> Millis {
        self.0.clock.now()
    }

    fn calendar(&self) -> Millis {
        self.0.clock.calendar()
    }

    fn catch_up_with(&self, stored: Millis) {
        self.0.clock.catch_up_with(stored);
    }

    fn outages(&self, _: Millis) -> Arc<[Range<Millis>]> {
        let json = with_supplies(EdgeSupplies::outages);
        from_json::<Vec<_>>(json.as_bytes())
            .unwrap_or_default()
            .into()
    }

    async fn sleep_until(&self, at: Millis) {
        self.0.clock.sleep_until(at).await;
    }
}

#[async_trait]
impl Threads for Object {
    fn spawn(&self, task: BoxFuture<'static, ()>) {
        self.0.threads.spawn(task);
    }

    async fn run_aside(&self, payer: Option<Payer>, work: Box<dyn FnOnce() + Send>) -> Result<()> {
        self.0.threads.run_aside(payer, work).await
    }

    /// An object has one thread, and 30 seconds for an event.
    async fn think(&self, job: Job) -> Result<String> {
        if matches!(job.queue, Queue::Long | Queue::Spare) {
            return Err(Error::not_found(msg!("edge-in-the-browser")));
        }
        promised(|own| own.thinking(true), |_| Some(())).await?;
        let thought = thinker::run(job, None);
        promised(|own| own.thinking(false), |_| Some(())).await?;
        thought
    }
}

/// Rates are left to the meter, which counts what the work really costs.
impl Limits for Object {
    fn of_rooms(&self) -> cardfray_room::Limits {
        cardfray_room::Limits::default()
    }

    fn max_body(&self) -> usize {
        self.0.limits.max_body()
    }

    fn allow(&self, _: Client, _: Work) -> Result<()> {
        Ok(())
    }
}

#[async_trait]
impl Pusher for Object {
    async fn key(&self) -> Result<String> {
        let key = promised(EdgeSupplies::push_key, |key| key.as_string()).await?;
        Ok(key.unwrap_or_default())
    }

    async fn post(&self, to: &Subscription, payload: &str) -> Option<u16> {
        let to = to_json(to).ok()?;
        let status = promised(|own| own.post(&to, payload), |status| status.as_f64());
        Some(status.await.ok()?? as u16)
    }

    fn stand_in(&self) -> Option<String> {
        with_supplies(EdgeSupplies::stand_in)
    }
}
