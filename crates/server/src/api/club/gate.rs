//! The join code, behind which a host may put the whole server.

use axum::extract::Request;
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Json};
use serde::Deserialize;

use super::Done;
use crate::api::extract::Body;
use crate::app::{App, AppState};
use crate::club::join_code_hash;
use crate::error::{Error, Result};
use crate::limits::{Client, Work};

const COOKIE: &str = "cardfray-join=";
const HEADER: &str = "x-join-code";
const COOKIE_SECONDS: u32 = 365 * 24 * 60 * 60;
const OPEN_TO_ALL: [&str; 4] = ["/gate", "/api/gate", "/healthz", "/metrics"];

/// The answer to a request that lacks the code.
pub fn turn_away(app: &App, request: &Request) -> Option<Response> {
    let code = app.config.club.join_code?;
    let (path, headers) = (request.uri().path(), request.headers());
    let values = |name| {
        headers
            .get_all(name)
            .into_iter()
            .filter_map(|value| value.to_str().ok())
    };
    let mut cookies = values("cookie")
        .flat_map(|list| list.split(';'))
        .filter_map(|cookie| cookie.trim().strip_prefix(COOKIE));
    let knows = values(HEADER)
        .take(1)
        .any(|typed| join_code_hash(typed) == code)
        || cookies.next() == Some(&code.to_hex());
    if knows || OPEN_TO_ALL.contains(&path) || path.starts_with("/assets/") {
        return None;
    }
    if path.starts_with("/api/") {
        return Some(
            Error::forbidden(
                "this server needs its join code; send it as X-Join-Code, or reload the page",
            )
            .into_response(),
        );
    }
    let wanted = request
        .uri()
        .path_and_query()
        .map_or("/", |address| address.as_str());
    let wanted: String = url::form_urlencoded::byte_serialize(wanted.as_bytes()).collect();
    Some(Redirect::to(&format!("/gate?to={wanted}")).into_response())
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct JoinCode {
    code: String,
}

/// Trade the server's join code for a cookie
///
/// A program can send `X-Join-Code` with each request instead.
#[cfg_attr(test, utoipa::path(post, path = "/api/gate", request_body = JoinCode, responses((status = 200, body = Done))))]
pub async fn pass(
    app: AppState,
    Extension(client): Extension<Client>,
    Body(request): Body<JoinCode>,
) -> Result<impl IntoResponse> {
    app.limits.allow(client, Work::Action)?;
    let given = join_code_hash(&request.code);
    if app.config.club.join_code.is_some_and(|code| code != given) {
        return Err(Error::forbidden("that is not the join code"));
    }
    let cookie = format!(
        "{COOKIE}{}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax",
        given.to_hex()
    );
    Ok(([(header::SET_COOKIE, cookie)], Json(Done {})))
}
