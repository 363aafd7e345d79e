use std::fmt::Debug;

use arrayvec::ArrayVec;

use crate::{Card, Notation, Refusal, Rng, Seat, Viewer, Words, msg};

/// Ends the text of a move that is not whole yet.
pub const UNFINISHED: &str = " ...";

/// One small choice toward a move: a click, an edge of a search tree, and an index into the fixed action space.
pub type Step = u16;
pub type StepList = ArrayVec<Step, 256>;

/// Moves built in small steps, which stay private and can be cancelled until the last.
pub trait Steps: Notation {
    /// A half-built move. The default is the empty one.
    type Draft: Clone + Debug + Default + PartialEq + Send + Sync;

    /// False where moves are checked rather than listed, as aims are. The steps are then a grid for agents, and people
    /// are offered only [`shortcuts`](crate::Presentation::shortcuts).
    const STEPS_COVER_EVERY_MOVE: bool = true;

    /// Lists the legal next steps of a seat that may act: at least one, and none that leads to a dead end.
    fn steps(view: &Self::View, seat: Seat, draft: &Self::Draft, out: &mut StepList);

    /// Takes a legal step, and returns the move if that makes it whole. A move in real time has no time yet.
    fn advance(
        view: &Self::View,
        seat: Seat,
        draft: &mut Self::Draft,
        step: Step,
    ) -> Option<Self::Move>;

    /// The start of the move in record notation. Each step adds words at the end and changes none, so that the text
    /// names the draft, and the plain spelling of every move can be reached word by word.
    fn write_draft(draft: &Self::Draft, seat: Seat) -> String;

    /// The steps that build a legal move, or the nearest move that steps can build.
    fn steps_of(view: &Self::View, seat: Seat, mv: &Self::Move) -> Option<Vec<Step>> {
        spell::<Self>(view, seat, mv)
    }

    /// A legal move by chance, with every move that steps can build possible. It must read only what `seat` can see.
    /// Games override this to skip the view and the lists.
    #[inline]
    fn random_move(&self, seat: Seat, rng: &mut Rng) -> Self::Move {
        random_by_steps::<Self>(&self.view(Viewer::Seat(seat)), seat, rng)
    }
}

/// Builds a move by taking each step at random.
pub fn random_by_steps<G: Steps>(view: &G::View, seat: Seat, rng: &mut Rng) -> G::Move {
    let mut draft = G::Draft::default();
    loop {
        let steps = steps::<G>(view, seat, &draft);
        if let Some(mv) = G::advance(view, seat, &mut draft, steps[rng.below(steps.len())]) {
            return mv;
        }
    }
}

#[inline]
pub fn steps<G: Steps>(view: &G::View, seat: Seat, draft: &G::Draft) -> StepList {
    let mut steps = StepList::new();
    G::steps(view, seat, draft, &mut steps);
    steps
}

/// The seat's move, if it has no other.
pub fn only_move<G: Steps>(view: &G::View, seat: Seat) -> Option<G::Move> {
    let mut draft = G::Draft::default();
    while let [only] = steps::<G>(view, seat, &draft)[..] {
        if let Some(mv) = G::advance(view, seat, &mut draft, only) {
            return Some(mv);
        }
    }
    None
}

/// The text before the dots, if `text` is the start of a move.
pub fn unfinished(text: &str) -> Option<&str> {
    text.trim_end()
        .strip_suffix("...")
        .or(text.trim_end().strip_suffix('…'))
}

/// Finds the half-built move that is written as `text`, without its dots.
pub fn read_draft<G: Steps>(view: &G::View, seat: Seat, text: &str) -> Result<G::Draft, Refusal> {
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
    .ok_or_else(|| msg!("no-move-starts-with", text = Refusal::excerpt(text.trim())).into())
}

/// The steps whose drafts spell out a whole move.
pub fn spell<G: Steps>(view: &G::View, seat: Seat, mv: &G::Move) -> Option<Vec<Step>> {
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
fn follow<G: Steps>(
    view: &G::View,
    seat: Seat,
    draft: &G::Draft,
    wanted: &[String],
    whole: bool,
    path: &mut Vec<Step>,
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
