//! A game taken one action at a time, by one seat at a time.

use std::borrow::Cow;
use std::sync::Arc;

use arrayvec::ArrayVec;
use cardfray_engine::scaled::Decision;
use cardfray_engine::{
    Bot, Card, Chance, ChanceOutcome, Deal, DealDealer, Dealer, Finish, Game, Knowledge, Line,
    MAX_SEATS, Next, Refusal, Rng, Seat, Seats, Secrecy, Setup, Sink, Step, StepList, Viewer,
};

use crate::encoding::Encoding;
use crate::errors::because;

/// In real time, a move is made at the first multiple of this many milliseconds at which its seat may move.
pub const TICK: u32 = 100;

/// Takes each line of the game's record.
pub trait Recorder<G: Game> {
    fn note(&mut self, line: impl FnOnce() -> Line<G>);
}

impl<G: Game> Recorder<G> for () {
    #[inline]
    fn note(&mut self, _: impl FnOnce() -> Line<G>) {}
}

impl<G: Game> Recorder<G> for Vec<Arc<Line<G>>> {
    fn note(&mut self, line: impl FnOnce() -> Line<G>) {
        self.push(Arc::new(line()));
    }
}

/// What decides the chance that is still to come.
#[derive(Clone)]
pub enum Luck {
    Seeded(Rng),
    Dealt(Box<DealDealer>),
}

impl Luck {
    pub fn seeded(seed: u64) -> Luck {
        Luck::Seeded(Rng::new(seed))
    }

    /// The rest of a deal, as a table would go on with it after these lines.
    pub fn of_deal<G: Game>(deal: Deal, past: &[Line<G>]) -> Luck {
        let mut dealer = DealDealer::new(deal);
        for line in past {
            match line {
                Line::Shuffle(pile, _) => dealer.skip(Some(pile)),
                Line::Lands(_) => dealer.skip(None),
                Line::Move(..) | Line::Resign(_) | Line::Place(_) => {}
            }
        }
        Luck::Dealt(Box::new(dealer))
    }

    pub fn deal_number(&self) -> Option<u64> {
        match self {
            Luck::Seeded(_) => None,
            Luck::Dealt(dealer) => dealer.deal().number(),
        }
    }
}

impl Dealer for Luck {
    #[inline]
    fn shuffle(&mut self, pile: &'static str, cards: &mut [Card]) {
        match self {
            Luck::Seeded(rng) => rng.shuffle(cards),
            Luck::Dealt(dealer) => dealer.shuffle(pile, cards),
        }
    }

    #[inline]
    fn scatter(&mut self) -> [f64; 3] {
        match self {
            Luck::Seeded(rng) => rng.scatter(),
            Luck::Dealt(dealer) => dealer.scatter(),
        }
    }
}

pub type Memories<G> = ArrayVec<<G as Secrecy>::Memory, MAX_SEATS>;

pub fn new_memories<G: Game>(setup: &Setup) -> Memories<G> {
    let seats = Seats::all(setup.players());
    seats
        .iter()
        .map(|seat| G::new_memory(setup, seat))
        .collect()
}

fn remembering<G: Game>(memories: &mut Memories<G>) -> impl Sink<G> {
    |_: &G, event: G::Event| {
        for (index, memory) in memories.iter_mut().enumerate() {
            if let Some(seen) = G::witness(&event, Viewer::Seat(Seat::at(index))) {
                G::remember(memory, &seen);
            }
        }
    }
}

/// On its own, the compiler sees that it can build the view in place.
#[inline(never)]
fn look<G: Game>(state: &G, seat: Seat, view: &mut G::View) {
    *view = state.view(Viewer::Seat(seat));
}

/// Plays a line that the rules have accepted.
pub fn follow<G: Game>(state: &mut G, line: &Line<G>, sink: &mut impl Sink<G>) {
    match line {
        Line::Move(seat, mv) => state.play(*seat, mv, sink),
        Line::Resign(seat) => state.resign(*seat, sink),
        Line::Shuffle(_, cards) => state.resolve(&ChanceOutcome::Order(cards.clone()), sink),
        Line::Lands(spot) => state.resolve(&ChanceOutcome::Landing(*spot), sink),
        // A record that has one is refused when it is opened.
        Line::Place(_) => {}
    }
}

