//! Posting notices to the push services, signed with a key that the server makes for itself.

use std::time::Duration;

use anyhow::Context;
use async_trait::async_trait;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use cardfray_api::{Error, Result};
use cardfray_room::{SECOND, Subscription};
use cardfray_store::Store;
use serde_json::json;
use tokio::sync::{OnceCell, Semaphore};
use ureq::http::header::AUTHORIZATION;
use url::Url;
use web_push_native::WebPushBuilder;
use web_push_native::p256::PublicKey;
use web_push_native::p256::ecdsa::{Signature, SigningKey, signature::Signer};

use super::system::{calendar, entropy};

const PATIENCE: Duration = Duration::from_secs(10);
/// How long a service keeps a notice for a phone that is off.
const KEPT_FOR: Duration = Duration::from_secs(7 * 24 * 3600);
/// A service refuses a signature that lasts over a day.
const SIGNED_FOR_SECONDS: i64 = 12 * 3600;
/// Each takes a thread.
const MAX_AT_ONCE: usize = 16;

pub struct Pusher {
    store: Store,
    key: OnceCell<SigningKey>,
    agent: ureq::Agent,
    turns: Semaphore,
    stand_in: Option<Url>,
}

impl Pusher {
    pub fn new(store: Store, stand_in: Option<Url>) -> Pusher {
        Pusher {
            store,
            key: OnceCell::new(),
            agent: crate::outbound::agent(PATIENCE),
            turns: Semaphore::new(MAX_AT_ONCE),
            stand_in,
        }
    }

    /// It is in the database, so that every server of a cluster has the same one, and a backup keeps it.
    async fn signing_key(&self) -> Result<&SigningKey> {
        let find = async || {
            let mut secret = [0; 32];
            entropy(&mut secret)?;
            let kept = self.store.push_key(&BASE64.encode(secret)).await?;
            let kept = BASE64.decode(kept).map_err(Error::internal)?;
            SigningKey::from_slice(&kept).map_err(Error::internal)
        };
        self.key.get_or_try_init(find).await
    }

    async fn try_post(&self, to: &Subscription, payload: &str) -> anyhow::Result<u16> {
        let key = self.signing_key().await.ok().context("no key")?;
        let browser = PublicKey::from_sec1_bytes(&BASE64.decode(&to.p256dh)?)?;
        let secret = <[u8; 16]>::try_from(&BASE64.decode(&to.auth)?[..])?;
        let mut request = WebPushBuilder::new(to.endpoint.parse()?, browser, secret.into())
            .with_valid_duration(KEPT_FOR)
            .build(payload)?;
        let authorization = authorization(key, to)?.parse()?;
        request.headers_mut().insert(AUTHORIZATION, authorization);
        let (agent, _turn) = (self.agent.clone(), self.turns.acquire().await?);
        let response = tokio::task::spawn_blocking(move || agent.run(request)).await??;
        Ok(response.status().as_u16())
    }
}

fn public_half(key: &SigningKey) -> String {
    BASE64.encode(key.verifying_key().to_encoded_point(false))
}

/// As RFC 8292 has it. The library's own signer would bring in RSA and three more curves for every player to compile.
fn authorization(key: &SigningKey, to: &Subscription) -> anyhow::Result<String> {
    let claims = json!({
        "aud": Url::parse(&to.endpoint)?.origin().ascii_serialization(),
        "exp": calendar() / SECOND + SIGNED_FOR_SECONDS,
        "sub": to.contact,
    });
    let parts = [json!({"typ": "JWT", "alg": "ES256"}), claims];
    let signed = parts.map(|part| BASE64.encode(part.to_string())).join(".");
    let signature: Signature = key.sign(signed.as_bytes());
    let signature = BASE64.encode(signature.to_bytes());
    Ok(format!(
        "vapid t={signed}.{signature}, k={}",
        public_half(key)
    ))
}

#[async_trait]
impl cardfray_api::Pusher for Pusher {
    async fn key(&self) -> Result<String> {
        self.signing_key().await.map(public_half)
    }

    /// The cause of a failure stays out of the log, since it can hold the endpoint, which is a secret.
    async fn post(&self, to: &Subscription, payload: &str) -> Option<u16> {
        self.try_post(to, payload).await.ok()
    }

    fn stand_in(&self) -> Option<String> {
        let origin = self.stand_in.as_ref()?.origin();
        Some(origin.ascii_serialization())
    }
}
