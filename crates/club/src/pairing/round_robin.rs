//! A round of a round robin. Those who started it follow the circle method, and latecomers meet whoever is left over.

use integer_blossom::max_weight_matching;

use super::{Match, Past, matrix, seated};

pub fn round_robin_length(starters: usize) -> u32 {
    starters.next_multiple_of(2).saturating_sub(1) as u32
}

/// Berger's tables, which give everyone each seat about equally. In an odd field the last place is nobody's.
fn schedule(starters: usize, round: usize) -> impl Iterator<Item = [usize; 2]> {
    let circle = round_robin_length(starters).max(1) as usize;
    let against_the_last = if round.is_multiple_of(2) {
        [round, circle]
    } else {
        [circle, round]
    };
    let across = (1..=circle / 2).map(move |step| {
        let (ahead, behind) = ((round + step) % circle, (round + circle - step) % circle);
        if step.is_multiple_of(2) {
            [behind, ahead]
        } else {
            [ahead, behind]
        }
    });
    across.chain([against_the_last])
}

/// `round` counts from 0. A latecomer who is left without an opponent sits the round out, and has no bye.
pub fn round_robin(starters: &[usize], field: &[Past], round: usize) -> Vec<Match> {
    let present = |place: usize| {
        field
            .iter()
            .find(|past| Some(&past.entrant) == starters.get(place))
    };
    let scheduled = schedule(starters.len(), round).filter_map(|[first, second]| {
        Some(vec![present(first)?.entrant, present(second)?.entrant])
    });
    let mut matches: Vec<Match> = scheduled.collect();

    let spare: Vec<&Past> = field
        .iter()
        .filter(|past| {
            !matches
                .iter()
                .flatten()
                .any(|&seated| seated == past.entrant)
        })
        .collect();
    let is_starter = |past: &Past| starters.contains(&past.entrant);
    // Two starters have a round of their own in the schedule. Otherwise it is better that a starter plays than has a bye.
    let worth = |one: usize, other: usize| match [spare[one], spare[other]].map(is_starter) {
        _ if spare[one].meetings(spare[other]) > 0 => 0,
        [true, true] => 0,
        [false, false] => 2,
        _ => 3,
    };
    let mates = match spare.len() {
        size @ (0 | 1) => vec![None; size],
        size => max_weight_matching(&matrix(size, worth), size),
    };
    for (one, mate) in mates.into_iter().enumerate() {
        match mate {
            Some(mate) if one < mate => matches.push(seated(spare[one], spare[mate])),
            None if is_starter(spare[one]) => matches.push(vec![spare[one].entrant]),
            _ => {}
        }
    }
    matches.sort_by_key(|table| table.len() == 1);
    matches
}
