//! The game in words and zones.

mod answers;
mod context;
mod descriptions;
mod narration;
mod offers;
mod previews;
mod prompts;
mod scene;
mod shortcuts;
mod tooltips;

pub use previews::outcome;

use cardfray_engine::menu::{Offer, Prompt};
use cardfray_engine::scene::{MemoryAid, Narration, Scene};
use cardfray_engine::{
    Argument, Card, CardSet, Knowledge, Message, Narrator, Presentation, Seat, Step, Stops, menu,
    msg,
};

use super::event::Event;
use super::gems::{COLOURS, GEMS};
use super::moves::{Move, Target};
use super::options::Moment;
use super::secrecy::View;
use super::state::{Effect, QUIET_TURNS, Spell, Superjack, Tabletop};
use super::steps::{Choice, Draft};
use context::Context;

impl Presentation for Superjack {
    fn scene(view: &View, narrator: &Narrator) -> Scene {
        scene::scene(view, narrator)
    }

    fn narrate(event: &Event, narrator: &Narrator) -> Narration {
        narration::narrate(*event, narrator)
    }

    fn describe(mv: &Move, seat: Seat, narrator: &Narrator) -> Message {
        descriptions::describe(mv, seat, narrator)
    }

    fn verdict(View { table, .. }: &View, narrator: &Narrator) -> Message {
        let Some(winner) = table.winner() else {
            return msg!("superjack-verdict-draw", turns = QUIET_TURNS);
        };
        let fate = |seat| {
            if table.resigned.contains(seat) {
                msg!("superjack-fate-resigned", seat = narrator.who(seat))
            } else {
                msg!("superjack-fate-beaten", seat = narrator.who(seat))
            }
        };
        msg!(
            "superjack-verdict-win",
            seat = narrator.who(winner),
            health = table.sides[winner].health,
            fates = Argument::list(table.all_seats().without(winner).iter().map(fate))
        )
    }

    fn prompt(view: &View, seat: Seat, draft: &Draft, narrator: &Narrator) -> Prompt {
        Context::new(view, seat, draft, narrator).prompt()
    }

    fn offer(view: &View, seat: Seat, draft: &Draft, step: Step, narrator: &Narrator) -> Offer {
        Context::new(view, seat, draft, narrator).offer(Choice::of(step, seat))
    }

    fn shortcuts(
        view: &View,
        seat: Seat,
        draft: &Draft,
        narrator: &Narrator,
    ) -> Vec<(Move, Offer)> {
        Context::new(view, seat, draft, narrator).shortcuts()
    }

    fn why_not(view: &View, seat: Seat, draft: &Draft, id: &str) -> Option<Message> {
        let (card, deck) = id.split_once('@')?;
        let narrator = Narrator {
            reader: Some(seat),
            names: &[],
        };
        Context::new(view, seat, draft, &narrator)
            .why_not(Card::parse(card)?, Seat::numbered(deck.parse().ok()?)?)
    }

    fn automatic_pass(view: &View, seat: Seat, stops: Stops) -> Option<Move> {
        let table = &view.table;
        let is_a_stop = match table.moment() {
            Moment::Answer => table
                .spells
                .last()
                .is_some_and(|spell| concerns(table, spell, seat)),
            Moment::Go => true,
            Moment::EndStep => stops.end_step,
            _ => return None,
        };
        let is_idle = || menu::steps::<Superjack>(view, seat, &Draft::default()).len() == 1;
        (!(is_a_stop || stops.always) || stops.skip_idle && is_idle()).then_some(Move::Pass)
    }

    fn memory_aid(knowledge: &Knowledge<Self>, narrator: &Narrator) -> MemoryAid {
        let View { table, hands, .. } = &knowledge.view;
        let note = |seat: Seat| {
            let cards = table.unseen(seat) - hands[seat];
            let count = |kind: CardSet| (cards & kind).len();
            let gems = COLOURS.map(|colour| {
                msg!(
                    "superjack-count-gems",
                    count = count(GEMS & CardSet::colour(colour)),
                    colour
                )
            });
            let of_rank = |rank| count(CardSet::rank(rank));
            let creatures = [
                msg!("superjack-count-jacks", count = of_rank(Card::JACK)),
                msg!("superjack-count-queens", count = of_rank(Card::QUEEN)),
                msg!("superjack-count-kings", count = of_rank(Card::KING)),
                msg!("superjack-count-aces", count = of_rank(Card::ACE)),
            ];
            let cards = Argument::list(gems.into_iter().chain(creatures));
            if seat == knowledge.seat {
                msg!("superjack-still-in-deck", seat = narrator.who(seat), cards)
            } else {
                msg!("superjack-still-unseen", seat = narrator.who(seat), cards)
            }
        };
        MemoryAid {
            known: Vec::new(),
            notes: table.seats.iter().map(note).collect(),
        }
    }
}

/// Whether a spell is an Ace, or is aimed at this seat or one of its creatures.
fn concerns(table: &Tabletop, spell: &Spell, seat: Seat) -> bool {
    match spell.effect {
        Effect::Fireball(Target::Player(target)) => target == seat,
        Effect::Fireball(Target::Creature(target)) => {
            !spell.target_gone && table.controller(target) == seat
        }
        Effect::Summon { .. } | Effect::Destroy { .. } | Effect::Counter => true,
    }
}
