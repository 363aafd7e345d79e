/// Milliseconds since 1970, the time of everything stored.
pub type Millis = i64;

pub const SECOND: Millis = 1000;
pub const DAY: Millis = 24 * 60 * 60 * SECOND;
