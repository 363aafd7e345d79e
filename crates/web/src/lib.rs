//! What the browser gets: pages and assets, embedded in the binary.

mod assets;
mod home;
mod layout;
mod rules;

use std::collections::BTreeMap;

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Router, routing::get};
use cardfray_engine::Info;
use maud::{Markup, html};

use layout::Page;

type Content = fn(&Info) -> Markup;

/// Pages that their modules fill: the route, the name and the title.
const SHELLS: [(&str, &str, &str); 6] = [
    ("/table/{id}", "table", "Table"),
    ("/join/{id}", "join", "Join a table"),
    ("/replay/{id}", "replay", "Replay"),
    ("/stats", "stats", "Statistics"),
    ("/lab", "lab", "The lab"),
    ("/open", "open", "A shared game"),
];

/// The same, for those that the static site lacks. Their modules are in `assets/club/pages`.
const CLUB_SHELLS: [(&str, &str, &str); 6] = [
    ("/club", "club", "The club"),
    ("/player/{id}", "player", "Player"),
    ("/leaderboard/{game}", "leaderboard", "Leaderboard"),
    ("/tournament/{id}", "tournament", "Tournament"),
    ("/standings/{id}", "standings", "Standings"),
    ("/gate", "gate", "Join code"),
];

/// Pages about one game, each at `/NAME/GAME`.
const GAME_PAGES: [(&str, &str, Content); 3] = [
    ("rules", "Rules", rules::content),
    ("learn", "Learn", |_| html! {}),
    ("puzzles", "Puzzles", |_| html! {}),
];

/// Every route outside the API.
pub fn pages() -> Router {
    let mut router = Router::new().route("/", get(async || home::page()));
    for (route, name, title) in SHELLS.into_iter().chain(CLUB_SHELLS) {
        router = router.route(route, get(async move || shell(name, title)));
    }
    for page @ (name, ..) in GAME_PAGES {
        let show = async move |Path(id): Path<String>| match game(&id) {
            Some(game) => game_page(page, game).into_response(),
            None => not_found(),
        };
        router = router.route(&format!("/{name}/{{game}}"), get(show));
    }
    router
        .route("/assets/{*path}", get(assets::shared))
        .route("/games/{game}/{*path}", get(assets::of_game))
        .fallback(async || not_found())
}

/// All that [`pages`] serves, as files, from which `scripts/site` makes the static site. A page is
/// the `index.html` of its address, less any table's id.
#[doc(hidden)]
pub fn files() -> BTreeMap<String, Vec<u8>> {
    let mut pages = vec![
        (String::new(), home::page()),
        ("/missing".to_owned(), missing()),
    ];
    pages.extend(SHELLS.map(|(_, name, title)| (format!("/{name}"), shell(name, title))));
    for game in cardfray_games::ALL {
        let address = |name| format!("/{name}/{}", game.id);
        pages.extend(GAME_PAGES.map(|page| (address(page.0), game_page(page, game))));
    }
    let mut files = assets::all();
    files.retain(|address, _| !address.starts_with("/assets/club/pages/"));
    for (address, page) in pages {
        files.insert(address + "/index.html", page.into_string().into_bytes());
    }
    files
}

fn shell(name: &'static str, title: &'static str) -> Markup {
    Page {
        name,
        title,
        game: None,
    }
    .around(html! {})
}

fn game_page(
    (name, title, content): (&'static str, &'static str, Content),
    game: &'static Info,
) -> Markup {
    Page {
        name,
        title,
        game: Some(game),
    }
    .around(content(game))
}

fn game(id: &str) -> Option<&'static Info> {
    cardfray_games::ALL
        .iter()
        .copied()
        .find(|info| info.id == id)
}

fn not_found() -> Response {
    (StatusCode::NOT_FOUND, missing()).into_response()
}

fn missing() -> Markup {
    Page {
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
    })
}
