//! The game as numbers. Seats and decks count from the observer's own, which is 0.

use cardfray_engine::scaled::{Decision, Scaled};
use cardfray_engine::{Card, Encoding, MAX_SEATS, Seat, Span, Step, Suit};

use super::codes::Codes;
use super::creature::{Creature, Creatures};
use super::moves::Target;
use super::scaled;
use super::secrecy::View;
use super::state::{Effect, Superjack, Tabletop};
use super::steps::{Choice, Draft, Verb, creature_place, gem_place, seat_place};

const PHASES: usize = 12;
const SEAT_BYTES: usize = 12;
const SPELL_BYTES: usize = 6;
const SPELLS_SHOWN: usize = 8;
const STEPS: usize = Superjack::ACTION_COUNT;

const OBSERVATION: &[Span] = &[
    Span::new(
        "phase",
        PHASES,
        "1 at the phase: shuffle, contest, mulligan, reshuffle, first main, block, first go, go, order, second main, end step, over.",
    ),
    Span::new(
        "turn",
        8,
        "Gems played, action taken in this go or end step, discard due, quiet turns, progress this turn, spells waiting, ties in the contest, own pick (1 to 3).",
    ),
    Span::new(
        "seats",
        SEAT_BYTES * MAX_SEATS,
        "For each seat: in, health, lowest health, cards in hand, cards in deck, red energy, black energy, its turn, to move, awaited by the phase, defending, challenging.",
    ),
    Span::new(
        "gems",
        24 * MAX_SEATS,
        "For each gem, in the order of the actions: 0 unseen, 1 in hand, 2 untapped, 3 tapped, 4 paired, 5 in the graveyard.",
    ),
    Span::new(
        "place",
        64,
        "For each creature card, in the order of the actions: 0 unseen, 1 in hand, 2 cast, 3 on a stack, 4 + its controller in play, 8 + the seat whose graveyard it is in.",
    ),
    Span::new("strength", 64, "Its attack and health, pairs included."),
    Span::new("damage", 64, "The damage on it."),
    Span::new(
        "state",
        64,
        "Bits: 1 tapped, 2 untrained, 4 charged, 8 blocked, 16 holding two pairs.",
    ),
    Span::new(
        "stack",
        64,
        "The Jacks on it, plus 4 × those gained this turn.",
    ),
    Span::new("attacking", 64, "Its place in the attack, from 1."),
    Span::new(
        "partner",
        64,
        "1 + the creature that it blocks, or that it is stacked on.",
    ),
    Span::new(
        "wearer",
        24 * MAX_SEATS,
        "For each gem, 1 + the creature that it is attached to.",
    ),
    Span::new(
        "spells",
        SPELL_BYTES * SPELLS_SHOWN,
        "For the newest eight waiting spells, newest first: kind (1 summon, 2 charged summon, 3 destroy, 4 counter, 5 Fireball), caster, the action of its card, the action of its target, target gone, seat to answer.",
    ),
    Span::new(
        "verb",
        Verb::COUNT,
        "1 at the half-built move's verb: those of the actions, then fireball, attack, block, order.",
    ),
    Span::new(
        "draft",
        STEPS,
        "By action, what the half-built move has named: its place in a list, from 1; 255 for its subject; for a blocker, 1 + its attacker.",
    ),
];

const fn at(span: usize) -> usize {
    Span::offset(OBSERVATION, span)
}

const TURN: usize = at(1);
const SEATS: usize = at(2);
const GEM_PLACES: usize = at(3);
const PLACE: usize = at(4);
const STRENGTH: usize = at(5);
const DAMAGE: usize = at(6);
const STATE: usize = at(7);
const STACK: usize = at(8);
const ATTACKING: usize = at(9);
const PARTNER: usize = at(10);
const WEARER: usize = at(11);
const SPELLS: usize = at(12);
const VERB: usize = at(13);
const DRAFT: usize = at(14);

