use cardfray_engine::{Bot, Position, Rng, Rules, Seat, Setup, Silent, kit};

use crate::superjack::Superjack;
use crate::superjack::moves::{Action, Move};
use crate::superjack::state::Tabletop;

/// Plays a game with `own` in one seat and `rival` in the rest, shows `watch` the moves of `own`, and gives whether
/// it won, unless the game is drawn.
fn play(
    setup: &Setup,
    [own, rival]: [Bot; 2],
    seed: u64,
    mut watch: impl FnMut(&Tabletop, &Move),
) -> Option<bool> {
    let (mut position, rng) = (Position::<Superjack>::new(setup), &mut Rng::new(seed));
    let own_seat = Seat::at(seed as usize % setup.players());
    position.settle(rng, &mut Silent);
    while let Some(seat) = position.to_move().first() {
        let knowledge = position.knowledge(seat);
        let mv = if seat == own_seat { own } else { rival }.choose(&knowledge, rng);
        position.check_move(seat, &mv).unwrap();
        if seat == own_seat {
            watch(&knowledge.view.table, &mv);
        }
        position.play(seat, &mv, &mut Silent);
        position.settle(rng, &mut Silent);
    }
    position.state().winner().map(|winner| winner == own_seat)
}

#[test]
fn each_quick_level_beats_the_one_below() {
    let setup = Setup::standard(Superjack::INFO);
    let quick = Superjack::INFO.ladder.iter().filter(|rung| !rung.searches);
    for level in 2..=quick.count() as u8 {
        let bots = [level, level - 1].map(Bot::Level);
        let won = (0..300).filter(|&seed| play(&setup, bots, seed, |_, _| ()) == Some(true));
        let won = won.count();
        assert!((175..240).contains(&won), "level {level} won {won} of 300");
    }
}

#[test]
fn the_levels_finish_games_under_any_rules() {
    for level in 1..Superjack::INFO.ladder.len() as u8 {
        let is_won = |&seed: &u64| {
            let rng = &mut Rng::stream(seed, level.into());
            let setup = kit::random_setup(Superjack::INFO, 2 + seed as usize % 3, rng);
            play(&setup, [Bot::Level(level); 2], seed, |_, _| ()).is_some()
        };
        let won = (0..12).filter(is_won).count();
        assert!(won >= 10, "level {level} finished {won} of 12");
    }
}

/// Whether a move shows a style. None if it has no bearing on it.
type Style = fn(&Tabletop, &Move) -> Option<bool>;

/// Among the moves that bear on a style, how many in a hundred show it.
fn percent(level: u8, style: Style) -> usize {
    let (setup, mut shown) = (Setup::standard(Superjack::INFO), Vec::new());
    for seed in 0..40 {
        let bots = [Bot::Level(level), Bot::Level(2)];
        play(&setup, bots, seed, |table, mv| {
            shown.extend(style(table, mv))
        });
    }
    100 * shown.iter().filter(|&&shown| shown).count() / shown.len()
}

#[test]
fn the_levels_play_as_their_lines_say() {
    let attacks_alone: Style = |table, mv| match mv {
        Move::Attack(_, attackers) if table.able_attackers(table.turn).has_several() => {
            Some(attackers.len() == 1)
        }
        _ => None,
    };
    let attacks_with_all: Style = |table, mv| {
        let able = table.able_attackers(table.turn).len();
        match mv {
            Move::Attack(_, attackers) => Some(attackers.len() == able),
            Move::End if table.may_attack() && able > 0 => Some(false),
            _ => None,
        }
    };
    let blocks: Style = |table, mv| match mv {
        Move::Block(blocks) if table.can_block() => Some(!blocks.is_empty()),
        _ => None,
    };
    let sacrifices: Style = |table, mv| match *mv {
        Move::Act(action) => {
            let (seat, mut after) = (table.mover(), table.clone());
            after.begin_action(seat, action);
            Some(after.sides[seat].gems.len() < table.sides[seat].gems.len())
        }
        _ => None,
    };
    let leaves_jacks_apart: Style =
        |table, mv| (*mv == Move::End).then(|| !table.stack_tops(table.turn).is_empty());
    let casts_a_spell: Style = |_, mv| match mv {
        Move::Act(Action::Destroy { .. } | Action::Counter { .. }) => Some(true),
        Move::Act(Action::Summon { .. }) => Some(false),
        _ => None,
    };
    let styles = [
        (1, attacks_alone, 80..=100),
        (1, blocks, 25..=55),
        (2, blocks, 100..=100),
        (3, sacrifices, 0..=0),
        (4, leaves_jacks_apart, 0..=0),
        (5, attacks_with_all, 90..=100),
        (5, blocks, 0..=15),
        (7, casts_a_spell, 0..=0),
    ];
    for (level, style, expected) in styles {
        let (own, by_the_book) = (percent(level, style), percent(6, style));
        assert!(
            expected.contains(&own) && !expected.contains(&by_the_book),
            "level {level}: {own}%, and by the book {by_the_book}%"
        );
    }
}
