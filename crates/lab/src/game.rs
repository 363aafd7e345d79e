//! One game between bots, fixed by the seed and its index.

use cardfray_engine::{Bot, Game, Line, MAX_SEATS, Next, Pace, Position, Rng, Seat, Silent};
use cardfray_table::record::{self, Headers};

use crate::detail::Notes;
use crate::plan::Matchup;

#[derive(Clone, Copy, Debug, Default)]
pub struct Played {
    pub winner: Option<Seat>,
    /// The winner's place among the matchup's bots.
    pub winning_bot: Option<usize>,
    pub moves: u64,
}

/// What to keep of a game beside its result. None of it changes how the game goes.
#[derive(Default)]
pub struct Keep<'a> {
    pub notes: Option<&'a mut Notes>,
    pub record: Option<&'a mut String>,
}

#[inline]
pub fn play<G: Game>(matchup: &Matchup, seed: u64, index: u64, keep: Keep) -> Played {
    if keep.notes.is_none()
        && keep.record.is_none()
        && matchup.bots.iter().all(|&bot| bot == Bot::Random)
    {
        return play_on(&mut Bare(G::new(&matchup.setup)), matchup, seed, index);
    }
    let lines = keep.record.is_some().then(Vec::new);
    let mut board = Watched::<G> {
        position: Position::new(&matchup.setup),
        notes: keep.notes,
        lines,
    };
    if let Some(notes) = &mut board.notes {
        notes.begin::<G>(matchup.setup.players());
    }
    let played = play_on(&mut board, matchup, seed, index);
    if let Some(notes) = board.notes {
        notes.end(board.position.state());
    }
    if let (Some(text), Some(lines)) = (keep.record, board.lines) {
        let name = |seat| matchup.bot_in(Seat::at(seat), index).to_string();
        let names = (0..matchup.bots.len()).map(name).collect();
        *text = record::write(
            &Headers {
                names,
                ..Headers::new(matchup.setup)
            },
            &lines,
        );
    }
    played
}

/// Chance and the bots draw from separate streams, so that other bots or rules still meet the same deal.
#[inline]
fn play_on<G: Game>(board: &mut impl Board<G>, matchup: &Matchup, seed: u64, index: u64) -> Played {
    let mut chance = Rng::stream(seed, index);
    let mut rng = chance.fork();
    let seating = matchup.seating(index);
    let bots: [Bot; MAX_SEATS] = seating.map(|bot| matchup.bots[bot]);
    let (mut pace, mut moves) = (Pace::default(), 0);
    loop {
        let seats = match board.state().next() {
            Next::Move(seats) => seats,
            Next::Chance => {
                board.deal(&mut chance);
                continue;
            }
            Next::Over => {
                let winner = board.state().winner();
                return Played {
                    winner,
                    winning_bot: winner.map(|seat| seating[seat]),
                    moves,
                };
            }
        };
        let due = board
            .state()
            .timing()
            .map(|timing| pace.next(seats, &timing, |seat| bots[seat].reaction(&mut rng)));
        let seat = due.map_or(seats.first().unwrap_or_default(), |(seat, _)| seat);
        let mut mv = board.choose(bots[seat], seat, &mut rng);
        if let Some((_, at)) = due {
            G::stamp(&mut mv, at);
        }
        board.play(seat, &mv);
        moves += 1;
    }
}

trait Board<G: Game> {
    fn state(&self) -> &G;
    fn deal(&mut self, chance: &mut Rng);
    fn choose(&self, bot: Bot, seat: Seat, rng: &mut Rng) -> G::Move;
    fn play(&mut self, seat: Seat, mv: &G::Move);
}

/// The state alone, which is all that random bots need.
struct Bare<G>(G);

impl<G: Game> Board<G> for Bare<G> {
    #[inline]
    fn state(&self) -> &G {
        &self.0
    }

    #[inline]
    fn deal(&mut self, chance: &mut Rng) {
        let outcome = self.0.chance().draw(chance);
        self.0.resolve(&outcome, &mut Silent);
    }

    #[inline]
    fn choose(&self, _: Bot, seat: Seat, rng: &mut Rng) -> G::Move {
        self.0.random_move(seat, rng)
    }

    #[inline]
    fn play(&mut self, seat: Seat, mv: &G::Move) {
        self.0.play(seat, mv, &mut Silent);
    }
}

/// The state with each seat's memory, and whatever else is to be kept.
struct Watched<'a, G: Game> {
    position: Position<G>,
    notes: Option<&'a mut Notes>,
    lines: Option<Vec<Line<G>>>,
}

fn noting<G: Game>(notes: &mut Option<&mut Notes>) -> impl FnMut(&G, G::Event) {
    move |state, event| {
        if let Some(notes) = notes {
            notes.event(state, &event);
        }
    }
}

impl<G: Game> Board<G> for Watched<'_, G> {
    fn state(&self) -> &G {
        self.position.state()
    }

    fn deal(&mut self, chance: &mut Rng) {
        let sink = &mut noting(&mut self.notes);
        let Some(lines) = &mut self.lines else {
            return self.position.settle(chance, sink);
        };
        let line = Line::dealt(self.position.state().chance(), chance);
        // It answers the very chance that the state asked for, so it is accepted.
        let _ = self.position.apply(&line, sink);
        lines.push(line);
    }

    fn choose(&self, bot: Bot, seat: Seat, rng: &mut Rng) -> G::Move {
        match bot {
            Bot::Random => self.state().random_move(seat, rng),
            _ => bot.choose(&self.position.knowledge(seat), rng),
        }
    }

    fn play(&mut self, seat: Seat, mv: &G::Move) {
        if let Some(notes) = &mut self.notes {
            notes.decision(self.position.state(), seat, mv);
        }
        if let Some(lines) = &mut self.lines {
            lines.push(Line::Move(seat, mv.clone()));
        }
        self.position.play(seat, mv, &mut noting(&mut self.notes));
    }
}
