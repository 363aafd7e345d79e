use cardfray_engine::{Rules, Seat};

use super::board;
use crate::superjack::state::Phase;

#[test]
fn the_last_player_in_wins_at_once_with_spells_still_waiting() {
    let mut game = board(&["2H", "2C"]).with_health(&[1, 1]);
    game.play("1: fireball 2H at 2; 2: fireball 2C at 1; 1: pass")
        .healths(&[0, 1]);
    assert_eq!(game.0.winner(), Some(Seat::at(1)));
}

#[test]
fn a_dropped_spell_is_answered_no_further_and_ends_its_casters_turn() {
    board(&["2H KH", "2C", ""])
        .with_health(&[1, 20, 20])
        .play("1: fireball 2H at 3; 2: fireball 2C at 1; 3: pass; 1: pass")
        .awaits(2, Phase::FirstMain)
        .healths(&[0, 20, 20])
        .controls(1, "");
}

#[test]
fn the_turn_of_a_player_who_is_out_lasts_until_the_other_spells_are_settled() {
    board(&["2H", "2C 4C | AS", ""])
        .play("1: fireball 2H at 3; 2: mine 4C; 2: fireball 2C at 3; 1: resign")
        .awaits(3, Phase::FirstMain)
        .play("3: pass")
        .healths(&[0, 20, 19])
        .refuses("2: summon AS", "make 0");
}

#[test]
fn a_counter_whose_target_is_dropped_counters_nothing_else() {
    board(&["4H | AH", "4C | AC", "4S | AS"])
        .play("1: mine 4H; 1: summon AH; 2: mine 4C; 2: summon AC; 3: mine 4S; 3: counter by AS; 2: resign; 1: pass")
        .buried(3, "4S AS@3")
        .play("3: pass")
        .controls(1, "AH@1=1");
}

#[test]
fn combat_is_over_when_the_defender_is_out() {
    board(&["QH 2H", "KS", ""])
        .with_health(&[20, 1, 20])
        .play("1: attack 2 with QH; 2: block QH@1 with KS; 1: fireball 2H at 2; 2: pass; 3: pass")
        .awaits(1, Phase::SecondMain)
        .controls(1, "QH@1=2")
        .play("1: end; 3: pass")
        .awaits(3, Phase::FirstMain);
}

#[test]
fn a_player_takes_what_they_control_and_leaves_what_was_stolen_from_them() {
    let six = "with 2H 3D 4H 5H 6D 7D losing 2H";
    board(&["2H 3D 4H 5H 6D 7D QH", "2H 3D 4H 5H 6D 7D KS", ""])
        .play(&format!(
            "1: steal KS@2 {six}; 1: end; 2: steal QH@1 {six}; 2: resign; 3: pass"
        ))
        .controls(1, "KS@2=3")
        .buried(1, "2H")
        .awaits(1, Phase::SecondMain);
}

#[test]
fn a_discard_stays_due_when_another_player_resigns() {
    let mut game = board(&["", "2H 3D 4H 5H", ""]);
    game.play("1: end; 2: research with 2H 3D 4H 5H");
    game.clone()
        .play("2: resign; 3: pass")
        .awaits(1, Phase::SecondMain);
    game.play("1: resign; 2: discard AS")
        .awaits(2, Phase::FirstMain);
}

#[test]
fn an_attacker_who_resigns_deals_no_damage() {
    board(&["KH", "JS JC", ""])
        .play("1: attack 2 with KH; 2: block KH@1 with JS JC; 1: pass; 2: pass; 1: resign")
        .awaits(2, Phase::FirstMain)
        .controls(2, "JS@2=1 JC@2=1");
}
