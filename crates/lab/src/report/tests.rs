//! Every language can write every game's report.

use std::borrow::Cow;

use cardfray_engine::{Info, Language, Message};
use cardfray_words::{LANGUAGES, Locale};

use crate::{Outputs, Plan, Request, Results, RunControl};

/// Fails on a message that does not fit its entry.
struct Strict(&'static Locale);

impl Language for Strict {
    fn tag(&self) -> &str {
        self.0.tag
    }

    fn say(&self, message: &Message) -> Cow<'_, str> {
        self.0.say_strictly(message).unwrap().into()
    }
}

fn studied(info: &Info) -> Results {
    let rule = &info.house_rules[0];
    let other = rule.range().find(|&value| value != rule.default()).unwrap();
    let values = [rule.default(), other].map(|value| rule.text(value));
    let varied = vec![(rule.key.to_owned(), values.join(","))];
    let bots = ["easy", "random"].map(str::to_owned);
    let plan = Plan::new(Request {
        game: info.id.to_owned(),
        bots: bots[..info.min_players].to_vec(),
        compare: varied.clone(),
        ladder: bots.into_iter().rev().collect(),
        ladder_games: 4,
        ..Request::default()
    });
    let plan = plan
        .unwrap()
        .with_grid(&varied)
        .unwrap()
        .with_forbid_games(1);
    let outputs = Outputs {
        detail: true,
        ..Outputs::default()
    };
    crate::run(plan, 0..40, outputs, &RunControl::quiet(2)).unwrap()
}

#[test]
fn a_report_has_words_for_all_that_a_game_counts() {
    for info in cardfray_games::ALL {
        let (study, results) = (&info.study, studied(info));
        for key in results.named().detail.endings.keys() {
            assert!(
                study.endings.iter().any(|ending| ending.key == key),
                "{key}"
            );
        }
        for language in LANGUAGES.iter().map(Strict) {
            let page = crate::report(&language, &results);
            assert!(page.contains(&format!("<html lang=\"{}\">", language.tag())));
            for counted in [study.measures, study.card_kinds, study.optional_moves].concat() {
                language.say(&counted.name());
                language.say(&counted.about());
            }
            for ending in study.endings {
                language.say(&ending.name());
            }
        }
    }
}
