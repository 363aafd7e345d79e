//! What every page has around its own content.

use cardfray_engine::Info;
use maud::{DOCTYPE, Markup, html};

use crate::assets;

const STYLES: [&str; 3] = ["styles/base.css", "styles/controls.css", "cards/cards.css"];

pub struct Page {
    /// The page loads `NAME.js` and `NAME.css` from `assets/pages` or `assets/club/pages`, where they exist.
    pub name: &'static str,
    pub title: &'static str,
    pub game: Option<&'static Info>,
}

impl Page {
    pub fn around(&self, content: Markup) -> Markup {
        let own = |extension| {
            let paths =
                ["pages", "club/pages"].map(|folder| format!("{folder}/{}.{extension}", self.name));
            paths.into_iter().find(|path| assets::exists(path))
        };
        html! {
            (DOCTYPE)
            html lang="en-GB" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                    meta name="theme-color" content="#0a271e";
                    meta name="description" content="Learn and play little-known card games, with no account.";
                    title { @if let Some(game) = self.game { (game.title) " · " } (self.title) " · Cardfray" }
                    link rel="icon" href="/assets/icons/icon.svg" type="image/svg+xml";
                    link rel="apple-touch-icon" href="/assets/icons/apple-touch-icon.png";
                    link rel="manifest" href="/assets/manifest.webmanifest";
                    @for path in STYLES.map(String::from).into_iter().chain(own("css")) {
                        link rel="stylesheet" href={ "/assets/" (path) };
                    }
                    @for path in ["lib/site.js".to_owned()].into_iter().chain(own("js")) {
                        script type="module" src={ "/assets/" (path) } {}
                    }
                }
                body data-page=(self.name) data-game=[self.game.map(|game| game.id)] {
                    header.masthead {
                        a.brand href="/" aria-label="Cardfray: all games" {
                            img src="/assets/icons/icon.svg" alt="" width="32" height="32";
                            span { "Cardfray" }
                        }
                        nav #tools aria-label="Tools" { a.button.quiet.site-link href="/stats" { "Statistics" } }
                    }
                    main #main { (content) }
                    noscript { p.notice { "Cardfray needs JavaScript to deal the cards." } }
                }
            }
        }
    }
}
