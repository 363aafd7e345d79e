use cardfray_engine::kit::random_setup;
use cardfray_engine::{
    Audit, Bot, Line, Next, Notation, Position, Refusal, Rng, Rules, Seat, Secrecy, Silent, Steps,
    Strategy, Viewer,
};

use super::{Game, dealt_under, ending};
use crate::card_capture::board::{Ending, Move, Phase};
use crate::card_capture::{CardCapture, INFO};

/// A late position under `late-row: stays`, in its capture phase.
fn late(hand: &str, deck: &str, enemies: &str) -> CardCapture {
    let mut state = ending(Phase::Capture, hand, deck, "", enemies);
    state.board.row_stays = true;
    state
}

fn refusal(state: &CardCapture, text: &str) -> Option<String> {
    let mv = CardCapture::parse(text, Seat::FIRST).unwrap();
    let checked = CardCapture::check(&state.view(Viewer::Spectator), Seat::FIRST, &mv);
    checked
        .err()
        .map(|illegal| Refusal::from(illegal).to_string())
}

fn play(state: &mut CardCapture, moves: &[&str]) -> String {
    for text in moves {
        assert_eq!(refusal(state, text), None, "{text}");
        let mv = CardCapture::parse(text, Seat::FIRST).unwrap();
        state.play(Seat::FIRST, &mv, &mut Silent);
    }
    format!("{:?}", state.board.row)
}

#[test]
fn a_late_row_stays_until_a_card_is_buried() {
    let mut state = late("2C 3C 4C 9H", "2D 3D 4D 2S 3S", "5S 8H 6S 7D");
    assert_eq!(
        play(&mut state, &["yield 2C", "discard none"]),
        "{1: 8H, 2: 6S, 3: 7D}"
    );
    assert!(
        refusal(&state, "yield 3C")
            .unwrap()
            .contains("position 1 is empty")
    );
    assert_eq!(
        play(&mut state, &["capture 8H with 9H", "discard none"]),
        "{2: 6S, 3: 7D}"
    );
    assert_eq!(
        play(&mut state, &["sacrifice 3C 4C to bury 6S"]),
        "{0: 7D, 1: 6S}"
    );
}

#[test]
fn with_no_move_after_the_draw_the_game_is_lost() {
    let after_drawing = |card| {
        let mut state = late("2C JC QC 3C", card, "5S 8H");
        play(&mut state, &["yield 2C"]);
        assert_eq!(state.board.phase, Phase::Discard);
        play(&mut state, &["discard none"]);
        state.board.phase
    };
    assert_eq!(after_drawing("KC"), Phase::Over(Ending::Stuck));
    assert_eq!(["KH", "2D"].map(after_drawing), [Phase::Capture; 2]);
}

/// The kit's own games seldom last until the enemy deck is empty.
#[test]
fn around_a_gap_every_step_leads_to_a_legal_move() {
    let (rng, mut vacant) = (&mut Rng::new(1), 0);
    for _ in 0..150 {
        let mut game = Game::new(1, CardCapture::INFO.printed).position;
        game.settle(rng, &mut Silent);
        while game.state().next() != Next::Over {
            let (state, knowledge) = (game.state(), game.knowledge(Seat::FIRST));
            assert_eq!(state.invariants(), Ok(()));
            let mut mv = Bot::Hard(Some(1)).choose(&knowledge, rng);
            if state.enemy_deck.is_empty() {
                vacant += usize::from(!state.board.can_yield());
                for bot in Bot::NAMED[..3].iter().cycle().take(30) {
                    assert_eq!(
                        game.check_move(Seat::FIRST, &bot.choose(&knowledge, rng)),
                        Ok(())
                    );
                }
                assert_eq!(game.check_move(Seat::FIRST, &mv), Ok(()));
                mv = state.random_move(Seat::FIRST, rng);
            }
            game.apply(&Line::Move(Seat::FIRST, mv), &mut Silent)
                .unwrap();
            game.settle(rng, &mut Silent);
        }
    }
    assert!(vacant > 50, "{vacant}");
}

#[test]
fn the_first_shuffle_has_as_many_jokers_as_the_rule_says() {
    cardfray_words::default_to_english();
    Game::new(1, &[("jokers", "0")]).refuses("shuffle personal: JK ...", "JK");
    Game::new(1, &[("jokers", "1")]).refuses("shuffle personal: JK JK ...", "JK");
    let game = dealt_under(&[("jokers", "1")], "JK", "5C");
    let remembered = game.position.knowledge(Seat::FIRST).memory.deck;
    assert_eq!(
        (
            game.state().deck.len(),
            remembered.len(),
            remembered.jokers()
        ),
        (9, 9, 0)
    );
}

#[test]
fn the_hand_is_filled_to_the_size_that_the_rule_says() {
    let mut game = dealt_under(&[("hand", "2")], "2C 3C 4C 2D", "6D");
    game.refuses("1: yield 4C", "not in your hand")
        .play("1: yield 2C; 1: discard none");
    assert_eq!(game.state().board.hand.to_string(), "3C 4C");
}

/// The records' shuffles were chosen to suit the player.
#[test]
fn a_hand_of_two_can_win_under_every_other_house_rule() {
    for (jokers, record) in [
        ("0", include_str!("hand-of-two/jokers-0.fray")),
        ("1", include_str!("hand-of-two/jokers-1.fray")),
        ("2", include_str!("hand-of-two/jokers-2.fray")),
    ] {
        let (_, lines) = record.split_once("\n\n").unwrap();
        for joker in ["hand", "spent"] {
            for row in ["closes", "stays"] {
                let rules = [
                    ("hand", "2"),
                    ("jokers", jokers),
                    ("joker", joker),
                    ("late-row", row),
                ];
                Game::new(1, &rules).play(lines).ends(Some(1));
            }
        }
    }
}

#[test]
fn a_bot_makes_a_forbidden_kind_of_move_only_when_there_is_no_other() {
    let rng = &mut Rng::new(1);
    for kind in (0..CardCapture::INFO.study.optional_moves.len())
        .cycle()
        .take(400)
    {
        let mut game = Position::<CardCapture>::new(&random_setup(&INFO, 1, rng));
        game.settle(rng, &mut Silent);
        // A strong start reaches the late row, where there may be no yield.
        let opening = rng.below(2) * 70;
        for made in 0.. {
            if game.state().next() == Next::Over {
                break;
            }
            let knowledge = game.knowledge(Seat::FIRST);
            let forbidden = |mv: &Move| CardCapture::is_of_kind(&knowledge.view, mv, kind);
            let mv = CardCapture::choose_without(&knowledge, kind, rng);
            assert!(game.check_move(Seat::FIRST, &mv).is_ok(), "{mv:?}");
            if forbidden(&mv) {
                let board = &knowledge.view.board;
                board.each_sound_move(|other| assert!(forbidden(&other), "{mv:?} {other:?}"));
            }
            let mv = if made < opening {
                Bot::Hard(Some(1)).choose(&knowledge, rng)
            } else {
                mv
            };
            game.apply(&Line::Move(Seat::FIRST, mv), &mut Silent)
                .unwrap();
            game.settle(rng, &mut Silent);
        }
    }
}
