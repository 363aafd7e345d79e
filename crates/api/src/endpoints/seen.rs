//! An action that says what its sender had seen. The table itself then shows whether it has been done, so that it can
//! be repeated to any server, at any time.

use cardfray_room::{Action, Context, Message, ProposalKind, Room, Shown, TableView, TokenHash};
use cardfray_table::record::tidy_name;
use serde::Deserialize;

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams))]
pub struct Seen {
    /// The view's `undos`. If there has been one since, a take-back or `reopen` does nothing.
    undos: Option<u32>,
    /// The `number` of the last line of chat, or 0. If the seat has said the same since, `say` does nothing.
    chat: Option<u32>,
}

pub struct UnlessDone(pub Action, pub Seen);

impl UnlessDone {
    fn is_done(&self, TableView { view, room, .. }: &TableView) -> bool {
        let UnlessDone(action, seen) = self;
        match action {
            Action::Propose {
                kind: ProposalKind::TakeBack,
            }
            | Action::Reopen { .. } => seen.undos.is_some_and(|undos| undos < view.undos),
            Action::Say { text } => room.chat.iter().any(|line| {
                seen.chat.is_some_and(|last| last < line.number)
                    && Some(line.seat) == view.seat
                    && tidy_name(text).is_ok_and(|text| text == line.text)
            }),
            _ => false,
        }
    }
}

impl Message for UnlessDone {
    type Reply = TableView;

    fn deliver(
        &self,
        room: &mut Room,
        token: Option<TokenHash>,
        context: &mut Context,
    ) -> cardfray_room::Result<TableView> {
        let UnlessDone(action, Seen { undos, chat }) = self;
        if undos.or(*chat).is_some() {
            let view = room.view(token, Shown::default(), context)?;
            if view.view.seat.is_some() && self.is_done(&view) {
                return Ok(view);
            }
        }
        action.deliver(room, token, context)
    }
}
