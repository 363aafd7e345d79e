//! Files that are served as they are: the shared assets, and each game's `web` folder.

use std::borrow::Cow;
use std::collections::BTreeMap;

use axum::extract::Path;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use cardfray_engine::Info;
use rust_embed::{Embed, EmbeddedFile};

use crate::words::Reader;

#[derive(Embed)]
#[folder = "assets"]
struct Shared;

// Declares `Games`, which has each `GAME/web/FILE`.
include!(concat!(env!("OUT_DIR"), "/games.rs"));

/// A game need not have these files: they have defaults.
const OF_EVERY_GAME: [&str; 5] = [
    "effects.js",
    "emblem.svg",
    "place.css",
    "table.css",
    "table.js",
];

pub fn exists(path: &str) -> bool {
    Shared::get(path).is_some()
}

pub async fn shared(reader: Reader, Path(path): Path<String>, request: HeaderMap) -> Response {
    serve(
        is_plain(&path).then(|| Shared::get(&path)).flatten(),
        reader,
        &request,
    )
}

/// A service worker must be at the root to stand for the whole site.
pub async fn service_worker(reader: Reader, request: HeaderMap) -> Response {
    serve(Shared::get("online/notice-worker.js"), reader, &request)
}

pub async fn of_game(
    reader: Reader,
    Path((id, path)): Path<(String, String)>,
    request: HeaderMap,
) -> Response {
    let file = crate::game(&id)
        .filter(|_| is_plain(&path))
        .and_then(|game| game_file(game, &path));
    serve(file, reader, &request)
}

fn folder_of(game: &Info) -> String {
    format!("{}/web/", game.id.replace('-', "_"))
}

pub fn game_file(game: &Info, path: &str) -> Option<EmbeddedFile> {
    Games::get(&(folder_of(game) + path)).or_else(|| match path {
        "emblem.svg" => Shared::get("icons/icon.svg"),
        _ => Shared::get(&format!("default-game/{path}")),
    })
}

/// Every file, by its address.
pub fn all() -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    let mut add = |address, file: Option<EmbeddedFile>| {
        files.extend(file.map(|file| (address, file.data.into_owned())));
    };
    for path in Shared::iter() {
        add(format!("/assets/{path}"), Shared::get(&path));
    }
    for game in cardfray_games::ALL {
        let folder = folder_of(game);
        let own = Games::iter().filter_map(|path| Some(path.strip_prefix(&folder)?.to_owned()));
        // A page is sent what is made from these.
        let own = own.filter(|path| !path.ends_with(".toml"));
        for path in own.chain(OF_EVERY_GAME.map(String::from)) {
            add(format!("/games/{}/{path}", game.id), game_file(game, &path));
        }
    }
    files
}

/// A debug build reads from the disk, where `..` would lead out of the folder.
fn is_plain(path: &str) -> bool {
    !path.contains('\\')
        && path
            .split('/')
            .all(|part| !part.is_empty() && !part.starts_with('.'))
}

fn serve(file: Option<EmbeddedFile>, reader: Reader, request: &HeaderMap) -> Response {
    let Some(EmbeddedFile { data, metadata }) = file else {
        return crate::not_found(reader);
    };
    let digest: String = metadata
        .sha256_hash()
        .iter()
        .take(12)
        .map(|byte| format!("{byte:02x}"))
        .collect();
    let mut response = unless_held(&digest, metadata.mimetype(), data, request);
    // While a browser asks whether a font has changed, it shows the text in another.
    if metadata.mimetype() == "font/woff2" {
        let a_month = HeaderValue::from_static("max-age=2592000");
        response
            .headers_mut()
            .insert(header::CACHE_CONTROL, a_month);
    }
    response
}

pub fn unless_held(
    digest: &str,
    kind: &str,
    data: Cow<'static, [u8]>,
    request: &HeaderMap,
) -> Response {
    // Weak, because compression changes the bytes.
    let caching = [
        (header::ETAG, format!("W/\"{digest}\"")),
        (header::CACHE_CONTROL, "no-cache".to_owned()),
    ];
    let held = request
        .get(header::IF_NONE_MATCH)
        .and_then(|tags| tags.to_str().ok());
    if held.is_some_and(|tags| tags.contains(digest)) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    (caching, [(header::CONTENT_TYPE, kind.to_owned())], data).into_response()
}
