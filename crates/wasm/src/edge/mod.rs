//! A Durable Object as a host of the API. `crates/web/edge` is the other side.
//!
//! Each object has an instance of the module to itself. All of this is in the part [`Friends`], so no browser gets it.

mod host;

use std::sync::Arc;

use cardfray_api::http::{Caller, Request, Router};
use cardfray_api::{Api, Client, LiveTable, Session, Tables, endpoints, from_json, to_json};
use cardfray_engine::part::{Friends, in_part};
use cardfray_engine::{MAX_SEATS, Seat};
use cardfray_room::{Millis, Tick};
use js_sys::{Array, Function, Promise};
use serde::Serialize;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use wasm_bindgen_futures::future_to_promise;

use crate::javascript::Supplies;
use crate::socket::Socket;

/// What the object must know of its table before it sleeps.
#[derive(Serialize)]
struct Standing {
    /// When its next task is.
    due: Option<Millis>,
    /// By seat, when it was last seen; None while it is connected.
    seen: [Option<Millis>; MAX_SEATS],
    spectators: u32,
    /// Whether a silent socket matters: within seconds, or within a minute.
    is_racing: bool,
    is_live: bool,
}

#[wasm_bindgen]
pub struct Edge {
    api: Arc<Api>,
    router: Router,
    /// It is held so that it stays in memory, with who is connected to it.
    table: Option<Arc<LiveTable>>,
}

#[wasm_bindgen]
impl Edge {
    /// `table` is empty if the object has none. `seen` is by seat, as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(supplies: Supplies, table: &str, seen: &str) -> Edge {
        in_part::<Friends, _>(|| {
            let host = Arc::new(host::of(supplies, table));
            let tables = Tables::of(host.clone());
            let table = tables.get(table).ok();
            if let Some(mut presence) = table.as_ref().map(|table| table.presence.lock()) {
                // Sockets outlast the object's sleep, so it has never lost sight of them.
                presence.since = 0;
                presence.last_seen = from_json(seen.as_bytes()).unwrap_or_default();
                presence.last_connected = presence.last_seen;
            }
            let all = [endpoints::all(), endpoints::friends::all()];
            Edge {
                router: Router(all.into_iter().flatten().collect()),
                api: Arc::new(Api {
                    host,
                    tables,
                    club: None,
                }),
                table,
            }
        })
    }

    /// Promises the answer's status, its text, and its headers as JSON.
    pub fn request(
        &self,
        method: &str,
        url: &str,
        authorization: Option<String>,
        language: &str,
        body: Vec<u8>,
    ) -> Promise {
        in_part::<Friends, _>(|| {
            let language = host::language_for(language);
            let request = Request {
                authorization,
                language,
                ..crate::request_to(url, body)
            };
            let answering = crate::answer(&self.api, &self.router, method, request);
            future_to_promise(async move {
                let (status, text, headers) = answering.await?;
                let headers = to_json(&headers).unwrap_or_default();
                Ok(Array::of3(&status.into(), &text, &headers.into()).into())
            })
        })
    }

    /// With a `table`, it is that table's own socket.
    pub fn connect(
        &self,
        table: Option<String>,
        language: &str,
        is_resumed: bool,
        push: Function,
    ) -> Socket {
        in_part::<Friends, _>(|| {
            let (api, language) = (self.api.clone(), host::language_for(language));
            let caller = Caller {
                api,
                client: Client::OWN,
                language,
            };
            Socket::open(Session::new(caller, table).resumed(is_resumed), push)
        })
    }

    /// Promises a [`Standing`] as JSON, or nothing if there is no table to be read. `tick` has it store an outage first.
    pub fn standing(&self, tick: bool) -> Promise {
        in_part::<Friends, _>(|| {
            let table = self.table.clone();
            future_to_promise(async move {
                let Some(table) = table else {
                    return Ok(JsValue::UNDEFINED);
                };
                Ok(standing(&table, tick).await.ok().into())
            })
        })
    }
}

async fn standing(table: &LiveTable, tick: bool) -> cardfray_api::Result<String> {
    if tick {
        table.send(None, &Tick).await?;
    }
    let standing = table.look_cached(|room, context| {
        let (presence, connected) = (&context.presence, context.presence.connected());
        let seen = |seat| (!connected.contains(Seat::at(seat))).then_some(presence.last_seen[seat]);
        Ok(Standing {
            due: room.next_task(context).map(|(at, _)| at),
            seen: std::array::from_fn(seen),
            spectators: presence.spectators(),
            is_racing: room.pauses_for_the_absent(),
            is_live: room.is_timed() && !room.is_by_the_day(),
        })
    });
    to_json(&standing.await?)
}
