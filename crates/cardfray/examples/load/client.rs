//! Players of Twelve Man Combat, who get the same views as a browser and take their first choice.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};

pub type Socket = tokio_tungstenite::WebSocketStream<TcpStream>;

#[derive(Clone)]
pub struct Http {
    address: String,
    agent: ureq::Agent,
}

#[derive(Deserialize)]
pub struct Table {
    table: String,
    tokens: Vec<Option<String>>,
}

#[derive(Deserialize)]
pub struct View {
    pub seq: u64,
    pub choices: Vec<String>,
}

impl Http {
    pub fn new(address: &str) -> Http {
        Http {
            address: address.to_owned(),
            agent: ureq::Agent::config_builder().proxy(None).build().into(),
        }
    }

    pub fn post(&self, path: &str, token: Option<&str>, body: &Value) -> Result<Value> {
        let mut request = self
            .agent
            .post(format!("http://{}/api/{path}", self.address));
        if let Some(token) = token {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        let mut answer = request.send(body.to_string()).context(path.to_owned())?;
        Ok(serde_json::from_str(&answer.body_mut().read_to_string()?)?)
    }

    pub async fn connect(&self, path: &str) -> Result<Socket> {
        let stream = TcpStream::connect(&self.address).await?;
        stream.set_nodelay(true)?;
        let url = format!("ws://{}/api/{path}", self.address);
        let config = WebSocketConfig::default().read_buffer_size(8192);
        let (socket, _) =
            tokio_tungstenite::client_async_with_config(url, stream, Some(config)).await?;
        Ok(socket)
    }

    pub fn open(&self, seats: Value) -> Result<Table> {
        let request = json!({"game": "twelve-man-combat", "seats": seats});
        Ok(serde_json::from_value(
            self.post("tables", None, &request)?,
        )?)
    }
}

impl Table {
    fn bearer(&self, seat: usize) -> String {
        format!(
            "Bearer {}",
            self.tokens[seat].as_deref().unwrap_or_default()
        )
    }

    /// The person who may move, if there is one, and their view.
    pub fn prompt(&self, http: &Http) -> Result<Option<(usize, View)>> {
        for seat in (0..2).filter(|&seat| self.tokens[seat].is_some()) {
            let request = http
                .agent
                .get(format!("http://{}/api/tables/{}", http.address, self.table));
            let view: View = serde_json::from_str(
                &request
                    .header("Authorization", self.bearer(seat))
                    .call()?
                    .body_mut()
                    .read_to_string()?,
            )?;
            if !view.choices.is_empty() {
                return Ok(Some((seat, view)));
            }
        }
        Ok(None)
    }

    pub fn post(&self, http: &Http, seat: usize, route: &str, body: &Value) -> Result<Value> {
        let path = format!("tables/{}/{route}", self.table);
        http.post(&path, self.tokens[seat].as_deref(), body)
    }
}

struct Seat {
    socket: Socket,
    view: View,
}

impl Seat {
    async fn connect(http: &Http, table: &Table, seat: usize, shown: Option<u64>) -> Result<Seat> {
        let mut socket = http
            .connect(&format!("tables/{}/socket", table.table))
            .await?;
        let hello = json!({
            "token": table.tokens[seat], "shown": shown, "patches": true, "only_new": true, "words_only": true
        });
        socket.send(Message::text(hello.to_string())).await?;
        let mut seat = Seat {
            socket,
            view: View {
                seq: 0,
                choices: Vec::new(),
            },
        };
        seat.read_up_to(0).await?;
        Ok(seat)
    }

    async fn read_up_to(&mut self, seq: u64) -> Result<()> {
        #[derive(Deserialize)]
        struct Push {
            view: Option<View>,
            error: Option<String>,
        }

        loop {
            let Message::Text(text) = self.socket.next().await.context("the socket closed")??
            else {
                continue;
            };
            match serde_json::from_str(&text)? {
                Push {
                    error: Some(error), ..
                } => bail!(error),
                Push {
                    view: Some(view), ..
                } if view.seq >= seq => {
                    self.view = view;
                    return Ok(());
                }
                Push { .. } => {}
            }
        }
    }
}

/// A table of two people, each on a socket.
pub struct Duel {
    http: Http,
    table: Table,
    seats: [Seat; 2],
}

impl Duel {
    pub async fn open(http: Http) -> Result<Duel> {
        let opener = http.clone();
        let table =
            tokio::task::spawn_blocking(move || opener.open(json!(["person", "person"]))).await??;
        Duel::connect(http, table, None).await
    }

    async fn connect(http: Http, table: Table, shown: Option<u64>) -> Result<Duel> {
        let seats = tokio::try_join!(
            Seat::connect(&http, &table, 0, shown),
            Seat::connect(&http, &table, 1, shown)
        )?;
        Ok(Duel {
            http,
            table,
            seats: seats.into(),
        })
    }

    pub async fn reconnect(self) -> Result<Duel> {
        let Duel { http, table, seats } = self;
        let shown = seats[0].view.seq;
        drop(seats);
        Duel::connect(http, table, Some(shown)).await
    }

    /// Returns how long the answer took, once both seats have seen the move. A finished game is followed by another.
    pub async fn make_a_move(&mut self) -> Result<Duration> {
        let mover = loop {
            match self
                .seats
                .iter()
                .position(|seat| !seat.view.choices.is_empty())
            {
                Some(mover) => break mover,
                None => *self = Duel::open(self.http.clone()).await?,
            }
        };
        let View { seq, choices } = &self.seats[mover].view;
        let (request, next, sent) = (
            json!({"seq": seq, "move": choices[0]}).to_string(),
            seq + 1,
            Instant::now(),
        );
        self.seats[mover]
            .socket
            .send(Message::text(request))
            .await?;
        self.seats[mover].read_up_to(next).await?;
        let latency = sent.elapsed();
        self.seats[1 - mover].read_up_to(next).await?;
        Ok(latency)
    }
}