impl Encoding for Superjack {
    const ENCODING_VERSION: u32 = 1;
    const ACTIONS: &'static [Span] = &[
        Span::new(
            "done",
            1,
            "Completes an attack, a block or a payment; as a first step it is pass, end or block none.",
        ),
        Span::new("mulligan", 2, "Keep, mulligan."),
        Span::new("pick", 3, "Rock, paper, scissors."),
        Span::new(
            "verb",
            Verb::CHOSEN.len(),
            "Begins summon, destroy, counter, heal, research, revive, steal, equip, stack or royal.",
        ),
        Span::new(
            "seat",
            MAX_SEATS,
            "A Fireball's target; as a first step, the defender of an attack when there are several opponents.",
        ),
        Span::new(
            "gem",
            24 * MAX_SEATS,
            "24 × deck + 6 × suit (clubs, diamonds, hearts, spades) + rank − 2. As a first step it plays, sacrifices or discards the gem.",
        ),
        Span::new(
            "creature",
            64,
            "16 × deck + 4 × suit + rank (Jack, Queen, King, Ace). As a first step it begins an attack, a block or an order, or discards the card.",
        ),
    ];
    const OBSERVATION: &'static [Span] = OBSERVATION;

    const SUMMARY: &'static [Span] = scaled::SUMMARY;
    const EFFECTS: &'static [Span] = scaled::EFFECTS;

    fn summarise(decision: &Decision<Self>, out: &mut Scaled) {
        scaled::summarise(decision, out);
    }

    fn foresee(decision: &Decision<Self>, step: Step, out: &mut Scaled) {
        scaled::foresee(decision, step, out);
    }

    fn encode(own: Seat, view: &View, (): &(), draft: &Draft, out: &mut [u8]) {
        encode_turn(view, out);
        for seat in view.table.all_seats().iter() {
            encode_side(view, seat, own, out);
        }
        encode_places(view, own, out);
        encode_creatures(&view.table, own, out);
        encode_spells(&view.table, own, out);
        encode_draft(draft, own, out);
    }
}

fn encode_turn(View { table, pick, .. }: &View, out: &mut [u8]) {
    out[table.phase as usize] = 1;
    out[TURN..SEATS].copy_from_slice(&[
        table.gems_played,
        table.acted.into(),
        table.discarding.is_some().into(),
        table.quiet,
        table.progress.into(),
        table.spells.len() as u8,
        table.contest.ties,
        pick.map_or(0, |sign| sign as u8 + 1),
    ]);
}

#[inline(always)]
fn encode_side(View { table, hands, .. }: &View, seat: Seat, own: Seat, out: &mut [u8]) {
    let (side, place) = (&table.sides[seat], seat_place(seat, own));
    out[SEATS + SEAT_BYTES * place..][..SEAT_BYTES].copy_from_slice(&[
        table.seats.contains(seat).into(),
        side.health.min(255) as u8,
        side.lowest_health as u8,
        side.hand,
        side.deck,
        side.energy[0],
        side.energy[1],
        (table.turn == seat).into(),
        (table.mover() == seat).into(),
        (table.actor == seat).into(),
        (table.in_combat() && table.combat.defender == seat).into(),
        (table.turns == 0 && table.contest.challenger == seat).into(),
    ]);
    let mut codes = Codes::default();
    codes.give(hands[seat].0, 1);
    codes.give(side.ready.0, 2);
    codes.give((side.gems - side.ready).0, 3);
    codes.give(side.dead_gems.0, 5);
    let suits = out[GEM_PLACES + 24 * place..][..24].as_chunks_mut::<6>().0;
    for (gems, suit) in suits.iter_mut().zip(Suit::ALL) {
        gems.copy_from_slice(&codes.eight_from(Card::new(2, suit).bit().into())[..6]);
    }
}

/// Where each creature card is, unless it is cast or on a stack.
fn encode_places(View { table, hands, .. }: &View, own: Seat, out: &mut [u8]) {
    let mut codes = Codes::default();
    for seat in table.all_seats().iter() {
        let (side, place) = (&table.sides[seat], seat_place(seat, own) as u8);
        codes.give(Creatures::among(hands[seat], seat).0, 1);
        codes.give(side.creatures.0, 4 + place);
        codes.give(side.dead_creatures.0, 8 + place);
    }
    // Within a suit, eight codes in a row are those of two decks.
    for first in (0..table.players.into()).step_by(2) {
        for suit in Suit::ALL {
            let jack = |deck| Creature::new(Card::new(Card::JACK, suit), Seat::at(deck));
            let eight = codes.eight_from(jack(first).index());
            for (deck, four) in (first..).zip(eight.as_chunks::<4>().0) {
                out[PLACE + creature_place(jack(deck), own)..][..4].copy_from_slice(four);
            }
        }
    }
}

