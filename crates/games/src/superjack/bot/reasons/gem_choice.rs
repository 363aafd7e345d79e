//! What a gem from the hand would do, and what one does that another does not.

use std::mem::discriminant;

use cardfray_engine::{Card, CardSet};

use super::actions::twin_among;
use super::case::{Case, action};
use super::fact::Fact;
use crate::superjack::bot::player::Player;
use crate::superjack::gems::{self, GEMS, MINES};
use crate::superjack::moves::Action;

impl Player<'_> {
    /// All that playing this gem would do, the weightiest first.
    pub(super) fn gem_merits(&self, gem: Card) -> Vec<Fact> {
        let (table, seat, after) = (self.table, self.seat, self.after(Action::Gem(gem)));
        let (count, colour) = (self.gems_like(gem) + 1, gem.colour());
        let pays = self.unlocked_by(gem, 0, 1);
        let mines = after.sides[seat].ready & MINES & CardSet::colour(colour);
        let mined = mines.contains(gem).then_some(gem).or(mines.first());
        let by_mining = mined.and_then(|mined| {
            // What mining paid for already is not this gem's doing.
            let had = if mines == CardSet::of(gem) {
                1
            } else {
                table.house.mining_gain().max(1)
            };
            let card = self.unlocked_by(gem, had, table.house.mine.into())?;
            Some(Fact::PaysIfMined { gem, mined, card })
        });
        let payable = after.affordable(seat, self.hand & CardSet::colour(colour));
        let charges = payable.iter().find_map(|card| {
            let gems = after.charging_payment(seat, card)?;
            let is_new = table.may_attack() && table.charging_payment(seat, card).is_none();
            is_new.then_some(Fact::Charges { gem, card, gems })
        });
        let all = after.sides[seat].gems & CardSet::colour(colour);
        let length = gems::longest_straight(all);
        let is_longer =
            length >= gems::HEAL.max(gems::longest_straight_in(self.side.gems, colour) + 1);
        let straight = is_longer.then(|| gems::straights(all, length).next());
        let merits = [
            pays.map(|card| Fact::Pays { gem, card }),
            by_mining,
            charges,
            twin_among(gem, self.side.gems).map(|twin| Fact::Pairs { gem, twin }),
            straight.flatten().map(|run| Fact::Straight {
                gem,
                gems: gems::one_of_each(run),
            }),
            self.beyond(gem, count - 1)
                .map(|card| Fact::Nears { gem, count, card }),
            Some(Fact::Power { gem, count }),
        ];
        merits.into_iter().flatten().collect()
    }

    /// The other gems of its colour in hand.
    fn followers(&self, gem: Card) -> CardSet {
        (self.hand & GEMS & CardSet::colour(gem.colour())) - CardSet::of(gem)
    }
}

/// One gem was played, where another was better.
pub struct GemChoice {
    /// What only the better gem does, the weightiest first.
    pub edges: Vec<Fact>,
    /// All that each does: the one played, and the better.
    merits: [Vec<Fact>; 2],
    played: Card,
    /// More gems of the better one's colour are to come than of the other's.
    follows: Option<Fact>,
}

impl GemChoice {
    pub fn of(case: &Case) -> Option<GemChoice> {
        let (Action::Gem(played), Action::Gem(better)) =
            (action(case.played)?, case.missed_action()?)
        else {
            return None;
        };
        let merits = [played, better].map(|gem| case.player.gem_merits(gem));
        let is_matched = |merit: &Fact| {
            merits[0].iter().any(|other| match (*merit, *other) {
                (
                    Fact::Pays { card, .. } | Fact::PaysIfMined { card, .. },
                    Fact::Pays { card: same, .. },
                )
                | (Fact::PaysIfMined { card, .. }, Fact::PaysIfMined { card: same, .. })
                | (Fact::Nears { card, .. }, Fact::Nears { card: same, .. }) => card == same,
                (Fact::Power { .. }, Fact::Power { .. }) => played.rank() / 2 == better.rank() / 2,
                (Fact::Straight { gems, .. }, Fact::Straight { gems: same, .. }) => {
                    gems.len() <= same.len()
                }
                _ => discriminant(merit) == discriminant(other),
            })
        };
        let edges = merits[1]
            .iter()
            .copied()
            .filter(|merit| !is_matched(merit))
            .collect();
        let [fewer, gems] = [played, better].map(|gem| case.player.followers(gem));
        let follows = (gems.len() > fewer.len()).then_some(Fact::Follows(gems));
        Some(GemChoice {
            edges,
            merits,
            played,
            follows,
        })
    }

    /// An edge of the better gem's, set against the gem that was played.
    pub fn contrast(&self, edge: Option<Fact>) -> [Option<Fact>; 2] {
        let [own, other] = &self.merits;
        let Some(edge) = edge else {
            return [other.first().copied(), own.first().copied()];
        };
        let like = own
            .iter()
            .copied()
            .find(|own| discriminant(own) == discriminant(&edge));
        let second = match (edge, like) {
            (Fact::Nears { .. }, Some(_)) => self.follows.or(like),
            _ => Some(Fact::NotSo(self.played)),
        };
        [Some(edge), second]
    }
}
