//! What handlers can answer with, and the response that a host sends on.

use std::marker::PhantomData;

use cardfray_engine::in_language;
use futures_util::stream::{self, BoxStream, StreamExt};
use serde::Serialize;

use crate::error::{Error, Result};
use crate::json::{ReadersLanguage, to_json};

const JSON: &str = "application/json";

pub struct Response {
    pub status: u16,
    pub headers: Vec<(String, String)>,
    pub body: Payload,
}

pub enum Payload {
    Whole(Vec<u8>),
    /// An error after the first part can only break the response off.
    Parts(BoxStream<'static, Result<Vec<u8>>>),
}

impl Response {
    fn new(status: u16, content_type: &str, body: Payload) -> Response {
        let headers = Vec::new();
        Response {
            status,
            headers,
            body,
        }
        .with("content-type", content_type)
    }

    fn whole(status: u16, content_type: &str, body: impl Into<Vec<u8>>) -> Response {
        Response::new(status, content_type, Payload::Whole(body.into()))
    }

    pub fn with(mut self, header: &str, value: impl ToString) -> Response {
        self.headers.push((header.to_owned(), value.to_string()));
        self
    }

    /// The reply's messages are put in this language, even those of parts that are written later.
    pub(super) fn of(reply: impl Reply, language: ReadersLanguage) -> Result<Response> {
        let mut response = in_language(language, || reply.into_response())?;
        if let Payload::Parts(mut parts) = response.body {
            let next = stream::poll_fn(move |waker| {
                in_language(language, || parts.poll_next_unpin(waker))
            });
            response.body = Payload::Parts(next.boxed());
        }
        Ok(response)
    }

    pub fn refusal(error: Error, language: ReadersLanguage) -> Response {
        let body = in_language(language, || to_json(&error.body()));
        let mut response = Response::whole(error.status, JSON, body.unwrap_or_default());
        if let Some(wait) = error.retry_after {
            response = response.with("retry-after", wait.as_secs() + 1);
        }
        if error.status == 401 {
            response = response.with("www-authenticate", "Bearer");
        }
        response
    }
}

pub trait Reply {
    fn into_response(self) -> Result<Response>;
}

pub struct Json<T>(pub T);

impl<T: Serialize> Reply for Json<T> {
    fn into_response(self) -> Result<Response> {
        Ok(Response::whole(200, JSON, to_json(&self.0)?))
    }
}

/// The answer when there is nothing more to say.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Done {}

/// Something that the request has made, with status 201.
pub struct New<T>(pub T);

impl<T: Serialize> Reply for New<T> {
    fn into_response(self) -> Result<Response> {
        Ok(Response::whole(201, JSON, to_json(&self.0)?))
    }
}

/// A `T` that is JSON already, as a job's result is.
pub struct Written<T>(String, PhantomData<T>);

impl<T> From<String> for Written<T> {
    fn from(json: String) -> Written<T> {
        Written(json, PhantomData)
    }
}

impl<T> Reply for Written<T> {
    fn into_response(self) -> Result<Response> {
        Ok(Response::whole(200, JSON, self.0))
    }
}

/// A JSON list. It is written a part at a time, so that a long one takes no more memory than a short one.
pub struct List<T>(pub BoxStream<'static, Result<Vec<T>>>);

impl<T: Send + 'static> From<Vec<T>> for List<T> {
    fn from(items: Vec<T>) -> List<T> {
        List(stream::iter([Ok(items)]).boxed())
    }
}

impl<T: Serialize + 'static> Reply for List<T> {
    fn into_response(self) -> Result<Response> {
        let mut is_first = true;
        let items = self.0.map(move |part| {
            let mut json = Vec::new();
            for item in part? {
                json.extend((!std::mem::take(&mut is_first)).then_some(b','));
                serde_json::to_writer(&mut json, &item).map_err(Error::internal)?;
            }
            Ok(json)
        });
        let bracket = |bracket: u8| stream::iter([Ok(vec![bracket])]);
        let parts = bracket(b'[').chain(items).chain(bracket(b']'));
        Ok(Response::new(200, JSON, Payload::Parts(parts.boxed())))
    }
}

impl Reply for String {
    fn into_response(self) -> Result<Response> {
        Ok(Response::whole(200, "text/plain; charset=utf-8", self))
    }
}

pub trait FileKind {
    const CONTENT_TYPE: &'static str;
}

/// Bytes of some other kind.
pub struct File<Kind>(pub Kind, pub Vec<u8>);

impl<Kind: FileKind> Reply for File<Kind> {
    fn into_response(self) -> Result<Response> {
        Ok(Response::whole(200, Kind::CONTENT_TYPE, self.1))
    }
}

/// A reply that a browser saves under this name. The name goes into a header, so it must hold no text of a user's.
pub struct Download<R>(pub String, pub R);

impl<R: Reply> Reply for Download<R> {
    fn into_response(self) -> Result<Response> {
        let disposition = format!("attachment; filename=\"{}\"", self.0);
        Ok(self
            .1
            .into_response()?
            .with("content-disposition", disposition))
    }
}
