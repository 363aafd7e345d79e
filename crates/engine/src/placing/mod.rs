//! Positions that are set up by hand. A game describes them as [`Field`]s, which are both the `place` lines of a record
//! and the parts of the editor, and builds its state from the [`Sheet`] on which they are filled in.

mod field;
mod sheet;
mod value;

pub use field::{Field, FieldInput, FieldWord, of_seat};
pub use sheet::{LineFault, Sheet};
pub use value::{Face, Item};
