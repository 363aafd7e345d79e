use cardfray_ai::{Features, MoveFacts, Shape, Situation};
use cardfray_engine::kit::{self, Scenario};
use cardfray_engine::{
    Bot, Line, Narrator, Notation, Position, Rng, Rules, Seat, Setup, Silent, Strategy,
};

use super::{Board, board, board_under};
use crate::superjack::Superjack;
use crate::superjack::bot::features::SuperjackFeatures;
use crate::superjack::bot::lethal::Prover;
use crate::superjack::state::Phase;

const HARD: Bot = Bot::Hard(Some(2000));

impl Board {
    fn mediums_move(&self) -> String {
        let knowledge = self.knowledge();
        Superjack::write(
            &Bot::Medium.choose(&knowledge, &mut Rng::new(1)),
            knowledge.seat,
        )
    }

    /// Lets `hard` play every seat until the turn is over.
    fn play_the_turn(&mut self) -> &mut Board {
        let (turn, rng) = (self.0.table.turns, &mut Rng::new(1));
        while self.0.table.turns == turn && self.0.table.phase != Phase::Over {
            let knowledge = self.knowledge();
            let mv = HARD.choose(&knowledge, rng);
            self.play(&format!(
                "{}: {}",
                knowledge.seat,
                Superjack::write(&mv, knowledge.seat)
            ));
        }
        self
    }
}

#[test]
fn hard_finds_lethal_attacks() {
    let positions = [
        (["2H 3C", "KS"], 2),
        (["KH 2H", "QS"], 3),
        (["4H 5D 6D | KH", "QS QC JS"], 3),
        (["JH 4H 4D 4C 4S", ""], 4),
        (["JH QH KH KD KC", "KS"], 6),
        (["KH QH 2C 3C 4C 5C 6C 7C", "KS"], 5),
    ];
    for (sides, health) in positions {
        let mut game = board(&sides).with_health(&[2, health]);
        assert_eq!(game.play_the_turn().0.table.sides[1].health, 0, "{sides:?}");
    }
}

#[test]
fn a_winning_blow_is_explained_as_one() {
    let reason = |health| {
        let game = board(&["2H", ""]).with_health(&[20, health]);
        let Ok(Line::Move(seat, blow)) = Line::<Superjack>::parse("1: fireball 2H at 2") else {
            panic!("not a move");
        };
        let narrator = Narrator {
            reader: Some(seat),
            names: &[],
        };
        super::english(&Superjack::explain(&game.knowledge(), &blow, &narrator))
    };
    assert!(reason(1).contains("wins the game"), "{}", reason(1));
    assert!(!reason(2).contains("wins"), "{}", reason(2));
}

#[test]
fn a_win_is_proved_only_if_no_unseen_card_could_stop_it() {
    let is_proved = |rival| {
        let Board(world) = board(&["KH", rival]).with_health(&[20, 3]);
        Prover::new(Seat::FIRST, 10_000)
            .sure_win(&world, 3)
            .is_some()
    };
    assert!(is_proved("4C") && is_proved("4C | KS | AC AS") && is_proved("4C 6H | | AC AS"));
    assert!(!is_proved("4C | KS"), "the card in hand could be an Ace");
    assert!(!is_proved("4C 6H"), "an Ace could be drawn");
    assert!(
        !is_proved("2H 3H 4H 5H 3C 4C 5C 6C 7C | | AC AS AH AD"),
        "a blocker could be revived"
    );
}

#[test]
fn hard_finds_the_block_that_saves_it() {
    let positions = [
        (
            ["KH KD QH 4H 5D | JH", "JS QS KS"],
            "1: summon JH with 4H 5D; 1: attack 2 with KH KD QH JH",
            2,
        ),
        (["KH QH JH", "KS"], "1: attack 2 with KH QH JH", 4),
        (["KH KD", "JS 4C | AS"], "1: attack 2 with KH KD", 3),
    ];
    for (sides, attack, health) in positions {
        let mut game = board(&sides).with_health(&[20, health]);
        assert!(
            game.play(attack).play_the_turn().0.table.sides[1].health > 0,
            "{sides:?}"
        );
    }
}

#[test]
fn hard_saves_a_queen_from_a_fireball() {
    board(&["2H", "QS 6C 6S"])
        .play("1: fireball 2H at QS@2")
        .play_the_turn()
        .controls(2, "QS@2=2");
}

#[test]
fn medium_keeps_an_ace_that_would_be_blocked_and_counters_with_it() {
    let mut game = board(&["2H 4D 7H | AH", "KS 2C 2S 4C 6C 7S | AS"]);
    assert_eq!(game.mediums_move(), "end");
    game.play("1: end; 2: pass; 2: summon AS with 2C 4C 6C");
    assert!(game.mediums_move().starts_with("counter by AH"));
}

