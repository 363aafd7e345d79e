//! Running a job. A slow one runs in a worker of its own, which is given the job's order and its table's revisions.

use std::time::Duration;

use cardfray_api::{Client, Job, Order, Payer, Result, Thinker, from_json, to_json};
use cardfray_engine::Language;
use cardfray_engine::part::{Search, in_part};
use cardfray_room::{Revision, Room};
use js_sys::Function;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::javascript::{entropy, steady_now};
use crate::language::PageLanguage;

/// What a job wrote, or the status and the reason of its refusal.
pub type Thought = std::result::Result<String, (u16, String)>;

struct ThisThread<'a> {
    began: f64,
    progress: Option<&'a Function>,
}

impl Thinker for ThisThread<'_> {
    /// It always goes on: a job is given up by ending its worker.
    fn pause(&mut self, done: usize, of: usize) -> bool {
        if let Some(progress) = self.progress {
            let _ = progress.call2(&JsValue::NULL, &done.into(), &of.into());
        }
        true
    }

    fn elapsed(&self) -> Duration {
        Duration::from_millis((steady_now() - self.began) as u64)
    }

    fn entropy(&self) -> fn(&mut [u8]) -> cardfray_room::Result<()> {
        entropy
    }
}

pub fn run(job: Job, progress: Option<&Function>) -> Result<String> {
    let began = steady_now();
    (job.work)(&mut ThisThread { began, progress })
}

/// The room that a list of revisions, as JSON, adds up to.
pub fn room_from(revisions: &str) -> Result<Option<Room>> {
    let revisions: Vec<Revision> = from_json(revisions.as_bytes())?;
    let restore = |room, revision| Room::restore(room, revision).map(Some);
    Ok(revisions.iter().try_fold(None, restore)?)
}

/// Returns a [`Thought`], as JSON.
#[wasm_bindgen]
pub fn think(order: &str, revisions: &str, progress: &Function) -> String {
    let carry_out = || {
        let (order, room) = (from_json::<Order>(order.as_bytes())?, room_from(revisions)?);
        let job = order.prepare(
            room.as_ref(),
            Payer::Network(Client::OWN.network),
            &PageLanguage,
        )?;
        run(job, Some(progress))
    };
    let thought: Thought = in_part::<Search, _>(carry_out).map_err(|refusal| {
        (
            refusal.status,
            PageLanguage.say(&refusal.reason).into_owned(),
        )
    });
    to_json(&thought).unwrap_or_default()
}
