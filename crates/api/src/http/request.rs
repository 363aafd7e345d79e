//! A request, as a host hands it in.

use std::any::Any;
use std::sync::Arc;

use cardfray_engine::msg;
use percent_encoding::percent_decode_str;

use crate::api::Api;
use crate::error::{Error, Result};
use crate::host::{Client, Work};
use crate::jobs::{Order, Payer};
use crate::json::ReadersLanguage;

pub struct Request {
    pub path: String,
    /// Without its `?`.
    pub query: String,
    /// The header.
    pub authorization: Option<String>,
    pub body: Vec<u8>,
    pub client: Client,
    pub language: ReadersLanguage,
    /// Whatever the host's own endpoints need besides.
    pub extra: Box<dyn Any + Send + Sync>,
}

/// A request that has found its endpoint.
pub struct Call {
    pub api: Arc<Api>,
    pub request: Request,
    /// The endpoint's path, such as `/api/tables/{table}`.
    pub(super) pattern: &'static str,
}

impl Call {
    /// What the path has in place of the pattern's braces.
    pub fn named(&self) -> String {
        let mut segments = self.pattern.split('/').zip(self.request.path.split('/'));
        let named = segments.find(|(pattern, _)| pattern.starts_with('{'));
        let decoded = percent_decode_str(named.unwrap_or_default().1);
        decoded.decode_utf8_lossy().into_owned()
    }

    pub fn bearer(&self) -> Result<Option<&str>> {
        let Some(authorization) = &self.request.authorization else {
            return Ok(None);
        };
        match authorization.trim().split_once(' ') {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Some(token.trim()))
            }
            _ => Err(Error::unauthorized(msg!("api-bad-authorization"))),
        }
    }
}

/// How large a body an endpoint takes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum BodyLimit {
    /// It reads none.
    Unread,
    /// The host's.
    Usual,
    Bytes(usize),
}

/// One argument of a handler, which is refused with a sentence when it is wrong.
pub trait Part: Sized + Send + 'static {
    const BODY: BodyLimit = BodyLimit::Unread;

    fn take(call: &Call) -> impl Future<Output = Result<Self>> + Send;
}

/// The API, and the client that is using it.
#[derive(Clone)]
pub struct Caller {
    pub api: Arc<Api>,
    pub client: Client,
    pub language: ReadersLanguage,
}

impl Caller {
    pub(super) fn of(call: &Call) -> Caller {
        Caller {
            api: call.api.clone(),
            client: call.request.client,
            language: call.request.language,
        }
    }

    pub fn allow(&self, work: Work) -> Result<()> {
        self.api.host.limits.allow(self.client, work)
    }

    pub(crate) fn payer(&self) -> Payer {
        Payer::Network(self.client.network)
    }

    /// Runs an order that is about no table.
    pub(crate) async fn think(&self, order: Order) -> Result<String> {
        let job = order.prepare(None, self.payer(), self.language)?;
        self.api.host.threads.think(job).await
    }
}

impl Part for Caller {
    async fn take(call: &Call) -> Result<Caller> {
        Ok(Caller::of(call))
    }
}
