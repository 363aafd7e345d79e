//! A rules page as short passages, each with one source, for rulings to quote.

use std::mem::take;

use cardfray_engine::msg;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use serde::Serialize;

use crate::rules::{slug, source_class, text_until};
use crate::words::Reader;

const RULEBOOK: &str = "rulebook";

/// A paragraph, an item of a list or a row of a table, or as much of one as lies between two marks.
#[derive(Debug, PartialEq, Serialize)]
pub struct Passage {
    pub text: String,
    pub source: &'static str,
    /// The id of its section or fold, if the page is the English one.
    pub anchor: String,
}

#[derive(Default)]
struct Cutter {
    passages: Vec<Passage>,
    text: String,
    mark: Option<&'static str>,
    /// Whether the text has more than the bold words that may lead into a mark.
    has_prose: bool,
    has_notation: bool,
    section: String,
    anchor: String,
}

impl Cutter {
    fn cut(&mut self) {
        let (text, mark) = (take(&mut self.text), self.mark.take());
        let (has_prose, has_notation) = (take(&mut self.has_prose), take(&mut self.has_notation));
        // The opening and the quick reference state no rule of their own.
        if has_prose && !has_notation && !self.section.is_empty() {
            self.passages.push(Passage {
                text: text.trim().to_owned(),
                source: mark.unwrap_or(RULEBOOK),
                anchor: self.anchor.clone(),
            });
        }
    }
}

/// They end where the house rules begin, which is after `sections` sections.
pub fn passages(reader: Reader, markdown: &str, sections: usize) -> Vec<Passage> {
    let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES).peekable();
    let (mut cutter, mut begun) = (Cutter::default(), 0);
    let (mut is_bold, mut folds, mut columns) = (false, false, Vec::new());
    while let Some(event) = events.next() {
        match event {
            Event::Rule => folds = true,
            Event::Start(Tag::Heading { level, .. }) => {
                let id = slug(&text_until(TagEnd::Heading(level), &mut events));
                if level == HeadingLevel::H2 {
                    begun += 1;
                    if begun > sections {
                        break;
                    }
                    (cutter.section, cutter.anchor) = (id.clone(), id);
                } else if folds {
                    cutter.anchor = format!("{}-{id}", cutter.section);
                }
                folds = false;
            }
            Event::Start(Tag::CodeBlock(_)) => drop(text_until(TagEnd::CodeBlock, &mut events)),
            Event::Start(Tag::TableHead) => columns = cells(TagEnd::TableHead, &mut events),
            Event::Start(Tag::TableRow) => {
                let named = columns.iter().zip(cells(TagEnd::TableRow, &mut events));
                let named = named.filter(|(column, _)| !column.is_empty());
                let row: Vec<_> = named
                    .map(|(name, cell)| reader.say(msg!("rule-setting", rule = name, value = cell)))
                    .collect();
                cutter.text = reader.0.prose(&row.join(" · ")).into_owned();
                cutter.has_prose = true;
                cutter.cut();
            }
            Event::Start(Tag::Strong) => {
                match events.peek().and_then(|next| source_class(reader, next)) {
                    Some(mark) => {
                        text_until(TagEnd::Strong, &mut events);
                        cutter.cut();
                        cutter.mark = Some(mark);
                    }
                    None => is_bold = true,
                }
            }
            Event::End(TagEnd::Strong) => is_bold = false,
            Event::Text(text) => {
                cutter.has_prose |= !is_bold && !text.trim().is_empty();
                cutter.text += &reader.0.prose(&text);
            }
            Event::Code(_) => cutter.has_notation = true,
            Event::SoftBreak | Event::HardBreak => cutter.text.push(' '),
            Event::Start(Tag::List(_)) | Event::End(TagEnd::Paragraph | TagEnd::Item) => {
                cutter.cut();
            }
            _ => {}
        }
    }
    cutter.passages
}

fn cells<'a>(end: TagEnd, events: &mut impl Iterator<Item = Event<'a>>) -> Vec<String> {
    let mut cells = Vec::new();
    while events.next().is_some_and(|event| event != Event::End(end)) {
        cells.push(text_until(TagEnd::TableCell, events));
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_cut_at_its_blocks_and_marks() {
        let markdown = "# Snap\nBy someone.\n## Play\nTurn a\ncard. **Ruling:** at once.\n\n\
            1. **Call.** **Designer:** shout.\n2. **Take** the pile.\n\n| Card | Worth | |\n|---|---|---|\n| Ace | 1 | low |\n\n\
            ---\n### Fine points\nNo peeking.\n\nWrite `snap`.\n## House rules\nAnything.";
        let found = passages(Reader(cardfray_words::ENGLISH), markdown, 1);
        let found = found
            .iter()
            .map(|own| (&*own.text, own.source, &*own.anchor));
        assert_eq!(
            found.collect::<Vec<_>>(),
            [
                ("Turn a card.", "rulebook", "play"),
                ("at once.", "ruling", "play"),
                ("shout.", "designer", "play"),
                ("Take the pile.", "rulebook", "play"),
                ("Card: Ace · Worth: 1", "rulebook", "play"),
                ("No peeking.", "rulebook", "play-fine-points"),
            ]
        );
    }
}
