//! A browser's worker as a host of the API. `assets/site/worker.js` is the other side.

mod host;
mod javascript;
mod language;
mod thinker;

use std::sync::Arc;

use cardfray_api::http::{Caller, Payload, Request, Response, Router};
use cardfray_api::{Api, Client, Result, Session, Tables};
use cardfray_engine::Language;
use cardfray_room::TokenHash;
use futures_util::TryStreamExt;
use js_sys::{Array, Function, Promise};
use tokio::sync::mpsc;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use wasm_bindgen_futures::{future_to_promise, spawn_local};

use javascript::Supplies;
use language::PageLanguage;

#[wasm_bindgen]
pub struct Worker {
    api: Arc<Api>,
    router: Router,
}

#[wasm_bindgen]
impl Worker {
    #[wasm_bindgen(constructor)]
    pub fn new(supplies: Supplies) -> Worker {
        let host = Arc::new(host::of(supplies));
        let api = Api {
            tables: Tables::of(host.clone()),
            host,
            club: None,
        };
        Worker {
            api: Arc::new(api),
            router: Router(cardfray_api::endpoints::all()),
        }
    }

    /// Promises the answer's status and text.
    pub fn request(
        &self,
        method: &str,
        url: &str,
        token: Option<String>,
        body: Vec<u8>,
    ) -> Promise {
        let (path, query) = url.split_once('?').unwrap_or((url, ""));
        let request = Request {
            path: path.to_owned(),
            query: query.to_owned(),
            authorization: token.map(|token| format!("Bearer {token}")),
            body,
            client: Client::OWN,
            language: &PageLanguage,
            extra: Box::new(()),
        };
        let endpoint = self.router.find(method, path, &PageLanguage);
        let answering = endpoint.map(|endpoint| endpoint.answer(self.api.clone(), request));
        future_to_promise(async move {
            let Response { status, body, .. } = match answering {
                Ok(answering) => answering.await,
                Err(refusal) => refusal,
            };
            let bytes = match body {
                Payload::Whole(bytes) => bytes,
                Payload::Parts(parts) => parts
                    .try_concat()
                    .await
                    .map_err(|cut| PageLanguage.say(&cut.reason).into_owned())?,
            };
            let text = JsValue::from_str(&String::from_utf8_lossy(&bytes));
            Ok(Array::of2(&status.into(), &text).into())
        })
    }

    /// The name of the part that has a request's handler.
    pub fn part_for(&self, method: &str, url: &str) -> Option<String> {
        let (path, _) = url.split_once('?').unwrap_or((url, ""));
        let (_, name) = self
            .router
            .find(method, path, &PageLanguage)
            .ok()?
            .site_part
            .rsplit_once(':')?;
        Some(name.to_ascii_lowercase())
    }

    /// `push` is called with each message, and with none when the socket has closed.
    pub fn connect(&self, push: Function) -> Socket {
        let (api, client) = (self.api.clone(), Client::OWN);
        let language = &PageLanguage;
        let mut session = Session::new(
            Caller {
                api,
                client,
                language,
            },
            None,
        );
        let (sender, messages) = mpsc::unbounded_channel();
        spawn_local(async move {
            let push = |message: JsValue| drop(push.call1(&JsValue::NULL, &message));
            if let Err(error) = converse(&mut session, messages, |text| push(text.into())).await {
                push(session.last_refusal(error).into());
            }
            push(JsValue::UNDEFINED);
        });
        Socket(sender)
    }

    /// Another tab has stored a revision of this table.
    pub fn note_stored(&self, table: &str) {
        self.api.tables.note_stored(table, i64::MAX);
    }
}

/// To free it is to close it.
#[wasm_bindgen]
pub struct Socket(mpsc::UnboundedSender<String>);

#[wasm_bindgen]
impl Socket {
    pub fn send(&self, message: String) {
        let _ = self.0.send(message);
    }
}

async fn converse(
    session: &mut Session,
    mut messages: mpsc::UnboundedReceiver<String>,
    push: impl Fn(String),
) -> Result<()> {
    loop {
        let pushes = tokio::select! {
            biased;
            message = messages.recv() => match message {
                Some(message) => session.receive(&message).await?,
                None => return Ok(()),
            },
            changed = session.changed() => session.news(changed).await?,
        };
        pushes.into_iter().for_each(&push);
    }
}

/// For an import: whether the rules accept a table's revisions, and the tokens are its own.
#[wasm_bindgen]
pub fn is_sound(revisions: &str, tokens: Vec<String>) -> bool {
    let room = thinker::room_from(revisions).ok().flatten();
    room.is_some_and(|room| {
        tokens
            .iter()
            .all(|own| room.seat_of(Some(TokenHash::of(own))).is_ok())
    })
}
