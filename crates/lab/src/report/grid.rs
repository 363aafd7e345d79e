//! Crossed rules, as heat maps.

use cardfray_engine::{Argument, Info, Message, msg};
use maud::{Markup, html};

use super::section::Section;
use super::text::{Writer, percent};
use crate::axis::{Axis, PLAYERS};
use crate::names::{Setting, quoted_list};
use crate::stats::is_shown_fairer;
use crate::{Estimate, Results, Summary, Trial};

/// A share this far from even has the deepest colour.
const DEEPEST_AT: f64 = 0.15;

/// A cell's figure with its interval, and its colour: from -1, through 0 for none, to 1.
struct Cell {
    figure: Argument,
    interval: Message,
    heat: f64,
}

pub fn section(writer: Writer, results: &Results, summary: &Summary) -> Option<Section> {
    let (axes, trials) = (&results.plan.grid.axes, &summary.grid);
    let info = results.plan.info();
    let even = |trial: &Trial| {
        let players = trial
            .rules
            .get(PLAYERS)
            .and_then(|count| count.parse().ok());
        1.0 / players.unwrap_or(summary.bots.len()).max(2) as f64
    };
    let edge = |trial: &Trial| trial.starter_share.value - even(trial);
    let by_edge = |a: &&Trial, b: &&Trial| edge(a).abs().total_cmp(&edge(b).abs());
    let (fairest, furthest) = (
        trials.iter().min_by(by_edge)?,
        trials.iter().max_by(by_edge)?,
    );

    let is_comparable = !fairest.rules.contains_key(PLAYERS);
    let helps = is_shown_fairer(
        &[fairest.starter_share],
        &[summary.starter_share],
        even(fairest),
    );
    let mut answer = vec![
        msg!(
            "report-grid-nearest",
            rules = quoted_list(&fairest.settings),
            solitaire = info.is_solitaire(),
            share = fairest.starter_share.as_percent()
        ),
        msg!(
            "report-grid-furthest",
            rules = quoted_list(&furthest.settings),
            share = percent(furthest.starter_share.value)
        ),
    ];
    if is_comparable && !helps {
        answer.push(msg!("report-grid-no-better"));
    }

    let fairness = |trial: &Trial| Cell {
        figure: percent(trial.starter_share.value),
        interval: interval(trial.starter_share, 100.0),
        heat: edge(trial) / DEEPEST_AT,
    };
    let lengths = trials.iter().map(|trial| trial.moves_per_game.value);
    let (shortest, longest) = (
        lengths.clone().fold(f64::MAX, f64::min),
        lengths.fold(0.0, f64::max),
    );
    let length = |trial: &Trial| Cell {
        figure: Argument::decimal(trial.moves_per_game.value, 1),
        interval: interval(trial.moves_per_game, 1.0),
        heat: (trial.moves_per_game.value - shortest) / (longest - shortest).max(1.0),
    };
    let caption = msg!("report-grid-wins", solitaire = info.is_solitaire());
    let evidence = html! {
        p.note { (writer.say(msg!("report-grid-note", deals = summary.games))) }
        (heat_map(writer, caption, "fairness", info, axes, trials.iter().map(fairness).collect()))
        (heat_map(writer, msg!("report-grid-length"), "length", info, axes, trials.iter().map(length).collect()))
    };
    Some(Section {
        id: "grid",
        question: msg!("report-grid"),
        answer,
        evidence,
    })
}

fn interval(estimate: Estimate, scale: f64) -> Message {
    let [low, high] = [estimate.low, estimate.high].map(|end| Argument::decimal(end * scale, 1));
    msg!("report-interval", low, high)
}

/// The axis with the fewest values runs across, so that the table fits a phone. Each row is a mix of the others.
fn heat_map(
    writer: Writer,
    caption: Message,
    class: &str,
    info: &'static Info,
    axes: &[Axis],
    cells: Vec<Cell>,
) -> Markup {
    let across = (0..axes.len())
        .rev()
        .min_by_key(|&axis| axes[axis].values.len())
        .filter(|_| axes.len() > 1);
    let stride = |axis: usize| {
        axes[axis + 1..]
            .iter()
            .map(|later| later.values.len())
            .product::<usize>()
    };
    let value = |axis: usize, cell: usize| cell / stride(axis) % axes[axis].values.len();
    let down: Vec<usize> = (0..axes.len())
        .filter(|&axis| Some(axis) != across)
        .collect();
    let row_starts =
        (0..cells.len()).filter(|&cell| across.is_none_or(|axis| value(axis, cell) == 0));
    let (columns, step) = across.map_or((1, 0), |axis| (axes[axis].values.len(), stride(axis)));
    let setting = |axis: usize| Setting::of(info, axes[axis].key);
    html! {
        figure {
            figcaption { (writer.say(caption)) }
            .scrolls tabindex="0" { table.heat.(class) {
                thead {
                    @if let Some(axis) = across {
                        tr { td colspan=(down.len()) {} th scope="colgroup" colspan=(columns) { (writer.say(setting(axis).label())) } }
                    }
                    tr {
                        @for &axis in &down { th scope="col" { (writer.say(setting(axis).label())) } }
                        @match across {
                            Some(axis) => { @for value in &axes[axis].values { th.value scope="col" { (writer.say(setting(axis).caption(value))) } } }
                            None => { td {} }
                        }
                    }
                }
                tbody { @for start in row_starts {
                    tr {
                        @for &axis in &down { th.value scope="row" {
                            (writer.say(setting(axis).caption(&axes[axis].values[value(axis, start)])))
                        } }
                        @for Cell { figure, interval, heat } in (0..columns).map(|column| &cells[start + column * step]) {
                            td.below[*heat < 0.0] style=(format!("--heat:{:.2}", heat.abs().min(1.0))) {
                                (writer.number(figure.clone())) small { (writer.say(interval)) }
                            }
                        }
                    }
                } }
            } }
        }
    }
}
