use cardfray_engine::kit::Scenario;
use cardfray_engine::scene::Weight;
use cardfray_engine::{
    Bot, Card, CardSet, Language, Line, Narrator, Notation, Presentation, Rng, Rules, Seat,
    Secrecy, Silent, Strategy, Viewer, spaced,
};
use cardfray_words::ENGLISH;

use super::CaptureTheCommander;
use super::pyramid::{Slot, Slots};
use super::state::Place;

pub type Game = Scenario<CaptureTheCommander>;

const LOW: (&str, &str) = ("aces", "low");
const SEEN: (&str, &str) = ("own-cards", "seen");
const EXPOSED: (&str, &str) = ("tie-pick", "exposed");
const NARRATOR: Narrator = Narrator {
    reader: Some(Seat::FIRST),
    names: &[],
};

/// A game dealt with the named cards in the named places (`1.4=KH`), and the other cards in order, lowest first.
pub fn dealt(players: usize, placed: &str) -> Game {
    dealt_under(&[], players, placed)
}

fn dealt_under(rules: &[(&str, &str)], players: usize, placed: &str) -> Game {
    let read = |(place, card)| {
        (
            Place::read(place).unwrap().dealt_at(),
            Card::parse(card).unwrap(),
        )
    };
    let mut placed: Vec<_> = placed
        .split_whitespace()
        .filter_map(|word| word.split_once('='))
        .map(read)
        .collect();
    let mut deck: Vec<_> = (CardSet::DECK - placed.iter().map(|(_, card)| *card).collect())
        .iter()
        .collect();
    deck.sort_by_key(|card| card.rank());
    placed.sort();
    placed
        .into_iter()
        .for_each(|(index, card)| deck.insert(index, card));
    cardfray_words::default_to_english();
    let mut game = Game::new(players, rules);
    game.play(&format!("shuffle deck: {}", spaced(deck)));
    game
}

/// Each side's King has dug through to the other's Commander, and it is seat 1's turn.
pub fn breached(placed: &str) -> Game {
    let mut game = dealt(2, &format!("1.1=KH 2.4=KS {placed}"));
    game.play(
        "1: attack 2.1 with 1; 2: attack 1.4 with 4; 1: attack 2.5 with 1; 2: attack 1.7 with 4",
    );
    game.play(
        "1: attack 2.8 with 1; 2: attack 1.10 with 4; 1: attack 2.11 with 1; 2: attack 1.12 with 4",
    );
    game
}

fn slots(numbers: &[usize]) -> Slots {
    numbers.iter().fold(Slots::NONE, |slots, number| {
        slots.with(Slot::at(number - 1))
    })
}

fn face_up(game: &Game, viewer: Viewer) -> Vec<String> {
    let scene = CaptureTheCommander::scene(&game.state().view(viewer), &NARRATOR);
    scene
        .zones
        .iter()
        .flat_map(|zone| &zone.cards)
        .filter_map(|piece| Some(piece.face?.to_string()))
        .collect()
}

#[test]
fn the_covering_is_the_table_in_the_rules() {
    let table: [&[usize]; 13] = [
        &[],
        &[],
        &[],
        &[],
        &[1, 2],
        &[2, 3],
        &[3, 4],
        &[5],
        &[6],
        &[7],
        &[8, 9],
        &[9, 10],
        &[11, 12],
    ];
    assert_eq!(
        Slots::ALL.iter().map(Slot::covered_by).collect::<Vec<_>>(),
        table.map(slots)
    );
}

#[test]
fn adjacent_cards_are_beside_in_front_or_behind() {
    for (slot, adjacent) in [
        (4, &[3, 7][..]),
        (6, &[2, 3, 5, 7, 9]),
        (8, &[5, 9, 11]),
        (11, &[8, 9, 12, 13]),
    ] {
        assert_eq!(Slot::at(slot - 1).adjacent(), slots(adjacent));
    }
}

#[test]
fn the_rulebook_examples_of_covering_hold() {
    assert_eq!(Slots::ALL.uncovered(), slots(&[1, 2, 3, 4]));
    let gap = Slots::ALL.without(slots(&[3]));
    assert_eq!(gap.targets().without(gap.uncovered()), slots(&[6, 7]));
    assert_eq!(
        Slots::ALL.without(slots(&[1, 3, 5])).uncovered(),
        slots(&[2, 4, 8])
    );
    assert_eq!(
        [Slots::ALL.depth(), gap.depth(), slots(&[12, 13]).depth()],
        [5, 4, 1]
    );
}

#[test]
fn the_lower_card_goes_and_aces_are_high() {
    let mut game = dealt(2, "1.1=AS 2.1=KS 2.2=QS");
    game.play("1: attack 2.1 with 1")
        .stands(&[13, 12], &[2])
        .play("2: attack 1.1 with 2")
        .stands(&[13, 11], &[1]);
    game.refuses("1: attack 2.1 with 1", "no card left in slot 1");
}

