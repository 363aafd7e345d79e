//! What the browser gets: pages and assets, embedded in the binary.

mod assets;
mod home;
mod layout;
mod rules;

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Router, routing::MethodRouter, routing::get};
use cardfray_engine::Info;
use maud::{Markup, html};

use layout::Page;

/// Every route outside the API.
pub fn pages() -> Router {
    Router::new()
        .route("/", get(async || home::page()))
        .route("/table/{id}", shell("table", "Table"))
        .route("/join/{id}", shell("join", "Join a table"))
        .route("/replay/{id}", shell("replay", "Replay"))
        .route("/stats", shell("stats", "Statistics"))
        .route("/rules/{game}", game_page("rules", "Rules", rules::content))
        .route("/learn/{game}", game_page("learn", "Learn", |_| html! {}))
        .route(
            "/puzzles/{game}",
            game_page("puzzles", "Puzzles", |_| html! {}),
        )
        .route("/assets/{*path}", get(assets::shared))
        .route("/games/{game}/{*path}", get(assets::of_game))
        .fallback(async || not_found())
}

/// A page that its module fills.
fn shell(name: &'static str, title: &'static str) -> MethodRouter {
    get(async move || {
        Page {
            name,
            title,
            game: None,
        }
        .around(html! {})
    })
}

/// A page about one game.
fn game_page(
    name: &'static str,
    title: &'static str,
    content: fn(&Info) -> Markup,
) -> MethodRouter {
    get(async move |Path(id): Path<String>| match game(&id) {
        Some(game) => Page {
            name,
            title,
            game: Some(game),
        }
        .around(content(game))
        .into_response(),
        None => not_found(),
    })
}

fn game(id: &str) -> Option<&'static Info> {
    cardfray_games::ALL
        .iter()
        .copied()
        .find(|info| info.id == id)
}

fn not_found() -> Response {
    let page = Page {
        name: "missing",
        title: "Page not found",
        game: None,
    }
    .around(html! {
        section.notice {
            h1 { "This card is not in the deck" }
            p { "There is no page at this address. The link may be mistyped or cut short." }
            a.button.primary href="/" { "Choose a game" }
        }
    });
    (StatusCode::NOT_FOUND, page).into_response()
}
