//! A second copy of a player's key, for when a browser has cleared its storage, as Safari does after a week away.
//!
//! The cookie is never a credential. It is sent to these two routes alone, and only the server's own pages can read
//! their answers.

use cardfray_api::http::{Done, Json};
use cardfray_api::{Result, Secret};
use serde::Serialize;
use url::form_urlencoded;

use crate::http::cookies::{self, WithCookie};
use crate::http::visit::Visit;

const NAME: &str = "cardfray-key";
const PATH: &str = "/api/me/cookie";

pub fn set(visit: &Visit, key: Option<&str>) -> String {
    // A client's own key may have characters that a cookie cannot.
    let escaped =
        key.map(|key| form_urlencoded::byte_serialize(key.as_bytes()).collect::<String>());
    cookies::set(visit.visitor, PATH, NAME, escaped.as_deref())
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, utoipa::ToSchema))]
pub struct KeptKey {
    /// Null unless the cookie holds one that still works.
    key: Option<String>,
}

pub async fn recall(visit: Visit) -> Result<Json<KeptKey>> {
    let escaped = cookies::read(&visit.head.headers, NAME).unwrap_or_default();
    let kept: String = form_urlencoded::parse(escaped.as_bytes())
        .map(|(key, _)| key)
        .collect();
    let player = Secret::new(&kept).player(&visit.api).await?;
    Ok(Json(KeptKey {
        key: player.map(|_| kept),
    }))
}

pub async fn forget(visit: Visit) -> Result<WithCookie<Json<Done>>> {
    Ok(WithCookie(set(&visit, None), Json(Done {})))
}
