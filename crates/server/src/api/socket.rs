//! The WebSocket: it pushes the same view that a GET gives, and takes moves.
//!
//! Nothing is queued for a socket. It is sent the latest view whenever it can take one, and dropped if it cannot.

use std::{sync::Arc, time::Duration};

use axum::Extension;
use axum::extract::ws::{
    Message, WebSocket, WebSocketUpgrade, rejection::WebSocketUpgradeRejection,
};
use axum::response::Response;
use cardfray_engine::Seat;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, timeout};
use ts_rs::TS;
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::extract::{Visit, from_json};
use super::lean::SentZones;
use super::tables::{MoveRequest, make_move, view_for};
use super::{App, AppState};
use crate::error::{Error, Result};
use crate::hall::Live;
use crate::limits::{Client, Work};
use crate::room::TableView;
use crate::secret::TokenHash;

const HEARTBEAT: Duration = Duration::from_secs(15);
const LONGEST_SILENCE: Duration = Duration::from_secs(40);
const SLOWEST_SEND: Duration = Duration::from_secs(10);
const USUAL_PUSH_BYTES: usize = 8_000;

/// A socket's first message. The token comes here, and not in the address, so that no proxy logs it.
#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Hello {
    /// None for a spectator.
    token: Option<String>,
    /// Events up to this `seq` come without their scenes.
    #[ts(type = "number", optional)]
    shown: Option<u64>,
    /// Whether a view may leave out the zones that are as in the one before it on this socket.
    lean: Option<bool>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Update {
    view: Box<TableView>,
    /// On a lean socket, the places of the zones that are left out of the view's scene.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<usize>>", optional)]
    unchanged: Vec<usize>,
}

#[derive(Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case", tag = "type")]
pub enum Push {
    /// The table has changed.
    View(Update),
    /// The answer to this socket's move.
    Answer(Update),
    /// The refusal of this socket's message, with the status that HTTP would give.
    Refusal { status: u16, error: String },
    /// Sent every 15 seconds, so that a client can tell a quiet table from a dead connection.
    Alive,
}

pub fn schemas() -> [(String, RefOr<Schema>); 3] {
    [
        ("Hello", Hello::schema()),
        ("Push", Push::schema()),
        ("Update", Update::schema()),
    ]
    .map(|(name, schema)| (name.to_owned(), schema))
}

/// Follow a table over a WebSocket
///
/// Send a `Hello`, then any `MoveRequest`s. The server sends `Push`es.
#[utoipa::path(get, path = "/api/tables/{table}/socket", params(("table" = String, Path)), responses((status = 101)))]
pub async fn connect(
    app: AppState,
    Extension(client): Extension<Client>,
    Visit { live, .. }: Visit,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let upgrade = upgrade
        .map_err(|rejection| Error::new(rejection.status(), "this route is for WebSockets"))?;
    let permit = app.limits.open_socket(client)?;
    let most = app.limits.settings.max_body;
    // The library's own buffers start at 128 KiB each, which thousands of sockets cannot afford.
    let upgrade = upgrade
        .max_message_size(most)
        .max_frame_size(most)
        .read_buffer_size(512)
        .write_buffer_size(0);
    Ok(upgrade.on_upgrade(move |socket| {
        app.hall.tasks.clone().track_future(async move {
            let mut session = Session {
                app: app.0,
                client,
                live,
                socket,
                token: None,
                seat: None,
                shown: None,
                zones: None,
                attending: None,
                rev: 0,
            };
            let ending = session.run().await;
            session.app.hall.pass_turnstile().await;
            session.attending = None;
            if let Err(error) = ending {
                session.refuse(error).await;
            }
            let _ = timeout(
                Duration::from_secs(1),
                session.socket.send(Message::Close(None)),
            )
            .await;
            drop(permit);
        })
    }))
}

struct Session {
    app: Arc<App>,
    client: Client,
    live: Arc<Live>,
    socket: WebSocket,
    token: Option<TokenHash>,
    seat: Option<Seat>,
    shown: Option<u64>,
    attending: Option<Attending>,
    /// Only on a lean socket.
    zones: Option<SentZones>,
    /// The revision of the last view sent.
    rev: i64,
}

/// Counts a socket as present for as long as it lives.
struct Attending(Arc<Live>, Option<Seat>);

impl Drop for Attending {
    fn drop(&mut self) {
        self.0.count_socket(self.1, -1);
        metrics::gauge!("cardfray_sockets").decrement(1);
    }
}

