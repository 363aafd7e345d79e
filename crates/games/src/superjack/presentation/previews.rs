//! What will come of a move, with the arithmetic done.

use cardfray_engine::{Argument, Card, CardSet, Message, Narrator, Seat, msg};

use super::answers;
use super::context::faces;
use super::tooltips::sized;
use crate::superjack::creature::Creature;
use crate::superjack::gems::{self, by_rank};
use crate::superjack::moves::{Action, Block, Move, Target};
use crate::superjack::options::Moment;
use crate::superjack::state::{Combat, Tabletop};

/// A sentence or two on a legal move, if there is anything to work out.
pub fn outcome(table: &Tabletop, seat: Seat, mv: &Move, narrator: &Narrator) -> Option<Message> {
    Some(match mv {
        Move::Act(action) => action_outcome(table, seat, *action, narrator),
        Move::Attack(defender, attackers) => attack(table, *defender, attackers, narrator),
        Move::Block(blocks) => block(table, blocks, narrator),
        Move::Order(attacker, blockers) => {
            let mut combat = table.combat.clone();
            combat.order(*attacker, blockers);
            clash(table, &combat, narrator)
        }
        Move::Pass if table.moment() == Moment::Go => clash(table, &table.combat, narrator),
        _ => return None,
    })
}

pub fn block(table: &Tabletop, blocks: &[Block], narrator: &Narrator) -> Message {
    let combat = table.combat.with_blocks(blocks);
    warned(
        clash(table, &combat, narrator),
        answers::to_blocks(table, &combat),
    )
}

fn warned(forecast: Message, answer: Option<Message>) -> Message {
    Message::sentences([forecast, answer.unwrap_or_default()])
}

/// The combat's damage as things stand.
pub fn clash(table: &Tabletop, combat: &Combat, narrator: &Narrator) -> Message {
    let (clash, defender) = (table.forecast(combat), combat.defender);
    let deaths = [table.turn, defender].into_iter().filter_map(|seat| {
        let dead = clash.deaths & table.sides[seat].creatures;
        (!dead.is_empty()).then(|| {
            msg!(
                "superjack-will-die",
                seat = narrator.who(seat),
                cards = faces(dead.iter())
            )
        })
    });
    let harm = harm(table, defender, clash.to_defender, narrator);
    Message::sentences([harm].into_iter().chain(deaths))
}

fn harm(table: &Tabletop, seat: Seat, damage: i32, narrator: &Narrator) -> Message {
    let (health, seat) = (table.sides[seat].health, narrator.who(seat));
    match damage {
        0 => msg!("superjack-will-take-nothing", seat),
        _ => msg!(
            "superjack-will-take",
            seat,
            damage,
            health,
            left = (health - damage).max(0)
        ),
    }
}

pub fn attack(
    table: &Tabletop,
    defender: Seat,
    attackers: &[Creature],
    narrator: &Narrator,
) -> Message {
    let damage: i32 = attackers
        .iter()
        .map(|&attacker| i32::from(table.strength(attacker)))
        .sum();
    let able = attackers
        .iter()
        .map(|&attacker| table.able_blockers(attacker, table.untapped(defender)));
    let blockers = able.reduce(|all, more| all | more).unwrap_or_default();
    let harm = harm(table, defender, damage, narrator);
    let forecast = if blockers.is_empty() {
        msg!("superjack-will-be-unblocked", harm)
    } else {
        msg!(
            "superjack-will-risk-blocks",
            harm,
            blockers = faces(blockers.iter())
        )
    };
    warned(forecast, answers::to_attack(table, defender, attackers))
}

fn payment(cost: usize, gems: CardSet) -> Message {
    let mined = cost - gems.len();
    let mut parts: Vec<Argument> = by_rank(gems).into_iter().map(Argument::from).collect();
    parts.extend((mined > 0).then(|| msg!("superjack-mined-energy", count = mined).into()));
    msg!("superjack-will-pay", parts)
}

