//! What handlers can take from a request.

use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

use cardfray_engine::{Info, msg};
use cardfray_room::{Context, Message, Room, SeeRecord, Study, TokenHash};
use serde::de::DeserializeOwned;

use super::request::{BodyLimit, Call, Caller, Part};
use crate::club::Player;
use crate::credentials::{KEY_PREFIX, Secret, no_such_key};
use crate::error::{Error, Result, cut_short};
use crate::jobs::Order;
use crate::json::from_json;
use crate::tables::LiveTable;

/// A JSON body, whatever its declared type.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned + Send + 'static> Part for Body<T> {
    const BODY: BodyLimit = BodyLimit::Usual;

    async fn take(call: &Call) -> Result<Body<T>> {
        from_json(&call.request.body).map(Body)
    }
}

/// A large JSON body that is to be read as a `T` by a job.
pub struct Raw<T>(pub String, PhantomData<fn() -> T>);

impl<T: 'static> Part for Raw<T> {
    /// The lab's search among the most candidates has a state of about half this.
    const BODY: BodyLimit = BodyLimit::Bytes(1 << 20);

    async fn take(call: &Call) -> Result<Raw<T>> {
        let text = String::from_utf8(call.request.body.clone());
        let text = text.map_err(|_| Error::malformed(msg!("api-not-utf-8")))?;
        Ok(Raw(text, PhantomData))
    }
}

/// A record's bytes.
pub struct Upload(pub Vec<u8>);

impl Part for Upload {
    const BODY: BodyLimit = BodyLimit::Bytes(cardfray_table::record::MAX_BYTES);

    async fn take(call: &Call) -> Result<Upload> {
        Ok(Upload(call.request.body.clone()))
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned + Send + 'static> Part for Query<T> {
    async fn take(call: &Call) -> Result<Query<T>> {
        let query = serde_urlencoded::from_str(&call.request.query);
        let malformed = |fault| Error::malformed(msg!("api-bad-query", fault = cut_short(fault)));
        query.map(Query).map_err(malformed)
    }
}

/// The table, player, offer or tournament named in the path.
pub struct PathId(pub String);

impl Part for PathId {
    async fn take(call: &Call) -> Result<PathId> {
        Ok(PathId(call.named()))
    }
}

/// The game named in the path.
pub struct NamedGame(pub &'static Info);

impl Part for NamedGame {
    async fn take(call: &Call) -> Result<NamedGame> {
        let game = cardfray_games::find(&call.named());
        game.map(NamedGame)
            .map_err(|unknown| Error::not_found(unknown.into()))
    }
}

/// A player, known by the key that came with the request.
pub struct SignedIn {
    pub player: Player,
    pub key: String,
}

impl Part for Option<SignedIn> {
    async fn take(call: &Call) -> Result<Option<SignedIn>> {
        // Anything but a key is passed over, since a program may send its seat's token everywhere.
        let bearer = call.bearer().ok().flatten();
        let Some(key) = bearer.filter(|text| text.starts_with(KEY_PREFIX)) else {
            return Ok(None);
        };
        let player = Secret::new(key).player(&call.api).await?;
        Ok(Some(SignedIn {
            player: player.ok_or_else(no_such_key)?,
            key: key.to_owned(),
        }))
    }
}

impl Part for SignedIn {
    async fn take(call: &Call) -> Result<SignedIn> {
        let reason = msg!("api-needs-key");
        let signed_in = <Option<SignedIn> as Part>::take(call).await?;
        signed_in.ok_or_else(|| Error::unauthorized(reason))
    }
}

/// The table named in the path, and the token of whoever is asking. A spectator has none.
pub struct AtTable {
    pub caller: Caller,
    pub table: Arc<LiveTable>,
    pub token: Option<TokenHash>,
}

impl Part for AtTable {
    async fn take(call: &Call) -> Result<AtTable> {
        let (secret, caller) = (call.bearer()?.map(Secret::new), Caller::of(call));
        let table = call.api.tables.get_for(&call.named(), caller.client)?;
        let mut token = None;
        if let Some(secret) = secret {
            let player = secret.player(&call.api).await?;
            token = secret.arrive(player.as_ref(), &table).await?;
        }
        Ok(AtTable {
            caller,
            table,
            token,
        })
    }
}

impl AtTable {
    pub async fn send<M: Message<Reply: Send> + Sync>(&self, message: &M) -> Result<M::Reply> {
        self.table.send(self.token, message).await
    }

    pub async fn look<T>(
        &self,
        look: impl FnOnce(&Room, &mut Context) -> cardfray_room::Result<T>,
    ) -> Result<T> {
        self.table.look(look).await
    }

    /// Runs `look` on the whole game, secrets included, if the asker may see them.
    pub async fn study<T>(
        &self,
        look: impl FnOnce(Study) -> cardfray_room::Result<T>,
    ) -> Result<T> {
        self.send(&SeeRecord).await?;
        let studied = self
            .table
            .look_cached(|room, _| look(room.study(self.token)?));
        studied.await
    }

    /// Runs an order about this table.
    pub async fn think(&self, order: Order) -> Result<String> {
        let prepare = |room: &Room| {
            self.table
                .job(room, order, self.caller.payer(), self.caller.language)
        };
        let job = self.table.read_cached(prepare).await?;
        self.table.host.threads.think(job).await
    }
}

/// An [`AtTable`] for an endpoint that needs a seat. It checks nothing itself, since the room refuses a spectator. It
/// is a type of its own so that the description can say that a token is required.
pub struct Seated(pub AtTable);

impl Part for Seated {
    async fn take(call: &Call) -> Result<Seated> {
        AtTable::take(call).await.map(Seated)
    }
}

impl Deref for Seated {
    type Target = AtTable;

    fn deref(&self) -> &AtTable {
        &self.0
    }
}
