//! JSON in and out, with the API's refusals.

use cardfray_engine::{Language, msg};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::{Error, Result, cut_short};

/// The language in which an answer's messages are written.
pub type ReadersLanguage = &'static dyn Language;

pub fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice(bytes)
        .map_err(|fault| Error::malformed(msg!("api-bad-json", fault = cut_short(fault))))
}

pub fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(Error::internal)
}
