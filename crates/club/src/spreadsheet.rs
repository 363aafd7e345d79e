//! A tournament's standings and results as CSV.

use std::collections::HashMap;

use cardfray_room::{Error, Result};
use cardfray_table::spreadsheet::as_text;

use crate::pairing_view::GameView;
use crate::report::TournamentView;

/// It starts with the mark by which Excel knows UTF-8. Every name is quoted, in case semicolons or tabs part the columns.
fn csv(rows: impl Iterator<Item = Vec<String>>) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{FEFF}".as_bytes().to_vec());
    for row in rows {
        writer.write_record(row).map_err(Error::internal)?;
    }
    writer.into_inner().map_err(Error::internal)
}

impl TournamentView {
    pub fn standings_csv(&self) -> Result<Vec<u8>> {
        let titles = self.tie_breaks.iter().map(|kind| kind.title());
        let heading = ["Rank", "Name", "Points"]
            .into_iter()
            .chain(titles)
            .chain(self.cut.map(|_| "Knockout"))
            .map(String::from)
            .collect();
        let rows = self.standings.iter().map(|line| {
            let start = [
                line.rank.map(|rank| rank.to_string()).unwrap_or_default(),
                as_text(&line.name),
                line.points.to_string(),
            ];
            let knockout = line.knockout.map(|points| points.to_string());
            start
                .into_iter()
                .chain(line.tie_breaks.iter().map(f64::to_string))
                .chain(self.cut.map(|_| knockout.unwrap_or_default()))
                .collect()
        });
        csv([heading].into_iter().chain(rows))
    }

    /// A match has a row for each of its games. With real cards a table is its board.
    pub fn games_csv(&self) -> Result<Vec<u8>> {
        let names: HashMap<&str, &str> = self
            .standings
            .iter()
            .map(|line| (line.player.as_str(), line.name.as_str()))
            .collect();
        let seats = 0..self.terms.seats.max(2);
        let titles = seats.clone().map(|seat| seat + 1);
        let titles = titles.flat_map(|seat| [format!("Seat {seat}"), format!("Points {seat}")]);
        let heading = ["Round", "Table"].map(String::from).into_iter();
        let row = |round: usize, table: String, players: &[String], points: &Option<Vec<f64>>| {
            let seat = |seat: usize| {
                let name = players.get(seat).and_then(|own| names.get(own.as_str()));
                let points = points.as_ref().and_then(|points| points.get(seat));
                [
                    name.copied().map(as_text).unwrap_or_default(),
                    points.map(f64::to_string).unwrap_or_default(),
                ]
            };
            let start = [round.to_string(), table].into_iter();
            Vec::from_iter(start.chain(seats.clone().flat_map(seat)))
        };
        // A table's id is as it is, so that it matches the record's name. It has only letters and digits.
        let rows = self.pairings.iter().flat_map(|pairing| {
            let Some(games) = &pairing.games else {
                let table = match &pairing.table {
                    Some(table) => table.clone(),
                    None if pairing.bye => "bye".to_owned(),
                    None => pairing.board.to_string(),
                };
                return vec![row(pairing.round, table, &pairing.players, &pairing.points)];
            };
            let of_game =
                |own: &GameView| row(pairing.round, own.table.clone(), &own.players, &own.points);
            games.iter().map(of_game).collect()
        });
        csv([heading.chain(titles).collect()].into_iter().chain(rows))
    }
}