#[test]
fn a_half_covered_card_can_be_attacked_but_cannot_attack() {
    let mut game = dealt(2, "1.1=AS");
    game.refuses("1: attack 2.5 with 1", "covered by slots 1 and 2")
        .refuses("1: attack 1.2 with 1", "your own");
    game.refuses("1: attack 3.1 with 1", "no seat 3")
        .refuses("1: reveal 2", "only in a tie");
    game.refuses("1: attack 1 with 1", "did you mean 2.1")
        .refuses("1: attack 2.14 with 1", "from 1 to 13");
    game.play("1: attack 2.1 with 1")
        .refuses("2: attack 1.1 with 5", "covered by slot 2");
    game.play("2: attack 1.1 with 4")
        .refuses("1: attack 2.8 with 1", "covered by slot 5");
    game.play("1: attack 2.5 with 1").stands(&[13, 10], &[2]);
}

#[test]
fn ties_go_on_until_the_loser_gives_up_all_that_it_showed() {
    let mut game = dealt(2, "1.2=9C 2.2=9D 1.5=JC 2.1=JD 1.6=QC 2.3=KD");
    game.play("1: attack 2.2 with 2")
        .stands(&[13, 13], &[1])
        .refuses("2: reveal 1", "seat 1 to move");
    game.refuses("1: attack 2.1 with 1", "tied")
        .refuses("1: reveal 4", "not next to slot 2");
    game.play("1: reveal 5")
        .stands(&[13, 13], &[2])
        .play("2: reveal 1");
    game.refuses("1: reveal 5", "already been shown")
        .refuses("1: reveal 8", "not next to slot 2");
    assert_eq!(face_up(&game, Viewer::Spectator), ["9C", "JC", "JD", "9D"]);
    game.play("1: reveal 6; 2: reveal 3")
        .stands(&[10, 13], &[2]);
    assert!(face_up(&game, Viewer::Spectator).is_empty());
}

#[test]
fn without_a_pick_the_bigger_pyramid_wins_and_the_defender_wins_level() {
    let threefold = "1.1=9C 2.1=9D 1.2=JC 2.2=JD 1.5=QC 2.5=QD 1.4=AC";
    let tie = "1: attack 2.1 with 1; 1: reveal 2; 2: reveal 2; 1: reveal 5; 2: reveal 5";
    dealt(2, threefold).play(tie).stands(&[10, 13], &[2]);
    dealt(2, threefold)
        .play("1: attack 2.4 with 4; 2: attack 1.4 with 3")
        .play(tie)
        .stands(&[13, 8], &[2]);
}

#[test]
fn a_commander_can_be_picked_in_a_tie_and_lost() {
    let mut game = dealt(2, "1.1=KH 2.4=10H 2.11=KS 1.2=QH");
    game.play(
        "1: attack 2.1 with 1; 2: attack 1.4 with 4; 1: attack 2.5 with 1; 2: attack 1.3 with 4",
    );
    game.play("1: attack 2.8 with 1; 2: attack 1.7 with 4; 1: attack 2.11 with 1; 1: reveal 2; 2: reveal 13");
    game.ends(Some(1)).stands(&[10, 0], &[]);
}

#[test]
fn a_seat_without_its_commander_is_out_and_skipped() {
    let mut game = dealt(3, "1.1=AH 3.1=AS");
    game.play(
        "1: attack 2.1 with 1; 2: attack 1.1 with 4; 3: attack 2.5 with 1; 1: attack 2.8 with 1",
    );
    game.play("2: attack 1.1 with 3; 3: attack 2.11 with 1; 1: attack 2.13 with 1")
        .stands(&[13, 0, 13], &[3]);
    game.refuses("3: attack 2.2 with 1", "seat 2 is out");
}

#[test]
fn resigning_voids_only_a_battle_that_the_seat_is_in() {
    let mut game = dealt(4, "1.1=9C 3.1=9D 1.2=AC");
    game.clone()
        .play("3: resign")
        .stands(&[13, 13, 0, 13], &[1])
        .play("1: resign")
        .stands(&[0, 13, 0, 13], &[2]);
    game.play("1: attack 3.1 with 1; 1: reveal 2");
    game.clone()
        .play("3: resign")
        .stands(&[13, 13, 0, 13], &[2]);
    game.clone()
        .play("1: resign")
        .stands(&[0, 13, 13, 13], &[2]);
    game.play("2: resign")
        .stands(&[13, 0, 13, 13], &[3])
        .play("3: reveal 2")
        .stands(&[13, 0, 11, 13], &[3]);
}

