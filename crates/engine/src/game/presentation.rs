use super::wording;
use crate::companion::{Plain, Screen, Sitting};
use crate::menu::{self, Offer, Prompt};
use crate::scene::{MemoryAid, Narration, Scene};
use crate::{Knowledge, Message, Narrator, Refusal, Seat, StandingOrder, Step, Steps};

/// When a person wants to be asked, rather than have a pass played for them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stops {
    pub always: bool,
    pub end_step: bool,
    /// Skip a stop at which the seat can do nothing. This reads its hand, so it is only for games against bots.
    pub skip_idle: bool,
    /// With `skip_idle`, also skip one at which waiting loses nothing, even if going on is not called a pass.
    pub brisk: bool,
}

/// The game in messages and zones for a person. It all comes from a view, so none of it can leak.
///
/// Only the scene and the events' messages must be written. The rest is made by default from those and the notation.
pub trait Presentation: Steps {
    fn scene(view: &Self::View, narrator: &Narrator) -> Scene;

    /// The scene without the zones that are as in the scene of another view, and their places. Most events have their
    /// scenes made so, and a game may write this to spare making those zones.
    fn scene_beside(
        view: &Self::View,
        (_, other): (&Self::View, &Scene),
        narrator: &Narrator,
    ) -> (Scene, Vec<usize>) {
        let mut scene = Self::scene(view, narrator);
        let unchanged = scene.leave_out(|place, zone| other.zones.get(place) == Some(zone));
        (scene, unchanged)
    }

    /// How to tell an event that has been through [`witness`](crate::Secrecy::witness).
    fn narrate(event: &Self::Event, narrator: &Narrator) -> Narration;

    /// A move for a replay's list or a review, where its notation would puzzle a newcomer.
    fn describe(mv: &Self::Move, seat: Seat, _narrator: &Narrator) -> Message {
        Message::plain(Self::write(mv, seat))
    }

    /// Who won and why, once the game is over. The default gives the final standings.
    fn verdict(view: &Self::View, narrator: &Narrator) -> Message {
        wording::verdict(&Self::scene(view, narrator), Self::INFO, narrator)
    }

    fn prompt(_view: &Self::View, seat: Seat, draft: &Self::Draft, _narrator: &Narrator) -> Prompt {
        wording::prompt(Self::write_draft(draft, seat))
    }

    /// How a legal step is offered. By default it is a tap on the card that only this step names, or else a button.
    fn offer(
        view: &Self::View,
        seat: Seat,
        draft: &Self::Draft,
        step: Step,
        narrator: &Narrator,
    ) -> Offer {
        wording::offer::<Self>(view, &Self::scene(view, narrator), seat, draft, step)
    }

    /// Whole moves offered ahead of the steps: a sensible payment, an attack with everything, a few aims.
    fn shortcuts(
        _view: &Self::View,
        _seat: Seat,
        _draft: &Self::Draft,
        _narrator: &Narrator,
    ) -> Vec<(Self::Move, Offer)> {
        Vec::new()
    }

    /// Why no offer taps the piece with this handle, as a sentence.
    fn why_not(view: &Self::View, seat: Seat, draft: &Self::Draft, id: &str) -> Option<Message> {
        let narrator = Narrator {
            reader: Some(seat),
            names: &[],
        };
        wording::why_not::<Self>(view, &Self::scene(view, &narrator), seat, draft, id)
    }

    /// The pass to play for a person who has no stop here.
    fn automatic_pass(_view: &Self::View, _seat: Seat, _stops: Stops) -> Option<Self::Move> {
        None
    }

    /// By the day: whether a person who is to move must come to the table. It is given a spectator's view, so that a
    /// wait gives nothing away. `has` says whether they have left the order with some key.
    fn is_called(_open: &Self::View, _seat: Seat, _has: &dyn Fn(&str) -> bool) -> bool {
        true
    }

    /// The move for a person who is not called.
    fn ordered_move(
        view: &Self::View,
        seat: Seat,
        _has: &dyn Fn(&str) -> bool,
    ) -> Option<Self::Move> {
        menu::only_move::<Self>(view, seat)
    }

    /// The orders that a person can leave now.
    fn standing_orders(_open: &Self::View, _seat: Seat) -> Vec<StandingOrder> {
        Vec::new()
    }

    fn memory_aid(_knowledge: &Knowledge<Self>, _narrator: &Narrator) -> MemoryAid {
        MemoryAid::default()
    }

    /// The screen for a game with real cards. A game with a [`Companion`](crate::companion::Companion) names it here.
    fn companion(sitting: &Sitting) -> Result<Screen, Refusal> {
        sitting.follow::<Plain>()
    }
}
