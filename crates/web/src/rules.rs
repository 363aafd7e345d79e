//! A game's rules page, from its Markdown. It reads well without the script that draws its pictures.

use cardfray_engine::Info;
use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

/// Bold words that say where a point comes from, and the class of each.
const SOURCES: [(&str, &str); 2] = [("Ruling:", "ruling"), ("Designer:", "designer")];

/// A heading of the first or second level, and what follows it.
struct Section<'a> {
    title: String,
    body: Vec<Event<'a>>,
}

impl Section<'_> {
    fn id(&self) -> String {
        let words = self
            .title
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join("-").to_lowercase()
    }

    fn body(&self) -> Markup {
        let mut text = String::new();
        pulldown_cmark::html::push_html(&mut text, self.body.iter().cloned());
        PreEscaped(text)
    }
}

pub fn content(game: &Info) -> Markup {
    let sections = sections(game.rules);
    let Some((opening, sections)) = sections.split_first() else {
        return html! {};
    };
    html! {
        header.page-head {
            img.emblem src={ "/games/" (game.id) "/emblem.svg" } alt="" width="128" height="128";
            h1 { (game.title) }
            p.facts { (game.players_text()) " · " (game.minutes) " min" }
            (opening.body())
            div #start.actions {
                @if !game.lesson.is_empty() { a.button.primary href={ "/learn/" (game.id) } { "Learn by playing" } }
            }
        }
        nav.contents aria-labelledby="contents-title" {
            h2 #contents-title { "Contents" }
            ol { @for section in sections { li { a href={ "#" (section.id()) } { (section.title) } } } }
        }
        article.rules.sheet {
            @for section in sections { section id=(section.id()) { h2 { (section.title) } (section.body()) } }
        }
    }
}

fn sections(markdown: &str) -> Vec<Section<'_>> {
    let mut sections: Vec<Section> = Vec::new();
    let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES).peekable();
    while let Some(event) = events.next() {
        let own = |html: String| vec![Event::Html(html.into())];
        let shown = match event {
            Event::Start(Tag::Heading { level, .. }) if level <= HeadingLevel::H2 => {
                sections.push(Section {
                    title: text_until(TagEnd::Heading(level), &mut events),
                    body: Vec::new(),
                });
                continue;
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if &*kind == "position" => {
                own(picture(&text_until(TagEnd::CodeBlock, &mut events)).into_string())
            }
            Event::Start(Tag::Strong) => match events.peek().and_then(source_class) {
                Some(class) => own(format!("<strong class=\"source {class}\">")),
                None => vec![event],
            },
            // A wide table scrolls by itself, which a keyboard can only do once it has the focus.
            Event::Start(Tag::Table(_)) => {
                vec![
                    Event::Html(
                        r#"<div class="scroller" role="group" aria-label="Table" tabindex="0">"#
                            .into(),
                    ),
                    event,
                ]
            }
            Event::End(TagEnd::Table) => vec![event, Event::Html("</div>".into())],
            Event::Html(text) | Event::InlineHtml(text) => vec![Event::Text(text)],
            event => vec![event],
        };
        if let Some(section) = sections.last_mut() {
            section.body.extend(shown);
        }
    }
    sections
}

fn source_class(event: &Event) -> Option<&'static str> {
    SOURCES
        .iter()
        .find(|(words, _)| *event == Event::Text((*words).into()))
        .map(|(_, class)| *class)
}

fn text_until<'a>(end: TagEnd, events: &mut impl Iterator<Item = Event<'a>>) -> String {
    let inside = events.take_while(|event| *event != Event::End(end));
    inside
        .filter_map(|event| match event {
            Event::Text(text) | Event::Code(text) => Some(text.into_string()),
            _ => None,
        })
        .collect()
}

/// A `position` block is a caption, and then the lines that lead to the position.
fn picture(block: &str) -> Markup {
    let (caption, script) = block.split_once('\n').unwrap_or((block, ""));
    html! { figure.position data-script=(script) { figcaption { (caption) } } }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markdown_becomes_sections_with_marks_and_pictures_and_no_markup_of_its_own() {
        let markdown = "# Game\n## Set-up & play\n**Ruling:** a <b>, **bold**\n```position\n1 < 2\n1: play \"7H\"\n```";
        let sections = sections(markdown);
        assert_eq!(
            sections.iter().map(Section::id).collect::<Vec<_>>(),
            ["game", "set-up-play"]
        );
        assert_eq!(
            sections[1].body().into_string(),
            "<p><strong class=\"source ruling\">Ruling:</strong> a &lt;b&gt;, <strong>bold</strong></p>\n\
             <figure class=\"position\" data-script=\"1: play &quot;7H&quot;\n\"><figcaption>1 &lt; 2</figcaption></figure>"
        );
    }

    #[test]
    fn every_game_has_a_quick_reference() {
        for game in cardfray_games::ALL {
            assert!(
                content(game)
                    .into_string()
                    .contains("<section id=\"quick-reference\">"),
                "{}",
                game.id
            );
        }
    }
}
