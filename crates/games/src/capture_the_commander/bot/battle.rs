//! Every way that a battle can go, as far as anyone can tell before the cards are turned.

use std::iter::successors;

use arrayvec::ArrayVec;
use cardfray_engine::{Knowledge, MAX_SEATS, Seat};

use super::super::house::TiePick;
use super::super::pyramid::{Slot, Slots};
use super::super::state::{CaptureTheCommander, Place};
use super::habits::Habits;
use super::odds::{Odds, UNKNOWN};
use super::ranks::ranked;

/// A pyramid as everyone knows it.
#[derive(Clone, Copy, Debug)]
pub struct Army {
    pub slots: Slots,
    pub habits: Habits,
    ranks: [u8; 16],
    tie_pick: TiePick,
}

pub type Armies = ArrayVec<Army, MAX_SEATS>;

impl Army {
    /// Each seat that is still in, from this seat on, with its army as this seat knows it.
    pub fn in_turn(
        knowledge: &Knowledge<CaptureTheCommander>,
    ) -> ArrayVec<(Seat, Army), MAX_SEATS> {
        Army::with_habits(knowledge, Habits::of_each_seat(knowledge))
    }

    pub fn with_habits(
        knowledge: &Knowledge<CaptureTheCommander>,
        habits: [Habits; MAX_SEATS],
    ) -> ArrayVec<(Seat, Army), MAX_SEATS> {
        let (table, memory) = (&knowledge.view.table, ranked(knowledge));
        let army = |seat: Seat| Army {
            slots: table.pyramids[seat],
            habits: habits[seat],
            ranks: std::array::from_fn(|index| {
                let slot = Slot::at(index);
                memory.faces.rank(Place { seat, slot }) as u8
            }),
            tie_pick: table.house.tie_pick,
        };
        successors(Some(knowledge.seat), |&seat| {
            Some(table.still_in.after(seat))
        })
        .take(table.still_in.len())
        .map(|seat| (seat, army(seat)))
        .collect()
    }

    #[inline]
    pub fn rank(&self, slot: Slot) -> usize {
        self.ranks[slot.index()].into()
    }

    #[inline]
    fn showing(mut self, slot: Slot, rank: usize) -> Army {
        self.ranks[slot.index()] = rank as u8;
        self
    }

    /// None if that loses the Commander.
    #[inline]
    fn losing(self, slots: Slots) -> Option<Army> {
        (!slots.contains(Slot::COMMANDER)).then_some(Army {
            slots: self.slots.without(slots),
            ..self
        })
    }
}

/// A card about to be shown, with what each result would leave of its army, in whatever form `T` is quickest to judge.
pub struct Fighter<T> {
    rank: usize,
    cards: usize,
    /// For each rank that it may have: that rank, its chance, and the army after a win.
    wins: ArrayVec<(usize, f32, T), 13>,
    loss: Option<T>,
    /// The army after winning a tie, leaving aside what that would show.
    intact: T,
    /// In a tie, the rank of the likely pick and the army after losing with it.
    reserve: Option<(usize, Option<T>)>,
}

impl<T> Fighter<T> {
    /// The card in `slot`, in a battle that its side began with `first` and in which it has `shown` others.
    pub fn new(
        army: Army,
        slot: Slot,
        (first, shown): (Slot, Slots),
        odds: &Odds,
        form: impl Fn(Army) -> T,
    ) -> Self {
        let (rank, shown, mut wins) = (army.rank(slot), shown.with(slot), ArrayVec::new());
        if rank == UNKNOWN {
            for (rank, &share) in odds
                .shares
                .iter()
                .enumerate()
                .filter(|(_, share)| **share > 0.0)
            {
                wins.push((rank, share, form(army.showing(slot, rank))));
            }
        } else {
            wins.push((rank, 1.0, form(army)));
        }
        let appeal = |pick: &Slot| {
            odds.beats(army.rank(*pick), UNKNOWN) - f32::from(*pick == Slot::COMMANDER)
        };
        let pick = first
            .adjacent()
            .among(army.tie_pick.allows(army.slots))
            .without(shown)
            .iter()
            .max_by(|a, b| appeal(a).total_cmp(&appeal(b)));
        Fighter {
            rank,
            cards: army.slots.len(),
            wins,
            loss: army.losing(shown).map(&form),
            intact: form(army),
            reserve: pick.map(|pick| (army.rank(pick), army.losing(shown.with(pick)).map(&form))),
        }
    }

    /// A card that begins a battle.
    pub fn first(army: Army, slot: Slot, odds: &Odds, form: impl Fn(Army) -> T) -> Self {
        Fighter::new(army, slot, (slot, Slots::NONE), odds, form)
    }

    /// The sum of `value` times its chance, over each result but a tie; and the chance of a tie.
    #[inline]
    pub fn untied<U>(
        &self,
        foe: &Fighter<U>,
        odds: &Odds,
        value: impl Fn(Option<&T>, Option<&U>) -> f32,
    ) -> (f32, f32) {
        let (mut sum, mut tie) = (0.0, 1.0);
        for (rank, share, army) in &self.wins {
            let chance = share * odds.beats(*rank, foe.rank);
            sum += weighed(chance, || value(Some(army), foe.loss.as_ref()));
            tie -= chance;
        }
        for (rank, share, army) in &foe.wins {
            let chance = share * odds.beats(*rank, self.rank);
            sum += weighed(chance, || value(self.loss.as_ref(), Some(army)));
            tie -= chance;
        }
        (sum, tie)
    }

    /// The mean `value` of the attacker's and the defender's armies after this card attacks. A tie is taken to be
    /// settled by the next picks.
    #[inline]
    pub fn against<U>(
        &self,
        foe: &Fighter<U>,
        odds: &Odds,
        value: impl Fn(Option<&T>, Option<&U>) -> f32,
    ) -> f32 {
        let (sum, tie) = self.untied(foe, odds, &value);
        let (won, own_loss, foe_loss) = match (&self.reserve, &foe.reserve) {
            (Some((own, own_loss)), Some((other, foe_loss))) => (
                0.5 * (1.0 + odds.beats(*own, *other) - odds.beats(*other, *own)),
                own_loss,
                foe_loss,
            ),
            _ => (f32::from(self.cards > foe.cards), &self.loss, &foe.loss),
        };
        sum + weighed(tie * won, || value(Some(&self.intact), foe_loss.as_ref()))
            + weighed(tie * (1.0 - won), || {
                value(own_loss.as_ref(), Some(&foe.intact))
            })
    }
}

/// A result that can hardly happen is not judged.
#[inline]
fn weighed(chance: f32, value: impl FnOnce() -> f32) -> f32 {
    if chance > 1e-4 { chance * value() } else { 0.0 }
}
