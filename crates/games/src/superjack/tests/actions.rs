use super::board;
use crate::superjack::state::Phase;

const SIX: &str = "with 2H 3D 4H 5H 6D 7D losing 2H";

#[test]
fn one_gem_a_turn_in_your_own_main_phase() {
    board(&["| 2H 3H", "| 4C"])
        .play("1: gem 2H")
        .refuses("1: gem 3H", "already played")
        .refuses("1: pass", "main phase")
        .play("1: end")
        .refuses("2: gem 4C", "own main phase")
        .play("2: pass; 2: gem 4C");
}

#[test]
fn creatures_are_paid_for_with_untapped_gems_of_their_colour() {
    board(&["2H 4H 6D 7C | JH JD", ""])
        .refuses("1: summon JH with 2H 7C", "red gems")
        .refuses("1: summon JH with 2H", "make 1")
        .refuses("1: summon JH with 2H 4H 6D", "costs only 2")
        .play("1: summon JH with 2H 4H")
        .refuses("1: summon JD with 2H 6D", "tapped")
        .refuses("1: attack 2 with JH", "untrained");
}

#[test]
fn mined_energy_pays_the_rest_until_the_turn_is_over() {
    board(&["4H 5H 7D | JH JD AH", ""])
        .play("1: mine 4H; 1: summon JH; 1: summon JD with 7D; 1: mine 5H; 1: end; 2: pass; 2: end")
        .refuses("1: summon AH", "make 0");
}

#[test]
fn consecutive_gems_give_a_royal_charge() {
    board(&["4H 5D | JH", ""]).play("1: summon JH with 4H 5D; 1: attack 2 with JH");
    board(&["4C 5C 6S 7C | KS", ""])
        .play("1: mine 4C; 1: summon KS with 5C 6S 7C; 1: attack 2 with KS");
    board(&["4H 4D 5D 6D | QH", ""])
        .play("1: summon QH with 4H 4D 5D 6D")
        .refuses("1: attack 2 with QH", "untrained");
    board(&["4H 5D | JH", ""])
        .play("1: mine 4H; 1: summon JH with 5D")
        .refuses("1: attack 2 with JH", "untrained");
}

#[test]
fn each_gem_has_only_its_own_power() {
    board(&["2H 4H 6H", ""])
        .refuses("1: mine 2H", "a 4 or a 5")
        .refuses("1: draw 4H", "a 6 or a 7")
        .refuses("1: fireball 6H at 2", "a 2 or a 3")
        .refuses("1: fireball 2H at 1", "not an opponent")
        .play("1: draw 6H; 1: fireball 2H at 2; 2: pass")
        .healths(&[20, 19])
        .buried(1, "2H 6H");
}

#[test]
fn healing_has_no_cap_and_takes_one_colour() {
    board(&["2H 3D 3C 4H 5H", ""])
        .refuses("1: heal with 2H 3C 4H", "straight of 3")
        .refuses("1: heal with 2H 3D 4H 5H", "straight of 3")
        .play("1: heal with 2H 3D 4H")
        .healths(&[21, 20]);
}

#[test]
fn research_is_followed_at_once_by_a_discard_if_the_hand_has_a_card() {
    let research = "1: research with 2H 3D 4H 5H";
    board(&["2H 3D 4H 5H 6C", ""])
        .play(research)
        .refuses("1: draw 6C", "discard")
        .play("1: discard AS; 1: draw 6C");
    let mut spent = board(&[
        "2H 3D 4H 5H | | 2C 3C 4C 5C 6C 7C JC QC KC AC 2S 3S 4S 5S 6S 7S JS QS KS AS \
        2D 4D 5D 6D 7D JD QD KD AD 3H 6H 7H JH QH KH AH",
        "",
    ]);
    spent.play(research).play("1: end");
}

#[test]
fn reviving_is_no_spell_and_only_an_ace_comes_back_trained() {
    let mut start = board(&["2H 3D 4H 5H 6D 7C | | KS AS", ""]);
    start.refuses(
        "1: revive KS with 2H 3D 4H 5H 6D losing 7C",
        "one of the straight",
    );
    start
        .clone()
        .play("1: revive KS with 2H 3D 4H 5H 6D losing 2H")
        .refuses("1: attack 2 with KS", "untrained");
    start
        .play("1: revive AS with 2H 3D 4H 5H 6D losing 4H; 1: attack 2 with AS")
        .buried(1, "4H KS@1");
}

#[test]
fn a_stolen_creature_is_untrained_and_dies_into_its_new_graveyard() {
    board(&["2H 3D 4H 5H 6D 7D 2C", "QS"])
        .play(&format!("1: steal QS@2 {SIX}"))
        .refuses("1: attack 2 with QS@2", "untrained")
        .play("1: fireball 2C at QS@2; 2: pass")
        .buried(1, "2H 2C QS@2")
        .buried(2, "");
}

