//! Every refusal: an HTTP status and a message.

use std::{fmt::Display, time::Duration};

use cardfray_engine::{Message, MessageParts, Refusal, msg};
use cardfray_room::ErrorKind;
use serde::Serialize;

pub type Result<T, E = Error> = std::result::Result<T, E>;

const UNAVAILABLE: u16 = 503;

#[derive(Clone, Debug)]
pub struct Error {
    pub status: u16,
    pub reason: Message,
    pub(crate) retry_after: Option<Duration>,
}

/// An error as it is sent.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema), schema(as = Error))]
pub struct ErrorBody {
    error: Message,
    message: MessageParts,
}

/// A parser's fault may quote what was sent.
pub(crate) fn cut_short(fault: impl Display) -> String {
    fault.to_string().chars().take(275).collect()
}

impl Error {
    pub fn new(status: u16, reason: Message) -> Error {
        Error {
            status,
            reason,
            retry_after: None,
        }
    }

    pub(crate) fn body(&self) -> ErrorBody {
        ErrorBody {
            error: self.reason.clone(),
            message: MessageParts::of(&self.reason),
        }
    }

    pub fn malformed(reason: Message) -> Error {
        Error::new(400, reason)
    }

    pub fn unauthorized(reason: Message) -> Error {
        Error::new(401, reason)
    }

    pub fn forbidden(reason: Message) -> Error {
        Error::new(403, reason)
    }

    pub fn not_found(reason: Message) -> Error {
        Error::new(404, reason)
    }

    pub fn conflict(reason: Message) -> Error {
        Error::new(409, reason)
    }

    pub fn too_large(max_bytes: usize) -> Error {
        Error::new(413, msg!("api-too-large", most = max_bytes.to_string()))
    }

    pub fn refused(reason: Message) -> Error {
        Error::new(422, reason)
    }

    pub fn too_many(reason: Message, wait: Duration) -> Error {
        Error {
            retry_after: Some(wait),
            ..Error::new(429, reason)
        }
    }

    pub fn unavailable(reason: Message) -> Error {
        Error {
            retry_after: Some(Duration::ZERO),
            ..Error::new(UNAVAILABLE, reason)
        }
    }

    /// For a change that keeps losing races.
    pub fn too_busy() -> Error {
        Error::unavailable(msg!("api-too-busy"))
    }

    pub fn needs_a_server() -> Error {
        Error::not_found(msg!("api-needs-server"))
    }

    /// Logs the cause, which may name things that the client must not see.
    pub fn internal(cause: impl Display) -> Error {
        tracing::error!(%cause, "a request failed");
        Error::new(500, msg!("api-internal"))
    }

    /// Whether the same request may well succeed in a moment.
    pub fn will_pass(&self) -> bool {
        self.status == UNAVAILABLE
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::refused(refusal.into())
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        Refusal::new(error.reason)
    }
}

impl From<cardfray_room::Error> for Error {
    fn from(cardfray_room::Error { kind, reason }: cardfray_room::Error) -> Error {
        match kind {
            ErrorKind::NoSeat => Error::unauthorized(reason),
            ErrorKind::Forbidden => Error::forbidden(reason),
            ErrorKind::NotFound => Error::not_found(reason),
            ErrorKind::Conflict => Error::conflict(reason),
            ErrorKind::Illegal => Error::refused(reason),
            ErrorKind::Internal => Error::internal(format_args!("{reason:?}")),
        }
    }
}
