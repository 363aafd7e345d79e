//! A run's results as figures with intervals.

use cardfray_engine::Bot;
use serde::Serialize;

use crate::Results;
use crate::matchup::Matchup;
use crate::plan::Contrast;
use crate::stats::{ENOUGH_GAMES, Estimate};
use crate::tally::{Moments, Paired, Tally};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub game: &'static str,
    pub bots: Vec<String>,
    /// The house rules that are not at their defaults, as `key=value`.
    pub rules: Vec<String>,
    pub seed: u64,
    /// The index of the first game.
    pub from: u64,
    pub games: u64,
    /// In the order of `bots`.
    pub wins: Vec<u64>,
    pub wins_by_seat: Vec<u64>,
    pub draws: u64,
    /// Lost games of solitaire.
    pub losses: u64,
    pub moves: i64,
    pub win_rates: Vec<Estimate>,
    pub win_rates_by_seat: Vec<Estimate>,
    pub moves_per_game: Estimate,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ladder: Vec<LadderResult>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub compare: Vec<Comparison>,
}

/// One bot against a table of another, or alone in a solitaire.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LadderResult {
    pub bot: String,
    pub against: Option<String>,
    pub games: u64,
    pub win_rate: Estimate,
    /// Its share of the games that somebody won.
    pub share: Estimate,
}

impl LadderResult {
    /// "hard against medium".
    pub fn label(&self) -> String {
        self.against.as_ref().map_or(self.bot.clone(), |rival| {
            format!("{} against {rival}", self.bot)
        })
    }
}

/// One figure under each value of a setting.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Comparison {
    pub key: String,
    /// What is compared: "seat 1 wins", "moves a game".
    pub figure: String,
    /// Whether the figure is a share of the games, from 0 to 1.
    pub is_share: bool,
    pub variants: Vec<Variant>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Variant {
    pub value: String,
    pub estimate: Estimate,
    /// Against the first value, deal by deal. The first has none.
    pub difference: Option<Difference>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Difference {
    #[serde(flatten)]
    pub estimate: Estimate,
    /// Whether the interval leaves out zero, on enough games to trust it.
    pub clear: bool,
}

impl Comparison {
    pub fn estimate_text(&self, variant: &Variant) -> String {
        if self.is_share {
            variant.estimate.as_percent()
        } else {
            variant.estimate.as_number()
        }
    }

    /// "+3.1 points (+1.0 to +5.2)", or that there is no clear difference.
    pub fn difference_text(&self, difference: &Difference) -> String {
        let (scale, unit) = if self.is_share {
            (100.0, " points")
        } else {
            (1.0, "")
        };
        let Estimate { value, low, high } = difference.estimate;
        let interval = format!("({:+.1} to {:+.1})", low * scale, high * scale);
        match difference.clear {
            true => format!("{:+.1}{unit} {interval}", value * scale),
            false => format!("no clear difference {interval}"),
        }
    }
}

/// A figure that variants are compared by.
struct Figure {
    name: String,
    /// The games that it counts. With none, it is the number of moves.
    count: Option<fn(&Tally) -> u64>,
    change: fn(&Paired) -> Moments,
}

fn figures(named: &Matchup) -> Vec<Figure> {
    let share = |name: &str, count, change| Figure {
        name: name.to_owned(),
        count: Some(count),
        change,
    };
    let solitaire = named.setup.info().is_solitaire();
    let first = if solitaire {
        "games won"
    } else {
        "seat 1 wins"
    };
    let mut figures = vec![share(
        first,
        |tally| tally.wins_by_seat[0],
        |paired| paired.first_seat_wins,
    )];
    if !named.is_level() {
        figures.push(share(
            &format!("{} wins", named.bots[0]),
            |tally| tally.wins[0],
            |paired| paired.first_bot_wins,
        ));
    }
    if !solitaire {
        figures.push(share("draws", |tally| tally.unwon, |paired| paired.unwon));
    }
    figures.push(Figure {
        name: "moves a game".to_owned(),
        count: None,
        change: |paired| paired.moves,
    });
    figures
}

impl Results {
    pub fn summary(&self) -> Summary {
        let (named, tally) = (self.plan.named(), self.named());
        let (players, solitaire) = (named.bots.len(), self.plan.info().is_solitaire());
        let rates = |wins: &[u64]| {
            wins[..players]
                .iter()
                .map(|&won| Estimate::share(won, tally.games))
                .collect()
        };
        Summary {
            game: self.plan.info().id,
            bots: self.plan.request.bots.clone(),
            rules: named.rules(),
            seed: self.plan.request.seed,
            from: self.games.start,
            games: tally.games,
            wins: tally.wins[..players].to_vec(),
            wins_by_seat: tally.wins_by_seat[..players].to_vec(),
            draws: if solitaire { 0 } else { tally.unwon },
            losses: if solitaire { tally.unwon } else { 0 },
            moves: tally.moves.sum,
            win_rates: rates(&tally.wins),
            win_rates_by_seat: rates(&tally.wins_by_seat),
            moves_per_game: Estimate::mean(tally.moves, tally.games),
            ladder: self
                .plan
                .ladder_pairings
                .iter()
                .map(|&pairing| self.pairing(pairing))
                .filter(|pairing| pairing.games > 0)
                .collect(),
            compare: self.comparisons(),
        }
    }

    fn pairing(&self, matchup: usize) -> LadderResult {
        let (bots, tally) = (
            &self.plan.matchups[matchup].bots,
            &self.totals.tallies[matchup],
        );
        LadderResult {
            bot: bots[0].to_string(),
            against: bots.get(1).map(Bot::to_string),
            games: tally.games,
            win_rate: Estimate::share(tally.wins[0], tally.games),
            share: Estimate::share(tally.wins[0], tally.decided()),
        }
    }

    fn comparisons(&self) -> Vec<Comparison> {
        let mut pairs = self.totals.pairs.iter();
        let mut comparisons = Vec::new();
        for Contrast { key, values } in &self.plan.contrasts {
            let paired: Vec<Option<&Paired>> = [None]
                .into_iter()
                .chain(pairs.by_ref().take(values.len() - 1).map(Some))
                .collect();
            for figure in figures(self.plan.named()) {
                let variant = |((value, matchup), paired): (&(String, usize), &Option<&Paired>)| {
                    figure.variant(value, &self.totals.tallies[*matchup], *paired)
                };
                let variants: Vec<Variant> = values.iter().zip(&paired).map(variant).collect();
                if comparisons.is_empty()
                    || variants.iter().any(|variant| variant.estimate.value > 0.0)
                {
                    let is_share = figure.count.is_some();
                    comparisons.push(Comparison {
                        key: key.clone(),
                        figure: figure.name,
                        is_share,
                        variants,
                    });
                }
            }
        }
        comparisons
    }
}

impl Figure {
    fn variant(&self, value: &str, tally: &Tally, paired: Option<&Paired>) -> Variant {
        let estimate = match self.count {
            Some(count) => Estimate::share(count(tally), tally.games),
            None => Estimate::mean(tally.moves, tally.games),
        };
        let difference = paired.map(|paired| {
            let estimate = Estimate::mean((self.change)(paired), tally.games);
            Difference {
                estimate,
                clear: tally.games >= ENOUGH_GAMES && estimate.excludes(0.0),
            }
        });
        Variant {
            value: value.to_owned(),
            estimate,
            difference,
        }
    }
}
