//! House rules by their keys, as clients are told them.

use std::collections::BTreeMap;

/// They are put in one at a time, since `collect` would add a copy of a sort to the site's first download.
pub fn by_key<Key: Into<String>, Value: Into<String>>(
    rules: impl IntoIterator<Item = (Key, Value)>,
) -> BTreeMap<String, String> {
    let mut map = BTreeMap::new();
    for (key, value) in rules {
        map.insert(key.into(), value.into());
    }
    map
}
