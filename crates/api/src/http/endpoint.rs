//! A table of endpoints, and how a request finds its line in it.

use std::sync::Arc;

use cardfray_engine::msg;
use cardfray_engine::part::{self, in_part};
use futures_util::future::BoxFuture;

use super::request::{BodyLimit, Call, Part, Request};
use super::response::{Reply, Response};
use crate::api::Api;
use crate::error::{Error, Result};
use crate::json::ReadersLanguage;

/// Declares endpoints, each once: `all` gives them to a [`Router`], and `describe` to the description. The attribute
/// says when the latter is compiled. `in` names the [part](cardfray_engine::part) of the static site that has a handler.
#[macro_export]
macro_rules! endpoints {
    (#[$described:meta] $($(#[doc = $doc:literal])+ $method:ident $path:literal => $module:ident::$handler:ident $(in $part:ty)?;)*) => {
        pub fn all() -> Vec<$crate::http::Endpoint> {
            vec![$($crate::http::Endpoint::new::<$crate::http::SitePart<$($part)?>, _, _>(stringify!($method), $path, $module::$handler)),*]
        }

        #[$described]
        pub fn describe(description: &mut $crate::http::description::Description) {
            $(description.add(
                stringify!($method),
                $path,
                [stringify!($module), stringify!($handler)],
                &[$($doc),+],
                $module::$handler,
            );)*
        }
    };
}

/// `P`, or the usual part if none is given.
pub type SitePart<P = part::Extras> = P;

/// An async function of [`Part`]s.
pub trait Handler<Parts>: Copy + Send + Sync + 'static {
    fn body_limit() -> BodyLimit;
    fn answer(self, call: Call) -> BoxFuture<'static, Result<Response>>;
}

macro_rules! handler_of {
    ($($part:ident),*) => {
        impl<F, Answer, R: Reply, $($part: Part),*> Handler<($($part,)*)> for F
        where
            F: Fn($($part),*) -> Answer + Copy + Send + Sync + 'static,
            Answer: Future<Output = Result<R>> + Send,
        {
            fn body_limit() -> BodyLimit {
                BodyLimit::Unread$(.max($part::BODY))*
            }

            fn answer(self, call: Call) -> BoxFuture<'static, Result<Response>> {
                Box::pin(async move {
                    let reply = self($($part::take(&call).await?),*).await?;
                    Response::of(reply, call.request.language)
                })
            }
        }
    };
}

handler_of!();
handler_of!(A);
handler_of!(A, B);
handler_of!(A, B, C);
handler_of!(A, B, C, D);
handler_of!(A, B, C, D, E);

pub struct Endpoint {
    method: &'static str,
    /// Braces stand for any one segment.
    pub pattern: &'static str,
    /// The path of its [`SitePart`].
    pub site_part: &'static str,
    body_limit: BodyLimit,
    handler: Box<dyn Fn(Call) -> BoxFuture<'static, Result<Response>> + Send + Sync>,
}

impl Endpoint {
    pub fn new<P, Parts, H: Handler<Parts>>(
        method: &'static str,
        pattern: &'static str,
        handler: H,
    ) -> Endpoint {
        Endpoint {
            method,
            pattern,
            site_part: std::any::type_name::<P>(),
            body_limit: H::body_limit(),
            handler: Box::new(move |call| in_part::<P, _>(|| handler.answer(call))),
        }
    }

    fn is_at(&self, path: &str) -> bool {
        let mut segments = path.split('/');
        let fits = |wanted: &str| {
            let fits = |own: &str| own == wanted || (wanted.starts_with('{') && !own.is_empty());
            segments.next().is_some_and(fits)
        };
        self.pattern.split('/').all(fits) && segments.next().is_none()
    }

    /// How much of a body the host should read. None if the endpoint reads none.
    pub fn max_body(&self, api: &Api) -> Option<usize> {
        match self.body_limit {
            BodyLimit::Unread => None,
            BodyLimit::Usual => Some(api.host.limits.max_body()),
            BodyLimit::Bytes(bytes) => Some(bytes),
        }
    }

    /// The host must wait for the end of this, even if the client has gone: it may be storing a change.
    pub fn answer(&self, api: Arc<Api>, request: Request) -> BoxFuture<'static, Response> {
        let exceeded = self.max_body(&api).filter(|&max| request.body.len() > max);
        let (pattern, language) = (self.pattern, request.language);
        let answering = (self.handler)(Call {
            api,
            request,
            pattern,
        });
        Box::pin(async move {
            let answer = match exceeded {
                Some(max) => Err(Error::too_large(max)),
                None => answering.await,
            };
            answer.unwrap_or_else(|error| Response::refusal(error, language))
        })
    }
}

pub struct Router(pub Vec<Endpoint>);

impl Router {
    /// The endpoint, or else the refusal.
    pub fn find(
        &self,
        method: &str,
        path: &str,
        language: ReadersLanguage,
    ) -> Result<&Endpoint, Response> {
        let at_path = || self.0.iter().filter(|endpoint| endpoint.is_at(path));
        let method = if method == "HEAD" { "GET" } else { method };
        at_path().find(|own| own.method == method).ok_or_else(|| {
            let allowed: Vec<&str> = at_path().map(|endpoint| endpoint.method).collect();
            if allowed.is_empty() {
                let reason = msg!("api-no-route");
                return Response::refusal(Error::not_found(reason), language);
            }
            Response::refusal(Error::new(405, msg!("api-wrong-method")), language)
                .with("allow", allowed.join(", "))
        })
    }
}
