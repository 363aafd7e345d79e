//! Who is ahead: by the knockout after any cut, by points, and then by each tie-break in turn.

use crate::scores;
use crate::tie_breaks::{Sheet, TieBreak};
use crate::tournament::{Status, Tournament};

/// Values are rounded to this, so that equal sums are equal in whatever order they were added.
const PARTS_OF_A_POINT: f64 = 1e4;

pub struct Line {
    pub entrant: usize,
    /// From 1. Those who are equal in everything share one, and a removed player has none.
    pub rank: Option<usize>,
    /// For those who made a cut, their points since.
    pub knockout: Option<f64>,
    pub points: f64,
    pub tie_breaks: Vec<f64>,
}

/// Those who have gone without being paired are left out.
pub fn standings(tournament: &Tournament) -> Vec<Line> {
    let (count, scores) = (tournament.entrants.len(), tournament.scores());
    let has_cut = tournament.settings.cut.is_some();
    let cut_at = has_cut.then(|| tournament.league_length());
    let (scores, after_cut) = scores.split_at(cut_at.unwrap_or(usize::MAX).min(scores.len()));
    let (points, since) = (
        scores::points(scores, count),
        scores::points(after_cut, count),
    );
    let finished = tournament.finished_rounds().len().min(scores.len());
    let sheet = Sheet::new(tournament, &scores[..finished]);
    let kinds = TieBreak::of(tournament);
    let status = |entrant: usize| tournament.entrants[entrant].status;

    let mut is_listed: Vec<bool> = (0..count)
        .map(|entrant| status(entrant) == Status::In)
        .collect();
    let pairings = tournament
        .begun_rounds()
        .iter()
        .flat_map(|round| &round.pairings);
    for &entrant in pairings.flat_map(|pairing| &pairing.seats) {
        is_listed[entrant] = true;
    }
    let rounded = |value: f64| (value * PARTS_OF_A_POINT).round() / PARTS_OF_A_POINT + 0.0;
    let mut lines: Vec<Line> = (0..count)
        .filter(|&entrant| is_listed[entrant])
        .map(|entrant| Line {
            entrant,
            rank: None,
            knockout: (has_cut && tournament.seeds.contains(&entrant)).then_some(since[entrant]),
            points: points[entrant],
            tie_breaks: kinds
                .iter()
                .map(|&kind| rounded(sheet.value(kind, entrant)))
                .collect(),
        })
        .collect();

    let is_removed = |line: &Line| status(line.entrant) == Status::Removed;
    let merits = |line: &Line| {
        let signed = line
            .tie_breaks
            .iter()
            .zip(&kinds)
            .map(|(value, kind)| value * kind.sign());
        let all = [line.knockout.unwrap_or(-1.0), line.points];
        let all = all.into_iter().chain(signed);
        Vec::from_iter(all.map(|merit| (-merit * PARTS_OF_A_POINT).round() as i64))
    };
    lines.sort_by_cached_key(|line| (is_removed(line), merits(line)));
    for index in 0..lines.partition_point(|line| !is_removed(line)) {
        let level = lines[..index]
            .last()
            .filter(|above| merits(above) == merits(&lines[index]));
        lines[index].rank = level.map_or(Some(index + 1), |above| above.rank);
    }
    lines
}
