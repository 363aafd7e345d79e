//! With real cards: the targets left, Speed's count, and a handicap from past results.

use std::collections::BTreeMap;

use cardfray_engine::companion::{
    Companion, Key, Panel, PastGame, Screen, Sitting, Suggestion, require, said_if,
};
use cardfray_engine::placing::of_seat;
use cardfray_engine::{ChanceOutcome, Message, Refusal, Rules, Seat, Silent, Words, msg, spaced};

use super::arrange::by_rows;
use super::floor::{MAX_TARGETS, Target, Targets};
use super::state::TargetPractice;
use super::{INFO, TARGETS};

/// A handicap rests on the latest games, since people improve, and on more than one.
const RECENT_GAMES: usize = 5;
const FEWEST_GAMES: usize = 2;

pub struct Range {
    game: TargetPractice,
    laid: [Targets; 2],
    /// Who made the latest capture.
    scorer: Option<Seat>,
}

impl Companion for Range {
    fn start(sitting: &Sitting) -> Range {
        let game = TargetPractice::new(&sitting.setup);
        Range {
            laid: game.sides.map(|side| side.standing),
            game,
            scorer: None,
        }
    }

    fn enter(&mut self, entry: &mut Words, sitting: &Sitting) -> Result<(), Refusal> {
        entry.keyword("hit")?;
        let owner = sitting.seat(entry)?;
        let wanted = msg!("target-companion-wanted");
        let target = entry.number(wanted, 0..=MAX_TARGETS as i64 - 1)? as Target;
        require(self.game.sides[owner].standing.contains(target))?;
        // A card that lands squarely on a target touches no other.
        let landing = ChanceOutcome::Landing(self.game.floor.centre(target));
        (self.game.thrower, self.scorer) = (owner.other(), Some(owner.other()));
        self.game.resolve(&landing, &mut Silent);
        Ok(())
    }

    fn screen(&self, sitting: &Sitting) -> Screen {
        let seats = || sitting.seats().iter();
        let targets = |seat: Seat| {
            let standing = self.game.sides[seat].standing;
            let signs =
                by_rows(self.laid[seat]).map(|own| if standing.contains(own) { "?" } else { "-" });
            (of_seat("targets", seat), spaced(signs))
        };
        let turn = self.scorer.unwrap_or(sitting.starter()).to_string();
        Screen {
            stage: "playing",
            panels: seats().map(|seat| self.panel(seat, sitting)).collect(),
            position: Some(
                seats()
                    .map(targets)
                    .chain([("turn".to_owned(), turn)])
                    .collect(),
            ),
            suggestion: self.handicap(sitting),
            scores_standing: true,
            ..Screen::default()
        }
    }

    fn winner(&self) -> Option<Seat> {
        self.game.winner()
    }
}

impl Range {
    fn panel(&self, seat: Seat, sitting: &Sitting) -> Panel {
        let (floor, standing) = (self.game.floor, self.game.sides[seat].standing);
        // The owner sees them from behind: the thrower's left is their right, and the thrower's near row their far one.
        let key = |target: Target| {
            let (column, row) = (floor.columns() - 1 - target / 2, target % 2);
            let label = msg!(
                "target-companion-target",
                row = row + 1,
                column = column + 1
            );
            Key::card("?")
                .called(label)
                .entering(format!("hit {seat} {target}"))
                .only_if(standing.contains(target))
                .at((2 * column as i16, row as i16))
                .marked("gone", !standing.contains(target))
        };
        let count = self.laid[seat.other()].len() - self.game.quarry(seat).len();
        let news = match (self.scorer, floor.speed) {
            (None, true) => msg!("target-companion-start.speed"),
            (None, false) => said_if(seat == sitting.starter(), msg!("target-companion-start")),
            (Some(scorer), true) => said_if(scorer == seat, msg!("target-companion-call", count)),
            (Some(scorer), false) if scorer == seat => msg!("target-companion-again"),
            (Some(_), false) => msg!("target-companion-pick-up"),
        };
        Panel {
            phase: said_if(floor.speed, msg!("target-companion-count", count)),
            say: Message::sentences([news, msg!("target-companion-how")]),
            layout: self.laid[seat].iter().map(key).collect(),
            ..sitting.panel(seat, standing.len() as i32)
        }
    }

    /// The better player lays out fewer targets, in proportion to what each has captured, so that both should finish together.
    fn handicap(&self, sitting: &Sitting) -> Option<Suggestion> {
        let recent = &sitting.past[sitting.past.len().saturating_sub(RECENT_GAMES)..];
        let captures = |seat: Seat| {
            let taken = |game: &PastGame| {
                let rival = seat.other().index();
                Some(game.start.get(rival)?.saturating_sub(*game.end.get(rival)?))
            };
            recent
                .iter()
                .filter_map(taken)
                .map(usize::from)
                .sum::<usize>()
        };
        let better = sitting.seats().iter().max_by_key(|&seat| captures(seat))?;
        let (more, fewer) = (captures(better), captures(better.other()));
        let all = self.game.floor.all().len();
        let targets = (all * fewer + more / 2).checked_div(more)?.max(1);
        let is_in_use =
            self.laid[better].len() == targets && self.laid[better.other()].len() == all;
        if recent.len() < FEWEST_GAMES || is_in_use {
            return None;
        }
        let keys = TARGETS.map(|rule| INFO.house_rules[rule].key);
        let others = sitting.setup.changed().into_iter();
        let mut rules: BTreeMap<String, String> = others
            .filter(|(key, _)| !keys.contains(key))
            .map(|(key, value)| (key.to_owned(), value))
            .collect();
        let (seat, games) = (sitting.who(better), recent.len());
        let text = if targets < all {
            rules.insert(keys[better].to_owned(), targets.to_string());
            msg!(
                "target-companion-handicap",
                seat,
                games,
                more,
                fewer,
                targets
            )
        } else {
            msg!("target-companion-handicap.none")
        };
        Some(Suggestion { text, rules })
    }
}
