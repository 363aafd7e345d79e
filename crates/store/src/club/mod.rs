//! Players, their games and ratings, offers and tournaments. Each module reads from a store, and
//! words the [`Statement`]s for [`Store::commit`](crate::Store::commit).

pub(crate) mod copy;
pub mod engagements;
pub mod games;
pub mod mutes;
pub mod offers;
pub mod players;
pub mod ratings;
pub mod tournaments;
pub mod unfinished;

use crate::statement::Statement;

type Result<T> = std::result::Result<T, crate::StoreError>;
