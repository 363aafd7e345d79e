//! Members of the club, each with a page open, which does what a browser's does.

use std::time::Instant;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::client::{Http, Socket};

#[derive(Clone)]
pub struct Member {
    pub http: Http,
    key: String,
}

impl Member {
    pub fn join(http: &Http, name: &str) -> Result<Member> {
        let made = http.post("players", None, &json!({"name": name}))?;
        Ok(Member {
            http: http.clone(),
            key: made["key"].as_str().context("no key")?.to_owned(),
        })
    }

    pub fn post(&self, path: &str, body: &Value) -> Result<Value> {
        self.http.post(path, Some(&self.key), body)
    }

    /// Returns once the topic's first push has come.
    pub async fn open_page(self, mut topic: Value) -> Result<Page> {
        (topic["type"], topic["id"]) = (json!("follow"), json!(1));
        let mut socket = self.http.connect("socket").await?;
        for message in [json!({"token": self.key}), topic] {
            socket.send(Message::text(message.to_string())).await?;
        }
        let mut page = Page {
            member: self,
            socket,
        };
        page.read_until(r#""id":1"#).await?;
        Ok(page)
    }
}

pub struct Page {
    member: Member,
    socket: Socket,
}

/// When a member was told of their table, and when they had its first view.
pub struct Arrival {
    pub told: Instant,
    pub seated: Instant,
    /// Their table's page, which stays open.
    _page: Page,
}

impl Page {
    /// Messages are searched and not parsed, to leave the machine to the server.
    async fn read_until(&mut self, wanted: &str) -> Result<Message> {
        loop {
            let message = self.socket.next().await.context("the socket closed")??;
            match &message {
                Message::Text(text) if text.contains(r#""type":"refusal""#) => bail!("{text}"),
                Message::Text(text) if text.contains(wanted) => return Ok(message),
                _ => {}
            }
        }
    }

    /// Waits to be called to a table, and then leaves this page for the table's.
    pub async fn go_when_called(mut self) -> Result<Arrival> {
        let call = self.read_until(r#""type":"your_table""#).await?;
        let told = Instant::now();
        let call: Value = serde_json::from_str(call.to_text()?)?;
        let Page { member, socket } = self;
        drop(socket);
        let topic = json!({
            "topic": "table", "table": call["table"], "token": member.key,
            "patches": true, "only_new": true, "words_only": true
        });
        let page = member.open_page(topic).await?;
        Ok(Arrival {
            told,
            seated: Instant::now(),
            _page: page,
        })
    }
}
