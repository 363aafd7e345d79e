//! What is used, and what goes with winning.

use cardfray_engine::{Card, Colour, Measure, Suit, listed};
use maud::{Markup, html};

use super::plot::gauge;
use super::section::Section;
use super::text::{capitalised, percent, ratio};
use crate::detail::{Usage, WinCount};
use crate::stats::ENOUGH_GAMES;
use crate::{Estimate, Results};

/// A page tests up to a hundred things, so luck would give several of them a 95% interval that leaves out par.
const Z_AMONG_MANY: f64 = 3.5;
const MOST_NAMED: usize = 3;

struct Item<'a> {
    name: &'a str,
    about: Option<&'a str>,
    usage: &'a Usage,
}

/// What each usage is held against.
struct Baseline {
    games: u64,
    /// How often a seat wins, whatever it does.
    wins: f64,
    /// Whose wins are counted.
    who: &'static str,
}

impl Baseline {
    /// The share of games won with much of something, if there were any.
    fn wins_with(&self, usage: &Usage) -> Option<Estimate> {
        let WinCount { games, wins } = usage.with_much(self.games);
        (games > 0).then(|| Estimate::share(wins, games))
    }

    /// How far that share is from par, if it is beyond luck.
    fn lean(&self, usage: &Usage) -> Option<f64> {
        let WinCount { games, wins } = usage.with_much(self.games);
        let wins = Estimate::share_within(wins, games, Z_AMONG_MANY);
        (games >= ENOUGH_GAMES && wins.excludes(self.wins)).then_some(wins.value - self.wins)
    }

    fn class(&self, usage: &Usage) -> &'static str {
        self.lean(usage)
            .map_or("level", |lean| if lean > 0.0 { "good" } else { "bad" })
    }

    /// The items that lean furthest toward winning, with a `direction` of 1, or away from it, with -1.
    fn furthest(&self, items: &[Item], direction: f64) -> Option<String> {
        let mut leaning: Vec<(&str, f64)> = items
            .iter()
            .filter_map(|item| Some((item.name, self.lean(item.usage)?)))
            .collect();
        leaning.retain(|(_, lean)| lean * direction > 0.0);
        leaning.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        let told = |(name, lean): &(&str, f64)| format!("“{name}” ({})", percent(self.wins + lean));
        (!leaning.is_empty()).then(|| listed(leaning.iter().take(MOST_NAMED).map(told)))
    }
}

pub fn section(results: &Results, verbs: &[&str], measures: &[Measure]) -> Section {
    let (tally, players) = (results.named(), results.plan.named().bots.len());
    let wins = if players == 1 {
        ratio(tally.decided(), tally.games)
    } else {
        1.0 / players as f64
    };
    let who = if players == 1 {
        "with more than usual"
    } else {
        "by whoever has the most"
    };
    let par = Baseline {
        games: tally.games,
        wins,
        who,
    };
    let verbs: Vec<Item> = verbs
        .iter()
        .zip(&tally.detail.verbs)
        .map(|(name, usage)| Item {
            name,
            about: None,
            usage,
        })
        .collect();
    let measures = measures.iter().zip(&tally.detail.measures);
    let measures: Vec<Item> = measures
        .map(|(measure, usage)| Item {
            name: measure.name,
            about: Some(measure.about),
            usage,
        })
        .collect();
    let evidence = html! {
        p.note {
            "The dashed line is par: " (percent(par.wins)) ". Green and red mark what is too far from it to be luck. "
            "What goes with winning need not cause it: a player who is ahead has more chances to do most things."
        }
        (table("Kind of move", &verbs, &par))
        @if !measures.is_empty() { (table("This game's own measures", &measures, &par)) }
        @if tally.detail.cards.iter().any(|usage| usage.times > 0) {
            (cards(&tally.detail.cards, &par))
        } @else {
            p.note { "No move in these games names a card, so there is no table of cards." }
        }
    };
    Section {
        id: "matters",
        question: "What matters?",
        answer: answer(&verbs, &measures, &par),
        evidence,
    }
}

fn answer(verbs: &[Item], measures: &[Item], par: &Baseline) -> String {
    // A game's own measures say more than its verbs, of which it may have only one.
    let furthest = |direction| {
        par.furthest(measures, direction)
            .or_else(|| par.furthest(verbs, direction))
    };
    let leanings = [("Winning", 1.0), ("Losing", -1.0)].into_iter();
    let mut sentences: Vec<String> = leanings
        .filter_map(|(result, direction)| {
            Some(format!("{result} goes with {}.", furthest(direction)?))
        })
        .collect();
    sentences.push(match sentences.is_empty() {
        true => "No kind of move or measure clearly goes with winning.".to_owned(),
        false => format!("Each figure is the share of games won {}.", par.who),
    });
    let unused: Vec<String> = verbs
        .iter()
        .filter(|verb| verb.usage.times == 0)
        .map(|verb| format!("“{}”", verb.name))
        .collect();
    sentences.push(match unused.is_empty() {
        true => "These bots find a use for every kind of move.".to_owned(),
        false => format!(
            "Never played, as not worth doing or not open under these rules: {}.",
            listed(unused)
        ),
    });
    sentences.join(" ")
}

fn table(heading: &str, items: &[Item], par: &Baseline) -> Markup {
    html! {
        table.usage {
            thead { tr {
                th scope="col" { (heading) }
                th scope="col" { "Times a game" }
                th scope="col" { "In games" }
                th scope="col" { "Won " (par.who) }
            } }
            tbody { @for Item { name, about, usage } in items {
                tr class=(par.class(usage)) {
                    th scope="row" { (capitalised(name)) @if let Some(about) = about { small { (about) } } }
                    td { (format!("{:.2}", ratio(usage.times, par.games))) }
                    td { (percent(ratio(usage.games, par.games))) }
                    td { @if let Some(wins) = par.wins_with(usage) { (gauge(wins, 1.0, Some(par.wins))) (wins.as_percent()) } @else { "–" } }
                }
            } }
        }
    }
}

fn cards(usages: &[Usage], par: &Baseline) -> Markup {
    let most = usages
        .iter()
        .map(|usage| usage.times)
        .max()
        .unwrap_or_default();
    let unused = Usage::default();
    let usage_of = |card: Card| usages.get(card.index()).unwrap_or(&unused);
    let face = |card: Card| {
        let usage = usage_of(card);
        let name = match card.to_string() {
            name if card.is_joker() => name,
            name => format!(
                "{}{}",
                &name[..name.len() - 1],
                ["♣", "♦", "♥", "♠"][card.suit() as usize]
            ),
        };
        html! {
            li class=(par.class(usage)) .unused[usage.times == 0] style=(format!("--use:{:.2}", ratio(usage.times, most))) {
                b.red[!card.is_joker() && card.colour() == Colour::Red] { (name) }
                span { (format!("{:.2}", ratio(usage.times, par.games))) }
                small { (par.wins_with(usage).map_or("–".to_owned(), |wins| format!("{:.0}%", wins.value * 100.0))) }
            }
        }
    };
    let ranks = (2..=Card::ACE)
        .map(|rank| Suit::ALL.map(|suit| Card::new(rank, suit)).to_vec())
        .chain([vec![Card::JOKER]]);
    let named = ranks.filter(|rank| rank.iter().any(|&card| usage_of(card).times > 0));
    html! {
        figure {
            figcaption { "Each card: the times a game that a move names it, and the games won " (par.who) }
            ul.cards { @for card in named.flatten() { (face(card)) } }
        }
    }
}