#[derive(Clone)]
pub struct Episode<G: Game> {
    pub state: G,
    memories: Memories<G>,
    pub luck: Luck,
    /// The seat to move, or once the game is over the last one.
    pub seat: Seat,
    pub view: G::View,
    pub draft: G::Draft,
    /// Empty once the game is over.
    pub legal: StepList,
}

impl<G: Game> Episode<G> {
    /// The game after `lines`, which the rules have accepted.
    pub fn new(
        setup: &Setup,
        lines: &[Line<G>],
        luck: Luck,
        recorder: &mut impl Recorder<G>,
    ) -> Episode<G> {
        let (mut state, mut memories) = (G::new(setup), new_memories::<G>(setup));
        for line in lines {
            follow(&mut state, line, &mut remembering(&mut memories));
            recorder.note(|| line.clone());
        }
        let mut episode = Episode {
            view: state.view(Viewer::Seat(Seat::FIRST)),
            state,
            memories,
            luck,
            seat: Seat::FIRST,
            draft: G::Draft::default(),
            legal: StepList::new(),
        };
        episode.settle(recorder);
        episode
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.legal.is_empty()
    }

    /// Lets chance decide, then finds the seat to move and its actions.
    #[inline]
    fn settle(&mut self, recorder: &mut impl Recorder<G>) {
        while self.state.next() == Next::Chance {
            let chance = self.state.chance();
            let pile = if let Chance::Shuffle { pile, .. } = chance {
                pile
            } else {
                ""
            };
            let outcome = chance.draw(&mut self.luck);
            self.state
                .resolve(&outcome, &mut remembering(&mut self.memories));
            recorder.note(|| match outcome {
                ChanceOutcome::Order(cards) => Line::Shuffle(pile.into(), cards),
                ChanceOutcome::Landing(spot) => Line::Lands(spot),
            });
        }
        let seats = if let Next::Move(seats) = self.state.next() {
            seats
        } else {
            Seats::NONE
        };
        self.seat = seats
            .iter()
            .min_by_key(|&seat| self.tick_of(seat))
            .unwrap_or(self.seat);
        look(&self.state, self.seat, &mut self.view);
        self.draft = G::Draft::default();
        self.legal.clear();
        if !seats.is_empty() {
            G::steps(&self.view, self.seat, &self.draft, &mut self.legal);
        }
    }

    #[inline]
    fn tick_of(&self, seat: Seat) -> Option<u32> {
        self.state.timing().map(|timing| {
            timing.ready[seat]
                .max(timing.now)
                .div_ceil(TICK)
                .saturating_mul(TICK)
        })
    }

    #[inline]
    pub fn legal_step(&self, action: i64) -> Option<Step> {
        Step::try_from(action)
            .ok()
            .filter(|step| self.legal.contains(step))
    }

    /// Why an action is illegal.
    pub fn refusal(&self, action: i64) -> Refusal {
        self.check_not_over().err().unwrap_or_else(|| {
            because(format!(
                "action {action} is not legal here; the legal ones are {:?}",
                self.legal
            ))
        })
    }

    #[inline]
    pub fn check_action(&self, action: i64) -> Result<Step, Refusal> {
        self.legal_step(action).ok_or_else(|| self.refusal(action))
    }

    /// Takes a legal action, and says whether that made a move whole.
    #[inline]
    pub fn step(&mut self, step: Step, recorder: &mut impl Recorder<G>) -> bool {
        let Some(mv) = G::advance(&self.view, self.seat, &mut self.draft, step) else {
            self.legal.clear();
            G::steps(&self.view, self.seat, &self.draft, &mut self.legal);
            return false;
        };
        self.play(mv, recorder);
        true
    }

    /// Plays a legal move, in place of any that is half built.
    #[inline]
    pub fn play(&mut self, mut mv: G::Move, recorder: &mut impl Recorder<G>) {
        if let Some(at) = self.tick_of(self.seat) {
            G::stamp(&mut mv, at);
        }
        self.state
            .play(self.seat, &mv, &mut remembering(&mut self.memories));
        recorder.note(|| Line::Move(self.seat, mv));
        self.settle(recorder);
    }

    /// Reads a legal move of the seat to move.
    pub fn read(&self, text: &str) -> Result<G::Move, Refusal> {
        self.check_not_over()?;
        let mut mv = G::parse(text, self.seat)?;
        if self
            .tick_of(self.seat)
            .is_some_and(|at| G::stamp(&mut mv, at).is_some())
        {
            return Err(because("the game keeps the time, so leave out \"at\""));
        }
        G::check(&self.view, self.seat, &mv)
            .map(|()| mv)
            .map_err(Into::into)
    }

