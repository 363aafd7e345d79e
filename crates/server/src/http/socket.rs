//! The WebSocket, which carries a [`Session`]'s messages and finds out whether anyone is still there.

use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use cardfray_api::http::{Payload, Reply, Response};
use cardfray_api::{Error, Result, Session};
use cardfray_engine::msg;
use cardfray_room::Millis;
use tokio::time::{Instant, sleep_until, timeout};

use super::visit::Visit;
use crate::app::App;

const HEARTBEAT: Duration = Duration::from_secs(15);
const MAX_SILENCE: Duration = Duration::from_secs(40);
/// A socket that cannot take a message in this time is dropped.
const SLOWEST_SEND: Duration = Duration::from_secs(10);

/// The answer that turns a request into a socket.
pub struct Upgrade(axum::response::Response);

impl Reply for Upgrade {
    fn into_response(self) -> Result<Response> {
        let headers = self.0.headers().iter();
        let text = |value: &axum::http::HeaderValue| value.to_str().unwrap_or_default().to_owned();
        Ok(Response {
            status: self.0.status().as_u16(),
            headers: headers
                .map(|(name, value)| (name.to_string(), text(value)))
                .collect(),
            body: Payload::Whole(Vec::new()),
        })
    }
}

#[cfg(test)]
impl cardfray_api::http::description::Describe for Upgrade {
    fn describe(description: &mut cardfray_api::http::description::Description) {
        description.answers(101, "Switching Protocols", serde_json::json!({}));
    }
}

pub async fn upgrade(visit: Visit, session: Session) -> Result<Upgrade> {
    let Visit { app, visitor, head } = visit;
    let upgrade = WebSocketUpgrade::from_request_parts(&mut (*head).clone(), &()).await;
    let upgrade = upgrade
        .map_err(|wrong| Error::new(wrong.status().as_u16(), msg!("server-not-a-socket")))?;
    let permit = app.limits.open_socket(visitor.client())?;
    let max_bytes = app.limits.settings.max_body;
    // The library's own buffers start at 128 KiB each, which thousands of sockets cannot afford.
    let upgrade = upgrade
        .max_message_size(max_bytes)
        .max_frame_size(max_bytes)
        .read_buffer_size(512)
        .write_buffer_size(0);
    Ok(Upgrade(upgrade.on_upgrade(move |socket| {
        app.tasks.clone().track_future(async move {
            let mut line = Line {
                socket,
                session,
                heard_at: Instant::now(),
                answers_pings: false,
            };
            let ending = line.converse(&app).await;
            app.club.services.turnstile.pass().await;
            line.hang_up(ending).await;
            drop(permit);
        })
    })))
}

struct Line {
    socket: WebSocket,
    session: Session,
    heard_at: Instant,
    /// A program need not read its socket, and then its silence says nothing.
    answers_pings: bool,
}

/// Why a conversation ends.
enum Ending {
    Gone,
    Refused(Error),
}

impl From<Error> for Ending {
    fn from(error: Error) -> Ending {
        Ending::Refused(error)
    }
}

impl Line {
    async fn converse(&mut self, app: &App) -> Ending {
        let Ok(hello) = timeout(SLOWEST_SEND, self.socket.recv()).await else {
            return Ending::Gone;
        };
        if let Err(ending) = self.take(hello, app).await {
            return ending;
        }
        let closing = app.closing.child_token();
        let mut closing = std::pin::pin!(closing.cancelled());
        let (mut pinged_at, mut alive_at) = (Instant::now(), Instant::now());
        let mut next_ping = std::pin::pin!(sleep_until(alive_at + HEARTBEAT));
        loop {
            let wish = self
                .session
                .ping_every()
                .map(|every| Duration::from_millis(every as u64));
            let due = (pinged_at + wish.unwrap_or(HEARTBEAT)).min(alive_at + HEARTBEAT);
            if next_ping.deadline() != due {
                next_ping.as_mut().reset(due);
            }
            let step = tokio::select! {
                () = &mut closing => Err(Ending::Gone),
                changed = self.session.changed() => match self.session.news(changed).await {
                    Ok(news) => self.send_all(news).await,
                    Err(error) => Err(error.into()),
                },
                () = &mut next_ping => {
                    pinged_at = Instant::now();
                    let is_heartbeat = pinged_at >= alive_at + HEARTBEAT;
                    alive_at = if is_heartbeat { pinged_at } else { alive_at };
                    self.ping(is_heartbeat).await
                }
                message = self.socket.recv() => self.take(message, app).await,
            };
            if let Err(ending) = step {
                return ending;
            }
        }
    }

    async fn take(
        &mut self,
        message: Option<Result<Message, axum::Error>>,
        app: &App,
    ) -> Result<(), Ending> {
        let max_bytes = app.limits.settings.max_body;
        self.heard_at = Instant::now();
        let unfit = || {
            Error::new(
                413,
                msg!("server-bad-message", most = max_bytes.to_string()),
            )
        };
        let message = message.ok_or(Ending::Gone)?.map_err(|_| unfit())?;
        if matches!(message, Message::Close(_)) {
            return Err(Ending::Gone);
        }
        self.session.note_silence(0);
        if matches!(message, Message::Ping(_) | Message::Pong(_)) {
            self.answers_pings = true;
            return Ok(());
        }
        let text = message.to_text().map_err(|_| unfit())?;
        let answers = if self.session.is_arrival(text) {
            let receiving = Box::pin(self.session.receive(text));
            app.club.services.turnstile.admit(receiving).await?
        } else {
            self.session.receive(text).await?
        };
        self.send_all(answers).await
    }

    async fn ping(&mut self, is_heartbeat: bool) -> Result<(), Ending> {
        let silence = self.heard_at.elapsed();
        if is_heartbeat && silence >= MAX_SILENCE {
            return Err(Ending::Gone);
        }
        let telling = if self.answers_pings {
            silence
        } else {
            Duration::ZERO
        };
        self.session.note_silence(telling.as_millis() as Millis);
        if is_heartbeat {
            self.send(Message::text(Session::ALIVE)).await?;
        }
        self.send(Message::Ping(Default::default())).await
    }

    async fn send_all(&mut self, messages: Vec<String>) -> Result<(), Ending> {
        for message in messages {
            self.send(Message::text(message)).await?;
        }
        Ok(())
    }

    async fn send(&mut self, message: Message) -> Result<(), Ending> {
        let sent = timeout(SLOWEST_SEND, self.socket.send(message)).await;
        sent.ok().and_then(Result::ok).ok_or(Ending::Gone)
    }

    async fn hang_up(self, ending: Ending) {
        let Line {
            mut socket,
            session,
            ..
        } = self;
        let refusal = match ending {
            Ending::Refused(error) => Some(session.last_refusal(error)),
            Ending::Gone => None,
        };
        drop(session);
        let last_words = async {
            if let Some(refusal) = refusal {
                socket.send(Message::text(refusal)).await?;
            }
            socket.send(Message::Close(None)).await
        };
        let _ = timeout(Duration::from_secs(1), last_words).await;
    }
}
