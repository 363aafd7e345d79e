//! What the lab counts.

use cardfray_engine::{Measure, Seat, Study, StudyInfo};

use super::bot::OPTIONAL_MOVES;
use super::event::Event;
use super::state::{Phase, TargetPractice};

const MISSES: usize = 0;
const SINGLES: usize = 1;
const DOUBLES: usize = 2;
const TRIPLES: usize = 3;
const QUADRUPLES: usize = 4;
const LAST_TARGET_MISSES: usize = 5;
const EMPTY_HANDS: usize = 6;

const STALLED: Measure = Measure::new("too many misses running", "target-practice-study-stalled");
const CLEARED: Measure = Measure::new("last target captured", "target-practice-study-cleared");

pub const STUDY: StudyInfo = StudyInfo {
    measures: &[
        Measure::new("misses", "target-practice-study-misses"),
        Measure::new("single captures", "target-practice-study-single-captures"),
        Measure::new("double captures", "target-practice-study-double-captures"),
        Measure::new("triple captures", "target-practice-study-triple-captures"),
        Measure::new(
            "quadruple captures",
            "target-practice-study-quadruple-captures",
        ),
        Measure::new(
            "misses at the last target",
            "target-practice-study-misses-at-the-last-target",
        ),
        Measure::new("empty hands", "target-practice-study-empty-hands"),
    ],
    balancing_rules: &["targets-1", "distance", "deck", "gaps"],
    optional_moves: OPTIONAL_MOVES,
    endings: &[STALLED, CLEARED, Measure::RESIGNATION],
    ..StudyInfo::DEFAULT
};

impl Study for TargetPractice {
    fn measure(&self, event: &Event, count: &mut impl FnMut(usize, Seat, u32)) {
        match *event {
            Event::Landed {
                card,
                captured,
                left,
                ..
            } => {
                count(
                    [MISSES, SINGLES, DOUBLES, TRIPLES, QUADRUPLES][captured.len()],
                    card.by,
                    1,
                );
                if captured.is_empty() && left == 1 {
                    count(LAST_TARGET_MISSES, card.by, 1);
                }
            }
            Event::RanOut { seat } | Event::Collected { seat, .. } => count(EMPTY_HANDS, seat, 1),
            _ => {}
        }
    }

    fn ending(&self) -> &'static str {
        match self.phase {
            Phase::Resigned { .. } => Measure::RESIGNATION.key,
            Phase::Drawn => STALLED.key,
            _ => CLEARED.key,
        }
    }
}
