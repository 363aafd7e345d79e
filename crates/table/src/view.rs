//! What one viewer is shown of a game.

use cardfray_engine::menu::Menu;
use cardfray_engine::scene::{Narration, Scene};
use cardfray_engine::{AsText, Exit, Message};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct View {
    pub game: &'static str,
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub seq: u64,
    /// Null for a spectator.
    pub seat: Option<u8>,
    pub over: bool,
    pub winner: Option<u8>,
    pub standing: Vec<i32>,
    /// By seat: 1 for the winner or for all who drew, and then by who went out later. Null until
    /// the end.
    pub places: Option<Vec<u8>>,
    /// By seat: why it is out, or null while it is in.
    pub out: Vec<Option<Exit>>,
    /// Every seat that may act.
    pub to_move: Vec<u8>,
    /// What this seat may send now. One that ends in ` ...` is the start of a move.
    pub choices: Vec<String>,
    /// The choices again, with their words. Null when this seat may not act.
    pub menu: Option<Menu>,
    pub names: Vec<Message>,
    /// The seats that have no name, and go by their numbers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<u8>>", optional))]
    pub unnamed: Vec<u8>,
    pub scene: Scene,
    /// Everything since this seat's own last move, that move included.
    pub events: Vec<Event>,
    /// The `seq` of that move, also where the events already shown are left out.
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub events_from: u64,
    /// Who won and why.
    pub verdict: Option<Message>,
    /// How many decisions stand.
    pub decisions: usize,
    /// Only for a solitaire, whose score they are.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub turns: Option<Turns>,
    /// How many undos and take-backs there have been. When it changes, a log kept by the client is out of date.
    pub undos: u32,
    /// Only for a game in real time.
    pub timing: Option<Clock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Turns {
    pub taken: usize,
    /// The fewest that a win can now take in all.
    pub at_best: usize,
}

/// In milliseconds since the start.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Clock {
    /// When each seat may move again.
    pub ready: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Event {
    /// The `seq` of the decision that led to it; 0 for the deal.
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub seq: u64,
    #[serde(flatten)]
    pub narration: Narration,
    /// The table just after it. Null if it is old, or if it is the last and the view's own scene shows it.
    pub scene: Option<Scene>,
    /// The places of the zones that are left out of `scene`, because they are as in the view's own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<usize>>", optional))]
    pub unchanged: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct ToldMove {
    /// The player's name, and what they did.
    #[serde(flatten)]
    pub text: AsText,
    /// Whether nothing came of it that is worth a look, as with most passes.
    pub routine: bool,
}

impl View {
    /// Leaves the events and the prompt with their words alone.
    pub fn leave_out_parts(&mut self) {
        let told = self
            .events
            .iter_mut()
            .map(|event| &mut event.narration.text);
        let asked = self.menu.iter_mut().map(|menu| &mut menu.prompt.text);
        told.chain(asked).for_each(AsText::leave_out_parts);
    }

    /// Shows the choices that go on from the start of a move.
    pub fn offer(&mut self, menu: Option<Menu>) {
        self.choices = menu
            .iter()
            .flat_map(|menu| &menu.offers)
            .map(|offer| offer.text.clone())
            .collect();
        self.menu = menu;
    }
}
