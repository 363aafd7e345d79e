//! Spares a socket the zones that it already has: a move changes few, and they are most of a view's bytes.

use std::hash::BuildHasher;

use cardfray_engine::scene::Scene;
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
