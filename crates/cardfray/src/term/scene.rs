//! Any game's table, drawn from its scene: the other seats, then the middle, then the reader's own side.

use cardfray_engine::scene::{Handle, Link, Scene, Weight, Zone, seat_id};
use cardfray_engine::{Argument, Info, Message, Seat, Seats, Viewer, msg};
use cardfray_table::{Table, View};

use super::card::{self, dress};
use super::layout::{hanging, padded, paragraph, widest, width};
use super::style::{accent, bold, dim};
use super::zone::{Drawing, is_a_count};
use crate::language::words;

pub struct Picture<'a> {
    pub info: &'a Info,
    pub scene: &'a Scene,
    pub names: &'a [Message],
    /// The seat that it is drawn for. It is called "you".
    pub reader: Option<Seat>,
    /// The pieces and arrows of a half-built move.
    pub picked: &'a [Handle],
    pub links: &'a [Link],
}

impl<'a> Picture<'a> {
    pub fn of(info: &'a Info, view: &'a View) -> Picture<'a> {
        let reader = view.seat.and_then(|number| Seat::numbered(number.into()));
        Picture {
            info,
            scene: &view.scene,
            names: &view.names,
            reader,
            picked: &[],
            links: &[],
        }
    }

    pub fn draw(&self) -> String {
        let (near, seats) = (
            self.reader.unwrap_or_default(),
            Seats::all(self.scene.players.len()),
        );
        let mut lines = Vec::new();
        for step in 1..seats.len() {
            lines.extend(self.side(Seat::at((near.index() + step) % seats.len()), true));
        }
        lines.extend(self.zones(None, false));
        if !self.scene.badges.is_empty() {
            let badges = self
                .scene
                .badges
                .iter()
                .map(|badge| words(&self.info.badge(badge)));
            let badges = badges.collect::<Vec<_>>().join(" · ");
            lines.push(hanging("  ", &accent(dress(&badges)), "  "));
        }
        for link in self.scene.links.iter().chain(self.links) {
            let told = self
                .info
                .link(link.kind, self.name_of(&link.from), self.name_of(&link.to));
            lines.push(paragraph(&format!("→ {}", words(&told)), "  "));
        }
        lines.push(String::new());
        lines.extend(self.side(near, false));
        lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
        lines
            .iter()
            .map(|line| line.trim_end())
            .collect::<Vec<_>>()
            .join("\n")
            .trim_end()
            .to_owned()
    }

    /// What every card that has something to say is and does.
    pub fn glossary(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for zone in self
            .scene
            .zones
            .iter()
            .filter(|zone| zone.cards.iter().any(|piece| piece.about.is_some()))
        {
            lines.push(bold(words(&zone.label)));
            for run in zone.cards.chunk_by(|a, b| a.about == b.about) {
                let names = Argument::list(run.iter().map(card::called));
                let text = run[0]
                    .about
                    .as_ref()
                    .map(|about| worded!("terminal-glossary", names, about));
                lines.extend(text.map(|text| hanging("  ", &dress(&text), "    ")));
            }
        }
        lines
    }

    fn side(&self, seat: Seat, far: bool) -> Vec<String> {
        let player = &self.scene.players[seat.index()];
        let name = words(&self.names[seat.index()]);
        let mut facts = vec![words(&self.info.standing(player.standing))];
        facts.extend(player.out.then(|| worded!("terminal-out")));
        facts.extend(
            player
                .badges
                .iter()
                .map(|badge| words(&self.info.badge(badge))),
        );
        let place = dim(worded!(
            "terminal-seat",
            number = seat.number(),
            own = self.reader == Some(seat)
        ));
        let title = if self.info.is_solitaire() {
            bold(worded!("terminal-you"))
        } else if self.scene.turn == Some(seat.number()) {
            format!("{} {place}", accent(format!("▶ {name}")))
        } else {
            format!("{} {place}", bold(name))
        };
        let mut lines = vec![hanging(
            "",
            &format!("{title} · {}", facts.join(" · ")),
            "  ",
        )];
        lines.extend(self.zones(Some(seat), far));
        lines.push(String::new());
        lines
    }

    fn zones(&self, seat: Option<Seat>, far: bool) -> Vec<String> {
        let here = self
            .scene
            .zones
            .iter()
            .filter(|zone| zone.seat == seat.map(Seat::number));
        let (counts, drawn): (Vec<&Zone>, Vec<&Zone>) = here.partition(|zone| is_a_count(zone));
        let labels = self
            .scene
            .zones
            .iter()
            .filter(|zone| is_drawn(zone))
            .map(label);
        let margin = widest(labels) + 4;
        let mut lines = Vec::new();
        for zone in drawn.into_iter().filter(|zone| is_drawn(zone)) {
            let drawing = Drawing {
                info: self.info,
                zone,
                picked: self.picked,
                far,
                room: width().saturating_sub(margin),
            };
            let labels = [format!("  {}", dim(label(zone)))]
                .into_iter()
                .chain(std::iter::repeat(String::new()));
            lines.extend(
                labels
                    .zip(drawing.lines())
                    .map(|(label, line)| padded(&label, margin) + &line),
            );
        }
        let counts: Vec<String> = counts
            .iter()
            .map(|zone| format!("{} {}", dim(label(zone)), zone.hidden))
            .collect();
        lines.extend((!counts.is_empty()).then(|| hanging("  ", &counts.join(" · "), "  ")));
        lines
    }

    fn name_of(&self, handle: &str) -> Message {
        let name = |index: usize| self.names.get(index).cloned().unwrap_or_default();
        if let Some(seat) = Seats::all(self.names.len())
            .iter()
            .find(|&seat| seat_id(seat) == handle)
        {
            return name(seat.index());
        }
        let mut pieces = self
            .scene
            .zones
            .iter()
            .flat_map(|zone| zone.cards.iter().map(move |piece| (zone.seat, piece)));
        match pieces.find(|(_, piece)| piece.id == handle) {
            Some((Some(owner), piece)) => msg!(
                "terminal-owned-card",
                owner = name(usize::from(owner) - 1),
                card = card::called(piece)
            ),
            Some((None, piece)) => card::called(piece),
            None => msg!("terminal-gone-card"),
        }
    }
}

/// An empty zone in the middle of the table is left out.
fn is_drawn(zone: &Zone) -> bool {
    !is_a_count(zone) && (zone.seat.is_some() || !zone.cards.is_empty() || zone.hidden > 0)
}

/// A seat's name heads its side, so its zones go by their roles.
fn label(zone: &Zone) -> String {
    match zone.seat {
        Some(_) => worded!("terminal-zone", role = zone.role, label = &zone.label),
        None => words(&zone.label),
    }
}

/// A recorded game after so many moves, with every card face up, under what the last of them did.
pub fn moment(table: &dyn Table, decisions: usize) -> String {
    let view = table.replay(decisions, Viewer::AllCards);
    let title = if decisions == 0 {
        worded!("terminal-start")
    } else {
        worded!(
            "terminal-moment",
            number = decisions,
            total = table.decisions()
        )
    };
    let told = view
        .events
        .iter()
        .filter(|event| event.narration.weight != Weight::Minor);
    let news: String = told
        .map(|event| paragraph(&words(&event.narration.text), "  ") + "\n")
        .collect();
    format!(
        "{}\n{news}\n{}\n",
        accent(title),
        Picture::of(table.setup().info(), &view).draw()
    )
}
