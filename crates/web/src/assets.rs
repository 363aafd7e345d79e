//! Files that are served as they are: the shared assets, and each game's `web` folder.

use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use rust_embed::{Embed, EmbeddedFile};

#[derive(Embed)]
#[folder = "assets"]
struct Shared;

#[derive(Embed)]
#[folder = "../games/src"]
#[include = "*/web/*"]
struct Games;

pub fn exists(path: &str) -> bool {
    Shared::get(path).is_some()
}

pub async fn shared(Path(path): Path<String>, request: HeaderMap) -> Response {
    serve(
        is_plain(&path).then(|| Shared::get(&path)).flatten(),
        &request,
    )
}

/// A game need not have files of its own: those that every page asks for have defaults.
pub async fn of_game(Path((id, path)): Path<(String, String)>, request: HeaderMap) -> Response {
    let file = crate::game(&id)
        .filter(|_| is_plain(&path))
        .and_then(|game| {
            Games::get(&format!("{}/web/{path}", game.id.replace('-', "_"))).or_else(|| match path
                .as_str()
            {
                "emblem.svg" => Shared::get("icons/icon.svg"),
                _ => Shared::get(&format!("default-game/{path}")),
            })
        });
    serve(file, &request)
}

/// A debug build reads from the disk, where `..` would lead out of the folder.
fn is_plain(path: &str) -> bool {
    !path.contains('\\')
        && path
            .split('/')
            .all(|part| !part.is_empty() && !part.starts_with('.'))
}

fn serve(file: Option<EmbeddedFile>, request: &HeaderMap) -> Response {
    let Some(EmbeddedFile { data, metadata }) = file else {
        return crate::not_found();
    };
    let digest: String = metadata
        .sha256_hash()
        .iter()
        .take(12)
        .map(|byte| format!("{byte:02x}"))
        .collect();
    // Weak, because compression changes the bytes.
    let caching = [
        (header::ETAG, format!("W/\"{digest}\"")),
        (header::CACHE_CONTROL, "no-cache".to_owned()),
    ];
    let held = request
        .get(header::IF_NONE_MATCH)
        .and_then(|tags| tags.to_str().ok());
    if held.is_some_and(|tags| tags.contains(&digest)) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    (
        caching,
        [(header::CONTENT_TYPE, metadata.mimetype().to_owned())],
        data,
    )
        .into_response()
}
