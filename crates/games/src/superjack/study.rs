//! What the lab counts.

use cardfray_engine::{Card, Measure, Seat, Study, StudyInfo};

use super::bot::OPTIONAL_MOVES;
use super::event::Event;
use super::gems;
use super::moves::Action;
use super::state::Superjack;

const SUMMONS: usize = 0;
const CHARGES: usize = 1;
const FIREBALLS: usize = 2;
const ACE_SPELLS: usize = 3;
const PAIRS: usize = 4;
const STRAIGHTS: usize = 5;
const SUPERJACKS: usize = 6;
const SACRIFICES: usize = 7;
const FIRST_TURNS: usize = 8;
const TURNS: usize = 9;

const GEMS: usize = 0;
const CREATURES: usize = 1;

const STALLED: Measure = Measure::new("40 turns without progress", "superjack-study-stalled");
const LAST_IN: Measure = Measure::new("last player in", "superjack-study-last-in");

pub const STUDY: StudyInfo = StudyInfo {
    measures: &[
        Measure::new("summons", "superjack-study-summons"),
        Measure::new("Royal Charges", "superjack-study-royal-charges"),
        Measure::new("Fireballs", "superjack-study-fireballs"),
        Measure::new("Ace spells", "superjack-study-ace-spells"),
        Measure::new("pairs", "superjack-study-pairs"),
        Measure::new("straights", "superjack-study-straights"),
        Measure::new("Superjacks", "superjack-study-superjacks"),
        Measure::new("Royal Sacrifices", "superjack-study-royal-sacrifices"),
        Measure::new("first turns", "superjack-study-first-turns"),
        Measure::new("turns", "superjack-study-turns"),
    ],
    first_turn: Some(FIRST_TURNS),
    turns: Some(TURNS),
    balancing_rules: &["first-draw", "later-cards", "later-health", "mulligan"],
    card_kinds: &[
        Measure::new("gems", "superjack-study-gems"),
        Measure::new("creatures", "superjack-study-creatures"),
    ],
    optional_moves: OPTIONAL_MOVES,
    endings: &[STALLED, LAST_IN, Measure::RESIGNATION],
};

impl Study for Superjack {
    fn measure(&self, event: &Event, count: &mut impl FnMut(usize, Seat, u32)) {
        if let Event::TurnBegan(seat) = *event {
            count(TURNS, seat, 1);
        }
        let (seat, measure, charged) = match *event {
            Event::TurnBegan(seat) if self.table.turns == 1 => (seat, FIRST_TURNS, false),
            Event::AceEntered { seat, charged, .. } => (seat, SUMMONS, charged),
            Event::SuperjackMade { seat, .. } => (seat, SUPERJACKS, false),
            Event::Acted { seat, action, .. } => match action {
                Action::Summon { card, gems } if card.rank() != Card::ACE => {
                    (seat, SUMMONS, gems::charges(gems))
                }
                Action::Fireball { .. } => (seat, FIREBALLS, false),
                Action::Destroy { .. } | Action::Counter { .. } => (seat, ACE_SPELLS, false),
                Action::Equip { .. } => (seat, PAIRS, false),
                Action::Heal(_)
                | Action::Research(_)
                | Action::Revive { .. }
                | Action::Steal { .. } => (seat, STRAIGHTS, false),
                Action::Royal { .. } => (seat, SACRIFICES, false),
                _ => return,
            },
            _ => return,
        };
        count(measure, seat, 1);
        if charged {
            count(CHARGES, seat, 1);
        }
    }

    fn opening_cards(&self, seat: Seat, hold: &mut impl FnMut(Card, Option<usize>)) {
        for card in self.hands[seat].iter() {
            let is_gem = gems::GEMS.contains(card);
            hold(card, Some(if is_gem { GEMS } else { CREATURES }));
        }
    }

    fn ending(&self) -> &'static str {
        match self.table.winner() {
            None => STALLED.key,
            Some(winner) if self.table.resigned.with(winner) == self.table.all_seats() => {
                Measure::RESIGNATION.key
            }
            Some(_) => LAST_IN.key,
        }
    }
}
