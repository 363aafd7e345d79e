//! What the browser gets: pages and assets, embedded in the binary.

mod assets;
mod guide;
mod handout;
mod home;
mod layout;
mod made_files;
mod rules;
mod words;

use std::collections::BTreeMap;

use axum::extract::Path;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Router, routing::get};
use cardfray_engine::{Info, Message, msg};
use cardfray_words::{ENGLISH, LANGUAGES};
use maud::{Markup, html};

use layout::Page;
use words::Reader;

type Content = fn(Reader, &Info) -> Markup;

/// Pages that their modules fill: the route, the name and the title.
const SHELLS: [(&str, &str, Message); 8] = [
    ("/table/{id}", "table", msg!("title-table")),
    ("/join/{id}", "join", msg!("title-join")),
    ("/replay/{id}", "replay", msg!("title-replay")),
    ("/analysis", "analysis", msg!("title-analysis")),
    ("/train", "train", msg!("title-train")),
    ("/stats", "stats", msg!("title-stats")),
    ("/lab", "lab", msg!("title-lab")),
    ("/open", "open", msg!("title-open")),
];

/// The same, for those that the static site lacks. Their modules are in `assets/club/pages`.
const CLUB_SHELLS: [(&str, &str, Message); 7] = [
    ("/club", "club", msg!("title-club")),
    ("/player/{id}", "player", msg!("title-player")),
    (
        "/leaderboard/{game}",
        "leaderboard",
        msg!("title-leaderboard"),
    ),
    ("/tournament/{id}", "tournament", msg!("title-tournament")),
    ("/standings/{id}", "standings", msg!("title-standings")),
    ("/slips/{id}", "slips", msg!("title-slips")),
    ("/gate", "gate", msg!("title-gate")),
];

/// Pages about one game, each at `/NAME/GAME`.
const GAME_PAGES: [(&str, Message, Content); 6] = [
    ("rules", msg!("title-rules"), rules::content),
    ("guide", msg!("title-guide"), guide::content),
    ("learn", msg!("title-learn"), |_, _| html! {}),
    ("puzzles", msg!("title-puzzles"), |_, _| html! {}),
    ("setup", msg!("title-setup"), |_, _| html! {}),
    ("companion", msg!("title-companion"), |_, _| html! {}),
];

/// Every route outside the API.
pub fn pages() -> Router {
    let mut router = Router::new().route("/", get(async |reader| page(home::page(reader))));
    for (route, name, title) in SHELLS.into_iter().chain(CLUB_SHELLS) {
        router = router.route(
            route,
            get(async move |reader| page(shell(reader, name, title))),
        );
    }
    for (name, title, content) in GAME_PAGES {
        let show = async move |reader, Path(id): Path<String>| match game(&id) {
            Some(game) => page(game_page(reader, (name, title, content), game)),
            None => not_found(reader),
        };
        router = router.route(&format!("/{name}/{{game}}"), get(show));
    }
    router
        .route("/t/{id}", get(typed_address))
        .route("/service-worker.js", get(assets::service_worker))
        .route("/assets/words/{file}", get(made_files::words))
        .route(
            "/assets/words/{tag}/handouts/{file}",
            get(made_files::handout),
        )
        .route("/assets/{*path}", get(assets::shared))
        .route("/games/{game}/{*path}", get(assets::of_game))
        .fallback(async |reader| not_found(reader))
}

/// A tournament's address as it is typed from a projector. An id has no capitals, and no letters that pass for digits.
async fn typed_address(Path(typed): Path<String>) -> Redirect {
    let meant = |letter: char| match letter.to_ascii_lowercase() {
        'o' => '0',
        'i' | 'l' => '1',
        other => other,
    };
    let letters = typed.chars().filter(char::is_ascii_alphanumeric);
    Redirect::to(&format!(
        "/tournament/{}",
        String::from_iter(letters.map(meant))
    ))
}

/// All that [`pages`] serves, as files, from which `scripts/site` makes the static site. A page is the `index.html` of
/// its address, less any table's id. Each language has its catalogues under `/assets/words/TAG`, and each but English
/// its pages too.
#[doc(hidden)]
pub fn files() -> BTreeMap<String, Vec<u8>> {
    let mut files = assets::all();
    files.retain(|address, _| !address.starts_with("/assets/club/pages/"));
    for locale in &LANGUAGES {
        let folder = format!("/assets/words/{}", locale.tag);
        let root = if locale.tag == ENGLISH.tag {
            ""
        } else {
            &folder
        };
        for (address, page) in pages_of_site(Reader(locale)) {
            files.insert(
                format!("{root}{address}/index.html"),
                page.into_string().into_bytes(),
            );
        }
        for game in cardfray_games::ALL {
            // A test holds every game's to be sound.
            let json = handout::json(locale, game).unwrap_or_default();
            files.insert(format!("{folder}/handouts/{}.json", game.id), json.into());
        }
        let entries = locale.entries();
        let catalogues = entries.values().map(|entry| entry.catalogue.as_str());
        for name in catalogues.chain([words::PAGES]) {
            let json = || words::group(locale, name).into_bytes();
            files
                .entry(format!("{folder}/{name}.json"))
                .or_insert_with(json);
        }
    }
    files
}

fn pages_of_site(reader: Reader) -> Vec<(String, Markup)> {
    let mut pages = vec![
        (String::new(), home::page(reader)),
        ("/missing".to_owned(), missing(reader)),
    ];
    pages.extend(SHELLS.map(|(_, name, title)| (format!("/{name}"), shell(reader, name, title))));
    for game in cardfray_games::ALL {
        let address = |name| format!("/{name}/{}", game.id);
        pages.extend(GAME_PAGES.map(|page| (address(page.0), game_page(reader, page, game))));
    }
    pages
}

fn page(markup: Markup) -> Response {
    let varies = [(
        header::VARY,
        HeaderValue::from_static("accept-language, cookie"),
    )];
    (varies, markup).into_response()
}

fn shell(reader: Reader, name: &'static str, title: Message) -> Markup {
    Page {
        name,
        title,
        game: None,
    }
    .around(reader, html! {})
}

fn game_page(
    reader: Reader,
    (name, title, content): (&'static str, Message, Content),
    game: &'static Info,
) -> Markup {
    Page {
        name,
        title,
        game: Some(game),
    }
    .around(reader, content(reader, game))
}

fn game(id: &str) -> Option<&'static Info> {
    cardfray_games::ALL
        .iter()
        .copied()
        .find(|info| info.id == id)
}

fn not_found(reader: Reader) -> Response {
    (StatusCode::NOT_FOUND, page(missing(reader))).into_response()
}

fn missing(reader: Reader) -> Markup {
    Page {
        name: "missing",
        title: msg!("title-missing"),
        game: None,
    }
    .around(
        reader,
        html! {
            section.notice {
                h1 { (reader.say(msg!("missing-page.heading"))) }
                p { (reader.say(msg!("missing-page"))) }
                a.button.primary href="/" { (reader.say(msg!("missing-page.leave"))) }
            }
        },
    )
}
