//! How a check fails.

/// Fails the check that it stands in, with a formatted reason.
macro_rules! require {
    ($holds:expr, $($reason:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($reason)+));
        }
    };
}
pub(super) use require;
