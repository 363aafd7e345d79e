//! A Swiss round at tables of three or four: their sizes, any bye, and who has which seat.

use std::cmp::Reverse;

use cardfray_engine::Rng;

use super::mixing::mix;
use super::past::{Match, Past};

/// A large field is mixed in blocks of neighbours, each of this many tables, up to twice it.
const BLOCK: usize = 24;

/// The leaders' table is first, and any bye last. `lot` settles whatever the rules leave open.
pub fn groups(
    mut field: Vec<Past>,
    seats: usize,
    rounds_after: usize,
    lot: &mut Rng,
) -> Vec<Match> {
    lot.shuffle(&mut field);
    field.sort_by_key(|past| Reverse(past.half_points));
    let mut byes = Vec::new();
    let sizes = loop {
        if let Some(sizes) = table_sizes(field.len(), seats) {
            break sizes;
        }
        let due = (0..field.len()).rev().min_by_key(|&at| field[at].byes);
        byes.extend(due.map(|at| vec![field.remove(at).entrant]));
    };
    let (mut tables, mut rest, mut sizes) = (Vec::new(), &field[..], &sizes[..]);
    while !sizes.is_empty() {
        let count = if sizes.len() < 2 * BLOCK {
            sizes.len()
        } else {
            BLOCK
        };
        let (block_sizes, block);
        (block_sizes, sizes) = sizes.split_at(count);
        (block, rest) = rest.split_at(block_sizes.iter().sum());
        let mut mixed = mix(block, block_sizes, rounds_after > 0, lot);
        mixed.sort_by_key(|table| table.iter().min().copied());
        for table in mixed {
            let mut company: Vec<&Past> = table.iter().map(|&at| &block[at]).collect();
            lot.shuffle(&mut company);
            tables.push(seated(&company, 0).1);
        }
    }
    tables.extend(byes);
    tables
}

/// As few tables as will do, the full ones first. None if tables with one fewer cannot take up the slack.
fn table_sizes(entrants: usize, seats: usize) -> Option<Vec<usize>> {
    let tables = entrants.div_ceil(seats);
    let full = tables.checked_sub(tables * seats - entrants)?;
    let size = |table: usize| if table < full { seats } else { seats - 1 };
    Some((0..tables).map(size).collect())
}

/// The order, from this seat on, in which they have had their seats least often, and how often that is.
fn seated(company: &[&Past], seat: usize) -> (u32, Match) {
    let with_first = |first: usize| {
        let mut others = company.to_vec();
        let own = others.remove(first);
        let (times, mut order) = seated(&others, seat + 1);
        order.insert(0, own.entrant);
        (times + own.seats_taken[seat], order)
    };
    let orders = (0..company.len()).map(with_first);
    orders.min_by_key(|(times, _)| *times).unwrap_or_default()
}
