//! Web Push: which addresses may be sent to, and sending a notice to each browser of a seat.

use async_trait::async_trait;
use cardfray_engine::{Message, Seat, in_language};
use cardfray_room::{Millis, Notice, SECOND, Subscription, Unsubscribe};
use futures_util::future::join_all;
use serde::Serialize;

use crate::error::Result;
use crate::json::to_json;
use crate::tables::LiveTable;

/// The push services of Chrome, Chromium, Firefox, Safari and Edge. A leading dot stands for any name beneath it.
const SERVICES: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
];
const MAX_ENDPOINT: usize = 2048;
const WAITS_BEFORE_TRIES: [Millis; 3] = [0, SECOND / 2, 2 * SECOND];

/// A host's way to the push services.
#[async_trait]
pub trait Pusher: Send + Sync {
    /// The public half of the key that the host made for itself, as a browser takes it: base64url.
    async fn key(&self) -> Result<String>;

    /// Encrypts and posts it, following no redirect, and gives the service's status. None if it was not reached.
    async fn post(&self, to: &Subscription, payload: &str) -> Option<u16>;

    /// For tests: an origin that counts as a push service.
    fn stand_in(&self) -> Option<String>;
}

/// A client names the endpoint, so anything else would have the host post wherever it was told to.
pub fn is_push_service(endpoint: &str, stand_in: Option<&str>) -> bool {
    let is_plain = |host: &str| {
        let fits = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-');
        host.bytes().all(fits)
    };
    let is_known = |host: &str| {
        let names = |own: &&str| host == *own || (own.starts_with('.') && host.ends_with(own));
        is_plain(host) && SERVICES.iter().any(names)
    };
    let address = endpoint.strip_prefix("https://");
    let host = address.and_then(|rest| Some(rest.split_once('/')?.0));
    let path_at_stand_in = stand_in.and_then(|origin| endpoint.strip_prefix(origin));
    endpoint.len() <= MAX_ENDPOINT
        && endpoint.bytes().all(|byte| byte.is_ascii_graphic())
        && (host.is_some_and(is_known) || path_at_stand_in.is_some_and(|own| own.starts_with('/')))
}

/// What the service worker is given.
#[derive(Serialize)]
struct Payload<'a> {
    table: &'a str,
    title: &'a Message,
    body: &'a Message,
}

pub(crate) async fn send(table: &LiveTable, seat: Seat, notice: Notice) -> Result<()> {
    let Some(pusher) = table.host.pusher.as_deref() else {
        return Ok(());
    };
    let payload = Payload {
        table: &table.id,
        title: &notice.title,
        body: &notice.body,
    };
    let (stand_in, mut deliveries) = (pusher.stand_in(), Vec::new());
    for to in &notice.to {
        // A table that came from another host was not checked here.
        if is_push_service(&to.endpoint, stand_in.as_deref()) {
            let language = (table.host.language_for)(&to.language);
            let payload = in_language(language, || to_json(&payload))?;
            deliveries.push(deliver(table, seat, pusher, to, payload));
        }
    }
    join_all(deliveries).await;
    Ok(())
}

async fn deliver(
    table: &LiveTable,
    seat: Seat,
    pusher: &dyn Pusher,
    to: &Subscription,
    payload: String,
) {
    let clock = &table.host.clock;
    for wait in WAITS_BEFORE_TRIES {
        clock.sleep_until(clock.now() + wait).await;
        match pusher.post(to, &payload).await {
            Some(200..300) => return,
            None | Some(429 | 500..) => {}
            Some(404 | 410) => {
                let gone = Unsubscribe::Gone(seat, to.endpoint.clone());
                return drop(table.send(None, &gone).await);
            }
            Some(status) => return tracing::warn!(status, "a push service refused a notice"),
        }
    }
    tracing::warn!("a push service could not be reached");
}

#[cfg(test)]
mod tests {
    use super::is_push_service;

    #[test]
    fn only_the_browsers_own_services_and_the_stand_in_pass() {
        let stand_in = Some("http://127.0.0.1:4000");
        for endpoint in [
            "https://fcm.googleapis.com/fcm/send/a:b",
            "https://updates.push.services.mozilla.com/wpush/v2/a",
            "https://web.push.apple.com/a",
            "https://wns2-par02p.notify.windows.com/w/?token=a",
            "http://127.0.0.1:4000/a",
        ] {
            assert!(is_push_service(endpoint, stand_in), "{endpoint}");
        }
        for endpoint in [
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com.cards.example/a",
            "https://fcm.googleapis.com@cards.example/a",
            "https://cards.example#.push.apple.com/a",
            "https://cards.example\\.push.apple.com/a",
            "https://notpush.apple.com/a",
            "https://web.push.apple.com/a b",
            "http://127.0.0.1:40001/a",
            "http://127.0.0.1:4000@cards.example/a",
        ] {
            assert!(!is_push_service(endpoint, stand_in), "{endpoint}");
        }
        assert!(!is_push_service("http://127.0.0.1:4000/a", None));
    }
}
