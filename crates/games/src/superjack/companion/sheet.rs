//! The sheet on which a combat is entered, and what it comes to.

use cardfray_engine::companion::{Key, KeyRow, Sheet, Sitting, said_if};
use cardfray_engine::{Card, Message, Seat, Suit, msg};

use super::fight::{Fight, RANKS};
use crate::superjack::creature::Creature;

impl Fight {
    pub fn sheet(&self, sitting: &Sitting) -> Sheet {
        let (table, seat) = (&self.table, self.table.turn.number());
        let cancel = Key::button(msg!("superjack-companion-cancel"), "cancel");
        let Some(defender) = self.defender() else {
            let key = |rival: Seat| {
                Key::button(sitting.panel(rival, 0).name, format!("defender {rival}"))
            };
            let rivals = table.opponents_in_turn(table.turn).map(key);
            return Sheet {
                seat,
                title: msg!("superjack-companion-whom"),
                rows: vec![KeyRow::new("buttons", Message::default(), rivals)],
                keys: vec![cancel],
                ..Sheet::default()
            };
        };
        let (clash, attackers) = (self.clash(), &table.combat.attackers);
        let fight = |(number, &attacker): (usize, &Creature)| {
            let key = |(place, creature): (usize, Creature)| {
                self.key(creature, clash.deaths.contains(creature))
                    .entering(format!("choose {number} {place}"))
            };
            let is_held_up =
                table.combat.blocked.contains(attacker) && self.fighters(attacker).count() == 1;
            let label = said_if(is_held_up, msg!("superjack-companion-still-blocked"));
            KeyRow::new("fight", label, self.fighters(attacker).enumerate().map(key))
        };
        let say = if attackers.is_empty() {
            msg!("superjack-companion-how")
        } else {
            let (seat, damage) = (sitting.who(defender), clash.to_defender);
            let left = (table.sides[defender].health - damage).max(0);
            msg!(
                "superjack-companion-clash",
                seat,
                damage,
                left,
                deaths = clash.deaths.len()
            )
        };
        let deal = Key::button(msg!("superjack-companion-damage"), "damage");
        Sheet {
            seat,
            title: msg!(
                "superjack-companion-fight",
                seat = sitting.who(table.turn),
                rival = sitting.who(defender)
            ),
            rows: attackers.iter().enumerate().map(fight).collect(),
            controls: vec![self.changes(), self.ranks(true), self.ranks(false)],
            say,
            keys: vec![cancel, deal.main().only_if(!attackers.is_empty())],
            ..Sheet::default()
        }
    }

    fn key(&self, creature: Creature, dies: bool) -> Key {
        let (attack, health) = (self.table.strength(creature), self.table.life(creature));
        let card = creature.card();
        Key::card(card)
            .called(msg!(
                "superjack-companion-creature",
                card,
                attack,
                health,
                dies
            ))
            .badged(msg!("superjack-companion-strength", attack, health))
            .marked("picked", self.chosen == Some(creature))
            .marked("doomed", dies)
    }

    fn ranks(&self, attacks: bool) -> KeyRow {
        let (verb, suit, label) = if attacks {
            (
                "with",
                Suit::Hearts,
                msg!("superjack-companion-add.attacker"),
            )
        } else {
            (
                "block",
                Suit::Spades,
                msg!("superjack-companion-add.blocker"),
            )
        };
        let key = |(name, rank): (&str, u8)| {
            let (card, is_able) = (Card::new(rank, suit), self.spare(rank, attacks).is_some());
            Key::card(card)
                .called(msg!("superjack-companion-rank", card))
                .entering(format!("{verb} {name}"))
                .only_if(is_able)
                .marked("dim", !is_able)
        };
        KeyRow::new("palette", label, RANKS.map(key))
    }

    /// What can be said of the chosen creature.
    fn changes(&self) -> KeyRow {
        let (table, chosen) = (&self.table, self.chosen);
        let holds = |test: &dyn Fn(Creature) -> bool| chosen.is_some_and(test);
        let count = |of: &dyn Fn(Creature) -> u8| chosen.map_or(0, of);
        let jacks = count(&|own| table.height(own));
        let (bonus, damage) = (
            count(&|own| table.pairs[own].bonus()),
            count(&|own| table.damage[own]),
        );
        let keys = [
            Key::button(msg!("superjack-companion-stack", jacks), "stack")
                .only_if(holds(&|own| own.rank() == Card::JACK))
                .marked("picked", jacks > 1),
            Key::button(msg!("superjack-companion-pairs", bonus), "pair")
                .marked("picked", bonus > 0),
            Key::button(msg!("superjack-companion-wound", damage), "wound")
                .marked("picked", damage > 0),
            Key::button(msg!("superjack-companion-charge"), "charge")
                .only_if(chosen == self.attacker())
                .marked("picked", holds(&|own| table.charged.contains(own))),
            Key::button(msg!("superjack-companion-remove"), "remove"),
        ];
        let keys = keys.map(|key| key.only_if(chosen.is_some()));
        KeyRow::new("buttons", Message::default(), keys)
    }
}
