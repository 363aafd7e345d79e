//! The refusal for a limit on how many there may be in a minute.

use std::time::Duration;

use cardfray_api::Error;
use cardfray_engine::msg;

/// `what` is a fixed word.
pub fn too_often(what: &'static str, wait: Duration) -> Error {
    let seconds = wait.as_secs() + 1;
    Error::too_many(msg!("server-too-often", what, seconds), wait)
}
