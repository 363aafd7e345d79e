//! The endpoints of the hosts that friends can reach, which the static site's worker lacks.

mod by_the_day;
mod qr;

pub use by_the_day::PushKey;
pub use qr::QrCode;

crate::endpoints! {
    #[cfg(feature = "schema")]

    /// A link as a QR code
    /// It comes in the body, because a link can hold a secret.
    POST "/api/qr" => qr::qr_code;

    /// By the day: the standing orders that this seat may leave, and those in force
    GET "/api/tables/{table}/orders" => by_the_day::orders;
    /// Replace this seat's standing orders
    /// They act at once.
    POST "/api/tables/{table}/orders" => by_the_day::leave_orders;
    /// The key with which a browser subscribes to this host's notices
    GET "/api/push" => by_the_day::push_key;
    /// By the day: have this seat's notices sent to a browser
    /// 422 unless the endpoint is at a browser's own push service.
    POST "/api/tables/{table}/subscriptions" => by_the_day::subscribe;
    /// Stop this seat's notices, in every browser
    DELETE "/api/tables/{table}/subscriptions" => by_the_day::unsubscribe;
    /// Say that the player is looking at the table, so that no notice of how it stands is sent
    POST "/api/tables/{table}/seen" => by_the_day::seen;
}
