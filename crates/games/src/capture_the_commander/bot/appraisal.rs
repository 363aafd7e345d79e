//! `hard`: the exact odds of each result of one battle, and the network's judgement of what that leaves.
//!
//! Nobody knows more than anybody else in this game, so it needs no guess at the hidden cards. Under
//! `own-cards: seen` it plays safe: it takes the rivals to know all that it knows.

use arrayvec::ArrayVec;
use cardfray_ai::{Network, Sum, chance_of, mixing};
use cardfray_engine::{Knowledge, MAX_SEATS, Rng, Seat};

use super::super::pyramid::Slot;
use super::super::state::{ATTACKER, CaptureTheCommander, DEFENDER, Move, Place, Side, Tabletop};
use super::battle::{Armies, Army, Fighter};
use super::features::{self, Role};
use super::habits::Habits;
use super::odds::Odds;
use super::ranks::ranked;

pub struct Appraisal<'a> {
    network: &'a Network,
    odds: Odds,
    table: &'a Tabletop,
    /// Those still in, from the seat's own on.
    seats: ArrayVec<Seat, MAX_SEATS>,
    armies: Armies,
}

impl<'a> Appraisal<'a> {
    pub fn new(
        network: &'a Network,
        knowledge: &'a Knowledge<CaptureTheCommander>,
    ) -> Appraisal<'a> {
        Appraisal::with_habits(network, knowledge, Habits::of_each_seat(knowledge))
    }

    pub fn with_habits(
        network: &'a Network,
        knowledge: &'a Knowledge<CaptureTheCommander>,
        habits: [Habits; MAX_SEATS],
    ) -> Appraisal<'a> {
        let (seats, armies) = Army::with_habits(knowledge, habits).into_iter().unzip();
        Appraisal {
            network,
            odds: Odds::given(&ranked(knowledge).unseen_by_rank()),
            table: &knowledge.view.table,
            seats,
            armies,
        }
    }

    pub fn choose(&self, rng: &mut Rng) -> Move {
        let Some(sides) = self.table.battle() else {
            let attacks = self.attacks().into_iter();
            let best = attacks.min_by(|a, b| b.1.total_cmp(&a.1));
            return best.map_or(Move::Reveal(Slot::COMMANDER), |(mv, _)| mv);
        };
        let picks: Vec<Slot> = self.table.picks(self.seats[0]).iter().collect();
        let values = |&pick| self.pick_values(sides, pick);
        let values: Vec<_> = picks.iter().map(values).collect();
        Move::Reveal(picks[mixing::draw(&values, rng)])
    }

    /// The mean of [`chance_after_turn`](Self::chance_after_turn) after an attack, unless its battle is a tie.
    pub fn chance_unless_tied(&self, with: Slot, target: Place) -> f64 {
        let defender = self.place_of(target.seat);
        let fighter =
            |place: usize, slot| Fighter::first(self.armies[place], slot, &self.odds, |army| army);
        let judged = |own: Option<&Army>, foe: Option<&Army>| {
            own.map_or(0.0, |own| {
                self.judge(&after_battle(&self.armies, own, defender, foe))
            })
        };
        let (sum, tie) =
            fighter(0, with).untied(&fighter(defender, target.slot), &self.odds, judged);
        (sum / (1.0 - tie).max(f32::EPSILON)).into()
    }

    /// The seat's chance when it has just had its turn.
    pub fn chance_after_turn(&self) -> f64 {
        self.judge(&self.armies).into()
    }

    fn place_of(&self, seat: Seat) -> usize {
        self.seats.iter().position(|&own| own == seat).unwrap_or(0)
    }

    #[inline]
    fn sum(&self, role: Role, army: &Army) -> Sum {
        features::sum(self.network, role, army)
    }

    /// The armies' sums, in turn order from the one that is judged, but for those at `skipped`.
    fn sum_of(&self, armies: &[Army], skipped: &[usize]) -> Sum {
        let each = Role::each(armies.len()).iter().zip(armies).enumerate();
        each.filter(|(place, _)| !skipped.contains(place))
            .fold(Sum::ZERO, |sum, (_, (&role, army))| {
                sum + &self.sum(role, army)
            })
    }

    #[inline]
    fn chance(&self, sum: &Sum) -> f32 {
        chance_of(self.network.answer(sum))
    }

    /// The first army's chance when it has just had its turn.
    fn judge(&self, armies: &[Army]) -> f32 {
        match *armies {
            [_] => 1.0,
            _ => self.chance(&self.sum_of(armies, &[])),
        }
    }

    /// Each of the seat's attacks, and its chance of winning the game with it.
    pub fn attacks(&self) -> Vec<(Move, f32)> {
        let armies = &self.armies[..];
        let roles = Role::each(armies.len());
        let attacker = |slot| {
            let form = |army| (army, self.sum(roles[0], &army));
            (slot, Fighter::first(armies[0], slot, &self.odds, form))
        };
        let attackers: Vec<_> = armies[0].slots.uncovered().iter().map(attacker).collect();
        let mut attacks = Vec::new();
        for (defender, army) in armies.iter().enumerate().skip(1) {
            let bystanders = self.sum_of(armies, &[0, defender]);
            for slot in army.slots.targets().iter() {
                let target = Place {
                    seat: self.seats[defender],
                    slot,
                };
                let form = |army| (army, bystanders + &self.sum(roles[defender], &army));
                let foe = Fighter::first(*army, slot, &self.odds, form);
                for (with, own) in &attackers {
                    let chance = own.against(&foe, &self.odds, |own, foe| match (own, foe) {
                        (Some((_, own)), Some((_, others))) => self.chance(&(*own + others)),
                        (Some((own, _)), None) => {
                            self.judge(&after_battle(armies, own, defender, None))
                        }
                        (None, _) => 0.0,
                    });
                    attacks.push((
                        Move::Attack {
                            target,
                            with: *with,
                        },
                        chance,
                    ));
                }
            }
        }
        attacks
    }

    /// The seat's chance with this pick, against each pick of the other side.
    fn pick_values(&self, sides: &[Side; 2], pick: Slot) -> Vec<f64> {
        let attacking = sides[ATTACKER].first.seat == self.seats[0];
        let rival = sides[if attacking { DEFENDER } else { ATTACKER }]
            .first
            .seat;
        let value = |reply| {
            let [attacker, defender] = sides.map(|Side { first, shown }| {
                let slot = if first.seat == rival { reply } else { pick };
                let army = self.armies[self.place_of(first.seat)];
                Fighter::new(army, slot, (first.slot, shown), &self.odds, |army| army)
            });
            let chance = attacker.against(&defender, &self.odds, |attacker, defender| {
                let (own, foe) = if attacking {
                    (attacker, defender)
                } else {
                    (defender, attacker)
                };
                let Some(own) = own else { return 0.0 };
                match after_battle(&self.armies, own, self.place_of(rival), foe)[..] {
                    [own, foe] if !attacking => 1.0 - self.judge(&[foe, own]),
                    // Among more, the order of play matters too little to a pick to be learned for it.
                    ref armies => self.judge(armies),
                }
            });
            f64::from(chance)
        };
        self.table.picks(rival).iter().map(value).collect()
    }
}

/// The armies once the first has become `own`, and the one at `place` has become `foe` or is out.
fn after_battle(armies: &[Army], own: &Army, place: usize, foe: Option<&Army>) -> Armies {
    let changed = |(index, army)| match index {
        0 => Some(own),
        _ if index == place => foe,
        _ => Some(army),
    };
    armies
        .iter()
        .enumerate()
        .filter_map(changed)
        .copied()
        .collect()
}
