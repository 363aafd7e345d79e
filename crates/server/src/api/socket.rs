//! The WebSocket: it pushes the same view that a GET gives, and takes moves.
//!
//! Nothing is queued for a socket. It is sent the latest view whenever it can take one, and dropped
//! if it cannot.

use std::{sync::Arc, time::Duration};

use axum::extract::ws::{
    Message, WebSocket, WebSocketUpgrade, rejection::WebSocketUpgradeRejection,
};
use axum::http::StatusCode;
use axum::response::Response;
use cardfray_engine::{Seat, Seats, menu};
use cardfray_room::{Move, Shown, TableView, TokenHash};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, timeout};

use super::extract::{TableRequest, from_json};
use super::lean::{SentEvents, SentZones};
use crate::app::{App, AppState};
use crate::error::{Error, Result};
use crate::limits::{Client, Work};
use crate::tables::CachedTable;

const HEARTBEAT: Duration = Duration::from_secs(15);
const LONGEST_SILENCE: Duration = Duration::from_secs(40);
/// In real time every second counts, so a player is pinged often and missed soon.
const PING_IN_REAL_TIME: Duration = Duration::from_millis(400);
const LONGEST_SILENCE_IN_REAL_TIME: Duration = Duration::from_secs(2);
const SLOWEST_SEND: Duration = Duration::from_secs(10);
const USUAL_PUSH_BYTES: usize = 8_000;

/// A socket's first message. The token comes here, and not in the address, so that no proxy logs it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema), ts(optional_fields))]
pub struct Hello {
    /// None for a spectator.
    token: Option<String>,
    /// Events up to this `seq` come without their scenes.
    #[cfg_attr(test, ts(type = "number", optional))]
    shown: Option<u64>,
    /// Whether a view may leave out the zones that are as in the one before it on this socket.
    lean: Option<bool>,
    /// Whether a view may leave out the events that this socket has been sent.
    only_new: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Update {
    view: Box<TableView>,
    /// On a lean socket, the places of the zones that are left out of the view's scene.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<usize>>", optional))]
    unchanged: Vec<usize>,
    /// If so, the view's events go on from those of the one before it, as far back as its own
    /// `events_from`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    only_new: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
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

/// Follow a table over a WebSocket
///
/// Send a `Hello`, then any `MoveRequest`s. The server sends `Push`es.
#[cfg_attr(test, utoipa::path(get, path = "/api/tables/{table}/socket", params(("table" = String, Path)),
    responses((status = 101))))]
pub async fn connect(
    app: AppState,
    TableRequest { table, client, .. }: TableRequest,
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
        app.services.tasks.clone().track_future(async move {
            let session = Session {
                app: app.0,
                client,
                table,
                socket,
                viewer: Viewer::default(),
            };
            session.run().await;
            drop(permit);
        })
    }))
}

struct Session {
    app: Arc<App>,
    client: Client,
    table: Arc<CachedTable>,
    socket: WebSocket,
    viewer: Viewer,
}

/// Who is at the other end, and what they have been sent.
#[derive(Default)]
struct Viewer {
    token: Option<TokenHash>,
    seat: Option<Seat>,
    present: Option<Present>,
    /// Whether the game stops while this viewer is away.
    is_racing: bool,
    shown: Option<u64>,
    wants_only_new: bool,
    /// Only if it wants only what is new.
    events: Option<SentEvents>,
    /// Only on a lean socket.
    zones: Option<SentZones>,
    /// The revision of the last view.
    rev: i64,
    /// The connected seats, and the number of spectators, in the last view pushed.
    company: Option<(Seats, u32)>,
}

/// Counts a socket as present for as long as it lives.
struct Present(Arc<CachedTable>, Option<Seat>);

impl Present {
    fn new(table: &Arc<CachedTable>, seat: Option<Seat>) -> Present {
        table.count_socket(seat, 1);
        metrics::gauge!("cardfray_sockets").increment(1);
        Present(table.clone(), seat)
    }
}

impl Drop for Present {
    fn drop(&mut self) {
        self.0.count_socket(self.1, -1);
        metrics::gauge!("cardfray_sockets").decrement(1);
    }
}

impl Session {
    async fn run(mut self) {
        let ending = self.converse().await;
        self.app.services.queue_socket().await;
        self.viewer.present = None;
        if let Err(error) = ending {
            self.refuse(error).await;
        }
        let _ = timeout(
            Duration::from_secs(1),
            self.socket.send(Message::Close(None)),
        )
        .await;
    }

