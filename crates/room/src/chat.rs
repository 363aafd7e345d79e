//! What people have said at a table, and who said it.

use std::collections::VecDeque;

use cardfray_engine::{Message, Name, Seat};
use cardfray_table::names::shown_as;
use serde::Serialize;

const LINES_KEPT: usize = 50;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct ChatLine {
    /// Counts from 1.
    pub number: u32,
    pub seat: u8,
    /// Its author's, as it is now.
    pub name: Message,
    /// Whether its author has since lost the seat.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub unseated: bool,
    pub text: String,
}

struct Line {
    number: u32,
    seat: Seat,
    text: String,
    /// None while the author holds the seat, and so goes by its name.
    unseated: Option<Author>,
}

#[derive(Clone)]
pub struct Author {
    pub name: Name,
    pub player: Option<String>,
}

/// The latest lines.
#[derive(Default)]
pub struct Chat(VecDeque<Line>);

impl Chat {
    pub fn say(&mut self, seat: Seat, text: String) {
        self.0.push_back(Line {
            number: self.0.back().map_or(1, |last| last.number + 1),
            seat,
            text,
            unseated: None,
        });
        self.0.drain(..self.0.len().saturating_sub(LINES_KEPT));
    }

    /// The seat's holder has lost it, and keeps their lines.
    pub fn unseat(&mut self, seat: Seat, holder: &Author) {
        for line in self.0.iter_mut().filter(|line| line.seat == seat) {
            line.unseated.get_or_insert_with(|| holder.clone());
        }
    }

    pub fn has_unseated(&self, player: &str) -> bool {
        let mut authors = self.0.iter().flat_map(|line| &line.unseated);
        authors.any(|author| author.player.as_deref() == Some(player))
    }

    pub fn rename_unseated(&mut self, player: &str, name: &str) {
        for author in self.0.iter_mut().flat_map(|line| &mut line.unseated) {
            if author.player.as_deref() == Some(player) {
                author.name = shown_as(name);
            }
        }
    }

    /// The lines of those who are still at the table.
    pub fn of_the_seated(&self) -> impl Iterator<Item = (Seat, &str)> {
        let lines = self.0.iter().filter(|line| line.unseated.is_none());
        lines.map(|line| (line.seat, line.text.as_str()))
    }

    /// The number of the last line that another than `reader` has said, or 0.
    pub fn latest_for(&self, reader: Seat) -> u32 {
        let last = self.0.iter().rfind(|line| line.seat != reader);
        last.map_or(0, |line| line.number)
    }

    /// `names` is by seat.
    pub fn view(&self, names: &[Name]) -> Vec<ChatLine> {
        let told = |line: &Line| ChatLine {
            number: line.number,
            seat: line.seat.number(),
            name: match &line.unseated {
                Some(author) => author.name.message(line.seat),
                None => names
                    .get(line.seat.index())
                    .unwrap_or(&Name::Missing)
                    .message(line.seat),
            },
            unseated: line.unseated.is_some(),
            text: line.text.clone(),
        };
        self.0.iter().map(told).collect()
    }
}