fn encode_creatures(table: &Tabletop, own: Seat, out: &mut [u8]) {
    let place = |creature: Creature| creature_place(creature, own);
    for creature in table.creatures().iter() {
        let bit = |set: Creatures, shift: u8| u8::from(set.contains(creature)) << shift;
        let marks = bit(table.tapped, 0)
            | bit(table.untrained, 1)
            | bit(table.charged, 2)
            | bit(table.combat.blocked, 3);
        out[STRENGTH + place(creature)] = table.strength(creature);
        out[DAMAGE + place(creature)] = table.damage[creature];
        out[STATE + place(creature)] = marks | u8::from(table.pairs[creature].is_full()) << 4;
        out[STACK + place(creature)] = table.carried[creature] + 4 * table.gained[creature];
        for gem in table.pairs[creature].gems() {
            let worn = 24 * seat_place(table.controller(creature), own) + gem_place(gem);
            (out[GEM_PLACES + worn], out[WEARER + worn]) = (4, place(creature) as u8 + 1);
        }
    }
    for jack in table.stacked.iter() {
        out[PLACE + place(jack)] = 3;
        out[PARTNER + place(jack)] = place(table.bottom[jack]) as u8 + 1;
    }
    for (&attacker, number) in table.combat.attackers.iter().zip(1..) {
        out[ATTACKING + place(attacker)] = number;
    }
    for block in &table.combat.blocks {
        out[PARTNER + place(block.blocker)] = place(block.attacker) as u8 + 1;
    }
}

fn encode_spells(table: &Tabletop, own: Seat, out: &mut [u8]) {
    for spell in table.spells.iter().filter(|spell| spell.is_ace()) {
        out[PLACE + creature_place(Creature::new(spell.card, spell.caster), own)] = 2;
    }
    for (spell, bytes) in table
        .spells
        .iter()
        .rev()
        .zip(out[SPELLS..VERB].chunks_exact_mut(SPELL_BYTES))
    {
        let (kind, target) = match spell.effect {
            Effect::Summon { charged } => (1 + u8::from(charged), Choice::Done),
            Effect::Destroy { owner, gem } => (3, Choice::Gem(owner, gem)),
            Effect::Counter => (4, Choice::Done),
            Effect::Fireball(Target::Creature(creature)) => (5, Choice::Creature(creature)),
            Effect::Fireball(Target::Player(seat)) => (5, Choice::Seat(seat)),
        };
        bytes.copy_from_slice(&[
            kind,
            seat_place(spell.caster, own) as u8,
            Choice::card(spell.card, spell.caster).step(own) as u8,
            target.step(own) as u8,
            spell.target_gone.into(),
            seat_place(spell.answering, own) as u8,
        ]);
    }
}

fn encode_draft(draft: &Draft, own: Seat, out: &mut [u8]) {
    let Some(verb) = draft.verb else { return };
    out[VERB + verb as usize] = 1;
    let mut mark = |choice: Choice, code: u8| out[DRAFT + usize::from(choice.step(own))] = code;
    draft
        .gems
        .iter()
        .zip(1..)
        .for_each(|(&gem, number)| mark(Choice::Gem(own, gem), number));
    draft
        .creatures
        .iter()
        .zip(1..)
        .for_each(|(&creature, number)| mark(Choice::Creature(creature), number));
    for block in &draft.blocks {
        mark(
            Choice::Creature(block.blocker),
            creature_place(block.attacker, own) as u8 + 1,
        );
    }
    let gem = draft.gem.map(|(owner, gem)| Choice::Gem(owner, gem));
    for subject in [
        draft.defender.map(Choice::Seat),
        gem,
        draft.subject.map(Choice::Creature),
    ]
    .into_iter()
    .flatten()
    {
        mark(subject, u8::MAX);
    }
}
