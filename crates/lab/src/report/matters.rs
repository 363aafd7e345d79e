//! What causes wins: the cards that chance deals, and the kinds of move that a bot is allowed.

use cardfray_engine::{Argument, Card, Measure, Message, msg};
use maud::{Markup, html};

use super::plot::{gauge, signed_gauge};
use super::section::Section;
use super::text::{Writer, heading, percent, ratio};
use super::usage;
use crate::detail::{Usage, WinCount};
use crate::paired::Figure;
use crate::stats::ENOUGH_GAMES;
use crate::{Estimate, Results};

/// A page tests some thirty things, so luck would give one or two of them a 95% interval that leaves out par.
const Z_AMONG_MANY: f64 = 3.0;
const MAX_NAMED: usize = 3;

/// One possible cause, and how much it moves a share of the wins.
struct Effect {
    name: Message,
    about: Option<Message>,
    estimate: Estimate,
    /// Its distance from par, if that is beyond luck.
    lean: Option<f64>,
}

pub fn section(writer: Writer, results: &Results) -> Section {
    let (tally, players) = (results.named(), results.plan.named().bots.len());
    let par = match players {
        1 => ratio(tally.decided(), tally.games),
        _ => 1.0 / players as f64,
    };
    let (ranks, kinds) = opening_cards(results, par);
    let forbidden = forbidden_moves(results);
    let solitaire = players == 1;
    let mut answer = cards_verdict(ranks.iter().chain(&kinds), par, solitaire);
    answer.extend(moves_verdict(&forbidden));
    answer.push(usage::verdict(results));
    let won = msg!("report-cards-won", solitaire);
    let evidence = html! {
        @if !ranks.is_empty() {
            h3 { (writer.say(msg!("report-cards"))) }
            p.note { (writer.say(msg!("report-cards-note", par = percent(par)))) }
            @if !kinds.is_empty() { (table(writer, msg!("report-kind-of-card"), &won, &kinds, Some(par))) }
            (table(writer, msg!("report-rank"), &won, &ranks, Some(par)))
        }
        @if !forbidden.is_empty() {
            h3 { (writer.say(msg!("report-moves"))) }
            p.note { (writer.say(msg!("report-moves-note", deals = control_games(results)))) }
            (table(writer, msg!("report-kind-of-move"), &msg!("report-worth"), &forbidden, None))
        }
        h3 { (writer.say(msg!("report-usage"))) }
        (usage::tables(writer, results))
    };
    Section {
        id: "matters",
        question: msg!("report-matters"),
        answer,
        evidence,
    }
}

/// By rank, and by the game's kinds of card.
fn opening_cards(results: &Results, par: f64) -> (Vec<Effect>, Vec<Effect>) {
    let tally = results.named();
    let effect = |name: Message, about, usage: &Usage| {
        let WinCount { games, wins } = usage.with_much(tally.games);
        let wide = Estimate::share_within(wins, games, Z_AMONG_MANY);
        (games > 0).then(|| Effect {
            name,
            about,
            estimate: Estimate::share(wins, games),
            lean: (games >= ENOUGH_GAMES && wide.excludes(par)).then_some(wide.value - par),
        })
    };
    let ranks = (0..=Card::ACE).zip(&tally.detail.opening_ranks);
    let kinds = results
        .plan
        .info()
        .study
        .card_kinds
        .iter()
        .zip(&tally.detail.opening_kinds);
    (
        ranks
            .filter_map(|(rank, usage)| effect(rank_name(rank), None, usage))
            .collect(),
        kinds
            .filter_map(|(kind, usage)| effect(kind.name(), Some(kind.about()), usage))
            .collect(),
    )
}

fn rank_name(number: u8) -> Message {
    let rank = match number {
        0 => "joker",
        Card::JACK => "jack",
        Card::QUEEN => "queen",
        Card::KING => "king",
        Card::ACE => "ace",
        _ => "number",
    };
    msg!("report-ranks", rank, number)
}

fn control_games(results: &Results) -> u64 {
    let control = results.plan.forbidding.first();
    control.map_or(0, |&matchup| results.totals.tallies[matchup].games)
}

