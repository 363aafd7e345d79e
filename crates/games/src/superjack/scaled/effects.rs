//! One step. Where it leaves a choice open, each byte is the most that any way of going on gives.

use std::borrow::Cow;

use cardfray_engine::scaled::{Decision, Scaled, flag, one_of, share};
use cardfray_engine::{Card, CardSet, Seat, Span, Step};

use super::aims::{self, Aim, CHANGE, CREATURE};
use super::summary::{CLASH, THREAT};
use crate::superjack::creature::{ACES, Creature, Creatures};
use crate::superjack::gems::{self, DRAWS, FIREBALLS, GEMS, MINES};
use crate::superjack::moves::{Action, Move, Target};
use crate::superjack::state::{Effect, Superjack, Tabletop};
use crate::superjack::steps::{Choice, Draft, Verb};

const KINDS: usize = Verb::COUNT + 8;

pub const EFFECTS: &[Span] = &[
    Span::new(
        "move",
        KINDS,
        "The move that it is part of: one of the 14 verbs of the span `verb`; pass or end; keep; mulligan; a pick; a discard; playing a gem; mining; drawing.",
    ),
    Span::new(
        "step",
        3,
        "It is the move's first step; its last; it is `done`.",
    ),
    Span::new(
        "gem",
        16,
        "The gem that it names is a Fireball; a mine; a draw; its owner has so many of the colour in play, of 6; and its twin; it is tapped; the straight through the colour with it, of 6; how much longer than without it, of 3; the same among the untapped gems left; it is half of an untapped pair; a spell is about to destroy it; a Royal Charge is still possible with it; of the own hand in that colour: strength, of 6; gems, of 2; the strongest creature that is payable afterwards, of 3; the same if the mines are used.",
    ),
    Span::new(
        "card",
        9,
        "The creature card to be played or discarded is a Jack; Queen; King; Ace; its strength, of 3; it can have a Royal Charge; the energy left of its colour, of 4, and lacking, of 3; the strongest creature payable afterwards, of 3.",
    ),
    Span::new(
        "victim",
        4,
        "A seat that it names, or could: its health, of 20; the untapped Fireballs take a share of that, with the combat's damage; all of it; the strength of its untapped creatures, of 8.",
    ),
    Span::new("creature", 11, CREATURE),
    Span::new("change", 8, CHANGE),
    Span::new(
        "blocker",
        3,
        "The blocker's strength, of 4; the attacker's blockers so far, of 2; all that are free would kill it together.",
    ),
    Span::new("clash", 6, CLASH),
    Span::new(
        "attacker",
        7,
        "The attacker that it adds: its strength, of 4; creatures that could block it, of 3; those that kill it and live, of 2; that kill it, of 2; that it kills, of 2; all of them together kill it; the strongest of them, of 4.",
    ),
    Span::new("attack", 4, THREAT),
    Span::new(
        "raid",
        4,
        "The same of the defender's creatures against those that stay at home.",
    ),
];

/// A step, taken.
struct Taken<'a> {
    table: &'a Tabletop,
    seat: Seat,
    hand: CardSet,
    choice: Choice,
    before: &'a Draft,
    draft: Draft,
    mv: Option<Move>,
}

pub fn foresee(decision: &Decision<Superjack>, step: Step, out: &mut Scaled) {
    let (table, seat, before) = (&decision.view.table, decision.seat, decision.draft);
    let (choice, mut draft) = (Choice::of(step, seat), before.clone());
    let mv = draft.take(table, seat, choice);
    let hand = decision.view.hands[seat];
    let taken = Taken {
        table,
        seat,
        hand,
        choice,
        before,
        draft,
        mv,
    };

    out.put(one_of::<KINDS>(taken.kind()));
    out.put(
        [
            before.verb.is_none(),
            taken.mv.is_some(),
            choice == Choice::Done,
        ]
        .map(flag),
    );
    out.put_most(taken.gems().map(|(owner, gem)| taken.gem(owner, gem)));
    out.put_most(taken.cards().iter().map(|card| taken.card(card)));
    out.put_most(taken.victims().map(|victim| taken.victim(victim)));
    taken.put_aims(out);
    taken.put_attack(out);
}

