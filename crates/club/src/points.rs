//! Places and points. Points are counted in halves, so that they are whole numbers.

use cardfray_engine::msg;
use cardfray_room::Result;

use crate::illegal;

/// One point.
pub const WIN_OF_TWO: u32 = 2;
/// Six points, which tables of two, three and four can all share out in halves, whatever the ties.
pub const WIN_OF_MANY: u32 = 12;

/// First place earns `win`, last place nothing, and the others lie evenly between. Those who tie share their places'
/// points. Where nobody came first, nobody scores.
pub fn by_place(places: &[u8], win: u32) -> Vec<u32> {
    let others = places.len().saturating_sub(1) as u32;
    let earned = |&own: &u8| {
        let count = |wanted: fn(&u8, &u8) -> bool| {
            places.iter().filter(|other| wanted(other, &own)).count() as u32
        };
        match others {
            _ if !places.contains(&1) => 0,
            0 => win,
            _ => win * (2 * count(u8::gt) + count(u8::eq) - 1) / (2 * others),
        }
    };
    places.iter().map(earned).collect()
}

/// The most is first. Those who are level share a place, and the next is left out: 1, 1, 3.
pub fn places_by<T: Ord>(merits: &[T]) -> Vec<u8> {
    let place = |own: &T| 1 + merits.iter().filter(|&other| other > own).count() as u8;
    merits.iter().map(place).collect()
}

/// Places as an organiser gives them, for a table of so many. Someone alone has won with 1 and lost with 2.
pub fn checked_places(given: &[i64], seats: usize) -> Result<Vec<u8>> {
    let last = seats.max(2) as i64;
    let is_sound = given.len() == seats
        && given.iter().all(|place| (1..=last).contains(place))
        && (seats == 1 || given.contains(&1));
    match given {
        _ if !is_sound => Err(illegal(msg!("organise-bad-places", seats))),
        &[alone] => Ok(vec![alone as u8]),
        _ => Ok(places_by(&Vec::from_iter(given.iter().map(|own| -own)))),
    }
}

pub fn whole(half_points: impl IntoIterator<Item = u32>) -> Vec<f64> {
    let halved = half_points.into_iter().map(|own| f64::from(own) / 2.0);
    halved.collect()
}
