//! What one viewer is shown of a game.

use cardfray_engine::menu::{self, Menu};
use cardfray_engine::scene::{Narration, Scene, Weight};
use cardfray_engine::{Game, Line, Narrator, Next, Refusal, Seat, Seats, Viewer};
use serde::Serialize;

use crate::history::History;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct View {
    pub game: &'static str,
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub seq: u64,
    /// Null for a spectator.
    pub seat: Option<u8>,
    pub over: bool,
    pub winner: Option<u8>,
    pub standing: Vec<i32>,
    /// Every seat that may act.
    pub to_move: Vec<u8>,
    /// What this seat may send now. One that ends in ` ...` is the start of a move.
    pub choices: Vec<String>,
    /// The choices again, with their words. Null when this seat may not act.
    pub menu: Option<Menu>,
    pub names: Vec<String>,
    pub scene: Scene,
    /// Everything since this seat's own last move, that move included.
    pub events: Vec<Event>,
    /// Who won and why.
    pub verdict: Option<String>,
    /// How many decisions stand.
    pub decisions: usize,
    /// How many undos and take-backs there have been. When it changes, a log kept by the client is out of date.
    pub undos: u32,
    /// Only for a game in real time.
    pub timing: Option<Clock>,
}

/// In milliseconds since the start.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Clock {
    /// When each seat may move again.
    pub ready: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Event {
    /// The `seq` of the decision that led to it; 0 for the deal.
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub seq: u64,
    #[serde(flatten)]
    pub narration: Narration,
    /// The table just after it. Null if it is old, or if it is the last and the view's own scene shows it.
    pub scene: Option<Scene>,
    /// The places of the zones that are left out of `scene`, because they are as in the view's own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<usize>>", optional))]
    pub unchanged: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct ToldMove {
    /// The player's name, and what they did.
    pub text: String,
    /// Whether nothing came of it that is worth a look, as with most passes.
    pub routine: bool,
}

impl View {
    /// Makes it smaller to send: one event changes few zones.
    pub fn abridge(&mut self) {
        for Event {
            scene, unchanged, ..
        } in &mut self.events
        {
            let Some(scene) = scene else { continue };
            *unchanged = scene.leave_out(|place, zone| self.scene.zones.get(place) == Some(zone));
        }
    }

    /// Shows the choices that go on from the start of a move.
    pub fn offer(&mut self, menu: Option<Menu>) {
        self.choices = menu
            .iter()
            .flat_map(|menu| &menu.offers)
            .map(|offer| offer.text.clone())
            .collect();
        self.menu = menu;
    }
}

impl<G: Game> History<G> {
    pub fn narrator(&self, viewer: Viewer) -> Narrator<'_> {
        Narrator {
            reader: viewer.seat(),
            names: &self.headers.names,
        }
    }

    pub fn view(&self, viewer: Viewer, shown: Option<u64>) -> View {
        // A spectator gets what the seat to move gets, so that watching is no aid to memory.
        let last_mover = self.decisions.last().map(|decision| decision.seat);
        let reader = viewer
            .seat()
            .or(self.position.to_move().first())
            .or(last_mover);
        let since = reader.and_then(|seat| self.last_own_decision(seat));
        let seen = self.state().view(viewer);
        let mut view = self.table_view(
            viewer,
            &seen,
            since.map_or(0, |index| self.decisions[index].events_before),
            shown,
        );
        if let Some(seat) = viewer.seat().filter(|&seat| self.actors().contains(seat)) {
            view.offer(Some(menu::menu::<G>(
                &seen,
                &view.scene,
                seat,
                &G::Draft::default(),
                &self.narrator(viewer),
            )));
        }
        view
    }

    pub fn replay(&self, viewer: Viewer) -> View {
        let since = self
            .decisions
            .last()
            .map_or(0, |decision| decision.events_before);
        self.table_view(viewer, &self.state().view(viewer), since, None)
    }

    pub fn menu(&self, seat: Seat, draft: &str) -> Result<Menu, Refusal> {
        if !self.actors().contains(seat) {
            return Err(Refusal::new("it is not your move"));
        }
        let (seen, narrator) = (
            self.state().view(Viewer::Seat(seat)),
            self.narrator(Viewer::Seat(seat)),
        );
        let draft = menu::read_draft::<G>(&seen, seat, draft)?;
        Ok(menu::menu::<G>(
            &seen,
            &G::scene(&seen, &narrator),
            seat,
            &draft,
            &narrator,
        ))
    }

    pub fn log(&self, viewer: Viewer) -> Vec<Event> {
        let mut events: Vec<Event> = (0..self.events.len())
            .filter_map(|index| self.event(index, viewer))
            .collect();
        events.retain(|event| event.narration.weight != Weight::Minor);
        for Event { narration, .. } in &mut events {
            if let Some(recalled) = narration.recalled.take() {
                narration.text = recalled;
            }
        }
        events
    }

    pub fn moves_in_words(&self, reader: Viewer) -> Vec<ToldMove> {
        let narrator = self.narrator(reader);
        let told = |line: &Line<G>| {
            let seat = line.seat()?;
            let name = if narrator.is_reader(seat) {
                "You".to_owned()
            } else {
                narrator.name(seat)
            };
            let words = if let Line::Move(_, mv) = line {
                G::describe(mv, seat, &narrator)
            } else {
                "resign".to_owned()
            };
            Some(format!("{name}: {words}"))
        };
        let texts = self.lines.iter().filter_map(told);
        texts
            .enumerate()
            .map(|(index, text)| ToldMove {
                text,
                routine: self.is_routine(index),
            })
            .collect()
    }

    fn is_routine(&self, decision: usize) -> bool {
        let start = |index: usize| {
            self.decisions
                .get(index)
                .map_or(self.events.len(), |made| made.events_before)
        };
        let events = start(decision)..start(decision + 1);
        let is_slight = |Event { narration, .. }| {
            narration.weight == Weight::Minor && narration.focus.is_empty()
        };
        !events.is_empty()
            && events
                .filter_map(|index| self.event(index, Viewer::AllCards))
                .all(is_slight)
    }

    fn table_view(
        &self,
        viewer: Viewer,
        seen: &G::View,
        first_event: usize,
        shown: Option<u64>,
    ) -> View {
        let (state, narrator) = (self.state(), self.narrator(viewer));
        let seats = Seats::all(self.position.players());
        let over = state.next() == Next::Over;
        let first_pictured = self.events.len() - self.pictures.len();
        let pictured = |index: usize| {
            let mut event = self.event(index, viewer)?;
            if index >= first_pictured && shown.is_none_or(|shown| event.seq > shown) {
                let then = self.pictures[index - first_pictured].view(viewer);
                event.scene = (index + 1 < self.events.len() || then != *seen)
                    .then(|| G::scene(&then, &narrator));
            }
            Some(event)
        };
        View {
            game: G::INFO.id,
            seq: self.sequence.seq,
            seat: viewer.seat().map(Seat::number),
            over,
            winner: state.winner().map(Seat::number),
            standing: self.position.standings(),
            to_move: self.actors().numbers(),
            choices: Vec::new(),
            menu: None,
            names: seats.iter().map(|seat| narrator.name(seat)).collect(),
            scene: G::scene(seen, &narrator),
            events: (first_event..self.events.len())
                .filter_map(pictured)
                .collect(),
            verdict: over.then(|| G::verdict(seen, &narrator)),
            decisions: self.decisions.len(),
            undos: self.sequence.undos,
            timing: state.timing().map(|timing| Clock {
                ready: seats.iter().map(|seat| timing.ready[seat]).collect(),
            }),
        }
    }

    fn event(&self, index: usize, viewer: Viewer) -> Option<Event> {
        let seen = G::witness(&self.events[index], viewer)?;
        let before = self
            .decisions
            .partition_point(|decision| decision.events_before <= index);
        let seq = before
            .checked_sub(1)
            .map_or(0, |cause| self.decisions[cause].seq);
        Some(Event {
            seq,
            narration: G::narrate(&seen, &self.narrator(viewer)),
            scene: None,
            unchanged: Vec::new(),
        })
    }
}
