use cardfray_engine::kit::random_setup;
use cardfray_engine::{Rng, Secrecy};

use super::super::duel::{Duel, Soldier};
use super::super::fact::Fact;
use super::Duels;
use crate::capture_the_commander::pyramid::{Slot, Slots};
use crate::capture_the_commander::state::{Move, Place};
use crate::capture_the_commander::tests::{Game, breached, dealt};
use crate::capture_the_commander::{CaptureTheCommander, INFO};
use crate::coaching::testing::{Dispute, disputes};

const WORLDS: usize = 500;

fn words(game: &Game, played: &str, better: &str) -> [String; 2] {
    Dispute::between(&game.position, played, better).in_words()
}

#[test]
fn a_forgotten_card_is_named() {
    let mut game = dealt(2, "1.1=9H 1.3=2C 2.1=3C 2.2=KS");
    game.play("1: attack 2.1 with 1; 2: attack 1.3 with 2");
    // Of the 48 unseen cards, 26 are below a 9.
    assert_eq!(
        words(&game, "attack 2.2 with 1", "attack 2.3 with 1"),
        [
            "You have seen both cards: your slot 1 (9H) is sure to lose to Player 2's slot 2 (KS). Instead, your \
             slot 1 (9H) beats Player 2's slot 3 (unseen) 54% of the time.",
            "Your slot 1 (9H) is sure to lose to Player 2's slot 2 (KS)."
        ]
    );
}

#[test]
fn a_corner_card_is_the_cheaper_one_to_lose() {
    assert_eq!(
        words(&dealt(2, ""), "attack 2.3 with 2", "attack 2.3 with 1")[0],
        "Losing your slot 2 (unseen) opens slots 5 and 6 to attack. Losing your slot 1 (unseen) opens only slot 5."
    );
}

#[test]
fn an_open_commander_is_not_to_be_passed_by() {
    let game = breached("");
    let [reason, _] = words(&game, "attack 2.2 with 1", "attack 2.13 with 1");
    assert!(
        reason.starts_with("A Commander is open to attack"),
        "{reason}"
    );
    let [_, explained] = words(&game, "attack 2.13 with 1", "attack 2.2 with 1");
    assert!(explained.ends_with("A win takes the game."), "{explained}");
}

/// Turns the two cards up in many deals that fit what the seat has seen.
fn has_true_odds(
    duel: &Duel,
    mv: Move,
    dispute: &Dispute<CaptureTheCommander>,
    rng: &mut Rng,
) -> bool {
    let (knowledge, seat) = (dispute.position.knowledge(dispute.seat), dispute.seat);
    let (table, mut wins, mut loses) = (&knowledge.view.table, 0.0, 0.0);
    for _ in 0..WORLDS {
        let (slot, foe) = match mv {
            Move::Attack { target, with } => (with, target),
            Move::Reveal(slot) => {
                let seat = table.sides[usize::from(table.turn == seat)].first.seat;
                let reply = table.picks(seat).choose(rng.word() as u16);
                (slot, Place { seat, slot: reply })
            }
        };
        let world = CaptureTheCommander::sample(&knowledge, rng);
        let [own, foe] =
            [Place { seat, slot }, foe].map(|place| table.house.aces.order(world.card(place)));
        wins += f32::from(own > foe) / WORLDS as f32;
        loses += f32::from(own < foe) / WORLDS as f32;
    }
    (wins - duel.wins).abs() < 0.1 && (loses - duel.loses).abs() < 0.1
}

/// Counts the captures that take a Commander, by trying every order.
fn captures_needed(pyramid: Slots, most: usize) -> usize {
    if !pyramid.contains(Slot::COMMANDER) || most == 0 {
        return 0;
    }
    let after = |slot| 1 + captures_needed(pyramid.without(Slots::of(slot)), most - 1);
    pyramid.targets().iter().map(after).min().unwrap()
}

