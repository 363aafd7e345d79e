//! Who shares a table of three or four. To find the fewest repeated companions is NP-hard, so this is a local search.
//!
//! It starts from the standings' order, and swaps people until nobody has a companion again, or its steps run out. Then
//! it brings like points together, as far as that adds no repeat.

use cardfray_engine::Rng;

use super::past::Past;

/// It outweighs all the repeats that one round can have.
const A_PAIR_KEPT_APART: i64 = 1 << 16;
/// Times the square of the size of the field.
const STEPS: usize = 40;
/// The chance of taking a swap that adds one repeat, which is the way out of a dead end.
const DARING: f64 = 0.01;
/// The chance of trying to move someone who has no repeat. It is low, to keep the standings' order where that will do.
const RESTLESSNESS: f64 = 0.2;
const FRESH_STARTS: usize = 4;
/// In a field up to this size a clean round can leave the next no way to be clean, so several are tried.
const MAX_FIELD_TO_LOOK_AHEAD: usize = 32;
const LOOKS_AHEAD: usize = 24;

/// By table, places in the field.
pub type Tables = Vec<Vec<usize>>;

/// By two places in the field, what it costs to seat them together.
#[derive(Clone)]
struct Costs(Vec<Vec<i64>>);

impl Costs {
    fn new(field: &[Past], cost: impl Fn(&Past, &Past) -> i64) -> Costs {
        let row = |one| field.iter().map(|other| cost(one, other)).collect();
        Costs(field.iter().map(row).collect())
    }

    /// Of `who` with everyone at the table but `replaced`.
    fn joining(&self, who: usize, table: &[usize], replaced: usize) -> i64 {
        let mut sum = 0;
        for &other in table {
            if other != replaced {
                sum += self.0[who][other];
            }
        }
        sum
    }

    fn total(&self, tables: &Tables) -> i64 {
        let of_table = |table: &Vec<usize>| -> i64 {
            table.iter().map(|&who| self.joining(who, table, who)).sum()
        };
        tables.iter().map(of_table).sum::<i64>() / 2
    }

    /// What a swap of two seats, at different tables, would add.
    fn of_swap(&self, tables: &Tables, (here, near): Spot, (there, far): Spot) -> i64 {
        let (here, there) = (&tables[here], &tables[there]);
        let (one, other) = (here[near], there[far]);
        self.joining(one, there, other) + self.joining(other, here, one)
            - self.joining(one, here, one)
            - self.joining(other, there, other)
    }

    fn after(&self, tables: &Tables) -> Costs {
        let mut after = self.clone();
        for table in tables {
            for &one in table {
                table.iter().for_each(|&other| after.0[one][other] += 1);
            }
        }
        after
    }
}

/// A table, and a seat at it.
type Spot = (usize, usize);

fn spots(tables: &Tables) -> Vec<Spot> {
    let of_table = |at: usize| (0..tables[at].len()).map(move |seat| (at, seat));
    (0..tables.len()).flat_map(of_table).collect()
}

fn swap(tables: &mut Tables, (here, near): Spot, (there, far): Spot) {
    (tables[here][near], tables[there][far]) = (tables[there][far], tables[here][near]);
}

/// `field` is best first, and fills tables of these sizes.
pub fn mix(field: &[Past], sizes: &[usize], has_a_next_round: bool, lot: &mut Rng) -> Tables {
    let mut places = 0..field.len();
    let take = |&size: &usize| places.by_ref().take(size).collect();
    let in_order: Tables = sizes.iter().map(take).collect();
    let repeats = Costs::new(field, |one, other| {
        one.meetings(other) as i64 + i64::from(one.is_kept_from(other)) * A_PAIR_KEPT_APART
    });
    let gaps = Costs::new(field, |one, other| {
        i64::from(one.half_points.abs_diff(other.half_points)).pow(2)
    });
    let a_round = |lot: &mut Rng| {
        let (count, mut tables) = fewest_repeats(&repeats, &in_order, FRESH_STARTS, lot);
        close_gaps(&mut tables, &repeats, &gaps);
        (count, tables)
    };
    let (count, first) = a_round(lot);
    // Until some have met, one round is as good as another.
    let have_met = repeats.0.iter().flatten().any(|&cost| cost > 0);
    if count == 0 && have_met && has_a_next_round && field.len() <= MAX_FIELD_TO_LOOK_AHEAD {
        let mut tried = (count, first.clone());
        for _ in 0..LOOKS_AHEAD {
            let next = repeats.after(&tried.1);
            if tried.0 == 0 && fewest_repeats(&next, &in_order, 1, lot).0 == 0 {
                return tried.1;
            }
            tried = a_round(lot);
        }
    }
    first
}

/// The best of so many searches, and its cost.
fn fewest_repeats(costs: &Costs, start: &Tables, tries: usize, lot: &mut Rng) -> (i64, Tables) {
    let spots = spots(start);
    let mut best = (costs.total(start), start.clone());
    for _ in 0..tries {
        let (mut cost, mut tables) = (costs.total(start), start.clone());
        for _ in 0..STEPS * spots.len().pow(2) {
            if best.0 == 0 {
                return best;
            }
            let (one, other) = (spots[lot.below(spots.len())], spots[lot.below(spots.len())]);
            let (table, who) = (&tables[one.0], tables[one.0][one.1]);
            let is_content = costs.joining(who, table, who) == 0;
            if one.0 == other.0 || (is_content && !lot.chance(RESTLESSNESS)) {
                continue;
            }
            let added = costs.of_swap(&tables, one, other);
            if added <= 0 || lot.chance(DARING.powi(added.min(16) as i32)) {
                swap(&mut tables, one, other);
                cost += added;
                if cost < best.0 {
                    best = (cost, tables.clone());
                }
            }
        }
    }
    best
}

/// Makes every swap that lessens the repeats, or leaves them and lessens the gaps.
fn close_gaps(tables: &mut Tables, repeats: &Costs, gaps: &Costs) {
    let (spots, mut has_gained) = (spots(tables), true);
    while std::mem::take(&mut has_gained) {
        for &one in &spots {
            for &other in spots.iter().filter(|other| other.0 > one.0) {
                if [repeats, gaps].map(|costs| costs.of_swap(tables, one, other)) < [0, 0] {
                    swap(tables, one, other);
                    has_gained = true;
                }
            }
        }
    }
}
