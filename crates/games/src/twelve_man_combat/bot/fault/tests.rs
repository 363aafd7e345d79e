use cardfray_engine::{Card, CardSet, Line, Position, Rng, Rules, Secrecy, Setup, Silent, settle};

use super::super::fact::Fact;
use super::super::forced::{self, Forcer};
use crate::coaching::testing::{Dispute, disputes};
use crate::twelve_man_combat::hand::{answers, is_ace};
use crate::twelve_man_combat::state::{DECK, Phase};
use crate::twelve_man_combat::tests::{Game, dealt};
use crate::twelve_man_combat::{INFO, TwelveManCombat};

const WORLDS: usize = 300;
/// Longer forced lines take too long to check without pruning.
const TURNS_CHECKED: u32 = 7;

fn words(game: &Game, played: &str, better: &str) -> [String; 2] {
    Dispute::between(&game.position, played, better).in_words()
}

#[test]
fn a_missed_kill_and_a_wasted_ace_are_named() {
    let mut game = dealt("4H 9C 6S 8C 2D 10C", "4H 9H AC 8S 10S 6C");
    game.play("1: play 4H");
    assert_eq!(
        words(&game, "play 9H", "play 4H")[0],
        "4H is the twin of the card to answer, so it kills one of Player 1's men at once. 9H lets that go."
    );
    assert_eq!(
        words(&game, "play AC", "play 4H"),
        [
            "You can play 4H and keep AC, your only Ace. It saves a man when you have no other answer.",
            "AC lets you draw again and play any card, but it is the only Ace in your hand."
        ]
    );
}

#[test]
fn a_card_whose_twin_lies_on_the_table_is_the_safe_one() {
    let mut game = dealt("4H 9C 6S 8C 2D 10C 3C", "9H 9C 4H 8S 10S 7C 2S");
    game.play("1: play 4H; 2: play 9H; 1: play 9C");
    game.play("2: play 7C; 1: play 8C");
    let [reason, _] = words(&game, "play 8S", "play 9C");
    assert!(
        reason.starts_with("About 1") && reason.ends_with("The twin of 9C cannot be there."),
        "{reason}"
    );
}

/// The men that a card gains for its player, by plain minimax.
fn gain(game: &TwelveManCombat, card: Card, turns: u32) -> i32 {
    let (seat, mut next) = (game.field.turn, game.clone());
    next.play(seat, &card, &mut Silent);
    let fallen = game.standing(seat.other()) - next.standing(seat.other());
    let same_turn = next.field.turn == seat;
    if next.field.phase != Phase::Playing || (turns == 1 && !same_turn) {
        return fallen;
    }
    let cards = next.field.playable(next.armies[next.field.turn].hand.set());
    let best = |turns| {
        cards
            .iter()
            .map(|card| gain(&next, card, turns))
            .max()
            .unwrap()
    };
    if same_turn {
        best(turns)
    } else {
        fallen - best(turns - 1)
    }
}

/// Whether the rules accept the cards in a row, and the last one fells a man as told.
fn replays(line: &forced::Line, position: &Position<TwelveManCombat>) -> bool {
    let (mut position, mut fell) = (position.clone(), false);
    let first = position.state().field.turn;
    for &card in &line.cards {
        let before = position.state().field;
        position
            .apply(&Line::Move(before.turn, card), &mut Silent)
            .unwrap();
        let victim = before.turn.other();
        fell = position.state().field.men[victim] < before.men[victim]
            && (victim == first) == line.own
            && (card == before.last) == line.killed;
    }
    fell
}

