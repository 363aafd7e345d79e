//! Setting a position up from its fields, as the editor does.

use cardfray_engine::part::{self, in_part};
use cardfray_engine::placing::Field;
use cardfray_engine::{Deal, Game, Line, Notation, Placed, Refusal, Setup};
use cardfray_games::with_game;

use crate::format::headers::Headers;
use crate::history::History;
use crate::table::Table;

/// What can be said about a position under these rules. Empty if none can be set up.
pub fn fields(setup: &Setup) -> Result<Vec<Field>, Refusal> {
    with_game!(setup.info(), G => in_part::<part::Search, _>(|| G::fields(setup)))
}

/// A game that starts from the position with these values, each after its field's key.
///
/// ```
/// use cardfray_engine::{Deal, Setup};
///
/// let setup = Setup::standard(cardfray_games::find("twelve-man-combat")?);
/// let table = cardfray_table::arrange(setup, [("men 2", "3")], Deal::numbered(7))?;
/// assert_eq!(table.status().standing, [12, 3]);
/// assert!(table.record().contains("place men 2: 3"));
/// # Ok::<(), cardfray_engine::Refusal>(())
/// ```
pub fn arrange<'a>(
    setup: Setup,
    values: impl IntoIterator<Item = (&'a str, &'a str)>,
    deal: Deal,
) -> Result<Box<dyn Table>, Refusal> {
    let line = |(key, value)| format!("place {key}: {value}");
    let lines: Vec<String> = values.into_iter().map(line).collect();
    with_game!(setup.info(), G => in_part::<part::Search, _>(|| start::<G>(setup, &lines, deal)))?
}

fn start<G: Game>(setup: Setup, lines: &[String], deal: Deal) -> Result<Box<dyn Table>, Refusal> {
    let placed = Placed::read(&setup, lines, Some(&deal)).map_err(|fault| fault.refusal)?;
    let headers = Headers {
        deal: Some(deal.clone()),
        ..Headers::new(setup)
    };
    let mut history = History::<G>::new(headers, deal);
    history.follow(Line::Place(placed.into()))?;
    Ok(Box::new(history))
}
