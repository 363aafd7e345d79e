//! Checks that nothing a viewer receives depends on a card that it has not seen, by comparing a state with its twins:
//! the same state with that viewer's hidden cards rearranged.
//!
//! Scenes, menus and refusals are compared as well as the views that they come from, since a view's own equality may
//! overlook a field.

use super::Coverage;
use super::moves::mangle;
use super::require::require;
use super::secrets::{check_scene, viewers};
use crate::{Deal, DealDealer, Game, Narrator, Position, Rng, Seat, Viewer, menu, settle};

/// How many twins are drawn, at most, to find those in which the mover can make the same move.
const MAX_DRAWN: usize = 200;
/// How many of those play it, at most, to find one that shows the viewer the same cards throughout.
const MAX_PLAYED: usize = 8;
const CHANGED_MOVES: usize = 6;

/// Compares what each viewer is shown now, and as `seat` plays `mv`.
pub fn check_twins<G: Game>(
    position: &Position<G>,
    seat: Seat,
    mv: &G::Move,
    coverage: &mut Coverage,
    rng: &mut Rng,
) -> Result<(), String> {
    for viewer in viewers(position.players()) {
        let mut comparison = Comparison {
            state: position.state(),
            players: position.players(),
            seat,
            mv,
            viewer,
            narrator: Narrator {
                reader: viewer.seat(),
                names: &[],
            },
            deal: Deal::numbered(rng.word()),
            coverage,
            rng,
        };
        comparison.run()?;
    }
    Ok(())
}

/// What a viewer is told, and the state just after it. The last frame of a move has no event.
struct Frame<G: Game> {
    event: Option<G::Event>,
    state: G,
}

struct Comparison<'a, G: Game> {
    state: &'a G,
    players: usize,
    seat: Seat,
    mv: &'a G::Move,
    viewer: Viewer,
    narrator: Narrator<'a>,
    /// Shuffles equal piles alike in the state and its twins.
    deal: Deal,
    coverage: &'a mut Coverage,
    rng: &'a mut Rng,
}

