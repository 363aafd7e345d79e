//! A browser's worker as a host of the API. `assets/site/worker.js` is the other side. A Durable Object runs the
//! same module, through [`edge`].

mod edge;
mod host;
mod javascript;
mod language;
mod socket;
mod thinker;

use std::sync::Arc;

use cardfray_api::http::{Caller, Payload, Request, Response, Router};
use cardfray_api::{Api, Client, Result, Session, Tables};
use cardfray_room::TokenHash;
use futures_util::TryStreamExt;
use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use wasm_bindgen_futures::future_to_promise;

use javascript::Supplies;
use language::PageLanguage;
use socket::Socket;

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
        let request = Request {
            authorization: token.map(|token| format!("Bearer {token}")),
            ..request_to(url, body)
        };
        let answering = answer(&self.api, &self.router, method, request);
        future_to_promise(async move {
            let (status, text, _) = answering.await?;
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
        let caller = Caller {
            api,
            client,
            language,
        };
        Socket::open(Session::new(caller, None), push)
    }

    /// Another tab has stored a revision of this table.
    pub fn note_stored(&self, table: &str) {
        self.api.tables.note_stored(table, i64::MAX);
    }
}

fn request_to(url: &str, body: Vec<u8>) -> Request {
    let (path, query) = url.split_once('?').unwrap_or((url, ""));
    Request {
        path: path.to_owned(),
        query: query.to_owned(),
        authorization: None,
        body,
        client: Client::OWN,
        language: &PageLanguage,
        extra: Box::new(()),
    }
}

/// The status, the text and the headers.
type Answer = (u16, JsValue, Vec<(String, String)>);

/// It fails, with the reason in words, if a long answer is broken off.
fn answer(
    api: &Arc<Api>,
    router: &Router,
    method: &str,
    request: Request,
) -> impl Future<Output = Result<Answer, String>> + use<> {
    let language = request.language;
    let endpoint = router.find(method, &request.path, language);
    let answering = endpoint.map(|endpoint| endpoint.answer(api.clone(), request));
    async move {
        let Response {
            status,
            headers,
            body,
        } = match answering {
            Ok(answering) => answering.await,
            Err(refusal) => refusal,
        };
        let bytes = match body {
            Payload::Whole(bytes) => bytes,
            Payload::Parts(parts) => parts
                .try_concat()
                .await
                .map_err(|cut| language.say(&cut.reason).into_owned())?,
        };
        Ok((
            status,
            JsValue::from_str(&String::from_utf8_lossy(&bytes)),
            headers,
        ))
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
