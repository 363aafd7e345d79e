//! Finds puzzles with one clearly best move, in games between weak bots.

use cardfray_engine::{Bot, Deal, Info, Message, Rng, Seat, Setup, msg};
use cardfray_games::FoundPuzzle;
use cardfray_table::{Effort, Table};

/// What makes one kind of puzzle.
pub struct Recipe {
    goal: Message,
    /// The house rules, each with the values that a game may have.
    rules: &'static [(&'static str, &'static [&'static str])],
    /// A longer record would be a lot to fetch, or to remember.
    max_decisions: usize,
    /// The best move and the next must each start with one of these. With none, any move will do.
    verbs: &'static [&'static str],
    /// By how much the best move must beat the next.
    lead: f64,
    grading: Grading,
}

enum Grading {
    /// A grade harder for each of these that misses it.
    Bots(&'static [Bot]),
    /// A grade harder if the opponent's standing is above this.
    Standing(i32),
}

const fn superjack(goal: Message, verbs: &'static [&'static str]) -> Recipe {
    Recipe {
        goal,
        rules: &[("first", &["seat-1"])],
        max_decisions: 130,
        verbs,
        lead: 0.07,
        grading: Grading::Bots(&[Bot::Medium]),
    }
}

pub static BLOCKS: Recipe = superjack(msg!("superjack-puzzle-block"), &["block"]);
/// They are too rare to sort into grades.
pub static ATTACKS: Recipe = {
    let mut recipe = superjack(msg!("superjack-puzzle-attack"), &["attack", "end"]);
    recipe.grading = Grading::Bots(&[]);
    recipe
};
pub static GEMS: Recipe = superjack(
    msg!("superjack-puzzle-gems"),
    &["gem", "summon", "mine", "draw", "equip"],
);

pub static COMMANDER: Recipe = Recipe {
    goal: msg!("commander-puzzle-best"),
    rules: &[],
    max_decisions: 24,
    verbs: &[],
    lead: 0.05,
    grading: Grading::Bots(&[Bot::Easy, Bot::Medium]),
};

/// With two men each, one card can decide the game before there is a whole deck to count.
pub static TWELVE_MAN_COMBAT: Recipe = Recipe {
    goal: msg!("twelve-puzzle-best"),
    rules: &[("men", &["2"])],
    max_decisions: 40,
    verbs: &[],
    lead: 0.1,
    grading: Grading::Bots(&[Bot::Medium, Bot::Hard(Some(1))]),
};

/// Groups of targets that lie apart can be cleared in any order, so only a small group has one best aim.
pub static TARGET_PRACTICE: Recipe = Recipe {
    goal: msg!("target-puzzle-best"),
    rules: &[
        ("targets-1", &["2", "4", "6", "8"]),
        ("targets-2", &["2", "4", "6", "8"]),
        ("distance", &["1", "2", "3"]),
    ],
    max_decisions: 80,
    verbs: &[],
    lead: 0.015,
    grading: Grading::Standing(2),
};

impl Recipe {
    pub fn grades(&self) -> usize {
        match self.grading {
            Grading::Bots(bots) => 1 + bots.len(),
            Grading::Standing(_) => 2,
        }
    }

    /// The first puzzle of a wanted grade in the game that this seed plays.
    pub fn find(
        &self,
        info: &'static Info,
        seed: u64,
        wanted: &dyn Fn(u8) -> bool,
    ) -> Option<FoundPuzzle> {
        let rng = &mut Rng::new(seed);
        let rules = self.rules.iter();
        let drawn = rules.map(|&(key, values)| (key, values[rng.below(values.len())]));
        let setup = Setup::new(info, 2, drawn).ok()?;
        let mut table = cardfray_table::try_start(setup, Deal::numbered(seed)).ok()?;
        while let Some(seat) = table.status().to_move.first()
            && table.decisions() < self.max_decisions
        {
            let bot = [Bot::Medium, Bot::Easy][(seed as usize + seat.index()) % 2];
            let played = table.knowledge(seat)?.choose(bot, rng);
            if let Some(puzzle) = self.puzzle(table.as_ref(), seat, &played, wanted) {
                return Some(puzzle);
            }
            table.play(seat, &played, 0).ok()?;
        }
        None
    }

    fn allows(&self, mv: &str) -> bool {
        self.verbs.is_empty() || self.verbs.iter().any(|verb| mv.starts_with(verb))
    }

    /// The position is a puzzle only if the bot got it wrong, since most clearly best moves are obvious.
    fn puzzle(
        &self,
        table: &dyn Table,
        seat: Seat,
        played: &str,
        wanted: &dyn Fn(u8) -> bool,
    ) -> Option<FoundPuzzle> {
        let knowledge = table.knowledge(seat).filter(|_| self.allows(played))?;
        let coach = knowledge.coach();
        let clear_best = |effort| {
            let analysis = coach.analyse(Effort::new(effort)?, effort.into(), &mut || true)?;
            let [best, next, ..] = &analysis.options[..] else {
                return None;
            };
            let is_of_kind = self.allows(&best.text) && self.allows(&next.text);
            (is_of_kind && best.chance - next.chance >= self.lead).then(|| best.text.clone())
        };
        let misses = |mv: &str| !coach.verdict(mv).is_ok_and(|verdict| verdict.as_good);
        let best = clear_best(0).filter(|best| best != played && misses(played))?;
        let harder = match self.grading {
            Grading::Bots(bots) => {
                let choice = |&bot| knowledge.choose(bot, &mut Rng::new(0));
                bots.iter().map(choice).filter(|mv| misses(mv)).count()
            }
            Grading::Standing(few) => {
                usize::from(table.status().standing[seat.other().index()] > few)
            }
        };
        let grade = 1 + harder as u8;
        let holds = |effort| clear_best(effort).as_ref() == Some(&best);
        (wanted(grade) && holds(1) && holds(2)).then(|| FoundPuzzle {
            grade,
            theme: None,
            goal: self.goal.clone(),
            record: table.record(),
            solution: format!("{seat}: {best}\n"),
        })
    }
}
