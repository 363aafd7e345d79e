//! What is wrong with each pair that a Swiss round could have, as one number.

use super::past::{Past, seat_faults};

/// Two places in the field, the earlier first. In an odd field, the place after the last is the bye.
pub type Pair = [usize; 2];

// Each unit outweighs all that those after it can add up to, in one matching of `MAX_MATCHED` over 63 rounds.
pub const MAX_MATCHED: usize = 1024;
const A_PAIR_KEPT_APART: i128 = 1 << 76;
const A_FORMER_BYE: i128 = 1 << 68;
const A_REPEAT: i128 = 1 << 52;
const A_HALF_POINT_OF_THE_BYE: i128 = 1 << 45;
const A_SEAT_TOO_OFTEN: i128 = 1 << 34;
/// Times the square of the gap in half points.
const A_GAP: i128 = 1 << 10;
/// It breaks no rule, and is avoided where that costs nothing.
const A_SEAT_DUE_TO_BOTH: i128 = 1;

pub struct Costs<'a> {
    /// Best first.
    pub field: &'a [Past],
}

impl<'a> Costs<'a> {
    pub fn new(field: &'a [Past]) -> Costs<'a> {
        Costs { field }
    }

    /// With the bye, if there is one.
    pub fn places(&self) -> usize {
        self.field.len().next_multiple_of(2)
    }

    pub fn of(&self, [one, other]: Pair) -> i128 {
        let one = &self.field[one];
        let Some(other) = self.field.get(other) else {
            return i128::from(one.byes) * A_FORMER_BYE
                + i128::from(one.half_points) * A_HALF_POINT_OF_THE_BYE;
        };
        let seat_faults = seat_faults(one, other).min(seat_faults(other, one));
        i128::from(one.is_kept_from(other)) * A_PAIR_KEPT_APART
            + one.meetings(other) as i128 * A_REPEAT
            + i128::from(seat_faults) * A_SEAT_TOO_OFTEN
            + i128::from(one.half_points.abs_diff(other.half_points)).pow(2) * A_GAP
            + i128::from(one.lean() * other.lean() > 0) * A_SEAT_DUE_TO_BOTH
    }

    /// Only what the rules count.
    pub fn by_the_rules(&self, pair: Pair) -> i128 {
        self.of(pair) / A_GAP
    }
}
