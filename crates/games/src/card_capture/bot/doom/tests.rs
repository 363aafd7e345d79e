use cardfray_engine::kit::random_setup;
use cardfray_engine::{
    Bot, Card, CardSet, Deal, Knowledge, Language, Line, Notation, Position, Rng, Rules, Seat,
    Secrecy, Setup, Silent, Solution, Strategy, Viewer, spaced,
};
use cardfray_words::ENGLISH;

use super::super::info_state::World;
use super::super::solver::solve_from;
use super::super::tests::world;
use super::{Doom, doom};
use crate::card_capture::board::{JokerRule, Move, Phase};
use crate::card_capture::tests::ending;
use crate::card_capture::{CardCapture, INFO};
use crate::coaching::testing::Dispute;

fn knowledge(world: &World) -> Knowledge<'_, CardCapture> {
    Knowledge {
        seat: Seat::FIRST,
        view: world.state.view(Viewer::Seat(Seat::FIRST)),
        memory: &world.memory,
    }
}

fn told(knowledge: &Knowledge<CardCapture>, after: Option<&str>) -> Option<String> {
    let after = after.map(|text| CardCapture::parse(text, Seat::FIRST).unwrap());
    CardCapture::doom(knowledge, after.as_ref()).map(|why| ENGLISH.say(&why).into_owned())
}

#[test]
fn yielding_the_last_club_is_warned_of_and_the_deal_is_lost_from_then_on() {
    let (mut game, mut is_lost) = (Position::new(&Setup::standard(&INFO)), false);
    for line in include_str!("last-club.fray").lines().skip(4) {
        let knowledge = game.knowledge(Seat::FIRST);
        assert_eq!(told(&knowledge, None).is_some(), is_lost, "before {line}");
        if line == "1: yield 4C" {
            let warning = "4C is your last club, so you could never capture JC, QC, KC or AC. That loses the game.";
            assert_eq!(told(&knowledge, Some("yield 4C")).unwrap(), warning);
            let better = Bot::Hard(Some(1)).choose(&knowledge, &mut Rng::new(0));
            let better = CardCapture::write(&better, Seat::FIRST);
            assert_eq!(
                Dispute::between(&game, "yield 4C", &better).in_words(),
                [warning; 2]
            );
            is_lost = true;
        } else if let Some(mv) = line.strip_prefix("1: ").filter(|_| is_lost) {
            let [_, explained] = Dispute::between(&game, mv, mv).in_words();
            assert!(explained.starts_with("No move can win this deal. You have no clubs"));
        }
        game.apply(&Line::parse(line).unwrap(), &mut Silent)
            .unwrap();
    }
    assert!(is_lost);
}

#[test]
fn each_kind_of_loss_has_its_reason() {
    let reason = |phase, hand, deck, row, after| {
        told(
            &knowledge(&world(ending(phase, hand, deck, "", row))),
            after,
        )
        .unwrap_or_default()
    };
    // 4H and the Joker take 8H, and then 8H and the Joker take the Ace.
    assert_eq!(
        reason(Phase::Capture, "4H JK 2C 3C", "", "5D 8H AH", None),
        ""
    );
    assert_eq!(
        reason(
            Phase::Capture,
            "4H JK 2C 3C",
            "",
            "8H 5D AH",
            Some("yield 2C")
        ),
        "Without 8H, your hearts could never make more than 8, too little for AH. That loses the game."
    );
    assert_eq!(
        reason(Phase::Discard, "2H 3H 2C", "4H", "10H JH", None),
        "Your hearts can never make more than 9, so you can never capture JH."
    );
    assert_eq!(
        reason(Phase::Discard, "KS 2C", "", "8D 9D", None),
        "You can never capture 8D or 9D, and have too few low cards to yield."
    );
    assert_eq!(
        reason(
            Phase::Discard,
            "KS QS AD 2C",
            "AH",
            "KH",
            Some("discard none")
        ),
        "A hand of 2C, AD, QS and KS captures nothing here, and loses the game whatever it gives up."
    );
    assert_eq!(
        reason(
            Phase::Discard,
            "KS QS AD 2C",
            "AH",
            "KH",
            Some("discard AD")
        ),
        ""
    );
    assert!(reason(Phase::Capture, "KS 2C", "", "5S", Some("yield KS")).contains("at once"));
}

