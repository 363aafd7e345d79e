//! Adding totals together.

use std::collections::BTreeMap;

pub trait Merge {
    fn merge(&mut self, other: Self);
}

/// Merges a struct field by field.
macro_rules! merge_fields {
    ($type:ident { $($field:ident),* }) => {
        impl $crate::merge::Merge for $type {
            fn merge(&mut self, other: $type) {
                let $type { $($field),* } = other;
                $(Merge::merge(&mut self.$field, $field);)*
            }
        }
    };
}
pub(crate) use merge_fields;

// Totals can come from a file, so they saturate rather than overflow.
impl Merge for u64 {
    fn merge(&mut self, other: u64) {
        *self = self.saturating_add(other);
    }
}

impl Merge for i64 {
    fn merge(&mut self, other: i64) {
        *self = self.saturating_add(other);
    }
}

impl<T: Merge, const N: usize> Merge for [T; N] {
    fn merge(&mut self, other: [T; N]) {
        self.iter_mut()
            .zip(other)
            .for_each(|(mine, theirs)| mine.merge(theirs));
    }
}

impl<T: Merge + Default> Merge for Vec<T> {
    fn merge(&mut self, other: Vec<T>) {
        self.resize_with(self.len().max(other.len()), T::default);
        self.iter_mut()
            .zip(other)
            .for_each(|(mine, theirs)| mine.merge(theirs));
    }
}

impl<K: Ord, T: Merge + Default> Merge for BTreeMap<K, T> {
    fn merge(&mut self, other: BTreeMap<K, T>) {
        other
            .into_iter()
            .for_each(|(key, theirs)| self.entry(key).or_default().merge(theirs));
    }
}
