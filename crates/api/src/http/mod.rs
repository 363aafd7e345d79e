//! Requests and responses, with no HTTP library: a browser's worker has none.
//!
//! A handler is an async function from [`Part`]s of a request to a [`Reply`]. Those types are all that the
//! description is made from, so it cannot differ from what is served.

#[cfg(feature = "schema")]
pub mod description;
mod endpoint;
mod parts;
mod request;
mod response;

pub use endpoint::{Endpoint, Router, SitePart};
pub use parts::{AtTable, Body, NamedGame, PathId, Query, Raw, Seated, SignedIn, Upload};
pub use request::{BodyLimit, Call, Caller, Part, Request};
pub use response::{
    Done, Download, File, FileKind, Json, List, New, Payload, Reply, Response, Written,
};