fn action_outcome(table: &Tabletop, seat: Seat, action: Action, narrator: &Narrator) -> Message {
    let (side, house) = (&table.sides[seat], &table.house);
    let paid = |effect, card, gems| Message::sentences([effect, payment(house.cost(card), gems)]);
    let tapping = |effect, gems| {
        Message::sentences([effect, msg!("superjack-will-tap", gems = by_rank(gems))])
    };
    match action {
        Action::Gem(gem) => {
            let colour = gem.colour();
            msg!(
                "superjack-will-have-energy",
                energy = table.funds(seat, colour) + 1,
                colour
            )
        }
        Action::Summon { card, gems } => {
            let creature = sized(house.size(card.rank()));
            let entry = match (gems::charges(gems), card.rank()) {
                (true, _) => msg!("superjack-will-enter-charged", creature, card),
                (false, Card::ACE) => msg!("superjack-will-enter-ready", creature),
                (false, _) => msg!("superjack-will-enter-untrained", creature),
            };
            paid(entry, card, gems)
        }
        Action::Destroy { gem, ace, gems, .. } => {
            paid(msg!("superjack-will-destroy", gem, ace), ace, gems)
        }
        Action::Counter { ace, gems } => paid(msg!("superjack-will-counter"), ace, gems),
        Action::Fireball {
            target: Target::Player(target),
            ..
        } => harm(table, target, house.fireball_player.into(), narrator),
        Action::Fireball {
            target: Target::Creature(target),
            ..
        } => {
            let (damage, card) = (house.fireball_creature, target.card());
            let forecast = match table.life(target).saturating_sub(damage) {
                0 => msg!("superjack-will-kill", damage, card),
                left => msg!("superjack-will-wound", damage, card, left),
            };
            warned(forecast, answers::to_fireball(table, seat, target))
        }
        Action::Mine(gem) => {
            let colour = gem.colour();
            let energy = table.funds(seat, colour) + house.mining_gain();
            msg!("superjack-will-mine", energy, colour)
        }
        Action::Draw(_) => msg!("superjack-will-draw", empty = side.deck == 0),
        Action::Heal(gems) => {
            let healed = side.health + i32::from(house.heal);
            tapping(
                msg!("superjack-will-heal", health = side.health, healed),
                gems,
            )
        }
        Action::Research(gems) => tapping(
            msg!("superjack-will-research", empty = side.deck == 0),
            gems,
        ),
        Action::Revive {
            creature,
            gems,
            losing,
        } => tapping(
            msg!("superjack-will-revive", card = creature.card(), losing),
            gems,
        ),
        Action::Steal {
            creature,
            gems,
            losing,
        } => {
            let dies = table.damage[creature] >= table.bare_strength(creature);
            tapping(
                msg!("superjack-will-steal", card = creature.card(), dies, losing),
                gems,
            )
        }
        Action::Equip { creature, .. } => {
            let after = after(table, seat, action);
            let grows = msg!(
                "superjack-will-equip",
                card = creature.card(),
                strength = after.strength(creature)
            );
            growth(grows, table, &after, narrator)
        }
        Action::Stack { top, bottom } => {
            let rests =
                table.turn == seat && house.must_rest(table.gained[bottom] + table.height(top));
            let after = after(table, seat, action);
            let grows = msg!(
                "superjack-will-stack",
                card = bottom.card(),
                strength = after.strength(bottom),
                rests
            );
            growth(grows, table, &after, narrator)
        }
        Action::Royal {
            court: [jack, queen, king],
            target,
        } => msg!(
            "superjack-will-sacrifice",
            target = target.card(),
            jack = jack.card(),
            queen = queen.card(),
            king = king.card()
        ),
    }
}

fn after(table: &Tabletop, seat: Seat, action: Action) -> Tabletop {
    let mut after = table.clone();
    after.begin_action(seat, action);
    after
}

/// A creature that grows just before damage changes the combat too.
fn growth(grows: Message, before: &Tabletop, after: &Tabletop, narrator: &Narrator) -> Message {
    if before.moment() == Moment::Go {
        Message::sentences([grows, clash(after, &after.combat, narrator)])
    } else {
        grows
    }
}
