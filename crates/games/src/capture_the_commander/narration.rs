//! Events in words. Ranks appear only while a battle is on show: what the log keeps has none.

use std::cmp::Ordering;

use cardfray_engine::scene::{Narration, Weight, seat_id};
use cardfray_engine::{Card, Message, Narrator, msg};

use super::event::Event;
use super::house::{Aces, OwnCards};
use super::pyramid::Slot;
use super::state::{Fate, Phase, Place, Tabletop};

pub fn narrate(event: &Event, narrator: &Narrator) -> Narration {
    match *event {
        Event::Dealt(OwnCards::Seen) => Narration::new("deal", None, msg!("commander-dealt-seen")),
        Event::Dealt(OwnCards::Hidden) => Narration::new("deal", None, msg!("commander-dealt")),
        Event::Attacked { with, target } => {
            let told = msg!(
                "commander-attacked",
                seat = narrator.who(with.seat),
                target = place_name(target, narrator),
                own = slot_name(with.slot)
            );
            Narration::new("attack", with.seat, told)
                .focusing([with.to_string(), target.to_string()])
        }
        Event::Picked { seat, slot } => {
            let told = msg!(
                "commander-picked",
                seat = narrator.who(seat),
                own = slot.map(slot_name)
            );
            Narration::new("pick", seat, told)
                .weighing(Weight::Minor)
                .focusing(slot.map(|slot| Place { seat, slot }.to_string()))
        }
        Event::Shown(cards, aces) => shown(cards, aces, narrator),
        Event::Counted {
            winner,
            winner_cards: count,
            loser_cards: fewer,
        } => {
            let seat = narrator.who(winner);
            let told = if count == fewer {
                msg!("commander-counted-level", seat, count)
            } else {
                msg!("commander-counted", seat, count, fewer)
            };
            Narration::new("count", winner, told).weighing(Weight::Major)
        }
        Event::Captured { loser, slots, .. } => {
            let told = msg!("commander-captured", seat = narrator.who(loser), slots);
            let lost = slots.iter().map(|slot| Place { seat: loser, slot });
            Narration::new("capture", loser, told).focusing(lost.map(|place| place.to_string()))
        }
        Event::Voided => Narration::new("void", None, msg!("commander-voided")),
        Event::Out { seat, fate } => {
            let who = narrator.who(seat);
            let (kind, told) = match fate {
                Fate::Resigned => ("resign", msg!("commander-resigned", seat = who)),
                _ => ("fall", msg!("commander-fell", seat = who)),
            };
            Narration::new(kind, seat, told)
                .weighing(Weight::Major)
                .focusing([seat_id(seat)])
        }
    }
}

fn shown([attack, defence]: [(Place, Card); 2], aces: Aces, narrator: &Narrator) -> Narration {
    let (tied, [first, second]) = match aces.order(attack.1).cmp(&aces.order(defence.1)) {
        Ordering::Greater => (false, [attack, defence]),
        Ordering::Less => (false, [defence, attack]),
        Ordering::Equal => (true, [attack, defence]),
    };
    let sentence = |[first, second]: [Message; 2]| {
        if tied {
            msg!("commander-ties", first, second)
        } else {
            msg!("commander-beats", first, second)
        }
    };
    let told = sentence([first, second].map(|(place, card)| shown_name(place, card, narrator)));
    let recalled = sentence([first, second].map(|(place, _)| place_name(place, narrator)));
    Narration::new(if tied { "tie" } else { "reveal" }, first.0.seat, told)
        .recalled_as(recalled)
        .weighing(Weight::Held)
        .focusing([attack.0.to_string(), defence.0.to_string()])
}

pub fn verdict(table: &Tabletop, narrator: &Narrator) -> Message {
    let (Some(winner), Phase::Over(fate)) = (table.winner(), table.phase) else {
        return Message::default();
    };
    let (seat, loser) = (narrator.who(winner), || narrator.who(winner.other()));
    let reason = match (table.players, fate) {
        (2, Fate::Resigned) => msg!("commander-reason-resigned", seat = loser()),
        (2, _) => msg!("commander-reason-captured", seat = loser()),
        _ => msg!("commander-reason-last", seat = seat.clone()),
    };
    msg!(
        "commander-verdict",
        seat,
        count = table.pyramids[winner].len(),
        reason
    )
}

/// "your KH in slot 4" or "Ada's Commander KH".
fn shown_name(place: Place, card: Card, narrator: &Narrator) -> Message {
    let seat = narrator.who(place.seat);
    match place.slot {
        Slot::COMMANDER => msg!("commander-shown-commander", seat, card),
        slot => msg!("commander-shown-slot", seat, card, slot),
    }
}

/// "slot 4" or "the Commander".
pub fn slot_name(slot: Slot) -> Message {
    match slot {
        Slot::COMMANDER => msg!("commander-the-commander"),
        slot => msg!("commander-the-slot", slot),
    }
}

/// "your slot 4" or "Ada's Commander".
pub fn place_name(place: Place, narrator: &Narrator) -> Message {
    let seat = narrator.who(place.seat);
    match place.slot {
        Slot::COMMANDER => msg!("commander-whose-commander", seat),
        slot => msg!("commander-whose-slot", seat, slot),
    }
}
