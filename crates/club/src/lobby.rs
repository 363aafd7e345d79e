//! Offers of games, and who may meet whom.

use std::collections::BTreeMap;

use cardfray_engine::msg;
use cardfray_room::{Limits, Millis, Result, SECOND, Setting, TimeControl};
use serde::{Deserialize, Serialize};

use crate::illegal;
use crate::terms::{Asked, Terms};

/// Whoever waits has left once nothing has come from them for this long.
pub const MAX_SILENCE: Millis = 15 * SECOND;
const PATIENCE_SECONDS: u32 = 60;
/// How far apart two ratings may be at first, and how much further after each second's wait.
const NEAR: f64 = 150.0;
const FURTHER_A_SECOND: f64 = 15.0;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(ts_rs::TS, utoipa::ToSchema),
    ts(optional_fields)
)]
#[serde(deny_unknown_fields)]
pub struct NewOffer {
    pub game: String,
    /// The game's fewest unless given.
    pub seats: Option<usize>,
    pub preset: Option<String>,
    pub rules: Option<BTreeMap<String, Setting>>,
    pub clock: Option<TimeControl>,
    /// True unless given.
    pub rated: Option<bool>,
    /// Asks for anyone near the player's rating, and takes such a player's offer of the same game, rules and clock.
    pub near_rating: Option<bool>,
}

/// It is stored, as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    pub terms: Terms,
    pub near_rating: bool,
    pub made: Millis,
    /// Its maker's.
    pub rating: f64,
}

impl Offer {
    pub fn new(request: &NewOffer, rating: f64, now: Millis, limits: Limits) -> Result<Offer> {
        let asked = Asked {
            game: &request.game,
            seats: request.seats,
            preset: request.preset.as_deref(),
            rules: request.rules.as_ref(),
            clock: request.clock,
            rated: request.rated,
            patience: PATIENCE_SECONDS,
        };
        let (terms, near_rating) = (
            Terms::new(asked, limits)?,
            request.near_rating == Some(true),
        );
        if terms.seats < 2 {
            return Err(illegal(msg!("entry-solitaire")));
        }
        if near_rating && terms.seats > 2 {
            return Err(illegal(msg!("entry-matching-two")));
        }
        Ok(Offer {
            terms,
            near_rating,
            made: now,
            rating,
        })
    }

    /// From when it is open to someone of this rating.
    pub fn welcomes_from(&self, rating: f64) -> Millis {
        let too_far = (rating - self.rating).abs() - NEAR;
        if !self.near_rating || too_far <= 0.0 {
            return Millis::MIN;
        }
        self.made + (too_far / FURTHER_A_SECOND * SECOND as f64).ceil() as Millis
    }
}

/// Two offers that will meet, by their places in a list.
#[derive(Debug, PartialEq, Eq)]
pub struct Meeting {
    pub at: Millis,
    /// Its maker has asked for anyone near their rating, and takes the other.
    pub seeker: usize,
    pub taken: usize,
}

/// The next two offers to meet, no earlier than `now`. Of those that could meet at one time, the nearest in rating do.
/// `may_meet` is asked about two places in the list.
pub fn next_meeting(
    offers: &[&Offer],
    now: Millis,
    may_meet: &dyn Fn(usize, usize) -> bool,
) -> Option<Meeting> {
    let mut by_terms = BTreeMap::<_, Vec<usize>>::new();
    for (place, Offer { terms, .. }) in offers.iter().enumerate() {
        let clock = terms.clock.map(|clock| (clock.seconds, clock.increment));
        let key = (&terms.game, terms.seats, &terms.rules, clock, terms.rated);
        by_terms.entry(key).or_default().push(place);
    }
    let meetings = by_terms.values().flat_map(|alike| {
        let seekers = alike.iter().filter(|&&place| offers[place].near_rating);
        seekers.flat_map(move |&seeker| {
            let others = alike
                .iter()
                .filter(move |&&other| other != seeker && may_meet(seeker, other));
            others.map(move |&taken| {
                let (own, other) = (offers[seeker], offers[taken]);
                let at = now.max(own.welcomes_from(other.rating));
                let at = at.max(other.welcomes_from(own.rating));
                (
                    (own.rating - other.rating).abs(),
                    Meeting { at, seeker, taken },
                )
            })
        })
    });
    let first =
        meetings.min_by(|(a_gap, a), (b_gap, b)| a.at.cmp(&b.at).then(a_gap.total_cmp(b_gap)));
    first.map(|(_, meeting)| meeting)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_rating_is_met_and_the_search_widens_with_time() {
        let offer = |rating, more: &str| {
            let request =
                serde_json::from_str(&format!(r#"{{"game": "superjack" {more}}}"#)).unwrap();
            Offer::new(&request, rating, 0, Limits::default()).unwrap()
        };
        let offers = [
            &offer(1500.0, r#", "near_rating": true"#),
            &offer(1900.0, ""),
            &offer(1800.0, ""),
            &offer(1500.0, r#", "rules": {"health": 10}"#),
            &offer(1500.0, r#", "clock": {"seconds": 60}"#),
        ];
        let meeting = |at| Meeting {
            at,
            seeker: 0,
            taken: 2,
        };
        // 300 points apart is 150 too far, which is ten seconds' wait.
        let anyone = &|_, _| true;
        assert_eq!(next_meeting(&offers, 0, anyone), Some(meeting(10 * SECOND)));
        assert_eq!(
            next_meeting(&offers, 60 * SECOND, anyone),
            Some(meeting(60 * SECOND))
        );
        assert_eq!(next_meeting(&offers[1..], 60 * SECOND, anyone), None);
    }
}
