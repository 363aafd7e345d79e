//! Why a move is good, with its exact odds.

use cardfray_engine::{Argument, Knowledge, Message, Narrator, msg};

use super::super::narration::place_name;
use super::super::pyramid::{Slot, Slots};
use super::super::secrecy::known;
use super::super::state::{CaptureTheCommander, Move, Place};
use super::odds::{Odds, UNKNOWN};
use super::ranks::ranked;

pub fn explain(
    knowledge: &Knowledge<CaptureTheCommander>,
    mv: Move,
    narrator: &Narrator,
) -> Message {
    let (table, seat) = (&knowledge.view.table, knowledge.seat);
    let (named, ranked) = (known(knowledge), ranked(knowledge));
    let (faces, odds) = (&ranked.faces, Odds::given(&ranked.unseen_by_rank()));
    let (Move::Attack { with: slot, .. } | Move::Reveal(slot)) = mv;
    let own = Place { seat, slot };
    let ours = msg!(
        "commander-why-own",
        seat = narrator.who(seat),
        slot,
        card = named.faces.get(own)
    );
    let Move::Attack { target, .. } = mv else {
        let chance = percent(odds.beats(faces.rank(own), UNKNOWN));
        let spared = slot != Slot::COMMANDER && table.picks(seat).contains(Slot::COMMANDER);
        return msg!("commander-why-pick", ours, chance, spared);
    };
    let foe = msg!(
        "commander-why-foe",
        target = place_name(target, narrator),
        card = named.faces.get(target)
    );
    let (rank, other) = (faces.rank(own), faces.rank(target));
    let (wins, loses) = (odds.beats(rank, other), odds.beats(other, rank));
    if rank != UNKNOWN && rank == other {
        return msg!("commander-why-tie", ours, foe);
    }
    if loses >= 1.0 {
        return msg!("commander-why-forced", ours, foe);
    }
    let before = table.pyramids[target.seat];
    let purpose = match before.without(Slots::of(target.slot)).depth() {
        0 if table.still_in.len() == 2 => "game",
        0 => "rival",
        1 if before.depth() > 1 => "opens",
        depth if depth < before.depth() => "step",
        _ if rank == UNKNOWN => "scout",
        _ => "none",
    };
    if wins >= 1.0 {
        msg!("commander-why-sure", ours, foe, purpose)
    } else {
        msg!(
            "commander-why-odds",
            ours,
            foe,
            chance = percent(wins),
            purpose
        )
    }
}

fn percent(chance: f32) -> Argument {
    Argument::percent(chance.into(), 0)
}
