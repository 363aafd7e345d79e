//! Files that are made when they are first asked for: a language's words, and a game's handout.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, PoisonError};

use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};

use crate::assets::unless_held;
use crate::words::{self, Reader};

/// A file, and its digest.
type Made = (&'static str, u64);

/// `key` is a language's tag, and a game's id or nothing.
fn made_once(
    key: [&'static str; 2],
    kind: &str,
    request: &HeaderMap,
    make: impl FnOnce() -> Result<String, String>,
) -> Response {
    static MADE: Mutex<BTreeMap<[&str; 2], Result<Made, String>>> = Mutex::new(BTreeMap::new());
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    let file = made.entry(key).or_insert_with(|| {
        let (text, mut hasher) = (make()?, DefaultHasher::new());
        text.hash(&mut hasher);
        Ok((text.leak(), hasher.finish()))
    });
    match file.clone() {
        Ok((text, digest)) => unless_held(
            &format!("{digest:x}"),
            kind,
            text.as_bytes().into(),
            request,
        ),
        Err(fault) => (StatusCode::INTERNAL_SERVER_ERROR, fault).into_response(),
    }
}

/// `TAG.js`, which gives a page its catalogues.
pub async fn words(reader: Reader, Path(file): Path<String>, request: HeaderMap) -> Response {
    let Some(locale) = file.strip_suffix(".js").and_then(cardfray_words::find) else {
        return crate::not_found(reader);
    };
    let kind = "text/javascript; charset=utf-8";
    made_once([locale.tag, ""], kind, &request, || {
        Ok(words::script(locale))
    })
}

/// `GAME.json`, which has a game's first steps and its rulings.
pub async fn handout(
    reader: Reader,
    Path((tag, file)): Path<(String, String)>,
    request: HeaderMap,
) -> Response {
    let game = file.strip_suffix(".json").and_then(crate::game);
    let Some((locale, game)) = cardfray_words::find(&tag).zip(game) else {
        return crate::not_found(reader);
    };
    let make = || crate::handout::json(locale, game);
    made_once([locale.tag, game.id], "application/json", &request, make)
}
