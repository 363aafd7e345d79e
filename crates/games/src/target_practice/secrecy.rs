//! Nothing in this game is hidden, so a view is the state and there is nothing to remember.

use cardfray_engine::{Knowledge, Rng, Seat, Secrecy, Setup, Viewer};

use super::event::Event;
use super::state::TargetPractice;

impl Secrecy for TargetPractice {
    type View = TargetPractice;
    type Memory = ();

    #[inline]
    fn view(&self, _: Viewer) -> Self {
        self.clone()
    }

    #[inline]
    fn witness(event: &Event, _: Viewer) -> Option<Event> {
        Some(*event)
    }

    fn new_memory(_: &Setup, _: Seat) {}

    #[inline]
    fn remember(_: &mut (), _: &Event) {}

    fn sample(knowledge: &Knowledge<Self>, _: &mut Rng) -> Self {
        knowledge.view.clone()
    }
}
