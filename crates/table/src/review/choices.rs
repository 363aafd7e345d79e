//! The decisions of a record at which a seat had a choice.

use cardfray_engine::{Game, Knowledge, Line, Position, Seat, Viewer, menu};

use crate::analysis::Analyst;
use crate::history::{FEWEST_STOPS, History};

pub struct Choice<G: Game> {
    /// How many decisions had been made, this one included.
    pub decision: usize,
    pub turn: Option<u32>,
    /// Whether the seat has learned nothing since its last choice: it has drawn no card, and others have only passed.
    pub follows_quietly: bool,
    pub played: G::Move,
    position: Position<G>,
    seat: Seat,
    moves_made: usize,
}

impl<G: Game> Choice<G> {
    /// The one that a hint would have had.
    pub fn analyst(&self) -> Analyst<'_, G> {
        Analyst::new(self.position.knowledge(self.seat), self.moves_made, 0)
    }
}

pub fn choices<G: Game>(history: &History<G>, seat: Seat) -> Option<Vec<Choice<G>>> {
    let mut position = Position::<G>::new(&history.ledger.headers.setup);
    let (mut choices, mut decision, mut is_quiet) = (Vec::new(), 0, false);
    let mut moves_made = 0;
    for line in &history.lines {
        decision += usize::from(line.seat().is_some());
        match line {
            Line::Move(mover, played) if *mover == seat => {
                let knowledge = position.knowledge(seat);
                if !is_forced(&knowledge) && !is_automatic(&knowledge, played) {
                    choices.push(Choice {
                        decision,
                        turn: G::turn(&knowledge.view),
                        follows_quietly: std::mem::replace(&mut is_quiet, true),
                        played: played.clone(),
                        position: position.clone(),
                        seat,
                        moves_made,
                    });
                }
                moves_made += 1;
            }
            Line::Move(_, mv) if G::is_idle(mv) => {}
            _ => is_quiet = false,
        }
        let mut notice = |_: &G, event: G::Event| {
            let [own, public] = [Viewer::Seat(seat), Viewer::Spectator];
            is_quiet &= G::witness(&event, own) == G::witness(&event, public);
        };
        position.apply(line, &mut notice).ok()?;
    }
    Some(choices)
}

/// Whether a table may have made this pass unasked. A record does not say which ones it did.
fn is_automatic<G: Game>(knowledge: &Knowledge<G>, played: &G::Move) -> bool {
    G::automatic_pass(&knowledge.view, knowledge.seat, FEWEST_STOPS).as_ref() == Some(played)
}

fn is_forced<G: Game>(knowledge: &Knowledge<G>) -> bool {
    menu::only_move::<G>(&knowledge.view, knowledge.seat).is_some()
}
