//! What every request passes through: who is asking, whether from a foreign page, how often, and the headers of the answer.

use std::net::{IpAddr, SocketAddr};
use std::time::Instant;

use axum::body::HttpBody;
use axum::extract::{ConnectInfo, MatchedPath, Request};
use axum::http::{HeaderMap, HeaderValue, header, uri::Authority};
use axum::middleware::Next;
use axum::response::Response;
use cardfray_api::{Error, Limits as _, Result, Work};
use cardfray_engine::msg;

use super::gate::turn_away;
use super::wire::{read_body, refuse};
use crate::app::{App, AppState};
use crate::host::Visitor;
use crate::listener::Connection;
use crate::sharing::is_own_name;

const SECURITY_HEADERS: [(header::HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

const RELAY_HEADERS: [&str; 6] = [
    "forwarded",
    "via",
    "x-forwarded-for",
    "x-forwarded-host",
    "x-forwarded-proto",
    "x-real-ip",
];

/// The pattern of the endpoint that made a response.
#[derive(Clone, Copy)]
pub struct Route(pub &'static str);

pub async fn guard(
    app: AppState,
    connection: ConnectInfo<Connection>,
    mut request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    let visitor = visitor(&app, &connection, request.headers());
    // The route's pattern and never its address, which can hold an invitation.
    let mut route = request
        .extensions()
        .get::<MatchedPath>()
        .map_or("other", MatchedPath::as_str)
        .to_owned();
    let method = request.method().clone();
    request.extensions_mut().insert(visitor);
    let mut is_read = request.body().is_end_stream();
    let answer = async {
        admit(&app, &connection, visitor, &request)?;
        if let Some(refusal) = turn_away(&app, visitor, &request)? {
            return Ok(refusal);
        }
        is_read = is_read || read_if_small(&mut request, app.limits.settings.max_body).await?;
        Ok::<_, Error>(next.run(request).await)
    };
    let mut response = answer.await.unwrap_or_else(|error| refuse(error, visitor));
    if let Some(Route(pattern)) = response.extensions().get() {
        route = (*pattern).to_owned();
    }
    if !is_read {
        response
            .headers_mut()
            .insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    for (name, value) in SECURITY_HEADERS {
        response
            .headers_mut()
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    let (status, seconds) = (response.status().as_u16(), started.elapsed().as_secs_f64());
    tracing::debug!(%method, route, status, seconds, "answered");
    metrics::counter!("cardfray_requests_total", "route" => route, "status" => status.to_string())
        .increment(1);
    metrics::histogram!("cardfray_request_seconds").record(seconds);
    response
}

/// hyper drops a connection unannounced if a body is left unread, which fails the client's next request. So a small
/// body is read even where the route will not want it, and any other ends its connection openly.
async fn read_if_small(request: &mut Request, most: usize) -> Result<bool> {
    let is_small = request
        .body()
        .size_hint()
        .exact()
        .is_some_and(|length| length <= most as u64);
    if is_small {
        *request.body_mut() = read_body(std::mem::take(request.body_mut()), most)
            .await?
            .into();
    }
    Ok(is_small)
}

fn visitor(app: &App, connection: &Connection, headers: &HeaderMap) -> Visitor {
    let mut address = connection.peer.ip().to_canonical();
    let is_proxy = |address: &IpAddr| {
        app.config
            .trusted_proxies
            .iter()
            .any(|net| net.contains(address))
    };
    let is_by_public_name = app.sharing.is_public_name(&host_name(headers));
    let is_relayed =
        is_by_public_name || RELAY_HEADERS.iter().any(|&name| headers.contains_key(name));
    // A tunnel's program runs on this machine, and is known by the name that it was asked for.
    let is_tunnelled = address.is_loopback() && is_by_public_name && app.sharing.has_tunnel();
    let mut is_trusted = is_tunnelled || is_proxy(&address);
    let is_local = address.is_loopback() && !is_relayed && !is_trusted;
    // A proxy may have put this machine's address in place of the public name.
    let may_be_public = is_by_public_name
        || is_trusted
        || (address.is_loopback() && app.config.public_url.is_some());
    // Each proxy adds its own client at the end, so only the entries that trusted proxies added can
    // be believed.
    let lists = headers.get_all("x-forwarded-for").iter();
    for hop in lists
        .flat_map(|list| list.to_str().unwrap_or_default().split(','))
        .rev()
    {
        match hop_address(hop.trim()) {
            Some(hop) if is_trusted => address = hop.to_canonical(),
            _ => break,
        }
        is_trusted = is_proxy(&address);
    }
    let is_public_https = || {
        app.sharing
            .public_url()
            .is_some_and(|url| url.scheme() == "https")
    };
    Visitor {
        address,
        is_local,
        is_relayed,
        is_https: stated_https(headers).unwrap_or_else(|| may_be_public && is_public_https()),
        language: cardfray_words::negotiate(
            header_text(headers, header::ACCEPT_LANGUAGE).unwrap_or_default(),
        ),
    }
}

/// What the browser or a proxy says. Anyone is believed, since a lie changes only the liar's own cookies.
fn stated_https(headers: &HeaderMap) -> Option<bool> {
    if let Some(origin) = header_text(headers, header::ORIGIN) {
        return Some(origin.starts_with("https://"));
    }
    // An inner proxy may say "http" of its own hop, so only "https" settles it.
    let says = |name: &str, word| {
        let text = headers.get(name).and_then(|value| value.to_str().ok());
        text.is_some_and(|text| text.to_ascii_lowercase().contains(word))
    };
    (says("x-forwarded-proto", "https") || says("forwarded", "proto=https")).then_some(true)
}

/// Some proxies add the port, or put an IPv6 address in brackets.
fn hop_address(hop: &str) -> Option<IpAddr> {
    let with_port = hop.parse::<SocketAddr>().map(|address| address.ip());
    with_port
        .or_else(|_| hop.trim_matches(['[', ']']).parse())
        .ok()
}

fn header_text(headers: &HeaderMap, name: header::HeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or("?"))
}

/// Without its port; empty if there is none.
fn host_name(headers: &HeaderMap) -> String {
    let host = header_text(headers, header::HOST).and_then(|host| host.parse::<Authority>().ok());
    host.map(|host| host.host().trim_matches(['[', ']']).to_ascii_lowercase())
        .unwrap_or_default()
}

fn admit(app: &App, connection: &Connection, visitor: Visitor, request: &Request) -> Result<()> {
    let (headers, public) = (request.headers(), app.sharing.public_url());
    // A foreign name that resolves to this machine would make a foreign page look like our own.
    let name = host_name(headers);
    if connection.to_loopback && !is_own_name(&name) && !app.sharing.is_public_name(&name) {
        return Err(Error::forbidden(msg!("server-foreign-name")));
    }
    if let Some(origin) = header_text(headers, header::ORIGIN) {
        let origin_host = origin
            .strip_prefix("http://")
            .or(origin.strip_prefix("https://"));
        let is_same_host =
            origin_host.is_some() && origin_host == header_text(headers, header::HOST);
        if !is_same_host && public.is_none_or(|url| url.origin().ascii_serialization() != origin) {
            return Err(Error::forbidden(msg!("server-foreign-page")));
        }
    }
    if request.uri().path().starts_with("/api/") {
        app.limits.allow(visitor.client(), Work::Request)
    } else {
        Ok(())
    }
}
