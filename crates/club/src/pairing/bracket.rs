//! The shape of a knockout, in which only the winner of each table goes on.

/// By round, how many tables it has. For pairs the first has a power of two, so that every bye comes at the start.
pub fn shape(entrants: usize, seats: usize) -> Vec<usize> {
    let mut left = match seats {
        ..=2 => entrants.next_power_of_two(),
        _ => entrants,
    };
    let mut shape = Vec::new();
    while left > 1 {
        left = left.div_ceil(seats.max(2));
        shape.push(left);
    }
    shape
}

/// By table, the seeds at it, counted from 0. The best meet the worst, and each other as late as can be.
pub fn first_round(entrants: usize, tables: usize) -> Vec<Vec<usize>> {
    let mut heads = vec![0];
    while heads.len() < tables {
        let last = 2 * heads.len() - 1;
        heads = heads.iter().flat_map(|&own| [own, last - own]).collect();
    }
    heads.retain(|&head| head < tables);
    // The seeds are dealt to the tables forwards, then backwards, and so on.
    let dealt = |head: usize| {
        let seed = move |pass: usize| match pass % 2 {
            0 => pass * tables + head,
            _ => (pass + 1) * tables - 1 - head,
        };
        (0..).map(seed).take_while(|&own| own < entrants).collect()
    };
    heads.into_iter().map(dealt).collect()
}

/// The table of the next round to which the winner of this one goes. `round` is an index into the shape.
pub fn next_table(shape: &[usize], round: usize, table: usize) -> usize {
    table * shape.get(round + 1).unwrap_or(&0) / shape[round]
}
