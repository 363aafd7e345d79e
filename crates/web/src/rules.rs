//! A game's rules page, from its Markdown. It reads well without the script that draws its pictures.

use cardfray_engine::{Info, Message, msg};
use cardfray_words::ENGLISH;
use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::layout::facts;
use crate::words::Reader;

/// Bold words that say where a point comes from, and the class of each.
const SOURCES: [(Message, &str); 2] = [
    (msg!("rules-ruling"), "ruling"),
    (msg!("rules-designer"), "designer"),
];

/// A heading of the first or second level, and what follows it.
pub struct Section<'a> {
    pub title: String,
    /// A line across the page, before a heading, folds what is under that heading away.
    is_folded: bool,
    body: Vec<Event<'a>>,
    /// The folded parts at its end, each under a heading of the third level.
    folds: Vec<Section<'a>>,
}

impl Section<'_> {
    pub fn id(&self) -> String {
        slug(&self.title)
    }

    pub fn body(&self) -> Markup {
        let mut text = String::new();
        pulldown_cmark::html::push_html(&mut text, self.body.iter().cloned());
        PreEscaped(text)
    }

    /// It has its English ids in every language, so that a link to it works for any reader.
    fn shown(&self, english: &Section) -> Markup {
        let body = html! {
            (self.body())
            @for (fold, original) in self.folds.iter().zip(&english.folds) {
                details id={ (english.id()) "-" (original.id()) } { summary { h3 { (fold.title) } } (fold.body()) }
            }
        };
        html! {
            section id=(english.id()) {
                @if self.is_folded { details { summary { h2 { (self.title) } } (body) } } @else { h2 { (self.title) } (body) }
            }
        }
    }
}

pub fn slug(title: &str) -> String {
    let words = title
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}

pub fn content(reader: Reader, game: &Info) -> Markup {
    let (markdown, english) = (reader.0.rules(game.id), ENGLISH.rules(game.id));
    let originals = sections(Reader(ENGLISH), &english).into_iter();
    let sections: Vec<_> = originals.zip(sections(reader, &markdown)).collect();
    let Some(((_, opening), sections)) = sections.split_first() else {
        return html! {};
    };
    html! {
        header.page-head {
            img.emblem src={ "/games/" (game.id) "/emblem.svg" } alt="" width="128" height="128";
            h1 { (reader.say(game.title())) }
            p.facts { (reader.say(facts(game))) }
            (opening.body())
            div #start.actions {
                @if !game.lesson.is_empty() { a.button.primary href={ "/learn/" (game.id) } { (reader.say(msg!("rules-learn"))) } }
                @if !reader.0.guide(game.id).is_empty() { a.button href={ "/guide/" (game.id) } { (reader.say(msg!("title-guide"))) } }
            }
            p.further {
                a href={ "/companion/" (game.id) } { (reader.say(msg!("title-companion"))) }
                a href={ "/setup/" (game.id) } { (reader.say(msg!("title-setup"))) }
            }
        }
        nav.contents aria-labelledby="contents-title" {
            h2 #contents-title { (reader.say(msg!("rules-contents"))) }
            ol { @for (english, section) in sections { li { a href={ "#" (english.id()) } { (section.title) } } } }
        }
        article.rules.sheet {
            @for (english, section) in sections { (section.shown(english)) }
        }
        (reader.translation_note())
    }
}

