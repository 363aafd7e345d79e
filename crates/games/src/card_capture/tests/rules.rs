use cardfray_engine::{Next, Notation, Refusal, Rng, Rules, Seat, Silent, settle, spaced};

use super::{CardCapture, Game, Phase, dealt, dealt_under, ending};
use crate::card_capture::board::Ending;
use crate::card_capture::legal;

/// The hand and row of the rulebook's example.
fn example(rules: &[(&str, &str)]) -> Game {
    dealt_under(rules, "3C 2H 4H JK", "5C 10H 5H 7S")
}

fn after(mut state: CardCapture, moves: &str) -> CardCapture {
    for text in moves.split(';') {
        let mv = CardCapture::parse(text, Seat::FIRST).unwrap();
        legal::check(&state.board, &mv).unwrap();
        state.play(Seat::FIRST, &mv, &mut Silent);
        settle(&mut state, &mut Rng::new(1), &mut Silent);
    }
    state
}

#[test]
fn the_rulebooks_captures() {
    for capture in [
        "5C with 3C JK",
        "10H with 4H 2H JK",
        "5H with Joker, 2h, 4♥",
    ] {
        example(&[])
            .play(&format!("1: capture {capture}"))
            .stands(&[39], &[1]);
    }
    example(&[])
        .refuses("1: capture 10H with 4H JK", "spending only 8")
        .refuses("1: capture 5C with 3C 2H", "only clubs and Jokers")
        .refuses("1: capture 7S with JK", "needs a spade in your hand")
        .refuses("1: capture 6H with 4H 2H", "not in the enemy row")
        .refuses("1: capture 5H with 4H 3H", "3H is not in your hand")
        .refuses("1: capture 5H with 4H 4H", "named twice")
        .refuses("1: capture 5H with JK JK", "only one Joker")
        .refuses("1: capture 5H with JK JK JK", "only two Jokers")
        .refuses("1: discard none", "capture phase");
}

#[test]
fn high_cards_of_the_opening_row_go_under_in_order_but_their_replacements_stay() {
    let game = dealt("2C", "KH 6C AS 5H QD 7S");
    assert_eq!(spaced(game.state().board.row.iter()), "6C 5H QD 7S");
    assert!(spaced(game.state().enemy_deck.iter()).ends_with("KH AS"));
    assert_eq!(
        spaced(
            dealt("2C", "KH QH AS JH 5C 6C 7C 8C")
                .state()
                .board
                .row
                .iter()
        ),
        "5C 6C 7C 8C"
    );
}

#[test]
fn both_jokers_may_copy_a_card_that_is_not_spent() {
    dealt("4H JK JK 2C", "8H 5C 6C 7C").play("1: capture 8H with JK JK; 1: discard 4H");
}

#[test]
fn under_the_house_rule_a_joker_copies_only_what_is_spent() {
    example(&[]).play("1: capture 5H with 2H JK");
    example(&[("joker", "spent")])
        .refuses("1: capture 5H with 2H JK", "spending only 4")
        .refuses("1: capture 5H with JK", "spent with it")
        .play("1: capture 5H with 4H JK");
}

#[test]
fn the_discard_phase_is_asked_unless_the_hand_is_empty() {
    example(&[])
        .play("1: yield 2H")
        .refuses("1: yield 3C", "discard phase")
        .play("1: discard none; 1: yield 3C");
    dealt("2H 3H 4H JK", "5H 6C 7C 8C")
        .play("1: capture 5H with 2H 3H 4H JK")
        .refuses("1: discard none", "capture phase");
}

#[test]
fn the_discard_pile_is_shuffled_only_when_a_card_is_needed() {
    let mut state = after(
        ending(Phase::Discard, "2C 3C 4C", "2H", "9S 8S", "5D 6D"),
        "discard none",
    );
    assert_eq!((state.deck.len(), state.discards.len()), (0, 2));
    state = after(state, "yield 2H; discard 2C");
    assert_eq!(
        (state.deck.len(), state.discards.len(), state.held),
        (1, 0, 4)
    );
}

#[test]
fn yielding_a_high_card_of_either_side_is_legal_and_loses() {
    dealt("2C", "KH 5C 6C 7C QD")
        .play("1: yield 2C")
        .stands(&[39], &[1]);
    for (hand, row) in [("2C", "KH"), ("KC", "5H")] {
        let state = after(
            ending(Phase::Capture, hand, "3C", "", row),
            &format!("yield {hand}"),
        );
        assert_eq!(
            (state.next(), state.winner(), state.standing(Seat::FIRST)),
            (Next::Over, None, 0)
        );
    }
}

#[test]
fn a_sacrifice_buries_any_enemy_for_two_low_cards() {
    let mut game = example(&[]);
    game.refuses("1: sacrifice 3C to bury 5H", "exactly two")
        .play("1: sacrifice JK 3C to bury 5H")
        .stands(&[40], &[1]);
    assert!(spaced(game.state().enemy_deck.iter()).ends_with("5H"));
    let mv = CardCapture::parse("sacrifice 2C JC to bury KH", Seat::FIRST).unwrap();
    let refusal =
        legal::check(&ending(Phase::Capture, "2C JC", "", "", "KH").board, &mv).unwrap_err();
    assert!(
        Refusal::from(refusal)
            .to_string()
            .contains("JC is a high card")
    );
}

#[test]
fn the_row_still_closes_up_once_the_enemy_deck_is_empty() {
    let state = after(
        ending(Phase::Capture, "9C 2H 3H", "", "", "5C 6D 7S"),
        "capture 5C with 9C",
    );
    assert_eq!(format!("{:?}", state.board.row), "{0: 6D, 1: 7S}");
}

#[test]
fn a_short_hand_plays_on_and_no_cards_at_all_lose() {
    let state = after(
        ending(Phase::Capture, "2C 3C", "", "", "5H 6H 7H"),
        "yield 2C; discard none",
    );
    assert_eq!((state.board.phase, state.held), (Phase::Capture, 1));
    assert_eq!(
        after(state, "yield 3C").board.phase,
        Phase::Over(Ending::OutOfCards)
    );
}

#[test]
fn clearing_the_last_enemy_wins_even_with_the_last_card() {
    for mv in ["yield 9H", "capture 5H with 9H"] {
        assert_eq!(
            after(ending(Phase::Capture, "9H", "", "", "5H"), mv).winner(),
            Some(Seat::FIRST)
        );
    }
}

#[test]
fn resigning_loses_and_keeps_the_standing() {
    example(&[]).play("1: resign").ends(None).stands(&[40], &[]);
}
