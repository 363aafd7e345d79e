//! A PostgreSQL URL, read as `psql` reads it where sqlx would be laxer, or else refused.

use std::env;

use anyhow::{Context, bail};
use cardfray_engine::{nearest, refusal};
use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;

const ROOT_CERTIFICATE_KEYS: [&str; 3] = ["sslrootcert", "ssl-root-cert", "ssl-ca"];
const OTHER_KEYS: [&str; 15] = [
    "sslmode",
    "ssl-mode",
    "sslcert",
    "ssl-cert",
    "sslkey",
    "ssl-key",
    "statement-cache-capacity",
    "host",
    "hostaddr",
    "port",
    "dbname",
    "user",
    "password",
    "application_name",
    "options",
];

/// What sqlx ignores, and that promises nothing about safety or about which database is used.
fn is_harmless(key: &str, value: &str) -> bool {
    match key {
        "channel_binding" | "gssencmode" => matches!(value, "disable" | "prefer"),
        "target_session_attrs" => matches!(value, "any" | "primary" | "read-write"),
        "connect_timeout"
        | "tcp_user_timeout"
        | "fallback_application_name"
        | "client_encoding" => true,
        "keepalives" | "keepalives_idle" | "keepalives_interval" | "keepalives_count" => true,
        _ => false,
    }
}

fn check_keys(url: &Url) -> anyhow::Result<()> {
    let known = [&OTHER_KEYS[..], &ROOT_CERTIFICATE_KEYS].concat();
    for (place, (key, value)) in (1..).zip(url.query_pairs()) {
        if !known.contains(&&*key) && !key.starts_with("options[") && !is_harmless(&key, &value) {
            // By its place, since a password with an unescaped & spills into a key.
            bail!(refusal!(
                "host-bad-setting",
                place,
                meant = nearest(&key, &known)
            ));
        }
    }
    Ok(())
}

/// The ways to connect, to be tried in this order.
pub fn ways_to_connect(url: &Url) -> anyhow::Result<Vec<PgConnectOptions>> {
    check_keys(url)?;
    if let Some(mode) = env::var("PGSSLMODE").ok().filter(|mode| !mode.is_empty()) {
        mode.parse::<PgSslMode>()
            .ok()
            .context(refusal!("host-bad-ssl-mode"))?;
    }
    let mut options = PgConnectOptions::from_url(url)?
        .application_name("cardfray")
        .disable_statement_logging();

    let mut has_root = env::var_os("PGSSLROOTCERT").is_some()
        || url
            .query_pairs()
            .any(|(key, _)| ROOT_CERTIFICATE_KEYS.contains(&&*key));
    let usual_root = env::home_dir().map(|home| home.join(".postgresql/root.crt"));
    if let Some(root) = usual_root.filter(|root| !has_root && root.is_file()) {
        (options, has_root) = (options.ssl_root_cert(root), true);
    }

    let encrypted = if has_root {
        PgSslMode::VerifyCa
    } else {
        PgSslMode::Require
    };
    let modes = match options.get_ssl_mode() {
        PgSslMode::Allow => vec![PgSslMode::Disable, encrypted],
        PgSslMode::Require => vec![encrypted],
        mode => vec![mode],
    };
    Ok(modes
        .into_iter()
        .map(|mode| options.clone().ssl_mode(mode))
        .collect())
}
