//! Between the API's bodies and responses, and axum's.

use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::response::{IntoResponse, Response};
use cardfray_api::http::{self, Payload};
use cardfray_api::{Error, Result};
use cardfray_engine::{Refusal, msg};
use futures_util::TryStreamExt;

use crate::host::Visitor;

const SLOWEST_BODY: Duration = Duration::from_secs(30);

pub async fn read_body(body: Body, max_bytes: usize) -> Result<Bytes> {
    if body.size_hint().lower() > max_bytes as u64 {
        return Err(Error::too_large(max_bytes));
    }
    let body = tokio::time::timeout(SLOWEST_BODY, axum::body::to_bytes(body, max_bytes)).await;
    body.map_err(|_| Error::new(408, msg!("server-slow-body")))?
        .map_err(|_| Error::too_large(max_bytes))
}

pub fn refuse(error: Error, visitor: Visitor) -> Response {
    respond(http::Response::refusal(error, visitor.language))
}

pub fn respond(response: http::Response) -> Response {
    let http::Response {
        status,
        headers,
        body,
    } = response;
    let body = match body {
        Payload::Whole(bytes) => Body::from(bytes),
        Payload::Parts(parts) => Body::from_stream(parts.map_err(Refusal::from)),
    };
    let mut response = Response::builder().status(status);
    for (name, value) in headers {
        response = response.header(name, value);
    }
    let failure = |_| axum::http::StatusCode::INTERNAL_SERVER_ERROR.into_response();
    response.body(body).unwrap_or_else(failure)
}
