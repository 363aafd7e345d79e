//! One socket: who is at its other end, and the topics that they follow.
//!
//! Its host waits for a message or for [`Session::changed`], whichever comes first, and sends on what
//! [`Session::receive`] or [`Session::news`] returns. An error from either ends the socket.

use cardfray_engine::msg;
use cardfray_room::Millis;
use futures_util::future::select_all;
use serde::Deserialize;

use super::messages::{Follow, Hello, Push};
use super::side_topics::{ReviewTopic, SummaryTopic};
use super::table_topic::TableTopic;
use crate::club::Player;
use crate::credentials::{Bearer, KeyCheck, Secret, no_such_key};
use crate::error::{Error, Result};
use crate::host::Work;
use crate::http::Caller;
use crate::json::from_json;
use crate::topic::{Address, Topic};

/// A page's script cannot send a ping frame or see one, so it sends this.
const PING: &str = "ping";
/// A player's calls count as one.
const MAX_TOPICS: usize = 100;
/// The id of the topic that a socket follows without asking: its table, or its player's calls.
const OWN: Id = None;

/// As in [`Address`].
type Id = Option<u32>;

pub struct Session {
    caller: Caller,
    /// For a table's own socket, which follows that table alone and takes moves.
    table: Option<String>,
    has_said_hello: bool,
    /// See [`Session::resumed`].
    is_resumed: bool,
    /// With its key, once it has signed in.
    player: Option<(Secret, Player)>,
    key: Option<KeyCheck>,
    topics: Vec<(Id, Box<dyn Topic>)>,
}

/// Which topic may have news.
pub struct Changed(Option<usize>);

#[derive(Deserialize)]
struct Command {
    #[serde(rename = "type")]
    verb: String,
    id: u32,
    #[serde(default)]
    topic: String,
}

impl Session {
    pub const ALIVE: &'static str = r#"{"type":"alive"}"#;

    pub fn new(caller: Caller, table: Option<String>) -> Session {
        Session {
            caller,
            table,
            has_said_hello: false,
            is_resumed: false,
            player: None,
            key: None,
            topics: Vec::new(),
        }
    }

    /// For a socket that was open before its host woke. To follow its table again does not say that anyone has come.
    pub fn resumed(self, is_resumed: bool) -> Session {
        Session { is_resumed, ..self }
    }

    /// The message with which the socket is closed after an error.
    pub fn last_refusal(&self, error: Error) -> String {
        self.refusal(OWN, error)
    }

    fn refusal(&self, id: Id, error: Error) -> String {
        let (status, refusal) = (error.status, error.body());
        let written = self.address(id).write(&Push::Refusal { status, refusal });
        written.unwrap_or_default()
    }

    fn address(&self, id: Id) -> Address {
        let language = self.caller.language;
        Address { id, language }
    }

    /// Whether a message is a hello or asks for a topic, as thousands may at once. The others are moves and pings.
    pub fn is_arrival(&self, message: &str) -> bool {
        !self.has_said_hello || (self.table.is_none() && message != PING)
    }

    pub async fn receive(&mut self, message: &str) -> Result<Vec<String>> {
        if !std::mem::replace(&mut self.has_said_hello, true) {
            return Box::pin(self.greet(from_json(message.as_bytes())?)).await;
        }
        if message == PING {
            return Ok(vec![Session::ALIVE.to_owned()]);
        }
        if self.table.is_some() {
            let answer = self.play(message).await;
            return Ok(vec![
                answer.unwrap_or_else(|error| self.refusal(OWN, error)),
            ]);
        }
        KeyCheck::confirm(&mut self.key).await?;
        let command: Command = match from_json(message.as_bytes()) {
            Ok(command) => command,
            Err(error) => return Ok(vec![self.refusal(OWN, error)]),
        };
        let answer = Box::pin(self.run(&command, message)).await;
        Ok(answer.unwrap_or_else(|error| vec![self.refusal(Some(command.id), error)]))
    }

    async fn greet(&mut self, hello: Hello) -> Result<Vec<String>> {
        if let Some(tag) = &hello.language {
            self.caller.language = (self.caller.api.host.language_for)(tag);
        }
        let bearer = self.bearer(&hello).await?;
        if let Some(table) = &self.table {
            let topic =
                TableTopic::follow(&self.caller, table, &hello, bearer, self.is_resumed).await?;
            return self.add(OWN, Box::new(topic)).await;
        }
        let mut messages = vec![Session::ALIVE.to_owned()];
        if let Some(Bearer {
            secret,
            player,
            key,
        }) = bearer
        {
            let signed_in = player.zip(self.caller.api.club.as_ref());
            let (player, club) = signed_in.ok_or_else(no_such_key)?;
            let calls = club.calls_for(&player.id);
            (self.player, self.key) = (Some((secret, player)), key);
            messages.splice(..0, self.add(OWN, calls).await?);
        }
        Ok(messages)
    }

