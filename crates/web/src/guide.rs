//! A game's strategy guide, from its Markdown.

use cardfray_engine::{Info, msg};
use maud::{Markup, html};

use crate::rules::sections;
use crate::words::Reader;

pub fn content(reader: Reader, game: &Info) -> Markup {
    let markdown = reader.0.guide(game.id);
    let sections = sections(reader, &markdown);
    let (opening, sections) = sections.split_at(sections.len().min(1));
    html! {
        header.page-head {
            img.emblem src={ "/games/" (game.id) "/emblem.svg" } alt="" width="128" height="128";
            h1 { (reader.say(msg!("guide-heading", game = game.title()))) }
            @for section in opening { (section.body()) }
            div.actions {
                @if !game.puzzles.is_empty() { a.button.primary href={ "/puzzles/" (game.id) } { (reader.say(msg!("title-puzzles"))) } }
                a.button href={ "/rules/" (game.id) } { (reader.say(msg!("guide-rules"))) }
            }
        }
        article.rules.sheet {
            @for section in sections { section { h2 { (section.title) } (section.body()) } }
        }
    }
}
