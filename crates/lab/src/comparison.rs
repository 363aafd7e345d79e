//! Figures under each value of a setting, and how they differ deal by deal.

use std::collections::BTreeSet;

use cardfray_engine::{Message, msg};
use serde::Serialize;

use crate::axis::PLAYERS;
use crate::moments::Moments;
use crate::names::{Setting, bot_level};
use crate::paired::{Change, Figure, Paired};
use crate::plan::Contrast;
use crate::stats::ENOUGH_GAMES;
use crate::{Estimate, Results};

/// One figure under each value of a setting.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Comparison {
    pub key: String,
    /// The setting's name for people.
    #[serde(skip)]
    pub setting: Message,
    /// What is compared, in any language: "starter wins", "moves a game".
    pub figure: String,
    /// The same, for people.
    #[serde(skip)]
    pub label: Message,
    #[serde(skip)]
    wins_of: Option<Winner>,
    /// Whether the figure is a share of the games, from 0 to 1.
    pub is_share: bool,
    pub variants: Vec<Variant>,
}

/// Whose wins a figure counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Winner {
    Starter,
    FirstSeat,
    FirstBot,
}

/// A figure, with its key and its label.
type Named<'a> = (Figure<'a>, String, Message);

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Variant {
    pub value: String,
    /// The same, for people.
    #[serde(skip)]
    pub caption: Message,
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
    /// Those that a person should read, the most telling first. A seat's wins can mislead, so where the starter's
    /// are given they are left out, unless they tell of something more.
    pub fn worth_reading(all: &[Comparison]) -> Vec<&Comparison> {
        let mut kept = Vec::new();
        for of_key in all.chunk_by(|a, b| a.key == b.key) {
            let is_starter = |figure: &&Comparison| figure.wins_of == Some(Winner::Starter);
            let starter = of_key.iter().find(is_starter);
            let tells_more = |figure: &&Comparison| match starter {
                Some(_) if figure.key == PLAYERS => figure.wins_of.is_none(),
                Some(starter) if figure.wins_of == Some(Winner::FirstSeat) => {
                    figure.variants != starter.variants && figure.has_news()
                }
                _ => true,
            };
            kept.extend(starter);
            kept.extend(
                of_key
                    .iter()
                    .filter(|figure| !is_starter(figure))
                    .filter(tells_more),
            );
        }
        kept
    }

    fn has_news(&self) -> bool {
        let mut differences = self
            .variants
            .iter()
            .filter_map(|variant| variant.difference);
        differences.any(|difference| difference.clear)
    }

    pub fn estimate_text(&self, variant: &Variant) -> Message {
        if self.is_share {
            variant.estimate.as_percent()
        } else {
            variant.estimate.as_number()
        }
    }

    /// "+3.1 points (+1.0 to +5.2)", or that there is no clear difference.
    pub fn difference_text(&self, difference: &Difference) -> Message {
        let scale = if self.is_share { 100.0 } else { 1.0 };
        let [value, low, high] = difference.estimate.signed(scale);
        match (difference.clear, self.is_share) {
            (true, true) => msg!("lab-difference-points", value, low, high),
            (true, false) => msg!("lab-estimate", value, low, high),
            (false, _) => msg!("lab-no-difference", low, high),
        }
    }
}

impl Difference {
    pub(crate) fn of(change: Change, games: u64) -> Difference {
        let estimate = Estimate::mean(change.difference, games);
        Difference {
            estimate,
            clear: games >= ENOUGH_GAMES && estimate.excludes(0.0),
        }
    }
}

impl Results {
    pub(crate) fn comparisons(&self) -> Vec<Comparison> {
        let (mut pairs, mut comparisons) = (self.totals.pairs.iter(), Vec::new());
        for contrast in &self.plan.contrasts {
            let pairs: Vec<&Paired> = pairs.by_ref().take(contrast.matchups.len() - 1).collect();
            for named in self.figures(contrast, &pairs) {
                let comparison = self.compare(contrast, named, &pairs);
                let came_up = comparison
                    .variants
                    .iter()
                    .any(|variant| variant.estimate.value > 0.0);
                if came_up || comparisons.is_empty() {
                    comparisons.push(comparison);
                }
            }
        }
        comparisons
    }

