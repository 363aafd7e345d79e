//! A play-out may take a shorter way through chance, but never to a different game.

use cardfray_engine::{Game, Next, Rng, Silent, kit, play_out, settle};
use cardfray_games::Visitor;

const GAMES: u64 = 10;

struct SameGames;

impl Visitor for SameGames {
    type Output = ();

    fn visit<G: Game>(self) {
        for setup in kit::setups(G::INFO) {
            // In real time, the play-out also draws each seat's reaction.
            if G::new(&setup).timing().is_some() {
                continue;
            }
            for seed in 0..GAMES {
                let (mut game, mut plain) = (G::new(&setup), G::new(&setup));
                let plain_rng = &mut Rng::new(seed);
                settle(&mut plain, plain_rng, &mut Silent);
                play_out(&mut game, &mut Rng::new(seed), |state, seat, rng| {
                    assert_eq!(*state, plain, "{} with seed {seed}", G::INFO.id);
                    let mv = plain.random_move(seat, plain_rng);
                    plain.play(seat, &mv, &mut Silent);
                    settle(&mut plain, plain_rng, &mut Silent);
                    state.random_move(seat, rng)
                });
                assert_eq!(game, plain, "{} with seed {seed}", G::INFO.id);
                assert_eq!(game.next(), Next::Over);
            }
        }
    }
}

#[test]
fn a_play_out_passes_through_the_same_states_as_plain_shuffles() {
    for info in cardfray_games::ALL {
        cardfray_games::try_visit(info, SameGames).unwrap();
    }
}
