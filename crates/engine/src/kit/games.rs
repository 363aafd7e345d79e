//! Seeded games, checked as they are played.

use super::require::require;
use super::secrets::{self, sorted_census};
use super::{Coverage, moves, setups, twins};
use crate::{Bot, Card, Driver, Game, Line, Position, Rng, Seat, Setup, Viewer, drive};

/// No game of random moves is anywhere near this long.
const MAX_LINES: usize = 200_000;

/// The whole kit: [`check_game`] on at least so many `games`, and on each of the game's [`setups`]. It also fails if the
/// secrecy checks had too little to compare, or if the ladder does not rise.
pub fn check<G: Game>(games: usize, every: usize) -> Result<Coverage, String> {
    moves::check_ladder(G::INFO)?;
    let (setups, mut coverage) = (setups(G::INFO), Coverage::default());
    let games = setups.iter().cycle().take(setups.len().max(games));
    for (setup, seed) in games.zip(0..) {
        play::<G>(setup, seed, every, &mut coverage)?;
    }
    if !G::NOTHING_HIDDEN {
        coverage.check()?;
    }
    Ok(coverage)
}

/// Plays one seeded game, checking cards and legality at every line and all the rest at one decision in `every`.
/// Returns its lines, or what failed followed by the record so far.
pub fn check_game<G: Game>(setup: &Setup, seed: u64, every: usize) -> Result<Vec<Line<G>>, String> {
    play(setup, seed, every, &mut Coverage::default())
}

fn play<G: Game>(
    setup: &Setup,
    seed: u64,
    every: usize,
    coverage: &mut Coverage,
) -> Result<Vec<Line<G>>, String> {
    let mut game = CheckedGame::<G>::new(Position::new(setup), seed, every, coverage);
    let Err(fault) = drive(&mut game).and_then(|_| game.check_ending()) else {
        return Ok(game.lines);
    };
    let rules = setup.changed().into_iter();
    let rules: String = rules
        .map(|(key, value)| format!("{key}: {value}\n"))
        .collect();
    let lines: String = game.lines.iter().map(|line| format!("{line}\n")).collect();
    let (id, players) = (G::INFO.id, setup.players());
    Err(format!(
        "game: {id}\nplayers: {players}\n{rules}\n{lines}# seed {seed}: {fault}"
    ))
}

/// Plays a position that was set up to its end, with the checks of [`check_game`] that need no past.
pub(super) fn play_on<G: Game>(
    position: Position<G>,
    seed: u64,
    every: usize,
) -> Result<(), String> {
    let coverage = &mut Coverage::default();
    let mut game = CheckedGame {
        is_placed: true,
        uses_bots: seed.is_multiple_of(2),
        // It may have little left to hide.
        was_disguised: true,
        ..CheckedGame::new(position, seed, every, coverage)
    };
    drive(&mut game).and_then(|_| game.check_ending())
}

struct CheckedGame<'a, G: Game> {
    position: Position<G>,
    witnessed: Vec<Vec<G::Event>>,
    lines: Vec<Line<G>>,
    census: Option<Vec<Card>>,
    every: usize,
    coverage: &'a mut Coverage,
    is_placed: bool,
    uses_bots: bool,
    may_resign: bool,
    /// Whether a seat has been unable to tell the state from another.
    has_secret: bool,
    /// Whether a disguise has changed anything.
    was_disguised: bool,
    rng: Rng,
}

