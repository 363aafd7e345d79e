//! What a seat may do now, for a person: the next steps of its move, each with words and a thing to tap.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::scene::{Link, Scene, Text};
use crate::{Card, Game, Narrator, Refusal, Seat, Spot, StepList, Words};

/// Ends the text of a move that is not whole yet.
pub const UNFINISHED: &str = " ...";

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Offer {
    /// What to send. The engine fills it in.
    #[serde(rename = "move")]
    pub text: String,
    /// A button's words: "Summon QH".
    pub label: String,
    /// The kind of move that it makes or leads to, as a fixed word for code: `summon`. It may be empty.
    #[serde(skip_serializing_if = "str::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<String>", optional))]
    pub kind: &'static str,
    /// Where it throws a card.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub aim: Option<Spot>,
    /// The piece or seat whose tap takes this offer. With none, it is a button.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional), schema(value_type = Option<String>))]
    pub tap: Option<Text>,
    /// What will come of it, with the arithmetic done.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub preview: Option<String>,
    /// Why a player should think twice. A front end asks before it goes on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub warning: Option<String>,
    /// Whether it is the natural way on, to be shown most boldly.
    pub primary: bool,
}

impl Offer {
    pub fn button(label: impl Into<String>) -> Offer {
        Offer {
            label: label.into(),
            ..Offer::default()
        }
    }

    pub fn tap(id: impl Into<Text>, label: impl Into<String>) -> Offer {
        Offer {
            tap: Some(id.into()),
            ..Offer::button(label)
        }
    }

    pub fn of_kind(self, kind: &'static str) -> Offer {
        Offer { kind, ..self }
    }

    pub fn preview(self, preview: impl Into<String>) -> Offer {
        Offer {
            preview: Some(preview.into()),
            ..self
        }
    }

    pub fn warning(self, warning: impl Into<String>) -> Offer {
        Offer {
            warning: Some(warning.into()),
            ..self
        }
    }

    pub fn primary(self) -> Offer {
        Offer {
            primary: true,
            ..self
        }
    }
}

/// The question put to a seat, given its half-built move.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Prompt {
    /// The next step, in a short sentence.
    pub text: String,
    /// The running arithmetic of the half-built move: "8 of 10".
    pub total: Option<String>,
    /// The figures in `total`, if it adds cards up.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub progress: Option<Progress>,
    /// The handles that the half-built move has picked so far.
    #[cfg_attr(feature = "schema", schema(value_type = Vec<String>))]
    pub picked: Vec<Text>,
    /// The arrows that it would draw.
    pub links: Vec<Link>,
}

/// How far the picked cards go toward what a move takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Progress {
    pub have: u8,
    /// Null until the move has a target.
    pub need: Option<u8>,
    /// The card that the picked wild cards stand for.
    #[cfg_attr(feature = "schema", ts(type = "string | null"), schema(value_type = Option<String>))]
    pub copied: Option<Card>,
}

