//! The bytes that encoding 3 adds to an observation: a summary of the position, and the effects of each legal action.
//!
//! All are on one scale, where 255 is "yes" or "the most". They are worked out in whole numbers, so every platform agrees.

use crate::{Encoding, Knowledge, Seat, Span, Step};

/// The first byte of every summary.
pub const LEAD: Span = Span::new(
    "lead",
    1,
    "How far ahead the seat stands, where 128 is level. In a solitaire, how far it has come from 128.",
);

/// What a seat knows as it takes a step.
pub struct Decision<'a, G: Encoding> {
    pub seat: Seat,
    pub view: &'a G::View,
    pub memory: &'a G::Memory,
    pub draft: &'a G::Draft,
}

impl<'a, G: Encoding> Decision<'a, G> {
    pub fn new(knowledge: &'a Knowledge<G>, draft: &'a G::Draft) -> Self {
        Decision {
            seat: knowledge.seat,
            view: &knowledge.view,
            memory: knowledge.memory,
            draft,
        }
    }

    /// `out` is [`SUMMARY_LEN`](Encoding::SUMMARY_LEN) zeros.
    pub fn summary(&self, out: &mut [u8]) {
        Scaled::fill(G::SUMMARY, out, |out| G::summarise(self, out));
    }

    /// `out` is [`EFFECTS_LEN`](Encoding::EFFECTS_LEN) zeros.
    pub fn effects(&self, step: Step, out: &mut [u8]) {
        Scaled::fill(G::EFFECTS, out, |out| G::foresee(self, step, out));
    }

    /// The summary, and then a row of effects for every action. `out` is [`SCALED_LEN`](Encoding::SCALED_LEN) zeros.
    pub fn encode(&self, legal: &[Step], out: &mut [u8]) {
        let (summary, rows) = out.split_at_mut(G::SUMMARY_LEN);
        self.summary(summary);
        for &step in legal {
            let row = &mut rows[usize::from(step) * G::EFFECTS_LEN..];
            self.effects(step, &mut row[..G::EFFECTS_LEN]);
        }
    }
}

/// Takes the bytes of some spans, with a call for each.
pub struct Scaled<'a> {
    spans: &'static [Span],
    rest: &'a mut [u8],
}

impl<'a> Scaled<'a> {
    #[inline]
    fn fill(spans: &'static [Span], rest: &'a mut [u8], write: impl FnOnce(&mut Scaled<'a>)) {
        let mut out = Scaled { spans, rest };
        write(&mut out);
        debug_assert!(out.spans.is_empty(), "unwritten: {:?}", out.spans);
    }

    #[inline]
    pub fn put<const N: usize>(&mut self, bytes: [u8; N]) {
        let span = self.spans.split_off_first();
        debug_assert_eq!(span.map(|span| span.len), Some(N), "{span:?}");
        if let Some(room) = self.rest.split_off_mut(..N) {
            room.copy_from_slice(&bytes);
        }
    }

    /// Zeros where the span does not apply.
    #[inline]
    pub fn put_some<const N: usize>(&mut self, bytes: Option<[u8; N]>) {
        self.put(bytes.unwrap_or([0; N]));
    }

    /// The greatest of each byte among several choices, for a step that leaves them open.
    #[inline]
    pub fn put_most<const N: usize>(&mut self, choices: impl IntoIterator<Item = [u8; N]>) {
        let most = |a: [u8; N], b: [u8; N]| std::array::from_fn(|index| a[index].max(b[index]));
        self.put(choices.into_iter().fold([0; N], most));
    }
}

#[inline]
pub fn flag(holds: bool) -> u8 {
    u8::MAX * u8::from(holds)
}

/// `amount` as a share of `most`. Less than nothing is 0, and more than `most` is 255.
#[inline]
pub fn share(amount: impl TryInto<i32>, most: impl TryInto<i32>) -> u8 {
    let most = most.try_into().unwrap_or(i32::MAX).max(1);
    let amount = amount.try_into().unwrap_or(most).clamp(0, most);
    (i64::from(amount) * 255 / i64::from(most)) as u8
}

/// A flag at `index`, or at the last place if that is beyond it.
#[inline]
pub fn one_of<const N: usize>(index: usize) -> [u8; N] {
    std::array::from_fn(|place| flag(place == index.min(N - 1)))
}

/// The byte of [`LEAD`], where a seat can be ahead by `most`.
#[inline]
pub fn lead(ahead: i32, most: i32) -> [u8; 1] {
    [(128 + 127 * ahead.clamp(-most, most) / most) as u8]
}
