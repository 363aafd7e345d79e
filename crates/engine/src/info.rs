//! A game's descriptor.

use crate::scene::{Badge, BadgeValue};
use crate::{BotRatings, Chapter, HouseRule, Message, RuleFault, Rung, Setup, StudyInfo, msg};

type Reconcile = fn(&mut Setup) -> Result<(), RuleFault>;

/// A game's descriptor: every fact about it that needs none of its types. Its words are in its folder's catalogue.
#[derive(Debug)]
pub struct Info {
    /// Its name in records, commands and addresses. The game's folder has this name with `_` for `-`.
    pub id: &'static str,
    pub designer: &'static str,
    pub min_players: usize,
    pub max_players: usize,
    /// A typical game's length for a person.
    pub minutes: u8,
    /// [`Setup::MAX_RULES`] at most.
    pub house_rules: &'static [HouseRule],
    /// House rules that a front end sets for a quick game against bots, where it also seats the player at random.
    pub quick_play: &'static [(&'static str, &'static str)],
    /// The house rules, with their values, that give the game as its rulebook prints it.
    pub printed: &'static [(&'static str, &'static str)],
    /// In a game whose loser starts the rematch: the house rule, and its value, that lets seat 1 start.
    pub loser_starts: Option<(&'static str, &'static str)>,
    /// Checks house rules against each other, and gives a value that means the default the default's own spelling.
    pub reconcile: Option<Reconcile>,
    /// The first word of every kind of move.
    pub verbs: &'static [&'static str],
    /// The budget of `hard` when none is given. Set it to about 50 ms a decision.
    pub hard_iterations: u32,
    /// A game against bots is rated only under the conditions that are listed here.
    pub bot_ratings: &'static [BotRatings],
    /// The bots `level:1` and up.
    pub ladder: &'static [Rung],
    /// The weights of `medium@1` and `hard@1`; empty if the game has no such bots.
    pub frozen: &'static [&'static [u8]],
    pub study: StudyInfo,
    /// Every [kind](crate::Fault::kind) of mistake.
    pub faults: &'static [&'static str],
    /// The lesson, in TOML; empty if there is none. `docs/adding-a-game.md` gives the format.
    pub lesson: &'static str,
    /// The puzzles, in TOML; empty if there are none.
    pub puzzles: &'static str,
    /// What a solver is told after a puzzle's goal, worked out from its record.
    pub puzzle_facts: Option<fn(&str) -> Message>,
    /// Deal numbers, one a line, that `hard` wins without peeking: the daily deals. Empty if there are none.
    pub daily: &'static str,
    /// A solitaire's run of stages; empty if it has none.
    pub run: &'static [Chapter],
}

impl Info {
    /// A game for two with no house rules, lesson or puzzles. Give its id, designer and verbs, and take the rest from this with `..`.
    pub const DEFAULT: Info = Info {
        id: "",
        designer: "",
        min_players: 2,
        max_players: 2,
        minutes: 10,
        house_rules: &[],
        quick_play: &[],
        printed: &[],
        loser_starts: None,
        reconcile: None,
        verbs: &[],
        hard_iterations: 2000,
        bot_ratings: &[],
        ladder: &[],
        frozen: &[],
        study: StudyInfo::DEFAULT,
        faults: &[],
        lesson: "",
        puzzles: "",
        puzzle_facts: None,
        daily: "",
        run: &[],
    };

    #[inline]
    pub fn is_solitaire(&self) -> bool {
        self.max_players == 1
    }

    /// A solitaire's daily task is one of its listed deals, and any other game's a duel with a level that is quick.
    pub fn has_daily(&self) -> bool {
        if self.is_solitaire() {
            !self.daily.is_empty()
        } else {
            self.ladder.iter().any(|rung| !rung.searches)
        }
    }

    /// The entry whose id is the game's and then `rest`.
    pub(crate) fn entry(&self, rest: &str) -> Message {
        Message::new([self.id, rest].concat(), [])
    }

    pub fn title(&self) -> Message {
        self.entry("")
    }

    /// One line that makes someone want to play.
    pub fn pitch(&self) -> Message {
        self.entry(".pitch")
    }

    /// One short sentence that stays on the screen.
    pub fn goal(&self) -> Message {
        self.entry(".goal")
    }

    /// How the bot of this level plays, in a line.
    pub fn level_style(&self, level: u8) -> Message {
        self.entry(&format!("-level-{level}"))
    }

    /// What a standing of this size counts: "men".
    pub fn unit(&self, standing: i32) -> Message {
        Message::new([self.id, ".unit"].concat(), [("count", standing.into())])
    }

    /// "12 men".
    pub fn standing(&self, count: i32) -> Message {
        msg!("standing", count, unit = self.unit(count))
    }

    /// "1 player", "2–4 players".
    pub fn players(&self) -> Message {
        let (least, most) = (self.min_players, self.max_players);
        if least == most {
            msg!("players", count = most)
        } else {
            msg!("players-range", least, most)
        }
    }

    /// One of a piece's [marks](crate::scene::Piece::marks).
    pub fn mark(&self, mark: &str) -> Message {
        self.entry(&format!("-marks.{mark}"))
    }

    /// The name of a [kind](crate::Fault::kind) of mistake.
    pub fn fault(&self, kind: &str) -> Message {
        self.entry(&format!("-faults.{kind}"))
    }

    /// A badge, with what it is about: "cost 4".
    pub fn badge(&self, badge: &Badge) -> Message {
        let count = match badge.value {
            Some(BadgeValue::Number(number)) => Some(number),
            _ => None,
        };
        let arguments = [("text", (&badge.text).into()), ("count", count.into())];
        Message::new(format!("{}-badges.{}", self.id, badge.kind), arguments)
    }

    /// A [link](crate::scene::Link) of this kind, given the names of its ends.
    pub fn link(&self, kind: &str, from: Message, to: Message) -> Message {
        let ends = [("from", from.into()), ("to", to.into())];
        Message::new(format!("{}-links.{kind}", self.id), ends)
    }
}
