//! The first page: the games, ready to play.

use cardfray_engine::{Info, Message, msg};
use maud::{Markup, html};

use crate::layout::{Page, facts};
use crate::words::Reader;

pub fn page(reader: Reader) -> Markup {
    Page { name: "home", title: msg!("title-home"), game: None }.around(reader, html! {
        section.hero {
            div #fan.fan aria-hidden="true" {}
            h1 { (reader.say(msg!("title-home"))) }
            p { (reader.say(msg!("first-page-welcome"))) }
        }
        div #dailies.dailies {
            div.todays role="group" aria-labelledby="today" {
                b #today { (reader.say(msg!("first-page-today"))) }
                @for game in cardfray_games::ALL.iter().filter(|game| game.has_daily()) { (daily(reader, game)) }
            }
        }
        section #resume.resume hidden aria-labelledby="resume-title" {
            h2 #resume-title { (reader.say(msg!("first-page-your-games"))) }
            ul {}
        }
        ul.games aria-label=(reader.say(msg!("first-page-games"))) { @for game in cardfray_games::ALL { (tile(reader, game)) } }
        footer.home-footer {
            a.button.club-link href="/club" data-needs-server { b { (reader.say(msg!("title-club"))) } span { (reader.say(msg!("first-page-play-people"))) } }
            button #open-record.button.quiet type="button" { (reader.say(msg!("first-page-open-record"))) }
            a.button.quiet href="/lab" { (reader.say(msg!("first-page-lab"))) }
            (reader.translation_note())
        }
    })
}

fn daily(reader: Reader, game: &Info) -> Markup {
    let name = msg!(
        "first-page-daily",
        solitaire = game.is_solitaire(),
        title = game.title()
    );
    html! {
        button.daily type="button" data-game=(game.id) {
            img src={ "/games/" (game.id) "/emblem.svg" } alt="" width="36" height="36";
            span.unseen { (reader.say(name)) " " small {} }
        }
    }
}

fn tile(reader: Reader, game: &Info) -> Markup {
    let title = game.title();
    let link = |page: &str, label: Message| {
        let about = reader.say(msg!("first-page-link", label = &label, title = &title));
        html! { a href={ "/" (page) "/" (game.id) } data-to=(page) aria-label=(about) { (reader.say(label)) } }
    };
    html! {
        li.game data-game=(game.id) {
            img.emblem src={ "/games/" (game.id) "/emblem.svg" } alt="" width="128" height="128";
            h2 { (reader.say(game.title())) }
            p.facts { (reader.say(facts(game))) }
            p.pitch { (reader.say(game.pitch())) }
            @if !game.run.is_empty() {
                div.standing {}
            } @else if !game.is_solitaire() && !game.ladder.is_empty() {
                button.standing type="button" data-action="ladder" {
                    span.unseen { (reader.say(msg!("first-page-opponents", title = &title))) }
                }
            }
            div.game-actions {
                button.button.primary type="button" data-action="play" aria-label=(reader.say(msg!("first-page-play.label", title = &title))) { (reader.say(msg!("first-page-play"))) }
                a.button href={ "/companion/" (game.id) } { (reader.say(msg!("title-companion"))) }
                button.button type="button" data-action="options" aria-label=(reader.say(msg!("first-page-options.label", title = &title))) { (reader.say(msg!("first-page-options"))) }
                @if !game.is_solitaire() {
                    button.button type="button" data-action="invite" data-needs-friends aria-label=(reader.say(msg!("first-page-invite.label", title = &title))) {
                        (reader.say(msg!("first-page-invite")))
                    }
                }
            }
            div.game-links {
                @if !game.lesson.is_empty() { (link("learn", msg!("title-learn"))) }
                (link("rules", msg!("title-rules")))
                @if !game.puzzles.is_empty() { (link("puzzles", msg!("title-puzzles"))) }
            }
        }
    }
}