#[test]
fn medium_destroys_a_gem_that_matters_unless_its_ace_is_large() {
    let (few, straight) = ("2C 4C", "2C 3C 4C 5C 6C 2S 3S 5S 6S | | KS");
    for rival in [few, straight] {
        let chosen = board(&["7D 6H 4H | AH", rival]).mediums_move();
        assert!(chosen.starts_with("destroy 4C@2"), "{chosen}");
        let chosen = board_under(&[("size-ace", "4")], &["7D 6H 4H | AH", rival]).mediums_move();
        assert!(chosen.starts_with("summon AH"), "{chosen}");
    }
}

#[test]
fn medium_destroys_a_pair_to_win_a_fight() {
    let mut game = board(&["KH 7D 6H 4H | AH", "KS 7C 7S"]);
    game.play(
        "1: attack 2 with KH; 2: block KH@1 with KS; 1: pass; 2: equip KS with 7C 7S; 2: pass",
    );
    assert!(game.mediums_move().starts_with("destroy 7"));
}

/// From each of four seats in turn, with three opponents alike: `medium`'s move, and the seat that plays next.
fn moves_among_equals(own: &str, rivals: &str) -> [(String, Seat); 4] {
    std::array::from_fn(|index| {
        let mut sides = [rivals; 4];
        sides[index] = own;
        let mut game = board(&sides);
        (game.0.table.turn, game.0.table.actor) = (Seat::at(index), Seat::at(index));
        (game.mediums_move(), Seat::at((index + 1) % 4))
    })
}

#[test]
fn of_equal_opponents_medium_attacks_the_next_to_play() {
    for (chosen, next) in moves_among_equals("KH", "") {
        assert!(chosen.starts_with(&format!("attack {next} ")), "{chosen}");
    }
}

#[test]
fn of_equal_threats_medium_burns_that_of_the_next_to_play() {
    for (chosen, next) in moves_among_equals("2H 4C 6C 7S", "QS") {
        assert_eq!(chosen, format!("fireball 2H at QS@{next}"));
    }
}

#[test]
fn bots_count_a_fireballs_damage_by_the_rules_in_force() {
    let mut game = board_under(&[("fireball-player", "5")], &["2H 3C", "KS"]).with_health(&[2, 10]);
    assert!(game.mediums_move().ends_with("at 2"));
    game.play_the_turn().healths(&[2, 0]);
}

#[test]
fn medium_makes_every_kind_of_move_and_can_do_without_each() {
    let kinds = 0..Superjack::INFO.study.optional_moves.len();
    for rules in [&[], Superjack::INFO.printed] {
        let setup = Setup::new(Superjack::INFO, 2, rules.iter().copied()).unwrap();
        let mut counts = vec![0; kinds.len()];
        for seed in 0..2000 {
            let (mut position, rng) = (Position::<Superjack>::new(&setup), &mut Rng::new(seed));
            position.settle(rng, &mut Silent);
            while let Some(seat) = position.to_move().first() {
                let knowledge = position.knowledge(seat);
                let is = |mv: &_, kind| Superjack::is_of_kind(&knowledge.view, mv, kind);
                let mv = Bot::Medium.choose(&knowledge, rng);
                for kind in kinds.clone().filter(|&kind| is(&mv, kind)) {
                    counts[kind] += 1;
                    let instead = Superjack::choose_without(&knowledge, kind, rng);
                    assert!(!is(&instead, kind), "{instead:?}");
                    position.check_move(seat, &instead).unwrap();
                }
                position.check_move(seat, &mv).unwrap();
                position.play(seat, &mv, &mut Silent);
                position.settle(rng, &mut Silent);
            }
        }
        assert!(!counts.contains(&0), "{counts:?}");
    }
}

#[test]
fn unseen_cards_change_no_bots_move() {
    let choices = |own_deck: &str, rival: &str| {
        let mut game = Scenario::<Superjack>::new(2, &[("first", "seat-1")]);
        game.play(&format!(
            "shuffle 1: 4H 5D JH QH 6C 2C 7S {own_deck} ...; shuffle 2: 3C {rival} ..."
        ));
        game.play("1: gem 4H; 1: end; 2: pass; 2: gem 3C; 2: end; 1: pass");
        (0..4)
            .flat_map(|seed| [Bot::Easy, Bot::Medium, HARD].map(|bot| game.bot_move(bot, seed)))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        choices("KH KD", "AS AC AH AD"),
        choices("2S 3S", "7H 7D QS QC")
    );
}