impl Session {
    async fn run(&mut self) -> Result<()> {
        let Ok(Some(Ok(first))) = timeout(SLOWEST_SEND, self.socket.recv()).await else {
            return Ok(());
        };
        self.app.hall.pass_turnstile().await;
        let hello: Hello = from_json(&first.into_data())?;
        (self.token, self.shown) = (hello.token.as_deref().map(TokenHash::of), hello.shown);
        self.zones = (hello.lean == Some(true)).then(SentZones::default);
        let token = self.token;
        self.seat = self.live.read(|room| room.seat_of(token)).await?;

        let mut changed = self.live.changed.subscribe();
        self.live.count_socket(self.seat, 1);
        metrics::gauge!("cardfray_sockets").increment(1);
        self.attending = Some(Attending(self.live.clone(), self.seat));
        let closing = self.app.hall.closing.child_token();
        let mut closing = std::pin::pin!(closing.cancelled());
        let mut heartbeat = tokio::time::interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        let (mut heard, mut company) = (Instant::now(), None);
        loop {
            let open = tokio::select! {
                () = &mut closing => false,
                _ = changed.changed() => self.push_news(&mut company).await?,
                _ = heartbeat.tick() => {
                    heard.elapsed() < LONGEST_SILENCE && self.push(&Push::Alive).await && self.send(Message::Ping(Default::default())).await
                }
                message = self.socket.recv() => {
                    heard = Instant::now();
                    match message {
                        Some(Ok(Message::Ping(_) | Message::Pong(_))) => true,
                        Some(Ok(Message::Close(_))) | None => false,
                        Some(Ok(message)) => self.answer(&message.into_data()).await,
                        Some(Err(_)) => return Err(self.unreadable()),
                    }
                }
            };
            if !open {
                return Ok(());
            }
        }
    }

    fn unreadable(&self) -> Error {
        let reason = format!(
            "a message must be text of {} bytes at most",
            self.app.limits.settings.max_body
        );
        Error::new(axum::http::StatusCode::PAYLOAD_TOO_LARGE, reason)
    }

    /// Sends the view, unless the answer to this socket's own move has already told it everything.
    async fn push_news(
        &mut self,
        company: &mut Option<(cardfray_engine::Seats, u32)>,
    ) -> Result<bool> {
        let Session {
            live,
            seat,
            shown,
            rev,
            ..
        } = &*self;
        let now_here = {
            let presence = live.presence.lock();
            Some((presence.connected(), presence.spectators()))
        };
        let same_company = std::mem::replace(company, now_here) == now_here;
        let view = live.glance(|room| {
            (room.revisions != *rev || !same_company).then(|| view_for(room, live, *seat, *shown))
        });
        Ok(match view.await? {
            Some(view) => self.push_view(view, Push::View).await,
            None => true,
        })
    }

    async fn answer(&mut self, message: &[u8]) -> bool {
        let request = self
            .app
            .limits
            .allow(self.client, Work::Request)
            .and_then(|()| from_json::<MoveRequest>(message));
        let answer = match request {
            Ok(request) => make_move(&self.live, self.token, request, self.shown).await,
            Err(error) => Err(error),
        };
        match answer {
            Ok(view) => self.push_view(view, Push::Answer).await,
            Err(error) => self.refuse(error).await,
        }
    }

    async fn push_view(&mut self, mut view: TableView, wrap: fn(Update) -> Push) -> bool {
        (self.rev, self.shown) = (view.room.rev, self.shown.max(Some(view.view.seq)));
        let unchanged = self
            .zones
            .as_mut()
            .map(|zones| zones.leave_out(&mut view.view.scene))
            .unwrap_or_default();
        self.push(&wrap(Update {
            view: Box::new(view),
            unchanged,
        }))
        .await
    }

    async fn refuse(&mut self, error: Error) -> bool {
        self.push(&Push::Refusal {
            status: error.status.as_u16(),
            error: error.error,
        })
        .await
    }

    async fn push(&mut self, push: &Push) -> bool {
        let mut json = Vec::with_capacity(USUAL_PUSH_BYTES);
        let Ok(Ok(text)) = serde_json::to_writer(&mut json, push).map(|()| json.try_into()) else {
            return false;
        };
        self.send(Message::Text(text)).await
    }

    /// False if the socket is gone or too slow.
    async fn send(&mut self, message: Message) -> bool {
        matches!(
            timeout(SLOWEST_SEND, self.socket.send(message)).await,
            Ok(Ok(()))
        )
    }
}
