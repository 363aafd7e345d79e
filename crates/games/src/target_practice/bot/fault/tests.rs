use cardfray_engine::{Rng, Rules, Setup, Silent, settle};

use super::{Aims, Fact};
use crate::coaching::testing::{Dispute, disputes};
use crate::target_practice::floor::{Floor, REACH, Targets};
use crate::target_practice::state::{Action, Move};
use crate::target_practice::tests::{Game, game_under};
use crate::target_practice::{INFO, TargetPractice};

const THROWS: usize = 1500;

fn words(game: &Game, played: &str, better: &str) -> [String; 2] {
    Dispute::between(&game.position, played, better).in_words()
}

#[test]
fn a_wild_aim_is_told_both_chances() {
    let [reason, explained] = words(&game_under(&[]), "throw 0 1500 0", "throw 60 84 45");
    assert!(
        reason.starts_with(
            "Your aim captures 0% of the time. A throw 6 cm right, behind the front row, with the card turned 45°, captures 9"
        ),
        "{reason}"
    );
    assert_eq!(
        explained,
        "A throw straight ahead, beyond the targets, captures 0% of the time."
    );
}

/// The targets that are too far from every other for one card to land on both.
fn lone(floor: Floor, standing: Targets) -> Targets {
    let is_lone = |&one: &usize| {
        let is_near = |other| (floor.centre(other).x - floor.centre(one).x).abs() < 2 * REACH;
        standing.iter().filter(|&other| is_near(other)).count() == 1
    };
    Targets(standing.iter().filter(is_lone).map(|one| 1 << one).sum())
}

/// The mean of something about the targets before and after real throws.
fn thrown(
    dispute: &Dispute<TargetPractice>,
    mv: &Move,
    rng: &mut Rng,
    measure: impl Fn(Targets, Targets) -> usize,
) -> f32 {
    let throw = |_| {
        let mut game = dispute.position.state().clone();
        game.play(dispute.seat, mv, &mut Silent);
        settle(&mut game, rng, &mut Silent);
        measure(
            dispute.position.state().quarry(dispute.seat),
            game.quarry(dispute.seat),
        )
    };
    (0..THROWS).map(throw).sum::<usize>() as f32 / THROWS as f32
}

#[test]
fn the_facts_found_in_real_games_agree_with_real_throws() {
    let (rng, mut kinds) = (&mut Rng::new(1), [0; 4]);
    for seed in 0..4 {
        for dispute in
            disputes::<TargetPractice>(&Setup::standard(&INFO), seed, INFO.hard_iterations)
        {
            let (Action::Throw(played), Action::Throw(better)) =
                (dispute.played.action, dispute.better.action)
            else {
                unreachable!("the classic game has only throws");
            };
            let (knowledge, words) = (dispute.position.knowledge(dispute.seat), dispute.in_words());
            let Some(fact) = Aims::new(&knowledge, played, better).fact() else {
                continue;
            };
            let floor = knowledge.view.floor;
            let measure = |before: Targets, after: Targets| match fact {
                Fact::Hit(_) => usize::from(before != after),
                Fact::Strands(..) => {
                    usize::from(!(lone(floor, after) - lone(floor, before)).is_empty())
                }
                _ => before.len() - after.len(),
            };
            let (kind, told, favours) = match fact {
                Fact::Hit(told) => (0, told, told[0] < told[1]),
                Fact::Haul(told) => (1, told, told[0] < told[1]),
                Fact::Strands(told, _) => (2, told, told[0] > told[1]),
                Fact::Finish(told) => (3, told, told[0] > told[1]),
            };
            kinds[kind] += 1;
            let is_near = |(mv, told): (Move, f32)| {
                (thrown(&dispute, &mv, rng, measure) - told).abs() < 0.05 + 0.03 * told
            };
            let is_thrown = kind == 3
                || [dispute.played, dispute.better]
                    .into_iter()
                    .zip(told)
                    .all(is_near);
            assert!(favours && is_thrown, "{words:?}");
        }
    }
    assert!(kinds[..3].iter().all(|&count| count > 0), "{kinds:?}");
}
