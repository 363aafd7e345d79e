//! A table that goes by the day: standing orders, and notices.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use cardfray_engine::{StandingOrder, msg};
use cardfray_room::{LeaveOrders, Seen, Subscribe, Subscription, Unsubscribe};
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::host::Work;
use crate::http::{Body, Caller, Done, Json, List, Seated};
use crate::push::{Pusher, is_push_service};

/// Of an uncompressed point on P-256, and of a browser's secret.
const KEY_BYTES: [usize; 2] = [65, 16];
const MAX_SITE: usize = 200;
/// Apple's service would refuse this, but Safari subscribes only on HTTPS, and its site is named then.
const NO_CONTACT: &str = "mailto:cardfray@localhost";

pub async fn orders(at: Seated) -> Result<List<StandingOrder>> {
    let orders = at.look(|room, _| room.standing_orders(at.token));
    orders.await.map(List::from)
}

pub async fn leave_orders(
    at: Seated,
    Body(orders): Body<LeaveOrders>,
) -> Result<List<StandingOrder>> {
    at.caller.allow(Work::Action)?;
    at.send(&orders).await.map(List::from)
}

fn pusher(caller: &Caller) -> Result<&dyn Pusher> {
    let pusher = caller.api.host.pusher.as_deref();
    pusher.ok_or_else(Error::needs_a_server)
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct PushKey {
    /// The `applicationServerKey`, in base64url.
    key: String,
}

pub async fn push_key(caller: Caller) -> Result<Json<PushKey>> {
    let key = pusher(&caller)?.key().await?;
    Ok(Json(PushKey { key }))
}

/// A browser's `PushSubscription`, as it writes itself in JSON.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewSubscription {
    endpoint: String,
    keys: SubscriptionKeys,
    /// The page's own address, which the push service is given as the sender's.
    #[serde(default)]
    site: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
struct SubscriptionKeys {
    p256dh: String,
    auth: String,
}

pub async fn subscribe(at: Seated, Body(request): Body<NewSubscription>) -> Result<Json<Done>> {
    at.caller.allow(Work::Action)?;
    let NewSubscription {
        endpoint,
        keys,
        site,
    } = request;
    if !is_push_service(&endpoint, pusher(&at.caller)?.stand_in().as_deref()) {
        return Err(Error::refused(msg!("days-not-a-push-service")));
    }
    let [p256dh, auth] = [keys.p256dh, keys.auth].map(|key| key.trim_end_matches('=').to_owned());
    let length = |key: &String| {
        BASE64_URL_SAFE_NO_PAD
            .decode(key)
            .map_or(0, |own| own.len())
    };
    if [&p256dh, &auth].map(length) != KEY_BYTES {
        return Err(Error::refused(msg!("days-bad-push-keys")));
    }
    let site = Some(site).filter(|own| own.starts_with("https://") && own.len() <= MAX_SITE);
    let subscription = Subscription {
        endpoint,
        p256dh,
        auth,
        language: at.caller.language.tag().to_owned(),
        contact: site.unwrap_or_else(|| NO_CONTACT.to_owned()),
    };
    at.send(&Subscribe(subscription)).await?;
    Ok(Json(Done {}))
}

pub async fn unsubscribe(at: Seated) -> Result<Json<Done>> {
    at.send(&Unsubscribe::Own).await.map(|()| Json(Done {}))
}

pub async fn seen(at: Seated) -> Result<Json<Done>> {
    at.send(&Seen).await.map(|()| Json(Done {}))
}
