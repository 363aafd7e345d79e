//! What is known about a game before it starts.

use crate::{HouseRule, RuleFault, Setup};

type Reconcile = fn(&mut Setup) -> Result<(), RuleFault>;

#[derive(Debug)]
pub struct Info {
    /// Its name in records, commands and addresses. The game's folder has this name with `_` for `-`.
    pub id: &'static str,
    pub title: &'static str,
    pub designer: &'static str,
    /// One line that makes someone want to play.
    pub pitch: &'static str,
    /// One short sentence that stays on the screen.
    pub goal: &'static str,
    /// What a standing counts, as it follows the number: "men".
    pub standing: &'static str,
    /// The same after a 1: "man".
    pub standing_of_one: &'static str,
    pub min_players: usize,
    pub max_players: usize,
    /// A typical game's length for a person.
    pub minutes: u8,
    /// [`Setup::MAX_RULES`] at most.
    pub house_rules: &'static [HouseRule],
    /// House rules that a front end sets for a quick game against bots, where it also seats the player at random.
    pub quick_play: &'static [(&'static str, &'static str)],
    /// Checks house rules against each other, and gives a value that means the default the default's own spelling.
    pub reconcile: Option<Reconcile>,
    /// The rules page, in Markdown.
    pub rules: &'static str,
    /// The lesson, in TOML; empty if there is none. `docs/adding-a-game.md` gives the format.
    pub lesson: &'static str,
    /// The puzzles, in TOML; empty if there are none.
    pub puzzles: &'static str,
    /// Deal numbers, one a line, that `hard` wins without peeking: the daily deals. Empty if there are none.
    pub daily: &'static str,
}

impl Info {
    /// "12 men", "1 man".
    pub fn standing_in_words(&self, standing: i32) -> String {
        format!(
            "{standing} {}",
            if standing == 1 {
                self.standing_of_one
            } else {
                self.standing
            }
        )
    }

    pub fn is_solitaire(&self) -> bool {
        self.max_players == 1
    }

    /// "1 player", "2–4 players".
    pub fn players_text(&self) -> String {
        if self.min_players == self.max_players {
            return crate::counted(self.min_players, "player");
        }
        format!("{}–{} players", self.min_players, self.max_players)
    }
}
