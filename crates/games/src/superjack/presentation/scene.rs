//! The table. A card's handle is its name with its deck, `QH@1`, and follows it from zone to zone.
//!
//! - Zones of each seat: `creatures` and `gems` (rows), `hand`, `deck` and `graveyard` (piles). A seat that is out has
//!   them empty while the game goes on. Stacked Jacks and paired gems lie in `creatures`, `on` their creature.
//! - The one shared zone, `spells` (a row), holds the waiting spells, oldest first; the last is settled first.
//! - Marks: `tapped`, `untrained`, `charged`, `attacking`, `blocked`, `blocking`, `wounded`, `doomed` (it dies if
//!   damage is dealt now), `superjack`, `stolen`, `stacked`, `paired`; on spells, `next` and `targetless`.
//! - Badges on cards: `cost` (in a hand), `strength` ("2/2"), `role` (Fireball, Mine, Draw, Stacks, Quick), `damage`,
//!   `stack` ("3 Jacks"), `spell` (Summon, Destroy, Counter, Fireball). The value of `role` and `spell` is that word in
//!   lower case, and of the others their number.
//! - Stages: `opening`, `main`, `blocks`, `damage`, `second-main`, `end`, `over`.
//! - Badges on players: `red-energy`, `black-energy`, `incoming` (combat damage as things stand), `picked`, `showed`.
//!   On the table: `turn`, and `drawn-in` when the game has long been quiet.
//! - Links: `attacks` (creature to seat, unless a block stops it), `blocks` (blocker to attacker), `targets` (spell to card or seat).
//! - Narration kinds: `deal`, `pick`, `reveal`, `keep`, `shuffle`, `turn`, `draw`, `gem`, `summon`, `charge`, `ace`,
//!   `destroy`, `counter`, `fireball`, `mine`, `sacrifice`, `heal`, `research`, `discard`, `revive`, `steal`, `equip`,
//!   `stack`, `superjack`, `royal`, `pass`, `end`, `shatter`, `countered`, `fizzle`, `attack`, `block`, `unblocked`,
//!   `order`, `wound`, `fall`, `hit`, `out`, `stalemate`, `later` (what a seat gets for not starting) and
//!   `instant-fireball` (one that is no spell). `heal`, `wound` and `hit` have an amount, and so has `later` if it gives health.

use cardfray_engine::scene::{
    Badge, BadgeValue, Layout, Link, Piece, Player, Scene, Zone, seat_id,
};
use cardfray_engine::{Card, CardSet, Message, Narrator, Seat, card_id, msg, sort_few};

use super::context::{id, target_id};
use super::tooltips;
use crate::superjack::creature::{Creature, Creatures};
use crate::superjack::gems::{COLOURS, GEMS, by_rank};
use crate::superjack::house::House;
use crate::superjack::moves::Sign;
use crate::superjack::rules::Clash;
use crate::superjack::secrecy::View;
use crate::superjack::state::{Effect, Phase, QUIET_TURNS, Tabletop};

pub fn scene(view: &View, narrator: &Narrator) -> Scene {
    let table = &view.table;
    // While damage is being dealt, a forecast would count it twice.
    let is_dealing = table.phase == Phase::Order && table.combat.to_order().is_none();
    let clash = if table.in_combat() && !is_dealing {
        table.forecast(&table.combat)
    } else {
        Clash::default()
    };
    let mut zones: Vec<Zone> = table
        .all_seats()
        .iter()
        .flat_map(|seat| zones(view, seat, clash, narrator))
        .collect();
    zones.push(
        Zone::new("spells", None, Layout::Row, msg!("superjack-zone-spells"))
            .holding(spells(table)),
    );
    let mut badges =
        Vec::from_iter((table.turns > 0).then(|| Badge::new("turn", Message::plain(table.turns))));
    if table.quiet >= QUIET_TURNS / 4 && table.phase != Phase::Over {
        badges.push(Badge::new(
            "drawn-in",
            msg!("superjack-quiet-turns", count = QUIET_TURNS - table.quiet),
        ));
    }
    let (stage, phase) = stage_and_name(table.phase);
    Scene {
        phase,
        stage,
        turn: (table.turns > 0).then_some(table.turn.number()),
        badges,
        players: table
            .all_seats()
            .iter()
            .map(|seat| player(view, seat, clash))
            .collect(),
        zones,
        links: links(table),
    }
}

fn stage_and_name(phase: Phase) -> (&'static str, Message) {
    match phase {
        Phase::Shuffle | Phase::Reshuffle => ("opening", msg!("superjack-phase-dealing")),
        Phase::Contest => ("opening", msg!("superjack-phase-contest")),
        Phase::Mulligan => ("opening", msg!("superjack-phase-mulligans")),
        Phase::FirstMain => ("main", msg!("superjack-phase-first-main")),
        Phase::Block => ("blocks", msg!("superjack-phase-blocks")),
        Phase::FirstGo | Phase::Go => ("damage", msg!("superjack-phase-before-damage")),
        Phase::Order => ("damage", msg!("superjack-phase-order")),
        Phase::SecondMain => ("second-main", msg!("superjack-phase-second-main")),
        Phase::EndStep => ("end", msg!("superjack-phase-end")),
        Phase::Over => ("over", msg!("superjack-phase-over")),
    }
}

