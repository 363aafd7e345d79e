//! How a result that the game did not come to is told: to a reader, and in the record.

use cardfray_engine::{Message, Narrator, Seat, msg};
use cardfray_table::Table;

#[derive(Clone, Copy)]
pub enum Overruling {
    CalledOff,
    CalledOffEarly,
    Deserted,
    NobodyCame,
    /// The last three are an organiser's.
    Win(Seat),
    Draw,
    Void,
}

impl Overruling {
    pub fn message(self, game: &dyn Table, reader: Option<Seat>) -> Message {
        let names = game.shown_names();
        match self {
            Overruling::CalledOff => msg!("room-called-off"),
            Overruling::CalledOffEarly => msg!("room-called-off-early"),
            Overruling::Deserted => msg!("room-deserted"),
            Overruling::NobodyCame => msg!("room-nobody-came"),
            Overruling::Win(seat) => msg!(
                "room-ruled-win",
                winner = Narrator { reader, names }.who(seat)
            ),
            Overruling::Draw => msg!("room-ruled-draw"),
            Overruling::Void => msg!("room-ruled-void"),
        }
    }

    /// A record is the same for every reader, so its last line is not from a catalogue.
    pub fn comment(self) -> String {
        let words = match self {
            Overruling::CalledOff => "The game was called off, so nobody wins or loses.",
            Overruling::CalledOffEarly => "The game was called off before it began.",
            Overruling::Deserted => "Everyone left the game, so nobody wins.",
            Overruling::NobodyCame => "Nobody sat down in time, so nobody wins.",
            Overruling::Win(seat) => &format!("Seat {seat} wins, by the organiser's decision."),
            Overruling::Draw => "It is a draw, by the organiser's decision.",
            Overruling::Void => "Nobody wins, by the organiser's decision.",
        };
        format!("# {words}\n")
    }
}