#[test]
fn games_between_sensible_players_end_by_damage() {
    let is_won = |seed: &u64| {
        let setup = Setup::new(
            Superjack::INFO,
            2 + *seed as usize % 3,
            [("mulligan", "yes")],
        )
        .unwrap();
        let (mut position, rng) = (Position::<Superjack>::new(&setup), &mut Rng::new(*seed));
        position.settle(rng, &mut Silent);
        while let Some(seat) = position.to_move().first() {
            let mv = Bot::Medium.choose(&position.knowledge(seat), rng);
            position.check_move(seat, &mv).unwrap();
            position.play(seat, &mv, &mut Silent);
            position.settle(rng, &mut Silent);
        }
        position.state().winner().is_some()
    };
    assert!((0..150).filter(is_won).count() >= 145);
}

#[test]
fn the_features_fill_their_shapes_with_finite_amounts_under_any_rules() {
    let check = |situation: &Situation, shape: Shape| {
        assert_eq!(situation.shared.numbered(), shape.shared_facts);
        assert_eq!(situation.parts[0].numbered(), shape.part_facts);
        let mut facts = situation
            .each_part()
            .flatten()
            .chain(situation.shared.held());
        assert!(facts.all(|(_, amount)| amount.abs() < 20.0));
    };
    for seed in 0..30 {
        let rng = &mut Rng::new(seed);
        let mut position = Position::<Superjack>::new(&kit::random_setup(
            Superjack::INFO,
            2 + seed as usize % 3,
            rng,
        ));
        position.settle(rng, &mut Silent);
        while let Some(seat) = position.to_move().first() {
            let (knowledge, mut seen, mut world) = (
                position.knowledge(seat),
                Situation::default(),
                Situation::default(),
            );
            SuperjackFeatures.describe(&knowledge, &mut seen);
            SuperjackFeatures.describe_world(&position, seat, &mut world);
            check(&seen, SuperjackFeatures::POLICY);
            check(&world, SuperjackFeatures::VALUE);
            let moves = SuperjackFeatures.candidates(&knowledge, rng);
            for (place, mv) in moves.iter().enumerate() {
                let mut facts = MoveFacts::default();
                SuperjackFeatures.describe_move(&knowledge, mv, place, &mut facts);
                assert_eq!(
                    facts.numbered(),
                    SuperjackFeatures::POLICY.move_facts,
                    "{mv:?}"
                );
                position.check_move(seat, mv).unwrap();
            }
            position.play(seat, rng.pick(&moves).unwrap(), &mut Silent);
            position.settle(rng, &mut Silent);
        }
    }
}

#[test]
fn a_crowded_combat_has_few_candidates_and_each_is_charged_for() {
    const ARMY: &str = "JC QC KC AC JD QD KD AD JH QH KH AH JS QS KS AS";
    let side = format!("{ARMY} 2H 2D 3H 3D 4H 4D 5C 5S 6C 6S 7C 7S");
    let mut game = board(&[&side[..]; 4]);
    for line in [
        format!("1: attack 2 with {ARMY}"),
        "2: block KH@1 with JC JD QH QS".into(),
    ] {
        let moves = SuperjackFeatures.candidates(&game.knowledge(), &mut Rng::new(1));
        assert!((2..200).contains(&moves.len()), "{}", moves.len());
        assert!(SuperjackFeatures.effort(&game.0, moves.len()) as usize > moves.len());
        game.play(&line);
    }
}

#[test]
fn the_policy_alone_beats_medium_and_finishes_off_random_play() {
    for (rival, players, least) in [
        (Bot::Medium, 2, 140),
        (Bot::Medium, 4, 80),
        (Bot::Random, 2, 195),
    ] {
        let wins = |seed: &u64| {
            let setup = Setup::new(Superjack::INFO, players, [("first", "seat-1")]).unwrap();
            let (mut position, rng) = (Position::<Superjack>::new(&setup), &mut Rng::new(*seed));
            let own = Seat::at(*seed as usize % players);
            position.settle(rng, &mut Silent);
            while let Some(seat) = position.to_move().first() {
                let bot = if seat == own {
                    Bot::Hard(Some(1))
                } else {
                    rival
                };
                position.play(
                    seat,
                    &bot.choose(&position.knowledge(seat), rng),
                    &mut Silent,
                );
                position.settle(rng, &mut Silent);
            }
            position.state().winner() == Some(own)
        };
        let won = (0..200).filter(wins).count();
        assert!(won >= least, "{won} of 200 among {players}");
    }
}
