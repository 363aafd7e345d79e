//! The position, with the opponents reduced to the one that matters now.

use cardfray_engine::scaled::{Decision, LEAD, Scaled, flag, lead, one_of, share};
use cardfray_engine::{CardSet, Seat, Span};

use crate::superjack::creature::{ACES, CREATURE_CARDS, Creatures};
use crate::superjack::gems::{self, COLOURS, DRAWS, FIREBALLS, GEMS, MINES};
use crate::superjack::moves::Target;
use crate::superjack::state::{Combat, Effect, Phase, Superjack, Tabletop};

pub const SUMMARY: &[Span] = &[
    LEAD,
    Span::new(
        "moment",
        10,
        "What is due: a pick, a mulligan, a discard, an order, a main phase, a block, an answer, a go, an end step, nothing.",
    ),
    Span::new(
        "timing",
        6,
        "It is the own turn; the own turn is next; the first main phase; a gem may be played; a move is half built; quiet turns, of 20.",
    ),
    Span::new(
        "own_side",
        21,
        "Health, of 20, and of 6; cards in hand, of 6; in the deck, of 35; gems in the richer colour and the poorer, of 6; untapped gems, of 8; Fireballs, mines and draws among them, of 3; pairs, of 2; the longest straight, and the longest untapped, of 6; mined energy, of 4; an Ace could be paid for; creatures, of 5; their strength, of 10; the untapped ones, of 4; their strength, of 8; the strongest, of 6; Jacks, of 3.",
    ),
    Span::new(
        "rival_side",
        21,
        "The same of the opponent in this combat, or else of the one with least health.",
    ),
    Span::new(
        "own_hand",
        6,
        "Gems, of 3; creature cards, of 4; their strength, of 8; Aces, of 2; an Ace can be paid for; the strongest that can be, of 3.",
    ),
    Span::new(
        "spell",
        6,
        "The newest spell summons; destroys; counters; is a Fireball at a creature; at a seat; is the seat's own.",
    ),
    Span::new("combat", 6, CLASH),
    Span::new("own_threat", 4, THREAT),
    Span::new("rival_threat", 4, "The same of the opponent's creatures."),
];
pub const CLASH: &str = "As things stand: damage to the defender, of 8; its share of the health; it is fatal; it is with the attacker's untapped gems; own strength that dies, of 4; the opponents', of 4.";
pub const THREAT: &str = "The damage that passes when each blocker stops one of the strongest, of 8; its share of the health; it is fatal; it is with the untapped gems.";

impl Tabletop {
    pub(super) fn main_rival(&self, seat: Seat) -> Seat {
        let weakest = || {
            self.opponents_in_turn(seat)
                .min_by_key(|&rival| self.sides[rival].health)
        };
        match self.in_combat() {
            true if self.turn == seat => self.combat.defender,
            true => self.turn,
            _ => weakest().unwrap_or(seat),
        }
    }

    /// The strength of the strongest creature among these cards.
    pub(super) fn largest(&self, cards: CardSet) -> u8 {
        let sizes = (cards & CREATURE_CARDS)
            .iter()
            .map(|card| self.house.size(card.rank()));
        sizes.max().unwrap_or(0)
    }

    fn blow(&self, damage: i32, attacker: Seat, defender: Seat) -> [u8; 4] {
        let health = self.sides[defender].health;
        [
            share(damage, 8),
            share(damage, health),
            flag(damage >= health),
            flag(damage + self.reach(attacker) >= health),
        ]
    }

    /// The bytes that [`THREAT`] describes.
    pub(super) fn scaled_threat(
        &self,
        attackers: Creatures,
        blockers: Creatures,
        [attacker, defender]: [Seat; 2],
    ) -> [u8; 4] {
        self.blow(
            self.unstopped(attackers, blockers.len()),
            attacker,
            defender,
        )
    }

