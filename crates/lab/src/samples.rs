//! Games that are worth looking at, played again from their indices.

use cardfray_engine::{Message, msg};
use serde::Serialize;

use crate::Plan;
use crate::detail::{Detail, quantile};
use crate::game::{Keep, Played};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema), ts(rename = "LabSample"), schema(as = LabSample))]
pub struct Sample {
    pub title: Message,
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub index: u64,
}

pub fn typical_and_extreme(detail: &Detail) -> Vec<Sample> {
    let typical = detail.first_of_length.get(&quantile(&detail.lengths, 0.5));
    let liveliest = detail.liveliest.get().filter(|&(changes, _)| changes > 0);
    let picks = [
        (
            msg!("lab-sample-typical"),
            typical.and_then(|game| game.get()),
        ),
        (msg!("lab-sample-shortest"), detail.shortest.get()),
        (msg!("lab-sample-longest"), detail.longest.get()),
        (msg!("lab-sample-liveliest"), liveliest),
    ];
    let sample = |(title, pick): (_, Option<_>)| pick.map(|(_, index)| Sample { title, index });
    picks.into_iter().filter_map(sample).collect()
}

/// A game of the named matchup, with its record.
pub fn replay(plan: &Plan, index: u64) -> (Played, String) {
    let mut record = String::new();
    let keep = Keep {
        notes: None,
        record: Some(&mut record),
    };
    let played = (plan.play)(plan.named(), plan.request.seed, index, keep);
    (played, record)
}
