//! One zone of a scene, in its layout.

use cardfray_engine::counted;
use cardfray_engine::scene::{Badge, Layout, Piece, Text, Zone};
use textwrap::core::display_width;

use super::card::{self, CARD_WIDTH};
use super::{dim, floor, padded};

/// How many cards of an open pile are drawn.
const PILE_DEPTH: usize = 8;
/// A hidden hand of more cards than this is only counted.
const MOST_BACKS: usize = 8;
const HALF_CARD: usize = CARD_WIDTH.div_ceil(2);

pub fn badge_text(badge: &Badge) -> String {
    format!("{} {}", badge.kind, badge.text)
}

/// Whether a zone is nothing but a number of cards.
pub fn is_a_count(zone: &Zone) -> bool {
    zone.layout == Layout::Pile && zone.cards.is_empty()
}

pub struct Drawing<'a> {
    pub zone: &'a Zone,
    pub picked: &'a [Text],
    /// Whether it lies on the far side of the table, and so faces the reader.
    pub far: bool,
    pub room: usize,
}

impl Drawing<'_> {
    pub fn lines(&self) -> Vec<String> {
        let (cards, hidden) = (&self.zone.cards, self.zone.hidden);
        match self.zone.layout {
            _ if cards.is_empty() && hidden == 0 => vec![dim("none")],
            Layout::Pyramid => self.pyramid(),
            Layout::Floor => floor::draw(cards, self.room),
            Layout::Pile => {
                let shown = &cards[..cards.len().min(PILE_DEPTH)];
                let rest = cards.len() - shown.len() + hidden;
                self.flow(self.runs(shown).into_iter().chain((rest > 0).then(|| dim(format!("and {rest} more")))))
            }
            Layout::Hand | Layout::Row => {
                let backs =
                    vec![card::draw(&Piece::default(), false, false); if hidden > MOST_BACKS { 0 } else { hidden }];
                let count = (hidden > 0).then(|| dim(counted(hidden, "card")));
                self.flow(self.runs(cards).into_iter().chain(backs).chain(count))
            }
        }
    }

    fn card(&self, piece: &Piece, aligned: bool) -> String {
        card::draw(piece, self.picked.contains(&piece.id), aligned)
    }

    /// The cards, with their notes. Where any has several badges, each gets a line to itself.
    fn runs(&self, cards: &[Piece]) -> Vec<String> {
        let attached =
            |to: &Piece| self.zone.cards.iter().filter(|other| other.on.as_ref() == Some(&to.id)).collect::<Vec<_>>();
        let is_loose =
            |piece: &&Piece| piece.on.as_ref().is_none_or(|on| self.zone.cards.iter().all(|other| other.id != *on));
        let notes = |piece: &Piece| {
            let marks = piece.marks.iter().map(|&mark| mark.to_owned());
            piece.badges.iter().map(badge_text).chain(marks).collect::<Vec<_>>().join(", ")
        };
        let loose: Vec<&Piece> = cards.iter().filter(is_loose).collect();
        let listed = loose.iter().any(|piece| piece.badges.len() > 1);
        let mut items = Vec::new();
        for run in loose.chunk_by(|a, b| !listed && notes(a) == notes(b)) {
            for piece in run {
                let joined = [*piece].into_iter().chain(attached(piece)).map(|piece| self.card(piece, listed));
                items.push(joined.collect::<Vec<_>>().join("+"));
            }
            let notes = notes(run[0]);
            if let Some(last) = items.last_mut().filter(|_| listed || !notes.is_empty()) {
                let all = if run.len() > 1 { format!("{} ", run.len()) } else { String::new() };
                *last = format!("{last} {} ", dim(format!("{}{all}{notes}", if listed { "" } else { "← " })));
                *last = if listed { padded(last, self.room) } else { last.clone() };
            }
        }
        items
    }

    /// Sets items side by side, on as many lines as they need.
    fn flow(&self, items: impl Iterator<Item = String>) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for item in items {
            match lines.last_mut().filter(|line| display_width(line) + display_width(&item) < self.room) {
                Some(line) => *line = format!("{line} {item}"),
                None => lines.push(item),
            }
        }
        lines
    }

    /// The cards in their places, and beside them which have each mark.
    fn pyramid(&self) -> Vec<String> {
        let place = |piece: &Piece| piece.at.map_or((0, 0), |at| (at.y, at.x));
        let mut cards: Vec<&Piece> = self.zone.cards.iter().collect();
        cards.sort_by_key(|piece| place(piece));
        let leftmost = cards.iter().map(|piece| place(piece).1).fold(0, i16::min);
        let row = |row: &[&Piece]| {
            let column = |piece: &Piece| usize::from(place(piece).1.abs_diff(leftmost)) * HALF_CARD;
            row.iter().fold(String::new(), |line, piece| padded(&line, column(piece)) + &self.card(piece, true))
        };
        let mut lines: Vec<String> = cards.chunk_by(|a, b| place(a).0 == place(b).0).map(row).collect();
        if self.far {
            lines.reverse();
        }
        let mut marks: Vec<&str> = cards.iter().flat_map(|piece| piece.marks.iter().copied()).collect();
        marks.sort_unstable();
        marks.dedup();
        let width = lines.iter().map(|line| display_width(line)).fold(0, usize::max);
        lines.resize(lines.len().max(marks.len()), String::new());
        for (line, mark) in lines.iter_mut().zip(marks) {
            let name = |piece: &&Piece| card::number(piece).map_or_else(|| card::called(piece), str::to_owned);
            let names: Vec<String> = cards.iter().filter(|piece| piece.marks.contains(&mark)).map(name).collect();
            *line = format!("{}   {}", padded(line, width), dim(format!("{mark}: {}", names.join(" "))));
        }
        lines
    }
}
