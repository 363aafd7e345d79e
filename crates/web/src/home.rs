//! The first page: the games, ready to play.

use cardfray_engine::Info;
use maud::{Markup, html};

use crate::layout::Page;

pub fn page() -> Markup {
    Page { name: "home", title: "Card games worth discovering", game: None }.around(html! {
        section.hero {
            div #fan.fan aria-hidden="true" {}
            h1 { "Card games worth discovering" }
            p { "One ordinary deck, and games that you have never played. Learn one in five minutes, with no account." }
        }
        div #dailies.dailies {
            @for game in cardfray_games::ALL.iter().filter(|game| !game.daily.is_empty()) {
                button.button.daily type="button" data-game=(game.id) { b { "Daily deal" } span { (game.title) } small {} }
            }
            a.button.club-link href="/club" data-needs-server { b { "The club" } span { "Play people" } }
        }
        section #resume.resume hidden aria-labelledby="resume-title" {
            h2 #resume-title { "Your games" }
            ul {}
        }
        ul.games aria-label="Games" { @for game in cardfray_games::ALL { (tile(game)) } }
        footer.home-footer {
            button #open-record.button.quiet type="button" { "Open a .fray record" }
            a.button.quiet href="/lab" { "The lab: balance a game" }
        }
    })
}

fn tile(game: &Info) -> Markup {
    let link = |page: &str, label: &str| {
        html! { a href={ "/" (page) "/" (game.id) } data-to=(page) aria-label={ (label) ": " (game.title) } { (label) } }
    };
    html! {
        li.game data-game=(game.id) {
            img.emblem src={ "/games/" (game.id) "/emblem.svg" } alt="" width="128" height="128";
            h2 { (game.title) }
            p.facts { (game.players_text()) " · " (game.minutes) " min" }
            p.pitch { (game.pitch) }
            div.game-actions {
                button.button.primary type="button" data-action="play" aria-label={ "Play " (game.title) } { "Play" }
                button.button type="button" data-action="options" aria-label={ "Options: " (game.title) } { "Options" }
                @if !game.is_solitaire() {
                    button.button type="button" data-action="invite" data-needs-server aria-label={ "Invite a friend to " (game.title) } {
                        "Invite"
                    }
                }
            }
            div.game-links {
                @if !game.lesson.is_empty() { (link("learn", "Learn")) }
                (link("rules", "Rules"))
                @if !game.puzzles.is_empty() { (link("puzzles", "Puzzles")) }
            }
        }
    }
}
