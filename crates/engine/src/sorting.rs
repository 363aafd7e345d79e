//! Sorting a few cards.

/// A stable sort for a deck or less. The library's sorts add 3 to 8 KB of code for each type, which a phone must
/// fetch before its first move.
///
/// ```
/// let mut hand = ["7H", "2C", "7C", "2H"];
/// cardfray_engine::sort_few(&mut hand, |card| card.as_bytes()[0]);
/// assert_eq!(hand, ["2C", "2H", "7H", "7C"]);
/// ```
#[inline]
pub fn sort_few<T: Copy, K: Ord>(items: &mut [T], key: impl Fn(T) -> K) {
    for next in 1..items.len() {
        let (item, mut place) = (items[next], next);
        let own = key(item);
        while place > 0 && key(items[place - 1]) > own {
            items[place] = items[place - 1];
            place -= 1;
        }
        items[place] = item;
    }
}
