//! About the server itself: its health, its metrics, and how friends can reach it.

use std::time::Duration;

use cardfray_api::http::{Body, Done, Json, Written};
use cardfray_api::{Error, Result, Work};
use cardfray_engine::msg;
use cardfray_room::{Millis, SECOND};
use ipnet::IpNet;
use serde::{Deserialize, Serialize};

use crate::config::public_url;
use crate::http::cookies::WithCookie;
use crate::http::join_cookie;
use crate::http::visit::Visit;

/// So that strangers cannot keep the disk busy.
const HEALTH_LASTS: Duration = Duration::from_secs(1);

pub async fn health(visit: Visit) -> Result<String> {
    let age = if visit.visitor.is_local {
        Duration::ZERO
    } else {
        HEALTH_LASTS
    };
    visit.health.check(&visit.store, age).await?;
    Ok("ok\n".to_owned())
}

pub async fn metrics(visit: Visit) -> Result<String> {
    let is_named = |net: &IpNet| net.contains(&visit.visitor.address);
    let is_allowed =
        visit.visitor.address.is_loopback() || visit.config.metrics_from.iter().any(is_named);
    // A proxy's visitors would have its address, unless it is trusted.
    if visit.visitor.is_relayed || !is_allowed {
        return Err(Error::forbidden(msg!("server-metrics-private")));
    }
    metrics::gauge!("cardfray_tables_in_memory").set(visit.api.tables.count() as f64);
    Ok(visit.metrics.render())
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct ServerInfo {
    version: &'static str,
    /// An address that other devices can use, with no slash at its end. Never a loopback one.
    address: Option<String>,
    /// Whether this client may open the server to its network, or close it again.
    can_share: bool,
    /// Whether `address` is that of a tunnel that this server was told of.
    tunnelled: bool,
    max_name: usize,
    max_chat: usize,
    has_lobby: bool,
}

fn info(visit: &Visit) -> Json<ServerInfo> {
    Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION"),
        address: visit.sharing.address_for_friends(),
        can_share: visit.visitor.is_local && !visit.config.is_hosting(),
        tunnelled: visit.sharing.has_tunnel(),
        max_name: visit.limits.settings.max_name,
        max_chat: visit.limits.settings.max_chat,
        has_lobby: !visit.config.club.no_lobby,
    })
}

pub async fn describe(visit: Visit) -> Result<Json<ServerInfo>> {
    Ok(info(&visit))
}

fn require_owner(visit: &Visit) -> Result<()> {
    let Json(ServerInfo { can_share, .. }) = info(visit);
    can_share
        .then_some(())
        .ok_or_else(|| Error::forbidden(msg!("server-own-machine")))
}

pub async fn share(visit: Visit) -> Result<Json<ServerInfo>> {
    require_owner(&visit)?;
    visit
        .sharing
        .start()
        .map_err(|refusal| Error::conflict(refusal.into()))?;
    Ok(info(&visit))
}

pub async fn stop_sharing(visit: Visit) -> Result<Json<ServerInfo>> {
    require_owner(&visit)?;
    visit.sharing.stop();
    Ok(info(&visit))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct TunnelRequest {
    /// The address that the tunnel's program printed.
    url: String,
}

pub async fn use_tunnel(
    visit: Visit,
    Body(request): Body<TunnelRequest>,
) -> Result<Json<ServerInfo>> {
    require_owner(&visit)?;
    let url = public_url(request.url.trim())?;
    visit.sharing.set_tunnel(Some(url))?;
    Ok(info(&visit))
}

pub async fn forget_tunnel(visit: Visit) -> Result<Json<ServerInfo>> {
    require_owner(&visit)?;
    visit.sharing.set_tunnel(None)?;
    Ok(info(&visit))
}

/// An OpenAPI 3.1 document.
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct OpenApi {}

pub async fn description() -> Result<Written<OpenApi>> {
    Ok(include_str!("../../openapi.json").to_owned().into())
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Skip {
    seconds: u32,
}

pub async fn skip_time(visit: Visit, Body(skip): Body<Skip>) -> Result<Json<Done>> {
    let millis = Millis::from(skip.seconds) * SECOND;
    if visit.visitor.is_local && visit.clock.skip(millis).await {
        return Ok(Json(Done {}));
    }
    Err(Error::forbidden(msg!("server-real-time")))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct JoinCode {
    code: String,
}

pub async fn pass_gate(
    visit: Visit,
    Body(request): Body<JoinCode>,
) -> Result<WithCookie<Json<Done>>> {
    visit.allow(Work::Action)?;
    let cookie = join_cookie(&visit, visit.visitor, &request.code)?;
    Ok(WithCookie(cookie, Json(Done {})))
}