impl Prompt {
    pub fn new(text: impl Into<String>) -> Prompt {
        Prompt {
            text: text.into(),
            ..Prompt::default()
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Menu {
    pub prompt: Prompt,
    pub offers: Vec<Offer>,
    /// Why a tap does nothing, by handle, for the pieces that have a reason of their own.
    pub why_not: BTreeMap<String, String>,
}

/// The menu of a seat that may act.
pub fn menu<G: Game>(
    view: &G::View,
    scene: &Scene,
    seat: Seat,
    draft: &G::Draft,
    narrator: &Narrator,
) -> Menu {
    let shortcuts = G::shortcuts(view, seat, draft, narrator).into_iter();
    let mut offers: Vec<Offer> = shortcuts
        .map(|(mv, offer)| Offer {
            text: G::write(&mv, seat),
            ..offer
        })
        .collect();
    if G::STEPS_COVER_EVERY_MOVE {
        for step in steps::<G>(view, seat, draft) {
            let mut next = draft.clone();
            let text = match G::advance(view, seat, &mut next, step) {
                Some(mv) => G::write(&mv, seat),
                None => G::write_draft(&next, seat) + UNFINISHED,
            };
            if offers.iter().all(|offer| offer.text != text) {
                offers.push(Offer {
                    text,
                    ..G::offer(view, seat, draft, step, narrator)
                });
            }
        }
    }
    let pieces = scene.zones.iter().flat_map(|zone| &zone.cards);
    let why_not = pieces
        .filter(|piece| {
            offers
                .iter()
                .all(|offer| offer.tap.as_ref() != Some(&piece.id))
        })
        .filter_map(|piece| {
            Some((
                piece.id.to_string(),
                G::why_not(view, seat, draft, &piece.id)?,
            ))
        })
        .collect();
    Menu {
        prompt: G::prompt(view, seat, draft, narrator),
        offers,
        why_not,
    }
}

/// What a person would tap and aim at to make a move, so that a table can point it out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct Inputs {
    /// The handles of pieces and seats, in order.
    #[cfg_attr(feature = "schema", schema(value_type = Vec<String>))]
    pub taps: Vec<Text>,
    pub aim: Option<Spot>,
}

pub fn inputs<G: Game>(view: &G::View, seat: Seat, mv: &G::Move, narrator: &Narrator) -> Inputs {
    let (mut inputs, mut draft) = (Inputs::default(), G::Draft::default());
    for step in G::steps_of(view, seat, mv).unwrap_or_default() {
        let offer = G::offer(view, seat, &draft, step, narrator);
        inputs.taps.extend(offer.tap);
        inputs.aim = offer.aim;
        G::advance(view, seat, &mut draft, step);
    }
    inputs
}

#[inline]
pub fn steps<G: crate::Steps>(view: &G::View, seat: Seat, draft: &G::Draft) -> StepList {
    let mut steps = StepList::new();
    G::steps(view, seat, draft, &mut steps);
    steps
}

/// The text before the dots, if `text` is the start of a move.
pub fn unfinished(text: &str) -> Option<&str> {
    text.trim_end()
        .strip_suffix("...")
        .or(text.trim_end().strip_suffix('…'))
}

/// Finds the half-built move that is written as `text`, without its dots.
pub fn read_draft<G: Game>(view: &G::View, seat: Seat, text: &str) -> Result<G::Draft, Refusal> {
    let wanted = plain_words(text);
    if wanted.is_empty() {
        return Ok(G::Draft::default());
    }
    follow::<G>(
        view,
        seat,
        &G::Draft::default(),
        &wanted,
        false,
        &mut Vec::new(),
    )
    .ok_or_else(|| {
        Refusal::new(format!(
            "no legal move starts with {}",
            Refusal::quote(text.trim())
        ))
    })
}

/// The steps whose drafts spell out a whole move.
pub fn spell<G: crate::Steps>(
    view: &G::View,
    seat: Seat,
    mv: &G::Move,
) -> Option<Vec<crate::Step>> {
    let mut path = Vec::new();
    follow::<G>(
        view,
        seat,
        &G::Draft::default(),
        &plain_words(&G::write(mv, seat)),
        true,
        &mut path,
    )
    .map(|_| path)
}

fn plain_words(text: &str) -> Vec<String> {
    let plain = |word: &String| Card::parse(word).map_or(word.clone(), |card| card.to_string());
    Words::new(&text.replace('.', " "))
        .rest()
        .iter()
        .map(plain)
        .collect()
}

/// Takes the steps whose text leads toward `wanted`, which is a `whole` move or else a draft.
fn follow<G: crate::Steps>(
    view: &G::View,
    seat: Seat,
    draft: &G::Draft,
    wanted: &[String],
    whole: bool,
    path: &mut Vec<crate::Step>,
) -> Option<G::Draft> {
    for step in steps::<G>(view, seat, draft) {
        let mut next = draft.clone();
        path.push(step);
        let found = match G::advance(view, seat, &mut next, step) {
            Some(mv) => (whole && plain_words(&G::write(&mv, seat)) == wanted).then_some(next),
            None => match plain_words(&G::write_draft(&next, seat)) {
                words if !whole && words == wanted => Some(next),
                words if wanted.starts_with(&words) => {
                    follow::<G>(view, seat, &next, wanted, whole, path)
                }
                _ => None,
            },
        };
        if found.is_some() {
            return found;
        }
        path.pop();
    }
    None
}
