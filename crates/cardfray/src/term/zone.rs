//! One zone of a scene, in its layout.

use cardfray_engine::scene::{Badge, BadgeValue, Handle, Layout, Piece, Zone};
use cardfray_engine::{Argument, Info};
use textwrap::core::display_width;

use super::card::{self, CARD_WIDTH};
use super::floor;
use super::layout::{hanging_within, padded, widest};
use super::style::dim;
use crate::language::words;

/// How many cards of an open pile are drawn.
const PILE_DEPTH: usize = 8;
/// A hidden hand of more cards than this is only counted.
const MAX_BACKS: usize = 8;
const HALF_CARD: usize = CARD_WIDTH.div_ceil(2);

/// Whether a zone is nothing but a number of cards.
pub fn is_a_count(zone: &Zone) -> bool {
    zone.layout == Layout::Pile && zone.cards.is_empty()
}

pub struct Drawing<'a> {
    pub info: &'a Info,
    pub zone: &'a Zone,
    pub picked: &'a [Handle],
    /// Whether it lies on the far side of the table, and so faces the reader.
    pub far: bool,
    pub room: usize,
}

impl Drawing<'_> {
    pub fn lines(&self) -> Vec<String> {
        let (cards, hidden) = (&self.zone.cards, self.zone.hidden);
        let lines =
            match self.zone.layout {
                _ if cards.is_empty() && hidden == 0 => vec![dim(worded!("terminal-no-cards"))],
                Layout::Pyramid => self.pyramid(),
                Layout::Floor => floor::draw(cards, self.room),
                Layout::Pile => {
                    let rest = cards.len().saturating_sub(PILE_DEPTH) + hidden;
                    self.flow(self.runs(PILE_DEPTH).into_iter().chain(
                        (rest > 0).then(|| dim(worded!("terminal-more-cards", count = rest))),
                    ))
                }
                Layout::Hand | Layout::Row => {
                    let backs = vec![
                        card::draw(&Piece::default(), false, false);
                        if hidden > MAX_BACKS { 0 } else { hidden }
                    ];
                    let count = (hidden > 0).then(|| dim(worded!("card-count", count = hidden)));
                    let has_badges = cards.iter().any(|piece| !piece.badges.is_empty());
                    let shown = if has_badges {
                        self.cells()
                    } else {
                        self.runs(cards.len())
                    };
                    self.flow(shown.into_iter().chain(backs).chain(count))
                }
            };
        let fitted = lines
            .iter()
            .flat_map(|line| hanging_within(line.trim_end(), self.room, CARD_WIDTH + 1));
        fitted.collect()
    }

    fn card(&self, piece: &Piece, aligned: bool) -> String {
        card::draw(piece, self.picked.contains(&piece.id), aligned)
    }

    /// The cards that are not attached to another, each drawn with those that are.
    fn stacks(&self, aligned: bool) -> Vec<(&Piece, String)> {
        let cards = &self.zone.cards;
        let is_on = |piece: &Piece, under: &Piece| piece.on.as_ref() == Some(&under.id);
        let stack = |under: &Piece| {
            let pieces = [under]
                .into_iter()
                .chain(cards.iter().filter(|piece| is_on(piece, under)));
            pieces
                .map(|piece| self.card(piece, aligned))
                .collect::<Vec<_>>()
                .join("+")
        };
        let loose = cards
            .iter()
            .filter(|piece| !cards.iter().any(|under| is_on(piece, under)));
        loose.map(|piece| (piece, stack(piece))).collect()
    }

    /// Each card with its badges and marks, in cells of one width.
    fn cells(&self) -> Vec<String> {
        let cell = |(piece, drawn): (&Piece, String)| {
            let badges = piece.badges.iter().map(|badge| self.badge(badge));
            let marks = piece.marks.iter().map(|mark| words(&self.info.mark(mark)));
            let notes = Argument::list(badges.chain(marks));
            format!("{drawn} {}", dim(worded!("terminal-notes", notes)))
        };
        let cells: Vec<String> = self.stacks(true).into_iter().map(cell).collect();
        // A row whose cards have places is read in order, which is easiest straight down.
        let width = if self.zone.cards.iter().any(|piece| piece.at.is_some()) {
            self.room
        } else {
            widest(&cells) + 1
        };
        cells.iter().map(|cell| padded(cell, width)).collect()
    }

    /// A name or a fraction speaks for itself: "Fireball", "2/2".
    fn badge(&self, badge: &Badge) -> String {
        let text = words(&badge.text);
        if matches!(badge.value, Some(BadgeValue::Key(_))) || text.contains('/') {
            text
        } else {
            words(&self.info.badge(badge))
        }
    }

    /// The first `most` cards, with the marks after each run that shares them.
    fn runs(&self, most: usize) -> Vec<String> {
        let (stacks, mut items) = (self.stacks(false), Vec::new());
        for run in stacks[..stacks.len().min(most)].chunk_by(|a, b| a.0.marks == b.0.marks) {
            items.extend(run.iter().map(|(_, drawn)| drawn.clone()));
            if let Some(last) = items.last_mut().filter(|_| !run[0].0.marks.is_empty()) {
                let marks = Argument::list(run[0].0.marks.iter().map(|mark| self.info.mark(mark)));
                let note = worded!("terminal-marked-run", count = run.len(), marks);
                *last = format!("{last} {} ", dim(note));
            }
        }
        items
    }

    /// Sets items side by side, on as many lines as they need.
    fn flow(&self, items: impl Iterator<Item = String>) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for item in items {
            match lines
                .last_mut()
                .filter(|line| display_width(line) + display_width(&item) < self.room)
            {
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
            row.iter().fold(String::new(), |line, piece| {
                padded(&line, column(piece)) + &self.card(piece, true)
            })
        };
        let mut lines: Vec<String> = cards
            .chunk_by(|a, b| place(a).0 == place(b).0)
            .map(row)
            .collect();
        if self.far {
            lines.reverse();
        }
        let mut marks: Vec<&str> = cards
            .iter()
            .flat_map(|piece| piece.marks.iter().copied())
            .collect();
        marks.sort_unstable();
        marks.dedup();
        let width = widest(&lines);
        lines.resize(lines.len().max(marks.len()), String::new());
        for (line, mark) in lines.iter_mut().zip(marks) {
            let name =
                |piece: &&Piece| card::number(piece).unwrap_or_else(|| words(&card::called(piece)));
            let names: Vec<String> = cards
                .iter()
                .filter(|piece| piece.marks.contains(&mark))
                .map(name)
                .collect();
            *line = format!(
                "{}   {}",
                padded(line, width),
                dim(worded!(
                    "terminal-marked-cards",
                    mark = self.info.mark(mark),
                    names
                ))
            );
        }
        lines
    }
}
