//! The shape of a pyramid: what covers what, and what lies next to what.
//!
//! ```text
//!  1   2   3   4
//!    5   6   7
//!    8   9  10
//!     11  12
//!       13
//! ```

use std::fmt;

use cardfray_engine::Argument;

pub const SLOTS: usize = 13;

/// A place in a pyramid. Its index counts from 0; its number, which people and records use, counts from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot(u8);

/// Each slot's column, in half cards, and row, from the front.
const PLACES: [(i16, i16); SLOTS] = [
    (0, 0),
    (2, 0),
    (4, 0),
    (6, 0),
    (1, 1),
    (3, 1),
    (5, 1),
    (1, 2),
    (3, 2),
    (5, 2),
    (2, 3),
    (4, 3),
    (3, 4),
];

/// For each slot, the slots that lie `rows` further back and at most `reach` half cards to either side.
const fn near(rows: i16, reach: i16) -> [u16; 16] {
    let mut sets = [0; 16];
    let mut pair = 0;
    while pair < SLOTS * SLOTS {
        let (slot, other) = (pair / SLOTS, pair % SLOTS);
        let ((x, y), (other_x, other_y)) = (PLACES[slot], PLACES[other]);
        if slot != other && other_y - y == rows && (other_x - x).abs() <= reach {
            sets[slot] |= 1 << other;
        }
        pair += 1;
    }
    sets
}

const IN_FRONT: [u16; 16] = near(-1, 1);
const BESIDE: [u16; 16] = near(0, 2);
const BEHIND: [u16; 16] = near(1, 1);

impl Slot {
    pub const COMMANDER: Slot = Slot(12);

    #[inline]
    pub const fn at(index: usize) -> Slot {
        Slot(index as u8)
    }

    /// Below 16, so that an array of that length needs no bounds check.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % 16
    }

    /// Its column, in half cards, and its row, from the front.
    #[inline]
    pub fn place(self) -> (i16, i16) {
        PLACES[self.index()]
    }

    #[inline]
    pub const fn covered_by(self) -> Slots {
        Slots(IN_FRONT[self.index()])
    }

    #[inline]
    pub const fn adjacent(self) -> Slots {
        Slots(IN_FRONT[self.index()] | BESIDE[self.index()] | BEHIND[self.index()])
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

/// A set of slots, such as those of one pyramid that still hold a card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slots(u16);

/// What follows from which slots hold a card, worked out once for every set.
#[derive(Clone, Copy)]
struct Shape {
    uncovered: Slots,
    targets: Slots,
    depth: u8,
}

const SETS: usize = 1 << SLOTS;

static SHAPES: [Shape; SETS] = {
    let mut shapes = [Shape {
        uncovered: Slots::NONE,
        targets: Slots::NONE,
        depth: 0,
    }; SETS];
    let mut held = 0;
    while held < SETS {
        shapes[held] = shape_of(held as u16);
        held += 1;
    }
    shapes
};

const fn shape_of(held: u16) -> Shape {
    let (mut uncovered, mut targets, mut depths) = (0, 0, [0; SLOTS]);
    let mut slot = 0;
    while slot < SLOTS {
        let front = IN_FRONT[slot];
        if held >> slot & 1 != 0 {
            depths[slot] = 1;
            if front & held == 0 {
                uncovered |= 1 << slot;
            }
            if front == 0 || front & held != front {
                targets |= 1 << slot;
            } else {
                let (left, right) = (
                    depths[front.trailing_zeros() as usize],
                    depths[front.ilog2() as usize],
                );
                depths[slot] += if left < right { left } else { right };
            }
        }
        slot += 1;
    }
    Shape {
        uncovered: Slots(uncovered),
        targets: Slots(targets),
        depth: depths[SLOTS - 1],
    }
}

/// A set of slots as a list: a nibble for each member, and its length in the top nibble.
#[derive(Clone, Copy)]
struct List(u64);

static LISTS: [List; SETS] = {
    let mut lists = [List(0); SETS];
    let mut set = 1;
    while set < SETS {
        let List(others) = lists[set & (set - 1)];
        lists[set] = List(((others >> 60) + 1) << 60 | others << 4 | set.trailing_zeros() as u64);
        set += 1;
    }
    lists
};

/// Each pyramid's uncovered cards and targets, so that a random attack waits for one load and not two in a row.
static FRONTS: Fronts = {
    let mut fronts = Fronts {
        uncovered: [List(0); SETS],
        targets: [List(0); SETS],
    };
    let mut held = 0;
    while held < SETS {
        fronts.uncovered[held] = LISTS[SHAPES[held].uncovered.0 as usize];
        fronts.targets[held] = LISTS[SHAPES[held].targets.0 as usize];
        held += 1;
    }
    fronts
};

struct Fronts {
    uncovered: [List; SETS],
    targets: [List; SETS],
}

impl List {
    #[inline]
    fn len(self) -> u64 {
        self.0 >> 60
    }

    #[inline]
    fn choose(self, bits: u16) -> Slot {
        let nth = (u64::from(bits) * self.len()) >> 16;
        Slot((self.0 >> (4 * nth) & 15) as u8)
    }
}

impl Slots {
    pub const NONE: Slots = Slots(0);
    pub const ALL: Slots = Slots(SETS as u16 - 1);
    /// The [`depth`](Slots::depth) of a whole pyramid.
    pub const FULL_DEPTH: usize = 5;

    #[inline]
    pub const fn of(slot: Slot) -> Slots {
        Slots(1 << slot.index())
    }

    /// Its place in the tables above.
    #[inline]
    const fn key(self) -> usize {
        self.0 as usize % SETS
    }

    #[inline]
    pub const fn with(self, slot: Slot) -> Slots {
        Slots(self.0 | Slots::of(slot).0)
    }

    #[inline]
    pub const fn without(self, gone: Slots) -> Slots {
        Slots(self.0 & !gone.0)
    }

    #[inline]
    pub const fn among(self, others: Slots) -> Slots {
        Slots(self.0 & others.0)
    }

    #[inline]
    pub const fn contains(self, slot: Slot) -> bool {
        self.0 >> slot.index() & 1 != 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        LISTS[self.key()].len() as usize
    }

    /// The member that 16 random bits select.
    #[inline]
    pub fn choose(self, bits: u16) -> Slot {
        LISTS[self.key()].choose(bits)
    }

    #[inline]
    pub fn choose_uncovered(self, bits: u16) -> Slot {
        FRONTS.uncovered[self.key()].choose(bits)
    }

    #[inline]
    pub fn choose_target(self, bits: u16) -> Slot {
        FRONTS.targets[self.key()].choose(bits)
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Slot> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let slot = (left != 0).then(|| Slot(left.trailing_zeros() as u8))?;
            left &= left - 1;
            Some(slot)
        })
    }

    /// The cards that nothing covers, which may attack.
    #[inline]
    pub fn uncovered(self) -> Slots {
        SHAPES[self.key()].uncovered
    }

    /// The uncovered and partly uncovered cards, which may be attacked.
    #[inline]
    pub fn targets(self) -> Slots {
        SHAPES[self.key()].targets
    }

    /// The fewest single captures that would take the Commander, its own included.
    #[inline]
    pub fn depth(self) -> usize {
        SHAPES[self.key()].depth.into()
    }
}

impl From<Slot> for Argument {
    fn from(slot: Slot) -> Argument {
        (slot.index() + 1).into()
    }
}

impl From<Slots> for Argument {
    fn from(slots: Slots) -> Argument {
        Argument::list(slots.iter())
    }
}
