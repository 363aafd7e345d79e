//! The rows of a list that are not people: its title, its columns' headings and its total.

use cardfray_engine::{Message, msg};
use cardfray_table::names::reads_as;

use super::cells::Row;
use super::vocabulary::{
    FIRST_NAMES, NAMES, QUALIFIERS, SURNAMES, WORDS_OF_TITLES, WORDS_OF_TOTALS,
};

/// A heading is looked for in so many rows.
const MAX_TITLES: usize = 6;

fn each<'a>(known: &'a [&str]) -> impl Iterator<Item = &'a str> {
    known.iter().flat_map(|words| words.split('|'))
}

fn is_among(text: &str, known: &[&str]) -> bool {
    each(known).any(|own| own == text)
}

fn has_word_of(row: &Row, known: &[&str]) -> bool {
    let text = reads_as(&row.text);
    let mut words = text.split(|own: char| !own.is_alphabetic() && own != '-');
    // Chinese puts no space around its words.
    let is_chinese = |word: &str| word.starts_with(|own| ('一'..='鿿').contains(&own));
    words.any(|word| is_among(word, known))
        || each(known).any(|own| is_chinese(own) && text.contains(own))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    FirstName,
    Surname,
    Name,
}

fn heading(cell: &str) -> Option<Heading> {
    let cell = reads_as(&cell.replace('_', " ").replace(['’', 'ʼ'], "'"));
    let cell = cell.trim_end_matches([':', '*', ' ']);
    let cell = cell.strip_suffix("(s)").unwrap_or(cell).trim_end();
    // As in "Pupil's name".
    let owned = cell.split_once(' ').and_then(|(owner, rest)| {
        let owner = owner.trim_end_matches("'s");
        (is_among(owner, NAMES) || is_among(owner, QUALIFIERS)).then_some(rest)
    });
    let known = [
        (FIRST_NAMES, Heading::FirstName),
        (SURNAMES, Heading::Surname),
        (NAMES, Heading::Name),
    ];
    let is_it = |words| is_among(cell, words) || owned.is_some_and(|own| is_among(own, words));
    known
        .into_iter()
        .find_map(|(words, kind)| is_it(words).then_some(kind))
}

/// By column.
pub type Headings = Vec<Option<Heading>>;

/// Takes such rows out, and tells of each in `notes`, or in `doubts` if it may be a person after all.
pub fn take_out(
    rows: &mut Vec<Row>,
    notes: &mut Vec<Message>,
    doubts: &mut Vec<Message>,
) -> Headings {
    let of_row = |row: &Row| -> Headings { row.cells.iter().map(|own| heading(own)).collect() };
    let is_header = |row: &Row| {
        let found = of_row(row).into_iter().flatten().count();
        // Beside a name, "student" is something that is said of them.
        found > 1 || (found == 1 && row.filled().next().and_then(heading).is_some())
    };
    let is_only_header = |row: &Row| {
        let others = rows
            .iter()
            .filter(|own| of_row(own).iter().any(Option::is_some));
        of_row(row).iter().any(Option::is_some) && others.take(2).count() == 1
    };
    // A last row of "4 pupils" heads nothing.
    let top = &rows[..rows.len().saturating_sub(1).min(MAX_TITLES)];
    let is_title_row = |at: usize| top[at].filled().count() == 1 || at == 0;
    let header = (0..top.len()).rfind(|&at| {
        (is_header(&top[at]) && (0..at).all(is_title_row))
            || (is_only_header(&top[at]) && (0..at).all(|above| top[above].filled().count() == 1))
    });
    let headings = header.map(|at| of_row(&rows[at])).unwrap_or_default();
    let mut left_out: Vec<Row> = rows.drain(..header.map_or(0, |at| at + 1)).collect();

    if let Some(first) = rows.first_mut().and_then(|row| row.cells.first_mut())
        && let Some((label, rest)) = first.split_once(':')
        && heading(label).is_some()
    {
        *first = rest.trim().to_owned();
    }
    while header.is_none() && is_title(rows) {
        left_out.push(rows.remove(0));
    }
    if let [first, second, rest @ ..] = &rows[..] {
        let stands_apart = second.follows_a_gap && !rest.iter().any(|row| row.follows_a_gap);
        if left_out.is_empty() && !rest.is_empty() && stands_apart {
            doubts.push(msg!("list-maybe-heading", text = first.text.clone()));
        }
    }
    let is_no_name = |row: &mut Row| {
        let is_label = row.text.ends_with(':') || row.filled().all(|own| heading(own).is_some());
        let is_total = has_word_of(row, WORDS_OF_TOTALS)
            && (row.text.contains(char::is_numeric) || !row.text.contains(' '));
        is_label || is_total || is_header(row)
    };
    left_out.extend(rows.extract_if(.., is_no_name));
    let worded = left_out
        .into_iter()
        .filter(|row| row.text.contains(char::is_alphanumeric) || row.oddities().next().is_some());
    notes.extend(worded.map(|row| msg!("list-left-out", text = row.text)));
    headings
}

/// Whether the first of these rows is a title over the others.
fn is_title(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else {
        return false;
    };
    // There may be more titles, so it is held against rows further down.
    let below = &rest[rest.len().min(MAX_TITLES).saturating_sub(2)..];
    let below = &below[..below.len().min(MAX_TITLES)];
    let is_unlike = |own: &dyn Fn(&Row) -> bool| own(first) && !below.iter().any(own);
    !below.is_empty()
        && (first.text.ends_with(':')
            || is_unlike(&|row| has_word_of(row, WORDS_OF_TITLES))
            || (rest.len() > 1 && is_unlike(&|row| !row.is_marked))
            || is_unlike(&|row| row.text.starts_with("# ")))
}
