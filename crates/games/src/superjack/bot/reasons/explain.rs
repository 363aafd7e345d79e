//! What one move does and risks. It is said of good and bad moves alike, so it passes no judgement.

use cardfray_engine::{Card, CardSet, Message, Narrator};

use super::fact::{Deed, Fact};
use crate::superjack::bot::player::Player;
use crate::superjack::creature::{CREATURE_CARDS, Creature, Creatures};
use crate::superjack::gems::{self, COLOURS, FIREBALLS, GEMS};
use crate::superjack::moves::Move;
use crate::superjack::options::Moment;
use crate::superjack::presentation::outcome;

impl Player<'_> {
    /// The arithmetic of any combat, and then the facts.
    pub fn explain(&self, mv: &Move, narrator: &Narrator) -> Message {
        let combat = match mv {
            Move::Act(_) => None,
            _ => outcome(self.table, self.seat, mv, narrator),
        };
        let facts = self.facts_of(mv).into_iter().flatten();
        let said = facts.map(|fact| fact.in_words(&self.table.house));
        Message::sentences(combat.into_iter().chain(said))
    }

    pub fn facts_of(&self, mv: &Move) -> [Option<Fact>; 2] {
        match mv {
            Move::Act(action) => match self.merit(*action) {
                won @ Fact::Does(Deed::WinsByFireball { .. }) => [Some(won), None],
                merit => [Some(merit), self.price(*action)],
            },
            Move::Pick(_) => [Some(Fact::AnySign), None],
            Move::Keep | Move::Mulligan => self.opening_hand(*mv == Move::Keep),
            Move::Discard(card) => [Some(self.discarding(*card)), None],
            Move::End => [self.left_undone(), Some(self.raid(Creatures::NONE))],
            Move::Pass if self.table.moment() == Moment::EndStep => [Some(self.next_turn()), None],
            Move::Pass if self.table.moment() == Moment::Go => [self.unused(), None],
            Move::Pass => [self.waiting_spell(), None],
            Move::Attack(_, attackers) => {
                let raid = self.raid(attackers.iter().copied().collect());
                let is_grave =
                    matches!(raid, Fact::Raid { damage, health, .. } if 2 * damage >= health);
                [is_grave.then_some(raid), None]
            }
            Move::Block(blocks) if blocks.is_empty() => {
                let forgone = self.likeliest_block();
                [forgone.map(|(own, foe)| self.fight(own, foe)), None]
            }
            Move::Block(_) | Move::Order(..) => [None, None],
        }
    }

    fn opening_hand(&self, keeps: bool) -> [Option<Fact>; 2] {
        let (gems, cards) = ((self.hand & GEMS).len(), self.hand.len());
        let lacking = COLOURS.map(CardSet::colour).into_iter();
        let unfunded = lacking
            .filter(|&colour| (self.hand & GEMS & colour).is_empty())
            .fold(CardSet::EMPTY, |all, colour| all | colour);
        let unfunded = unfunded & self.hand & CREATURE_CARDS;
        let creatures = (self.hand & CREATURE_CARDS).iter();
        let cheapest = creatures
            .min_by_key(|&card| self.table.house.cost(card))
            .map(|card| {
                let count = gems::count(self.hand & GEMS, card.colour());
                Fact::Cheapest { card, count }
            });
        let colours = (!unfunded.is_empty()).then_some(Fact::Unfunded(unfunded));
        [
            Some(Fact::Hand { gems, cards, keeps }),
            colours.or(cheapest).filter(|_| gems > 0),
        ]
    }

    pub(super) fn discarding(&self, card: Card) -> Fact {
        let count = self.gems_like(card);
        if GEMS.contains(card) {
            Fact::DiscardsGem { gem: card, count }
        } else {
            Fact::DiscardsCreature { card, count }
        }
    }

    pub(super) fn no_gem(&self, gem: Card) -> Fact {
        let count = self.gems_like(gem) + 1;
        Fact::NoGem { gem, count }
    }

    /// The first of a gem, a creature and an attack that ending the turn passes up.
    fn left_undone(&self) -> Option<Fact> {
        let (table, seat) = (self.table, self.seat);
        let creatures = table.able_attackers(seat);
        let damage = table.total_strength(creatures);
        let home = table.may_attack() && damage > 0;
        (self.best_gem().map(|gem| self.no_gem(gem)))
            .or(self
                .dearest(table.summonable(seat, self.hand))
                .map(Fact::Held))
            .or(home.then_some(Fact::StaysHome { creatures, damage }))
    }

    /// The pairs and Fireballs that a seat which fights lets go by.
    fn unused(&self) -> Option<Fact> {
        let (combat, ready) = (&self.table.combat, self.side.ready);
        let fights = self.table.turn == self.seat || !combat.blocks.is_empty();
        let pairs = gems::pair_leaders(ready).iter().filter(|_| fights);
        let gems = pairs.flat_map(gems::twins).collect::<CardSet>() | ready & FIREBALLS;
        (!gems.is_empty()).then_some(Fact::Unused(gems))
    }

    fn next_turn(&self) -> Fact {
        let attackers = self.side.creatures;
        let strengths = attackers.iter().map(|own| self.table.bare_strength(own));
        Fact::Ready {
            attackers,
            damage: strengths.map(i32::from).sum(),
            gems: self.side.gems.len(),
        }
    }

    /// The blocker with the most to spare over an attacker, and that attacker.
    fn likeliest_block(&self) -> Option<(Creature, Creature)> {
        let (table, free) = (self.table, self.table.untapped(self.seat));
        let fights = table.combat.attackers.iter().filter_map(|&foe| {
            let own = table.strongest(table.able_blockers(foe, free))?;
            Some((own, foe))
        });
        fights.max_by_key(|&(own, foe)| i32::from(table.life(own)) - i32::from(table.strength(foe)))
    }
}
