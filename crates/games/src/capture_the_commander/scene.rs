//! The table as zones and cards.
//!
//! - Zones: a `pyramid` for each seat. A card's handle is its seat and slot (`2.6`), face up or down.
//! - Marks: `covered`, `half-covered` (it can be attacked but cannot attack), `commander`, `attacking` and `defending`
//!   (the two cards that began the battle), `shown` (face up in this battle), `picked` (the viewer's own secret pick),
//!   `private` (face down, but seen by its owner).
//! - Badges: `slot` on each card; `tie` on the table; `pick` on a seat whose secret pick is in.
//! - Links: `attacks`, during a battle. A card covers those in the next row that are at most half a card to its side.
//! - Narration kinds: `deal`, `attack`, `reveal` and `tie` (both held), `pick`, `count`, `capture`, `void`, `fall`,
//!   `resign`.
//!
//! An attack is tapped as it is written: the target first, and then the attacking card.

use cardfray_engine::scene::{Badge, Layout, Link, Piece, Player, Scene, Zone};
use cardfray_engine::{Card, Message, Narrator, Seat, Spot, msg};

use super::house::{Aces, OwnCards};
use super::pyramid::Slot;
use super::secrecy::View;
use super::state::{ATTACKER, DEFENDER, Phase, Place, Side, Tabletop};

pub fn scene(view: &View, narrator: &Narrator) -> Scene {
    let table = &view.table;
    let tied = matches!(table.phase, Phase::AttackerPicks | Phase::DefenderPicks);
    let zone = |seat: Seat| {
        Zone::new(
            "pyramid",
            Some(seat),
            Layout::Pyramid,
            msg!("commander-pyramid", seat = narrator.who(seat)),
        )
        .holding(
            table.pyramids[seat]
                .iter()
                .map(|slot| piece(view, Place { seat, slot })),
        )
    };
    let attack = |[attacker, defender]: &[Side; 2]| Link {
        kind: "attacks",
        from: attacker.first.to_string().into(),
        to: defender.first.to_string().into(),
    };
    Scene {
        phase: match table.phase {
            Phase::Deal => msg!("commander-phase.deal"),
            Phase::Attack => msg!("commander-phase.attack"),
            Phase::Battle => msg!("commander-phase.battle"),
            Phase::AttackerPicks | Phase::DefenderPicks => msg!("commander-phase.tie"),
            Phase::Over(_) => msg!("commander-phase.over"),
        },
        stage: "",
        turn: table.winner().is_none().then(|| table.turn.number()),
        badges: tied
            .then(|| {
                Badge::new(
                    "tie",
                    msg!(
                        "commander-round",
                        number = table.sides[ATTACKER].shown.len()
                    ),
                )
            })
            .into_iter()
            .collect(),
        players: table
            .seats()
            .iter()
            .map(|seat| player(table, seat))
            .collect(),
        zones: table.seats().iter().map(zone).collect(),
        links: table.battle().map(attack).into_iter().collect(),
    }
}

fn player(table: &Tabletop, seat: Seat) -> Player {
    let has_picked = table.phase == Phase::DefenderPicks && seat == table.turn;
    Player {
        standing: table.pyramids[seat].len() as i32,
        out: !table.still_in.contains(seat),
        badges: has_picked
            .then(|| Badge::new("pick", msg!("commander-pick-made")))
            .into_iter()
            .collect(),
    }
}

pub fn piece(view: &View, place: Place) -> Piece {
    let (table, Place { seat, slot }) = (&view.table, place);
    let pyramid = table.pyramids[seat];
    let (uncovered, target) = (
        pyramid.uncovered().contains(slot),
        pyramid.targets().contains(slot),
    );
    let slots = slot.covered_by().among(pyramid);
    let state = match (uncovered, target) {
        (true, _) => msg!("commander-about.uncovered"),
        (false, true) => msg!("commander-about.half-covered", slots),
        (false, false) => msg!("commander-about.covered", slots),
    };
    let is_commander = slot == Slot::COMMANDER;
    let name = if is_commander {
        msg!("commander-piece-commander", slot)
    } else {
        msg!("commander-piece", slot)
    };
    let began = |role: usize| {
        table
            .battle()
            .is_some_and(|sides| sides[role].first == place)
    };
    let (face, shown) = (view.faces.get(place), table.shown(seat).contains(slot));
    let private = table.house.own_cards == OwnCards::Seen && face.is_some() && !shown;
    let low_ace = table.house.aces == Aces::Low && face.map(Card::rank) == Some(Card::ACE);
    let about = [
        is_commander.then_some(msg!("commander-about.commander")),
        Some(state),
        low_ace.then_some(msg!("commander-about.low-ace")),
        private.then_some(msg!("commander-about.private")),
    ];
    let (x, y) = slot.place();
    Piece {
        face,
        ..Piece::down(place.to_string(), name)
    }
    .about(Message::sentences(about.into_iter().flatten()))
    .at(Spot { x, y, angle: 0 })
    .badged(Badge::new("slot", Message::plain(slot)))
    .marked("commander", is_commander)
    .marked("covered", !target)
    .marked("half-covered", target && !uncovered)
    .marked("attacking", began(ATTACKER))
    .marked("defending", began(DEFENDER))
    .marked("shown", shown)
    .marked("private", private)
    .marked("picked", seat == table.turn && view.pick == Some(slot))
}
