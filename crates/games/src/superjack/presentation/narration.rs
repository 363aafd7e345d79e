//! Events in words.

use cardfray_engine::scene::{Narration, Weight, seat_id};
use cardfray_engine::{Card, Message, Narrator, Seat, card_id, msg};

use super::context::{faces, id, target_id};
use crate::superjack::event::Event;
use crate::superjack::gems::{self, by_rank};
use crate::superjack::house::House;
use crate::superjack::moves::{Action, Target};
use crate::superjack::state::{QUIET_TURNS, Round};

pub fn narrate(event: Event, narrator: &Narrator) -> Narration {
    let who = |seat| narrator.who(seat);
    let tell = |kind, seat: Seat, text| Narration::new(kind, seat, text);
    match event {
        Event::Dealt { seat, cards } => tell(
            "deal",
            seat,
            msg!("superjack-dealt", seat = who(seat), count = cards),
        )
        .weighing(Weight::Minor),
        Event::Picked { seat, sign } => {
            let text = match sign {
                Some(sign) => msg!("superjack-picked", seat = who(seat), sign = sign.name()),
                None => msg!("superjack-picked-in-secret", seat = who(seat)),
            };
            tell("pick", seat, text).weighing(Weight::Minor)
        }
        Event::Showed { round, winner } => showing(round, winner, narrator),
        Event::Kept(seat) => tell("keep", seat, msg!("superjack-kept", seat = who(seat))),
        Event::Mulliganed(seat) => tell(
            "shuffle",
            seat,
            msg!("superjack-mulliganed", seat = who(seat)),
        ),
        Event::Compensated {
            seat,
            cards,
            health,
        } => {
            let gifts = [
                (cards > 0).then(|| msg!("superjack-extra-cards", count = cards)),
                (health > 0).then(|| msg!("superjack-extra-health", count = health)),
            ];
            let gifts: Vec<Message> = gifts.into_iter().flatten().collect();
            Narration {
                amount: (health > 0).then_some(health.into()),
                ..tell(
                    "later",
                    seat,
                    msg!("superjack-compensated", seat = who(seat), gifts),
                )
                .focusing([seat_id(seat)])
            }
        }
        Event::TurnBegan(seat) => {
            tell("turn", seat, msg!("superjack-turn-began", seat = who(seat)))
        }
        Event::Drew {
            seat,
            card: Some(card),
        } => tell("draw", seat, msg!("superjack-drew", seat = who(seat), card))
            .focusing([card_id(card, seat)]),
        Event::Drew { seat, card: None } => tell(
            "draw",
            seat,
            msg!("superjack-drew-unseen", seat = who(seat)),
        )
        .weighing(Weight::Minor),
        Event::Acted {
            seat,
            action,
            house,
        } => acting(seat, action, &house, narrator),
        Event::SuperjackMade { seat, creature } => {
            tell("superjack", seat, msg!("superjack-made", seat = who(seat)))
                .focusing([id(creature)])
                .weighing(Weight::Major)
        }
        Event::Discarded { seat, card } => tell(
            "discard",
            seat,
            msg!("superjack-discarded", seat = who(seat), card),
        )
        .focusing([card_id(card, seat)]),
        Event::Passed(seat) => {
            tell("pass", seat, msg!("superjack-passed", seat = who(seat))).weighing(Weight::Minor)
        }
        Event::Ended(seat) => {
            tell("end", seat, msg!("superjack-ended", seat = who(seat))).weighing(Weight::Minor)
        }
        Event::AceEntered { seat, ace, charged } => if charged {
            tell(
                "charge",
                seat,
                msg!("superjack-ace-charged", seat = who(seat), ace),
            )
        } else {
            tell(
                "summon",
                seat,
                msg!("superjack-ace-entered", seat = who(seat), ace),
            )
        }
        .focusing([card_id(ace, seat)]),
        Event::GemDestroyed { owner, gem } => tell(
            "shatter",
            owner,
            msg!("superjack-gem-destroyed", seat = who(owner), gem),
        )
        .focusing([card_id(gem, owner)]),
        Event::Countered { by, spell } => {
            let text = msg!(
                "superjack-countered",
                seat = who(by),
                caster = who(spell.caster),
                ace = spell.card
            );
            tell("countered", by, text)
                .focusing([card_id(spell.card, spell.caster)])
                .weighing(Weight::Major)
        }
        Event::Fizzled(spell) => {
            let text = msg!(
                "superjack-fizzled",
                seat = who(spell.caster),
                card = spell.card
            );
            tell("fizzle", spell.caster, text)
        }
        Event::Attacked {
            seat,
            defender,
            attackers,
        } => {
            let text = msg!(
                "superjack-attacked",
                seat = who(seat),
                defender = who(defender),
                attackers = faces(attackers.iter())
            );
            tell("attack", seat, text).focusing(attackers.iter().map(id))
        }
        Event::Blocked {
            seat,
            attacker,
            blockers,
        } => {
            let text = msg!(
                "superjack-blocked",
                seat = who(seat),
                attacker = attacker.card(),
                blockers = faces(blockers.iter())
            );
            tell("block", seat, text).focusing(blockers.iter().chain([attacker]).map(id))
        }
        Event::Unblocked(seat) => tell(
            "unblocked",
            seat,
            msg!("superjack-unblocked", seat = who(seat)),
        ),
        Event::Ordered {
            seat,
            attacker,
            first,
        } => {
            let text = msg!(
                "superjack-ordered",
                seat = who(seat),
                card = attacker.card(),
                first = first.card()
            );
            tell("order", seat, text).focusing([attacker, first].map(id))
        }
        Event::Wounded {
            seat,
            creature,
            damage,
        } => {
            let text = msg!(
                "superjack-wounded",
                seat = who(seat),
                card = creature.card(),
                damage
            );
            tell("wound", seat, text)
                .with_amount(damage)
                .focusing([id(creature)])
        }
        Event::Died { seat, creature } => {
            let text = msg!("superjack-died", seat = who(seat), card = creature.card());
            tell("fall", seat, text).focusing([id(creature)])
        }
        Event::Hurt {
            seat,
            damage,
            health,
            ..
        } => {
            let text = msg!("superjack-hurt", seat = who(seat), damage, health);
            tell("hit", seat, text)
                .with_amount(damage)
                .focusing([seat_id(seat)])
        }
        Event::Out { seat, resigned } => {
            let text = if resigned {
                msg!("superjack-resigned", seat = who(seat))
            } else {
                msg!("superjack-out", seat = who(seat))
            };
            tell("out", seat, text)
                .focusing([seat_id(seat)])
                .weighing(Weight::Major)
        }
        Event::Stalemate => {
            let text = msg!("superjack-stalemate", turns = QUIET_TURNS);
            Narration::new("stalemate", None, text).weighing(Weight::Major)
        }
    }
}

