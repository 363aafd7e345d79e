//! Text for a terminal. It is always styled; the styles are taken out on the way to a pipe, or under `NO_COLOR`.

/// Prints a line, and returns the error of a closed pipe rather than panic.
macro_rules! say {
    ($($text:tt)*) => {
        $crate::term::print_line(format!($($text)*))
    };
}

mod card;
mod floor;
mod layout;
mod markdown;
mod output;
mod scene;
mod style;
mod zone;

pub use card::dress;
pub use layout::{columns, hanging, padded, paragraph, widest, width};
pub use markdown::markdown;
pub use output::{complain, complain_of, print_json, print_line, progress, safe, spinner};
pub use scene::{Picture, moment};
pub use style::{accent, bold, dim, good, styled, warning};