    /// The move or the start of a move that a legal action makes, in record notation.
    pub fn name(&self, step: Step) -> String {
        let mut draft = self.draft.clone();
        match G::advance(&self.view, self.seat, &mut draft, step) {
            Some(mv) => G::write(&mv, self.seat),
            None => G::write_draft(&draft, self.seat) + cardfray_engine::menu::UNFINISHED,
        }
    }

    /// The whole moves that the half-built one can become, unless there are more than `limit`.
    pub fn whole_moves(&self, limit: usize) -> Option<Vec<String>> {
        /// Several orders of steps may build one move.
        const DRAFTS_A_MOVE: usize = 50;
        let (mut moves, mut drafts) = (Vec::new(), vec![self.draft.clone()]);
        for _ in 0..limit.saturating_mul(DRAFTS_A_MOVE) {
            let Some(draft) = drafts.pop().filter(|_| !self.is_over()) else {
                return Some(moves);
            };
            for step in cardfray_engine::menu::steps::<G>(&self.view, self.seat, &draft) {
                let mut next = draft.clone();
                match G::advance(&self.view, self.seat, &mut next, step) {
                    Some(mv) => {
                        let text = G::write(&mv, self.seat);
                        if !moves.contains(&text) {
                            moves.push(text);
                        }
                    }
                    None => drafts.push(next),
                }
            }
            if moves.len() > limit {
                break;
            }
        }
        None
    }

    pub fn check_not_over(&self) -> Result<(), Refusal> {
        if self.is_over() {
            Err(because("the game is over"))
        } else {
            Ok(())
        }
    }

    #[inline]
    pub fn knowledge(&self, seat: Seat) -> Knowledge<'_, G> {
        Knowledge {
            seat,
            view: self.state.view(Viewer::Seat(seat)),
            memory: &self.memories[seat.index()],
        }
    }

    /// Only the seat to move has begun a move.
    #[inline]
    pub fn draft_of(&self, seat: Seat) -> Cow<'_, G::Draft> {
        if seat == self.seat {
            Cow::Borrowed(&self.draft)
        } else {
            Cow::Owned(G::Draft::default())
        }
    }

    /// A bot's whole move for the seat to move, in a game that is not over.
    #[inline]
    pub fn choose(&self, bot: Bot, rng: &mut Rng) -> G::Move {
        match bot {
            Bot::Random => self.state.random_move(self.seat, rng),
            _ => bot.choose(&self.knowledge(self.seat), rng),
        }
    }

    /// `out` must be zeros.
    #[inline]
    pub fn observe(&self, seat: Seat, encoding: Encoding, setup: &Setup, out: &mut [u8]) {
        if seat == self.seat {
            let (view, memory, draft) = (&self.view, &self.memories[seat.index()], &self.draft);
            encoding.write::<G>(
                setup,
                &Decision {
                    seat,
                    view,
                    memory,
                    draft,
                },
                &self.legal,
                out,
            );
        } else {
            let (knowledge, draft) = (self.knowledge(seat), G::Draft::default());
            encoding.write(setup, &Decision::new(&knowledge, &draft), &[], out);
        }
    }

    /// Goes on in a world that was sampled for `own`. That seat keeps its memory and its half-built move.
    pub fn enter_world(&mut self, world: G, mut memories: Memories<G>, own: Seat, rng: Rng) {
        memories[own.index()].clone_from(&self.memories[own.index()]);
        G::fit_memory(&mut memories[own.index()], &world, Viewer::Seat(own));
        (self.state, self.memories, self.luck) = (world, memories, Luck::Seeded(rng));
        let own_draft = (own == self.seat).then(|| (self.draft.clone(), self.legal.clone()));
        self.settle(&mut ());
        if let Some(kept) = own_draft {
            (self.draft, self.legal) = kept;
        }
    }
}

/// At the end: 1 for a win, 0 for a draw, and -1 for a loss or for being out of a drawn game.
#[inline]
pub fn reward<G: Game>(state: &G, seat: Seat) -> f32 {
    if state.next() != Next::Over {
        return 0.0;
    }
    match Finish::of(state, seat) {
        Finish::Win => 1.0,
        Finish::Draw => 0.0,
        Finish::Loss => -1.0,
    }
}