#[test]
fn a_stolen_creature_keeps_its_damage_but_not_its_pairs() {
    board(&["2H 3D 4H 5H 6D 7D 2C", "QS 4C 4S"])
        .play(&format!(
            "1: fireball 2C at QS@2; 2: equip QS with 4C 4S; 2: pass; 1: steal QS@2 {SIX}"
        ))
        .buried(1, "2H 2C QS@2")
        .play("1: end")
        .refuses("2: mine 4C", "tapped");
}

#[test]
fn a_stolen_stack_comes_whole_stays_tapped_and_leaves_combat() {
    board(&["JH JD QH", "2H 3D 4H 5H 6D 7D"])
        .play(&format!(
            "1: stack JD on JH; 1: attack 2 with JH QH; 2: steal JH@1 {SIX}"
        ))
        .controls(2, "JH@1=2")
        .refuses("2: block QH@1 with JH@1", "tapped")
        .play("2: block none; 1: pass; 2: pass")
        .healths(&[20, 18]);
}

#[test]
fn pairs_give_one_each_or_three_for_four_of_a_kind_until_your_next_turn() {
    board(&["JH QH 4C 4S 4H 4D 5C 5S 6C 6S 7C 7H", "KS"])
        .refuses("1: equip JH with 7C 7H", "same rank and colour")
        .refuses("1: equip KS@2 with 4C 4S", "not one of your")
        .play("1: equip JH with 4C 4S; 1: equip JH with 4H 4D")
        .refuses("1: equip JH with 5C 5S", "two pairs")
        .play("1: equip QH with 5C 5S; 1: equip QH with 6C 6S; 1: end; 2: pass; 2: end")
        .controls(1, "JH@1=4 QH@1=4")
        .play("1: pass")
        .controls(1, "JH@1=1 QH@1=2");
}

#[test]
fn stacks_double_and_rest_after_gaining_two() {
    let mut game = board(&["JH JD JC JS", ""]);
    game.play("1: stack JD on JH")
        .controls(1, "JH@1=2 JC@1=1 JS@1=1")
        .refuses("1: stack JD on JC", "bottom card");
    game.clone().play("1: attack 2 with JH");
    game.play("1: stack JH on JC")
        .controls(1, "JC@1=4 JS@1=1")
        .refuses("1: attack 2 with JC", "gained two");
    game.play("1: end; 2: pass; 2: end; 1: pass; 1: stack JS on JC; 1: attack 2 with JC")
        .controls(1, "JC@1=8");
}

#[test]
fn a_stack_has_its_bottom_state_and_four_cards_at_most() {
    board(&["JH 2H 7H 4C 4S | JD", ""])
        .play("1: summon JD with 2H 7H; 1: equip JH with 4C 4S; 1: stack JH on JD")
        .controls(1, "JD@1=2")
        .refuses("1: attack 2 with JD", "untrained");
    board(&["JH JD JC JS 2H 3D 4H 5H 6D 7D", "JS"])
        .play(&format!(
            "1: stack JD on JH; 1: stack JC on JS; 1: stack JS on JH; 1: steal JS@2 {SIX}"
        ))
        .refuses("1: stack JS@2 on JH", "four Jacks at most");
}

#[test]
fn a_royal_sacrifice_takes_a_single_jack_and_one_colour() {
    let mut game = board(&["JH JD JS QD KH", "KS"]);
    game.refuses("1: royal JS QD KH at KS@2", "one colour")
        .refuses("1: royal JH QD KH at JH", "cannot be the target");
    game.clone()
        .play("1: stack JD on JH")
        .refuses("1: royal JH QD KH at KS@2", "single Jack");
    game.clone()
        .play("1: royal JH QD KH at QD")
        .buried(1, "JH@1 QD@1");
    game.play("1: royal JH QD KH at KS@2")
        .buried(2, "KS@2")
        .refuses("1: royal JD QD KH at JS", "tapped");
}

#[test]
fn an_action_in_the_end_step_brings_back_the_second_main_phase() {
    board(&["JH | 2H", "6C", ""])
        .play("1: end; 2: draw 6C; 2: pass; 3: pass")
        .awaits(1, Phase::SecondMain)
        .refuses("1: attack 2 with JH", "first main phase")
        .play("1: gem 2H; 1: end; 2: pass; 3: pass")
        .awaits(2, Phase::FirstMain);
}

#[test]
fn damage_heals_when_the_turn_is_over() {
    board(&["2H 3H", "KS"])
        .play("1: fireball 2H at KS@2; 2: pass; 1: end; 2: pass; 2: end; 1: fireball 3H at KS@2; 2: pass")
        .controls(2, "KS@2=3");
}

#[test]
fn only_a_new_low_in_health_is_progress() {
    let mut game = board(&["JH", "2C 3C 4C"]);
    game.play("1: attack 2 with JH; 2: heal with 2C 3C 4C; 2: block none; 1: pass; 2: pass");
    assert!(!game.0.table.progress);
    assert!(
        board(&["JH", ""])
            .play("1: attack 2 with JH; 2: block none; 1: pass; 2: pass")
            .0
            .table
            .progress
    );
}
