//! Following a table: its views are pushed, and the follower counts as present.

use std::sync::Arc;

use async_trait::async_trait;
use cardfray_engine::{Seat, Seats};
use cardfray_room::{Millis, Move, SECOND, Tick, TokenHash};
use tokio::sync::watch;

use super::lean::Sent;
use super::messages::{Hello, Push};
use crate::credentials::{Bearer, KeyCheck};
use crate::error::Result;
use crate::host::Reach;
use crate::http::Caller;
use crate::json::from_json;
use crate::tables::LiveTable;
use crate::topic::{Address, Topic};

/// In real time every second counts, so a player is pinged often and missed soon.
const PING_IN_REAL_TIME: Millis = 400;
const MAX_SILENCE_IN_REAL_TIME: Millis = 2 * SECOND;

pub struct TableTopic {
    table: Arc<LiveTable>,
    changes: watch::Receiver<()>,
    token: Option<TokenHash>,
    /// If the token stands for a player.
    key: Option<KeyCheck>,
    seat: Option<Seat>,
    present: Option<Present>,
    /// Whether the game stops while this follower is away.
    is_racing: bool,
    sent: Sent,
    /// The connected seats, and the number of spectators, in the last view pushed.
    company: Option<(Seats, u32)>,
}

/// Counts a follower as present for as long as it lives.
struct Present(Arc<LiveTable>, Option<Seat>);

impl Drop for Present {
    fn drop(&mut self) {
        self.0.count_socket(self.1, -1);
    }
}

impl TableTopic {
    pub async fn follow(
        caller: &Caller,
        id: &str,
        hello: &Hello,
        bearer: Option<Bearer>,
        is_resumed: bool,
    ) -> Result<TableTopic> {
        let table = caller.api.tables.get_for(id, caller.client)?;
        // A player's arrival reads the store anyway.
        if bearer.as_ref().is_none_or(|bearer| bearer.player.is_none()) {
            table.read(|_| Ok(())).await?;
        }
        let (token, key) = match bearer {
            Some(bearer) if is_resumed => (Some(bearer.token()), bearer.key),
            Some(Bearer {
                secret,
                player,
                key,
            }) => (secret.arrive(player.as_ref(), &table).await?, key),
            None => (None, None),
        };
        let seat = table.look_cached(|room, _| room.seat_of(token)).await?;
        if table.host.reach == Reach::ThisDevice {
            // A tab that was closed could not pause its game in real time. With nobody counted in yet, this does.
            table.send(None, &Tick).await?;
        }
        let mut topic = TableTopic {
            changes: table.watch(),
            table,
            token,
            key,
            seat,
            present: None,
            is_racing: false,
            sent: Sent::nothing(hello),
            company: None,
        };
        topic.count_in();
        Ok(topic)
    }

    fn count_in(&mut self) {
        if self.present.is_none() {
            self.table.count_socket(self.seat, 1);
            self.present = Some(Present(self.table.clone(), self.seat));
        }
    }
}

#[async_trait]
impl Topic for TableTopic {
    async fn changed(&mut self) {
        KeyCheck::unless_doubted(&mut self.key, self.changes.changed()).await;
    }

    /// Nothing, if the answer to this socket's own move has told it everything. A token that has been signed out is
    /// refused here.
    async fn news(&mut self, address: Address) -> Result<Vec<String>> {
        KeyCheck::confirm(&mut self.key).await?;
        let news = self.table.look_cached(|room, context| {
            self.is_racing = self.seat.is_some() && room.pauses_for_the_absent();
            let company = Some((context.presence.connected(), context.presence.spectators()));
            let has_same_company = std::mem::replace(&mut self.company, company) == company;
            if has_same_company && room.revisions() == self.sent.rev {
                return Ok(None);
            }
            let view = |shown| room.view(self.token, shown, context);
            self.sent.news(view).map(Some)
        });
        let pushes = news.await?.into_iter().map(Push::View);
        pushes.map(|push| address.write(&push)).collect()
    }

    /// Takes a move.
    async fn answer(&mut self, message: &str, address: Address) -> Result<String> {
        KeyCheck::confirm(&mut self.key).await?;
        let request = Move {
            shown: self.sent.shown(),
            ..from_json(message.as_bytes())?
        };
        // On a copy, since the move may yet fail to be stored.
        let answering = self.table.send_then(self.token, &request, |view| {
            let mut sent = self.sent.clone();
            (address.write(&Push::Answer(sent.update(view, false))), sent)
        });
        let answer;
        (answer, self.sent) = answering.await?;
        self.table.count_move(&request);
        answer
    }

    fn ping_every(&self) -> Option<Millis> {
        self.is_racing.then_some(PING_IN_REAL_TIME)
    }

    /// A player in real time is counted out while nothing comes from them, here or over HTTP.
    fn note_silence(&mut self, silence: Millis) {
        let is_gone = self.is_racing && silence > MAX_SILENCE_IN_REAL_TIME && {
            let last = self.table.presence.lock().last_message[self.seat.unwrap_or_default()];
            self.table.host.clock.now() - last > MAX_SILENCE_IN_REAL_TIME
        };
        if is_gone {
            self.present = None;
        } else {
            self.count_in();
        }
    }
}