impl<G: Game> Comparison<'_, G> {
    fn run(&mut self) -> Result<(), String> {
        let twin = self.state.disguise(self.viewer.seat(), self.rng);
        let is_disguised = twin != *self.state;
        if is_disguised {
            self.compare_views(self.state, &twin)?;
            if self.viewer == Viewer::Seat(self.seat) {
                self.compare_refusals(&twin)?;
                self.compare_choices(&twin)?;
            }
        }
        let frames = self.play(self.state);
        for frame in &frames {
            self.check_frame(frame)?;
        }
        if is_disguised {
            self.compare_events(&frames)?;
        }
        Ok(())
    }

    fn compare_views(&mut self, state: &G, twin: &G) -> Result<(), String> {
        let viewer = self.viewer;
        let [real, other] = [state, twin].map(|state| state.view(viewer));
        require!(
            real == other,
            "the view of {viewer:?} depends on hidden cards"
        );
        require!(
            G::scene(&real, &self.narrator) == G::scene(&other, &self.narrator),
            "the scene of {viewer:?} depends on hidden cards"
        );
        match viewer {
            Viewer::Seat(_) => self.coverage.seat_views += 1,
            _ => self.coverage.spectator_views += 1,
        }
        Ok(())
    }

    /// The mover is told the same of its move, and of changed moves.
    fn compare_refusals(&mut self, twin: &G) -> Result<(), String> {
        let (seat, text) = (self.seat, G::write(self.mv, self.seat));
        let views = [self.state, twin].map(|state| state.view(self.viewer));
        let changed = (0..CHANGED_MOVES)
            .filter_map(|_| G::parse(&mangle(&text, G::INFO.verbs, self.rng), seat).ok());
        for mv in changed.chain([self.mv.clone()]) {
            let refusal = |view| {
                G::check(view, seat, &mv)
                    .err()
                    .map(Into::<crate::Refusal>::into)
            };
            let [real, other] = views.each_ref().map(refusal);
            require!(
                real == other,
                "the refusal of \"{}\" is {real:?} or {other:?}, by the hidden cards",
                G::write(&mv, seat)
            );
            self.coverage.refusals += u64::from(real.is_some());
        }
        Ok(())
    }

    fn compare_choices(&self, twin: &G) -> Result<(), String> {
        let [real, other] = [self.state, twin].map(|state| {
            let (view, draft) = (state.view(self.viewer), G::Draft::default());
            let scene = G::scene(&view, &self.narrator);
            let menu = menu::menu::<G>(&view, &scene, self.seat, &draft, &self.narrator);
            (menu, state.random_move(self.seat, &mut self.rng.clone()))
        });
        require!(real.0 == other.0, "the menu depends on hidden cards");
        require!(real.1 == other.1, "a random move depends on hidden cards");
        Ok(())
    }

    fn play(&self, start: &G) -> Vec<Frame<G>> {
        let (mut state, mut frames) = (start.clone(), Vec::new());
        let mut sink = |now: &G, event: G::Event| {
            if let event @ Some(_) = G::witness(&event, self.viewer) {
                frames.push(Frame {
                    event,
                    state: now.clone(),
                });
            }
        };
        state.play(self.seat, self.mv, &mut sink);
        settle(
            &mut state,
            &mut DealDealer::new(self.deal.clone()),
            &mut sink,
        );
        frames.push(Frame { event: None, state });
        frames
    }

    /// An event can be told and shown. Its view, whatever has come into sight, holds nothing that is still hidden.
    fn check_frame(&mut self, Frame { event, state }: &Frame<G>) -> Result<(), String> {
        let Some(event) = event else { return Ok(()) };
        let (viewer, view) = (self.viewer, state.view(self.viewer));
        require!(
            !G::narrate(event, &self.narrator).text.is_empty(),
            "{event:?} has no words"
        );
        check_scene::<G>(&view, &self.narrator, self.players)?;
        require!(
            state.disguise(viewer.seat(), self.rng).view(viewer) == view,
            "the view of {viewer:?} at {event:?} depends on hidden cards"
        );
        Ok(())
    }

    /// A twin tells the same events for as long as it shows the same views. One that cannot make the move, or that
    /// brings other cards into sight, is followed by another.
    fn compare_events(&mut self, frames: &[Frame<G>]) -> Result<(), String> {
        let (mut played, mut compared) = (0, 0);
        for _ in 0..MAX_DRAWN {
            let twin = self.state.disguise(self.viewer.seat(), self.rng);
            let is_legal =
                G::check(&twin.view(Viewer::Seat(self.seat)), self.seat, self.mv).is_ok();
            if is_legal && twin != *self.state {
                played += 1;
                compared = compared.max(self.frames_alike(frames, &self.play(&twin))?);
            }
            if compared == frames.len() || played == MAX_PLAYED {
                break;
            }
        }
        let events = frames.len() - 1;
        self.coverage.moves += u64::from(played > 0);
        self.coverage.moves_without_twin += u64::from(played == 0);
        self.coverage.events += compared.min(events) as u64;
        self.coverage.events_without_twin += events.saturating_sub(compared) as u64;
        Ok(())
    }

    /// How many frames come before the first whose views differ.
    fn frames_alike(&self, real: &[Frame<G>], twin: &[Frame<G>]) -> Result<usize, String> {
        let (viewer, mut alike) = (self.viewer, 0);
        for (real, twin) in real.iter().zip(twin) {
            if real.state.view(viewer) != twin.state.view(viewer) {
                break;
            }
            let (real, twin) = (&real.event, &twin.event);
            require!(
                real == twin,
                "{viewer:?} is told {real:?} or {twin:?}, by the hidden cards"
            );
            alike += 1;
        }
        Ok(alike)
    }
}
