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
mod stops;
mod tooltips;

pub use previews::outcome;

use cardfray_engine::companion::{Screen, Sitting};
use cardfray_engine::menu::{Offer, Prompt};
use cardfray_engine::scene::{MemoryAid, Narration, Scene};
use cardfray_engine::{
    Argument, Card, CardSet, Knowledge, Message, Narrator, Presentation, Refusal, Seat,
    StandingOrder, Step, Stops, msg,
};

use super::companion::Duel;
use super::event::Event;
use super::gems::{COLOURS, GEMS};
use super::moves::Move;
use super::secrecy::View;
use super::state::{QUIET_TURNS, Superjack};
use super::steps::{Choice, Draft};
use super::{bot, orders};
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
        stops::automatic_pass(view, seat, stops)
    }

    fn is_called(open: &View, seat: Seat, has: &dyn Fn(&str) -> bool) -> bool {
        orders::is_called(&open.table, seat, has)
    }

    fn ordered_move(view: &View, seat: Seat, has: &dyn Fn(&str) -> bool) -> Option<Move> {
        bot::ordered_move(view, seat, has)
    }

    fn standing_orders(open: &View, seat: Seat) -> Vec<StandingOrder> {
        orders::on_offer(&open.table, seat)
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

    fn companion(sitting: &Sitting) -> Result<Screen, Refusal> {
        sitting.follow::<Duel>()
    }
}