    async fn converse(&mut self) -> Result<()> {
        let Ok(Some(Ok(first))) = timeout(SLOWEST_SEND, self.socket.recv()).await else {
            return Ok(());
        };
        self.app.services.queue_socket().await;
        self.greet(from_json(&first.into_data())?).await?;

        let mut changed = self.table.watch();
        self.count_in();
        let closing = self.app.services.closing.child_token();
        let mut closing = std::pin::pin!(closing.cancelled());
        let mut heartbeat = tokio::time::interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        let mut quick_ping = tokio::time::interval(PING_IN_REAL_TIME);
        quick_ping.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut heard = Instant::now();
        loop {
            let open = tokio::select! {
                () = &mut closing => false,
                _ = changed.changed() => self.push_news().await?,
                _ = heartbeat.tick() => {
                    heard.elapsed() < LONGEST_SILENCE
                        && self.push(&Push::Alive).await
                        && self.ping().await
                }
                _ = quick_ping.tick(), if self.viewer.is_racing => {
                    if heard.elapsed() > LONGEST_SILENCE_IN_REAL_TIME {
                        self.viewer.present = None;
                    }
                    self.ping().await
                }
                message = self.socket.recv() => {
                    heard = Instant::now();
                    self.hear(message).await?
                }
            };
            if !open {
                return Ok(());
            }
        }
    }

    async fn greet(&mut self, hello: Hello) -> Result<()> {
        let token = hello.token.as_deref().map(TokenHash::of);
        self.viewer = Viewer {
            token,
            seat: self.table.read(|room, _| room.seat_of(token)).await?,
            shown: hello.shown,
            wants_only_new: hello.only_new == Some(true),
            zones: (hello.lean == Some(true)).then(SentZones::default),
            ..Viewer::default()
        };
        Ok(())
    }

    fn count_in(&mut self) {
        let Viewer { present, seat, .. } = &mut self.viewer;
        present.get_or_insert_with(|| Present::new(&self.table, *seat));
    }

    /// False once the socket has closed.
    async fn hear(&mut self, message: Option<Result<Message, axum::Error>>) -> Result<bool> {
        match message {
            Some(Ok(Message::Close(_))) | None => Ok(false),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => {
                self.count_in();
                Ok(true)
            }
            Some(Ok(message)) => {
                self.count_in();
                Ok(match self.play(&message.into_data()).await {
                    Ok(view) => self.push_view(view, false, Push::Answer).await,
                    Err(error) => self.refuse(error).await,
                })
            }
            Some(Err(_)) => {
                let most = self.app.limits.settings.max_body;
                let reason = format!("a message must be text of {most} bytes at most");
                Err(Error::new(StatusCode::PAYLOAD_TOO_LARGE, reason))
            }
        }
    }

    async fn play(&mut self, message: &[u8]) -> Result<TableView> {
        self.app.limits.allow(self.client, Work::Request)?;
        let mut request: Move = from_json(message)?;
        request.shown.shown = self.viewer.shown;
        let view = self
            .table
            .send_in_place(self.viewer.token, &request)
            .await?;
        let is_whole = menu::unfinished(&request.text).is_none();
        self.app.services.moves_made.increment(is_whole.into());
        Ok(view)
    }

    /// Sends the view, unless the answer to this socket's own move has already told it everything.
    /// A token that has been signed out is refused here.
    async fn push_news(&mut self) -> Result<bool> {
        let viewer = &mut self.viewer;
        let news = self.table.read_cached(|room, context| {
            viewer.is_racing = viewer.seat.is_some() && room.pauses_for_the_absent();
            let company = Some((context.presence.connected(), context.presence.spectators()));
            if std::mem::replace(&mut viewer.company, company) == company
                && room.revisions() == viewer.rev
            {
                return Ok(None);
            }
            let whole = Shown {
                shown: viewer.shown,
                after: None,
            };
            if let Some(sent) = viewer.events {
                let view = room.view(
                    viewer.token,
                    Shown {
                        after: Some(sent.up_to),
                        ..whole
                    },
                    context,
                )?;
                if sent.complete(&view.view) {
                    return Ok(Some((view, true)));
                }
            }
            Ok(Some((room.view(viewer.token, whole, context)?, false)))
        });
        Ok(match news.await? {
            Some((view, only_new)) => self.push_view(view, only_new, Push::View).await,
            None => true,
        })
    }

    async fn push_view(
        &mut self,
        mut view: TableView,
        only_new: bool,
        wrap: fn(Update) -> Push,
    ) -> bool {
        let viewer = &mut self.viewer;
        viewer.rev = view.room.rev;
        // A table that is waiting has not yet shown its deal.
        if !view.room.waiting {
            viewer.shown = viewer.shown.max(Some(view.view.seq));
        }
        viewer.events =
            (viewer.wants_only_new && !view.room.waiting).then(|| SentEvents::of(&view.view));
        let unchanged = viewer
            .zones
            .as_mut()
            .map(|zones| zones.leave_out(&mut view.view.scene));
        let update = Update {
            view: Box::new(view),
            unchanged: unchanged.unwrap_or_default(),
            only_new,
        };
        self.push(&wrap(update)).await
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

    async fn ping(&mut self) -> bool {
        self.send(Message::Ping(Default::default())).await
    }

    /// False if the socket is gone or too slow.
    async fn send(&mut self, message: Message) -> bool {
        matches!(
            timeout(SLOWEST_SEND, self.socket.send(message)).await,
            Ok(Ok(()))
        )
    }
}
