//! Whether a small field can play some more rounds with no repeat, and no second bye before everyone's first.

use super::cost::Pair;
use super::past::Past;

pub const MAX_FIELD: usize = 16;
/// The question is NP-hard. After this much work for one round, the answer is no.
const MAX_STEPS: usize = 50_000_000;

/// A set of places in the field, a bit each.
pub type Places = u32;

pub fn each_place(mut places: Places) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (places != 0).then(|| places.trailing_zeros() as usize)?;
        places &= places - 1;
        Some(first)
    })
}

/// Who may still meet whom, and have a bye.
#[derive(Clone)]
pub struct Openings {
    entrants: usize,
    unmet: [Places; MAX_FIELD],
    byes: [u32; MAX_FIELD],
}

impl Openings {
    pub fn new(field: &[Past]) -> Openings {
        let (mut unmet, mut byes) = ([0; MAX_FIELD], [0; MAX_FIELD]);
        for (place, past) in field.iter().enumerate() {
            let is_new = |&at: &usize| {
                at != place && past.meetings(&field[at]) == 0 && !past.is_kept_from(&field[at])
            };
            unmet[place] = (0..field.len())
                .filter(is_new)
                .map(|other| 1 << other)
                .sum();
            byes[place] = past.byes;
        }
        Openings {
            entrants: field.len(),
            unmet,
            byes,
        }
    }

    /// With the bye's place, if there is one.
    pub fn everyone(&self) -> Places {
        (1 << self.entrants.next_multiple_of(2)) - 1
    }

    fn due_a_bye(&self) -> Places {
        let byes = &self.byes[..self.entrants];
        let fewest = byes.iter().min().filter(|_| self.entrants % 2 == 1);
        let places = (0..self.entrants).filter(|&place| Some(&byes[place]) == fewest);
        places.map(|place| 1 << place).sum()
    }

    /// By place, those that it may be paired with in the next round.
    fn partners(&self) -> [Places; MAX_FIELD] {
        let mut partners = self.unmet;
        for place in each_place(self.due_a_bye()) {
            partners[place] |= 1 << self.entrants;
            partners[self.entrants] |= 1 << place;
        }
        partners
    }

    pub fn allows(&self, [one, other]: Pair) -> bool {
        self.partners()[one] & 1 << other != 0
    }

    pub fn after(&self, round: &[Pair]) -> Openings {
        let mut after = self.clone();
        for &[one, other] in round {
            if other == self.entrants {
                after.byes[one] += 1;
            } else {
                after.unmet[one] &= !(1 << other);
                after.unmet[other] &= !(1 << one);
            }
        }
        after
    }

    /// In each round someone of an odd group plays outside it, or has the bye. This finds a group that cannot.
    fn starves_a_group(&self, rounds: usize) -> bool {
        let due = self.due_a_bye();
        // Once all who are due have had one, anyone may have another.
        let later_byes = match due.count_ones() as usize {
            0 => 0,
            first_byes => rounds.saturating_sub(first_byes),
        };
        let ways_out = |group: Places| -> u32 {
            let games = each_place(group).map(|place| (self.unmet[place] & !group).count_ones());
            games.sum::<u32>() + (group & due).count_ones()
        };
        let groups = (1..1 << self.entrants).filter(|group: &Places| group.count_ones() % 2 == 1);
        groups
            .map(ways_out)
            .any(|ways| ways as usize + later_byes < rounds)
    }
}

#[derive(Default)]
pub struct LookAhead {
    steps: usize,
}

/// One round of the search.
struct Attempt<'a> {
    openings: &'a Openings,
    partners: [Places; MAX_FIELD],
    rounds: usize,
    chosen: Vec<Pair>,
    /// None until a way to pair this round has led nowhere, since finding out is slow and mostly needless.
    is_hopeless: Option<bool>,
}

impl LookAhead {
    pub fn can_pair(&mut self, openings: &Openings, rounds: usize) -> bool {
        let mut attempt = Attempt {
            openings,
            partners: openings.partners(),
            rounds,
            chosen: Vec::new(),
            is_hopeless: None,
        };
        rounds == 0 || self.complete(&mut attempt, openings.everyone())
    }

    fn complete(&mut self, attempt: &mut Attempt, unpaired: Places) -> bool {
        self.steps += 1;
        let choices = |place: &usize| attempt.partners[*place] & unpaired;
        let Some(one) = each_place(unpaired).min_by_key(|place| choices(place).count_ones()) else {
            return self.follow(attempt);
        };
        for other in each_place(choices(&one)) {
            if self.steps > MAX_STEPS || attempt.is_hopeless == Some(true) {
                break;
            }
            attempt.chosen.push([one.min(other), one.max(other)]);
            if self.complete(attempt, unpaired & !(1 << one | 1 << other)) {
                return true;
            }
            attempt.chosen.pop();
        }
        false
    }

    /// Whether the rest can follow the round that has been chosen.
    fn follow(&mut self, attempt: &mut Attempt) -> bool {
        let Attempt {
            openings, rounds, ..
        } = *attempt;
        if self.can_pair(&openings.after(&attempt.chosen), rounds - 1) {
            return true;
        }
        attempt.is_hopeless.get_or_insert_with(|| {
            self.steps += 1 << openings.entrants >> 2;
            openings.starves_a_group(rounds)
        });
        false
    }
}
