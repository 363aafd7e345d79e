//! Warnings of an answer that lies in plain sight, and would upset a forecast.

use cardfray_engine::{Message, Seat, msg};

use crate::superjack::creature::Creature;
use crate::superjack::gems::{FIREBALLS, by_rank};
use crate::superjack::state::{Combat, Tabletop};

pub fn to_blocks(table: &Tabletop, combat: &Combat) -> Option<Message> {
    for block in &combat.blocks {
        let blockers = combat.blockers_of(block.attacker);
        let taken = blockers.map(|own| i32::from(table.strength(own))).sum();
        if let warning @ Some(_) = in_a_fight(table, block.attacker, block.blocker, taken) {
            return warning;
        }
    }
    let left = table.sides[combat.defender].health - table.forecast(combat).to_defender;
    for &foe in &combat.attackers {
        if !combat.blocked.contains(foe)
            && let warning @ Some(_) = growth(table, foe, 0, i32::from(table.strength(foe)) + left)
        {
            return warning;
        }
    }
    fireballs(table, table.turn, left, None)
}

pub fn to_attack(table: &Tabletop, defender: Seat, attackers: &[Creature]) -> Option<Message> {
    attackers.iter().find_map(|&own| {
        let (strength, life) = (table.strength(own).into(), table.life(own).into());
        let mut blockers = table.able_blockers(own, table.untapped(defender)).iter();
        blockers
            .find_map(|foe| in_a_fight(table, foe, own, strength))
            .or_else(|| fireballs(table, defender, life, Some(own)))
    })
}

pub fn to_fireball(table: &Tabletop, seat: Seat, target: Creature) -> Option<Message> {
    if table.house.printed_timing || table.controller(target) == seat {
        return None;
    }
    growth(table, target, table.house.fireball_creature.into(), 0)
}

fn in_a_fight(table: &Tabletop, foe: Creature, own: Creature, taken: i32) -> Option<Message> {
    let (life, blow) = (i32::from(table.life(own)), i32::from(table.strength(foe)));
    // Fireballs finish off a creature that would live, or kill one before it can strike.
    let needed = if life <= blow && taken >= table.life(foe).into() {
        life
    } else {
        life - blow
    };
    growth(table, foe, taken, life)
        .or_else(|| fireballs(table, table.controller(foe), needed, Some(own)))
}

fn growth(table: &Tabletop, foe: Creature, taken: i32, needed: i32) -> Option<Message> {
    let growth = table.telling_growth(foe, taken, needed)?;
    let mut cards = by_rank(growth.gems);
    cards.extend(growth.jacks.iter().map(Creature::card));
    Some(msg!(
        "superjack-beware-growth",
        cards,
        card = foe.card(),
        strength = growth.strength
    ))
}

/// With no creature for a target, it is the player.
fn fireballs(
    table: &Tabletop,
    rival: Seat,
    needed: i32,
    target: Option<Creature>,
) -> Option<Message> {
    let each = target.map_or(table.house.fireball_player, |_| {
        table.house.fireball_creature
    });
    let gems = table.sides[rival].ready & FIREBALLS;
    (needed > 0 && needed <= gems.len() as i32 * i32::from(each)).then(|| {
        msg!(
            "superjack-beware-fireballs",
            gems,
            card = target.map(Creature::card)
        )
    })
}
