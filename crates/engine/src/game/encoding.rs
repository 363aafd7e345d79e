use crate::scaled::{Decision, Scaled};
use crate::{Seat, Step, Steps};

/// A named run of an observation or of the action space. The runs lie end to end.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub name: &'static str,
    pub len: usize,
    pub about: &'static str,
}

impl Span {
    pub const fn new(name: &'static str, len: usize, about: &'static str) -> Span {
        Span { name, len, about }
    }

    /// Where the `index`-th run starts; with `spans.len()`, the length of them all.
    #[inline]
    pub const fn offset(spans: &[Span], mut index: usize) -> usize {
        let mut offset = 0;
        while index > 0 {
            index -= 1;
            offset += spans[index].len;
        }
        offset
    }
}

/// The game as numbers, for learning agents. The layout is the same at every player count and house rule.
pub trait Encoding: Steps {
    /// Rises whenever the meaning of any action or observed byte changes.
    const ENCODING_VERSION: u32;
    /// What each [`Step`] means.
    const ACTIONS: &'static [Span];
    const OBSERVATION: &'static [Span];
    /// What [encoding 3](crate::scaled) says of a position, starting with [`LEAD`](crate::scaled::LEAD).
    const SUMMARY: &'static [Span] = &[];
    /// What it says of each legal action.
    const EFFECTS: &'static [Span] = &[];

    const ACTION_COUNT: usize = Span::offset(Self::ACTIONS, Self::ACTIONS.len());
    const OBSERVATION_LEN: usize = Span::offset(Self::OBSERVATION, Self::OBSERVATION.len());
    const SUMMARY_LEN: usize = Span::offset(Self::SUMMARY, Self::SUMMARY.len());
    const EFFECTS_LEN: usize = Span::offset(Self::EFFECTS, Self::EFFECTS.len());
    const SCALED_LEN: usize = Self::SUMMARY_LEN + Self::ACTION_COUNT * Self::EFFECTS_LEN;

    /// Writes the seat's view, memory and half-built move into `out`: [`OBSERVATION_LEN`](Encoding::OBSERVATION_LEN)
    /// zeros. It is called for any seat, also when the game is over.
    fn encode(
        seat: Seat,
        view: &Self::View,
        memory: &Self::Memory,
        draft: &Self::Draft,
        out: &mut [u8],
    );

    /// Writes the [`SUMMARY`](Encoding::SUMMARY), for any seat, also when the game is over.
    fn summarise(_decision: &Decision<Self>, _out: &mut Scaled) {}

    /// Writes the [`EFFECTS`](Encoding::EFFECTS) of a legal step.
    fn foresee(_decision: &Decision<Self>, _step: Step, _out: &mut Scaled) {}
}
