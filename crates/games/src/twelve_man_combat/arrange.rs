//! Setting a position up by hand.

use cardfray_engine::placing::{Field, FieldWord, Sheet, of_seat};
use cardfray_engine::{Card, CardSet, Cards, Refusal, Rules, Seat, Setup, msg, refusal};

use super::hand::{Hand, is_ace};
use super::secrecy::Memory;
use super::state::{Army, Combat, DECK, DECK_SIZE, Phase, SEATS, TwelveManCombat};
use super::tracker::Tracker;
use super::{AFTER_LOSS_RULE, MEN_RULE};

pub fn fields(setup: &Setup) -> Vec<Field> {
    let men = setup.value(MEN_RULE);
    let of = |seat: Seat| {
        let list = |key, label, most| Field::cards(key, label, DECK, most).drawn_from(seat);
        let piled = DECK_SIZE - Hand::KEPT;
        [
            list("hand", msg!("arrange-hand"), Hand::KEPT + 1)
                .noted(msg!("twelve-arrange-hand-note")),
            list("combat", msg!("twelve-arrange-combat"), piled)
                .noted(msg!("twelve-arrange-combat.note")),
            Field::number("men", msg!("twelve-arrange-men"), 1, men, men),
            list("under", msg!("twelve-arrange-under"), piled)
                .noted(msg!("twelve-arrange-under.note"))
                .rare(),
        ]
        .map(|field| field.owned_by(seat))
    };
    let leads = (setup.value(AFTER_LOSS_RULE) == 1).then(|| {
        let options = vec![
            FieldWord::new("answer", msg!("twelve-arrange-play.answer")),
            FieldWord::new("lead", msg!("twelve-arrange-play.lead")),
        ];
        Field::choice("play", msg!("twelve-arrange-play"), options)
    });
    let seats = SEATS.into_iter().flat_map(of);
    seats.chain([Field::turn(2)]).chain(leads).collect()
}

pub fn arrange(
    setup: &Setup,
    sheet: &mut Sheet,
) -> Result<(TwelveManCombat, Vec<Memory>), Refusal> {
    let mut state = TwelveManCombat::new(setup);
    let turn = sheet.seat("turn");
    let top = |seat| sheet.cards(&of_seat("combat", seat)).last().copied();
    let (own, theirs) = (top(turn), top(turn.other()));
    if theirs.is_some_and(is_ace) {
        return Err(refusal!(
            "twelve-arrange-ace",
            number = turn.other().number()
        ));
    }
    if let Some(card) = theirs.filter(|_| own == theirs) {
        return Err(refusal!(
            "twelve-arrange-twins",
            card,
            number = turn.number()
        ));
    }
    let target = theirs.filter(|_| sheet.word("play") != "lead");
    let field = &mut state.field;
    (field.phase, field.turn) = (Phase::Playing, turn);
    field.last = target.unwrap_or(Card::JOKER);
    field.free = target.is_none() || own.is_some_and(is_ace);
    field.men = SEATS.map(|seat| sheet.number(&of_seat("men", seat)) as u8);
    // A player with no combat pile has just lost a man, or has yet to play.
    field.quiet =
        u16::from(own.is_some() || theirs.is_some() && field.men[turn] == field.men_at_start);

    let decks = [Tracker::NEW; 2];
    let mut memories = vec![Memory { decks }; 2];
    for seat in SEATS {
        let army = deal(&state, seat, sheet)?;
        let under = sheet.cards(&of_seat("under", seat));
        for (watcher, memory) in SEATS.into_iter().zip(&mut memories) {
            memory.decks[seat] = Tracker::placed(&army, &under, watcher == seat);
        }
        state.armies[seat] = army;
    }
    Ok((state, memories))
}

/// Fills the hand from the cards that were not placed, and leaves the rest of them on top of the attack pile.
fn deal(state: &TwelveManCombat, seat: Seat, sheet: &mut Sheet) -> Result<Army, Refusal> {
    let [mut hand, combat, under] =
        ["hand", "combat", "under"].map(|name| sheet.cards(&of_seat(name, seat)));
    let (field, number) = (&state.field, seat.number());
    let held = Hand::KEPT + usize::from(seat == field.turn);
    let placed: CardSet = [&hand, &combat, &under]
        .into_iter()
        .flatten()
        .copied()
        .collect();
    let Some(lacking) = held.checked_sub(hand.len()) else {
        return Err(refusal!("twelve-arrange-sixth", number));
    };
    if lacking > (DECK - placed).len() {
        return Err(refusal!("twelve-arrange-no-hand", number, held));
    }
    let mut rest = sheet.shuffle(["1", "2"][seat], (DECK - placed).to_cards())?;
    let answers = |card: &Card| !field.playable(CardSet::of(*card)).is_empty();
    if seat == field.turn && !hand.iter().chain(&rest[..lacking]).any(answers) {
        // A player who is to move has an answer, so the first in the pile is the last card drawn.
        let (Some(drawn), Some(answer)) = (lacking.checked_sub(1), rest.iter().position(answers))
        else {
            return Err(refusal!(
                "twelve-arrange-no-answer",
                number,
                card = field.last
            ));
        };
        rest.swap(drawn, answer);
    }
    hand.extend(rest.drain(..lacking));
    let attack: Cards = rest.into_iter().chain(under).collect();
    let mut pile = Combat::EMPTY;
    combat.into_iter().for_each(|card| pile.push(card));
    Ok(Army::new(hand.into_iter().collect(), &attack, pile))
}

#[cfg(test)]
mod tests {
    use cardfray_engine::{kit, spaced};

    use super::{SEATS, TwelveManCombat, is_ace};

    #[test]
    fn a_copy_of_a_real_position_is_the_same() {
        let copied = kit::check_copies::<TwelveManCombat>(12, |game, mover| {
            let TwelveManCombat { armies, field } = game.state();
            let sides = SEATS.map(|seat| {
                let (men, combat) = (field.men[seat], spaced(armies[seat].combat.iter()));
                format!("men {seat}: {men}; combat {seat}: {combat};")
            });
            let leads = field.loser_leads && field.target().is_none();
            let play = if leads { "play: lead" } else { "" };
            let (sides, hand) = (spaced(sides), spaced(armies[mover].hand.iter()));
            // An Ace that has just gone back into the attack pile leaves no trace.
            let shows_why = armies[mover].combat.iter().last().is_some_and(is_ace);
            (!field.free || field.target().is_none() || shows_why)
                .then(|| format!("{sides} hand {mover}: {hand}; turn: {mover}; {play}"))
        });
        copied.unwrap_or_else(|fault| panic!("{fault}"));
    }
}
