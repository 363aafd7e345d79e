//! What is used, and what goes with winning.

use cardfray_engine::{Card, Colour, Measure, Suit, listed};
use maud::{Markup, html};

use super::plot::gauge;
use super::{Section, capitalised, percent, ratio};
use crate::detail::Usage;
use crate::stats::ENOUGH_GAMES;
use crate::{Estimate, Results};

/// A page tests up to a hundred things, so luck would give several of them a 95% interval that leaves out par.
const Z_AMONG_MANY: f64 = 3.5;
const MOST_NAMED: usize = 3;

struct Item<'a> {
    name: String,
    about: Option<&'a str>,
    usage: Usage,
}

/// What each usage is held against.
struct Par {
    games: u64,
    /// How often a seat wins, whatever it does.
    wins: f64,
    solitaire: bool,
}

impl Par {
    /// How far from par the seat with the most of something fares, if that is beyond luck.
    fn lean(&self, usage: &Usage) -> Option<f64> {
        let wins = Estimate::share_within(usage.most.wins, usage.most.games, Z_AMONG_MANY);
        (usage.most.games >= ENOUGH_GAMES && wins.excludes(self.wins)).then_some(wins.value - self.wins)
    }

    fn class(&self, usage: &Usage) -> &'static str {
        self.lean(usage).map_or("level", |lean| if lean > 0.0 { "good" } else { "bad" })
    }

    /// The items that lean furthest toward winning, with a `direction` of 1, or away from it, with -1.
    fn furthest(&self, items: &[Item], direction: f64) -> Vec<String> {
        let mut leaning: Vec<(&Item, f64)> =
            items.iter().filter_map(|item| Some((item, self.lean(&item.usage)? * direction))).collect();
        leaning.retain(|&(_, lean)| lean > 0.0);
        leaning.sort_by(|a, b| b.1.total_cmp(&a.1));
        let told =
            |item: &Item| format!("“{}” ({})", item.name, percent(ratio(item.usage.most.wins, item.usage.most.games)));
        leaning.iter().take(MOST_NAMED).map(|(item, _)| told(item)).collect()
    }
}

pub fn matters(results: &Results, verbs: &[&str], measures: &[Measure]) -> Section {
    let (tally, players) = (results.named(), results.plan.named().bots.len());
    let wins = if players == 1 { ratio(tally.decided(), tally.games) } else { 1.0 / players as f64 };
    let par = Par { games: tally.games, wins, solitaire: players == 1 };
    let verb = |(verb, &usage): (&&str, &Usage)| Item { name: (*verb).to_owned(), about: None, usage };
    let verbs: Vec<Item> = verbs.iter().zip(&tally.detail.verbs).map(verb).collect();
    let measure = |(measure, &usage): (&Measure, &Usage)| Item {
        name: measure.name.to_owned(),
        about: Some(measure.about),
        usage,
    };
    let measures: Vec<Item> = measures.iter().zip(&tally.detail.measures).map(measure).collect();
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
    Section { id: "matters", question: "What matters?", answer: answer(&verbs, &measures, &par), evidence }
}

fn answer(verbs: &[Item], measures: &[Item], par: &Par) -> String {
    let helpful = [par.furthest(verbs, 1.0), par.furthest(measures, 1.0)].into_iter().find(|found| !found.is_empty());
    let who = if par.solitaire { "games won when it comes up" } else { "games won by whoever has the most" };
    let mut sentences = vec![match helpful {
        Some(helpful) => format!("Winning goes with {}. Each figure is the share of {who}.", listed(helpful)),
        None => "No kind of move or measure clearly goes with winning.".to_owned(),
    }];
    let harmful = par.furthest(verbs, -1.0);
    let unused: Vec<String> =
        verbs.iter().filter(|verb| verb.usage.times == 0).map(|verb| format!("“{}”", verb.name)).collect();
    if !harmful.is_empty() {
        sentences.push(format!("Losing goes with {}.", listed(harmful)));
    }
    sentences.push(match unused.is_empty() {
        true => "These bots find a use for every kind of move.".to_owned(),
        false => format!("Never played, as not worth doing or not open under these rules: {}.", listed(unused)),
    });
    sentences.join(" ")
}

fn table(heading: &str, items: &[Item], par: &Par) -> Markup {
    html! {
        table.usage {
            thead { tr {
                th scope="col" { (heading) }
                th scope="col" { "Times a game" }
                th scope="col" { "In games" }
                th scope="col" { @if par.solitaire { "Won when it comes up" } @else { "Won by whoever has the most" } }
            } }
            tbody { @for Item { name, about, usage } in items {
                @let wins = Estimate::share(usage.most.wins, usage.most.games);
                tr class=(par.class(usage)) {
                    th scope="row" { (capitalised(name)) @if let Some(about) = about { small { (about) } } }
                    td { (format!("{:.2}", ratio(usage.times, par.games))) }
                    td { (percent(ratio(usage.games, par.games))) }
                    td { @if usage.most.games > 0 { (gauge(wins, 1.0, Some(par.wins))) (wins.as_percent()) } @else { "–" } }
                }
            } }
        }
    }
}

fn cards(usages: &[Usage], par: &Par) -> Markup {
    let most = usages.iter().map(|usage| usage.times).max().unwrap_or_default();
    let face = |card: Card| {
        let usage = usages.get(card.index()).copied().unwrap_or_default();
        let name = match card.to_string() {
            name if card.is_joker() => name,
            name => format!("{}{}", &name[..name.len() - 1], ["♣", "♦", "♥", "♠"][card.suit() as usize]),
        };
        html! {
            li class=(par.class(&usage)) .unused[usage.times == 0] style=(format!("--use:{:.2}", ratio(usage.times, most))) {
                b.red[!card.is_joker() && card.colour() == Colour::Red] { (name) }
                span { (format!("{:.2}", ratio(usage.times, par.games))) }
                small { @if usage.most.games > 0 { (format!("{:.0}%", 100.0 * ratio(usage.most.wins, usage.most.games))) } @else { "–" } }
            }
        }
    };
    let has_jokers = usages.get(Card::JOKER.index()).is_some_and(|usage| usage.times > 0);
    html! {
        figure {
            figcaption {
                "Each card: the times a game that a move names it, and the games won "
                @if par.solitaire { "when it is named" } @else { "by whoever names it most" }
            }
            ul.cards {
                @for rank in 2..=Card::ACE { @for suit in Suit::ALL { (face(Card::new(rank, suit))) } }
                @if has_jokers { (face(Card::JOKER)) }
            }
        }
    }
}
