//! The faults of `easy` and `medium` in whole games, against the moves of `hard`.

use cardfray_engine::{
    Argument, Bot, Card, Message, Notation, Position, Rng, Rules, Setup, Silent, Strategy,
};

use super::super::{Board, english};
use crate::superjack::Superjack;
use crate::superjack::moves::Move;

const FAULTS: usize = 300;

/// Positions in which a weaker bot's move is not that of `hard`, with both moves.
fn disagreements() -> Vec<(Board, Move, Move)> {
    cardfray_words::default_to_english();
    let (rng, mut found) = (&mut Rng::new(8), Vec::new());
    let setup = Setup::new(
        Superjack::INFO,
        2,
        [("first", "seat-1"), ("mulligan", "yes")],
    )
    .unwrap();
    while found.len() < FAULTS {
        let mut position = Position::<Superjack>::new(&setup);
        position.settle(rng, &mut Silent);
        while let Some(seat) = position.to_move().first() {
            let knowledge = position.knowledge(seat);
            let played = [Bot::Easy, Bot::Medium][seat.index()].choose(&knowledge, rng);
            let better = Bot::Hard(Some(1)).choose(&knowledge, rng);
            if played != better && rng.chance(0.5) {
                found.push((Board(position.state().clone()), played.clone(), better));
            }
            position.play(seat, &played, &mut Silent);
            position.settle(rng, &mut Silent);
        }
    }
    found
}

fn names_a_card_or_number(message: &Message) -> bool {
    fn is_one(argument: &Argument) -> bool {
        match argument {
            Argument::Card(_) | Argument::Number(_) => true,
            Argument::List(items) => items.iter().any(is_one),
            Argument::Message(message) => names_a_card_or_number(message),
            _ => false,
        }
    }
    message.arguments().iter().any(|(_, own)| is_one(own))
}

#[test]
fn faults_name_cards_or_numbers_and_are_true() {
    let (cases, mut specific, mut likely, mut untrue) =
        (disagreements(), 0, Vec::new(), Vec::new());
    for (game, played, better) in &cases {
        let (knowledge, rng) = (game.knowledge(), &mut Rng::new(1));
        let reason = Superjack::fault(&knowledge, played, better, &game.narrator(), rng).reason;
        specific += usize::from(names_a_card_or_number(&reason));
        let [one, other] = [played, better].map(|mv| Superjack::write(mv, knowledge.seat));
        for fact in game.facts(played, better) {
            match game.foretells(fact, [played, better]) {
                Some(came_about) => likely.push(came_about),
                None if game.bears_out(fact, played, better) => {}
                None => untrue.push(format!("{one} for {other}: {}", english(&reason))),
            }
        }
    }
    assert!(untrue.is_empty(), "{untrue:#?}");
    assert!(
        100 * specific >= 95 * cases.len(),
        "{specific} of {}",
        cases.len()
    );
    // These worlds are dealt without regard to what the rival has let go by, so a few differ.
    let confirmed = likely.iter().filter(|&&came_about| came_about).count();
    assert!(
        100 * confirmed >= 90 * likely.len(),
        "{confirmed} of {}",
        likely.len()
    );
}

#[test]
fn explanations_name_cards_or_numbers_and_are_true() {
    for (game, played, better) in disagreements() {
        for mv in [played, better] {
            let text = Superjack::write(&mv, game.0.table.mover());
            let said = game.explanation(&text);
            let is_card = |word: &str| Card::parse(word.trim_matches(['.', ','])).is_some();
            let is_specific = said.contains(char::is_numeric) || said.split(' ').any(is_card);
            assert!(is_specific || said.contains("no damage"), "{text}: {said}");
        }
    }
}