#[test]
fn the_defender_may_pick_first_and_never_sees_the_other_pick() {
    let mut game = dealt(2, "1.1=9C 2.1=9D");
    let defender = Seat::at(1);
    assert_eq!(
        game.play("1: attack 2.1 with 1").state().may_pick_early(),
        Some(defender)
    );
    assert!(
        game.position
            .check_move(
                defender,
                &CaptureTheCommander::parse("reveal 5", defender).unwrap()
            )
            .is_ok()
    );
    let [one, other] = ["1: reveal 2", "1: reveal 5"]
        .map(|pick| game.clone().play(pick).state().view(Viewer::Seat(defender)));
    assert_eq!(one, other);
}

#[test]
fn ranks_are_shown_once_and_then_only_the_memory_aid_has_them() {
    let (mut game, mut told) = (dealt(2, "1.1=AS 2.1=KS"), Vec::new());
    let mut listen =
        |_: &CaptureTheCommander, event| told.push(CaptureTheCommander::narrate(&event, &NARRATOR));
    game.position
        .apply(&Line::parse("1: attack 2.1 with 1").unwrap(), &mut listen)
        .unwrap();
    let held = told
        .iter()
        .find(|narration| narration.weight == Weight::Held)
        .unwrap();
    assert_eq!(
        ENGLISH.say(&held.text),
        "Your AS in slot 1 beats Player 2's KS in slot 1."
    );
    let log = told
        .iter()
        .map(|narration| ENGLISH.say(narration.recalled.as_ref().unwrap_or(&narration.text)));
    assert_eq!(
        spaced(log),
        "You attack Player 2's slot 1 with slot 1. Your slot 1 beats Player 2's slot 1. Player 2 loses slot 1."
    );
    assert!(face_up(&game, Viewer::Seat(Seat::FIRST)).is_empty());
    assert_eq!(face_up(&game, Viewer::AllCards).len(), 25);
    let aid = CaptureTheCommander::memory_aid(&game.position.knowledge(Seat::FIRST), &NARRATOR);
    assert_eq!(
        spaced(
            aid.known
                .iter()
                .map(|piece| format!("{}={}", piece.id, piece.face.unwrap()))
        ),
        "1.1=AS"
    );
}

#[test]
fn a_hint_gives_exact_odds_from_the_cards_seen() {
    let mut game = dealt(2, "1.1=KH 2.1=AS 2.2=QS");
    game.play("1: attack 2.2 with 1; 2: attack 1.2 with 1");
    // Of the 48 cards not yet seen, three Aces beat the King and three Kings tie with it.
    assert_eq!(
        hint(&game, "attack 2.5 with 1"),
        "Your slot 1 (KH) beats Player 2's slot 5 (unseen) 88% of the time. A win leaves that Commander 3 captures away."
    );
}

#[test]
fn unseen_cards_change_no_move() {
    for (bot, seed) in [Bot::Random, Bot::Easy, Bot::Medium, Bot::Hard(Some(300))]
        .into_iter()
        .zip(0..)
    {
        assert_eq!(
            breached("2.13=AS").bot_move(bot, seed),
            breached("2.12=AS").bot_move(bot, seed),
            "{bot}"
        );
    }
}

#[test]
fn hard_solves_tactical_positions() {
    let hard = Bot::Hard(Some(3000));
    assert_eq!(breached("").bot_move(hard, 1), "attack 2.13 with 1");

    let mut defending = dealt(
        2,
        "1.1=KH 2.4=AH 2.1=2C 2.5=2D 2.8=2H 2.11=2S 1.4=3C 1.3=3D 1.7=3H",
    );
    defending.play(
        "1: attack 2.1 with 1; 2: attack 1.4 with 4; 1: attack 2.5 with 1; 2: attack 1.3 with 4",
    );
    defending.play("1: attack 2.8 with 1; 2: attack 1.7 with 4; 1: attack 2.11 with 1");
    assert_eq!(
        defending.bot_move(hard, 1),
        "attack 1.1 with 4",
        "the Ace should take the card that is breaking in"
    );

    let mut tied = dealt(2, "1.2=AH 1.3=9C 2.2=9D");
    tied.play("1: attack 2.1 with 2; 2: attack 1.2 with 4; 1: attack 2.2 with 3");
    assert_eq!(tied.bot_move(hard, 1), "reveal 2");
}

fn hint(game: &Game, mv: &str) -> String {
    let mv = CaptureTheCommander::parse(mv, Seat::FIRST).unwrap();
    let why = CaptureTheCommander::explain(&game.position.knowledge(Seat::FIRST), &mv, &NARRATOR);
    ENGLISH.say(&why).into_owned()
}

