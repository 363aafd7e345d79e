//! Who is asking: the holder of a seat's token, or of a player's key.

use std::sync::Arc;

use cardfray_engine::msg;
use cardfray_room::{Context, Room, SitDown, TokenHash};
use tokio::sync::watch;

use crate::api::Api;
use crate::club::{Club, Player};
use crate::error::{Error, Result};
use crate::tables::LiveTable;

/// It tells a player's key from a seat's token without a look in the database.
pub const KEY_PREFIX: &str = "key-";

/// A seat's token or a player's key.
#[derive(Clone, Copy)]
pub struct Secret {
    pub hash: TokenHash,
    /// A client may have made a seat's token that starts the same way.
    pub may_be_key: bool,
}

pub(crate) fn no_such_key() -> Error {
    Error::unauthorized(msg!("api-unknown-key"))
}

impl Secret {
    pub fn new(text: &str) -> Secret {
        Secret {
            hash: TokenHash::of(text),
            may_be_key: text.starts_with(KEY_PREFIX),
        }
    }

    pub async fn player(self, api: &Api) -> Result<Option<Player>> {
        match &api.club {
            Some(club) if self.may_be_key => club.player_with(self.hash).await,
            _ => Ok(None),
        }
    }

    /// The token by which the table knows this secret's holder, or None for a player who has no seat there. If the
    /// table is waiting for that seat, this also stores that they have sat down.
    pub(crate) async fn arrive(
        self,
        player: Option<&Player>,
        table: &LiveTable,
    ) -> Result<Option<TokenHash>> {
        let token = self.token(player);
        let look = |room: &Room, _: &mut Context| {
            Ok((room.seat_of(Some(token)).is_ok(), room.expects(token)))
        };
        // A seat's token is checked later, so a move with one need not wait for the store twice.
        let (is_seated, is_expected) = match player {
            Some(_) => table.look(look).await?,
            None => table.look_cached(look).await?,
        };
        if is_expected {
            table.send(Some(token), &SitDown).await?;
        }
        Ok((is_seated || player.is_none()).then_some(token))
    }

    fn token(self, player: Option<&Player>) -> TokenHash {
        player.map_or(self.hash, |player| TokenHash::of_player(&player.id))
    }
}

/// Whoever has shown a secret to a socket.
#[derive(Clone)]
pub(crate) struct Bearer {
    pub secret: Secret,
    /// If the secret is a key.
    pub player: Option<Player>,
    pub key: Option<KeyCheck>,
}

impl Bearer {
    pub async fn of(secret: Secret, api: &Api) -> Result<Bearer> {
        // The watch begins first, so that no replacement falls between it and the look.
        let club = api.club.as_ref().filter(|_| secret.may_be_key);
        let check = club.map(|club| KeyCheck {
            doubts: club.watch_key(secret.hash),
            club: club.clone(),
            key: secret.hash,
        });
        let player = secret.player(api).await?;
        Ok(Bearer {
            secret,
            key: check.filter(|_| player.is_some()),
            player,
        })
    }

    pub fn token(&self) -> TokenHash {
        self.secret.token(self.player.as_ref())
    }
}

/// A key that has been checked, and is checked again only if it may have been replaced.
#[derive(Clone)]
pub(crate) struct KeyCheck {
    club: Arc<dyn Club>,
    key: TokenHash,
    doubts: watch::Receiver<()>,
}

impl KeyCheck {
    /// Waits for `news`. None if there is first a reason to check the key.
    pub async fn unless_doubted<T>(
        check: &mut Option<KeyCheck>,
        news: impl Future<Output = T>,
    ) -> Option<T> {
        let Some(check) = check else {
            return Some(news.await);
        };
        tokio::select! {
            biased;
            _ = check.doubts.changed() => {
                check.doubts.mark_changed();
                None
            }
            news = news => Some(news),
        }
    }

    pub async fn confirm(check: &mut Option<KeyCheck>) -> Result<()> {
        let Some(check) = check else { return Ok(()) };
        if !check.doubts.has_changed().unwrap_or(true) {
            return Ok(());
        }
        check.doubts.mark_unchanged();
        let player = check.club.player_with(check.key).await;
        if !matches!(player, Ok(Some(_))) {
            check.doubts.mark_changed();
        }
        player?
            .map(drop)
            .ok_or_else(|| Error::unauthorized(msg!("api-key-replaced")))
    }
}
