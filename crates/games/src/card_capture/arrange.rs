//! Setting a position up by hand.

use cardfray_engine::placing::{Field, FieldWord, Sheet};
use cardfray_engine::{Card, CardSet, Refusal, Rules, Setup, msg, refusal};

use super::bag::{Bag, HIGH};
use super::board::{Board, Phase};
use super::row::Row;
use super::secrecy::Memory;
use super::state::{CardCapture, ENEMY, ENEMY_CARDS, PERSONAL, PERSONAL_CARDS};
use super::{HAND_RULE, JOKERS_RULE, LATE_ROW_RULE};

pub fn fields(setup: &Setup) -> Vec<Field> {
    let all = Bag::new(CardSet::DECK, setup.value(JOKERS_RULE) as u8);
    let pile = |key, label| Field::cards(key, label, all.iter(), all.len());
    let (label, hand) = (msg!("capture-arrange-row"), setup.value(HAND_RULE));
    let row = if setup.value(LATE_ROW_RULE) == 1 {
        let spots = (0..Row::SIZE as i16).map(|place| (2 * place, 0));
        Field::slots("row", label, ENEMY_CARDS, spots, false)
    } else {
        Field::cards("row", label, ENEMY_CARDS, Row::SIZE)
    };
    let phases = vec![
        FieldWord::new("capture", msg!("capture-arrange-phase.capture")),
        FieldWord::new("discard", msg!("capture-arrange-phase.discard")),
    ];
    let buried = msg!("capture-arrange-buried");
    vec![
        row.noted(msg!("capture-arrange-row.note")),
        Field::cards("hand", msg!("arrange-hand"), all.iter(), hand.into()),
        Field::choice("phase", msg!("capture-arrange-phase"), phases),
        pile("discards", msg!("capture-arrange-discards")),
        pile("deck", msg!("capture-arrange-deck")).noted(msg!("capture-arrange-deck.note")),
        pile("gone", msg!("capture-arrange-gone")),
        Field::cards("buried", buried, ENEMY_CARDS, ENEMY_CARDS.len())
            .noted(msg!("capture-arrange-buried.note")),
    ]
}

pub fn arrange(setup: &Setup, sheet: &mut Sheet) -> Result<(CardCapture, Vec<Memory>), Refusal> {
    let bag = |key| sheet.cards(key).into_iter().collect::<Bag>();
    let [hand, discards, gone, listed] = ["hand", "discards", "gone", "deck"].map(bag);
    let placed = hand + discards + gone + listed + bag("row") + bag("buried");
    let jokers = setup.value(JOKERS_RULE) as u8 - placed.jokers();
    let memory = Memory {
        deck: listed + Bag::new(PERSONAL_CARDS - placed.plain(), jokers),
        discards,
        gone,
        unseen: ENEMY_CARDS - placed.plain(),
        buried: sheet.cards("buried").into_iter().collect(),
    };
    let places = sheet.items("row").iter();
    let board = Board {
        hand,
        row: Row::of(places.map(|place| place.card().unwrap_or(Card::JOKER))),
        phase: match sheet.word("phase") {
            "discard" => Phase::Discard,
            _ => Phase::Capture,
        },
        ..CardCapture::new(setup).board
    };
    check(&board, &memory)?;
    let deck = sheet.shuffle(PERSONAL, memory.deck.to_cards())?;
    let unseen = sheet.shuffle(ENEMY, memory.unseen.to_cards())?;
    let state = CardCapture {
        board,
        held: hand.len() as u8,
        deck: deck.into_iter().collect(),
        discards,
        enemy_deck: unseen.into_iter().chain(memory.buried.iter()).collect(),
        gone,
    };
    Ok((state, vec![memory]))
}

fn check(board: &Board, piles: &Memory) -> Result<(), Refusal> {
    let (held, size) = (board.hand.len(), usize::from(board.hand_size));
    let (captures, waiting) = (
        board.phase == Phase::Capture,
        piles.unseen.len() + piles.buried.len(),
    );
    Err(if let Some(card) = (piles.gone.plain() & HIGH).first() {
        refusal!("capture-arrange-lost", card)
    } else if waiting > 0 && !board.row.is_full() {
        refusal!("capture-arrange-short-row")
    } else if board.row.is_empty() {
        refusal!("capture-arrange-won")
    } else if captures && held < size && !(piles.deck + piles.discards).is_empty() {
        refusal!("capture-arrange-short-hand", size)
    } else if held == 0 {
        refusal!("capture-arrange-no-hand")
    } else if !captures && held == size {
        refusal!("capture-arrange-full-hand", size)
    } else if captures && board.is_stuck() {
        refusal!("capture-arrange-stuck")
    } else {
        return Ok(());
    })
}

#[cfg(test)]
mod tests {
    use cardfray_engine::{kit, spaced};

    use super::{Card, CardCapture, Phase, Row};

    #[test]
    fn a_copy_of_a_real_position_is_the_same() {
        let copied = kit::check_copies::<CardCapture>(30, |game, seat| {
            let (board, piles) = (game.state().board, game.knowledge(seat).memory);
            let places = (0..Row::SIZE).map(|place| match board.row.at(place) {
                Card::JOKER if board.row_stays => "-".to_owned(),
                Card::JOKER => String::new(),
                card => card.to_string(),
            });
            let phase = ["capture", "discard"][usize::from(board.phase == Phase::Discard)];
            let (row, hand, buried) = (spaced(places), board.hand, spaced(piles.buried.iter()));
            let (deck, discards, gone) = (piles.deck, piles.discards, piles.gone);
            Some(format!(
                "row: {row}; hand: {hand}; phase: {phase}; deck: {deck}; discards: {discards}; gone: {gone}; buried: {buried}"
            ))
        });
        copied.unwrap_or_else(|fault| panic!("{fault}"));
    }
}
