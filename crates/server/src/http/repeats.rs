//! `Idempotency-Key`: a request that comes again gets its first answer, and does nothing more.
//!
//! Answers can hold secrets, so they stay in memory. A repeat that says how old it is, and that this server may not
//! have been the first to hear, is therefore refused.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Extension;
use axum::body::Bytes;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use cardfray_api::{Error, Result};
use cardfray_engine::msg;
use cardfray_room::TokenHash;
use cardfray_table::record;
use parking_lot::Mutex;
use tokio::sync::watch;

use super::wire::{read_body, refuse};
use crate::app::App;
use crate::host::Visitor;

const KEY_LENGTHS: std::ops::RangeInclusive<usize> = 32..=256;
const KEPT_FOR: Duration = Duration::from_secs(600);
const MAX_BYTES: usize = 32 << 20;
/// About what an entry takes besides its answer's body.
const ENTRY_BYTES: usize = 1024;
/// Only views and the lab's states are larger, and they can be made again.
const LARGEST_KEPT: usize = 64 << 10;
/// After this, a client that prefers it is told that the work goes on, and so knows that its connection is alive.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

type Answer = (StatusCode, HeaderMap, Bytes);

struct Entry {
    answer: watch::Receiver<Option<Answer>>,
    bytes: usize,
}

struct Memory {
    entries: HashMap<String, Entry>,
    /// Oldest first.
    arrivals: VecDeque<(Instant, String)>,
    answer_bytes: usize,
    /// Every request that has come since then is remembered.
    whole_since: Instant,
}

impl Memory {
    fn new() -> Memory {
        Memory {
            entries: HashMap::new(),
            arrivals: VecDeque::new(),
            answer_bytes: 0,
            whole_since: Instant::now(),
        }
    }

    fn add(&mut self, id: &str, answer: watch::Receiver<Option<Answer>>, at: Instant) {
        let entry = Entry { answer, bytes: 0 };
        self.entries.insert(id.to_owned(), entry);
        self.arrivals.push_back((at, id.to_owned()));
    }

    fn forget(&mut self, id: &str) {
        self.answer_bytes -= self.entries.remove(id).map_or(0, |entry| entry.bytes);
    }

    fn trim(&mut self) {
        while let Some((at, id)) = self.arrivals.front().cloned()
            && (at.elapsed() > KEPT_FOR
                || self.answer_bytes + self.arrivals.len() * ENTRY_BYTES > MAX_BYTES)
        {
            self.arrivals.pop_front();
            self.forget(&id);
            self.whole_since = at;
        }
    }

    fn count_answer(&mut self, id: &str, bytes: usize) {
        if let Some(entry) = self.entries.get_mut(id) {
            entry.bytes += bytes;
            self.answer_bytes += bytes;
        }
        self.trim();
    }
}

#[derive(Clone)]
pub struct Repeats {
    app: Arc<App>,
    memory: Arc<Mutex<Memory>>,
}

impl Repeats {
    pub fn new(app: Arc<App>) -> Repeats {
        Repeats {
            app,
            memory: Arc::new(Mutex::new(Memory::new())),
        }
    }

    /// Starts the work, unless it has been started. It goes on even if the client goes away.
    fn join(
        &self,
        id: &str,
        request: Request,
        next: Next,
    ) -> Result<watch::Receiver<Option<Answer>>> {
        let mut memory = self.memory.lock();
        if let Some(entry) = memory.entries.get(id) {
            return Ok(entry.answer.clone());
        }
        if let Some(age) = age(request.headers())?
            && (self.app.store.is_shared() || age > memory.whole_since.elapsed())
        {
            return Err(Error::new(412, msg!("server-outcome-unknown")));
        }
        let (sender, answer) = watch::channel(None);
        memory.add(id, answer.clone(), Instant::now());
        let (id, memory) = (id.to_owned(), self.memory.clone());
        self.app.tasks.spawn(async move {
            let (head, body) = next.run(request).await.into_parts();
            if let Ok(body) = axum::body::to_bytes(body, usize::MAX).await {
                memory.lock().count_answer(&id, body.len());
                sender.send_replace(Some((head.status, head.headers, body)));
            }
        });
        Ok(answer)
    }
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers
        .get(name)
        .map(|value| value.to_str().unwrap_or_default())
}

/// How long ago, at most, the request was first sent.
fn age(headers: &HeaderMap) -> Result<Option<Duration>> {
    let seconds = text(headers, "idempotency-age").map(str::parse).transpose();
    seconds
        .map(|seconds| seconds.map(Duration::from_secs))
        .map_err(|_| Error::malformed(msg!("server-bad-age")))
}

/// A key counts only at its own route, and with its own token.
fn id_of(request: &Request) -> Result<Option<String>> {
    let (method, headers) = (request.method(), request.headers());
    let Some(key) = text(headers, "idempotency-key").filter(|_| !method.is_safe()) else {
        return Ok(None);
    };
    if !KEY_LENGTHS.contains(&key.len()) {
        return Err(Error::malformed(msg!("server-bad-idempotency-key")));
    }
    let token = text(headers, header::AUTHORIZATION.as_str()).unwrap_or_default();
    let whole = format!("{method} {}\n{token}\n{key}", request.uri());
    Ok(Some(TokenHash::of(&whole).to_hex()))
}

pub async fn answer_once(
    State(repeats): State<Repeats>,
    Extension(visitor): Extension<Visitor>,
    request: Request,
    next: Next,
) -> Response {
    answer(repeats, request, next)
        .await
        .unwrap_or_else(|error| refuse(error, visitor))
}

async fn answer(repeats: Repeats, request: Request, next: Next) -> Result<Response> {
    let Some(id) = id_of(&request)? else {
        return Ok(next.run(request).await);
    };
    let may_poll = text(request.headers(), "prefer") == Some("respond-async");
    // Read first, or an upload that was cut short would be the one to be answered.
    let (head, body) = request.into_parts();
    let most = record::MAX_BYTES.max(repeats.app.limits.settings.max_body);
    let request = Request::from_parts(head, read_body(body, most).await?.into());

    let mut coming = repeats.join(&id, request, next)?;
    let answer = tokio::select! {
        done = coming.wait_for(Option::is_some) => done.ok().and_then(|answer| answer.clone()),
        () = tokio::time::sleep(LONGEST_WAIT), if may_poll => return Ok(StatusCode::ACCEPTED.into_response()),
    };
    let (status, headers, body) = answer.ok_or_else(|| Error::internal("an answer was lost"))?;
    if body.len() > LARGEST_KEPT {
        repeats.memory.lock().forget(&id);
    }
    let mut response = Response::new(body.into());
    (*response.status_mut(), *response.headers_mut()) = (status, headers);
    Ok(response)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_answers_make_room_and_are_known_to_have_gone() {
        let mut memory = Memory::new();
        let started = memory.whole_since;
        for number in 0..1000 {
            let id = number.to_string();
            let at = started + Duration::from_millis(number + 1);
            memory.add(&id, watch::channel(None).1, at);
            memory.count_answer(&id, LARGEST_KEPT);
        }
        let kept = MAX_BYTES / (LARGEST_KEPT + ENTRY_BYTES);
        assert_eq!(memory.entries.len(), kept);
        assert!(memory.entries.contains_key("999"));
        let forgotten = Duration::from_millis((1000 - kept) as u64);
        assert_eq!(memory.whole_since, started + forgotten);
    }
}
