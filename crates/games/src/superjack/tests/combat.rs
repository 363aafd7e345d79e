use super::{Board, board};
use crate::superjack::state::Phase;

fn superjack_attacks(defender: &str) -> Board {
    let mut game = board(&["JH JD JC JS 2H", defender]);
    game.play(
        "1: stack JD on JH; 1: stack JC on JH; 1: stack JS on JH; 1: end; 2: pass; 2: end; 1: pass",
    );
    game.play("1: attack 2 with JH");
    game
}

#[test]
fn attackers_stay_tapped_through_the_next_turn_and_blockers_do_not_tap() {
    board(&["JH QH", "KS"])
        .play("1: attack 2 with JH QH")
        .refuses("2: pass", "block")
        .refuses("2: block JH@1 with KS, QH@1 with KS", "named twice")
        .play("2: block JH@1 with KS; 1: pass; 2: pass")
        .healths(&[20, 18])
        .buried(1, "JH@1")
        .play("1: end; 2: pass; 2: attack 1 with KS")
        .refuses("1: block KS@2 with QH", "tapped");
}

#[test]
fn only_its_own_rank_blocks_a_charge_and_any_stack_is_a_jack() {
    board(&["4H 5D | JH", "QS JS JC"])
        .play("1: summon JH with 4H 5D; 1: attack 2 with JH; 2: stack JC on JS")
        .refuses("2: block JH@1 with QS", "Royal Charge")
        .play("2: block JH@1 with JS");
}

#[test]
fn a_charge_lapses_with_the_turn() {
    board(&["4H 5D | JH", "QS"])
        .play("1: summon JH with 4H 5D; 1: end; 2: pass; 2: end; 1: pass; 1: attack 2 with JH; 2: block JH@1 with QS");
}

#[test]
fn goes_alternate_until_one_after_the_first_has_no_action() {
    board(&["JH 6H 7H", "6C 7C"])
        .play("1: attack 2 with JH; 2: draw 7C; 2: block none; 1: draw 6H; 1: pass; 2: draw 6C; 2: pass")
        .play("1: draw 7H; 1: pass")
        .awaits(2, Phase::Go)
        .play("2: pass")
        .awaits(1, Phase::SecondMain);
}

#[test]
fn actions_in_answer_to_a_spell_belong_to_no_go() {
    board(&["JH 2H", "6C"])
        .play("1: attack 2 with JH; 2: block none; 1: fireball 2H at 2; 2: draw 6C; 2: pass; 1: pass; 2: pass")
        .awaits(1, Phase::SecondMain);
}

#[test]
fn orders_come_as_the_attack_was_written_and_share_out_the_damage() {
    board(&["QH KH 2H", "JS QS JC KC"])
        .play("1: attack 2 with KH QH; 2: block QH@1 with JC KC, KH@1 with JS QS; 1: pass; 2: pass")
        .refuses("1: order QH: JC@2 KC@2", "order for KH")
        .refuses("1: order KH: JS@2", "each of")
        .refuses("1: fireball 2H at 2", "in order first")
        .play("1: order KH: JS@2 QS@2; 1: order QH: KC@2 JC@2")
        .controls(1, "")
        .controls(2, "JC@2=1 KC@2=3")
        .play("1: fireball 2H at KC@2; 2: pass")
        .controls(2, "JC@2=1");
}

#[test]
fn an_attacker_whose_blockers_are_gone_deals_nothing() {
    board(&["KH 2H", "JS"])
        .play("1: attack 2 with KH; 2: block KH@1 with JS; 1: fireball 2H at JS@2; 2: pass; 1: pass; 2: pass")
        .healths(&[20, 20]);
}

#[test]
fn a_superjack_tramples() {
    superjack_attacks("KS")
        .play("2: block JH@1 with KS; 1: pass; 2: pass")
        .healths(&[20, 15]);
    superjack_attacks("KS")
        .play("2: block JH@1 with KS; 1: fireball 2H at KS@2; 2: pass; 1: pass; 2: pass")
        .healths(&[20, 13]);
    superjack_attacks("JS")
        .play("2: block JH@1 with JS; 1: fireball 2H at JS@2; 2: pass; 1: pass; 2: pass")
        .healths(&[20, 12]);
}

#[test]
fn every_step_happens_with_no_attacker_left() {
    board(&["JH", "2C QS"])
        .play("1: attack 2 with JH; 2: fireball 2C at JH@1; 1: pass")
        .refuses("2: block JH@1 with QS", "not attacking")
        .play("2: block none; 1: pass; 2: pass")
        .awaits(1, Phase::SecondMain);
}

#[test]
fn a_blocker_that_is_tapped_later_stays_in_combat() {
    board(&["QH JH", "JS QS KS"])
        .play("1: attack 2 with QH; 2: block QH@1 with KS; 1: pass; 2: royal JS QS KS at JH@1; 2: pass; 1: pass")
        .controls(1, "");
}

#[test]
fn an_attacker_may_gain_one_card_a_turn_and_the_top_jack_leaves_combat() {
    board(&["JH JD JC", ""])
        .play("1: attack 2 with JH JD; 2: block none; 1: stack JD on JH")
        .refuses("1: stack JC on JH", "only one card")
        .play("1: pass; 2: pass; 1: stack JC on JH")
        .healths(&[20, 18]);
}

#[test]
fn a_blocker_may_gain_any_number() {
    board(&["KH", "JS JC JD"])
        .play("1: attack 2 with KH; 2: block KH@1 with JS JC; 1: pass; 2: stack JC on JS; 2: stack JD on JS; 2: pass; 1: pass")
        .controls(1, "")
        .controls(2, "JS@2=4");
}
