//! Zones as numbers. Even in a zone that a move changes, most pieces are as they were.

use std::hash::{BuildHasher, Hash, Hasher};

use cardfray_engine::scene::{Piece, Scene, Zone};
use cardfray_table::View;
use foldhash::quality::RandomState;
use serde::Serialize;

/// The zones of a view's scenes. A number from 0 up counts through the zones, or the pieces, of the scene of the view
/// before. One from −1 down counts through `zones` or `pieces`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Patches {
    /// For the view's own scene, and then for each of its events that has one.
    pub scenes: Vec<Vec<ZonePatch>>,
    /// Without their cards.
    pub zones: Vec<Zone>,
    pub pieces: Vec<Piece>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct ZonePatch {
    /// The number of the zone whose other fields it has.
    pub like: i32,
    pub hidden: usize,
    /// The numbers of its pieces.
    pub cards: Vec<i32>,
}

/// A scene's zones and pieces as hashes, since thousands of sockets cannot each keep a scene.
#[derive(Clone, Default)]
pub struct Prints {
    hasher: RandomState,
    zones: Vec<u64>,
    /// The zones apart from what they hold.
    frames: Vec<u64>,
    pieces: Vec<u64>,
}

impl Prints {
    /// Becomes the prints of `scene`, and returns what it was.
    pub fn replace(&mut self, scene: &Scene) -> Prints {
        let pieces = scene.zones.iter().map(|zone| zone.cards.len()).sum();
        let mut next = Prints {
            hasher: self.hasher.clone(),
            zones: Vec::with_capacity(scene.zones.len()),
            frames: Vec::with_capacity(scene.zones.len()),
            pieces: Vec::with_capacity(pieces),
        };
        for zone in &scene.zones {
            let frame = self.of_frame(zone);
            let mut whole = self.hasher.build_hasher();
            (frame, zone.hidden).hash(&mut whole);
            for piece in &zone.cards {
                let print = self.of_piece(piece);
                whole.write_u64(print);
                next.pieces.push(print);
            }
            next.frames.push(frame);
            next.zones.push(whole.finish());
        }
        std::mem::replace(self, next)
    }

    fn of_frame(&self, zone: &Zone) -> u64 {
        let Zone {
            id,
            role,
            label,
            seat,
            layout,
            hidden: _,
            cards: _,
        } = zone;
        self.hasher.hash_one((id, role, label, seat, layout))
    }

    fn of_piece(&self, piece: &Piece) -> u64 {
        self.hasher.hash_one(piece)
    }

    pub fn has_same_zone(&self, other: &Prints, place: usize) -> bool {
        self.zones.get(place) == other.zones.get(place)
    }

    /// Takes the zones out of every scene of a view, for a reader who has the scene with these prints.
    pub fn patch(&self, view: &mut View) -> Patches {
        let (mut frames, mut pieces) = (
            Numbering::after(&self.frames),
            Numbering::after(&self.pieces),
        );
        let mut patch = |mut zone: Zone| {
            let cards = std::mem::take(&mut zone.cards).into_iter();
            ZonePatch {
                hidden: zone.hidden,
                like: frames.number(self.of_frame(&zone), zone),
                cards: cards
                    .map(|piece| pieces.number(self.of_piece(&piece), piece))
                    .collect(),
            }
        };
        let of_events = view.events.iter_mut().flat_map(|event| &mut event.scene);
        let scenes = std::iter::once(&mut view.scene)
            .chain(of_events)
            .map(|scene| scene.zones.drain(..).map(&mut patch).collect())
            .collect();
        Patches {
            scenes,
            zones: frames.new,
            pieces: pieces.new,
        }
    }
}

/// Numbers zones or pieces as [`Patches`] says, and gathers those that the reader lacks.
struct Numbering<'a, T> {
    known: &'a [u64],
    new_prints: Vec<u64>,
    new: Vec<T>,
}

impl<T> Numbering<'_, T> {
    fn after(known: &[u64]) -> Numbering<'_, T> {
        Numbering {
            known,
            new_prints: Vec::new(),
            new: Vec::new(),
        }
    }

    #[inline]
    fn number(&mut self, print: u64, item: T) -> i32 {
        let place_in = |prints: &[u64]| prints.iter().position(|&own| own == print);
        if let Some(place) = place_in(self.known) {
            return place as i32;
        }
        let place = place_in(&self.new_prints).unwrap_or_else(|| {
            self.new_prints.push(print);
            self.new.push(item);
            self.new.len() - 1
        });
        -1 - place as i32
    }
}
