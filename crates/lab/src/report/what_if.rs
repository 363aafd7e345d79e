//! What each compared setting changes.

use cardfray_engine::{Argument, Message, msg};
use maud::html;

use super::plot::{Bar, bars};
use super::section::Section;
use super::text::{Writer, heading, percent};
use crate::names::Setting;
use crate::{Comparison, Results, Summary, Variant};

pub fn section(writer: Writer, results: &Results, summary: &Summary) -> Section {
    let contrasts = &results.plan.contrasts;
    let figures = |key: &str| {
        Comparison::worth_reading(&summary.compare)
            .into_iter()
            .filter(|figure| figure.key == key)
            .collect::<Vec<_>>()
    };
    let setting = |key| Setting::of(results.plan.info(), key);
    let keys = contrasts.iter().map(|contrast| contrast.axis.key);
    let answer = if contrasts.is_empty() {
        invitation(results)
    } else {
        keys.clone()
            .flat_map(|key| change(&setting(key).label(), &figures(key)))
            .collect()
    };
    let evidence = html! {
        @for key in keys {
            h3 { (writer.say(setting(key).label())) }
            p.note { (writer.say(Message::sentences(setting(key).about().into_iter().chain([msg!("report-same-deals")])))) }
            @for figure in figures(key) {
                @let longest = figure.variants.iter().map(|variant| variant.estimate.high).fold(0.0, f64::max);
                @let full = if figure.is_share { 1.0 } else { longest * 1.1 };
                (bars(writer, heading(&figure.label), figure.variants.iter().map(|variant| variant_bar(figure, variant)), full, None))
            }
        }
    };
    Section {
        id: "what-if",
        question: msg!("report-what-if"),
        answer,
        evidence,
    }
}

fn variant_bar(figure: &Comparison, variant: &Variant) -> Bar {
    Bar {
        label: msg!(
            "rule-setting",
            rule = &figure.setting,
            value = &variant.caption
        ),
        estimate: variant.estimate,
        text: figure.estimate_text(variant),
        remark: variant
            .difference
            .map(|difference| (figure.difference_text(&difference), difference.clear)),
    }
}

/// What a setting changes, told by the value that clearly moves each figure furthest.
fn change(rule: &Message, figures: &[&Comparison]) -> Vec<Message> {
    let (mut moved, mut unmoved) = (Vec::new(), Vec::new());
    for figure in figures {
        let shift = |variant: &Variant| {
            variant
                .difference
                .filter(|by| by.clear)
                .map(|by| by.estimate.value.abs())
        };
        let clear = figure
            .variants
            .iter()
            .filter_map(|variant| Some((variant, shift(variant)?)));
        let told = |variant: &Variant| {
            let number = if figure.is_share {
                percent(variant.estimate.value)
            } else {
                Argument::decimal(variant.estimate.value, 1)
            };
            let numeric = variant.value.parse::<u16>().is_ok();
            msg!(
                "report-figure-at",
                number,
                value = &variant.caption,
                numeric
            )
        };
        match clear.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((furthest, _)) => moved.push(msg!(
                "report-figure-moved",
                figure = &figure.label,
                first = told(&figure.variants[0]),
                furthest = told(furthest)
            )),
            None => unmoved.push(&figure.label),
        }
    }
    if moved.is_empty() {
        return vec![msg!("report-change-no-effect", rule)];
    }
    let mut verdict = vec![msg!("report-change-affects", rule, figures = moved)];
    if !unmoved.is_empty() {
        verdict.push(msg!("report-change-leaves", figures = unmoved));
    }
    verdict
}

fn invitation(results: &Results) -> Vec<Message> {
    let info = results.plan.info();
    let players = (info.min_players != info.max_players).then_some("players");
    let keys: Vec<&'static str> = info
        .house_rules
        .iter()
        .map(|rule| rule.key)
        .chain(players)
        .collect();
    if keys.is_empty() {
        vec![msg!("report-nothing-to-compare")]
    } else {
        vec![
            msg!("report-nothing-compared"),
            msg!("report-add-compare", keys),
        ]
    }
}
