//! Glicko ratings, one for each player and game.

use cardfray_engine::{Bot, Game, Info};
use cardfray_games::Visitor;
use serde::Serialize;
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko_rating_period};

/// A rating whose deviation is above this is provisional. About ten even games bring it down.
pub const PROVISIONAL_DEVIATION: f64 = 110.0;
/// How much a deviation grows before each game. It keeps a settled rating moving by about 15 points a game.
const GROWTH: f64 = 15.0;
/// A fixed rating is known about this well.
const FIXED_DEVIATION: f64 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub rating: f64,
    pub deviation: f64,
    pub games: u32,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct RatingView {
    pub rating: i32,
    pub games: u32,
    pub provisional: bool,
}

impl Rating {
    pub const NEW: Rating = Rating {
        rating: 1500.0,
        deviation: 350.0,
        games: 0,
    };
    /// A solitaire is played against its deal.
    const DEAL: Rating = Rating::fixed(1500);

    const fn fixed(rating: u16) -> Rating {
        Rating {
            rating: rating as f64,
            deviation: FIXED_DEVIATION,
            games: 0,
        }
    }

    /// None for a bot that has not been measured, as `hard` on another budget has not.
    pub fn of_bot(game: &'static Info, bot: Bot) -> Option<Rating> {
        struct Ladder;

        impl Visitor for Ladder {
            type Output = Option<[u16; 4]>;

            fn visit<G: Game>(self) -> Self::Output {
                G::BOT_RATINGS
            }
        }

        let level = Bot::LADDER.iter().position(|&measured| measured == bot)?;
        Some(Rating::fixed(
            cardfray_games::try_visit(game, Ladder).ok()??[level],
        ))
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL_DEVIATION
    }

    pub fn view(self) -> RatingView {
        RatingView {
            rating: self.rating.round() as i32,
            games: self.games,
            provisional: self.is_provisional(),
        }
    }

    fn glicko(self) -> GlickoRating {
        GlickoRating {
            rating: self.rating,
            deviation: self.deviation,
        }
    }
}

/// By seat, the ratings after a game. Each seat has beaten, drawn with or lost to each other one, by their places.
pub fn rate(before: &[Rating], places: &[u8]) -> Vec<Rating> {
    let seats = || {
        before
            .iter()
            .copied()
            .zip(places.iter().copied())
            .enumerate()
    };
    let after = |(seat, (own, place)): (usize, (Rating, u8))| {
        let mut results: Vec<_> = seats()
            .filter(|&(other, _)| other != seat)
            .map(|(_, (rival, rivals_place))| (rival.glicko(), outcome(place, rivals_place)))
            .collect();
        if results.is_empty() {
            let deals_place = if place == 1 { 2 } else { 1 };
            results.push((Rating::DEAL.glicko(), outcome(place, deals_place)));
        }
        let GlickoRating { rating, deviation } =
            glicko_rating_period(&own.glicko(), &results, &GlickoConfig { c: GROWTH });
        Rating {
            rating,
            deviation,
            games: own.games + 1,
        }
    };
    seats().map(after).collect()
}

fn outcome(place: u8, rivals_place: u8) -> Outcomes {
    match place.cmp(&rivals_place) {
        std::cmp::Ordering::Less => Outcomes::WIN,
        std::cmp::Ordering::Equal => Outcomes::DRAW,
        std::cmp::Ordering::Greater => Outcomes::LOSS,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_are_rated_by_their_places_and_a_solitaire_by_its_result() {
        let after: Vec<f64> = rate(&[Rating::NEW; 4], &[2, 4, 1, 2])
            .iter()
            .map(|own| own.rating)
            .collect();
        assert!(after[2] > after[0] && after[0] == after[3] && after[3] > after[1]);
        assert!(rate(&[Rating::NEW], &[1])[0].rating > 1500.0);
        assert!(rate(&[Rating::NEW], &[2])[0].rating < 1500.0);
    }

    #[test]
    fn a_player_who_splits_games_with_a_bot_settles_at_its_rating() {
        let hard =
            Rating::of_bot(cardfray_games::find("superjack").unwrap(), Bot::Hard(None)).unwrap();
        let mut own = Rating::NEW;
        for game in 0..40 {
            assert_eq!(own.is_provisional(), game < 11, "{game}");
            own = rate(&[own, hard], &[1 + game % 2, 2 - game % 2])[0];
        }
        assert!((own.rating - hard.rating).abs() < 25.0, "{own:?}");
    }
}
