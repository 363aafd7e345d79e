//! Spares a socket what it already has: a move changes few zones, and adds few events.

use cardfray_room::{Result, Shown, TableView};
use cardfray_table::View;

use super::messages::{Hello, Update};
use super::patches::Prints;

/// What one socket has been sent.
#[derive(Clone, Default)]
pub struct Sent {
    /// The revision of the last view.
    pub rev: i64,
    shown: Option<u64>,
    wants_only_new: bool,
    wants_patches: bool,
    wants_words_only: bool,
    /// Only if it wants only what is new.
    events: Option<SentEvents>,
    /// That of the last view, if zones may be left out.
    scene: Option<Prints>,
}

impl Sent {
    pub fn nothing(hello: &Hello) -> Sent {
        let wants_patches = hello.patches == Some(true);
        Sent {
            shown: hello.shown,
            wants_only_new: hello.only_new == Some(true),
            wants_patches,
            wants_words_only: hello.words_only == Some(true),
            scene: (wants_patches || hello.lean == Some(true)).then(Prints::default),
            ..Sent::default()
        }
    }

    /// For a view with all its events.
    pub fn shown(&self) -> Shown {
        Shown {
            shown: self.shown,
            after: None,
        }
    }

    /// The least that brings the socket up to date.
    pub fn news(&mut self, mut view: impl FnMut(Shown) -> Result<TableView>) -> Result<Update> {
        if let Some(events) = self.events {
            let latest = view(Shown {
                after: Some(events.up_to),
                ..self.shown()
            })?;
            if events.complete(&latest.view) {
                return Ok(self.update(latest, true));
            }
        }
        Ok(self.update(view(self.shown())?, false))
    }

    /// Takes out of a view what the socket has, and notes the rest as sent.
    pub fn update(&mut self, mut view: TableView, only_new: bool) -> Update {
        self.rev = view.room.rev;
        // A table that is waiting has not yet shown its deal.
        let has_dealt = !view.room.waiting;
        if has_dealt {
            self.shown = self.shown.max(Some(view.view.seq));
        }
        self.events = (self.wants_only_new && has_dealt).then(|| SentEvents::of(&view.view));
        let (mut unchanged, mut patches) = (Vec::new(), None);
        if let Some(prints) = &mut self.scene {
            let scene = &mut view.view.scene;
            let before = prints.replace(scene);
            unchanged = scene.leave_out(|place, _| before.has_same_zone(prints, place));
            patches = self.wants_patches.then(|| before.patch(&mut view.view));
        }
        if self.wants_words_only {
            view.view.leave_out_parts();
        }
        Update {
            view: Box::new(view),
            unchanged,
            patches,
            only_new,
        }
    }
}

/// Which events the last view sent stood for.
#[derive(Clone, Copy)]
struct SentEvents {
    up_to: u64,
    from: u64,
    undos: u32,
}

impl SentEvents {
    fn of(view: &View) -> SentEvents {
        SentEvents {
            up_to: view.seq,
            from: view.events_from,
            undos: view.undos,
        }
    }

    /// Whether they include all that `view` leaves out.
    fn complete(self, view: &View) -> bool {
        view.undos == self.undos && view.events_from >= self.from
    }
}
