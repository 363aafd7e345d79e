//! Carries out the standing orders of a player who is away, choosing gems and targets by `medium`'s rules of thumb.

use cardfray_engine::{Seat, menu};

use super::kinds::{Kind, Kinds};
use super::player::Player;
use crate::superjack::creature::Creatures;
use crate::superjack::moves::{Action, Blocks, Move};
use crate::superjack::options::Moment;
use crate::superjack::orders::{
    AMBUSH, COUNTER, EQUIP, FINISH, FIREBALL, HEAL, SALVAGE, equip_order,
};
use crate::superjack::secrecy::View;
use crate::superjack::state::Superjack;

/// Of the tricks in a fight.
const ALL_BUT_PAIRS: Kinds = Kinds::of(&[Kind::Stack, Kind::FireballCreature, Kind::Destroy]);

pub fn ordered_move(view: &View, seat: Seat, has: &dyn Fn(&str) -> bool) -> Option<Move> {
    let deputy = Deputy {
        player: Player::holding(&view.table, seat, view.hands[seat]),
        has,
    };
    let (action, way_on) = match view.table.moment() {
        Moment::Block => (deputy.before_blocking(), Move::Block(Blocks::new())),
        Moment::Go => (deputy.in_a_fight(), Move::Pass),
        Moment::Answer => (deputy.answer(), Move::Pass),
        Moment::EndStep => (deputy.in_end_step(), Move::Pass),
        _ => return menu::only_move::<Superjack>(view, seat),
    };
    let is_allowed = |action: &Action| !view.table.only_aces() || action.card_from_hand().is_some();
    Some(action.filter(is_allowed).map_or(way_on, Move::Act))
}

struct Deputy<'a> {
    player: Player<'a>,
    has: &'a dyn Fn(&str) -> bool,
}

impl Deputy<'_> {
    fn under(&self, order: &str, action: impl FnOnce(&Player) -> Option<Action>) -> Option<Action> {
        (self.has)(order).then(|| action(&self.player))?
    }

    fn finish(&self) -> Option<Action> {
        self.under(FINISH, |player| player.finishing_fireball())
    }

    /// For a player who has no blocker. An Ace that enters makes one, and they are then called to block.
    fn before_blocking(&self) -> Option<Action> {
        let table = self.player.table;
        let mut attackers = table.combat.attackers.iter();
        let can_be_met =
            attackers.any(|&own| !table.able_blockers(own, Creatures::ACES).is_empty());
        self.under(AMBUSH, |player| player.summon_ace().filter(|_| can_be_met))
    }

    fn in_a_fight(&self) -> Option<Action> {
        let Player { table, seat, .. } = self.player;
        let blockers = table.combat.blocks.iter().map(|block| block.blocker);
        let named = blockers.filter(|&blocker| (self.has)(&equip_order(blocker, seat)));
        let attackers = table.combat.attackers.iter().copied().collect();
        self.finish()
            .or_else(|| self.player.equips(named.collect()).next())
            .or_else(|| {
                self.under(EQUIP, |player| {
                    Player {
                        forbidden: ALL_BUT_PAIRS,
                        ..*player
                    }
                    .combat_trick()
                })
            })
            .or_else(|| {
                self.under(FIREBALL, |player| {
                    player.fireball_a_threat(table.enemy_creatures(seat) & attackers)
                })
            })
    }

    fn answer(&self) -> Option<Action> {
        let table = self.player.table;
        let counter = self.under(COUNTER, |player| {
            let (ace, gems) = player.ace().filter(|_| table.may_counter())?;
            Some(Action::Counter { ace, gems })
        });
        counter.or_else(|| match self.player.answer()? {
            action @ Action::Equip { .. } => self.under(EQUIP, |_| Some(action)),
            Action::Counter { .. } => None,
            action => self.under(SALVAGE, |_| Some(action)),
        })
    }

    fn in_end_step(&self) -> Option<Action> {
        self.finish().or_else(|| {
            // What is tapped now untaps at once only for whoever plays next.
            self.player.plays_next().then_some(())?;
            self.under(AMBUSH, |player| player.summon_ace())
                .or_else(|| self.under(HEAL, |player| player.heal()))
        })
    }
}