fn showing(round: Round, winner: Option<Seat>, narrator: &Narrator) -> Narration {
    let [first, second] = round.map(|(seat, sign)| {
        msg!(
            "superjack-showed",
            seat = narrator.who(seat),
            sign = sign.name()
        )
    });
    let result = match winner.map(|winner| narrator.who(winner)) {
        None => msg!("superjack-contest-tied"),
        Some(seat) if round[0].1 == round[1].1 => msg!("superjack-contest-won-by-seat", seat),
        Some(seat) => msg!("superjack-contest-won", seat),
    };
    Narration::new(
        "reveal",
        winner,
        Message::sentences([first, second, result]),
    )
    .weighing(Weight::Major)
}

fn acting(actor: Seat, action: Action, house: &House, narrator: &Narrator) -> Narration {
    let (own, seat) = (|card| card_id(card, actor), narrator.who(actor));
    let (kind, text, focus) = match action {
        Action::Gem(gem) => (
            "gem",
            msg!("superjack-played-gem", seat, gem),
            vec![own(gem)],
        ),
        Action::Summon { card, .. } if card.rank() == Card::ACE => (
            "ace",
            msg!("superjack-cast-creature", seat, card),
            vec![own(card)],
        ),
        Action::Summon { card, gems } if gems::charges(gems) => (
            "charge",
            msg!("superjack-summoned-charged", seat, card),
            vec![own(card)],
        ),
        Action::Summon { card, .. } => (
            "summon",
            msg!("superjack-summoned", seat, card),
            vec![own(card)],
        ),
        Action::Destroy {
            owner, gem, ace, ..
        } => (
            "destroy",
            msg!(
                "superjack-cast-destroy",
                seat,
                ace,
                owner = narrator.who(owner),
                gem
            ),
            vec![own(ace), card_id(gem, owner)],
        ),
        Action::Counter { ace, .. } => (
            "counter",
            msg!("superjack-cast-counter", seat, ace),
            vec![own(ace)],
        ),
        Action::Fireball { gem, target } => {
            let kind = if house.printed_timing {
                "instant-fireball"
            } else {
                "fireball"
            };
            let text = match target {
                Target::Creature(creature) => msg!(
                    "superjack-threw-at-creature",
                    seat,
                    gem,
                    card = creature.card()
                ),
                Target::Player(player) => msg!(
                    "superjack-threw-at-player",
                    seat,
                    gem,
                    target = narrator.who(player)
                ),
            };
            (kind, text, vec![own(gem), target_id(target)])
        }
        Action::Mine(gem) => (
            "mine",
            msg!(
                "superjack-mined",
                seat,
                gem,
                energy = house.mine,
                colour = gem.colour()
            ),
            vec![own(gem)],
        ),
        Action::Draw(gem) => (
            "sacrifice",
            msg!("superjack-sacrificed", seat, gem),
            vec![own(gem)],
        ),
        Action::Heal(gems) => (
            "heal",
            msg!(
                "superjack-healed",
                seat,
                gems = by_rank(gems),
                health = house.heal
            ),
            vec![seat_id(actor)],
        ),
        Action::Research(gems) => (
            "research",
            msg!("superjack-researched", seat, gems = by_rank(gems)),
            gems.iter().map(own).collect(),
        ),
        Action::Revive {
            creature, losing, ..
        } => (
            "revive",
            msg!("superjack-revived", seat, card = creature.card(), losing),
            vec![id(creature)],
        ),
        Action::Steal {
            creature, losing, ..
        } => (
            "steal",
            msg!("superjack-stole", seat, card = creature.card(), losing),
            vec![id(creature)],
        ),
        Action::Equip { creature, gems } => (
            "equip",
            msg!(
                "superjack-equipped",
                seat,
                card = creature.card(),
                gems = by_rank(gems)
            ),
            vec![id(creature)],
        ),
        Action::Stack { top, bottom } => (
            "stack",
            msg!(
                "superjack-stacked",
                seat,
                top = top.card(),
                bottom = bottom.card()
            ),
            vec![id(bottom)],
        ),
        Action::Royal { court, target } => (
            "royal",
            msg!(
                "superjack-made-royal",
                seat,
                court = faces(court),
                card = target.card()
            ),
            vec![id(target)],
        ),
    };
    let weight = if matches!(kind, "revive" | "steal" | "royal") {
        Weight::Major
    } else {
        Weight::Normal
    };
    Narration {
        amount: matches!(action, Action::Heal(_)).then_some(house.heal.into()),
        ..Narration::new(kind, actor, text)
    }
    .focusing(focus)
    .weighing(weight)
}
