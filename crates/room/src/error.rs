//! Why a room says no.

use std::fmt::Display;

use cardfray_engine::Refusal;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The token is wrong, or is needed and missing.
    NoSeat,
    /// This sender may not, or not before the end.
    Forbidden,
    NotFound,
    /// It does not fit the table as it is now.
    Conflict,
    /// It breaks a rule or a limit.
    Illegal,
    /// No fault of the sender's, and not for their eyes.
    Internal,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Error {
    pub kind: ErrorKind,
    /// Worded like a [`Refusal`].
    pub reason: String,
}

impl Error {
    pub fn new(kind: ErrorKind, reason: impl Display) -> Error {
        Error {
            kind,
            reason: reason.to_string(),
        }
    }

    pub fn internal(cause: impl Display) -> Error {
        Error::new(ErrorKind::Internal, cause)
    }

    pub(crate) fn forbidden(reason: impl Display) -> Error {
        Error::new(ErrorKind::Forbidden, reason)
    }

    pub(crate) fn conflict(reason: impl Display) -> Error {
        Error::new(ErrorKind::Conflict, reason)
    }

    pub(crate) fn illegal(reason: impl Display) -> Error {
        Error::new(ErrorKind::Illegal, reason)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::illegal(refusal)
    }
}
