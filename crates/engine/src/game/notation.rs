use crate::placing::{Field, Sheet};
use crate::{Refusal, Seat, Secrecy, Setup, Words, msg};

/// Moves and positions as text, and whether they are legal.
pub trait Notation: Secrecy {
    /// Why a move is not legal, as a value that takes no allocation.
    type Illegal: Into<Refusal> + std::fmt::Debug;

    /// Reads the rest of a move that starts with one of the [`verbs`](crate::Info::verbs). The caller refuses words left over.
    fn read(verb: &'static str, words: &mut Words, seat: Seat) -> Result<Self::Move, Refusal>;

    /// The move's one plain spelling.
    fn write(mv: &Self::Move, seat: Seat) -> String;

    /// Whether `seat`, which may act now, may make this move. `view` is that seat's own.
    fn check(view: &Self::View, seat: Seat, mv: &Self::Move) -> Result<(), Self::Illegal>;

    /// What can be said about a position that is set up by hand. With no fields, none can be.
    fn fields(_setup: &Setup) -> Vec<Field> {
        Vec::new()
    }

    /// The state that the [`fields`](Notation::fields) describe, which awaits a move, and each seat's memory of it.
    /// It must refuse whatever play could not safely go on from. A memory holds no dealt card that its seat cannot see.
    fn arrange(_setup: &Setup, _sheet: &mut Sheet) -> Result<(Self, Vec<Self::Memory>), Refusal> {
        Err(msg!("arrange-unavailable").into())
    }

    fn parse(text: &str, seat: Seat) -> Result<Self::Move, Refusal> {
        let mut words = Words::new(text);
        let verb = words.choice(msg!("kind-move"), Self::INFO.verbs)?;
        let mv = Self::read(verb, &mut words, seat)?;
        words.finish()?;
        Ok(mv)
    }
}
