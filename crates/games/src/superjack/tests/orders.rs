//! Standing orders: who is called, and what is done for whoever is not.

use cardfray_engine::{Notation, Presentation, Rng, Rules, Secrecy, Silent, Steps, Viewer};

use super::{Board, board, board_under};
use crate::superjack::Superjack;
use crate::superjack::state::Phase;

const CALLED: &str = "called";

impl Board {
    /// What becomes of the decision that is awaited, under just these orders.
    fn under(&self, orders: &[&str]) -> String {
        let (seat, has) = (self.0.table.mover(), |key: &str| orders.contains(&key));
        if Superjack::is_called(&self.0.view(Viewer::Spectator), seat, &has) {
            return CALLED.to_owned();
        }
        let mv = Superjack::ordered_move(&self.knowledge().view, seat, &has).unwrap();
        Superjack::write(&mv, seat)
    }
}

#[test]
fn a_defender_is_called_to_block_or_to_save_the_game() {
    let attacked = |defender, health| {
        let mut game = board(&["KS", defender]).with_health(&[20, health]);
        game.play("1: attack 2 with KS");
        game
    };
    assert_eq!(attacked("JH", 20).under(&[]), CALLED);
    assert_eq!(attacked("2H", 4).under(&[]), "block none");
    assert_eq!(attacked("2H", 4).under(&["call-fights"]), CALLED);
    assert_eq!(attacked("2H", 3).under(&[]), CALLED);
    // With no gem, everyone can see that nothing in the hand could help.
    assert_eq!(attacked("| AH", 3).under(&["call-fights"]), "block none");

    let mut game = board(&["2S", "6H"]).with_health(&[20, 1]);
    assert_eq!(game.play("1: fireball 2S at 2").under(&[]), CALLED);
}

#[test]
fn any_ace_is_countered_on_request_and_its_holder_waits_no_longer_than_anyone() {
    for (hand, answer) in [("AH", "counter by AH with 4D 6H 7H"), ("KH", "pass")] {
        let mut game = board(&["2S 4S 6S | AS", &format!("4D 6H 7H | {hand}")]);
        game.play("1: summon AS with 2S 4S 6S");
        assert_eq!(game.under(&[]), "pass");
        assert_eq!(game.under(&["counter"]), answer);
        assert_eq!(game.under(&["call-spells"]), CALLED);
    }
}

#[test]
fn a_blocker_is_equipped_by_name_or_when_that_helps() {
    let blocked = |attacker: &str| {
        let mut game = board(&[attacker, "QH JH 4D 4H"]);
        game.play(&format!(
            "1: attack 2 with {attacker}; 2: block {attacker}@1 with QH; 1: pass"
        ));
        game
    };
    assert_eq!(blocked("QS").under(&["equip"]), "equip QH with 4D 4H");
    assert_eq!(blocked("JS").under(&["equip", "equip JH"]), "pass");
    assert_eq!(blocked("JS").under(&["equip QH"]), "equip QH with 4D 4H");
}

#[test]
fn every_ordered_move_is_legal() {
    let mut ordered = 0;
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let rules = [("timing", "printed")];
        let sides = [
            "2S 2C 3S 4S 5S QS | AS AC JS",
            "2H 3H 4H 4D 6H KH | AH AD",
            "2D 2H 6C JC | AD",
        ];
        let mut game = board_under(
            &rules[..seed as usize % 2],
            &sides[..2 + seed as usize % 3 / 2],
        );
        for _ in 0..400 {
            if game.0.table.phase == Phase::Over {
                break;
            }
            let (seat, open) = (game.0.table.mover(), game.0.view(Viewer::Spectator));
            let mut orders = Superjack::standing_orders(&open, seat);
            orders.retain(|order| !order.calls && rng.below(4) > 0);
            let keys: Vec<&str> = orders.iter().map(|order| order.key.as_str()).collect();
            match game.under(&keys).as_str() {
                CALLED => game
                    .0
                    .play(seat, &game.0.random_move(seat, &mut rng), &mut Silent),
                text => {
                    ordered += usize::from(!["pass", "block none"].contains(&text));
                    game.play(&format!("{seat}: {text}"));
                }
            }
        }
    }
    assert!(ordered > 100, "{ordered}");
}
