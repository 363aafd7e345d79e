use cardfray_engine::kit::Scenario;
use cardfray_engine::{
    Bot, Card, CardSet, Line, Next, Position, Rng, Rules, Seat, Secrecy, Silent, Steps, Strategy,
    Viewer, spaced,
};

use super::TwelveManCombat;
use super::state::{DECK_SIZE, Phase, QUIET_LIMIT, SEATS};

pub type Game = Scenario<TwelveManCombat>;

const SHUFFLED: (&str, &str) = ("under", "shuffled");
const LEAD: (&str, &str) = ("after-loss", "lead");

pub fn dealt(first: &str, second: &str) -> Game {
    dealt_under(&[], first, second)
}

fn dealt_under(rules: &[(&str, &str)], first: &str, second: &str) -> Game {
    cardfray_words::default_to_english();
    let mut game = Game::new(2, rules);
    game.play(&format!("shuffle 1: {first} ...; shuffle 2: {second} ..."));
    game
}

#[test]
fn cards_answer_by_rank_or_suit() {
    dealt("7H 3D 9S 9C 2S 5C 8C", "7D 3C 4S 8H 10S 6C 2D")
        .refuses("2: play 7D", "seat 1 to move")
        .refuses("1: play 8C", "not in your hand")
        .refuses("1: play KH", "never played")
        .play("1: play 7H")
        .refuses("2: play 4S", "play a 7, a heart or an Ace")
        .play("2: play 7D; 1: play 3D; 2: play 3C")
        .stands(&[12, 12], &[1]);
}

#[test]
fn an_ace_draws_again_and_frees_the_next_card() {
    dealt("5H 3D 9S 9C 2D 5C 8C", "2S 3S 4C 6C 7S AC 10S")
        .play("1: play 5H; 2: play AC")
        .stands(&[12, 12], &[2])
        .play("2: play 10S")
        .refuses("1: play 9C", "does not answer 10S")
        .play("1: play 9S");
}

#[test]
fn the_twin_kills_also_after_an_ace_and_the_loser_moves() {
    for kill in ["2: play 5H", "2: play AC; 2: play 5H"] {
        dealt("5H 3D 9S 9C 2D 5C 8H", "5H 3S 4C 6C 7S AC")
            .play("1: play 5H")
            .play(kill)
            .stands(&[11, 12], &[1]);
    }
}

#[test]
fn a_lost_hand_goes_under_as_drawn_and_then_the_combat_pile_oldest_first() {
    let mut game = dealt("9S 5H 3D 6H 2D 5C 8C 9H", "7H 6H 4C 6C 7S 2C 3H");
    game.play("1: play 5H; 2: play 7H; 1: play 6H; 2: play 6H")
        .stands(&[11, 12], &[1]);
    let [loser, killer] = &game.state().armies;
    assert!(spaced(loser.attack()).ends_with("9S 3D 2D 5C 8C 5H 6H"));
    assert_eq!(
        (loser.combat.len(), spaced(killer.combat.iter())),
        (0, "7H 6H".to_owned())
    );
}

#[test]
fn several_men_fall_in_a_row() {
    dealt("5H", "2C 3C 4C 6C 7C 8C 2D 3D 4D 6D 7D 8D 9H")
        .play("1: play 5H")
        .stands(&[12, 10], &[2]);
}

#[test]
fn the_last_man_loses_the_game() {
    Game::new(2, &[("men", "1")])
        .play("shuffle 1: 5H ...; shuffle 2: 5H ...; 1: play 5H; 2: play 5H")
        .ends(Some(2))
        .stands(&[0, 1], &[]);
}

#[test]
fn a_seat_may_resign_out_of_turn_and_keeps_its_standing() {
    dealt("5H", "5H")
        .play("2: resign")
        .ends(Some(1))
        .stands(&[12, 12], &[]);
}

/// Seat 2 stays a card behind seat 1 through the same order, so nobody ever falls.
fn lockstep(cards: usize) -> Game {
    let order = "2C 3C 4C 5C 6C 7C 8C 9C 10C 10D 9D 8D 7D 6D 5D 4D 3D 2D 2H 3H 4H 5H 6H 7H 8H 9H 10H 10S 9S 8S 7S 6S 5S 4S 3S 2S";
    let mut game = dealt(order, order);
    for _ in 0..cards {
        let state = game.state();
        let seat = state.field.turn;
        let calm = |&card: &Card| {
            let mut next = state.clone();
            next.play(seat, &card, &mut Silent);
            next.field.men == state.field.men
        };
        let hand = state.armies[seat].hand;
        let card = hand
            .iter()
            .filter(|&card| state.field.playable(hand.set()).contains(card))
            .find(calm)
            .unwrap();
        game.play(&format!("{seat}: play {card}"));
    }
    game
}