impl Taken<'_> {
    fn kind(&self) -> usize {
        let other = match (self.draft.verb, &self.mv) {
            (Some(verb), _) => return verb as usize,
            (_, Some(Move::Block(_))) => return Verb::Block as usize,
            (_, Some(Move::Keep)) => 1,
            (_, Some(Move::Mulligan)) => 2,
            (_, Some(Move::Pick(_))) => 3,
            (_, Some(Move::Discard(_))) => 4,
            (_, Some(Move::Act(Action::Gem(_)))) => 5,
            (_, Some(Move::Act(Action::Mine(_)))) => 6,
            (_, Some(Move::Act(Action::Draw(_)))) => 7,
            _ => 0,
        };
        Verb::COUNT + other
    }

    /// The gem that the step names, or those that an Ace could destroy.
    fn gems(&self) -> impl Iterator<Item = (Seat, Card)> {
        let named = if let Choice::Gem(owner, gem) = self.choice {
            Some((owner, gem))
        } else {
            None
        };
        let opponents = self.table.opponents(self.seat).iter();
        let owners = opponents.filter(|_| self.choice == Choice::Verb(Verb::Destroy));
        let of = |owner: Seat| {
            self.table.sides[owner]
                .gems
                .iter()
                .map(move |gem| (owner, gem))
        };
        named.into_iter().chain(owners.flat_map(of))
    }

    fn gem(&self, owner: Seat, gem: Card) -> [u8; 16] {
        let (table, side, colour) = (self.table, &self.table.sides[owner], gem.colour());
        let (this, is_own) = (CardSet::of(gem), owner == self.seat);
        let ready = if is_own {
            side.ready - self.before.gem_set()
        } else {
            side.ready
        };
        let run = |gems: CardSet| gems::longest_straight_in(gems, colour);
        let lengthens = |gems: CardSet| share(run(gems | this) - run(gems - this), 3);
        let held = if is_own {
            (self.hand & CardSet::colour(colour)) - this
        } else {
            CardSet::EMPTY
        };
        let (ready_after, mined) = match self.mv {
            Some(Move::Act(Action::Gem(_))) => (ready | this, 0),
            Some(Move::Act(Action::Mine(_))) => (ready - this, usize::from(table.house.mine)),
            _ => (ready - this, 0),
        };
        let funds = gems::count(ready_after, colour) + side.energy(colour) + mined;
        let by_mining = gems::count(ready_after & MINES, colour) * table.house.mining_gain();
        let payable = |funds| share(table.largest(held & table.house.within(funds, colour)), 3);
        [
            flag(FIREBALLS.contains(gem)),
            flag(MINES.contains(gem)),
            flag(DRAWS.contains(gem)),
            share(gems::count(side.gems, colour), 6),
            flag(side.gems.includes(gems::twins(gem) - this)),
            flag((side.gems - side.ready).contains(gem)),
            share(run(side.gems | this), 6),
            lengthens(side.gems),
            lengthens(ready),
            flag(ready.includes(gems::twins(gem))),
            flag(
                table
                    .spells
                    .iter()
                    .any(|spell| spell.effect == Effect::Destroy { owner, gem }),
            ),
            flag(
                self.draft
                    .subject
                    .is_some_and(|subject| self.may_charge(subject.card())),
            ),
            share(table.total_strength(Creatures::among(held, owner)), 6),
            share((held & GEMS).len(), 2),
            payable(funds),
            payable(funds + by_mining),
        ]
    }

    /// Whether some payment that has the gems named so far gives this card a Royal Charge.
    fn may_charge(&self, card: Card) -> bool {
        let (side, cost) = (&self.table.sides[self.seat], self.table.house.cost(card));
        let (ready, named) = (
            side.ready & CardSet::colour(card.colour()),
            self.draft.gem_set(),
        );
        let fewest = cost.saturating_sub(side.energy(card.colour())).max(2);
        let mut straights = (fewest..=cost).flat_map(|length| gems::straights(ready, length));
        self.draft.verb == Some(Verb::Summon)
            && gems::pair_leaders(named).is_empty()
            && straights.any(|straight| straight.includes(named))
    }

    /// The creature cards in hand that the step plays or discards, or leaves to choose from.
    fn cards(&self) -> CardSet {
        match (self.draft.verb, self.draft.subject, &self.mv) {
            (_, _, &Some(Move::Discard(card))) => CardSet::of(card) - GEMS,
            (Some(verb), Some(subject), _) if verb.is_paid() => CardSet::of(subject.card()),
            (Some(Verb::Summon), ..) => self.table.summonable(self.seat, self.hand),
            (Some(verb), ..) if verb.is_paid() => {
                self.table.affordable(self.seat, self.hand & ACES)
            }
            _ => CardSet::EMPTY,
        }
    }

    fn card(&self, card: Card) -> [u8; 9] {
        let (table, colour) = (self.table, card.colour());
        let spare = table.funds(self.seat, colour) as i32 - table.house.cost(card) as i32;
        let others = table.affordable(self.seat, self.hand) - CardSet::colour(colour);
        let same =
            (self.hand - CardSet::of(card)) & table.house.within(spare.max(0) as usize, colour);
        let [jack, queen, king, ace] = one_of(usize::from(card.rank() - Card::JACK));
        [
            jack,
            queen,
            king,
            ace,
            share(table.house.size(card.rank()), 3),
            flag(self.may_charge(card)),
            share(spare, 4),
            share(-spare, 3),
            share(table.largest(others | same), 3),
        ]
    }

    fn victims(&self) -> impl Iterator<Item = Seat> {
        self.table
            .opponents(self.seat)
            .iter()
            .filter(|&rival| match &self.mv {
                Some(Move::Act(Action::Fireball { target, .. })) => {
                    *target == Target::Player(rival)
                }
                _ => self.draft.verb == Some(Verb::Fireball) || self.choice == Choice::Seat(rival),
            })
    }

    fn victim(&self, victim: Seat) -> [u8; 4] {
        let (table, health) = (self.table, self.table.sides[victim].health);
        let fireballs = (table.sides[self.seat].ready & FIREBALLS).len() as i32;
        let is_struck = table.in_combat() && table.combat.defender == victim;
        let struck = if is_struck {
            table.forecast(&table.combat).to_defender
        } else {
            0
        };
        let damage = struck + fireballs * i32::from(table.house.fireball_player);
        [
            share(health, 20),
            share(damage, health),
            flag(damage >= health),
            share(table.total_strength(table.untapped(victim)), 8),
        ]
    }

    fn put_aims(&self, out: &mut Scaled) {
        let mut table = Cow::Borrowed(self.table);
        if !self.before.blocks.is_empty() {
            table.to_mut().combat = self.table.combat.with_blocks(&self.before.blocks);
        }
        let aims = aims::aims(
            &table,
            self.seat,
            self.before,
            &self.draft,
            self.mv.as_ref(),
        );
        let scaled: Vec<_> = aims
            .iter()
            .map(|aim| aim.scaled(&table, self.seat))
            .collect();
        out.put_most(scaled.iter().map(|(creature, _)| *creature));
        out.put_most(scaled.iter().map(|(_, change)| *change));
        out.put_most(aims.iter().filter_map(|aim| {
            let Aim::Block(block) = aim else { return None };
            let named: Creatures = table.combat.blockers_of(block.attacker).collect();
            let free = table.able_blockers(
                block.attacker,
                table.untapped(self.seat) - self.before.creature_set(),
            );
            Some([
                share(table.strength(block.blocker), 4),
                share(named.len(), 2),
                flag(table.total_strength(named | free) >= table.life(block.attacker).into()),
            ])
        }));
        let is_block = self.kind() == Verb::Block as usize;
        out.put_some(is_block.then(|| table.scaled_clash(&table.combat, self.seat)));
    }

    /// Ending the first main phase counts as an attack with nothing.
    fn put_attack(&self, out: &mut Scaled) {
        let (table, seat) = (self.table, self.seat);
        let declines = table.may_attack() && self.mv == Some(Move::End);
        let defender = (self.draft.defender).or(declines.then(|| table.main_rival(seat)));
        let attackers = self.draft.creature_set();
        let added = (attackers - self.before.creature_set()).first();
        out.put_some(
            added
                .zip(defender)
                .map(|(added, defender)| attacker(table, added, defender)),
        );
        out.put_some(
            defender
                .map(|rival| table.scaled_threat(attackers, table.untapped(rival), [seat, rival])),
        );
        out.put_some(defender.map(|rival| {
            table.scaled_threat(
                table.sides[rival].creatures,
                table.untapped(seat) - attackers,
                [rival, seat],
            )
        }));
    }
}

fn attacker(table: &Tabletop, attacker: Creature, defender: Seat) -> [u8; 7] {
    let (strength, life) = (table.strength(attacker), table.life(attacker));
    let blockers = table.able_blockers(attacker, table.untapped(defender));
    let killers = blockers.such_that(|blocker| table.strength(blocker) >= life);
    let victims = blockers.such_that(|blocker| table.life(blocker) <= strength);
    let strongest = table.strongest(blockers);
    [
        share(strength, 4),
        share(blockers.len(), 3),
        share((killers - victims).len(), 2),
        share(killers.len(), 2),
        share(victims.len(), 2),
        flag(table.total_strength(blockers) >= life.into()),
        share(strongest.map_or(0, |blocker| table.strength(blocker)), 4),
    ]
}