#[test]
fn no_position_or_move_of_a_won_game_is_called_lost_and_a_lost_one_stays_so() {
    let (rng, mut won, mut lost) = (&mut Rng::new(1), 0, 0);
    for round in 0..400 {
        let bot = [Bot::Medium, Bot::Hard(Some(1))][round % 2];
        let mut game = Position::<CardCapture>::new(&random_setup(&INFO, 1, rng));
        let mut is_lost = false;
        game.settle(rng, &mut Silent);
        while !game.to_move().is_empty() {
            let knowledge = game.knowledge(Seat::FIRST);
            let mv = bot.choose(&knowledge, rng);
            assert!(!is_lost || doom(&knowledge, None).is_some());
            is_lost = doom(&knowledge, None).is_some();
            assert!(!is_lost || doom(&knowledge, Some(mv)).is_some());
            is_lost = doom(&knowledge, Some(mv)).is_some();
            game.play(Seat::FIRST, &mv, &mut Silent);
            game.settle(rng, &mut Silent);
        }
        assert!(!is_lost || game.state().winner().is_none());
        won += usize::from(game.state().winner().is_some());
        lost += usize::from(is_lost);
    }
    assert!(won > 40 && lost > 100, "{won} {lost}");
}

/// A few cards of two suits, under any house rules.
fn small_ending(rng: &mut Rng) -> World {
    let mut cards = CardSet::colour(cardfray_engine::Colour::Red).to_cards();
    rng.shuffle(&mut cards);
    let enemies: Vec<Card> = cards
        .iter()
        .copied()
        .filter(|card| card.rank() > 4)
        .take(1 + rng.below(4))
        .collect();
    let mut own: Vec<Card> = cards.into_iter().rev().take(4 + rng.below(2)).collect();
    own.extend(vec![Card::JOKER; rng.below(3)]);
    rng.shuffle(&mut own);
    let (hand, deck) = own.split_at(2 + rng.below(3));
    let phase = [Phase::Discard, Phase::Capture][rng.below(2)];
    let mut state = ending(phase, &spaced(hand), &spaced(deck), "", &spaced(enemies));
    state.board.hand_size = hand.len() as u8;
    state.board.row_stays = rng.chance(0.5);
    state.board.joker_rule = [JokerRule::Hand, JokerRule::Spent][rng.below(2)];
    world(state)
}

#[test]
fn the_solver_never_wins_what_is_proved_lost() {
    let (rng, mut proofs) = (&mut Rng::new(1), [0; 3]);
    for deal in 0..1500 {
        let mut world = small_ending(rng);
        let mut moves: Vec<Option<Move>> = vec![None];
        world.state.board.each_sound_move(|mv| moves.push(Some(mv)));
        let after = moves[rng.below(moves.len())];
        match doom(&knowledge(&world), after) {
            Some(Doom::Beyond { .. }) => proofs[0] += 1,
            Some(Doom::Unyieldable { .. }) => proofs[1] += 1,
            Some(_) => proofs[2] += 1,
            None => continue,
        }
        after.inspect(|mv| world.play(mv, rng));
        let is_won = world.result().unwrap_or_else(|| {
            matches!(
                solve_from(world.clone(), 1, &Deal::numbered(deal), 1000),
                Solution::Won(_)
            )
        });
        assert!(!is_won, "{:?} after {after:?}", world.state);
    }
    assert!(proofs.iter().all(|&count| count > 3), "{proofs:?}");
}
