use cardfray_engine::{Card, CardSet, Rng, Rules, Seat, Secrecy, Setup, Silent, settle};

use super::super::fact::Fact;
use crate::card_capture::bag::{Bag, HIGH, is_high};
use crate::card_capture::board::{Move, Phase};
use crate::card_capture::tests::{Game, dealt};
use crate::card_capture::{CardCapture, INFO, legal};
use crate::coaching::testing::{Dispute, disputes};

const DRAWS: u32 = 400;

fn words(game: &Game, played: &str, better: &str) -> [String; 2] {
    Dispute::between(&game.position, played, better).in_words()
}

#[test]
fn a_missed_capture_and_a_wasted_joker_are_named() {
    let game = dealt("4S 3S 2H JK", "7S 9D 8C 10H");
    assert_eq!(
        words(&game, "yield 2H", "capture 7S with 3S 4S"),
        [
            "You can capture 7S with 3S and 4S, which loses no card and makes it yours. Your move gives up 2H for good instead.",
            "Your 2H and the enemy 7S leave the game for good, with 39 enemies to go. In hearts you then have only 3H \
             and 4H, with JH, QH, KH and AH still to capture."
        ]
    );
    assert!(words(&game, "yield JK", "yield 2H")[0].contains("gives up a Joker"));
    assert!(words(&game, "capture 7S with 4S JK", "capture 7S with 3S 4S")[0].contains("keeps JK"));
}

#[test]
fn a_discard_is_judged_by_its_exact_odds() {
    let mut game = dealt("4H 2C 3C 2D", "5C 8H 9D 10S 10C");
    game.play("1: capture 5C with 2C 3C");
    // The three cards drawn to 4H take 8H with a Joker, or with 2H and 3H: 120 - 56 + 6 of the 120 draws.
    assert!(
        words(&game, "discard 4H", "discard 2D")[0]
            .starts_with("Keeping 4H lets you capture 8H this round in 58% of draws.")
    );
}

/// The game after a move, by the rules alone, in one order of the unseen cards.
fn after(dispute: &Dispute<CardCapture>, mv: Move, rng: &mut Rng) -> CardCapture {
    let mut game = CardCapture::sample(&dispute.position.knowledge(Seat::FIRST), rng);
    game.play(Seat::FIRST, &mv, &mut Silent);
    settle(&mut game, rng, &mut Silent);
    game
}

fn own(game: &CardCapture) -> Bag {
    game.board.hand + game.deck.iter().collect() + game.discards
}

fn enemies(game: &CardCapture) -> CardSet {
    game.board
        .row
        .iter()
        .chain(game.enemy_deck.iter())
        .collect()
}

fn captures(game: &CardCapture, target: Option<Card>) -> bool {
    let board = &game.board;
    let is_paid = |enemy| {
        board
            .hand
            .parts()
            .any(|spent| legal::paid(board, enemy, spent).is_ok())
    };
    board
        .row
        .iter()
        .filter(|&enemy| target.is_none_or(|own| own == enemy))
        .any(is_paid)
}

fn is_dead(game: &CardCapture) -> bool {
    let mut moves = 0;
    game.board.each_sound_move(|_| moves += 1);
    moves == 0
}

