//! A solitaire's par, and the stars that a win earns against it.

use crate::{DealDealer, Position, Silent, Strategy};

/// Par is the best of this many games.
const ATTEMPTS: u32 = 16;
/// The bot goes on up to this many while it has no win.
const MOST_ATTEMPTS: u32 = 64;
/// A win this many turns over par earns two stars.
const NEAR: u32 = 3;

/// The fewest turns in which a bot has won a deal without peeking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par(pub u32);

impl Par {
    /// `start` awaits its first move, and `dealer` has the rest of its deal. None if the bot never wins.
    pub fn of<G: Strategy>(start: &Position<G>, dealer: &DealDealer) -> Option<Par> {
        let win = |attempt| turns_to_win(start.clone(), dealer.clone(), attempt);
        let best = (0..ATTEMPTS).filter_map(win).min();
        best.or_else(|| (ATTEMPTS..MOST_ATTEMPTS).find_map(win))
            .map(Par)
    }

    /// The most turns that earn two stars.
    pub fn near(self) -> u32 {
        self.0 + NEAR
    }

    /// From 1 to 3, for a win in this many turns. Where there is no par, any win has beaten the bot.
    pub fn stars(par: Option<Par>, turns: u32, was_helped: bool) -> u8 {
        match par {
            _ if was_helped => 1,
            Some(par) if turns > par.near() => 1,
            Some(Par(par)) if turns > par => 2,
            _ => 3,
        }
    }
}

fn turns_to_win<G: Strategy>(
    mut game: Position<G>,
    mut dealer: DealDealer,
    attempt: u32,
) -> Option<u32> {
    let (mut rng, mut turns) = (dealer.deal().rng("par", attempt), 0);
    while let Some(seat) = game.to_move().first() {
        let mv = G::choose_for_par(&game.knowledge(seat), attempt, &mut rng);
        turns += u32::from(G::is_turn(&mv));
        game.play(seat, &mv, &mut Silent);
        game.settle(&mut dealer, &mut Silent);
    }
    game.state().winner().map(|_| turns)
}

#[cfg(test)]
mod tests {
    use super::Par;

    #[test]
    fn stars_are_for_a_win_for_nearing_par_and_for_making_it() {
        let stars = |turns| Par::stars(Some(Par(43)), turns, false);
        assert_eq!([40, 43, 44, 46, 47].map(stars), [3, 3, 2, 2, 1]);
        assert_eq!(Par::stars(Some(Par(43)), 40, true), 1);
        assert_eq!([false, true].map(|help| Par::stars(None, 60, help)), [3, 1]);
    }
}