impl<G: Game> Driver<G> for CheckedGame<'_, G> {
    type Error = String;

    fn state(&self) -> &G {
        self.position.state()
    }

    fn deal(&mut self) -> Result<(), String> {
        let line = Line::dealt(self.position.state().chance(), &mut self.rng);
        self.apply(line)
    }

    fn reaction(&mut self, _: Seat) -> u32 {
        Bot::Easy.reaction(&mut self.rng)
    }

    fn choose(&mut self, seat: Seat) -> G::Move {
        if self.uses_bots {
            Bot::Easy.choose(&self.position.knowledge(seat), &mut self.rng)
        } else {
            self.position.state().random_move(seat, &mut self.rng)
        }
    }

    fn play(&mut self, seat: Seat, mv: &G::Move) -> Result<(), String> {
        self.check_cards()?;
        self.look_for_secrets(seat)?;
        if self.is_placed && self.lines.is_empty() || self.rng.below(self.every) == 0 {
            self.check_decision(seat, mv)?;
        }
        let quitter = Seat::at(self.rng.below(self.position.players()));
        if self.may_resign && self.state().is_in(quitter) && self.rng.chance(0.02) {
            return self.apply(Line::Resign(quitter));
        }
        self.apply(Line::Move(seat, mv.clone()))
    }
}

impl<'a, G: Game> CheckedGame<'a, G> {
    fn new(position: Position<G>, seed: u64, every: usize, coverage: &'a mut Coverage) -> Self {
        let mut rng = Rng::new(seed);
        CheckedGame {
            witnessed: vec![Vec::new(); position.players()],
            position,
            lines: Vec::new(),
            census: None,
            every,
            coverage,
            is_placed: false,
            // Random play alone seldom reaches the later parts of a game.
            uses_bots: rng.chance(0.2),
            may_resign: rng.chance(0.15),
            has_secret: false,
            was_disguised: false,
            rng,
        }
    }

    fn apply(&mut self, line: Line<G>) -> Result<(), String> {
        require!(self.lines.len() < MAX_LINES, "the game does not end");
        let witnessed = &mut self.witnessed;
        let applied = self.position.apply(&line, &mut |_: &G, event: G::Event| {
            for (index, events) in witnessed.iter_mut().enumerate() {
                events.extend(G::witness(&event, Viewer::Seat(Seat::at(index))));
            }
        });
        self.lines.push(line);
        applied.map_err(|refusal| format!("a generated line is refused: {refusal}"))
    }

    fn check_cards(&mut self) -> Result<(), String> {
        let now = sorted_census(self.position.state());
        let first = self.census.get_or_insert_with(|| now.clone());
        require!(
            now == *first,
            "cards are not conserved: {now:?} were {first:?}"
        );
        self.position.state().invariants()
    }

    /// Holds `disguise` and `NOTHING_HIDDEN` against `sample`, which is written apart from them.
    fn look_for_secrets(&mut self, seat: Seat) -> Result<(), String> {
        if self.was_disguised {
            return Ok(());
        }
        let (state, rng) = (self.position.state(), &mut self.rng);
        self.has_secret |= G::sample(&self.position.knowledge(seat), rng) != *state;
        // With few cards hidden, one disguise may put them back as they were.
        let tries = if self.has_secret { 32 } else { 1 };
        self.was_disguised = (0..tries).any(|_| state.disguise(Some(seat), rng) != *state);
        require!(
            !(G::NOTHING_HIDDEN && (self.has_secret || self.was_disguised)),
            "NOTHING_HIDDEN is set, yet something is hidden from seat {seat}"
        );
        Ok(())
    }

    fn check_decision(&mut self, seat: Seat, mv: &G::Move) -> Result<(), String> {
        let (position, rng) = (&self.position, &mut self.rng);
        let early = position.state().may_pick_early();
        for actor in position.to_move().iter().chain(early) {
            moves::check_choices(position, actor, rng)?;
            moves::check_bots(position, actor, rng)?;
        }
        moves::check_spelling(position, seat, mv)?;
        moves::check_changed(position, seat, mv, rng)?;
        twins::check_twins(position, seat, mv, self.coverage, rng)?;
        let witnessed = (!self.is_placed).then_some(&self.witnessed[..]);
        secrets::check_samples(position, witnessed, rng)
    }

    fn check_ending(&mut self) -> Result<(), String> {
        self.check_cards()?;
        require!(
            self.was_disguised || !self.has_secret,
            "disguise returns its input, though a sampled world shows that something is hidden"
        );
        secrets::check_ending(&self.position)
    }
}
