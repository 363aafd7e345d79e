//! How each step is offered.

use cardfray_engine::menu::Offer;
use cardfray_engine::scene::seat_id;
use cardfray_engine::{Card, Seat, card_id, listed};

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
            Choice::Keep => Offer::button("Keep this hand").primary(),
            Choice::Mulligan => {
                Offer::button("Mulligan").preview("Shuffle this hand away and draw another, once.")
            }
            Choice::Pick(Sign::Rock) => Offer::button("Rock"),
            Choice::Pick(Sign::Paper) => Offer::button("Paper"),
            Choice::Pick(Sign::Scissors) => Offer::button("Scissors"),
            // On the Ace itself, so that choosing it shows its uses and does not summon it at once.
            Choice::Verb(Verb::Destroy) => Offer {
                tap: self.likeliest_ace().map(|ace| card_id(ace, self.seat)),
                ..verb_button(Verb::Destroy, &self.table.house)
            },
            Choice::Verb(verb) => verb_button(verb, &self.table.house),
            Choice::Seat(seat) => {
                let verb = if self.draft.verb.is_some() {
                    "Fireball"
                } else {
                    "Attack"
                };
                Offer::tap(seat_id(seat), format!("{verb} {}", self.narrator.who(seat)))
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
            (Some(Verb::Attack), _) => "Attack",
            (Some(Verb::Block), _) => "Block",
            (Some(_), _) => "Pay the rest with mined energy",
            (None, Moment::Block) => "No blocks",
            (None, Moment::Main) => "End turn",
            (None, Moment::Answer) => "Pass: let it happen",
            (None, _) => "Pass",
        };
        Offer::button(label).primary()
    }

    fn gem_label(&self, owner: Seat, gem: Card) -> String {
        let draft = self.draft;
        match draft.verb {
            None if self.table.moment() == Moment::Discard => format!("Discard {gem}"),
            None if self.hand.contains(gem) => format!("Play {gem}"),
            None if FIREBALLS.contains(gem) => format!("Throw {gem} as a Fireball"),
            None if MINES.contains(gem) => {
                format!("Mine {gem} for {} energy", self.table.house.mine)
            }
            None => format!("Sacrifice {gem} to draw"),
            Some(_) if owner != self.seat => {
                format!("Destroy {} {gem}", self.narrator.whose(owner))
            }
            Some(Verb::Equip) => format!("Use {}", listed(twins(gem))),
            Some(_) if draft.gems.contains(&gem) => format!("Lose {gem}"),
            Some(_) => format!("Use {gem}"),
        }
    }

    /// `next` is the draft with this creature in it.
    fn creature_label(&self, creature: Creature, next: &Draft) -> String {
        let verb = match next.verb {
            None => "Discard",
            Some(Verb::Summon) => "Summon",
            Some(Verb::Destroy | Verb::Counter) => "Cast",
            Some(Verb::Revive) => "Revive",
            Some(Verb::Steal) => "Steal",
            Some(Verb::Equip) => "Equip",
            Some(Verb::Stack) if self.draft.subject.is_some() => "Stack it on",
            Some(Verb::Stack) => "Pick up",
            Some(Verb::Royal) if self.draft.creatures.len() == 3 => "Destroy",
            Some(Verb::Royal) if self.draft.creatures.is_empty() => "Sacrifice",
            Some(Verb::Royal | Verb::Heal | Verb::Research) => "Use",
            Some(Verb::Fireball) => "Fireball",
            Some(Verb::Attack) => "Send in",
            Some(Verb::Block) if self.side.creatures.contains(creature) => "Block with",
            Some(Verb::Block) => "Block",
            Some(Verb::Order) => "Strike",
        };
        format!("{verb} {}", creature.card())
    }

    fn warning(&self, mv: &Move) -> Option<String> {
        let table = self.table;
        match *mv {
            Move::End if !table.playable_gems(self.hand).is_empty() => {
                Some(match table.gems_played {
                    0 => "You have not played a gem this turn.".to_owned(),
                    _ => "You may still play another gem this turn.".to_owned(),
                })
            }
            Move::Block(ref blocks)
                if table
                    .forecast(&table.combat.with_blocks(blocks))
                    .to_defender
                    >= self.side.health =>
            {
                Some("The damage that gets through is enough to put you out.".to_owned())
            }
            Move::Act(Action::Mine(gem) | Action::Draw(gem)) => {
                Some(format!("{gem} goes to your graveyard for good."))
            }
            Move::Act(
                Action::Fireball {
                    target: Target::Creature(target),
                    ..
                }
                | Action::Royal { target, .. },
            ) if self.side.creatures.contains(target) => {
                Some(format!("{} is your own creature.", target.card()))
            }
            _ => None,
        }
    }
}

fn verb_button(verb: Verb, house: &House) -> Offer {
    let (label, preview) = match verb {
        Verb::Summon => (
            "Summon with gems I pick",
            "Pick the gems to pay with yourself.",
        ),
        Verb::Destroy => (
            "Destroy a gem",
            "Cast an Ace to send an opponent's gem to the graveyard.",
        ),
        Verb::Counter => (
            "Counter with gems I pick",
            "Cancel the waiting Ace, and pick the gems to pay with yourself.",
        ),
        Verb::Heal => {
            let preview = format!("Use a straight of three to gain {} health.", house.heal);
            return Offer::button("Heal").preview(preview);
        }
        Verb::Research => (
            "Research",
            "Use a straight of four to draw a card and then discard one.",
        ),
        Verb::Revive => (
            "Revive",
            "Use a straight of five, losing one gem, to bring a creature back.",
        ),
        Verb::Steal => (
            "Steal",
            "Use a straight of six, losing one gem, to take an opponent's creature.",
        ),
        Verb::Equip => (
            "Equip a pair",
            "Use a pair to give a creature +1/+1 until your next turn.",
        ),
        Verb::Stack => (
            "Stack Jacks",
            "Two Jacks make a 2/2, three a 4/4 and four the 8/8 Superjack.",
        ),
        _ => (
            "Royal Sacrifice",
            "Use a Jack, Queen and King of one colour, losing the Jack, to destroy a creature.",
        ),
    };
    Offer::button(label).preview(preview)
}