    /// The socket's own key is not looked up again.
    async fn bearer(&self, hello: &Hello) -> Result<Option<Bearer>> {
        let Some(secret) = hello.token.as_deref().map(Secret::new) else {
            return Ok(None);
        };
        Ok(Some(match &self.player {
            Some((own, player)) if own.hash == secret.hash => Bearer {
                secret,
                player: Some(player.clone()),
                key: self.key.clone(),
            },
            _ => Bearer::of(secret, &self.caller.api).await?,
        }))
    }

    async fn play(&mut self, message: &str) -> Result<String> {
        self.caller.allow(Work::Request)?;
        let address = self.address(OWN);
        let topic = self.topics.first_mut();
        let (_, table) = topic.ok_or_else(|| Error::internal("a socket has lost its table"))?;
        table.answer(message, address).await
    }

    async fn run(&mut self, command: &Command, message: &str) -> Result<Vec<String>> {
        let id = Some(command.id);
        // The old topic goes only once its successor is there, so that nobody seems to leave.
        let place = self.topics.iter().position(|(own, _)| *own == id);
        let _replaced = place.map(|place| self.topics.remove(place));
        match command.verb.as_str() {
            "unfollow" => Ok(Vec::new()),
            "follow" => {
                self.caller.allow(Work::Request)?;
                if self.topics.len() >= MAX_TOPICS {
                    let reason = msg!("api-many-topics", most = MAX_TOPICS);
                    return Err(Error::refused(reason));
                }
                let topic = self.topic(&command.topic, message).await?;
                self.add(id, topic).await
            }
            _ => Err(Error::malformed(msg!("api-bad-command"))),
        }
    }

    async fn topic(&self, name: &str, message: &str) -> Result<Box<dyn Topic>> {
        let caller = &self.caller;
        if !matches!(name, "table" | "summary" | "review") {
            let club = caller.api.club.as_ref().ok_or_else(Error::needs_a_server)?;
            let player = self.player.as_ref().map(|(_, player)| player.id.as_str());
            return club.follow(message, player).await;
        }
        let Follow {
            table,
            while_followed,
            ..
        } = from_json(message.as_bytes())?;
        let hello: Hello = from_json(message.as_bytes())?;
        let bearer = self.bearer(&hello).await?;
        Ok(match name {
            "table" => {
                Box::new(TableTopic::follow(caller, &table, &hello, bearer, self.is_resumed).await?)
            }
            "summary" => Box::new(SummaryTopic::follow(caller, &table, bearer).await?),
            _ => {
                let goes_on = while_followed != Some(true);
                Box::new(ReviewTopic::follow(caller, &table, bearer, goes_on).await?)
            }
        })
    }

    /// Returns its first news.
    async fn add(&mut self, id: Id, mut topic: Box<dyn Topic>) -> Result<Vec<String>> {
        let news = topic.news(self.address(id)).await?;
        self.topics.push((id, topic));
        Ok(news)
    }

    /// Waits until there may be news. The wait can be dropped at any moment.
    pub async fn changed(&mut self) -> Changed {
        let topics = async {
            match &mut self.topics[..] {
                [] => std::future::pending().await,
                [(_, only)] => {
                    only.changed().await;
                    0
                }
                topics => {
                    select_all(topics.iter_mut().map(|(_, own)| own.changed()))
                        .await
                        .1
                }
            }
        };
        Changed(KeyCheck::unless_doubted(&mut self.key, topics).await)
    }

    pub async fn news(&mut self, Changed(place): Changed) -> Result<Vec<String>> {
        KeyCheck::confirm(&mut self.key).await?;
        let Some(place) = place else {
            return Ok(Vec::new());
        };
        // It goes to the back, so that a busy topic cannot keep the others waiting.
        let (id, topic) = self.topics.remove(place);
        match self.add(id, topic).await {
            Err(error) if id != OWN => Ok(vec![self.refusal(id, error)]),
            news => news,
        }
    }

    /// How often the host should ping, if any topic needs that.
    pub fn ping_every(&self) -> Option<Millis> {
        let wishes = self.topics.iter().filter_map(|(_, own)| own.ping_every());
        wishes.min()
    }

    /// Says for how long nothing has come from the other end, though it usually answers pings.
    pub fn note_silence(&mut self, silence: Millis) {
        for (_, topic) in &mut self.topics {
            topic.note_silence(silence);
        }
    }
}
