use super::board;
use crate::superjack::state::Phase;

#[test]
fn each_other_player_answers_in_turn_order_after_the_caster() {
    board(&["2H | JH 3H", "", "2C"])
        .play("1: fireball 2H at 2; 2: pass; 3: fireball 2C at 1")
        .refuses("1: gem 3H", "no spell waiting")
        .refuses("1: end", "a spell is waiting")
        .play("1: pass; 2: pass")
        .healths(&[19, 20, 20])
        .play("3: pass")
        .healths(&[19, 19, 20])
        .awaits(1, Phase::FirstMain);
}

#[test]
fn an_ace_attacks_at_once_and_can_come_in_any_turn() {
    board(&["2H 4H 6H | AH", "2C 4C 6C | AS JS"])
        .play("1: summon AH with 2H 4H 6H")
        .controls(1, "")
        .play("2: pass; 1: attack 2 with AH")
        .refuses("2: summon JS with 2C 4C", "only an Ace")
        .play("2: summon AS with 2C 4C 6C; 1: pass; 2: block AH@1 with AS");
}

#[test]
fn nobody_answers_a_countered_spell_further() {
    board(&["2H 4H 6H | AH", "2C 4C 6C | AS", ""])
        .play("1: summon AH with 2H 4H 6H; 2: counter by AS with 2C 4C 6C; 3: pass; 1: pass")
        .awaits(1, Phase::FirstMain)
        .buried(1, "AH@1")
        .buried(2, "AS@2");
}

#[test]
fn a_countered_counter_leaves_its_caster_answering_the_first_ace() {
    board(&["2H 4H 6H 4C | AH AC", "2C 4C 6C | AS"])
        .play("1: summon AH with 2H 4H 6H; 2: counter by AS with 2C 4C 6C; 1: mine 4C; 1: counter by AC; 2: pass")
        .controls(1, "")
        .play("2: pass")
        .controls(1, "AH@1=1");
}

#[test]
fn only_the_ace_being_answered_can_be_countered() {
    board(&["2H 4H 6H 4C | AH AC", "2C"])
        .refuses("1: counter by AH with 2H 4H 6H", "only an Ace")
        .play("1: summon AH with 2H 4H 6H; 2: fireball 2C at 1; 1: mine 4C")
        .refuses("1: counter by AC", "only an Ace");
}

#[test]
fn an_ace_whose_gem_is_gone_is_still_answered_and_buried() {
    board(&["2H 4H 6H | AH", "6C", ""])
        .refuses("1: destroy 2H by AH with 2H 4H 6H", "opponent's gem")
        .play("1: destroy 6C@2 by AH with 2H 4H 6H; 2: draw 6C; 2: pass; 3: pass")
        .buried(1, "AH@1");
}

#[test]
fn a_creature_can_die_of_losing_a_pair() {
    board(&["2H 4H 6H 3C | AH", "QS 5C 5S"])
        .play("1: fireball 3C at QS@2; 2: equip QS with 5C 5S; 2: pass; 1: destroy 5S@2 by AH with 2H 4H 6H; 2: pass")
        .buried(2, "5S QS@2")
        .play("1: end")
        .refuses("2: mine 5C", "tapped");
}

#[test]
fn stacking_the_target_on_another_saves_it_but_stacking_on_it_does_not() {
    let mut game = board(&["2H", "JS JC"]);
    game.play("1: fireball 2H at JS@2");
    game.clone()
        .play("2: stack JS on JC; 2: pass")
        .controls(2, "JC@2=2");
    game.play("2: stack JC on JS; 2: pass")
        .buried(2, "JS@2 JC@2");
}

#[test]
fn a_card_that_has_come_back_is_no_longer_the_target() {
    board(&["2H", "QS 2C 2H 3D 4H 5H 6D"])
        .play("1: fireball 2H at QS@2; 2: fireball 2C at QS; 1: pass; 2: revive QS with 2H 3D 4H 5H 6D losing 2H; 2: pass")
        .controls(2, "QS@2=2");
}

#[test]
fn a_stolen_creature_is_still_the_target() {
    board(&["2C QH", "2H 3D 4H 5H 6D 7D"])
        .play("1: fireball 2C at QH; 2: steal QH@1 with 2H 3D 4H 5H 6D 7D losing 2H; 2: pass")
        .buried(2, "2H QH@1");
}
