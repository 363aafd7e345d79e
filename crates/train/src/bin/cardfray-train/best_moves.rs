//! Finds puzzles with one clearly best move, where a weak bot went wrong.

use cardfray_engine::{Bot, Deal, Info, Message, Rng, Seat, Setup, msg};
use cardfray_games::FoundPuzzle;
use cardfray_table::{Effort, Mistake, Table};

/// What makes a puzzle of one game.
pub struct Recipe {
    rules: &'static [(&'static str, &'static str)],
    /// A longer record would be a lot to fetch, or to remember.
    max_decisions: usize,
    /// By how much the best move must beat the next.
    lead: f64,
    grading: Grading,
    /// Whether each question must have its share of the puzzles.
    is_varied: bool,
    /// The question for a kind of mistake, if it is a kind that is wanted.
    goal: fn(Option<&str>) -> Option<Message>,
}

enum Grading {
    /// A grade harder for each of these that misses it.
    Bots([Bot; 2]),
    /// A grade harder for each of these numbers that the opponent's standing is above.
    Standing([i32; 2]),
}

pub const SUPERJACK: Recipe = Recipe {
    rules: &[("first", "seat-1")],
    max_decisions: 110,
    lead: 0.08,
    grading: Grading::Bots([Bot::Medium, Bot::Hard(Some(1))]),
    is_varied: true,
    goal: |kind| match kind? {
        "block" => Some(msg!("superjack-puzzle-block")),
        "attack" => Some(msg!("superjack-puzzle-attack")),
        "gems" | "summon" | "boost" => Some(msg!("superjack-puzzle-gems")),
        _ => None,
    },
};

pub const COMMANDER: Recipe = Recipe {
    rules: &[],
    max_decisions: 24,
    lead: 0.05,
    grading: Grading::Bots([Bot::Easy, Bot::Medium]),
    is_varied: false,
    goal: |_| Some(msg!("commander-puzzle-best")),
};

/// With two men each, one card can decide the game before there is a whole deck to count.
pub const TWELVE_MAN_COMBAT: Recipe = Recipe {
    rules: &[("men", "2")],
    max_decisions: 40,
    lead: 0.1,
    grading: Grading::Bots([Bot::Medium, Bot::Hard(Some(1))]),
    is_varied: false,
    goal: |_| Some(msg!("twelve-puzzle-best")),
};

pub const TARGET_PRACTICE: Recipe = Recipe {
    rules: &[],
    max_decisions: 80,
    lead: 0.02,
    grading: Grading::Standing([2, 3]),
    is_varied: false,
    goal: |_| Some(msg!("target-puzzle-best")),
};

impl Recipe {
    /// The first puzzle of a wanted grade in the game that this seed plays.
    pub fn find(
        &self,
        info: &'static Info,
        seed: u64,
        wanted: &dyn Fn(u8) -> bool,
    ) -> Option<FoundPuzzle> {
        let setup = Setup::new(info, 2, self.rules.iter().copied()).ok()?;
        let mut table = cardfray_table::try_start(setup, Deal::numbered(seed)).ok()?;
        let (bot, rng) = (
            [Bot::Medium, Bot::Easy][seed as usize % 2],
            &mut Rng::new(seed),
        );
        while let Some(seat) = table.status().to_move.first()
            && table.decisions() < self.max_decisions
        {
            let mv = table.knowledge(seat)?.decide(bot, rng);
            table.play_bot_move(seat, &mv, 0).ok()?;
        }
        let seat = Seat::at(rng.below(2));
        let mistakes = table.review(seat, &mut |_, _| true)?.mistakes;
        let mut costly = mistakes.iter().filter(|mistake| mistake.cost >= self.lead);
        costly.find_map(|mistake| {
            self.puzzle(&*table.fork(mistake.decision - 1), seat, mistake, wanted)
        })
    }

    fn puzzle(
        &self,
        table: &dyn Table,
        seat: Seat,
        mistake: &Mistake,
        wanted: &dyn Fn(u8) -> bool,
    ) -> Option<FoundPuzzle> {
        let (goal, knowledge) = ((self.goal)(mistake.kind)?, table.knowledge(seat)?);
        let coach = knowledge.coach();
        let misses = |bot: &Bot| {
            let verdict = coach.verdict(&knowledge.choose(*bot, &mut Rng::new(0)));
            !verdict.is_ok_and(|verdict| verdict.as_good)
        };
        let is_clear = |effort| {
            let analysis = coach.analyse(Effort::new(effort)?, effort.into(), &mut || true)?;
            let [best, next, ..] = &analysis.options[..] else {
                return None;
            };
            (best.text == mistake.better && best.chance - next.chance >= self.lead).then_some(())
        };
        is_clear(1)?;
        let harder = match self.grading {
            Grading::Bots(bots) => bots.into_iter().filter(misses).count(),
            Grading::Standing(steps) => {
                let standing = table.status().standing[seat.other().index()];
                steps.into_iter().filter(|&step| standing > step).count()
            }
        };
        let grade = 1 + harder as u8;
        wanted(grade).then_some(())?;
        is_clear(2)?;
        Some(FoundPuzzle {
            grade,
            theme: self.is_varied.then(|| goal.id().to_owned()),
            goal,
            record: table.record(),
            solution: format!("{seat}: {}\n", mistake.better),
        })
    }
}
