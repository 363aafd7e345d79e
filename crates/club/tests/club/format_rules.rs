//! The rules of places, matches, brackets and tables of three or four a second time, sharing nothing with the crate.

use crate::scorer::Book;

/// The manual's table of points. Those who tie share the points of the places that they fill.
pub fn points_by_place(places: &[u8], is_large: bool) -> Vec<f64> {
    let prizes: &[f64] = match (is_large, places.len()) {
        (false, _) => &[1.0, 0.0],
        (true, 2) => &[6.0, 0.0],
        (true, 3) => &[6.0, 3.0, 0.0],
        (true, _) => &[6.0, 4.0, 2.0, 0.0],
    };
    let mut sorted = places.to_vec();
    sorted.sort_unstable();
    let share = |own: &u8| {
        let filled = (0..sorted.len()).filter(|&at| sorted[at] == *own);
        let prizes: Vec<f64> = filled.map(|at| prizes[at]).collect();
        prizes.iter().sum::<f64>() / prizes.len() as f64
    };
    places.iter().map(share).collect()
}

/// By each player's total over its games.
pub fn match_points(totals: &[f64], is_large: bool) -> Vec<f64> {
    let behind = |own: &f64| totals.iter().filter(|&other| other > own).count() as u8;
    let points = points_by_place(&Vec::from_iter(totals.iter().map(behind)), is_large);
    let if_scored = |(points, total): (f64, &f64)| if *total > 0.0 { points } else { 0.0 };
    points.into_iter().zip(totals).map(if_scored).collect()
}

pub fn sole_leader(seats: &[usize], points: &[f64]) -> Option<usize> {
    let leads = |&at: &usize| {
        points[at] > 0.0 && (0..points.len()).all(|other| other == at || points[other] < points[at])
    };
    (0..seats.len()).find(leads).map(|at| seats[at])
}

/// How many tables the first round of a knockout has.
pub fn first_tables(entrants: usize, seats: usize) -> usize {
    match seats {
        2 => (0..)
            .map(|own| 1 << own)
            .find(|own| 2 * own >= entrants)
            .unwrap(),
        _ => entrants.div_ceil(seats),
    }
}

/// How many sit out, and how many tables are full and how many one short, by trying every way.
pub fn table_sizes(entrants: usize, seats: usize) -> [usize; 3] {
    let ways = (0..=entrants / seats).map(|full| {
        let rest = entrants - full * seats;
        [rest % (seats - 1), rest / (seats - 1), full]
    });
    let [byes, short, full] = ways.min().unwrap();
    [byes, full, short]
}

/// By two entrants, how often they have met.
pub fn meetings(book: &Book) -> Vec<Vec<usize>> {
    let mut met = vec![vec![0; book.states.len()]; book.states.len()];
    for company in book.rounds.iter().flatten().map(|game| game.company()) {
        for &one in &company {
            company.iter().for_each(|&other| met[one][other] += 1);
        }
    }
    met
}

pub fn repeats(table: &[usize], met: &[Vec<usize>]) -> usize {
    let with_earlier = |at: usize| table[..at].iter().map(move |&other| met[table[at]][other]);
    (0..table.len()).flat_map(with_earlier).sum()
}

/// By trying every way to fill the free seats of these tables.
pub fn fewest_repeats(
    waiting: &[usize],
    tables: &mut [(usize, Vec<usize>)],
    met: &[Vec<usize>],
) -> usize {
    let [next, rest @ ..] = waiting else {
        return tables.iter().map(|(_, own)| repeats(own, met)).sum();
    };
    let mut fewest = usize::MAX;
    for at in 0..tables.len() {
        if tables[at].1.len() < tables[at].0 && !tables[..at].contains(&tables[at]) {
            tables[at].1.push(*next);
            fewest = fewest.min(fewest_repeats(rest, tables, met));
            tables[at].1.pop();
        }
    }
    fewest
}
