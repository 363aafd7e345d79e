//! Puzzles from bots' games. Players' marks go by a puzzle's place, so new ones only go at the end.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use cardfray_games::{FoundPuzzle, card_capture, superjack};
use clap::{Args, ValueEnum};

use crate::best_moves::{self, Recipe};
use crate::{GAMES, SEED};

const GRADES: usize = 3;
/// How many new puzzles of a grade may have one theme.
const MAX_ALIKE: usize = 3;
const MAX_GAMES: u64 = 100_000;

#[derive(Clone, Copy, ValueEnum)]
enum Puzzled {
    CardCapture,
    Superjack,
    SuperjackBlocks,
    SuperjackAttacks,
    SuperjackGems,
    CaptureTheCommander,
    TargetPractice,
    TwelveManCombat,
}

#[derive(Args)]
pub struct Options {
    game: Puzzled,
    /// How many to add of each grade.
    #[arg(value_parser = clap::value_parser!(u8).range(1..))]
    each: u8,
    /// The folder of the games' sources.
    #[arg(long, default_value = GAMES)]
    sources: PathBuf,
}

#[derive(Clone, Copy)]
enum Finder {
    Win(fn(u64, &dyn Fn(u8) -> bool) -> Option<FoundPuzzle>),
    BestMove(&'static Recipe),
}

impl Puzzled {
    fn game_and_finder(self) -> (&'static str, Finder) {
        use Finder::{BestMove, Win};
        match self {
            Puzzled::CardCapture => ("card-capture", Win(card_capture::find_puzzle)),
            Puzzled::Superjack => ("superjack", Win(superjack::find_puzzle)),
            Puzzled::SuperjackBlocks => ("superjack", BestMove(&best_moves::BLOCKS)),
            Puzzled::SuperjackAttacks => ("superjack", BestMove(&best_moves::ATTACKS)),
            Puzzled::SuperjackGems => ("superjack", BestMove(&best_moves::GEMS)),
            Puzzled::CaptureTheCommander => {
                ("capture-the-commander", BestMove(&best_moves::COMMANDER))
            }
            Puzzled::TargetPractice => ("target-practice", BestMove(&best_moves::TARGET_PRACTICE)),
            Puzzled::TwelveManCombat => (
                "twelve-man-combat",
                BestMove(&best_moves::TWELVE_MAN_COMBAT),
            ),
        }
    }
}

impl Options {
    pub fn run(&self) -> Result<()> {
        let (game, finder) = self.game.game_and_finder();
        let info = cardfray_games::find(game)?;
        let find = |seed, wanted: &dyn Fn(u8) -> bool| match finder {
            Finder::Win(find) => find(seed, wanted),
            Finder::BestMove(recipe) => recipe.find(info, seed, wanted),
        };
        let path = self
            .sources
            .join(game.replace('-', "_"))
            .join("puzzles.toml");
        let old =
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        // Each length of the file has seeds of its own, so that no game is searched twice.
        let first_seed = SEED + MAX_GAMES * old.matches("[[puzzle]]").count() as u64;
        let grades = match finder {
            Finder::Win(_) => GRADES,
            Finder::BestMove(recipe) => recipe.grades(),
        };
        let found = self.search(find, grades, first_seed)?;
        let added: String = found.iter().map(|puzzle| entry(puzzle, finder)).collect();
        fs::write(&path, old + &added)?;
        println!("Added them to {}.", path.display());
        Ok(())
    }

    fn search(
        &self,
        find: impl Fn(u64, &dyn Fn(u8) -> bool) -> Option<FoundPuzzle>,
        grades: usize,
        first_seed: u64,
    ) -> Result<Vec<FoundPuzzle>> {
        let (each, mut found) = (usize::from(self.each), Vec::<FoundPuzzle>::new());
        for seed in first_seed..first_seed + MAX_GAMES {
            let of_grade = |grade| found.iter().filter(move |puzzle| puzzle.grade == grade);
            let Some(puzzle) = find(seed, &|grade| of_grade(grade).count() < each) else {
                continue;
            };
            let alike = of_grade(puzzle.grade).filter(|other| other.theme == puzzle.theme);
            let is_new = of_grade(puzzle.grade).all(|other| moves(other) != moves(&puzzle));
            let is_wanted = match puzzle.theme {
                Some(_) => alike.count() < MAX_ALIKE,
                None => is_new,
            };
            if is_wanted {
                println!("Game {}: grade {}", seed - first_seed + 1, puzzle.grade);
                found.push(puzzle);
            }
            if found.len() == grades * each {
                found.sort_by_key(|puzzle| puzzle.grade);
                return Ok(found);
            }
        }
        bail!(
            "{MAX_GAMES} games had only {} puzzles, and none was added: ask for fewer",
            found.len()
        )
    }
}

/// The solution, whichever seat has it.
fn moves(puzzle: &FoundPuzzle) -> &str {
    puzzle.solution.trim_start_matches(['1', '2'])
}

fn entry(puzzle: &FoundPuzzle, finder: Finder) -> String {
    let FoundPuzzle {
        grade,
        goal,
        record,
        solution,
        ..
    } = puzzle;
    let goal = goal.id();
    let kind = match finder {
        Finder::Win(_) => "",
        Finder::BestMove(_) => "kind = \"best\"\n",
    };
    format!(
        r#"
[[puzzle]]
{kind}grade = {grade}
goal = "{goal}"
record = """
{record}"""
solution = """
{solution}"""
"#
    )
}
