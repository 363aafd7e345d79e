//! What a command comes to, in the server's terms.

use cardfray_room::{Error, ErrorKind, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Serialize)]
pub struct Reply {
    status: u16,
    /// If set, there is no answer yet: the same request must go to a worker that may think.
    slow: Option<Slow>,
    #[serde(skip)]
    pub body: Vec<u8>,
}

#[derive(Serialize)]
pub struct Slow {
    /// The name of a job whose asker does not wait, but asks again for its progress.
    polled_as: Option<String>,
}

impl Reply {
    fn new(status: u16, body: Vec<u8>) -> Reply {
        Reply {
            status,
            slow: None,
            body,
        }
    }

    pub fn text(text: String) -> Reply {
        Reply::new(200, text.into_bytes())
    }

    pub fn json(value: &impl Serialize) -> Result<Reply> {
        Ok(Reply::new(
            200,
            serde_json::to_vec(value).map_err(Error::internal)?,
        ))
    }

    pub fn created(value: &impl Serialize) -> Result<Reply> {
        Ok(Reply {
            status: 201,
            ..Reply::json(value)?
        })
    }

    pub fn slow(polled_as: Option<String>) -> Reply {
        Reply {
            slow: Some(Slow { polled_as }),
            ..Reply::new(202, Vec::new())
        }
    }

    pub fn refusal(error: Error) -> Reply {
        let status = match error.kind {
            ErrorKind::NoSeat => 401,
            ErrorKind::Forbidden => 403,
            ErrorKind::NotFound => 404,
            ErrorKind::Conflict => 409,
            ErrorKind::Illegal => 422,
            ErrorKind::Internal => 500,
        };
        let body = serde_json::json!({ "error": error.reason });
        Reply::new(status, body.to_string().into_bytes())
    }
}

pub fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    serde_json::from_slice(bytes).map_err(|fault| {
        Error::new(
            ErrorKind::Illegal,
            format!("the JSON cannot be used: {fault}"),
        )
    })
}

pub fn not_found(reason: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::NotFound, reason)
}
