//! A history as one viewer is told it: views, the log and the list of moves.

use std::ops::Range;

use cardfray_engine::menu::{self, Menu};
use cardfray_engine::scene::{Narration, Weight};
use cardfray_engine::{Game, Line, Narrator, Next, Refusal, Seat, Viewer, msg};

use crate::forfeit;
use crate::history::History;
use crate::view::{Clock, Event, ToldMove, Turns, View};

/// Which of a view's events come with their scenes, and how.
#[derive(Clone, Copy)]
pub struct Pictures {
    /// Those up to this `seq` have none.
    shown: Option<u64>,
    /// Whether they leave out the zones that are as in the view's own scene.
    are_abridged: bool,
}

impl Pictures {
    pub fn whole(shown: Option<u64>) -> Pictures {
        Pictures {
            shown,
            are_abridged: false,
        }
    }

    pub fn abridged(shown: Option<u64>) -> Pictures {
        Pictures {
            shown,
            are_abridged: true,
        }
    }
}

impl<G: Game> History<G> {
    pub fn narrator(&self, viewer: Viewer) -> Narrator<'_> {
        Narrator {
            reader: viewer.seat(),
            names: &self.ledger.shown_names,
        }
    }

    /// Events up to the `seq` `omitted` are left out.
    pub fn view(&self, viewer: Viewer, pictures: Pictures, omitted: Option<u64>) -> View {
        // A spectator gets what the seat to move gets, so that watching is no aid to memory.
        let last_mover = self.ledger.decisions.last().map(|decision| decision.seat);
        let reader = viewer
            .seat()
            .or(self.position.to_move().first())
            .or(last_mover);
        let own_move = reader
            .and_then(|seat| self.ledger.last_own_decision(seat))
            .map(|index| &self.ledger.decisions[index]);
        let first_wanted = omitted.map_or(0, |omitted| {
            self.first_event_of(
                self.ledger
                    .decisions
                    .partition_point(|decision| decision.seq <= omitted),
            )
        });
        let first_event = own_move
            .map_or(0, |own| own.events_before)
            .max(first_wanted);

        let seen = self.state().view(viewer);
        let mut view = self.table_view(viewer, &seen, first_event, pictures);
        view.events_from = own_move.map_or(0, |own| own.seq);
        if let Some(seat) = viewer.seat().filter(|&seat| self.actors().contains(seat)) {
            let (draft, narrator) = (G::Draft::default(), self.narrator(viewer));
            view.offer(Some(menu::menu::<G>(
                &seen,
                &view.scene,
                seat,
                &draft,
                &narrator,
            )));
        }
        view
    }

    /// The table with the events of the last decision, and no choices.
    pub fn last_move(&self, viewer: Viewer) -> View {
        let (first_event, seq) = self
            .ledger
            .decisions
            .last()
            .map_or((0, 0), |last| (last.events_before, last.seq));
        let seen = self.state().view(viewer);
        let view = self.table_view(viewer, &seen, first_event, Pictures::whole(None));
        View {
            events_from: seq,
            ..view
        }
    }

    pub fn menu(&self, seat: Seat, draft: &str) -> Result<Menu, Refusal> {
        if !self.actors().contains(seat) {
            return Err(Refusal::new(msg!("history-not-your-move")));
        }
        let viewer = Viewer::Seat(seat);
        let (seen, narrator) = (self.state().view(viewer), self.narrator(viewer));
        let draft = menu::read_draft::<G>(&seen, seat, draft)?;
        let scene = G::scene(&seen, &narrator);
        Ok(menu::menu::<G>(&seen, &scene, seat, &draft, &narrator))
    }

    pub fn log(&self, viewer: Viewer, decisions: Range<usize>) -> Vec<Event> {
        let first = if decisions.start == 0 {
            0
        } else {
            self.first_event_of(decisions.start)
        };
        let mut events: Vec<Event> = (first..self.first_event_of(decisions.end))
            .filter_map(|index| self.event(index, viewer))
            .filter(|event| event.narration.weight != Weight::Minor)
            .collect();
        for Event { narration, .. } in &mut events {
            if let Some(recalled) = narration.recalled.take() {
                narration.text = recalled.into();
            }
        }
        events
    }

    pub fn told_moves(&self, reader: Viewer, wanted: Range<usize>) -> Vec<ToldMove> {
        let narrator = self.narrator(reader);
        let tell = |(index, (seat, line)): (usize, (Seat, &Line<G>))| {
            let made = match (line, forfeit::cause(&self.ledger.result, seat)) {
                (Line::Move(_, mv), _) => G::describe(mv, seat, &narrator),
                (_, Some(why)) => msg!("forfeit-move", why),
                (_, None) => msg!("history-resign"),
            };
            ToldMove {
                text: msg!("history-move", seat = narrator.who(seat), made).into(),
                routine: self.is_routine(index),
            }
        };
        let moves = self
            .lines
            .iter()
            .filter_map(|line| Some((line.seat()?, line)));
        moves
            .enumerate()
            .skip(wanted.start)
            .take(wanted.len())
            .map(tell)
            .collect()
    }

    fn first_event_of(&self, decision: usize) -> usize {
        self.ledger
            .decisions
            .get(decision)
            .map_or(self.events.len(), |made| made.events_before)
    }

    fn is_routine(&self, decision: usize) -> bool {
        let events = self.first_event_of(decision)..self.first_event_of(decision + 1);
        let is_slight = |told: Narration| told.weight == Weight::Minor && told.focus.is_empty();
        !events.is_empty()
            && events
                .filter_map(|index| self.narrate(index, Viewer::AllCards))
                .all(is_slight)
    }

    fn table_view(
        &self,
        viewer: Viewer,
        seen: &G::View,
        first_event: usize,
        pictures: Pictures,
    ) -> View {
        let (state, narrator) = (self.state(), self.narrator(viewer));
        let over = state.next() == Next::Over;
        let first_pictured = self.events.len() - self.pictures.len();
        let scene = G::scene(seen, &narrator);
        let pictured = |index: usize| {
            let mut event = self.event(index, viewer)?;
            if index >= first_pictured && pictures.shown.is_none_or(|shown| event.seq > shown) {
                let then = self.pictures[index - first_pictured].view(viewer);
                if index + 1 == self.events.len() && then == *seen {
                    return Some(event);
                }
                let (picture, unchanged) = if pictures.are_abridged {
                    G::scene_beside(&then, (seen, &scene), &narrator)
                } else {
                    (G::scene(&then, &narrator), Vec::new())
                };
                (event.scene, event.unchanged) = (Some(picture), unchanged);
            }
            Some(event)
        };
        let verdict = || {
            forfeit::verdict(&self.ledger.result, self.seats(), &narrator)
                .unwrap_or_else(|| G::verdict(seen, &narrator))
        };
        View {
            game: G::INFO.id,
            seq: self.ledger.sequence.seq,
            seat: viewer.seat().map(Seat::number),
            over,
            winner: state.winner().map(Seat::number),
            standing: self.position.standings(),
            places: self.ledger.result.places(),
            out: self.ledger.result.exits(),
            to_move: self.actors().numbers(),
            choices: Vec::new(),
            menu: None,
            names: self.ledger.told_names(),
            unnamed: self.ledger.unnamed().numbers(),
            events: (first_event..self.events.len())
                .filter_map(pictured)
                .collect(),
            scene,
            events_from: 0,
            verdict: over.then(verdict),
            decisions: self.ledger.decisions.len(),
            turns: G::INFO.is_solitaire().then(|| {
                let taken = self.turns();
                let at_best = taken + state.fewest_turns_left();
                Turns { taken, at_best }
            }),
            undos: self.ledger.sequence.undos,
            timing: state.timing().map(|timing| Clock {
                ready: self.seats().iter().map(|seat| timing.ready[seat]).collect(),
            }),
        }
    }

    fn narrate(&self, index: usize, viewer: Viewer) -> Option<Narration> {
        let seen = G::witness(&self.events[index], viewer)?;
        Some(G::narrate(&seen, &self.narrator(viewer)))
    }

    fn event(&self, index: usize, viewer: Viewer) -> Option<Event> {
        let mut narration = self.narrate(index, viewer)?;
        let before = self
            .ledger
            .decisions
            .partition_point(|decision| decision.events_before <= index);
        let decision = before
            .checked_sub(1)
            .map(|cause| &self.ledger.decisions[cause]);
        // The rules know only resignations. The first word about the seat tells of its going.
        if let Some(made) = decision
            && let Some(cause) = forfeit::cause(&self.ledger.result, made.seat)
            && self.ledger.result.exit_line(made.seat) == Some(made.lines_before)
        {
            let is_about_it = |&index: &usize| {
                self.narrate(index, viewer)
                    .is_some_and(|told| told.seat == Some(made.seat.number()))
            };
            if (made.events_before..=index).find(is_about_it) == Some(index) {
                narration.text = forfeit::sentence(made.seat, cause, &self.narrator(viewer)).into();
            }
        }
        Some(Event {
            seq: decision.map_or(0, |made| made.seq),
            narration,
            scene: None,
            unchanged: Vec::new(),
        })
    }
}
