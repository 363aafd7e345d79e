//! Holds a language's rules pages and strategy guides to the English ones, block by block.

use cardfray_words::{ENGLISH, Locale};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::numbers;

const PICTURE: &str = "a picture";
/// A game that is added later may stay in English.
pub const TRANSLATED_GAMES: [&str; 5] = [
    "capture_the_commander",
    "card_capture",
    "superjack",
    "target_practice",
    "twelve_man_combat",
];

/// Each one's path from the language's folder, and its Markdown.
pub fn all(language: &Locale) -> impl Iterator<Item = (String, String)> {
    TRANSLATED_GAMES.iter().flat_map(|game| {
        [
            ("rules", language.rules(game)),
            ("guide", language.guide(game)),
        ]
        .map(|(name, text)| (format!("games/{game}/{name}.md"), text))
    })
}

pub fn faults(language: &Locale) -> Vec<String> {
    let mut faults = Vec::new();
    for ((path, english), (_, own)) in all(ENGLISH).zip(all(language)) {
        if own == english {
            faults.push(format!("{path} is missing"));
        } else {
            let found = differences(&english, &own).into_iter();
            faults.extend(found.map(|fault| format!("{path}, {fault}")));
        }
    }
    faults
}

/// A heading, a paragraph, an item of a list, a row of a table, a picture or a line across the page.
struct Block {
    kind: String,
    line: usize,
    text: String,
    /// Notation, and a picture's script. Neither is translated.
    code: Vec<String>,
}

fn blocks(markdown: &str) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    for (event, span) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
        let kind = match &event {
            Event::Start(Tag::Heading { level, .. }) => Some(format!("a heading ({level})")),
            Event::Start(Tag::Paragraph) => Some("a paragraph".to_owned()),
            Event::Start(Tag::Item) => Some("an item".to_owned()),
            Event::Start(Tag::TableHead | Tag::TableRow) => Some("a row".to_owned()),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if &**kind == "position" => {
                Some(PICTURE.to_owned())
            }
            Event::Start(Tag::CodeBlock(_)) => Some("a drawing".to_owned()),
            Event::Rule => Some("a line".to_owned()),
            _ => None,
        };
        blocks.extend(kind.map(|kind| Block {
            kind,
            line: markdown[..span.start].matches('\n').count() + 1,
            text: String::new(),
            code: Vec::new(),
        }));
        let Some(block) = blocks.last_mut() else {
            continue;
        };
        match event {
            Event::Text(text) => block.text += &text,
            Event::Code(code) => block.code.push(code.into_string()),
            Event::SoftBreak | Event::End(TagEnd::TableCell) => block.text.push(' '),
            Event::End(TagEnd::CodeBlock) if block.kind == PICTURE => {
                let caption = block.text.find('\n').unwrap_or_default();
                block.code.push(block.text.split_off(caption));
            }
            _ => {}
        }
    }
    blocks
}

fn differences(english: &str, own: &str) -> Vec<String> {
    let (english, own, mut faults) = (blocks(english), blocks(own), Vec::new());
    for (original, block) in english.iter().zip(&own) {
        let mut note = |fault: String| faults.push(format!("line {}: {fault}", block.line));
        if block.kind != original.kind {
            note(format!(
                "{} stands where the English has {}, at its line {}",
                block.kind, original.kind, original.line
            ));
            return faults;
        }
        for lost in numbers::lost(&original.text, &block.text) {
            note(format!("the number {lost} is left out"));
        }
        for lost in original
            .code
            .iter()
            .filter(|code| !block.code.contains(code))
        {
            note(format!("{lost:?} is changed or left out"));
        }
        if block.text.contains("**") {
            note("Markdown does not take its ** for bold; put a space beside it".to_owned());
        }
    }
    if own.len() != english.len() {
        faults.push(format!(
            "its end: it has {} blocks, and the English {}",
            own.len(),
            english.len()
        ));
    }
    faults
}

#[test]
fn a_changed_number_move_or_outline_is_found() {
    let english = "# Snap\n\nDeal 5. Write `snap`.\n\n- Go.\n";
    assert_eq!(
        differences(english, "# Schnapp\n\nGib 5.\nSchreib `snap`.\n\n- Los.\n"),
        [""; 0]
    );
    assert_eq!(
        differences(english, "# Schnapp\n\nGib 6. Schreib `schnapp`.\n\nLos.\n"),
        [
            "line 3: the number 5 is left out",
            "line 3: \"snap\" is changed or left out",
            "line 5: a paragraph stands where the English has an item, at its line 5"
        ]
    );
}