    /// The bytes that [`CLASH`] describes.
    pub(super) fn scaled_clash(&self, combat: &Combat, seat: Seat) -> [u8; 6] {
        let (clash, own) = (self.forecast(combat), self.sides[seat].creatures);
        let [damage, part, fatal, with_gems] =
            self.blow(clash.to_defender, self.turn, combat.defender);
        let [lost, killed] = [clash.deaths & own, clash.deaths - own]
            .map(|dead| share(self.total_strength(dead), 4));
        [damage, part, fatal, with_gems, lost, killed]
    }
}

pub fn summarise(decision: &Decision<Superjack>, out: &mut Scaled) {
    let (table, seat) = (&decision.view.table, decision.seat);
    let (hand, rival) = (decision.view.hands[seat], table.main_rival(seat));
    out.put(lead(
        table.sides[seat].health.max(0) - table.sides[rival].health.max(0),
        20,
    ));
    out.put(one_of::<10>(table.moment() as usize));
    out.put([
        flag(table.turn == seat),
        flag(table.seats.after(table.turn) == seat),
        flag(table.phase == Phase::FirstMain),
        flag(!table.playable_gems(hand).is_empty()),
        flag(decision.draft.verb.is_some()),
        share(table.quiet, 20),
    ]);
    out.put(side(table, seat));
    out.put(side(table, rival));
    out.put([
        share((hand & GEMS).len(), 3),
        share((hand & CREATURE_CARDS).len(), 4),
        share(table.total_strength(Creatures::among(hand, seat)), 8),
        share((hand & ACES).len(), 2),
        flag(!table.affordable(seat, hand & ACES).is_empty()),
        share(table.largest(table.affordable(seat, hand)), 3),
    ]);
    out.put_some(table.spells.last().map(|spell| {
        let mut bytes = one_of::<6>(match spell.effect {
            Effect::Summon { .. } => 0,
            Effect::Destroy { .. } => 1,
            Effect::Counter => 2,
            Effect::Fireball(Target::Creature(_)) => 3,
            Effect::Fireball(Target::Player(_)) => 4,
        });
        bytes[5] = flag(spell.caster == seat);
        bytes
    }));
    out.put_some(
        table
            .in_combat()
            .then(|| table.scaled_clash(&table.combat, seat)),
    );
    for seats @ [attacker, defender] in [[seat, rival], [rival, seat]] {
        let attackers = if table.turn == attacker && table.may_attack() {
            table.able_attackers(attacker)
        } else {
            table.sides[attacker].creatures
        };
        out.put(table.scaled_threat(attackers, table.untapped(defender), seats));
    }
}

fn side(table: &Tabletop, seat: Seat) -> [u8; 21] {
    let (side, untapped) = (&table.sides[seat], table.untapped(seat));
    let [red, black] = COLOURS.map(|colour| gems::count(side.gems, colour));
    let strongest = table.strongest(side.creatures);
    [
        share(side.health, 20),
        share(side.health, 6),
        share(side.hand, 6),
        share(side.deck, 35),
        share(red.max(black), 6),
        share(red.min(black), 6),
        share(side.ready.len(), 8),
        share((side.ready & FIREBALLS).len(), 3),
        share((side.ready & MINES).len(), 3),
        share((side.ready & DRAWS).len(), 3),
        share(gems::pair_leaders(side.ready).len(), 2),
        share(gems::longest_straight(side.gems), 6),
        share(gems::longest_straight(side.ready), 6),
        share(
            COLOURS
                .map(|colour| side.energy(colour))
                .iter()
                .sum::<usize>(),
            4,
        ),
        flag(!table.affordable(seat, ACES).is_empty()),
        share(side.creatures.len(), 5),
        share(table.total_strength(side.creatures), 10),
        share(untapped.len(), 4),
        share(table.total_strength(untapped), 8),
        share(strongest.map_or(0, |creature| table.strength(creature)), 6),
        share((side.creatures & Creatures::JACKS).len(), 3),
    ]
}
