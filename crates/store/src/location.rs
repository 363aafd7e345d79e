//! Which database a user means.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, bail};
use cardfray_engine::refusal;
use url::{Position, Url};

/// Where the tables are kept. It prints without its password.
#[derive(Clone)]
pub enum Location {
    File(PathBuf),
    Postgres(Url),
}

impl FromStr for Location {
    type Err = anyhow::Error;

    /// No message repeats the text, which may hold a password.
    fn from_str(text: &str) -> anyhow::Result<Location> {
        match text.split_once("://") {
            Some(("sqlite", path)) => Ok(Location::File(path.into())),
            Some(("postgres" | "postgresql", _)) => Ok(Location::Postgres(
                Url::parse(text).context(refusal!("host-bad-database-url"))?,
            )),
            None if !is_meant_for_postgres(text) => Ok(Location::File(text.into())),
            None => bail!(refusal!("host-settings-not-url")),
            Some(_) => bail!(refusal!("host-bad-location")),
        }
    }
}

/// Whether it is `psql`'s `host=… dbname=…`, or a URL with a slip in its start.
fn is_meant_for_postgres(text: &str) -> bool {
    let text = text
        .trim_start_matches([' ', '"', '\''])
        .to_ascii_lowercase();
    let is_keyword = |word: &str| {
        !word.is_empty()
            && word
                .bytes()
                .all(|byte| byte.is_ascii_lowercase() || byte == b'_')
    };
    let has_keyword = text
        .split_once('=')
        .is_some_and(|(key, _)| is_keyword(key.trim_end()));
    let has_password = text
        .split_once('@')
        .is_some_and(|(user, _)| user.contains(':') && !user.contains(['/', '\\']));
    let has_scheme = ["postgres:", "postgresql:", "postgres//", "postgresql//"]
        .iter()
        .any(|scheme| text.starts_with(scheme));
    has_keyword || has_password || has_scheme
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::File(path) => path.display().fmt(f),
            // A password with an unescaped slash spills into the host and path, and leaves its @
            // behind.
            Location::Postgres(url) if url[Position::BeforePath..].contains('@') => {
                f.write_str("PostgreSQL")
            }
            Location::Postgres(url) => write!(
                f,
                "postgres://{}",
                &url[Position::BeforeHost..Position::AfterPath]
            ),
        }
    }
}