fn is_true(fact: Fact, dispute: &Dispute<CardCapture>, rng: &mut Rng) -> bool {
    let (now, moves) = (dispute.position.state(), [dispute.played, dispute.better]);
    let [played, better] = moves.map(|mv| after(dispute, mv, rng));
    let mut is_near = |side: usize, chance: f64, holds: &dyn Fn(&CardCapture) -> bool| {
        let count = (0..DRAWS)
            .filter(|_| holds(&after(dispute, moves[side], rng)))
            .count();
        (count as f64 / f64::from(DRAWS) - chance).abs() < 0.1
    };
    let suited = |cards: CardSet, card: Card| cards & CardSet::suit(card.suit());
    let high_of = |card| suited(enemies(now) & HIGH, card);
    let best_of = |card| suited(own(now).plain(), card).last().unwrap();
    let loses = |game: &CardCapture, card| own(now).contains(card) && !own(game).contains(card);
    let gains = |game: &CardCapture, card| enemies(now).contains(card) && own(game).contains(card);
    let keeps = |side: usize| match moves[side] {
        Move::Discard(cards) => now.board.hand - cards,
        _ => panic!("not a discard"),
    };
    let saves = |card| {
        keeps(1).iter().filter(|&own| own == card).count()
            > keeps(0).iter().filter(|&own| own == card).count()
    };
    match fact {
        // Its own tests hold it to the solver.
        Fact::Doomed(_) => true,
        Fact::DeadHand { kept, risks } => {
            kept == keeps(1)
                && risks[0] > risks[1]
                && (0..2).all(|side| is_near(side, risks[side], &is_dead))
        }
        Fact::Odds {
            kept,
            target,
            chances,
        } => {
            kept == keeps(1)
                && chances[0] < chances[1]
                && (0..2).all(|side| is_near(side, chances[side], &|game| captures(game, target)))
        }
        Fact::Fodder { card, risk } => {
            saves(card) && is_near(0, risk, &|game| !captures(game, None))
        }
        Fact::Shelved { card, high, deck } => {
            saves(card) && deck == now.deck.len() && (enemies(now) & HIGH).includes(high)
        }
        Fact::Idle(cards) => cards.iter().all(|card| {
            keeps(0).contains(card)
                && !keeps(1).contains(card)
                && suited(now.board.row.iter().collect(), card).is_empty()
        }),
        Fact::Stale(cards) => keeps(0) == keeps(1) + cards,
        Fact::Hasty { cards, wanted } => {
            keeps(1) == keeps(0) + cards && now.deck.iter().collect::<Bag>().includes(wanted)
        }
        Fact::Wins(_) => better.winner().is_some() && played.winner().is_none(),
        Fact::Thin { given, left, high } => given.iter().all(|card| {
            loses(&played, card)
                && suited(own(&played).plain(), card) == left
                && suited(own(&better).plain(), card) != left
                && high == high_of(card)
        }),
        Fact::Joker { high } => {
            own(&played).jokers() < own(&better).jokers() && high == (enemies(&played) & HIGH).len()
        }
        Fact::Dear { card, cheap } => {
            loses(&played, card)
                && loses(&better, cheap)
                && !loses(&better, card)
                && cheap.rank() < card.rank()
        }
        Fact::Needed { card, high, spare } => {
            loses(&played, card)
                && loses(&better, spare)
                && high == high_of(card)
                && high_of(spare).len() < high.len()
        }
        Fact::TwoForOne {
            given,
            buried,
            card,
            enemy,
        } => {
            own(&played) + given == own(now)
                && enemies(&played).contains(buried)
                && loses(&better, card)
                && better.gone.contains(enemy)
        }
        Fact::Wasted { enemy, best, high } => {
            played.gone.contains(enemy)
                && !better.gone.contains(enemy)
                && best == best_of(enemy)
                && high == high_of(enemy)
        }
        Fact::Front { enemy, .. } => {
            is_high(enemy) && played.board.row.front() == enemy && better.board.row.front() != enemy
        }
        Fact::Fronts { enemies, chances } => {
            [&played, &better].map(|game| game.board.row.front()) == enemies
                && chances[0] < chances[1]
        }
        Fact::Looming { enemy, place } => {
            played.board.row.at(place) == enemy && gains(&better, enemy)
        }
        Fact::Unburied { enemy, best } => {
            played.board.row.contains(enemy)
                && best == best_of(enemy)
                && matches!(moves[1], Move::Sacrifice { buried, .. } if buried == enemy)
        }
        Fact::Missed { target, given, .. } => {
            gains(&better, target) && own(&played) + given == own(now)
        }
        Fact::Lesser { target, taken } => {
            gains(&better, target) && gains(&played, taken) && target.rank() > taken.rank()
        }
        Fact::Builds { target, best, high } => {
            gains(&better, target)
                && best == best_of(target)
                && best.rank() < target.rank()
                && high == suited(enemies(&better) & HIGH, target)
        }
        Fact::FollowUp { kept, next } => {
            better.board.phase == Phase::Discard
                && better.board.hand.includes(kept)
                && better.board.row.contains(next)
                && legal::paid(&better.board, next, kept).is_ok()
        }
        Fact::Overpaid { card, target, .. } => {
            gains(&better, target)
                && better.board.hand.contains(card)
                && matches!(moves[0], Move::Capture { spent, .. } if spent.contains(card))
        }
        Fact::Hurried { taken, hard, given } => {
            gains(&played, taken)
                && enemies(&better) == enemies(now)
                && enemies(&played).contains(hard)
                && own(&better) + given == own(now)
        }
        Fact::Clutter { taken, best, given } => {
            gains(&played, taken) && best == best_of(taken) && own(&better) + given == own(now)
        }
    }
}

#[test]
fn the_facts_found_in_real_games_are_true_by_the_rules() {
    let (rng, mut all, mut found) = (&mut Rng::new(1), 0, 0);
    let rules = [
        ("jokers", "2"),
        ("joker", "spent"),
        ("late-row", "stays"),
        ("hand", "3"),
        ("jokers", "1"),
    ];
    for (seed, rule) in (0..15).zip(rules.into_iter().cycle()) {
        for dispute in disputes::<CardCapture>(&Setup::new(&INFO, 1, [rule]).unwrap(), seed, 1) {
            let knowledge = dispute.position.knowledge(Seat::FIRST);
            let words = dispute.in_words();
            all += 1;
            if let Some(fact) = super::find(&knowledge, dispute.played, dispute.better) {
                found += 1;
                assert!(
                    is_true(fact, &dispute, rng),
                    "{words:?} in {:?}",
                    knowledge.view
                );
            }
        }
    }
    assert!(all > 200 && 100 * found >= 85 * all, "{found} of {all}");
}
