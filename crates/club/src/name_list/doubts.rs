//! Names that have been read, but may not each be one person's.

use cardfray_engine::{Message, msg};
use cardfray_table::names::reads_as;

/// They head lists and their parts, and yet some are also names.
const MAYBE_HEADINGS: &str = "monday|tuesday|wednesday|thursday|friday|saturday|sunday|boys|girls|absent|reserves|\
    lunes|martes|miércoles|jueves|viernes|sábado|chicos|chicas|niños|niñas|ausentes|suplentes";
const BETWEEN_PEOPLE: [&str; 4] = [" and ", " & ", " + ", " / "];
/// A list of one name that is longer has probably lost its line breaks.
const MOST_WORDS_ALONE: usize = 4;

pub fn about(names: &[String]) -> Vec<Message> {
    let has_marks = |name: &str| name.contains(|own: char| own.is_numeric() || ":/".contains(own));
    let are_marks_rare = 2 * names.iter().filter(|name| has_marks(name)).count() < names.len();
    let doubt = |name: &String| {
        let (text, plain) = (name.clone(), reads_as(name));
        let runs_on = names.len() == 1 && name.split(' ').count() > MOST_WORDS_ALONE;
        if runs_on || BETWEEN_PEOPLE.iter().any(|own| name.contains(own)) {
            return Some(msg!("list-maybe-several", text));
        }
        let is_odd = (are_marks_rare && has_marks(name))
            || MAYBE_HEADINGS.split('|').any(|own| own == plain);
        is_odd.then(|| msg!("list-maybe-heading", text))
    };
    names.iter().filter_map(doubt).collect()
}
