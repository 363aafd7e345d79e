//! Reading a list of names as people keep one: typed, copied from a message or a spreadsheet, or saved as CSV.
//!
//! Nothing with a name in it is dropped or guessed at without a word to the organiser.
//!
//! ```
//! let list = cardfray_club::name_list::read(b"Players:\n1. Ada\n\n2. Bo\n", None, &Default::default())?;
//! assert!(list.names == ["Ada", "Bo"] && list.unclear.is_empty());
//! # Ok::<(), cardfray_room::Error>(())
//! ```

mod cells;
mod doubts;
mod headings;
mod readings;
mod spacing;
mod vocabulary;

use std::collections::HashSet;

use cardfray_engine::{Message, msg};
use cardfray_room::Result;
use cardfray_table::names::reads_as;
use serde::Serialize;

use self::cells::Row;
use self::readings::{Reading, Readings, readings};
use crate::illegal;
use crate::real_cards::checked_name;

const MAX_BYTES: usize = 128 * 1024;
const MAX_NAMES: usize = 500;
const NAMES_IN_A_SAMPLE: usize = 3;
/// Letters of a row that are quoted.
const LONGEST_QUOTE: usize = 80;

#[derive(Default, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct NameList {
    /// In the list's order.
    pub names: Vec<String>,
    /// What the organiser should settle before they enter the names.
    pub unclear: Vec<Message>,
    /// What was left out or changed, beyond numbers, bullets and empty rows.
    pub notes: Vec<Message>,
    /// The id of the reading that gave `names`.
    pub reading: String,
    /// The ways to read the list, the likeliest first.
    pub readings: Vec<ListReading>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct ListReading {
    pub id: String,
    /// The first names that it gives.
    pub sample: Vec<String>,
    pub count: usize,
}

/// `chosen` is the id of one of its readings; any other is passed over. `entered` has what the names of those who are in
/// already read as.
pub fn read(bytes: &[u8], chosen: Option<&str>, entered: &HashSet<String>) -> Result<NameList> {
    let too_long = || illegal(msg!("list-too-long", most = MAX_NAMES));
    if bytes.len() > MAX_BYTES {
        return Err(too_long());
    }
    let text = cardfray_table::record::decode(bytes).map_err(|_| illegal(msg!("list-not-text")))?;
    if text
        .lines()
        .filter(|line| line.contains(char::is_alphanumeric))
        .count()
        > 2 * MAX_NAMES
    {
        return Err(too_long());
    }
    let (mut grid, mut list) = (cells::grid(&text), NameList::default());
    for row in &mut grid.rows {
        row.text = quoted(&row.text);
    }
    let headings = headings::take_out(&mut grid.rows, &mut list.notes, &mut list.unclear);
    let Readings { all, is_guess } = readings(&grid, &headings);
    let picked = all.iter().find(|own| Some(&*own.id()) == chosen);
    if is_guess && picked.is_none() {
        let widest = grid
            .rows
            .iter()
            .rev()
            .max_by_key(|row| row.filled().count());
        let text = widest.map(|row| row.text.clone()).unwrap_or_default();
        list.unclear.push(msg!("list-which-reading", text));
    }
    let reading = picked.or(all.first()).unwrap_or(&Reading::EveryCell);
    list.take_names(&grid.rows, reading, entered);
    if list.names.len() > MAX_NAMES {
        return Err(too_long());
    }
    for doubt in doubts::about(&list.names) {
        if !list.unclear.contains(&doubt) {
            list.unclear.push(doubt);
        }
    }
    let described = |reading: &Reading| {
        let names = grid.rows.iter().flat_map(|row| reading.names(row));
        let names = names.map(|name| quoted(&in_order(&name)));
        let mut trial = NameList::default();
        trial.take_names(&grid.rows, reading, entered);
        ListReading {
            id: reading.id(),
            count: trial.names.len(),
            sample: names.take(NAMES_IN_A_SAMPLE).collect(),
        }
    };
    list.reading = reading.id();
    list.readings = all.iter().map(described).collect();
    Ok(list)
}

fn quoted(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// "Lovelace, Ada" is Ada Lovelace.
fn in_order(cell: &str) -> String {
    let is_suffix = |own: &str| ["Jr", "Sr", "II", "III"].contains(&own.trim_end_matches('.'));
    match Vec::from_iter(cell.split(',').map(str::trim))[..] {
        [surname, name] if !is_suffix(name) => format!("{name} {surname}"),
        _ => cell.to_owned(),
    }
}

impl NameList {
    fn take_names(&mut self, rows: &[Row], reading: &Reading, entered: &HashSet<String>) {
        let (mut seen, mut has_turned) = (HashSet::new(), false);
        for row in rows {
            let cells = reading.names(row);
            if cells.is_empty() {
                let text = row.text.clone();
                self.unclear.push(msg!("list-no-name", text));
            } else if let Some(cell) = reading.passes_over(row) {
                let (text, row) = (quoted(cell), row.text.clone());
                self.unclear.push(msg!("list-no-letters", text, row));
            }
            for cell in cells.iter().take(MAX_NAMES + 1) {
                let (turned, text) = (in_order(cell), quoted(cell));
                let name = match checked_name(&turned) {
                    Ok(name) if !name.contains('@') && name.matches(',').count() < 2 => name,
                    Ok(_) => {
                        self.unclear.push(msg!("list-no-name", text));
                        continue;
                    }
                    Err(error) => {
                        let reason = error.reason;
                        self.unclear.push(msg!("list-bad-name", text, reason));
                        continue;
                    }
                };
                if turned != *cell && !std::mem::replace(&mut has_turned, true) {
                    let name = name.clone();
                    self.notes.push(msg!("list-turned", text, name));
                }
                if !seen.insert(reads_as(&name)) {
                    self.unclear.push(msg!("list-twice", name));
                } else if entered.contains(&reads_as(&name)) {
                    self.unclear.push(msg!("list-entered", name));
                } else {
                    self.names.push(name);
                }
            }
        }
        let Reading::Columns(taken) = reading else {
            return;
        };
        let other = rows.iter().find_map(|row| {
            let mut others = (0..row.cells.len()).filter(|column| !taken.contains(column));
            others.find_map(|column| Some(row.cell(column)).filter(|cell| !cell.is_empty()))
        });
        let note = other.map(|cell| msg!("list-other-columns", text = quoted(cell)));
        self.notes.extend(note);
    }
}
