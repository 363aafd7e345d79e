//! What every page has around its own content.

use cardfray_engine::{Info, Message, msg};
use maud::{DOCTYPE, Markup, html};

use crate::assets;
use crate::words::Reader;

const STYLES: [&str; 3] = ["styles/base.css", "styles/controls.css", "cards/cards.css"];

pub struct Page {
    /// The page loads `NAME.js` and `NAME.css` from `assets/pages` or `assets/club/pages`, where they exist.
    pub name: &'static str,
    pub title: Message,
    pub game: Option<&'static Info>,
}

impl Page {
    pub fn around(self, reader: Reader, content: Markup) -> Markup {
        let own = |extension| {
            let paths =
                ["pages", "club/pages"].map(|folder| format!("{folder}/{}.{extension}", self.name));
            paths.into_iter().find(|path| assets::exists(path))
        };
        html! {
            (DOCTYPE)
            // A table turns our own type on later, so that its first move does not wait for it.
            html lang=(reader.0.tag) data-type[self.name != "table"] {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                    meta name="theme-color" content="#0a271e";
                    meta name="description" content=(reader.say(msg!("page-description")));
                    title { @if let Some(game) = self.game { (reader.say(game.title())) " · " } (reader.say(self.title.clone())) " · Cardfray" }
                    link rel="icon" href="/assets/icons/icon.svg" type="image/svg+xml";
                    link rel="apple-touch-icon" href="/assets/icons/apple-touch-icon.png";
                    link rel="manifest" href="/assets/manifest.webmanifest";
                    @for path in STYLES.map(String::from).into_iter().chain(own("css")) {
                        link rel="stylesheet" href={ "/assets/" (path) };
                    }
                    @for path in [format!("words/{}.js", reader.0.tag), "lib/site.js".to_owned()].into_iter().chain(own("js")) {
                        script type="module" src={ "/assets/" (path) } {}
                    }
                }
                body data-page=(self.name) data-game=[self.game.map(|game| game.id)] {
                    header.masthead {
                        a.brand href="/" aria-label=(reader.say(msg!("page-all-games"))) {
                            img src="/assets/icons/icon.svg" alt="" width="32" height="32";
                            span { "Cardfray" }
                        }
                        nav #tools aria-label=(reader.say(msg!("page-tools"))) { a.button.quiet.site-link href="/stats" { (reader.say(msg!("title-stats"))) } }
                    }
                    main #main { (content) }
                    noscript { p.notice { (reader.say(msg!("page-needs-scripts"))) } }
                }
            }
        }
    }
}

/// For how many a game is, and how long it takes.
pub fn facts(game: &Info) -> Message {
    msg!(
        "game-facts",
        players = game.players(),
        minutes = game.minutes
    )
}
