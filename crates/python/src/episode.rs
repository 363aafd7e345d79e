//! A game taken one action at a time, by one seat at a time.

use cardfray_engine::{
    Bot, Chance, Finish, Game, Knowledge, Line, MAX_SEATS, Next, Outcome, Refusal, Rng, Seat,
    Seats, Setup, Sink, Step, StepList, Viewer,
};

/// In real time, a move is made at the first multiple of this many milliseconds at which its seat may move.
pub const TICK: u32 = 100;

/// Hears each line of the game's record.
pub trait Recorder<G: Game> {
    fn note(&mut self, line: impl FnOnce() -> Line<G>);
}

impl<G: Game> Recorder<G> for () {
    #[inline]
    fn note(&mut self, _: impl FnOnce() -> Line<G>) {}
}

impl<G: Game> Recorder<G> for Vec<Line<G>> {
    fn note(&mut self, line: impl FnOnce() -> Line<G>) {
        self.push(line());
    }
}

type Memories<G> = [Option<<G as cardfray_engine::Secrecy>::Memory>; MAX_SEATS];

#[derive(Clone)]
pub struct Episode<G: Game> {
    pub state: G,
    /// In a sampled world, only the seat that it was sampled for has one.
    memories: Memories<G>,
    chance: Rng,
    /// The seat to move, or once the game is over the last one.
    pub seat: Seat,
    view: G::View,
    pub draft: G::Draft,
    /// Empty once the game is over.
    pub legal: StepList,
}

fn remembering<G: Game>(memories: &mut Memories<G>) -> impl Sink<G> {
    |_: &G, event: G::Event| {
        for (index, memory) in memories.iter_mut().enumerate() {
            if let Some(memory) = memory
                && let Some(seen) = G::witness(&event, Viewer::Seat(Seat::at(index)))
            {
                G::remember(memory, &seen);
            }
        }
    }
}

impl<G: Game> Episode<G> {
    /// The game after `lines`, which the rules have accepted. `chance` decides whatever follows them.
    pub fn new(
        setup: &Setup,
        lines: &[Line<G>],
        chance: Rng,
        recorder: &mut impl Recorder<G>,
    ) -> Episode<G> {
        let mut state = G::new(setup);
        let mut memories = std::array::from_fn(|index| {
            (index < setup.players()).then(|| G::new_memory(setup, Seat::at(index)))
        });
        for line in lines {
            let sink = &mut remembering(&mut memories);
            match line {
                Line::Move(seat, mv) => state.play(*seat, mv, sink),
                Line::Resign(seat) => state.resign(*seat, sink),
                Line::Shuffle(_, cards) => state.resolve(&Outcome::Order(cards.clone()), sink),
                Line::Lands(spot) => state.resolve(&Outcome::Landing(*spot), sink),
            }
            recorder.note(|| line.clone());
        }
        let view = state.view(Viewer::Seat(Seat::FIRST));
        let mut episode = Episode {
            state,
            memories,
            chance,
            seat: Seat::FIRST,
            view,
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
            let outcome = chance.draw(&mut self.chance);
            self.state
                .resolve(&outcome, &mut remembering(&mut self.memories));
            recorder.note(|| match outcome {
                Outcome::Order(cards) => Line::Shuffle(pile.into(), cards),
                Outcome::Landing(spot) => Line::Lands(spot),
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
        self.view = self.state.view(Viewer::Seat(self.seat));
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
    pub fn check_action(&self, action: i64) -> Result<Step, Refusal> {
        Step::try_from(action)
            .ok()
            .filter(|step| self.legal.contains(step))
            .ok_or_else(|| match self.is_over() {
                true => Refusal::new("the game is over"),
                false => Refusal::new(format!(
                    "action {action} is not legal here; the legal ones are {:?}",
                    self.legal
                )),
            })
    }

    /// Takes a legal action.
    #[inline]
    pub fn step(&mut self, step: Step, recorder: &mut impl Recorder<G>) {
        match G::advance(&self.view, self.seat, &mut self.draft, step) {
            Some(mv) => self.play(mv, recorder),
            None => {
                self.legal.clear();
                G::steps(&self.view, self.seat, &self.draft, &mut self.legal);
            }
        }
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
            return Err(Refusal::new("the game keeps the time, so leave out \"at\""));
        }
        G::check(&self.view, self.seat, &mv)
            .map(|()| mv)
            .map_err(Refusal::new)
    }

    /// The move or the start of a move that a legal action makes, in record notation.
    pub fn name(&self, step: Step) -> String {
        let mut draft = self.draft.clone();
        match G::advance(&self.view, self.seat, &mut draft, step) {
            Some(mv) => G::write(&mv, self.seat),
            None => G::write_draft(&draft, self.seat) + cardfray_engine::menu::UNFINISHED,
        }
    }

    fn check_not_over(&self) -> Result<(), Refusal> {
        if self.is_over() {
            Err(Refusal::new("the game is over"))
        } else {
            Ok(())
        }
    }

    #[inline]
    fn knowledge(&self, seat: Seat) -> Result<Knowledge<'_, G>, Refusal> {
        let no_memory = || Refusal::new("a resampled state knows only what its own seat remembers");
        let memory = self.memories[seat].as_ref().ok_or_else(no_memory)?;
        let view = if seat == self.seat {
            self.view.clone()
        } else {
            self.state.view(Viewer::Seat(seat))
        };
        Ok(Knowledge { seat, view, memory })
    }

    /// A bot's whole move for the seat to move.
    pub fn choose(&self, bot: Bot, rng: &mut Rng) -> Result<G::Move, Refusal> {
        self.check_not_over()?;
        Ok(if bot == Bot::Random {
            self.state.random_move(self.seat, rng)
        } else {
            bot.choose(&self.knowledge(self.seat)?, rng)
        })
    }

    /// `out` must be zeros.
    #[inline]
    pub fn observe(&self, seat: Seat, out: &mut [u8]) -> Result<(), Refusal> {
        let no_draft = G::Draft::default();
        G::encode(
            &self.knowledge(seat)?,
            if seat == self.seat {
                &self.draft
            } else {
                &no_draft
            },
            out,
        );
        Ok(())
    }

    /// Draws everything that `seat` has not seen anew, the chance still to come included.
    pub fn resample(&mut self, seat: Seat, mut rng: Rng) -> Result<(), Refusal> {
        self.check_not_over()?;
        self.state = G::sample(&self.knowledge(seat)?, &mut rng);
        Seats::all(MAX_SEATS)
            .without(seat)
            .iter()
            .for_each(|other| self.memories[other] = None);
        self.chance = rng;
        let own_draft = (seat == self.seat).then(|| (self.draft.clone(), self.legal.clone()));
        self.settle(&mut ());
        if let Some(kept) = own_draft {
            (self.draft, self.legal) = kept;
        }
        Ok(())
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
