//! Glicko ratings, one for each player and game.

use cardfray_engine::{Bot, Setup};
use cardfray_room::{DAY, Millis};
use serde::Serialize;
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, decay_deviation, glicko_rating_period};

/// A rating is provisional until it has this many games.
pub const PROVISIONAL_GAMES: u32 = 10;
/// A leaderboard leaves out those who have not played for longer.
pub const ACTIVE_FOR: Millis = 90 * DAY;
/// Glicko's c, for a day away. A year takes a deviation from 50 to about 110.
const GROWTH_A_DAY: f64 = 5.0;
/// It keeps a settled rating moving by about 7 points a game.
const MIN_DEVIATION: f64 = 50.0;
/// A fixed rating is known about this well.
const FIXED_DEVIATION: f64 = 30.0;
/// A solitaire's deal, under the standard rules.
const DEAL: f64 = 1500.0;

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

    fn fixed(rating: f64) -> Rating {
        Rating {
            rating,
            deviation: FIXED_DEVIATION,
            games: 0,
        }
    }

    /// None for a bot that has not been measured under these rules, or on this budget.
    pub fn of_bot(setup: &Setup, bot: Bot) -> Option<Rating> {
        cardfray_games::bot_rating(setup, bot).map(|rating| Rating::fixed(rating.into()))
    }

    /// A solitaire is played against its deal, which is rated higher by as much as `medium` does worse.
    pub fn of_deal(setup: &Setup) -> Option<Rating> {
        let medium = |setup| Some(Rating::of_bot(setup, Bot::Medium)?.rating);
        let standard = Setup::standard(setup.info());
        Some(Rating::fixed(DEAL + medium(&standard)? - medium(setup)?))
    }

    /// Less sure, after this long without a game.
    pub fn after(self, away: Millis) -> Rating {
        let c = GROWTH_A_DAY * (away.max(0) as f64 / DAY as f64).sqrt();
        let deviation = decay_deviation(&self.glicko(), &GlickoConfig { c }).deviation;
        Rating { deviation, ..self }
    }

    pub fn is_provisional(self) -> bool {
        self.games < PROVISIONAL_GAMES
    }

    pub fn view(self) -> RatingView {
        RatingView {
            rating: self.rating.round() as i32,
            games: self.games,
            provisional: self.is_provisional(),
        }
    }

    /// A bot's is never provisional.
    pub fn fixed_view(self) -> RatingView {
        RatingView {
            provisional: false,
            ..self.view()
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
        let results: Vec<_> = seats()
            .filter(|&(other, _)| other != seat)
            .map(|(_, (rival, rivals_place))| (rival.glicko(), outcome(place, rivals_place)))
            .collect();
        // The deviation has grown already, with the time away.
        let GlickoRating { rating, deviation } =
            glicko_rating_period(&own.glicko(), &results, &GlickoConfig { c: 0.0 });
        Rating {
            rating,
            deviation: deviation.max(MIN_DEVIATION),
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
    use cardfray_games::Preset;

    use super::*;

    fn superjack(players: usize, rules: &[(&str, &str)]) -> Setup {
        let info = cardfray_games::find("superjack").unwrap();
        Setup::new(info, players, rules.iter().copied()).unwrap()
    }

    fn known(rating: f64, deviation: f64) -> Rating {
        Rating {
            rating,
            deviation,
            games: 20,
        }
    }

    #[test]
    fn glickmans_worked_example_comes_out_as_in_his_paper() {
        let before = [
            (1500.0, 200.0),
            (1400.0, 30.0),
            (1550.0, 100.0),
            (1700.0, 300.0),
        ];
        let after = rate(
            &before.map(|(rating, deviation)| known(rating, deviation)),
            &[3, 4, 1, 2],
        )[0];
        assert_eq!(
            (after.rating.round(), after.deviation.round()),
            (1464.0, 151.0)
        );
    }

    #[test]
    fn four_are_rated_by_their_places() {
        let after: Vec<f64> = rate(&[Rating::NEW; 4], &[2, 4, 1, 2])
            .iter()
            .map(|own| own.rating)
            .collect();
        assert!(after[2] > after[0] && after[0] == after[3] && after[3] > after[1]);
    }

    #[test]
    fn a_player_who_splits_games_with_a_bot_settles_at_its_rating() {
        let hard = Rating::of_bot(&superjack(2, &[]), Bot::Hard(None)).unwrap();
        let mut own = Rating::NEW;
        for game in 0..40 {
            own = rate(&[own, hard], &[1 + game % 2, 2 - game % 2])[0];
        }
        assert!((own.rating - hard.rating).abs() < 25.0, "{own:?}");
    }

    #[test]
    fn ten_games_settle_any_rating_and_only_time_makes_it_less_sure() {
        let mut own = Rating::NEW;
        for game in 0..100 {
            assert_eq!(own.is_provisional(), game < 10, "{game}");
            let next = rate(&[own, known(400.0, 30.0)], &[1, 2])[0];
            assert!(next.deviation <= own.deviation);
            own = next;
        }
        let settled = known(1500.0, 50.0);
        assert_eq!(settled.after(0), settled);
        // √(50² + 5² × 365)
        assert_eq!(settled.after(365 * DAY).deviation.round(), 108.0);
        assert!(!settled.after(3650 * DAY).is_provisional());
    }

    #[test]
    fn bots_are_rated_at_every_table_of_the_two_presets_and_under_no_other_rules() {
        for info in cardfray_games::ALL {
            for players in info.min_players..=info.max_players {
                for preset in [Preset::Standard, Preset::Printed] {
                    let setup = Setup::new(info, players, preset.beneath(info, [])).unwrap();
                    assert!(
                        Rating::of_bot(&setup, Bot::Medium).is_some(),
                        "{} {players} {preset:?}",
                        info.id
                    );
                }
            }
        }
        for rule in [("health", "1"), ("first", "seat-1"), ("timing", "printed")] {
            assert_eq!(Rating::of_bot(&superjack(2, &[rule]), Bot::Medium), None);
        }
    }
}