pub fn sections(reader: Reader, markdown: &str) -> Vec<Section<'_>> {
    let mut sections: Vec<Section> = Vec::new();
    let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES).peekable();
    let mut is_folded = false;
    while let Some(event) = events.next() {
        let own = |html: String| vec![Event::Html(html.into())];
        let shown = match event {
            Event::Rule => {
                is_folded = true;
                continue;
            }
            Event::Start(Tag::Heading { level, .. }) if level <= HeadingLevel::H2 || is_folded => {
                let title = text_until(TagEnd::Heading(level), &mut events);
                let section = Section {
                    title: reader.0.prose(&title).into_owned(),
                    is_folded: std::mem::take(&mut is_folded),
                    body: Vec::new(),
                    folds: Vec::new(),
                };
                match sections.last_mut() {
                    Some(outer) if level > HeadingLevel::H2 => outer.folds.push(section),
                    _ => sections.push(section),
                }
                continue;
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if &*kind == "position" => {
                own(picture(reader, &text_until(TagEnd::CodeBlock, &mut events)).into_string())
            }
            Event::Start(Tag::Strong) => {
                match events.peek().and_then(|next| source_class(reader, next)) {
                    Some(class) => own(format!("<strong class=\"source {class}\">")),
                    None => vec![event],
                }
            }
            // A wide table scrolls by itself, which a keyboard can only do once it has the focus.
            Event::Start(Tag::Table(_)) => {
                let label = html! { (reader.say(msg!("rules-table"))) }.into_string();
                let scroller = format!(
                    r#"<div class="scroller" role="group" aria-label="{label}" tabindex="0">"#
                );
                vec![Event::Html(scroller.into()), event]
            }
            Event::End(TagEnd::Table) => vec![event, Event::Html("</div>".into())],
            Event::Html(text) | Event::InlineHtml(text) => vec![Event::Text(text)],
            Event::Text(text) => vec![Event::Text(reader.0.prose(&text).into_owned().into())],
            event => vec![event],
        };
        if let Some(section) = sections.last_mut() {
            match section.folds.last_mut() {
                Some(fold) => fold.body.extend(shown),
                None => section.body.extend(shown),
            }
        }
    }
    sections
}

pub fn source_class(reader: Reader, event: &Event) -> Option<&'static str> {
    let Event::Text(text) = event else {
        return None;
    };
    let mut sources = SOURCES.into_iter();
    let source = sources.find(|(words, _)| reader.say(words.clone()) == reader.0.prose(text));
    source.map(|(_, class)| class)
}

pub fn text_until<'a>(end: TagEnd, events: &mut impl Iterator<Item = Event<'a>>) -> String {
    let inside = events.take_while(|event| *event != Event::End(end));
    inside
        .filter_map(|event| match event {
            Event::Text(text) | Event::Code(text) => Some(text.into_string()),
            _ => None,
        })
        .collect()
}

/// A `position` block is a caption, and then the lines that lead to the position.
fn picture(reader: Reader, block: &str) -> Markup {
    let (caption, script) = block.split_once('\n').unwrap_or((block, ""));
    html! { figure.position data-script=(script) { figcaption { (reader.0.prose(caption)) } } }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markdown_becomes_sections_with_marks_and_pictures_and_no_markup_of_its_own() {
        let markdown = "# Game\n## Set-up & play\n**Ruling:** a <b>, **bold**\n```position\n1 < 2\n1: play \"7H\"\n```";
        let sections = sections(Reader(ENGLISH), markdown);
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

    /// What a translation must keep: sections, folds, marks, and the positions of its pictures.
    fn outline(html: &str) -> Vec<&str> {
        let kept = ["section id", "details", "strong class", "figure class"];
        let tags = html.split(['<', '>']);
        tags.filter(|tag| kept.iter().any(|start| tag.starts_with(start)))
            .collect()
    }

    #[test]
    fn every_game_has_a_quick_reference_and_one_outline_in_every_language() {
        for game in cardfray_games::ALL {
            let english = content(Reader(ENGLISH), game).into_string();
            assert!(
                english.contains("<section id=\"quick-reference\">"),
                "{}",
                game.id
            );
            for locale in &cardfray_words::LANGUAGES {
                let own = content(Reader(locale), game).into_string();
                assert_eq!(
                    outline(&own),
                    outline(&english),
                    "{} in {}",
                    game.id,
                    locale.tag
                );
                let count = |locale: &cardfray_words::Locale| {
                    locale.rules(game.id).matches("\n## ").count()
                };
                assert_eq!(
                    count(locale),
                    count(ENGLISH),
                    "{} in {}",
                    game.id,
                    locale.tag
                );
            }
        }
    }
}