    /// Programs may rely on seat 1 coming first and moves last.
    fn figures<'a>(&self, contrast: &Contrast, pairs: &[&'a Paired]) -> Vec<Named<'a>> {
        let (named, mut figures) = (self.plan.named(), Vec::new());
        let mut add = |figure, key: &str, label| figures.push((figure, key.to_owned(), label));
        if self.plan.info().is_solitaire() {
            add(
                Figure::FirstSeatWins,
                "games won",
                msg!("lab-figure-games-won"),
            );
        } else {
            let mixed_bot = (!named.is_level()).then(|| named.bots[0].to_string());
            add(
                Figure::FirstSeatWins,
                "seat 1 wins",
                msg!("lab-figure-first-seat"),
            );
            if let Some(bot) = &mixed_bot {
                add(
                    Figure::FirstBotWins,
                    &format!("{bot} wins"),
                    msg!("lab-figure-bot", bot = bot_level(bot)),
                );
            }
            add(Figure::Unwon, "draws", msg!("lab-figure-draws"));
            if contrast.axis.key == PLAYERS {
                // Any share of the wins falls as players are added, so it is held against an even one.
                add(
                    Figure::StarterIndex,
                    "starter's wins, where even is 100",
                    msg!("lab-figure-starter-index"),
                );
                if let Some(bot) = &mixed_bot {
                    add(
                        Figure::FirstBotIndex,
                        &format!("{bot}'s wins, where even is 100"),
                        msg!("lab-figure-bot-index", bot = bot_level(bot)),
                    );
                }
            } else if self.plan.info().study.first_turn.is_some() {
                add(
                    Figure::StarterWins,
                    "starter wins",
                    msg!("lab-figure-starter"),
                );
            }
            add(Figure::Comebacks, "comebacks", msg!("lab-figure-comebacks"));
        }
        let endings: BTreeSet<&String> =
            pairs.iter().flat_map(|pair| pair.endings.keys()).collect();
        if endings.len() > 1 {
            for ending in endings {
                add(
                    Figure::Ending(ending),
                    &format!("the ending “{ending}”"),
                    msg!(
                        "lab-figure-ending",
                        ending = self.plan.info().study.ending(ending)
                    ),
                );
            }
        }
        add(Figure::Turns, "turns a game", msg!("lab-figure-turns"));
        add(Figure::Moves, "moves a game", msg!("lab-figure-moves"));
        figures
    }

    fn compare(
        &self,
        contrast: &Contrast,
        (figure, key, label): Named,
        pairs: &[&Paired],
    ) -> Comparison {
        let (games, setting) = (
            self.named().games,
            Setting::of(self.plan.info(), contrast.axis.key),
        );
        let estimate = |moments: Moments| {
            if figure.is_share() {
                Estimate::share(moments.sum.unsigned_abs(), games)
            } else {
                Estimate::mean(moments, games)
            }
        };
        let changes = pairs.iter().map(|pair| pair.change(figure));
        let first = changes.clone().take(1).map(|change| (change.base, None));
        let others = changes.map(|change| (change.other, Some(Difference::of(change, games))));
        let variants = contrast.axis.values.iter().zip(first.chain(others));
        let variants = variants.map(|(value, (moments, difference))| Variant {
            value: value.clone(),
            caption: setting.caption(value),
            estimate: estimate(moments),
            difference,
        });
        Comparison {
            key: contrast.axis.key.to_owned(),
            setting: setting.label(),
            figure: key,
            label,
            wins_of: match figure {
                Figure::StarterWins | Figure::StarterIndex => Some(Winner::Starter),
                Figure::FirstSeatWins => Some(Winner::FirstSeat),
                Figure::FirstBotWins => Some(Winner::FirstBot),
                _ => None,
            },
            is_share: figure.is_share(),
            variants: variants.collect(),
        }
    }
}
