//! The game for a person.

use cardfray_engine::companion::{Screen, Sitting};
use cardfray_engine::menu::{Offer, Prompt};
use cardfray_engine::scene::{MemoryAid, Narration, Scene};
use cardfray_engine::{
    Argument, Knowledge, Message, Narrator, Presentation, Refusal, Seat, Step, msg,
};

use super::bag::HIGH;
use super::board::{Move, Phase};
use super::companion::Rounds;
use super::event::Event;
use super::secrecy::View;
use super::state::CardCapture;
use super::steps::{Choice, Draft};
use super::{narration, offers, scene};

impl Presentation for CardCapture {
    fn scene(view: &View, narrator: &Narrator) -> Scene {
        scene::scene(view, narrator)
    }

    fn narrate(event: &Event, narrator: &Narrator) -> Narration {
        narration::narrate(event, narrator)
    }

    fn describe(mv: &Move, _: Seat, _: &Narrator) -> Message {
        match *mv {
            Move::Discard(cards) => msg!("capture-move-discard", cards),
            Move::Capture { target, spent } => msg!("capture-move-capture", target, spent),
            Move::Yield(card) => msg!("capture-move-yield", card),
            Move::Sacrifice { given, buried } => msg!("capture-move-sacrifice", given, buried),
        }
    }

    fn verdict(view: &View, narrator: &Narrator) -> Message {
        match view.board.phase {
            Phase::Over(ending) => narration::verdict(ending, narrator),
            _ => Message::default(),
        }
    }

    fn prompt(view: &View, _: Seat, draft: &Draft, _: &Narrator) -> Prompt {
        offers::prompt(view, draft)
    }

    fn offer(view: &View, _: Seat, draft: &Draft, step: Step, _: &Narrator) -> Offer {
        offers::offer(view, draft, Choice::of(step))
    }

    fn shortcuts(view: &View, _: Seat, draft: &Draft, _: &Narrator) -> Vec<(Move, Offer)> {
        offers::shortcuts(view, draft)
    }

    fn why_not(view: &View, _: Seat, draft: &Draft, id: &str) -> Option<Message> {
        offers::why_not(view, draft, id)
    }

    fn memory_aid(knowledge: &Knowledge<Self>, _: &Narrator) -> MemoryAid {
        let memory = knowledge.memory;
        let (high, low) = (memory.unseen & HIGH, memory.unseen - HIGH);
        let buried = Argument::list(memory.buried.iter());
        let notes = [
            (
                memory.deck.len(),
                msg!("capture-aid.deck", cards = memory.deck),
            ),
            (
                memory.discards.len(),
                msg!("capture-aid.discards", cards = memory.discards),
            ),
            (high.len(), msg!("capture-aid.unseen-high", cards = high)),
            (low.len(), msg!("capture-aid.unseen-low", cards = low)),
            (
                memory.buried.len(),
                msg!("capture-aid.buried", cards = buried),
            ),
            (
                memory.gone.len(),
                msg!("capture-aid.gone", cards = memory.gone),
            ),
        ];
        MemoryAid {
            known: Vec::new(),
            notes: notes
                .into_iter()
                .filter_map(|(count, note)| (count > 0).then_some(note))
                .collect(),
        }
    }

    fn companion(sitting: &Sitting) -> Result<Screen, Refusal> {
        sitting.follow::<Rounds>()
    }
}
