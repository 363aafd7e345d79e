//! The test kit: what every game must satisfy over seeded random play, and scenarios that read like a game.

mod moves;
mod scenario;
mod secrets;

pub use scenario::Scenario;

use crate::{
    Bot, Card, Game, Info, Line, Next, Pace, Position, Rng, Seat, Seats, Setup, Values, Viewer,
};

/// Fails the check that it stands in, with a formatted reason.
macro_rules! require {
    ($holds:expr, $($reason:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($reason)+));
        }
    };
}
use require;

/// No game of random moves is anywhere near this long.
const MOST_LINES: usize = 200_000;

/// Every player count with every mix of worded house rules, and with each numbered one at its ends.
pub fn setups(info: &'static Info) -> Vec<Setup> {
    let mut mixes: Vec<Vec<(&str, String)>> = vec![Vec::new()];
    let (worded, numbered): (Vec<_>, Vec<_>) = info
        .house_rules
        .iter()
        .partition(|rule| matches!(rule.values, Values::Words(_)));
    let with = |mix: &Vec<_>, setting| [mix.as_slice(), &[setting]].concat();
    for rule in worded {
        mixes = mixes
            .iter()
            .flat_map(|mix| {
                rule.range()
                    .map(|value| with(mix, (rule.key, rule.text(value))))
            })
            .collect();
    }
    for mix in mixes.clone() {
        for rule in &numbered {
            let ends = [rule.range().start.max(1), rule.range().end - 1];
            mixes.extend(ends.map(|value| with(&mix, (rule.key, rule.text(value)))));
        }
    }
    let counts = info.min_players..=info.max_players;
    counts
        .flat_map(|players| {
            mixes
                .iter()
                .filter_map(move |mix| Setup::new(info, players, mix.clone()).ok())
        })
        .collect()
}

/// Plays one seeded game, checking cards and legality at every line and all the rest at one decision in `every`.
/// Returns its lines, or what failed followed by the record so far.
pub fn check_game<G: Game>(setup: &Setup, seed: u64, every: usize) -> Result<Vec<Line<G>>, String> {
    let mut trial = Trial::<G> {
        position: Position::new(setup),
        witnessed: vec![Vec::new(); setup.players()],
        lines: Vec::new(),
        census: None,
    };
    match trial.run(&mut Rng::new(seed), every) {
        Ok(()) => Ok(trial.lines),
        Err(fault) => {
            let rules: String = setup
                .changed()
                .iter()
                .map(|(key, value)| format!("{key}: {value}\n"))
                .collect();
            let lines: String = trial.lines.iter().map(|line| format!("{line}\n")).collect();
            Err(format!(
                "game: {}\nplayers: {}\n{rules}\n{lines}# seed {seed}: {fault}",
                G::INFO.id,
                setup.players()
            ))
        }
    }
}

struct Trial<G: Game> {
    position: Position<G>,
    witnessed: Vec<Vec<G::Event>>,
    lines: Vec<Line<G>>,
    census: Option<Vec<Card>>,
}

impl<G: Game> Trial<G> {
    fn run(&mut self, rng: &mut Rng, every: usize) -> Result<(), String> {
        let mut pace = Pace::default();
        // Random play alone seldom reaches the later parts of a game.
        let sensible = rng.chance(0.2);
        let resigning = rng.chance(0.15);
        while self.lines.len() < MOST_LINES {
            let state = self.position.state();
            let line = match state.next() {
                Next::Over => {
                    return self
                        .check_cards()
                        .and_then(|()| secrets::check_ending(&self.position));
                }
                Next::Chance => Line::dealt(state.chance(), rng),
                Next::Move(seats) => {
                    let timed = state
                        .timing()
                        .map(|timing| pace.next(seats, &timing, |_| Bot::Easy.reaction(rng)));
                    let seat = timed.map_or(seats.first().unwrap_or_default(), |(seat, _)| seat);
                    let mut mv = match sensible {
                        true => Bot::Easy.choose(&self.position.knowledge(seat), rng),
                        false => state.random_move(seat, rng),
                    };
                    if let Some((_, at)) = timed {
                        G::stamp(&mut mv, at);
                    }
                    let quitter = Seat::at(rng.below(self.position.players()));
                    let resigns = resigning && state.is_in(quitter) && rng.chance(0.02);
                    self.check_cards()?;
                    if rng.below(every) == 0 {
                        self.check_decision(seats, seat, &mv, rng)?;
                    }
                    if resigns {
                        Line::Resign(quitter)
                    } else {
                        Line::Move(seat, mv)
                    }
                }
            };
            self.apply(line)?;
        }
        Err("the game does not end".to_owned())
    }

    fn apply(&mut self, line: Line<G>) -> Result<(), String> {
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

    fn check_decision(
        &self,
        seats: Seats,
        seat: Seat,
        mv: &G::Move,
        rng: &mut Rng,
    ) -> Result<(), String> {
        let actors = self
            .position
            .state()
            .may_pick_early()
            .map_or(seats, |early| seats.with(early));
        for actor in actors.iter() {
            moves::check_choices(&self.position, actor, rng)?;
            moves::check_bots(&self.position, actor, rng)?;
        }
        moves::check_spelling(&self.position, seat, mv)?;
        moves::check_changed(&self.position, seat, mv, rng)?;
        secrets::check_disguises(&self.position, seat, mv, rng)?;
        secrets::check_samples(&self.position, &self.witnessed, rng)
    }
}

fn sorted_census<G: Game>(state: &G) -> Vec<Card> {
    let mut cards = state.census();
    cards.sort_unstable();
    cards
}
