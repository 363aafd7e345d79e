//! A Swiss round, as a perfect matching of least cost.

use std::cmp::Reverse;

use integer_blossom::min_weight_perfect_matching;

use super::{MOST_ROUNDS, Match, Past, matrix, seated};

/// A large field is matched in blocks of neighbours, of this size up to twice it, so that time and memory grow only
/// with its size. Everyone has yet to meet half of such a block, so by Dirac's theorem no block needs a repeat.
const BLOCK: usize = 2 * (MOST_ROUNDS as usize + 1);

// Each cost outweighs all that those after it can add up to in a block.
const A_FORMER_BYE: i64 = 1 << 50;
const A_REPEAT: i64 = 1 << 36;
const A_SEAT_OUT_OF_BALANCE: i64 = 1 << 28;
/// Times the square of the gap in half points.
const A_GAP: i64 = 1 << 7;
const A_SEAT_WANTED_BY_BOTH: i64 = 1;

/// The leaders' table comes first, and any bye last.
pub fn swiss(field: &[Past]) -> Vec<Match> {
    let mut ranked: Vec<&Past> = field.iter().collect();
    ranked.sort_by_key(|past| Reverse(past.half_points));
    let (mut rest, mut matches) = (&ranked[..], Vec::new());
    while !rest.is_empty() {
        let (block, later) = rest.split_at(if rest.len() < 2 * BLOCK {
            rest.len()
        } else {
            BLOCK
        });
        matches.extend(match_block(block));
        rest = later;
    }
    matches.sort_by_key(|table| table.len() == 1);
    matches
}

fn match_block(block: &[&Past]) -> Vec<Match> {
    // In an odd block, the bye is one more opponent.
    let size = block.len().next_multiple_of(2);
    let cost = |one: usize, other: usize| match block.get(other) {
        Some(other) => cost_of_meeting(block[one], other),
        None => i64::from(block[one].byes) * A_FORMER_BYE + gap_cost(block[one].half_points),
    };
    let mates = min_weight_perfect_matching(&matrix(size, cost), size);
    let table = |(one, mate): (usize, usize)| match block.get(mate) {
        Some(other) => seated(block[one], other),
        None => vec![block[one].entrant],
    };
    mates
        .into_iter()
        .enumerate()
        .filter(|(one, mate)| one < mate)
        .map(table)
        .collect()
}

fn gap_cost(half_points: u32) -> i64 {
    i64::from(half_points).pow(2) * A_GAP
}

fn cost_of_meeting(one: &Past, other: &Past) -> i64 {
    // One of two who are owed the same seat will be owed it all the more.
    let are_owed_one_seat = one.seat_balance * other.seat_balance > 0;
    let seats = match one.seat_balance.abs().min(other.seat_balance.abs()) {
        _ if !are_owed_one_seat => 0,
        1 => A_SEAT_WANTED_BY_BOTH,
        _ => A_SEAT_OUT_OF_BALANCE,
    };
    one.meetings(other) as i64 * A_REPEAT
        + gap_cost(one.half_points.abs_diff(other.half_points))
        + seats
}