fn is_true(fact: Fact, dispute: &Dispute<TwelveManCombat>, rng: &mut Rng) -> bool {
    let (game, seat, cards) = (
        dispute.position.state(),
        dispute.seat,
        [dispute.played, dispute.better],
    );
    let (knowledge, rival) = (dispute.position.knowledge(seat), seat.other());
    let kept = cards.map(|card| game.armies[seat].hand.without(card).set());
    // Whether the rival loses a man, and else whether it holds the twin.
    let reply = |world: &TwelveManCombat, card: Card, rng: &mut Rng| {
        let mut next = world.clone();
        next.play(seat, &card, &mut Silent);
        settle(&mut next, rng, &mut Silent);
        let falls = next.standing(rival) < world.standing(rival);
        [
            falls,
            !falls && next.armies[rival].hand.set().contains(card),
        ]
    };
    let mut has_chance = |card: Card, what: usize, chance: f64| match chance {
        0.0 | 1.0 => f64::from(reply(game, card, rng)[what]) == chance,
        _ => {
            let holds =
                |_: &usize| reply(&TwelveManCombat::sample(&knowledge, rng), card, rng)[what];
            ((0..WORLDS).filter(holds).count() as f64 / WORLDS as f64 - chance).abs() < 0.15
        }
    };
    match fact {
        Fact::KillMissed => has_chance(cards[1], 0, 1.0) && cards[0] != game.field.last,
        Fact::Twin(risk, other) => {
            has_chance(cards[0], 1, risk)
                && other.is_none_or(|other| other < risk && has_chance(cards[1], 1, other))
        }
        Fact::Unanswered(other, chance) => {
            has_chance(cards[1], 0, chance)
                && other.is_none_or(|other| other < chance && has_chance(cards[0], 0, other))
        }
        Fact::Lead(card, [other, chance]) => {
            is_ace(cards[1])
                && kept[1].contains(card)
                && other < chance
                && has_chance(card, 0, chance)
        }
        Fact::Forced {
            turns,
            men,
            deals: None,
            line,
        } => {
            replays(&line, &dispute.position)
                && men > 0
                && (turns > TURNS_CHECKED
                    || gain(game, cards[1], turns) - gain(game, cards[0], turns) == men)
        }
        Fact::Forced {
            deals: Some([worse, ahead]),
            line,
            ..
        } => worse > ahead && line.cards[0] == cards[usize::from(!line.own)],
        Fact::AceWasted { left } => {
            is_ace(cards[0])
                && !is_ace(cards[1])
                && kept[0].iter().filter(|&card| is_ace(card)).count() == left
        }
        Fact::Cover { counts, emptied } => {
            let plain = kept.map(|hand| hand - CardSet::rank(Card::ACE));
            let answered = |hand| {
                DECK.iter()
                    .filter(|&card| !is_ace(card) && !(answers(card) & hand).is_empty())
                    .count()
            };
            plain.map(answered) == counts
                && counts[0] < counts[1]
                && emptied.is_none_or(|suit| plain[0].iter().all(|card| card.suit() != suit))
        }
        Fact::Ambush { draws } => {
            let army = &game.armies[rival];
            let coming = army.attack().chain(army.combat.iter()).take(draws);
            army.hand.iter().chain(coming).any(|card| card == cards[0])
        }
    }
}

#[test]
fn the_facts_found_in_real_games_are_true_by_the_rules() {
    let (rng, mut all, mut found) = (&mut Rng::new(1), 0, 0);
    let rules = [("men", "12"), ("under", "shuffled"), ("after-loss", "lead")];
    for (seed, rule) in (0..).zip(rules) {
        let setup = Setup::new(&INFO, 2, [rule]).unwrap();
        for dispute in disputes::<TwelveManCombat>(&setup, seed, 20)
            .iter()
            .step_by(2)
        {
            let knowledge = dispute.position.knowledge(dispute.seat);
            let words = dispute.in_words();
            all += 1;
            if let Some(fact) =
                super::find(&knowledge, dispute.played, dispute.better, &mut Rng::new(0))
            {
                found += 1;
                assert!(is_true(fact, dispute, rng), "{words:?}");
            }
        }
    }
    // Many of these pairs are as good as each other.
    assert!(10 * found >= 6 * all, "{found} of {all}");
}

#[test]
fn a_forced_gain_is_what_plain_minimax_finds_and_its_line_replays() {
    let (forcer, mut lines) = (&mut Forcer::default(), 0);
    let all = disputes::<TwelveManCombat>(&Setup::standard(&INFO), 0, 1);
    for (dispute, turns) in all.iter().zip((1..=TURNS_CHECKED).cycle()) {
        let (game, card) = (dispute.position.state(), dispute.played);
        let (men, line) = (gain(game, card, turns), forcer.line(game, card, turns));
        assert_eq!(
            (forcer.gain(game, card, turns), line.is_some()),
            (men, men != 0)
        );
        if let Some(line) = line {
            lines += 1;
            assert!(replays(&line, &dispute.position) && line.own == (men < 0));
        }
    }
    assert!(lines >= 3, "{lines}");
}