/// The most valuable first.
fn forbidden_moves(results: &Results) -> Vec<Effect> {
    let (kinds, games) = (
        results.plan.info().study.optional_moves,
        control_games(results),
    );
    if games == 0 {
        return Vec::new();
    }
    let pairs = &results.totals.pairs[results.totals.pairs.len() - kinds.len()..];
    let effect = |(kind, paired): (&Measure, &crate::paired::Paired)| {
        let loss = paired.change(Figure::FirstBotWins).difference;
        let wide = Estimate::mean_within(loss, games, Z_AMONG_MANY).negated();
        Effect {
            name: kind.name(),
            about: Some(kind.about()),
            estimate: Estimate::mean(loss, games).negated(),
            lean: (games >= ENOUGH_GAMES && wide.excludes(0.0)).then_some(wide.value),
        }
    };
    let mut effects: Vec<Effect> = kinds.iter().zip(pairs).map(effect).collect();
    effects.sort_by(|a, b| b.estimate.value.total_cmp(&a.estimate.value));
    effects
}

/// The effects that lean furthest up, with a `direction` of 1, or down, with -1.
fn furthest<'a>(
    effects: impl Iterator<Item = &'a Effect>,
    direction: f64,
    tell: impl Fn(&Message, f64) -> Message,
) -> Option<Argument> {
    let mut leaning: Vec<(&Message, f64)> = effects
        .filter_map(|effect| Some((&effect.name, effect.lean?)))
        .collect();
    leaning.retain(|(_, lean)| lean * direction > 0.0);
    leaning.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
    let named = leaning.iter().take(MAX_NAMED);
    (!leaning.is_empty()).then(|| Argument::list(named.map(|&(name, lean)| tell(name, lean))))
}

fn cards_verdict<'a>(
    cards: impl Iterator<Item = &'a Effect> + Clone,
    par: f64,
    solitaire: bool,
) -> Vec<Message> {
    if cards.clone().next().is_none() {
        return Vec::new();
    }
    let told = |name: &Message, lean| msg!("report-card-effect", name, share = percent(par + lean));
    let finding = match [1.0, -1.0].map(|direction| furthest(cards.clone(), direction, told)) {
        [None, None] => return vec![msg!("report-cards-no-effect")],
        [Some(help), None] => msg!("report-cards-help", help),
        [None, Some(hurt)] => msg!("report-cards-hurt", hurt),
        [Some(help), Some(hurt)] => msg!("report-cards-help-and-hurt", help, hurt),
    };
    vec![finding, msg!("report-cards-figures", solitaire)]
}

fn moves_verdict(moves: &[Effect]) -> Vec<Message> {
    if moves.is_empty() {
        return Vec::new();
    }
    let told = |name: &Message, lean: f64| {
        msg!(
            "report-move-effect",
            name,
            points = Argument::decimal(lean.abs() * 100.0, 1)
        )
    };
    let mut verdict = vec![match furthest(moves.iter(), 1.0, told) {
        Some(kinds) => msg!("report-moves-needed", kinds),
        None => msg!("report-moves-no-effect"),
    }];
    verdict.extend(
        furthest(moves.iter(), -1.0, told).map(|kinds| msg!("report-moves-harmful", kinds)),
    );
    verdict
}

/// Shares around `par`, or without one, differences around zero.
fn table(
    writer: Writer,
    title: Message,
    figure: &Message,
    effects: &[Effect],
    par: Option<f64>,
) -> Markup {
    let ends = effects
        .iter()
        .flat_map(|effect| [effect.estimate.low, effect.estimate.high]);
    let scale = ends.fold((0.0, 0.0), |(low, high), end| (end.min(low), end.max(high)));
    let class = |effect: &Effect| match effect.lean {
        None => "level",
        Some(lean) if lean > 0.0 => "good",
        Some(_) => "bad",
    };
    html! {
        table.usage.effects {
            thead { tr { th scope="col" { (writer.say(title)) } th scope="col" { (writer.say(figure)) } } }
            tbody { @for effect in effects {
                tr class=(class(effect)) {
                    th scope="row" {
                        (writer.say(heading(&effect.name)))
                        @if let Some(about) = &effect.about { small { (writer.say(about)) } }
                    }
                    td { @if par.is_some() {
                        (gauge(effect.estimate, 1.0, par)) (writer.say(effect.estimate.as_percent()))
                    } @else {
                        (signed_gauge(effect.estimate, scale)) (writer.say(effect.estimate.as_points()))
                    } }
                }
            } }
        }
    }
}
