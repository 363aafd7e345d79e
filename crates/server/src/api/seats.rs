//! Getting a seat's token: by invitation, or by a link from another device.

use axum::Json;
use axum::http::StatusCode;
use cardfray_room::{JoinRequest, Joined, Link, MakeLink, UseLink};

use super::extract::{Body, TableRequest};
use crate::app::AppState;
use crate::error::Result;
use crate::limits::Work;

/// Accept an invitation, and take the first open seat
#[cfg_attr(test, utoipa::path(post, path = "/api/tables/{table}/seats", params(("table" = String, Path)),
    request_body = JoinRequest, responses((status = 201, body = Joined))))]
pub async fn join(
    TableRequest { table, .. }: TableRequest,
    Body(request): Body<JoinRequest>,
) -> Result<(StatusCode, Json<Joined>)> {
    Ok((StatusCode::CREATED, Json(table.send(None, request).await?)))
}

/// Make a link that lets one more device play this seat
#[cfg_attr(test, utoipa::path(post, path = "/api/tables/{table}/links", params(("table" = String, Path)),
    security(("seat" = [])), responses((status = 201, body = Link))))]
pub async fn make_link(
    app: AppState,
    TableRequest {
        table,
        token,
        client,
    }: TableRequest,
) -> Result<(StatusCode, Json<Link>)> {
    app.limits.allow(client, Work::Action)?;
    Ok((
        StatusCode::CREATED,
        Json(table.send(token, MakeLink).await?),
    ))
}

/// Trade such a link for a token
#[cfg_attr(test, utoipa::path(post, path = "/api/tables/{table}/devices", params(("table" = String, Path)),
    request_body = UseLink, responses((status = 201, body = Joined))))]
pub async fn use_link(
    TableRequest { table, .. }: TableRequest,
    Body(request): Body<UseLink>,
) -> Result<(StatusCode, Json<Joined>)> {
    Ok((StatusCode::CREATED, Json(table.send(None, request).await?)))
}
