//! One game between bots, fixed by the seed and its index. Nothing else in the lab is compiled once for each game.

use std::convert::Infallible;

use cardfray_engine::{
    Bot, Driver, Game, Info, Line, MAX_SEATS, Measure, Position, Refusal, Rng, Seat, Silent, drive,
};
use cardfray_games::Visitor;
use cardfray_table::record::{self, Headers};

use crate::matchup::Matchup;
use crate::notes::Notes;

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

/// All that the lab needs of a game, without its type.
#[derive(Clone, Copy, Debug)]
pub struct AnyGame {
    /// Plays the game that has this seed and index.
    pub play: fn(&Matchup, u64, u64, Keep) -> Played,
    pub verbs: &'static [&'static str],
    pub measures: &'static [Measure],
    pub first_turn: Option<usize>,
}

impl AnyGame {
    pub fn of(info: &Info) -> Result<AnyGame, Refusal> {
        struct Erase;

        impl Visitor for Erase {
            type Output = AnyGame;

            fn visit<G: Game>(self) -> AnyGame {
                AnyGame {
                    play: play::<G>,
                    verbs: G::VERBS,
                    measures: G::MEASURES,
                    first_turn: G::FIRST_TURN,
                }
            }
        }

        cardfray_games::try_visit(info, Erase)
    }
}

fn play<G: Game>(matchup: &Matchup, seed: u64, index: u64, mut keep: Keep) -> Played {
    // Chance and the bots draw from separate streams, so that other bots or rules still meet the same deal.
    let mut chance = Rng::stream(seed, index);
    let rng = chance.fork();
    let seating = matchup.seating(index);
    let played = |winner: Option<Seat>, moves| Played {
        winner,
        winning_bot: winner.map(|seat| seating[seat]),
        moves,
    };

    let all_random = matchup.bots.iter().all(|&bot| bot == Bot::Random);
    if all_random && keep.notes.is_none() && keep.record.is_none() {
        let state = G::new(&matchup.setup);
        let mut game = RandomGame { state, chance, rng };
        let Ok(moves) = drive(&mut game);
        return played(game.state.winner(), moves);
    }

    if let Some(notes) = &mut keep.notes {
        notes.begin(matchup.setup.players(), G::VERBS.len(), G::MEASURES.len());
    }
    let mut game = FullGame::<G> {
        position: Position::new(&matchup.setup),
        bots: seating.map(|bot| matchup.bots[bot]),
        chance,
        rng,
        notes: keep.notes,
        lines: keep.record.is_some().then(Vec::new),
    };
    let Ok(moves) = drive(&mut game);
    if let Some(notes) = game.notes {
        notes.end(game.position.state());
    }
    if let (Some(text), Some(lines)) = (keep.record, game.lines) {
        *text = record::write(&headers(matchup, index), &lines);
    }
    played(game.position.state().winner(), moves)
}

fn headers(matchup: &Matchup, index: u64) -> Headers {
    let name = |seat| matchup.bot_in(Seat::at(seat), index).to_string();
    Headers {
        names: (0..matchup.bots.len()).map(name).collect(),
        ..Headers::new(matchup.setup)
    }
}

/// The state alone, which is all that random bots need.
struct RandomGame<G> {
    state: G,
    chance: Rng,
    rng: Rng,
}

impl<G: Game> Driver<G> for RandomGame<G> {
    type Error = Infallible;

    #[inline]
    fn state(&self) -> &G {
        &self.state
    }

    #[inline]
    fn deal(&mut self) -> Result<(), Infallible> {
        let outcome = self.state.chance().draw(&mut self.chance);
        self.state.resolve(&outcome, &mut Silent);
        Ok(())
    }

    #[inline]
    fn reaction(&mut self, _: Seat) -> u32 {
        Bot::Random.reaction(&mut self.rng)
    }

    #[inline]
    fn choose(&mut self, seat: Seat) -> G::Move {
        self.state.random_move(seat, &mut self.rng)
    }

    #[inline]
    fn play(&mut self, seat: Seat, mv: &G::Move) -> Result<(), Infallible> {
        self.state.play(seat, mv, &mut Silent);
        Ok(())
    }
}

/// The state with each seat's memory, and whatever else is to be kept.
struct FullGame<'a, G: Game> {
    position: Position<G>,
    /// By seat.
    bots: [Bot; MAX_SEATS],
    chance: Rng,
    rng: Rng,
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

impl<G: Game> Driver<G> for FullGame<'_, G> {
    type Error = Infallible;

    fn state(&self) -> &G {
        self.position.state()
    }

    fn deal(&mut self) -> Result<(), Infallible> {
        let sink = &mut noting(&mut self.notes);
        match &mut self.lines {
            None => self.position.settle(&mut self.chance, sink),
            Some(lines) => {
                let line = Line::dealt(self.position.state().chance(), &mut self.chance);
                // It answers the very chance that the state asked for, so it is accepted.
                let _ = self.position.apply(&line, sink);
                lines.push(line);
            }
        }
        Ok(())
    }

    fn reaction(&mut self, seat: Seat) -> u32 {
        self.bots[seat].reaction(&mut self.rng)
    }

    fn choose(&mut self, seat: Seat) -> G::Move {
        match self.bots[seat] {
            Bot::Random => self.position.state().random_move(seat, &mut self.rng),
            bot => bot.choose(&self.position.knowledge(seat), &mut self.rng),
        }
    }

    fn play(&mut self, seat: Seat, mv: &G::Move) -> Result<(), Infallible> {
        if let Some(notes) = &mut self.notes {
            notes.decision(self.position.state(), seat, mv);
        }
        if let Some(lines) = &mut self.lines {
            lines.push(Line::Move(seat, mv.clone()));
        }
        self.position.play(seat, mv, &mut noting(&mut self.notes));
        Ok(())
    }
}