fn player(View { table, pick, .. }: &View, seat: Seat, clash: Clash) -> Player {
    let (side, mut badges) = (&table.sides[seat], Vec::new());
    for (colour, kind) in COLOURS.into_iter().zip(["red-energy", "black-energy"]) {
        badges.extend(
            (side.energy(colour) > 0).then(|| Badge::number(kind, side.energy(colour) as i32)),
        );
    }
    if clash.to_defender > 0 && table.combat.defender == seat {
        badges.push(Badge::number("incoming", clash.to_defender));
    }
    if table.phase == Phase::Contest && table.turn == seat && table.actor != seat {
        badges.push(Badge::new(
            "picked",
            pick.map_or(msg!("superjack-in-secret"), sign_name),
        ));
    } else if table.turns == 0 {
        let shown = table
            .contest
            .last_round
            .into_iter()
            .flatten()
            .filter(|&(shower, _)| shower == seat);
        badges.extend(shown.map(|(_, sign)| Badge::new("showed", sign_name(sign))));
    }
    Player {
        standing: side.health,
        out: !table.seats.contains(seat),
        badges,
    }
}

fn sign_name(sign: Sign) -> Message {
    msg!("superjack-sign", sign = sign.name())
}

fn zones(view: &View, seat: Seat, clash: Clash, narrator: &Narrator) -> [Zone; 5] {
    let (table, side, hand) = (&view.table, &view.table.sides[seat], view.hands[seat]);
    let zone = |role, layout, label| Zone::new(role, Some(seat), layout, label);
    let who = || narrator.who(seat);
    let zones = [
        zone(
            "creatures",
            Layout::Row,
            msg!("superjack-zone-creatures", seat = who()),
        ),
        zone(
            "gems",
            Layout::Row,
            msg!("superjack-zone-gems", seat = who()),
        ),
        zone(
            "hand",
            Layout::Hand,
            msg!("superjack-zone-hand", seat = who()),
        ),
        zone(
            "deck",
            Layout::Pile,
            msg!("superjack-zone-deck", seat = who()),
        ),
        zone(
            "graveyard",
            Layout::Pile,
            msg!("superjack-zone-graveyard", seat = who()),
        ),
    ];
    if !table.seats.contains(seat) && table.phase != Phase::Over {
        return zones;
    }
    let paired = side.creatures.iter().fold(CardSet::EMPTY, |all, creature| {
        all | table.pairs[creature].gems()
    });
    let house = &table.house;
    let gem = |gem| printed(gem, seat, house).marked("tapped", !side.ready.contains(gem));
    let held = |card: Card| {
        if GEMS.contains(card) {
            printed(card, seat, house)
        } else {
            printed(card, seat, house).badged(Badge::number("cost", house.cost(card) as i32))
        }
    };
    let [creatures, gems, hand_zone, deck, graveyard] = zones;
    [
        creatures.holding(
            side.creatures
                .iter()
                .flat_map(|creature| with_attachments(table, seat, creature, clash)),
        ),
        gems.holding(by_colour(side.gems - paired).map(gem)),
        hand_zone
            .holding(by_colour(hand).map(held))
            .hiding(usize::from(side.hand) - hand.len()),
        deck.hiding(usize::from(side.deck)),
        graveyard.holding(buried(table, seat)),
    ]
}

/// Red before black, and each in rank order, so that straights and pairs lie together.
fn by_colour(cards: CardSet) -> impl Iterator<Item = Card> {
    COLOURS
        .into_iter()
        .flat_map(move |colour| by_rank(cards & CardSet::colour(colour)))
}

/// A card with what is true of it wherever it lies.
fn printed(card: Card, deck: Seat, house: &House) -> Piece {
    let mut piece = Piece::up(card_id(card, deck), card).about(tooltips::about(card, house));
    piece
        .badges
        .extend(tooltips::role(card).map(|(key, role)| keyed("role", key, role)));
    piece
        .badges
        .extend((!GEMS.contains(card)).then(|| strength_badge(house.size(card.rank()))));
    piece
}

fn keyed(kind: &'static str, key: &'static str, word: Message) -> Badge {
    Badge::new(kind, word).with(BadgeValue::Key(key))
}

fn strength_badge(strength: u8) -> Badge {
    Badge::new("strength", msg!("superjack-strength", strength))
        .with(BadgeValue::Number(strength.into()))
}

fn with_attachments(table: &Tabletop, seat: Seat, creature: Creature, clash: Clash) -> Vec<Piece> {
    let attached = |piece: Piece| Piece {
        on: Some(id(creature)),
        ..piece
    };
    let face = creature.card();
    let jacks = table.stacked_on(creature).iter().map(|jack| {
        let about = msg!("superjack-about-stacked", card = face);
        Piece::up(id(jack), jack.card())
            .about(about)
            .marked("stacked", true)
    });
    let gems = by_colour(table.pairs[creature].gems()).map(|gem| {
        let about = msg!("superjack-about-paired", card = face);
        Piece::up(card_id(gem, seat), gem)
            .about(about)
            .marked("paired", true)
    });
    [in_play(table, seat, creature, clash)]
        .into_iter()
        .chain(jacks.chain(gems).map(attached))
        .collect()
}

