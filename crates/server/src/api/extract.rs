//! The parts of a request, each refused with a sentence in JSON when it is wrong.

use std::{collections::HashMap, sync::Arc, time::Duration};

use axum::body::{Bytes, HttpBody};
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::{StatusCode, request::Parts};
use cardfray_engine::{Info, Refusal};
use cardfray_room::{SeeRecord, Study, TokenHash};
use serde::de::DeserializeOwned;

use super::credentials::{Secret, client};
use crate::app::App;
use crate::error::{Error, Result};
use crate::limits::Client;
use crate::tables::CachedTable;

const SLOWEST_BODY: Duration = Duration::from_secs(30);

fn malformed(reason: impl std::fmt::Display) -> Error {
    let reason: String = reason.to_string().chars().take(300).collect();
    Error::new(StatusCode::BAD_REQUEST, Refusal::new(reason))
}

pub fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice(bytes)
        .map_err(|fault| malformed(format!("the JSON cannot be used: {fault}")))
}

pub async fn body_within(body: axum::body::Body, most: usize) -> Result<Bytes> {
    let too_large = || {
        Error::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("the body is over the limit of {most} bytes"),
        )
    };
    if body.size_hint().lower() > most as u64 {
        return Err(too_large());
    }
    let body = tokio::time::timeout(SLOWEST_BODY, axum::body::to_bytes(body, most)).await;
    body.map_err(|_| Error::new(StatusCode::REQUEST_TIMEOUT, "the body came too slowly"))?
        .map_err(|_| too_large())
}

/// A JSON body, whatever its declared type.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Arc<App>> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Body<T>> {
        from_json(&body_within(request.into_body(), app.limits.settings.max_body).await?).map(Body)
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<Arc<App>> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Result<Query<T>> {
        axum::extract::Query::try_from_uri(&parts.uri)
            .map(|query| Query(query.0))
            .map_err(malformed)
    }
}

async fn path_part(parts: &mut Parts, name: &str) -> Result<String> {
    let mut path = Path::<HashMap<String, String>>::from_request_parts(parts, &())
        .await
        .map_err(malformed)?;
    Ok(path.remove(name).unwrap_or_default())
}

/// The player, offer or tournament named in the path.
pub struct PathId(pub String);

impl FromRequestParts<Arc<App>> for PathId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Result<PathId> {
        path_part(parts, "id").await.map(PathId)
    }
}

/// The game named in the path.
pub struct NamedGame(pub &'static Info);

impl FromRequestParts<Arc<App>> for NamedGame {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Result<NamedGame> {
        cardfray_games::find(&path_part(parts, "game").await?)
            .map(NamedGame)
            .map_err(Error::not_found)
    }
}

/// The table named in the path, and who is asking.
pub struct TableRequest {
    pub table: Arc<CachedTable>,
    pub token: Option<TokenHash>,
    pub client: Client,
}

impl FromRequestParts<Arc<App>> for TableRequest {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<TableRequest> {
        let (secret, client) = (Secret::of_request(parts)?, client(parts)?);
        let table = app
            .tables
            .get(&path_part(parts, "table").await?, client.network())?;
        let token = match secret {
            Some(secret) => secret.token_at(app, &table).await?,
            None => None,
        };
        Ok(TableRequest {
            table,
            token,
            client,
        })
    }
}

impl TableRequest {
    /// Runs `look` on the whole game, secrets included, if the asker may see them.
    pub async fn study<T>(
        &self,
        look: impl FnOnce(Study) -> cardfray_room::Result<T>,
    ) -> Result<T> {
        self.table.send(self.token, SeeRecord).await?;
        self.table
            .read_cached(|room, _| look(room.study(self.token)?))
            .await
    }
}
