//! What a throw does and what it risks, be it good or bad.

use cardfray_engine::{Knowledge, Message, msg};

use super::super::state::{Action, TargetPractice};
use super::prospect::{Prospect, target_name};
use crate::coaching::percent;

/// From this chance of stranding a target, it is told.
const WORTH_TELLING: f32 = 0.1;

pub fn explain(knowledge: &Knowledge<TargetPractice>, action: Action) -> Message {
    let Action::Throw(aim) = action else {
        return msg!("target-explain-collect");
    };
    let floor = knowledge.view.floor;
    let prospect = Prospect::of(floor, knowledge.view.quarry(knowledge.seat), aim);
    let does = msg!(
        "target-explain-throw",
        aim = prospect.aim(),
        prospects = prospect.in_words()
    );
    let (risk, target) = prospect.strands();
    let risks = (risk >= WORTH_TELLING).then(|| {
        msg!(
            "target-explain-strands",
            risk = percent(risk),
            target = target_name(target)
        )
    });
    Message::sentences([does, risks.unwrap_or_default()])
}
