//! How each step is offered.

use cardfray_engine::menu::Offer;
use cardfray_engine::scene::seat_id;
use cardfray_engine::{Card, Message, Seat, card_id, msg};

use super::context::{Context, id};
use super::outcome;
use crate::superjack::creature::Creature;
use crate::superjack::gems::{FIREBALLS, MINES, twins};
use crate::superjack::house::House;
use crate::superjack::moves::{Action, Move, Sign, Target};
use crate::superjack::options::Moment;
use crate::superjack::steps::{Choice, Draft, Verb};

impl Context<'_> {
    pub(super) fn offer(&self, choice: Choice) -> Offer {
        let mut next = self.draft.clone();
        let whole = next.take(self.table, self.seat, choice);
        let offer = match choice {
            Choice::Done => self.closing(),
            Choice::Keep => Offer::button(msg!("superjack-offer-keep")).primary(),
            Choice::Mulligan => Offer::button(msg!("superjack-offer-mulligan"))
                .preview(msg!("superjack-offer-mulligan.preview")),
            Choice::Pick(Sign::Rock) => Offer::button(msg!("superjack-offer-rock")),
            Choice::Pick(Sign::Paper) => Offer::button(msg!("superjack-offer-paper")),
            Choice::Pick(Sign::Scissors) => Offer::button(msg!("superjack-offer-scissors")),
            // On the Ace itself, so that choosing it shows its uses and does not summon it at once.
            Choice::Verb(Verb::Destroy) => Offer {
                tap: self.likeliest_ace().map(|ace| card_id(ace, self.seat)),
                ..verb_button(Verb::Destroy, &self.table.house)
            },
            Choice::Verb(verb) => verb_button(verb, &self.table.house),
            Choice::Seat(seat) => {
                let target = self.narrator.who(seat);
                let label = if self.draft.verb.is_some() {
                    msg!("superjack-offer-fireball-player", target)
                } else {
                    msg!("superjack-offer-attack-player", target)
                };
                Offer::tap(seat_id(seat), label)
            }
            Choice::Gem(owner, gem) => Offer::tap(card_id(gem, owner), self.gem_label(owner, gem)),
            // A graveyard shows only its top card.
            Choice::Creature(creature) if self.draft.verb == Some(Verb::Revive) => {
                Offer::button(self.creature_label(creature, &next))
            }
            Choice::Creature(creature) => {
                Offer::tap(id(creature), self.creature_label(creature, &next))
            }
        };
        let offer = offer.of_kind(next.verb.map_or("", Verb::word));
        let Some(mv) = whole else { return offer };
        let preview = outcome(self.table, self.seat, &mv, self.narrator).or(offer.preview.clone());
        Offer {
            preview,
            warning: self.warning(&mv),
            ..offer
        }
    }

    fn closing(&self) -> Offer {
        let label = match (self.draft.verb, self.table.moment()) {
            (Some(Verb::Attack), _) => msg!("superjack-offer-attack"),
            (Some(Verb::Block), _) => msg!("superjack-offer-block"),
            (Some(_), _) => msg!("superjack-offer-pay-mined"),
            (None, Moment::Block) => msg!("superjack-offer-no-blocks"),
            (None, Moment::Main) => msg!("superjack-offer-end"),
            (None, Moment::Answer) => msg!("superjack-offer-let-happen"),
            (None, _) => msg!("superjack-offer-pass"),
        };
        Offer::button(label).primary()
    }

    fn gem_label(&self, owner: Seat, gem: Card) -> Message {
        let draft = self.draft;
        match draft.verb {
            None if self.table.moment() == Moment::Discard => {
                msg!("superjack-offer-discard", card = gem)
            }
            None if self.hand.contains(gem) => msg!("superjack-offer-play", gem),
            None if FIREBALLS.contains(gem) => msg!("superjack-offer-throw", gem),
            None if MINES.contains(gem) => {
                msg!("superjack-offer-mine", gem, energy = self.table.house.mine)
            }
            None => msg!("superjack-offer-draw", gem),
            Some(_) if owner != self.seat => {
                msg!(
                    "superjack-offer-destroy-gem",
                    owner = self.narrator.who(owner),
                    gem
                )
            }
            Some(Verb::Equip) => msg!("superjack-offer-use-pair", gems = twins(gem)),
            Some(_) if draft.gems.contains(&gem) => msg!("superjack-offer-lose", gem),
            Some(_) => msg!("superjack-offer-use", card = gem),
        }
    }

    /// `next` is the draft with this creature in it.
    fn creature_label(&self, creature: Creature, next: &Draft) -> Message {
        let card = creature.card();
        match next.verb {
            None => msg!("superjack-offer-discard", card),
            Some(Verb::Summon) => msg!("superjack-offer-summon", card),
            Some(Verb::Destroy | Verb::Counter) => msg!("superjack-offer-cast", card),
            Some(Verb::Revive) => msg!("superjack-offer-revive", card),
            Some(Verb::Steal) => msg!("superjack-offer-steal", card),
            Some(Verb::Equip) => msg!("superjack-offer-equip", card),
            Some(Verb::Stack) if self.draft.subject.is_some() => {
                msg!("superjack-offer-stack-on", card)
            }
            Some(Verb::Stack) => msg!("superjack-offer-pick-up", card),
            Some(Verb::Royal) if self.draft.creatures.len() == 3 => {
                msg!("superjack-offer-destroy-creature", card)
            }
            Some(Verb::Royal) if self.draft.creatures.is_empty() => {
                msg!("superjack-offer-sacrifice", card)
            }
            Some(Verb::Royal | Verb::Heal | Verb::Research) => msg!("superjack-offer-use", card),
            Some(Verb::Fireball) => msg!("superjack-offer-fireball-creature", card),
            Some(Verb::Attack) => msg!("superjack-offer-send-in", card),
            Some(Verb::Block) if self.side.creatures.contains(creature) => {
                msg!("superjack-offer-block-with", card)
            }
            Some(Verb::Block) => msg!("superjack-offer-block-attacker", card),
            Some(Verb::Order) => msg!("superjack-offer-strike", card),
        }
    }

    fn warning(&self, mv: &Move) -> Option<Message> {
        let table = self.table;
        match *mv {
            Move::End if !table.playable_gems(self.hand).is_empty() => {
                Some(match table.gems_played {
                    0 => msg!("superjack-warning-no-gem"),
                    _ => msg!("superjack-warning-another-gem"),
                })
            }
            Move::Block(ref blocks)
                if table
                    .forecast(&table.combat.with_blocks(blocks))
                    .to_defender
                    >= self.side.health =>
            {
                Some(msg!("superjack-warning-lethal"))
            }
            Move::Act(Action::Mine(gem) | Action::Draw(gem)) => {
                Some(msg!("superjack-warning-gem-lost", gem))
            }
            Move::Act(
                Action::Fireball {
                    target: Target::Creature(target),
                    ..
                }
                | Action::Royal { target, .. },
            ) if self.side.creatures.contains(target) => {
                Some(msg!("superjack-warning-own-creature", card = target.card()))
            }
            _ => None,
        }
    }
}

