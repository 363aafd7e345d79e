//! Who wins: by seat, and by skill.

use cardfray_engine::{Message, msg};
use maud::html;

use super::plot::{Bar, bars};
use super::section::Section;
use super::text::{Writer, percent, ratio};
use crate::{Estimate, LadderResult, Results, Summary, bot_level};

/// An edge of less than this is called slight, and an interval wider than it cannot vouch for fairness.
const SLIGHT: f64 = 0.03;

/// The place of the most wins, and its share of them all.
fn foremost(wins: &[u64]) -> (usize, Estimate) {
    let place = (0..wins.len())
        .rev()
        .max_by_key(|&place| wins[place])
        .unwrap_or_default();
    // The best of three or four looks good by luck more often than one named beforehand, so its interval is wider.
    let z = [1.96, 1.96, 2.13, 2.24][wins.len().saturating_sub(1)];
    (
        place,
        Estimate::share_within(
            wins[place],
            wins.iter().copied().fold(0, u64::saturating_add),
            z,
        ),
    )
}

pub fn fairness(writer: Writer, results: &Results, summary: &Summary) -> Section {
    let (tally, players) = (results.named(), summary.bots.len());
    let section = |answer, evidence| Section {
        id: "fair",
        question: msg!("report-fair"),
        answer,
        evidence,
    };
    if players == 1 {
        let (bot, rate) = (bot_level(&summary.bots[0]), summary.win_rates[0]);
        let answer = vec![
            msg!(
                "report-solitaire-wins",
                bot = &bot,
                share = percent(rate.value)
            ),
            msg!("report-solitaire-no-seat"),
        ];
        return section(
            answer,
            bars(
                writer,
                msg!("report-games-won"),
                [Bar::share(bot, rate)],
                1.0,
                None,
            ),
        );
    }
    let (even, (seat, seat_share)) = (1.0 / players as f64, foremost(&summary.wins_by_seat));
    let starter_share = results
        .plan
        .info()
        .study
        .first_turn
        .is_some()
        .then_some(summary.starter_share);
    // Even seats would hide an edge that goes with starting.
    let (seat, share) = match starter_share.filter(|share| share.excludes(even)) {
        Some(share) => (None, share),
        None => (Some(seat + 1), seat_share),
    };
    let who = msg!("report-favoured", seat);
    let verdict = match (share.excludes(even), share.value - even) {
        (true, edge) if edge <= -SLIGHT => msg!("report-disadvantage", who = &who),
        (true, edge) if edge < 0.0 => msg!("report-slight-disadvantage", who = &who),
        (true, edge) if edge < SLIGHT => msg!("report-slight-edge", who = &who),
        (true, _) => msg!("report-advantage", who = &who),
        _ if share.high - share.value <= SLIGHT => msg!("report-no-advantage"),
        _ => msg!("report-advantage-unknown"),
    };
    let mut answer = vec![
        verdict,
        msg!(
            "report-share-of-wins",
            who,
            share = percent(share.value),
            even = percent(even)
        ),
    ];
    if summary.draws > 0 {
        answer.push(msg!(
            "report-drawn",
            share = percent(ratio(summary.draws, summary.games))
        ));
    }
    if !results.plan.named().is_level() {
        answer.push(msg!("report-bots-differ"));
    }
    let seats = (1..).zip(&summary.wins_by_seat);
    let seats = seats.map(|(seat, &won)| {
        Bar::share(
            msg!("report-seat", number = seat),
            Estimate::share(won, tally.decided()),
        )
    });
    let seats = seats.chain(starter_share.map(|share| Bar::share(msg!("report-starter"), share)));
    section(
        answer,
        bars(writer, msg!("report-wins-by-seat"), seats, 1.0, Some(even)),
    )
}

pub fn skill(writer: Writer, results: &Results, summary: &Summary) -> Section {
    let (players, is_level) = (summary.bots.len(), results.plan.named().is_level());
    let even = (players > 1).then(|| 1.0 / players as f64);
    let mut sentences = ladder_verdict(&summary.ladder, even).unwrap_or_default();
    if !is_level {
        let (place, share) = foremost(&summary.wins);
        let is_clear = even.is_some_and(|even| share.excludes(even));
        let (bot, share) = (bot_level(&summary.bots[place]), percent(share.value));
        sentences.push(match (is_clear, sentences.is_empty()) {
            (true, true) => msg!("report-skill-yes", bot, share),
            (true, false) => msg!("report-skill-named", bot, share),
            (false, _) => msg!("report-skill-unclear", bot, share),
        });
    }
    if sentences.is_empty() {
        sentences = vec![msg!("report-one-level"), msg!("report-add-ladder")];
    }
    let named = summary
        .bots
        .iter()
        .zip(&summary.win_rates)
        .map(|(bot, &rate)| Bar::share(bot_level(bot), rate));
    let pairing = |pairing: &LadderResult| Bar {
        remark: Some((msg!("lab-games", count = pairing.games), false)),
        ..Bar::share(pairing.label(), pairing.win_rate)
    };
    let evidence = html! {
        @if !is_level { (bars(writer, msg!("report-wins-by-bot"), named, 1.0, even)) }
        @if !summary.ladder.is_empty() {
            (bars(writer, msg!("report-ladder"), summary.ladder.iter().map(pairing), 1.0, even))
        }
    };
    Section {
        id: "skill",
        question: msg!("report-skill"),
        answer: sentences,
        evidence,
    }
}

fn ladder_verdict(ladder: &[LadderResult], even: Option<f64>) -> Option<Vec<Message>> {
    let (bottom, last) = (ladder.first()?, ladder.last()?);
    let top = ladder.iter().find(|pairing| pairing.bot == last.bot)?;
    let (bot, share) = (bot_level(&top.bot), percent(top.win_rate.value));
    let Some(even) = even else {
        return Some(vec![msg!(
            "report-ladder-solitaire",
            clear = top.win_rate.low > bottom.win_rate.high,
            bot,
            share,
            weakest = bot_level(&bottom.bot),
            least = percent(bottom.win_rate.value),
        )]);
    };
    let level: Vec<Message> = ladder
        .iter()
        .filter(|pairing| pairing.share.low <= even)
        .map(LadderResult::label)
        .collect();
    let steps = if level.is_empty() {
        msg!("report-every-level-gains")
    } else {
        msg!("report-no-gain", pairings = level)
    };
    let (clear, rival) = (top.share.low > even, top.against.as_deref().map(bot_level));
    Some(vec![
        msg!("report-ladder-top", clear, bot, share, rival),
        steps,
    ])
}
