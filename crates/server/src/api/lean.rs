//! Spares a socket what it already has: a move changes few zones, and adds few events.

use std::hash::BuildHasher;

use cardfray_engine::scene::Scene;
use cardfray_table::View;
use foldhash::quality::RandomState;

/// The zones of the last scene sent, as hashes, since thousands of sockets cannot each keep a scene.
#[derive(Default)]
pub struct SentZones {
    hasher: RandomState,
    hashes: Vec<u64>,
}

impl SentZones {
    /// Takes out the zones that are as they were last sent, and returns their places.
    pub fn leave_out(&mut self, scene: &mut Scene) -> Vec<usize> {
        let hashes: Vec<u64> = scene
            .zones
            .iter()
            .map(|zone| self.hasher.hash_one(zone))
            .collect();
        let unchanged = scene.leave_out(|place, _| self.hashes.get(place) == hashes.get(place));
        self.hashes = hashes;
        unchanged
    }
}

/// Which events the last view sent stood for.
#[derive(Clone, Copy)]
pub struct SentEvents {
    pub up_to: u64,
    from: u64,
    undos: u32,
}

impl SentEvents {
    pub fn of(view: &View) -> SentEvents {
        SentEvents {
            up_to: view.seq,
            from: view.events_from,
            undos: view.undos,
        }
    }

    /// Whether they include all that `view` leaves out.
    pub fn complete(self, view: &View) -> bool {
        view.undos == self.undos && view.events_from >= self.from
    }
}
