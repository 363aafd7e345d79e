//! A position for each fact. Each fact is also checked by the rules as it is read.

use cardfray_engine::kit::Scenario;

use super::super::{Board, board, board_under};
use crate::superjack::Superjack;

/// Seat 1's cards, seat 2's, their healths, and the moves that lead to the position.
type Table = (&'static str, &'static str, [i32; 2], &'static str);

fn laid_out((first, second, healths, script): Table) -> Board {
    let mut game = board(&[first, second]).with_health(&healths);
    if !script.is_empty() {
        game.play(script);
    }
    game
}

#[track_caller]
fn assert_all(said: impl IntoIterator<Item = (String, &'static str)>) {
    let wrong: Vec<_> = said
        .into_iter()
        .filter(|(text, part)| !text.contains(part))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

const FULL: [i32; 2] = [20, 20];

#[test]
#[rustfmt::skip]
fn a_fault_names_what_decides() {
    let faults: &[(Table, &str, &str, &str)] = &[
        (("KH", "JS", [20, 3], "1: attack 2 with KH"), "block none", "block KH@1 with JS", "block: You have 3 health, and let 3 damage through"),
        (("KH 2H", "JS", [20, 4], "1: attack 2 with KH"), "block none", "block KH@1 with JS", "leaves you 1 health, and they can take that too with their 2H"),
        (("KH", "JS", FULL, "1: attack 2 with KH"), "block KH@1 with JS", "block none", "kills your JS (1/1) and survives. The block saves you only 3 of your 20"),
        (("JH", "KS", FULL, "1: attack 2 with JH"), "block none", "block JH@1 with KS", "your KS (3/3) kills their JH (1/1) and survives"),
        (("QH 2H", "KS", FULL, "1: attack 2 with QH"), "block QH@1 with KS", "block none", "likely to lose your KS to their QH and 2H"),
        (("QH", "KS", FULL, ""), "attack 2 with QH", "end", "attack: Their KS can block your QH"),
        (("2H 4H | 7D 7C KH", "", FULL, ""), "gem 7C", "gem 7D", "With 7D in play, mining 4H lets you pay for KH"),
        (("| 7D 7C 2D KH KS", "", FULL, ""), "gem 7C", "gem 7D", "more of that colour to follow: 2D"),
        (("2H 3H 4H 6C", "", FULL, "1: end; 2: pass; 2: end"), "pass", "heal with 2H 3H 4H", "tapping them now is free"),
        (("2H 2C 6C", "", FULL, ""), "end", "draw 6C", "You have 3 gems in play, and nothing in your hand"),
        (("KH 4H 4D | JH", "KS", FULL, ""), "summon JH with 4H 4D", "attack 2 with KH", "4D"),
        (("KH", "", FULL, ""), "end", "attack 2 with KH", "Nothing in play can block your KH"),
        (("KH", "JS", FULL, ""), "end", "attack 2 with KH", "You keep KH at home"),
        (("KH", "", [20, 3], ""), "end", "attack 2 with KH", "only 3 health, and you miss a chance to take it all this turn with your KH"),
        (("KH", "QS", [2, 20], ""), "attack 2 with KH", "end", "Attacking taps your KH, so it cannot block until your next turn. With only 2 health, you risk being put out by their QS"),
        (("2H 4H 6H | 7D 7C QH", "", FULL, ""), "gem 7C", "gem 7D", "gems: 7D gives you the 4 red energy to pay for QH this turn. 7C would not do that."),
        (("2H 7H | 4D 7D KH", "", FULL, ""), "gem 7D", "gem 4D", "4D can be mined for 3 energy"),
        (("6H | 7D 2D JH", "", FULL, ""), "gem 2D", "gem 7D", "a Royal Charge"),
        (("2H 3H | 4D 7C", "", FULL, ""), "gem 7C", "gem 4D", "the straight 2H 3H 4D"),
        (("| 7D 7C KH", "", FULL, ""), "gem 7C", "gem 7D", "1 red gem, toward the 5 that KH"),
        (("| 7D", "", FULL, ""), "end", "gem 7D", "You leave a gem unplayed"),
        (("2H 4H 6H 7H | QH", "", FULL, ""), "end", "summon QH with 2H 4H 6H 7H", "summon: You could summon QH (2/2) this turn"),
        (("2H 3H 6H 7H | QH JH", "KS", FULL, ""), "summon JH with 2H 6H", "summon QH with 2H 3H 6H 7H", "leaves 2 red energy, and QH costs 4"),
        (("2H | QH", "", FULL, ""), "fireball 2H at 2", "end", "spell: A Fireball from 2H takes 1 health, and leaves 19. The price is 2H, gone for good"),
        (("2H", "QS 4C 4S", FULL, ""), "fireball 2H at QS@2", "end", "make QS 3/3 with the untapped pair 4C 4S, and then it survives"),
        (("2H", "QS", FULL, ""), "end", "fireball 2H at QS@2", "a Fireball from 2H kills QS"),
        (("6H 6D KH", "KS KC", FULL, ""), "draw 6H", "end", "its pair with 6D"),
        (("2H 4H 7H | AH", "6S", FULL, "1: destroy 6S@2 by AH with 2H 4H 7H"), "pass", "draw 6S", "answer: Their Ace is about to destroy your 6S"),
        (("2H", "QS 4C 4S", FULL, "1: fireball 2H at QS@2"), "pass", "equip QS with 4C 4S", "makes your QS 3/3"),
        (("KH 4H 4D", "", FULL, "1: attack 2 with KH; 2: block none"), "pass", "equip KH with 4H 4D", "boost: With the better move, the pair 4D 4H makes your KH 4/4"),
    ];
    assert_all(faults.iter().map(|&(table, played, better, part)| (laid_out(table).fault(played, better), part)));
}

#[test]
#[rustfmt::skip]
fn an_explanation_says_what_a_move_does_and_risks() {
    let explanations: &[(Table, &str, &str)] = &[
        (("KH", "QS JC", [9, 20], ""), "end", "You keep KH at home, instead of attacking for 3. Next turn their JC and QS can attack for 3, against your 9 health and KH to block."),
        (("2H 4H | JH", "", FULL, ""), "end", "You keep JH (1/1) in your hand"),
        (("", "KS 2S", FULL, "1: end"), "pass", "KS can attack for 3"),
        (("2H", "QS", FULL, "1: fireball 2H at QS@2"), "pass", "A Fireball from 2H kills QS"),
        (("2H", "JS JC", FULL, "1: fireball 2H at JS@2; 2: stack JS on JC"), "pass", "2H has lost its target"),
        (("QH", "QS", FULL, "1: attack 2 with QH"), "block none", "your QS and their QH kill each other"),
        (("QH", "JS JC 4C 4S", FULL, "1: end; 2: pass; 2: attack 1 with JS"), "block none", "3/3 by stacking JC, and with the untapped pair"),
        (("QH 4H 4D", "", FULL, "1: attack 2 with QH; 2: block none"), "pass", "4D and 4H"),
        (("QH 4H 4D", "", FULL, ""), "equip QH with 4H 4D", "3/3 until your next turn. Equipping taps 4D and 4H"),
        (("| 2H", "", FULL, ""), "gem 2H", "for a Fireball"),
        (("4H 5H | JH", "", FULL, ""), "summon JH with 4H 5H", "a Royal Charge"),
        (("4H 7H | JH", "2S", FULL, ""), "summon JH with 4H 7H", "die to a Fireball from their 2S"),
        (("4H 4D | JH", "", FULL, ""), "summon JH with 4H 4D", "the pair 4D 4H"),
        (("2H 4H 7H | AH", "6S 6C", FULL, ""), "destroy 6S@2 by AH with 2H 4H 7H", "breaks its pair with 6C. That uses up your AH"),
        (("2H 4H 7H | AH", "2S 4S 7S | AS", FULL, "1: summon AH with 2H 4H 7H"), "counter by AS with 2S 4S 7S", "AS counters AH"),
        (("2H", "KS", FULL, ""), "fireball 2H at KS@2", "wounds KS, which has 1 health left"),
        (("4H 7H | QH", "", FULL, ""), "mine 4H", "4 red energy, enough for QH"),
        (("7H | QH", "", FULL, ""), "draw 7H", "15 in 38"),
        (("2H 3H 4H", "", FULL, ""), "heal with 2H 3H 4H", "from 20 to 21"),
        (("2H 3H 4H 5H", "", FULL, ""), "research with 2H 3H 4H 5H", "draw a card"),
        (("2H 3H 4H 5H | KH", "", FULL, "1: research with 2H 3H 4H 5H"), "discard KH", "costs 5, when you have 4 red gems"),
        (("2H 3H 4H 5H | 7C", "", FULL, "1: research with 2H 3H 4H 5H"), "discard 7C", "when you have 0 black gems in play"),
        (("2H 3H 4H 5H 6H | | KH", "", FULL, ""), "revive KH with 2H 3H 4H 5H 6H losing 2H", "brings back KH"),
        (("2H 3H 4H 5H 6H 7H", "KS", FULL, ""), "steal KS@2 with 2H 3H 4H 5H 6H 7H losing 2H", "steals their KS"),
        (("JH JD", "", FULL, ""), "stack JH on JD", "one 2/2"),
        (("JH QH KH", "KS", FULL, ""), "royal JH QH KH at KS@2", "destroys KS, at the price of your JH"),
    ];
    assert_all(explanations.iter().map(|&(table, mv, part)| (laid_out(table).explanation(mv), part)));
}

#[test]
fn a_mulligan_counts_the_gems() {
    cardfray_words::default_to_english();
    let keeping = |hand| {
        let mut game = Scenario::<Superjack>::new(2, &[("first", "seat-1"), ("mulligan", "yes")]);
        game.play(&format!("shuffle 1: {hand} ...; shuffle 2: 3C ..."));
        Board(game.state().clone()).fault("keep", "mulligan")
    };
    assert_all([
        (
            keeping("4H KS QS KH QH"),
            "opening: You keep a hand with gems in 1 of 5",
        ),
        (keeping("4H KS QS KH QH"), "pay for QS and KS"),
        (
            keeping("4H 2S 7S KH QH"),
            "QH, costs 4, and the hand has 1 red gem",
        ),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_preview_warns_of_an_answer_in_sight_that_would_upset_it() {
    let warnings: &[(Table, &str, &str)] = &[
        (("QH 4H 4D 4C 4S 2H 2D", "KS", FULL, "1: attack 2 with QH"), "block QH@1 with KS", "But their 4C, 4D, 4H and 4S can make QH 5/5."),
        (("QH 2H", "KS", FULL, "1: attack 2 with QH"), "block QH@1 with KS", "But Fireball damage from their 2H can finish off KS."),
        (("QH 6H 6D", "", [20, 3], "1: attack 2 with QH"), "block none", "can make QH 3/3."),
        (("QH 2H 3H", "", [20, 4], "1: attack 2 with QH"), "block none", "from their 2H and 3H can put you out."),
        (("QH", "JS JC", FULL, ""), "attack 2 with QH", "But their JS can make JC 2/2."),
        (("QH", "3S", FULL, ""), "attack 2 with QH", "from their 3S can finish off QH."),
        (("2H", "QS 4C 4S", FULL, ""), "fireball 2H at QS@2", "can make QS 3/3."),
    ];
    assert_all(warnings.iter().map(|&(table, mv, part)| (laid_out(table).preview(mv), part)));
    let quiet = [
        laid_out(("JH 4H 4D", "KS", FULL, "1: attack 2 with JH")).preview("block JH@1 with KS"),
        laid_out(("QH 6H 6D 2H", "", FULL, "1: attack 2 with QH")).preview("block none"),
        laid_out(("KH", "3S", FULL, "")).preview("attack 2 with KH"),
        laid_out(("2H", "JS 4C 4S", FULL, "")).preview("fireball 2H at JS@2"),
        board_under(&[("timing", "printed")], &["2H", "QS 4C 4S"]).preview("fireball 2H at QS@2"),
    ];
    assert!(quiet.iter().all(|preview| !preview.contains("But")), "{quiet:#?}");
}
