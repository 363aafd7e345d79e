//! `hard`: expectimax over the ranks that could turn up, with the network at the leaves.
//!
//! Nobody knows more than anybody else in this game, so the search needs no guess at the hidden cards. Under
//! `own-cards: seen` it plays safe: it takes the rivals to know all that it knows.

use cardfray_engine::{Knowledge, Rng, Seat};

use super::super::pyramid::Slot;
use super::super::secrecy::Faces;
use super::super::state::{ATTACKER, CaptureTheCommander, DEFENDER, Move, Place, Side, Table};
use super::battle::{Army, Fighter};
use super::mixing;
use super::network::{Network, Role, Row};
use super::odds::Odds;
use super::ranks::ranked;

/// About how many different results a battle has.
const RESULTS: u32 = 20;
/// At most so many of a position's attacks are searched further.
const BREADTH: u32 = 5;

pub struct Search<'a> {
    network: &'a Network,
    odds: Odds,
    seat: Seat,
    table: &'a Table,
    faces: Faces,
}

impl<'a> Search<'a> {
    pub fn new(network: &'a Network, knowledge: &'a Knowledge<CaptureTheCommander>) -> Search<'a> {
        let memory = ranked(knowledge);
        let (odds, faces) = (Odds::given(&memory.unseen_by_rank()), memory.faces);
        Search {
            network,
            odds,
            seat: knowledge.seat,
            table: &knowledge.view.table,
            faces,
        }
    }

    pub fn choose(&self, budget: u32, rng: &mut Rng) -> Move {
        if let Some(sides) = self.table.battle() {
            let picks: Vec<Slot> = self.table.picks(self.seat).iter().collect();
            let budget = budget / (RESULTS * RESULTS);
            let values: Vec<_> = picks
                .iter()
                .map(|&pick| self.pick_values(sides, pick, budget))
                .collect();
            return Move::Reveal(picks[mixing::draw(&values, rng)]);
        }
        let attackers = self.table.pyramids[self.seat].uncovered().iter();
        let attacks = self
            .table
            .targets_of(self.seat)
            .flat_map(|target| attackers.clone().map(move |with| (with, target)));
        let value = |(with, target), budget| self.attack_value(with, target, budget);
        let (with, target) = deepen(
            attacks.map(|attack| (attack, value(attack, 0))).collect(),
            budget,
            value,
        )
        .0;
        Move::Attack { target, with }
    }

    pub fn winning_chance(&self, mv: Move) -> f64 {
        let chance = match mv {
            Move::Attack { target, with } => self.attack_value(with, target, 1).into(),
            Move::Reveal(pick) => {
                let values = self.pick_values(&self.table.sides, pick, 1);
                values.iter().sum::<f64>() / values.len().max(1) as f64
            }
        };
        chance.clamp(0.0, 1.0)
    }

    #[inline]
    pub fn army(&self, seat: Seat) -> Army {
        Army::of(seat, self.table, &self.faces)
    }

    fn attack_value(&self, with: Slot, target: Place, budget: u32) -> f32 {
        let fighter = |seat, slot| Fighter::first(self.army(seat), slot, &self.odds, |army| army);
        let seats = [self.seat, target.seat];
        self.battle_value(
            seats,
            &[fighter(self.seat, with), fighter(target.seat, target.slot)],
            budget,
        )
    }

    /// The seat's chance with this pick, against each pick of the other side.
    fn pick_values(&self, sides: &[Side; 2], pick: Slot, budget: u32) -> Vec<f64> {
        let seats = sides.map(|side| side.first.seat);
        let rival = if seats[ATTACKER] == self.seat {
            seats[DEFENDER]
        } else {
            seats[ATTACKER]
        };
        let value = |reply| {
            let fighters = sides.map(|Side { first, shown }| {
                let slot = if first.seat == self.seat { pick } else { reply };
                Fighter::new(
                    self.army(first.seat),
                    slot,
                    (first.slot, shown),
                    &self.odds,
                    |army| army,
                )
            });
            f64::from(self.battle_value(seats, &fighters, budget))
        };
        self.table.picks(rival).iter().map(value).collect()
    }

    /// The seat's chance of winning the game once a battle that it is in has been fought. With more players, the odds
    /// against it in a duel with each rival are added up.
    fn battle_value(&self, seats: [Seat; 2], fighters: &[Fighter<Army>; 2], budget: u32) -> f32 {
        let attacking = seats[ATTACKER] == self.seat;
        let bystanders = self
            .table
            .still_in
            .without(seats[ATTACKER])
            .without(seats[DEFENDER]);
        fighters[ATTACKER].against(&fighters[DEFENDER], &self.odds, |attacker, defender| {
            let Some(&own) = (if attacking { attacker } else { defender }) else {
                return 0.0;
            };
            let defended = duel_result(attacker, defender, |attacker, defender| {
                self.duel(*defender, *attacker, budget)
            });
            let others = bystanders
                .iter()
                .map(|seat| 1.0 - self.network.judge(self.army(seat), own));
            let duels = others.chain([if attacking { 1.0 - defended } else { defended }]);
            1.0 / (1.0
                + duels
                    .map(|chance| (1.0 - chance) / chance.max(1e-6))
                    .sum::<f32>())
        })
    }

    /// The chance that the army to move wins a duel.
    fn duel(&self, moving: Army, waiting: Army, budget: u32) -> f32 {
        if budget == 0 {
            return self.network.judge(moving, waiting);
        }
        let value = |(with, target), budget| {
            let fighter = |army, slot| Fighter::first(army, slot, &self.odds, |army| army);
            fighter(moving, with).against(
                &fighter(waiting, target),
                &self.odds,
                |attacker, defender| {
                    1.0 - duel_result(attacker, defender, |attacker, defender| {
                        self.duel(*defender, *attacker, budget)
                    })
                },
            )
        };
        deepen(self.duel_attacks(moving, waiting), budget, value).1
    }

    /// Each attack in a duel, as the attacking slot and the target, with the network's word on how it turns out.
    pub fn duel_attacks(&self, moving: Army, waiting: Army) -> Vec<((Slot, Slot), f32)> {
        let fighter = |army, slot, next| {
            Fighter::first(army, slot, &self.odds, |army| self.network.sum(next, army))
        };
        let foes: Vec<(Slot, Fighter<Row>)> = waiting
            .slots
            .targets()
            .iter()
            .map(|slot| (slot, fighter(waiting, slot, Role::Moving)))
            .collect();
        let mut attacks = Vec::with_capacity(4 * foes.len());
        for with in moving.slots.uncovered().iter() {
            let own = fighter(moving, with, Role::Waiting);
            for (target, foe) in &foes {
                let value = own.against(foe, &self.odds, |attacker, defender| {
                    1.0 - duel_result(attacker, defender, |attacker, defender| {
                        self.network.chance(defender, attacker)
                    })
                });
                attacks.push(((with, *target), value));
            }
        }
        attacks
    }
}

/// The defender's chance after a battle: certain if a Commander has fallen, and otherwise as the duel `goes_on`.
#[inline]
fn duel_result<T>(
    attacker: Option<&T>,
    defender: Option<&T>,
    goes_on: impl FnOnce(&T, &T) -> f32,
) -> f32 {
    match (attacker, defender) {
        (Some(attacker), Some(defender)) => goes_on(attacker, defender),
        _ => f32::from(defender.is_some()),
    }
}

/// The best of some valued attacks, after sharing the budget among the most promising for a closer look.
fn deepen<A: Copy>(
    mut attacks: Vec<(A, f32)>,
    budget: u32,
    value: impl Fn(A, u32) -> f32,
) -> (A, f32) {
    attacks.sort_by(|a, b| b.1.total_cmp(&a.1));
    let breadth = (budget / RESULTS).min(BREADTH).min(attacks.len() as u32);
    if breadth > 1 {
        attacks.truncate(breadth as usize);
        attacks
            .iter_mut()
            .for_each(|(attack, worth)| *worth = value(*attack, budget / (breadth * RESULTS)));
        attacks.sort_by(|a, b| b.1.total_cmp(&a.1));
    }
    attacks[0]
}
