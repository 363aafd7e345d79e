//! Moves built a tap at a time, in the order of their words.

use cardfray_engine::{Rng, Seat, Step, StepList, Steps};

use super::moves::Move;
use super::naming::{card_name, name, names};
use super::notation::{groups, with};
use super::secrecy::View;
use super::state::Superjack;

mod choice;
mod draft;
mod listing;

pub use choice::{Choice, Verb, creature_place, gem_place, seat_place};
pub use draft::Draft;
pub use listing::choices;

impl Steps for Superjack {
    type Draft = Draft;

    fn steps(view: &View, seat: Seat, draft: &Draft, out: &mut StepList) {
        choices(&view.table, seat, view.hands[seat], draft, &mut |choice| {
            out.push(choice.step(seat))
        });
    }

    #[inline]
    fn advance(view: &View, seat: Seat, draft: &mut Draft, step: Step) -> Option<Move> {
        draft.take(&view.table, seat, Choice::of(step, seat))
    }

    fn write_draft(draft: &Draft, seat: Seat) -> String {
        let Some(verb) = draft.verb else {
            return String::new();
        };
        let subject = draft
            .subject
            .map(|creature| name(creature, seat))
            .unwrap_or_default();
        let gem = draft
            .gem
            .map(|(owner, gem)| card_name(gem, owner, seat))
            .unwrap_or_default();
        let (creatures, gems) = (names(&draft.creatures, seat), with(&draft.gems));
        let rest = match verb {
            Verb::Attack => format!("{} with {creatures}", draft.defender.unwrap_or_default()),
            Verb::Block if !draft.awaits_blocker() => groups(&draft.blocks, seat),
            Verb::Block if draft.blocks.is_empty() => format!("{subject} with"),
            Verb::Block => format!("{}, {subject} with", groups(&draft.blocks, seat)),
            Verb::Order => format!("{subject}: {creatures}"),
            Verb::Fireball => format!("{gem} at"),
            Verb::Destroy if draft.gem.is_some() => format!("{gem} by {subject}{gems}"),
            Verb::Counter => format!("by {subject}{gems}"),
            Verb::Stack if draft.subject.is_some() => format!("{subject} on"),
            Verb::Royal if draft.creatures.len() == 3 => format!("{creatures} at"),
            Verb::Royal => creatures,
            Verb::Revive | Verb::Steal if verb.straight() == Some(draft.gems.len()) => {
                format!("{subject}{gems} losing")
            }
            _ => format!("{subject}{gems}"),
        };
        format!("{} {}", verb.word(), rest.trim())
            .trim_end()
            .to_owned()
    }

    #[inline]
    fn random_move(&self, seat: Seat, rng: &mut Rng) -> Move {
        super::random::random_move(&self.table, seat, self.hands[seat], rng)
    }
}