#[test]
fn a_low_ace_loses_to_a_two_and_is_told_so() {
    let (mut game, mut told) = (dealt_under(&[LOW], 2, "1.1=AS 2.1=2S"), Vec::new());
    let mut listen = |_: &CaptureTheCommander, event| {
        told.push(CaptureTheCommander::narrate(&event, &NARRATOR).text)
    };
    let attack = Line::parse("1: attack 2.1 with 1").unwrap();
    game.position.apply(&attack, &mut listen).unwrap();
    game.stands(&[12, 13], &[2]);
    assert_eq!(
        ENGLISH.say(&told[1]),
        "Player 2's 2S in slot 1 beats your AS in slot 1."
    );
}

#[test]
fn with_low_aces_bots_play_as_they_would_with_every_card_a_rank_higher() {
    for (seed, bot) in (0..12).zip([Bot::Easy, Bot::Medium, Bot::Hard(Some(50))].iter().cycle()) {
        let mut deck = CardSet::DECK.to_cards();
        Rng::new(seed).shuffle(&mut deck);
        let raised = deck.iter().map(|card| match card.rank() {
            Card::ACE => Card::new(2, card.suit()),
            rank => Card::new(rank + 1, card.suit()),
        });
        let (mut low, mut high) = (Game::new(2, &[LOW]), Game::new(2, &[]));
        low.play(&format!("shuffle deck: {}", spaced(&deck)));
        high.play(&format!("shuffle deck: {}", spaced(raised)));
        while let Some(seat) = high.position.to_move().first() {
            let mv = high.bot_move(*bot, seed);
            assert_eq!(low.bot_move(*bot, seed), mv, "{bot}");
            low.play(&format!("{seat}: {mv}"));
            high.play(&format!("{seat}: {mv}"));
        }
        assert_eq!(low.state().winner(), high.state().winner());
    }
}

#[test]
fn own_cards_are_seen_by_their_owner_alone() {
    let game = dealt_under(&[SEEN], 3, "1.13=AS 2.13=KS");
    let [first, second] = [0, 1].map(|seat| face_up(&game, Viewer::Seat(Seat::at(seat))));
    assert_eq!((first.len(), &*first[12]), (13, "AS"));
    assert_eq!((second.len(), &*second[12]), (13, "KS"));
    assert!(face_up(&game, Viewer::Spectator).is_empty());
    let world =
        CaptureTheCommander::sample(&game.position.knowledge(Seat::FIRST), &mut Rng::new(1));
    assert_eq!(world.deck[..13], game.state().deck[..13]);
    assert_ne!(world.deck[13..26], game.state().deck[13..26]);
}

#[test]
fn bots_and_hints_use_their_own_cards_when_they_see_them() {
    let mut game = dealt_under(&[SEEN], 2, "1.3=AS");
    for bot in [Bot::Medium, Bot::Hard(Some(300))] {
        assert!(game.bot_move(bot, 1).ends_with("with 3"), "{bot}");
    }
    // Of the 39 cards in other places, only the three other Aces are not beaten.
    assert!(
        hint(&game, "attack 2.1 with 3")
            .starts_with("Your slot 3 (AS) beats Player 2's slot 1 (unseen) 92%")
    );
    let low = dealt_under(&[SEEN, LOW], 2, "1.3=AS");
    assert!(hint(&low, "attack 2.1 with 3").ends_with("(unseen) 0% of the time."));
}

#[test]
fn an_exposed_pick_is_not_covered_even_by_a_card_in_the_battle() {
    let mut game = dealt_under(&[EXPOSED], 2, "1.1=9C 2.1=9D 1.2=JC 2.2=JD");
    game.play("1: attack 2.1 with 1")
        .refuses("1: reveal 5", "covered by slots 1 and 2")
        .refuses("1: reveal 3", "pick from slot 2")
        .play("1: reveal 2; 2: reveal 2")
        .stands(&[11, 13], &[2]);
}

#[test]
fn a_bot_does_without_a_forbidden_kind_of_move() {
    for seed in 0..200 {
        let (mut game, rng, kind) = (
            Game::new(2, &[]).position,
            &mut Rng::new(seed),
            seed as usize % 2,
        );
        game.settle(rng, &mut Silent);
        while let Some(seat) = game.to_move().first() {
            let knowledge = game.knowledge(seat);
            let (mv, table) = (
                CaptureTheCommander::choose_without(&knowledge, kind, rng),
                knowledge.view.table,
            );
            let forced = table.battle().is_some()
                && table
                    .picks(seat)
                    .among(table.pyramids[seat].targets())
                    .is_empty();
            assert_eq!(
                CaptureTheCommander::is_of_kind(&knowledge.view, &mv, kind),
                forced && kind == 1
            );
            game.apply(&Line::Move(seat, mv), &mut Silent).unwrap();
        }
    }
}
