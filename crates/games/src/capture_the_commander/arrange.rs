//! Setting a position up by hand.

use cardfray_engine::placing::{Face, Field, FieldWord, Sheet, of_seat};
use cardfray_engine::{Card, CardSet, Refusal, Rules, Seat, Seats, Setup, msg, refusal};

use super::house::{House, OwnCards};
use super::pyramid::{Slot, Slots};
use super::secrecy::Memory;
use super::state::{CaptureTheCommander, DECK_SIZE, Phase, Place, Tabletop};

pub fn fields(setup: &Setup) -> Vec<Field> {
    let secret = FieldWord::mark("secret", msg!("commander-arrange-secret"), CardSet::DECK);
    let owners_look = House::of(setup).own_cards == OwnCards::Seen;
    let pyramid = |seat: Seat| {
        let (label, spots) = (msg!("commander-arrange-pyramid"), Slots::ALL.iter());
        Field::slots(
            "pyramid",
            label,
            CardSet::DECK,
            spots.map(Slot::place),
            true,
        )
        .marked(Vec::from_iter(owners_look.then(|| secret.clone())))
        .noted(msg!("commander-arrange-pyramid.note"))
        .owned_by(seat)
    };
    let label = msg!("commander-arrange-captured");
    let captured = Field::cards("captured", label, CardSet::DECK, DECK_SIZE)
        .noted(msg!("commander-arrange-captured.note"));
    let pyramids = Seats::all(setup.players()).iter().map(pyramid);
    pyramids
        .chain([Field::turn(setup.players()), captured])
        .collect()
}

pub fn arrange(
    setup: &Setup,
    sheet: &mut Sheet,
) -> Result<(CaptureTheCommander, Vec<Memory>), Refusal> {
    let mut state = CaptureTheCommander::new(setup);
    let (mut shown, mut empty) = (Vec::new(), Vec::new());
    for seat in state.table.seats().iter() {
        for (slot, item) in Slots::ALL
            .iter()
            .zip(sheet.items(&of_seat("pyramid", seat)))
        {
            let place = Place { seat, slot };
            match item.face {
                Face::Absent => {
                    state.table.pyramids[seat] =
                        state.table.pyramids[seat].without(Slots::of(slot));
                    empty.push(place);
                }
                Face::Known(card) => {
                    state.deck[place.dealt_at()] = card;
                    shown.extend((!item.is("secret")).then_some((place, card)));
                }
                Face::Unknown => {}
            }
        }
    }
    let table = &mut state.table;
    let has_cards = |&seat: &Seat| !table.pyramids[seat].is_empty();
    table.still_in = table.seats().iter().filter(has_cards).collect();
    (table.turn, table.phase) = (sheet.seat("turn"), Phase::Attack);
    check(table)?;

    let captured = sheet.cards("captured");
    if captured.len() > empty.len() {
        return Err(refusal!("commander-arrange-few-gaps", gaps = empty.len()));
    }
    // Which slot a captured card came from no longer matters.
    for (place, card) in empty.into_iter().zip(captured) {
        state.deck[place.dealt_at()] = card;
        shown.push((place, card));
    }
    let unknown = CardSet::DECK - state.deck.into_iter().collect();
    let dealt = sheet.shuffle("deck", unknown.to_cards())?;
    let open = state.deck.iter_mut().filter(|card| **card == Card::JOKER);
    open.zip(dealt).for_each(|(place, card)| *place = card);
    let memory = Memory::placed(setup, &state.table, &shown);
    Ok((state, vec![memory; setup.players()]))
}

fn check(table: &Tabletop) -> Result<(), Refusal> {
    let mut seats = table.still_in.iter();
    if let Some(seat) = seats.find(|&seat| !table.pyramids[seat].contains(Slot::COMMANDER)) {
        Err(refusal!(
            "commander-arrange-leaderless",
            number = seat.number()
        ))
    } else if table.still_in.len() < 2 {
        Err(refusal!("arrange-over"))
    } else if !table.still_in.contains(table.turn) {
        Err(refusal!("arrange-turn-out", number = table.turn.number()))
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use cardfray_engine::{kit, spaced};

    use super::{CaptureTheCommander, OwnCards, Phase, Place, Slots};

    #[test]
    fn a_copy_of_a_real_position_is_the_same() {
        let copied = kit::check_copies::<CaptureTheCommander>(30, |game, mover| {
            let (state, faces) = (game.state(), game.knowledge(mover).memory.faces);
            let table = &state.table;
            let word = |place: Place| match faces.get(place) {
                _ if !table.pyramids[place.seat].contains(place.slot) => "-".to_owned(),
                Some(card) => card.to_string(),
                None if place.seat == mover && table.house.own_cards == OwnCards::Seen => {
                    format!("{} secret", state.card(place))
                }
                None => "?".to_owned(),
            };
            let pyramids = table.seats().iter().map(|seat| {
                let words = Slots::ALL.iter().map(|slot| word(Place { seat, slot }));
                format!("pyramid {seat}: {};", spaced(words))
            });
            (table.phase == Phase::Attack).then(|| format!("{} turn: {mover}", spaced(pyramids)))
        });
        copied.unwrap_or_else(|fault| panic!("{fault}"));
    }
}
