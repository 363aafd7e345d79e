//! Plots in inline SVG. They are laid out in percentages, so that their text keeps its size at any width.

use std::collections::BTreeMap;

use cardfray_engine::{Argument, Message, msg};
use maud::{Markup, html};

use super::text::{Writer, percent, ratio};
use crate::Estimate;
use crate::detail::quantile;

const MAX_COLUMNS: i64 = 36;
const MAX_TICKS: usize = 9;

pub struct Bar {
    pub label: Message,
    pub estimate: Estimate,
    pub text: Message,
    /// A second line, and whether it is news.
    pub remark: Option<(Message, bool)>,
}

impl Bar {
    pub fn share(label: Message, estimate: Estimate) -> Bar {
        Bar {
            label,
            estimate,
            text: estimate.as_percent(),
            remark: None,
        }
    }
}

fn along(share: f64) -> String {
    format!("{:.2}%", share.clamp(0.0, 1.0) * 100.0)
}

/// A bar with its whisker, on a scale that ends at `full`, and a dashed line at `even`.
pub fn gauge(estimate: Estimate, full: f64, even: Option<f64>) -> Markup {
    let at = |value: f64| along(value / full.max(f64::MIN_POSITIVE));
    html! {
        svg.gauge aria-hidden="true" {
            rect.track width="100%" y="4" height="16" rx="3" {}
            rect.fill width=(at(estimate.value)) y="4" height="16" rx="3" {}
            @if let Some(even) = even { line.even x1=(at(even)) x2=(at(even)) y2="24" {} }
            (whisker(at(estimate.low), at(estimate.high)))
        }
    }
}

/// A bar that grows either way from zero, on a scale from `least` to `most`.
pub fn signed_gauge(estimate: Estimate, (least, most): (f64, f64)) -> Markup {
    let span = (most - least).max(f64::MIN_POSITIVE);
    let at = |value: f64| along((value - least) / span);
    html! {
        svg.gauge aria-hidden="true" {
            rect.track width="100%" y="4" height="16" rx="3" {}
            rect.fill x=(at(estimate.value.min(0.0))) width=(along(estimate.value.abs() / span)) y="4" height="16" {}
            line.even x1=(at(0.0)) x2=(at(0.0)) y2="24" {}
            (whisker(at(estimate.low), at(estimate.high)))
        }
    }
}

fn whisker(low: String, high: String) -> Markup {
    html! {
        line.whisker x1=(low) x2=(high) y1="12" y2="12" {}
        @for end in [&low, &high] { line.whisker x1=(end) x2=(end) y1="8" y2="16" {} }
    }
}

pub fn bars(
    writer: Writer,
    caption: Message,
    bars: impl IntoIterator<Item = Bar>,
    full: f64,
    even: Option<f64>,
) -> Markup {
    html! {
        figure {
            figcaption { (writer.say(&caption)) }
            @for bar in bars {
                .bar {
                    span.label { (writer.say(bar.label)) }
                    (gauge(bar.estimate, full, even))
                    span.value {
                        (writer.say(bar.text))
                        @if let Some((remark, is_news)) = &bar.remark { small.news[*is_news] { (writer.say(remark)) } }
                    }
                }
            }
        }
    }
}

pub struct Column {
    pub tick: Argument,
    pub share: f64,
    pub about: Message,
}

/// Columns of shares, on a scale that ends at a round figure above the tallest.
pub fn columns(writer: Writer, caption: Message, columns: &[Column]) -> Markup {
    let tallest = columns
        .iter()
        .map(|column| column.share)
        .fold(0.0, f64::max);
    let top = [0.04, 0.06, 0.1, 0.16, 0.2, 0.3, 0.4, 0.6, 0.8]
        .into_iter()
        .find(|&top| top >= tallest)
        .unwrap_or(1.0);
    let width = 1.0 / columns.len().max(1) as f64;
    let every = columns.len().div_ceil(MAX_TICKS).max(1);
    html! {
        figure {
            figcaption { (writer.say(&caption)) }
            svg.columns role="img" aria-label=(writer.say(&caption)) {
                @for level in [0.0, 0.5, 1.0] {
                    line.grid x2="100%" y1=(along(1.0 - level)) y2=(along(1.0 - level)) {}
                    text x="-6" y=(along(1.0 - level)) dy="4" text-anchor="end" { (writer.number(Argument::percent(level * top, 0))) }
                }
                @for (place, column) in columns.iter().enumerate() {
                    @let (left, height) = (place as f64 * width, column.share / top);
                    rect.fill x=(along(left + width * 0.08)) width=(along(width * 0.84)) y=(along(1.0 - height))
                        height=(along(height)) rx="2" { title { (writer.say(&column.about)) } }
                    @if place % every == 0 {
                        text x=(along(left + width / 2.0)) y="100%" dy="18" text-anchor="middle" { (writer.number(column.tick.clone())) }
                    }
                }
            }
        }
    }
}

/// Games by some value, in columns of a round width. The last column also takes the thin tail.
pub fn histogram(writer: Writer, caption: Message, games: &BTreeMap<i32, u64>) -> Markup {
    let [least, usual, most] = [0.0, 0.995, 1.0].map(|share| i64::from(quantile(games, share)));
    let mut widths = (0..10).flat_map(|power| [1, 2, 5].map(|step| step * 10_i64.pow(power)));
    let width = widths
        .find(|width| (usual - least) / width < MAX_COLUMNS)
        .unwrap_or(i64::MAX);
    let (first, last) = (least.div_euclid(width), usual.div_euclid(width));
    let count = |bin: i64| {
        let inside = games
            .iter()
            .filter(|(value, _)| i64::from(**value).div_euclid(width).min(last) == bin);
        inside.fold(0_u64, |sum, (_, &count)| sum.saturating_add(count))
    };
    let total = (first..=last).map(count).fold(0, u64::saturating_add);
    let column = |bin: i64| {
        let (from, to) = (
            bin * width,
            if bin == last {
                most
            } else {
                (bin + 1) * width - 1
            },
        );
        let (games, share) = (count(bin), ratio(count(bin), total));
        Column {
            tick: from.into(),
            share,
            about: msg!(
                "report-column",
                from,
                to = (from != to).then_some(to),
                games,
                share = percent(share)
            ),
        }
    };
    columns(
        writer,
        caption,
        &(first..=last).map(column).collect::<Vec<_>>(),
    )
}