fn verb_button(verb: Verb, house: &House) -> Offer {
    let (label, preview) = match verb {
        Verb::Summon => (
            msg!("superjack-verb-summon"),
            msg!("superjack-verb-summon.preview"),
        ),
        Verb::Destroy => (
            msg!("superjack-verb-destroy"),
            msg!("superjack-verb-destroy.preview"),
        ),
        Verb::Counter => (
            msg!("superjack-verb-counter"),
            msg!("superjack-verb-counter.preview"),
        ),
        Verb::Heal => (
            msg!("superjack-verb-heal"),
            msg!("superjack-verb-heal.preview", health = house.heal),
        ),
        Verb::Research => (
            msg!("superjack-verb-research"),
            msg!("superjack-verb-research.preview"),
        ),
        Verb::Revive => (
            msg!("superjack-verb-revive"),
            msg!("superjack-verb-revive.preview"),
        ),
        Verb::Steal => (
            msg!("superjack-verb-steal"),
            msg!("superjack-verb-steal.preview"),
        ),
        Verb::Equip => (
            msg!("superjack-verb-equip"),
            msg!("superjack-verb-equip.preview"),
        ),
        Verb::Stack => (
            msg!("superjack-verb-stack"),
            msg!("superjack-verb-stack.preview"),
        ),
        _ => (
            msg!("superjack-verb-royal"),
            msg!("superjack-verb-royal.preview"),
        ),
    };
    Offer::button(label).preview(preview)
}
