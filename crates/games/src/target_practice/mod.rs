//! Target Practice, by Jim DuBois: throw cards across the floor and land them on the other side's targets.

mod arrange;
mod audit;
mod bot;
mod companion;
mod encoding;
mod event;
mod floor;
mod legal;
mod narration;
mod notation;
mod odds;
mod presentation;
mod rules;
mod scaled;
mod scene;
mod secrecy;
mod state;
mod steps;
mod study;
#[cfg(test)]
mod tests;

use cardfray_engine::{BotRatings, HouseRule, Info, Refusal, RuleFault, Setup, Values, msg};

use floor::Floor;
pub use state::TargetPractice;

const DISTANCE: usize = 0;
const DECK: usize = 1;
const TARGETS: [usize; 2] = [2, 3];
const VARIANT: usize = 4;
const GAPS: usize = 5;

static INFO: Info = Info {
    id: "target-practice",
    designer: "Jim DuBois",
    min_players: 2,
    max_players: 2,
    minutes: 5,
    house_rules: &[
        HouseRule {
            key: "distance",
            values: Values::Number {
                min: 1,
                max: Floor::MAX_METRES as u16,
                default: 2,
            },
        },
        HouseRule {
            key: "deck",
            values: Values::Words(&["full", "split"]),
        },
        HouseRule {
            key: "targets-1",
            values: Values::UpTo {
                max: floor::MAX_TARGETS as u16,
            },
        },
        HouseRule {
            key: "targets-2",
            values: Values::UpTo {
                max: floor::MAX_TARGETS as u16,
            },
        },
        HouseRule {
            key: "variant",
            values: Values::Words(&["classic", "speed"]),
        },
        HouseRule {
            key: "gaps",
            values: Values::Words(&["close", "printed"]),
        },
    ],
    printed: &[("gaps", "printed")],
    reconcile: Some(reconcile),
    verbs: &["throw", "collect"],
    // The number of layouts solved exactly: all those of six columns.
    hard_iterations: 1 << 12,
    bot_ratings: &[
        BotRatings::standard(2, [420, 1360, 1500, 1520]),
        BotRatings::printed(2, [400, 1370, 1500, 1510]),
    ],
    ladder: bot::LADDER,
    frozen: &[
        include_bytes!("frozen/medium-1.weights"),
        include_bytes!("frozen/hard-1.weights"),
    ],
    study: study::STUDY,
    faults: &["aim", "haul", "finish"],
    lesson: include_str!("lesson.toml"),
    puzzles: include_str!("puzzles.toml"),
    ..Info::DEFAULT
};

#[inline]
fn floor_of(setup: &Setup) -> Floor {
    let speed = setup.value(VARIANT) == 1;
    Floor {
        speed,
        wide: setup.value(GAPS) == 1 && !speed,
        metres: setup.value(DISTANCE) as u8,
    }
}

fn reconcile(setup: &mut Setup) -> Result<(), RuleFault> {
    let all = floor_of(setup).all().len();
    for rule in TARGETS {
        let (key, targets) = (INFO.house_rules[rule].key, usize::from(setup.value(rule)));
        if targets > all {
            let refusal = Refusal::new(msg!("target-too-many", key, most = all, targets));
            return Err(RuleFault {
                key: key.to_owned(),
                refusal,
            });
        }
        if targets == all {
            setup.reset(rule);
        }
    }
    Ok(())
}
