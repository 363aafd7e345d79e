//! Playing by the day: the orders that a player can leave, and when they are called to the table.

use cardfray_engine::{Argument, CardSet, MAX_SEATS, Message, Seat, StandingOrder, menu, msg};

use super::creature::Creature;
use super::moves::Target;
use super::naming;
use super::options::Moment;
use super::secrecy::View;
use super::state::{Effect, Superjack, Tabletop};

pub const FINISH: &str = "finish";
pub const EQUIP: &str = "equip";
pub const SALVAGE: &str = "salvage";
pub const HEAL: &str = "heal";
pub const COUNTER: &str = "counter";
pub const AMBUSH: &str = "ambush";
pub const FIREBALL: &str = "fireball";
const CALL_AT_SPELLS: &str = "call-spells";
const CALL_AT_FIGHTS: &str = "call-fights";
const CALL_AT_END: &str = "call-end";

pub fn equip_order(creature: Creature, seat: Seat) -> String {
    format!("{EQUIP} {}", naming::name(creature, seat))
}

/// Those that are given unasked spend no card that could have been kept.
pub fn on_offer(table: &Tabletop, seat: Seat) -> Vec<StandingOrder> {
    let order = |key: &str, label: Message, given| StandingOrder {
        key: key.to_owned(),
        label,
        calls: [CALL_AT_SPELLS, CALL_AT_FIGHTS, CALL_AT_END].contains(&key),
        given,
    };
    let mut orders = vec![
        order(FINISH, msg!("superjack-standing-finish"), true),
        order(EQUIP, msg!("superjack-standing-equip"), true),
        order(SALVAGE, msg!("superjack-standing-salvage"), true),
        order(HEAL, msg!("superjack-standing-heal"), false),
        order(COUNTER, msg!("superjack-standing-counter"), false),
        order(AMBUSH, msg!("superjack-standing-ambush"), false),
        order(FIREBALL, msg!("superjack-standing-fireball"), false),
    ];
    orders.extend(table.sides[seat].creatures.iter().map(|creature| {
        let card = Argument::from(creature.card());
        let label = msg!("superjack-standing-equip-blocker", card);
        order(&equip_order(creature, seat), label, false)
    }));
    orders.extend([
        order(CALL_AT_SPELLS, msg!("superjack-standing-spells"), false),
        order(CALL_AT_FIGHTS, msg!("superjack-standing-fights"), false),
        order(CALL_AT_END, msg!("superjack-standing-end"), false),
    ]);
    orders
}

/// It reads only the open table, so that a wait gives no hidden card away.
pub fn is_called(table: &Tabletop, seat: Seat, has: &dyn Fn(&str) -> bool) -> bool {
    let is_wanted = match table.moment() {
        Moment::Block => table.can_block() || has(CALL_AT_FIGHTS),
        Moment::Go => table.turn == seat || has(CALL_AT_FIGHTS),
        Moment::Answer => table.turn == seat || has(CALL_AT_SPELLS),
        Moment::EndStep => has(CALL_AT_END),
        _ => true,
    };
    (is_wanted || would_lose(table, seat)) && !is_plainly_forced(table, seat)
}

/// Whether the Fireballs and the attack that are on their way would put the seat out.
fn would_lose(table: &Tabletop, seat: Seat) -> bool {
    let spells = table.spells.iter();
    let fireballs = spells.filter(|spell| spell.effect == Effect::Fireball(Target::Player(seat)));
    let mut damage = fireballs.count() as i32 * i32::from(table.house.fireball_player);
    // Once the spells are settled, the defender has a go before any blow falls.
    if table.in_combat() && table.combat.defender == seat && table.spells.is_empty() {
        damage += table.forecast(&table.combat).to_defender;
    }
    damage >= table.sides[seat].health
}

/// Whether the seat would have only one move even if it held every card that it could be holding.
fn is_plainly_forced(table: &Tabletop, seat: Seat) -> bool {
    let held = table.sides[seat].hand;
    if table.moment() == Moment::Discard {
        return held == 1;
    }
    let mut hands = [CardSet::EMPTY; MAX_SEATS];
    if held > 0 {
        hands[seat] = table.unseen(seat);
    }
    let (table, pick) = (table.clone(), None);
    menu::only_move::<Superjack>(&View { table, hands, pick }, seat).is_some()
}
