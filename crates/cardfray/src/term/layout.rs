//! Fitting text to the width of the terminal.

use std::io;

use textwrap::WordSeparator;
use textwrap::core::{Word, display_width};

use super::card::dress;
use super::style::is_wide;

const NARROWEST: usize = 40;
const WIDEST: usize = 100;
const PIPED_WIDTH: usize = 80;
/// A table's columns are not squeezed below this.
const NARROWEST_COLUMN: usize = 6;

pub fn width() -> usize {
    let columns =
        terminal_size::terminal_size_of(io::stdout()).map(|(columns, _)| usize::from(columns.0));
    columns.map_or(PIPED_WIDTH, |columns| columns.clamp(NARROWEST, WIDEST))
}

/// Sentences of the game, with their cards dressed, wrapped and indented.
pub fn paragraph(text: &str, indent: &str) -> String {
    hanging(indent, &dress(text), indent)
}

/// Wraps text that follows `lead` on its first line and `indent` on the rest.
pub fn hanging(lead: &str, text: &str, indent: &str) -> String {
    textwrap::fill(
        text,
        wrapping(width())
            .initial_indent(lead)
            .subsequent_indent(indent),
    )
}

/// Wraps a line that is wider than `room`, and indents what is carried over.
pub fn hanging_within(line: &str, room: usize, indent: usize) -> Vec<String> {
    if display_width(line) <= room {
        return vec![line.to_owned()];
    }
    let mut lines = wrap_styled(line, room.saturating_sub(indent));
    for carried in lines.iter_mut().skip(1) {
        carried.insert_str(0, &" ".repeat(indent));
    }
    lines
}

/// A path or a house rule must survive being copied, so words are never broken.
fn wrapping<'a>(width: usize) -> textwrap::Options<'a> {
    textwrap::Options::new(width)
        .break_words(false)
        .word_separator(WordSeparator::Custom(words_of))
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
}

/// Chinese has no spaces, so a line may also break between two of its characters, but not apart from their punctuation.
fn words_of(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_a_break = |before: char, after: char| {
        (before == ' ' && after != ' ')
            || (is_wide(before)
                && is_wide(after)
                && after.is_alphabetic()
                && !"（《「【".contains(before))
    };
    let pairs = line.chars().zip(line.char_indices().skip(1));
    let breaks =
        pairs.filter_map(move |(before, (at, after))| is_a_break(before, after).then_some(at));
    let mut start = 0;
    Box::new(
        breaks
            .chain([line.len()])
            .map(move |end| Word::from(&line[std::mem::replace(&mut start, end)..end])),
    )
}

/// How many columns the widest of these takes.
pub fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    let widths = texts.into_iter().map(|text| display_width(text.as_ref()));
    widths.fold(0, usize::max)
}

pub fn padded(text: &str, width: usize) -> String {
    format!(
        "{text}{}",
        " ".repeat(width.saturating_sub(display_width(text)))
    )
}

/// Lines up rows of cells, and wraps the widest columns until all fit.
pub fn columns(rows: &[Vec<String>], indent: &str) -> Vec<String> {
    let cells_of = |column: usize| rows.iter().filter_map(move |row| row.get(column));
    let count = rows.iter().map(Vec::len).max().unwrap_or_default();
    let mut widths: Vec<usize> = (0..count).map(|column| widest(cells_of(column))).collect();
    let room = width().saturating_sub(indent.len() + 2 * count.saturating_sub(1));
    for _ in room..widths.iter().sum() {
        if let Some(most) = widths
            .iter_mut()
            .max()
            .filter(|most| **most > NARROWEST_COLUMN)
        {
            *most -= 1;
        }
    }
    let mut lines = Vec::new();
    for row in rows {
        let cells: Vec<Vec<String>> = row
            .iter()
            .zip(&widths)
            .map(|(cell, &width)| wrap_styled(cell, width))
            .collect();
        for line in 0..cells.iter().map(Vec::len).max().unwrap_or_default() {
            let parts = cells
                .iter()
                .zip(&widths)
                .map(|(cell, &width)| padded(cell.get(line).map_or("", String::as_str), width));
            lines.push(
                format!("{indent}{}", parts.collect::<Vec<_>>().join("  "))
                    .trim_end()
                    .to_owned(),
            );
        }
    }
    lines
}

/// Wraps text so that no style runs on from one line into whatever is set beside it.
fn wrap_styled(text: &str, width: usize) -> Vec<String> {
    let reset = anstyle::Reset.render().to_string();
    let mut open = String::new();
    let closed = |line: &str| {
        let line = format!("{open}{line}");
        let since_reset = line.rsplit(&reset).next().unwrap_or_default();
        open = since_reset
            .split('\x1b')
            .skip(1)
            .filter_map(|code| Some(format!("\x1b{}m", code.split_once('m')?.0)))
            .collect();
        if open.is_empty() { line } else { line + &reset }
    };
    textwrap::wrap(text, wrapping(width))
        .iter()
        .map(AsRef::as_ref)
        .map(closed)
        .collect()
}
