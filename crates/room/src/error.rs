//! Why a room says no.

use std::fmt::{self, Display};

use cardfray_engine::{Message, Refusal};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: ErrorKind,
    /// Worded like a [`Refusal`].
    pub reason: Message,
}

impl Error {
    pub fn new(kind: ErrorKind, reason: Message) -> Error {
        Error { kind, reason }
    }

    pub fn internal(cause: impl Display) -> Error {
        Error::new(ErrorKind::Internal, Message::plain(cause.to_string()))
    }

    pub(crate) fn forbidden(reason: Message) -> Error {
        Error::new(ErrorKind::Forbidden, reason)
    }

    pub(crate) fn conflict(reason: Message) -> Error {
        Error::new(ErrorKind::Conflict, reason)
    }

    pub(crate) fn illegal(reason: Message) -> Error {
        Error::new(ErrorKind::Illegal, reason)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::illegal(refusal.into())
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Refusal::new(self.reason.clone()).fmt(f)
    }
}

impl std::error::Error for Error {}