fn is_true(fact: Fact, played: &Duel, better: &Duel, game: &CaptureTheCommander) -> bool {
    let table = &game.table;
    let order = |soldier: Soldier| table.house.aces.order(game.card(soldier.place));
    let without = |soldier: Soldier| {
        let Place { seat, slot } = soldier.place;
        table.pyramids[seat].without(table.shown(seat).with(slot))
    };
    let depth = |soldier| captures_needed(without(soldier), Slots::FULL_DEPTH);
    let is_free =
        |pyramid: Slots, freed: Soldier| freed.place.slot.covered_by().among(pyramid).is_empty();
    let uncovers = |fallen: Soldier, freed: Soldier| {
        freed.card == Some(game.card(freed.place))
            && freed.place.slot.covered_by().contains(fallen.place.slot)
            && is_free(without(fallen), freed)
    };
    let opens = |fallen: Soldier, opened: Slots| {
        let pyramid = table.pyramids[fallen.place.seat];
        let is_shielded = |slot: Slot| {
            slot.covered_by().contains(fallen.place.slot)
                && slot.covered_by().without(pyramid).is_empty()
        };
        pyramid
            .iter()
            .filter(|&slot| is_shielded(slot))
            .eq(opened.iter())
    };
    let foes = || [played.foe.unwrap(), better.foe.unwrap()];
    match fact {
        Fact::CommanderOpen => foes().map(|foe| depth(foe) == 0) == [false, true],
        Fact::CommanderRisked => depth(played.own) == 0 && depth(better.own) > 0,
        Fact::Exposes => {
            played.own_depth == depth(played.own)
                && (better.loses == 0.0 || depth(better.own) > played.own_depth)
        }
        Fact::Forgotten => order(played.own) < order(foes()[0]),
        Fact::Odds => played.wins < better.wins,
        Fact::Risk => played.loses > better.loses,
        Fact::Threat(foe) => foe == foes()[1] && is_free(table.pyramids[foe.place.seat], foe),
        Fact::Prize(foe) => {
            foe == foes()[1] && foes()[0].card.is_none_or(|_| order(foes()[0]) < order(foe))
        }
        Fact::Gaps(gaps) => opens(played.own, gaps[0]) && opens(better.own, gaps[1]),
        Fact::Breach(opened) => opens(foes()[0], opened[0]) && opens(foes()[1], opened[1]),
        Fact::Path => {
            foes().map(depth) == [played.foe_depth, better.foe_depth]
                && better.foe_depth < played.foe_depth
        }
        Fact::Frees(freed) => uncovers(foes()[0], freed),
        Fact::Unblocks(freed) => uncovers(better.own, freed),
        Fact::Stake => {
            played.own.card.and(better.own.card).is_none() || order(played.own) > order(better.own)
        }
        Fact::Scout => played.own.card.is_some() && better.own.card.is_none(),
        Fact::WeakTarget(foe) => {
            foe == foes()[0] && foes()[1].card.is_none_or(|_| order(foes()[1]) > order(foe))
        }
        Fact::Leader(cards) => {
            foes().map(|foe| without(foe).len() + 1) == cards && cards[0] < cards[1]
        }
    }
}

#[test]
fn the_facts_found_in_real_games_are_true_of_the_cards_as_dealt() {
    let (rng, mut all, mut found) = (&mut Rng::new(1), 0, 0);
    for seed in 0..18 {
        let setup = random_setup(&INFO, 2 + seed as usize % 3, rng);
        for dispute in disputes::<CaptureTheCommander>(&setup, seed, 1) {
            let (knowledge, game) = (
                dispute.position.knowledge(dispute.seat),
                dispute.position.state(),
            );
            let (duels, words) = (
                Duels::new(&knowledge, dispute.played, dispute.better),
                dispute.in_words(),
            );
            all += 1;
            let Some(fact) = duels.fact() else { continue };
            found += 1;
            assert!(
                is_true(fact, &duels.played, &duels.better, game),
                "{words:?}"
            );
            for (duel, mv) in [
                (duels.played, dispute.played),
                (duels.better, dispute.better),
            ] {
                assert!(has_true_odds(&duel, mv, &dispute, rng), "{words:?}");
                for soldier in duel.foe.into_iter().chain([duel.own]) {
                    assert!(
                        soldier
                            .card
                            .is_none_or(|card| card == game.card(soldier.place))
                    );
                }
            }
        }
    }
    // Many of these pairs are as good as each other.
    assert!(all > 200 && 10 * found >= 6 * all, "{found} of {all}");
}
