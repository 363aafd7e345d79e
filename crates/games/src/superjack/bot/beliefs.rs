//! Guessing at the other hands from what their holders did not play.

use arrayvec::ArrayVec;
use cardfray_engine::{Card, CardSet, Position, Rng, Seat};

use crate::superjack::state::{DECK_SIZE, Superjack};

/// How much less likely a card is to have been held through a chance to play it.
fn likelihood(card: Card) -> f32 {
    match card.rank() {
        Card::ACE => 0.2,
        Card::JACK.. => 0.1,
        _ => 0.02,
    }
}

/// A sampled world, with each opponent's hand dealt again in the light of their play.
pub fn imagine(mut world: Superjack, seat: Seat, rng: &mut Rng) -> Position<Superjack> {
    for rival in world.table.opponents(seat).iter() {
        deal_again(&mut world, rival, rng);
    }
    let players = world.table.all_seats();
    Position::imagined(world, players.iter().map(|_| ()))
}

/// Picks the hand from the unseen cards, the one held longest first, and leaves the rest as the deck.
fn deal_again(world: &mut Superjack, seat: Seat, rng: &mut Rng) {
    let side = world.table.sides[seat];
    let mut unseen: ArrayVec<Card, DECK_SIZE> = world.table.unseen(seat).iter().collect();
    world.hands[seat] = CardSet::EMPTY;
    while world.hands[seat].len() < side.hand.into() && !unseen.is_empty() {
        let place = rng.below(unseen.len());
        let (card, older) = (unseen[place], world.hands[seat].len());
        if older >= side.unplayed.unlike(card).into() || rng.chance(likelihood(card).into()) {
            world.hands[seat].insert(unseen.swap_remove(place));
        }
    }
    rng.shuffle(&mut unseen);
    world.decks[seat][..unseen.len()].copy_from_slice(&unseen);
}

#[cfg(test)]
mod tests {
    use cardfray_engine::kit::Scenario;
    use cardfray_engine::{Knowledge, Rng, Seat, Secrecy, Viewer};

    use super::imagine;
    use crate::superjack::Superjack;
    use crate::superjack::gems::GEMS;

    /// How many gems seat 1 expects in the hand of seat 2, who began with a gem and four Kings and drew a Queen.
    fn gems_expected(rivals_turn: &str) -> f64 {
        let mut game = Scenario::<Superjack>::new(2, &[("first", "seat-1")]);
        game.play("shuffle 1: 4H ...; shuffle 2: 3C KS KC KH KD QS ...; 1: end; 2: pass");
        let state = game.play(rivals_turn).state();
        let (seat, rival, rng) = (Seat::FIRST, Seat::at(1), &mut Rng::new(1));
        let knowledge = Knowledge {
            seat,
            view: state.view(Viewer::Seat(seat)),
            memory: &(),
        };
        let gems = (0..1000).map(|_| {
            let world = imagine(Superjack::sample(&knowledge, rng), seat, rng);
            let hands = world.state().hands;
            assert_eq!(
                (hands[seat], hands[rival].len()),
                (state.hands[seat], state.hands[rival].len())
            );
            (hands[rival] & GEMS).len() as f64
        });
        gems.sum::<f64>() / 1000.0
    }

    #[test]
    fn a_player_who_played_no_gem_is_taken_to_have_none() {
        assert!(gems_expected("2: end") < 0.5);
        assert!(gems_expected("2: gem 3C; 2: end") > 2.5);
    }
}
