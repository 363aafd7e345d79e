//! Prompts, offers and the memory aid.

use cardfray_engine::companion::{Screen, Sitting};
use cardfray_engine::menu::{Offer, Prompt};
use cardfray_engine::scene::{MemoryAid, Narration, Scene};
use cardfray_engine::{
    Card, Knowledge, Message, Narrator, Notation, Presentation, Refusal, Seat, Step, card_id, msg,
};

use super::companion::Armies;
use super::event::Event;
use super::hand::is_ace;
use super::numbering::card_of;
use super::secrecy::View;
use super::state::{DECK, TwelveManCombat};
use super::tracker::{Tracker, only_card};
use super::{narration, scene};

/// How many coming draws the memory aid names.
const DRAWS_SHOWN: usize = 6;

impl Presentation for TwelveManCombat {
    fn scene(view: &View, narrator: &Narrator) -> Scene {
        scene::scene(view, narrator)
    }

    fn scene_beside(
        view: &View,
        (other, _): (&View, &Scene),
        narrator: &Narrator,
    ) -> (Scene, Vec<usize>) {
        scene::scene_beside(view, other, narrator)
    }

    fn narrate(event: &Event, narrator: &Narrator) -> Narration {
        narration::narrate(event, narrator)
    }

    fn describe(&card: &Card, _: Seat, _: &Narrator) -> Message {
        msg!("twelve-move-play", card)
    }

    fn verdict(view: &View, narrator: &Narrator) -> Message {
        narration::verdict(view, narrator)
    }

    fn prompt(view: &View, seat: Seat, (): &(), _: &Narrator) -> Prompt {
        Prompt::new(match view.field.target() {
            Some(target) if !view.field.free => msg!("twelve-prompt-answer", target),
            _ if view.sides[seat].combat.len() == 0 && view.field.quiet == 0 => {
                if view.field.men[seat] < view.field.men_at_start {
                    msg!("twelve-prompt-lead")
                } else {
                    msg!("twelve-prompt-open")
                }
            }
            _ => msg!("twelve-prompt-after-ace"),
        })
    }

    fn offer(view: &View, seat: Seat, (): &(), step: Step, narrator: &Narrator) -> Offer {
        let card = card_of(step);
        let offer = Offer::tap(card_id(card, seat), msg!("twelve-offer-play", card));
        let rival = narrator.who(seat.other());
        if card == view.field.last {
            offer.preview(msg!("twelve-preview-kill", rival)).primary()
        } else if is_ace(card) {
            offer.preview(msg!("twelve-preview-ace"))
        } else {
            offer.preview(msg!("twelve-preview-answer", rival, target = card))
        }
    }

    fn why_not(view: &View, seat: Seat, (): &(), id: &str) -> Option<Message> {
        let card = Card::parse(id.split_once('@')?.0).filter(|&card| {
            view.sides[seat].hand.set().contains(card) && card_id(card, seat) == id
        })?;
        let reason = Refusal::from(Self::check(view, seat, &card).err()?);
        Some(msg!("why-not", reason))
    }

    fn memory_aid(knowledge: &Knowledge<Self>, narrator: &Narrator) -> MemoryAid {
        let (seat, rival) = (knowledge.seat, knowledge.seat.other());
        let (decks, side) = (&knowledge.memory.decks, &knowledge.view.sides[rival]);
        let holds = decks[rival].surely_within(side.held);
        let lacks = DECK - decks[rival].perhaps_within(side.held) - side.combat.iter().collect();
        let notes = [
            (!holds.is_empty()).then(|| {
                msg!(
                    "twelve-aid-holds",
                    rival = narrator.who(rival),
                    cards = holds
                )
            }),
            (!lacks.is_empty()).then(|| {
                msg!(
                    "twelve-aid-in-pile",
                    rival = narrator.who(rival),
                    cards = lacks
                )
            }),
            coming(&decks[rival], rival, narrator),
            coming(&decks[seat], seat, narrator),
        ];
        MemoryAid {
            known: Vec::new(),
            notes: notes.into_iter().flatten().collect(),
        }
    }

    fn companion(sitting: &Sitting) -> Result<Screen, Refusal> {
        sitting.follow::<Armies>()
    }
}

/// The next draws from a deck, if any of them is known.
fn coming(deck: &Tracker, seat: Seat, narrator: &Narrator) -> Option<Message> {
    let draws: Vec<Option<Card>> = deck.attack().take(DRAWS_SHOWN).map(only_card).collect();
    let known = &draws[..=draws.iter().rposition(Option::is_some)?];
    let name = |draw: &Option<Card>| draw.map_or(msg!("twelve-aid-unknown"), Message::plain);
    let draws: Vec<Message> = known.iter().map(name).collect();
    Some(msg!("twelve-aid-coming", seat = narrator.who(seat), draws))
}