fn in_play(table: &Tabletop, seat: Seat, creature: Creature, clash: Clash) -> Piece {
    let (strength, damage, combat) = (
        table.strength(creature),
        table.damage[creature],
        &table.combat,
    );
    let among = |set: Creatures| set.contains(creature);
    let states = [
        (
            "superjack",
            table.is_superjack(creature),
            Some(msg!("superjack-about-superjack")),
        ),
        (
            "tapped",
            among(table.tapped),
            Some(msg!("superjack-about-tapped")),
        ),
        (
            "untrained",
            among(table.untrained - table.charged),
            Some(msg!("superjack-about-untrained")),
        ),
        (
            "charged",
            among(table.charged),
            Some(msg!("superjack-about-charged")),
        ),
        ("wounded", damage > 0, Some(msg!("superjack-about-wounded"))),
        (
            "doomed",
            among(clash.deaths),
            Some(msg!("superjack-about-doomed")),
        ),
        ("attacking", combat.attackers.contains(&creature), None),
        (
            "blocked",
            among(combat.blocked) && combat.attackers.contains(&creature),
            None,
        ),
        (
            "blocking",
            combat.blocks.iter().any(|block| block.blocker == creature),
            None,
        ),
        ("stolen", creature.deck() != seat, None),
    ];
    let mut piece = Piece::up(id(creature), creature.card()).badged(strength_badge(strength));
    let mut about = vec![msg!("superjack-about-in-play", size = strength)];
    for (mark, _, meaning) in states.into_iter().filter(|state| state.1) {
        piece.marks.push(mark);
        about.extend(meaning);
    }
    piece
        .badges
        .extend((damage > 0).then(|| Badge::number("damage", damage)));
    let height = table.height(creature);
    piece.badges.extend((height > 1).then(|| {
        Badge::new("stack", msg!("superjack-count-jacks", count = height))
            .with(BadgeValue::Number(height.into()))
    }));
    piece.about(Message::sentences(about))
}

/// A Fireball's gem is shown among the spells until it is settled.
fn buried(table: &Tabletop, seat: Seat) -> Vec<Piece> {
    let side = &table.sides[seat];
    let cast: CardSet = table
        .spells
        .iter()
        .filter(|spell| spell.caster == seat)
        .map(|spell| spell.card)
        .collect();
    let creatures = side
        .dead_creatures
        .iter()
        .map(|creature| (creature.deck(), creature.card()));
    let mut cards: Vec<_> = creatures
        .chain(by_colour(side.dead_gems - cast).map(|gem| (seat, gem)))
        .collect();
    sort_few(&mut cards, |card| card != side.last_buried);
    cards
        .into_iter()
        .map(|(deck, card)| printed(card, deck, &table.house))
        .collect()
}

fn spells(table: &Tabletop) -> impl Iterator<Item = Piece> {
    table.spells.iter().zip(1..).map(|(spell, place)| {
        let (key, word) = match spell.effect {
            Effect::Summon { .. } => ("summon", msg!("superjack-spell-summon")),
            Effect::Destroy { .. } => ("destroy", msg!("superjack-spell-destroy")),
            Effect::Counter => ("counter", msg!("superjack-spell-counter")),
            Effect::Fireball(_) => ("fireball", msg!("superjack-role-fireball")),
        };
        Piece::up(card_id(spell.card, spell.caster), spell.card)
            .about(tooltips::about_spell(spell, &table.house))
            .badged(keyed("spell", key, word))
            .marked("next", place == table.spells.len())
            .marked("targetless", spell.target_gone)
    })
}

fn links(table: &Tabletop) -> Vec<Link> {
    let combat = &table.combat;
    let gets_through = |attacker: &&Creature| {
        !combat.blocked.contains(**attacker) || table.is_superjack(**attacker)
    };
    let attacks = combat
        .attackers
        .iter()
        .filter(gets_through)
        .map(|&from| Link {
            kind: "attacks",
            from: id(from),
            to: seat_id(combat.defender),
        });
    let blocks = combat.blocks.iter().map(|block| Link {
        kind: "blocks",
        from: id(block.blocker),
        to: id(block.attacker),
    });
    let aims = table
        .spells
        .iter()
        .enumerate()
        .filter(|(_, spell)| !spell.target_gone)
        .filter_map(|(place, spell)| {
            let to = match spell.effect {
                Effect::Summon { .. } => None,
                Effect::Destroy { owner, gem } => Some(card_id(gem, owner)),
                Effect::Counter => table.spells[..place]
                    .last()
                    .map(|beneath| card_id(beneath.card, beneath.caster)),
                Effect::Fireball(target) => Some(target_id(target)),
            };
            Some(Link {
                kind: "targets",
                from: card_id(spell.card, spell.caster),
                to: to?,
            })
        });
    attacks.chain(blocks).chain(aims).collect()
}
