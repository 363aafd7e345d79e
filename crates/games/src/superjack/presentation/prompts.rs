//! The question put to a seat, and why a tap does nothing.

use cardfray_engine::menu::{Progress, Prompt};
use cardfray_engine::scene::{Link, seat_id};
use cardfray_engine::{Card, CardSet, Message, Refusal, Seat, card_id, msg};

use super::context::{Context, id};
use super::previews;
use crate::superjack::creature::{ACES, Creature};
use crate::superjack::gems::{self, GEMS, MINES};
use crate::superjack::illegal::Illegal;
use crate::superjack::legal::Referee;
use crate::superjack::moves::{Block, Target};
use crate::superjack::options::Moment;
use crate::superjack::state::{Effect, Phase, Spell};
use crate::superjack::steps::Verb;

impl Context<'_> {
    pub(super) fn prompt(&self) -> Prompt {
        let draft = self.draft;
        let blocking = draft
            .blocks
            .iter()
            .flat_map(|block| [block.attacker, block.blocker]);
        let creatures = draft
            .subject
            .into_iter()
            .chain(draft.creatures.iter().copied())
            .chain(blocking);
        let gems = draft
            .gem
            .into_iter()
            .chain(draft.gems.iter().map(|&gem| (self.seat, gem)));
        let mut picked = Vec::new();
        for handle in creatures
            .map(id)
            .chain(gems.map(|(owner, gem)| card_id(gem, owner)))
        {
            if !picked.contains(&handle) {
                picked.push(handle);
            }
        }
        let attacks = draft.defender.into_iter().flat_map(|defender| {
            draft.creatures.iter().map(move |&from| Link {
                kind: "attacks",
                from: id(from),
                to: seat_id(defender),
            })
        });
        let blocks = draft.blocks.iter().map(|block| Link {
            kind: "blocks",
            from: id(block.blocker),
            to: id(block.attacker),
        });
        let text = draft
            .verb
            .map_or_else(|| self.first_question(), |verb| self.next_question(verb));
        Prompt {
            text: text.into(),
            total: self.total(),
            progress: self.progress(),
            picked,
            links: attacks.chain(blocks).collect(),
        }
    }

    fn first_question(&self) -> Message {
        let table = self.table;
        match table.moment() {
            Moment::Pick => msg!("superjack-ask-pick"),
            Moment::Mulligan => msg!("superjack-ask-mulligan"),
            Moment::Discard => msg!("superjack-ask-discard"),
            Moment::Order => self.next_question(Verb::Order),
            Moment::Main => self.main_question(),
            Moment::Block => self.block_question(),
            Moment::Answer => table
                .spells
                .last()
                .map(|spell| self.answer_question(spell))
                .unwrap_or_default(),
            Moment::Go if table.house.printed_timing => msg!("superjack-ask-only-go"),
            Moment::Go => msg!("superjack-ask-go"),
            Moment::EndStep => Message::sentences([
                msg!(
                    "superjack-turn-is-ending",
                    seat = self.narrator.who(table.turn)
                ),
                msg!("superjack-ask-end-step", aces = table.only_aces()),
            ]),
            Moment::Idle => Message::default(),
        }
    }

    fn main_question(&self) -> Message {
        let (table, seat) = (self.table, self.seat);
        let attack = if table.seats.len() == 2 {
            msg!("superjack-may-choose-attackers")
        } else {
            msg!("superjack-may-choose-defender")
        };
        let options = [
            (
                !table.playable_gems(self.hand).is_empty(),
                msg!("superjack-may-play-gem"),
            ),
            (
                !table.summonable(seat, self.hand).is_empty(),
                msg!("superjack-may-summon"),
            ),
            (!self.side.ready.is_empty(), msg!("superjack-may-sacrifice")),
            (
                table.may_attack() && !table.able_attackers(seat).is_empty(),
                attack,
            ),
        ];
        let options: Vec<Message> = options
            .into_iter()
            .filter_map(|(is_open, option)| is_open.then_some(option))
            .collect();
        if options.is_empty() {
            msg!("superjack-ask-end")
        } else {
            msg!("superjack-ask-main", options)
        }
    }

    fn block_question(&self) -> Message {
        let table = self.table;
        let advice = match *table.combat.attackers {
            _ if !table.can_block() => msg!("superjack-ask-no-blocker"),
            [only] => msg!("superjack-ask-blockers", card = only.card()),
            _ => msg!("superjack-ask-attacker-to-block"),
        };
        let attack = msg!(
            "superjack-under-attack",
            attacker = self.narrator.who(table.turn)
        );
        Message::sentences([attack, advice])
    }

    fn answer_question(&self, spell: &Spell) -> Message {
        let who = |seat| self.narrator.who(seat);
        let (caster, card) = (who(spell.caster), spell.card);
        let aim = match spell.effect {
            _ if spell.target_gone => msg!("superjack-waiting-targetless", caster, card),
            Effect::Summon { .. } => msg!("superjack-waiting-summon", caster, card),
            Effect::Destroy { owner, gem } => msg!(
                "superjack-waiting-destroy",
                caster,
                card,
                owner = who(owner),
                gem
            ),
            Effect::Counter => msg!("superjack-waiting-counter", caster, card),
            Effect::Fireball(Target::Player(seat)) => msg!(
                "superjack-waiting-fireball-player",
                caster,
                card,
                target = who(seat)
            ),
            Effect::Fireball(Target::Creature(creature)) => msg!(
                "superjack-waiting-fireball-creature",
                caster,
                card,
                owner = who(self.table.controller(creature)),
                target = creature.card()
            ),
        };
        Message::sentences([
            aim,
            msg!("superjack-ask-answer", aces = self.table.only_aces()),
        ])
    }

    fn next_question(&self, verb: Verb) -> Message {
        let draft = self.draft;
        match (verb, draft.subject.map(Creature::card)) {
            (Verb::Attack, _) if draft.creatures.is_empty() => msg!("superjack-ask-attackers"),
            (Verb::Attack, _) => msg!("superjack-ask-more-attackers"),
            (Verb::Block, Some(card)) if draft.awaits_blocker() => {
                msg!("superjack-ask-blocker", card)
            }
            (Verb::Block, _) => msg!("superjack-ask-more-blockers"),
            (Verb::Order, _) => {
                let card = self.table.combat.to_order().unwrap_or_default().card();
                msg!("superjack-ask-order", card)
            }
            (Verb::Fireball, _) => msg!(
                "superjack-ask-fireball-target",
                creature = self.table.house.fireball_creature,
                player = self.table.house.fireball_player
            ),
            (Verb::Destroy, _) if draft.gem.is_none() => msg!("superjack-ask-gem-to-destroy"),
            (Verb::Destroy, None) => msg!("superjack-ask-confirm-destroy"),
            (Verb::Counter, None) => msg!("superjack-ask-ace"),
            (Verb::Summon, None) => msg!("superjack-ask-summon"),
            (Verb::Summon | Verb::Destroy | Verb::Counter, Some(card)) => {
                msg!("superjack-ask-payment", card)
            }
            (Verb::Revive, None) => msg!("superjack-ask-revive"),
            (Verb::Steal, None) => msg!("superjack-ask-steal"),
            (Verb::Heal | Verb::Research | Verb::Revive | Verb::Steal, _) => {
                match verb.straight() {
                    Some(length) if draft.gems.len() < length => {
                        msg!("superjack-ask-straight", length)
                    }
                    _ => msg!("superjack-ask-gem-to-lose"),
                }
            }
            (Verb::Equip, None) => msg!("superjack-ask-equip"),
            (Verb::Equip, Some(card)) => msg!("superjack-ask-pair", card),
            (Verb::Stack, None) => msg!("superjack-ask-top"),
            (Verb::Stack, Some(card)) => msg!("superjack-ask-bottom", card),
            (Verb::Royal, _) => match draft.creatures.len() {
                0 => msg!("superjack-ask-royal-jack"),
                1 => msg!("superjack-ask-royal-queen"),
                2 => msg!("superjack-ask-royal-king"),
                _ => msg!("superjack-ask-royal-target"),
            },
        }
    }

    /// The gems picked toward a cost or a straight.
    fn progress(&self) -> Option<Progress> {
        let need = match self.draft.verb? {
            verb if verb.is_paid() => self.table.house.cost(self.draft.subject?.card()),
            verb => verb.straight()?,
        };
        Some(Progress {
            have: self.draft.gems.len() as u8,
            need: Some(need as u8),
            copied: None,
        })
    }

    fn total(&self) -> Option<Message> {
        let (table, draft) = (self.table, self.draft);
        match (draft.verb, table.moment()) {
            (Some(Verb::Attack), _) if draft.creatures.is_empty() => None,
            (Some(Verb::Attack), _) => Some(previews::attack(
                table,
                draft.defender?,
                &draft.creatures,
                self.narrator,
            )),
            (Some(Verb::Block), _) | (None, Moment::Block) => {
                Some(previews::block(table, &draft.blocks, self.narrator))
            }
            (None, Moment::Go) => Some(previews::clash(table, &table.combat, self.narrator)),
            (None, Moment::Main) => {
                let [red, black] = gems::COLOURS.map(|colour| table.funds(self.seat, colour));
                Some(msg!("superjack-total-energy", red, black))
            }
            (None, _) => None,
            (Some(verb), _) if verb.is_paid() => {
                let card = draft.subject?.card();
                let (have, need) = (draft.gems.len(), table.house.cost(card));
                Some(match self.side.energy(card.colour()) {
                    0 => msg!("superjack-total-gems", have, need),
                    mined => msg!("superjack-total-gems-and-mined", have, need, mined),
                })
            }
            (Some(verb), _) => Some(msg!(
                "superjack-total-gems",
                have = draft.gems.len(),
                need = verb.straight()?
            )),
        }
    }

    pub(super) fn why_not(&self, card: Card, deck: Seat) -> Option<Message> {
        let (referee, is_own) = (Referee::new(self.view, self.seat), deck == self.seat);
        if !self.table.moment().allows_quick_actions() {
            return None;
        }
        if is_own && self.hand.contains(card) {
            return self.why_held(card);
        }
        if self.is_early_blocker(card, deck) {
            return Some(msg!("superjack-ask-attacker-to-block"));
        }
        let fault = if GEMS.contains(card) {
            let too_soon = self.table.only_aces() && self.draft.verb.is_none();
            (is_own && self.side.gems.contains(card))
                .then(|| referee.ready(CardSet::of(card)).err())?
                .or(too_soon.then_some(Illegal::OnlyAces))?
        } else {
            self.creature_fault(&referee, Creature::new(card, deck))?
        };
        Some(as_sentence(fault))
    }

    /// Whether it could block, once one of several attackers has been chosen.
    fn is_early_blocker(&self, card: Card, deck: Seat) -> bool {
        let table = self.table;
        table.moment() == Moment::Block
            && self.draft.verb.is_none()
            && table.combat.attackers.len() > 1
            && table.can_block()
            && !GEMS.contains(card)
            && table
                .untapped(self.seat)
                .contains(Creature::new(card, deck))
    }

    fn why_held(&self, card: Card) -> Option<Message> {
        let (colour, is_main) = (card.colour(), self.table.moment() == Moment::Main);
        let funds = self.table.funds(self.seat, colour);
        Some(match GEMS.contains(card) {
            _ if self.draft.verb.is_some() => return None,
            _ if !is_main && !ACES.contains(card) => {
                msg!("superjack-only-in-main", card)
            }
            true => as_sentence(Illegal::GemsPlayed(self.table.gems_played)),
            false => {
                let (cost, gain) = (self.table.house.cost(card), self.table.house.mining_gain());
                let can_mine = !self.table.only_aces()
                    && funds + gain * gems::count(self.side.ready & MINES, colour) >= cost;
                let advice = can_mine.then(|| msg!("superjack-mining-would-add", gain));
                let short = msg!("superjack-too-dear", card, cost, funds);
                Message::sentences([short].into_iter().chain(advice))
            }
        })
    }

    fn creature_fault(&self, referee: &Referee, creature: Creature) -> Option<Illegal> {
        let (table, draft) = (self.table, self.draft);
        if !self.side.creatures.contains(creature) {
            return None;
        }
        match (draft.verb, table.moment()) {
            (None | Some(Verb::Attack), Moment::Main) if table.phase == Phase::FirstMain => {
                referee.attacker(creature).err()
            }
            (None | Some(Verb::Block), Moment::Block) => {
                let attacker = draft.subject.or(table
                    .combat
                    .attackers
                    .first()
                    .copied()
                    .filter(|_| table.combat.attackers.len() == 1))?;
                referee
                    .block(Block {
                        attacker,
                        blocker: creature,
                    })
                    .err()
            }
            _ => None,
        }
    }
}

fn as_sentence(fault: Illegal) -> Message {
    msg!("why-not", reason = Refusal::from(fault))
}