#[test]
fn an_empty_attack_pile_is_replaced_by_the_combat_pile_oldest_on_top() {
    let game = (60..80)
        .map(lockstep)
        .find(|game| game.state().armies[0].combat.len() == 0)
        .unwrap();
    let army = &game.state().armies[0];
    assert_eq!(
        (army.hand.iter().last(), army.attack_len()),
        (Card::parse("2C"), 34)
    );
}

#[test]
fn the_400th_card_draws_unless_it_kills() {
    let mut state = dealt("5H", "5H 6H").play("1: play 5H").state().clone();
    state.field.quiet = QUIET_LIMIT - 1;
    let after = |card| {
        let mut state = state.clone();
        state.play(Seat::at(1), &Card::parse(card).unwrap(), &mut Silent);
        (state.field.phase, state.winner())
    };
    assert_eq!(
        (after("6H"), after("5H")),
        ((Phase::Drawn, None), (Phase::Playing, None))
    );
}

/// Calls `look` before each move of a game of random moves.
fn each_position(
    rules: &[(&str, &str)],
    seed: u64,
    mut look: impl FnMut(&Position<TwelveManCombat>),
) {
    let (mut position, mut rng) = (Game::new(2, rules).position, Rng::new(seed));
    position.settle(&mut rng, &mut Silent);
    while position.state().next() != Next::Over {
        look(&position);
        let seat = position.state().field.turn;
        position
            .apply(
                &Line::Move(seat, position.state().random_move(seat, &mut rng)),
                &mut Silent,
            )
            .unwrap();
        position.settle(&mut rng, &mut Silent);
    }
}

#[test]
fn the_count_never_rules_out_the_truth_and_learns_most_of_it() {
    let (mut known, mut places) = (0, 0);
    for seed in 0..60 {
        let mut last = Vec::new();
        each_position(&[], seed, |position| {
            last.clear();
            for seat in SEATS {
                let (army, deck) = (
                    &position.state().armies[seat],
                    &position.knowledge(Seat::FIRST).memory.decks[seat],
                );
                let truth = army.hand.iter().chain(army.attack());
                assert!(
                    truth
                        .zip(deck.cards_by_place())
                        .all(|(card, place)| place.contains(card))
                );
                last = deck.cards_by_place()[..DECK_SIZE - army.combat.len()].to_vec();
            }
        });
        known += last.iter().filter(|place| place.len() == 1).count();
        places += last.len();
    }
    assert!(known * 2 > places, "{known} of {places}");
}

#[test]
fn a_man_lost_for_want_of_a_card_shows_what_the_hand_lacked() {
    let mut game = dealt("5H", "2C 3C 4C 6C 7C 8C 9H");
    let knowledge = game.play("1: play 5H").position.knowledge(Seat::FIRST);
    for seed in 0..20 {
        let world = TwelveManCombat::sample(&knowledge, &mut Rng::new(seed));
        let lost: CardSet = world.armies[1].attack().skip(28).collect();
        assert_eq!(
            (lost.len(), world.field.playable(lost)),
            (6, CardSet::EMPTY)
        );
    }
}

#[test]
fn unseen_cards_change_no_bots_move() {
    for bot in [Bot::Easy, Bot::Medium, Bot::Hard(Some(200))] {
        let [one, other] =
            [("3S", "7D 3C 4S 8H 10S 6C"), ("10H", "AS 7D 2D 3D 5H 9H")].map(|(next, rival)| {
                dealt(&format!("7H 3D 7S 9D 2S 5C 4D {next}"), rival)
                    .play("1: play 7H; 2: play 7D")
                    .bot_move(bot, 3)
            });
        assert_eq!(one, other, "{bot}");
    }
}

/// Whether `seat` can force the last man to fall within so many cards after this one, with every card in sight.
fn forces_the_win(state: &TwelveManCombat, card: Card, seat: Seat, cards: u32) -> bool {
    let mut next = state.clone();
    next.play(state.field.turn, &card, &mut Silent);
    if next.next() == Next::Over || cards == 0 {
        return next.winner() == Some(seat);
    }
    let mut replies = next
        .field
        .playable(next.armies[next.field.turn].hand.set())
        .iter();
    let wins = |reply| forces_the_win(&next, reply, seat, cards - 1);
    if next.field.turn == seat {
        replies.any(wins)
    } else {
        replies.all(wins)
    }
}

