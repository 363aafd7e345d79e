//! A reader's language: which it is, and its catalogues as scripts are sent them.

use std::collections::BTreeMap;
use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT_LANGUAGE, COOKIE};
use axum::http::request::Parts;
use cardfray_engine::{Language, Message, msg};
use cardfray_words::{ENGLISH, LANGUAGES, Locale, Pattern};
use maud::{Markup, html};
use serde_json::json;

/// The group of entries that every page has. Any other is a catalogue, which only the site's workers need.
pub const PAGES: &str = "pages";

/// Whoever a page is for.
#[derive(Clone, Copy)]
pub struct Reader(pub &'static Locale);

impl Reader {
    pub fn say(self, message: Message) -> String {
        self.0.say(&message).into_owned()
    }

    pub fn translation_note(self) -> Markup {
        html! { @if self.0.tag != ENGLISH.tag { p.translation-note { (self.say(msg!("page-translated"))) } } }
    }
}

/// The switch's choice comes first: in the address where cookies are blocked, or else in a cookie.
impl<State: Sync> FromRequestParts<State> for Reader {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, _: &State) -> Result<Reader, Infallible> {
        let header = |name| {
            request
                .headers
                .get(name)
                .and_then(|text| text.to_str().ok())
                .unwrap_or_default()
        };
        let pairs = request
            .uri
            .query()
            .unwrap_or_default()
            .split('&')
            .chain(header(COOKIE).split(';'));
        let mut chosen =
            pairs.filter_map(|pair| cardfray_words::find(pair.trim().strip_prefix("language=")?));
        Ok(Reader(chosen.next().unwrap_or_else(|| {
            cardfray_words::negotiate(header(ACCEPT_LANGUAGE))
        })))
    }
}

/// A game's title, marks, badges and links are in the catalogue that its Rust code uses, and pages need them too.
fn is_for_pages(id: &str, catalogue: &str) -> bool {
    let message = id.split('.').next().unwrap_or_default();
    let mut endings = cardfray_games::ALL
        .iter()
        .filter_map(|game| message.strip_prefix(game.id));
    catalogue == "common"
        || catalogue.starts_with("pages/")
        || catalogue.ends_with("/table")
        || endings.any(|ending| matches!(ending, "" | "-marks" | "-badges" | "-links"))
}

/// As JSON, for `addWords` in `assets/lib/catalogue.js`.
pub fn group(locale: &Locale, name: &str) -> String {
    let belongs = |id: &str, catalogue: &str| match name {
        PAGES => is_for_pages(id, catalogue),
        _ => catalogue == name,
    };
    let entries = locale
        .entries()
        .into_iter()
        .filter(|(id, entry)| belongs(id, &entry.catalogue));
    let entries: BTreeMap<&str, &Pattern> =
        entries.map(|(id, entry)| (id, &entry.pattern)).collect();
    let languages: Vec<_> = LANGUAGES
        .iter()
        .map(|own| json!({ "tag": own.tag, "name": own.name }))
        .collect();
    json!({ "tag": locale.tag, "formats": locale.formats, "languages": languages, "entries": entries }).to_string()
}

/// The module that a server's page runs first.
pub fn script(locale: &Locale) -> String {
    format!(
        "import {{ addWords }} from \"../lib/catalogue.js\";\naddWords({});\n",
        group(locale, PAGES)
    )
}
