//! The join code, behind which a host may put the whole server.

use axum::extract::Request;
use axum::http::{Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use cardfray_api::{Error, Result};
use cardfray_engine::msg;
use cardfray_room::TokenHash;

use super::cookies;
use super::wire::refuse;
use crate::app::App;
use crate::club::join_code_hash;
use crate::host::{Visitor, entropy};

/// It holds the code's hash, a dot, and a random part that tells one member from another.
const COOKIE: &str = "cardfray-join";
const HEADER: &str = "x-join-code";
const OPEN_TO_ALL: [&str; 4] = ["/gate", "/api/gate", "/healthz", "/metrics"];

/// The answer to a request that lacks the code.
pub fn turn_away(app: &App, visitor: Visitor, request: &Request) -> Result<Option<Response>> {
    let (path, headers) = (request.uri().path(), request.headers());
    let is_open = OPEN_TO_ALL.contains(&path) || path.starts_with("/assets/");
    let Some(code) = app.config.club.join_code.filter(|_| !is_open) else {
        return Ok(None);
    };
    let mut removal = None;
    if let Some(typed) = headers.get(HEADER) {
        let is_right = typed
            .to_str()
            .is_ok_and(|typed| join_code_hash(typed) == code);
        app.limits.allow_guess(visitor.client(), is_right)?;
        if is_right {
            return Ok(None);
        }
    } else if let Some(cookie) = cookies::read(headers, COOKIE) {
        if is_right_cookie(app, visitor, code, cookie)? {
            return Ok(None);
        }
        // A cookie from before the code was changed should count as one wrong code, not many.
        removal = Some([(header::SET_COOKIE, cookies::set(visitor, "/", COOKIE, None))]);
    }
    Ok(Some(
        (removal, ask_for_code(request.uri(), visitor)).into_response(),
    ))
}

/// Those who are in already are not held up when someone at their address guesses.
fn is_right_cookie(app: &App, visitor: Visitor, code: TokenHash, cookie: &str) -> Result<bool> {
    if app.limits.guesses.is_member(cookie) {
        return Ok(true);
    }
    let (hash, random) = cookie.split_once('.').unwrap_or((cookie, ""));
    let is_right = hash == code.to_hex();
    app.limits.allow_guess(visitor.client(), is_right)?;
    if is_right && !random.is_empty() {
        app.limits.guesses.add_member(cookie);
    }
    Ok(is_right)
}

fn ask_for_code(wanted: &Uri, visitor: Visitor) -> Response {
    if wanted.path().starts_with("/api/") {
        let reason = msg!("server-needs-code");
        return refuse(Error::forbidden(reason), visitor);
    }
    let wanted = wanted
        .path_and_query()
        .map_or("/", |address| address.as_str());
    let wanted: String = url::form_urlencoded::byte_serialize(wanted.as_bytes()).collect();
    Redirect::to(&format!("/gate?to={wanted}")).into_response()
}

/// The cookie for someone who has typed the right code.
pub fn join_cookie(app: &App, visitor: Visitor, typed: &str) -> Result<String> {
    let given = join_code_hash(typed);
    let is_right = app.config.club.join_code.is_none_or(|code| code == given);
    app.limits.allow_guess(visitor.client(), is_right)?;
    if !is_right {
        return Err(Error::forbidden(msg!("server-wrong-code")));
    }
    let mut random = [0; 16];
    entropy(&mut random)?;
    let cookie = format!("{}.{:x}", given.to_hex(), u128::from_le_bytes(random));
    app.limits.guesses.add_member(&cookie);
    Ok(cookies::set(visitor, "/", COOKIE, Some(&cookie)))
}