#[test]
fn once_every_card_is_counted_hard_finds_forced_wins_that_need_no_twin_in_hand() {
    let mut solved = 0;
    for seed in 0..400 {
        each_position(&[], seed, |position| {
            let (state, seat) = (position.state(), position.state().field.turn);
            let knowledge = position.knowledge(seat);
            let cards = knowledge.view.playable(seat);
            if cards.contains(state.field.last)
                || !knowledge.memory.decks.iter().all(|deck| deck.is_certain())
            {
                return;
            }
            if (1..cards.len()).contains(
                &cards
                    .iter()
                    .filter(|&card| forces_the_win(state, card, seat, 3))
                    .count(),
            ) {
                let mut game = position.clone();
                while let Some(mover) = game.to_move().first() {
                    let card = Bot::Hard(Some(20)).choose(&game.knowledge(mover), &mut Rng::new(0));
                    game.play(mover, &card, &mut Silent);
                }
                assert_eq!(game.state().winner(), Some(seat), "seed {seed}");
                solved += 1;
            }
        });
    }
    assert!(solved >= 10, "{solved}");
}

#[test]
fn hard_kills_the_last_man() {
    let mut game = Game::new(2, &[("men", "1")]);
    game.play("shuffle 1: 5H ...; shuffle 2: AS 6H 5H 5C 9H 2D ...; 1: play 5H");
    assert_eq!(game.bot_move(Bot::Hard(Some(50)), 1), "play 5H");
}

#[test]
fn shuffled_under_takes_exactly_the_hand_and_the_combat_pile() {
    let mut game = dealt_under(&[SHUFFLED], "9S 5H 3D 6H 2D 5C 8C 9H", "7H 6H 4C 6C 7S");
    game.play("1: play 5H; 2: play 7H; 1: play 6H; 2: play 6H")
        .refuses("shuffle 1: 6H 8C 9S 5H 2D 3D 9H", "9H")
        .play("shuffle 1: 6H 8C 9S 5H 2D 3D 5C")
        .stands(&[11, 12], &[1]);
    assert!(spaced(game.state().armies[0].attack()).ends_with("6H 8C 9S 5H 2D 3D 5C"));

    // The loser knows which cards went under, and the killer knows two of them. Neither knows the order.
    let [own, rival] = SEATS.map(|seat| game.position.knowledge(seat).memory.decks[0].clone());
    let went_under: CardSet = game.state().armies[0].attack().skip(27).collect();
    assert_eq!(own.attack().skip(27).collect::<Vec<_>>(), [went_under; 7]);
    let played = Card::parse("5H").unwrap();
    let could_hold = rival.attack().map(|place| place.contains(played));
    assert!(could_hold.enumerate().all(|(at, can)| can == (at >= 27)));
}

#[test]
fn each_man_but_the_last_brings_a_shuffle() {
    let second = "2C 3C 4C 6C 7C 8C 2D 3D 4D 6D 7D 8D";
    dealt_under(&[SHUFFLED, ("men", "2")], "5H", second)
        .play("1: play 5H; shuffle 2: 8C 7C 6C 4C 3C 2C")
        .ends(Some(1));
}

#[test]
fn a_loser_who_leads_may_play_any_card_and_none_kills() {
    let mut game = dealt_under(&[LEAD], "5H", "2C 3C 4C 6C 7C 8C 2D 3D 4D 6D AD 5H");
    game.play("1: play 5H").stands(&[12, 11], &[2]);
    for lead in ["2: play 2D", "2: play 5H", "2: play AD; 2: play 5H"] {
        let after = game.clone().play(lead).state().clone();
        assert_eq!(after.field.men, [12, 11], "{lead}");
    }
}

#[test]
fn the_count_never_rules_out_the_truth_under_house_rules() {
    for (seed, rules) in (0..90).zip([&[SHUFFLED][..], &[LEAD], &[SHUFFLED, LEAD]].iter().cycle()) {
        each_position(rules, seed, |position| {
            let decks = &position.knowledge(Seat::FIRST).memory.decks;
            for (army, deck) in position.state().armies.iter().zip(decks) {
                let mut truth = army
                    .hand
                    .iter()
                    .chain(army.attack())
                    .zip(deck.cards_by_place());
                assert!(truth.all(|(card, place)| place.contains(card)));
            }
        });
    }
}

#[test]
fn a_bot_forbidden_to_kill_does_so_only_when_it_must() {
    each_position(&[], 1, |position| {
        let knowledge = position.knowledge(position.state().field.turn);
        let playable = knowledge.view.playable(knowledge.seat);
        let card = TwelveManCombat::choose_without(&knowledge, 0, &mut Rng::new(0));
        assert!(playable.contains(card));
        assert!(playable.len() == 1 || !TwelveManCombat::is_of_kind(&knowledge.view, &card, 0));
    });
}

#[test]
fn a_world_sampled_for_the_waiting_seat_gives_the_other_a_move() {
    for seed in 0..5 {
        each_position(&[], seed, |position| {
            let mover = position.state().field.turn;
            let world =
                TwelveManCombat::sample(&position.knowledge(mover.other()), &mut Rng::new(seed));
            assert!(!world.view(Viewer::Seat(mover)).playable(mover).is_empty());
        });
    }
}
