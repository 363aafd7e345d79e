//! The game for a person.

use cardfray_engine::menu::{Offer, Prompt};
use cardfray_engine::scene::{MemoryAid, Narration, Scene};
use cardfray_engine::{Knowledge, Narrator, Presentation, Seat, Step, spaced};

use super::bag::HIGH;
use super::board::{Move, Phase};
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

    fn verdict(view: &View, narrator: &Narrator) -> String {
        match view.board.phase {
            Phase::Over(ending) => narration::verdict(ending, narrator),
            _ => String::new(),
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

    fn why_not(view: &View, _: Seat, draft: &Draft, id: &str) -> Option<String> {
        offers::why_not(view, draft, id)
    }

    fn memory_aid(knowledge: &Knowledge<Self>, _: &Narrator) -> MemoryAid {
        let memory = knowledge.memory;
        let lists = [
            ("In your deck", memory.deck.to_string()),
            ("In your discard pile", memory.discards.to_string()),
            (
                "High cards not yet seen",
                (memory.unseen & HIGH).to_string(),
            ),
            (
                "Other enemies not yet seen",
                (memory.unseen - HIGH).to_string(),
            ),
            (
                "Under the enemy deck, in order",
                spaced(memory.buried.iter()),
            ),
            ("Out of the game", memory.gone.to_string()),
        ];
        let notes = lists.into_iter().filter(|(_, cards)| !cards.is_empty());
        MemoryAid {
            known: Vec::new(),
            notes: notes
                .map(|(place, cards)| format!("{place}: {cards}."))
                .collect(),
        }
    }
}
