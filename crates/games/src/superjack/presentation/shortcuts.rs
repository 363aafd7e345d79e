//! Whole moves that save taps: sensible payments, and attacks with everything.

use cardfray_engine::menu::Offer;
use cardfray_engine::{Card, CardSet, Message, card_id, msg};

use super::context::Context;
use super::outcome;
use crate::superjack::creature::ACES;
use crate::superjack::gems::{self, by_rank};
use crate::superjack::moves::{Action, Move};
use crate::superjack::payment::{best_straight, most_spare};
use crate::superjack::steps::Verb;

impl Context<'_> {
    pub(super) fn shortcuts(&self) -> Vec<(Move, Offer)> {
        let shortcuts = match self.draft.verb {
            None if self.table.moment().allows_quick_actions() => self.openers(),
            Some(Verb::Attack) if self.draft.creatures.is_empty() => {
                Vec::from_iter(self.all_out_attack())
            }
            Some(verb) if self.draft.gems.is_empty() => Vec::from_iter(self.completion(verb)),
            _ => Vec::new(),
        };
        let previewed = |(mv, offer): (Move, Offer)| {
            let preview = outcome(self.table, self.seat, &mv, self.narrator);
            (mv, Offer { preview, ..offer })
        };
        shortcuts.into_iter().map(previewed).collect()
    }

    fn openers(&self) -> Vec<(Move, Offer)> {
        let (table, seat) = (self.table, self.seat);
        let mut shortcuts = Vec::new();
        for card in by_rank(table.summonable(seat, self.hand)) {
            let tap = |verb: Verb, label: Message| {
                Offer::tap(card_id(card, seat), label).of_kind(verb.word())
            };
            if ACES.contains(card) && table.may_counter() {
                let counter = Action::Counter {
                    ace: card,
                    gems: table.plain_payment(seat, card),
                };
                shortcuts.push((
                    Move::Act(counter),
                    tap(Verb::Counter, msg!("superjack-offer-counter-with", card)),
                ));
            }
            let gems = table.summoning_payment(seat, card);
            let label = if gems::charges(gems) {
                msg!("superjack-offer-summon-charged", card)
            } else {
                msg!("superjack-offer-summon", card)
            };
            shortcuts.push((
                Move::Act(Action::Summon { card, gems }),
                tap(Verb::Summon, label),
            ));
        }
        shortcuts.extend(self.all_out_attack());
        shortcuts
    }

    fn all_out_attack(&self) -> Option<(Move, Offer)> {
        let (table, opponents) = (self.table, self.table.opponents(self.seat));
        let defender = self
            .draft
            .defender
            .or(opponents.first().filter(|_| opponents.len() == 1))?;
        let attackers = table.able_attackers(self.seat);
        let first = attackers.first().filter(|_| table.may_attack())?;
        let label = if attackers.has_several() {
            msg!("superjack-offer-attack-with-all")
        } else {
            msg!("superjack-offer-attack-with", card = first.card())
        };
        Some((
            Move::Attack(defender, attackers.iter().collect()),
            Offer::button(label).of_kind(Verb::Attack.word()),
        ))
    }

    /// The rest of a move that lacks only its gems.
    fn completion(&self, verb: Verb) -> Option<(Move, Offer)> {
        let (draft, ready) = (self.draft, self.side.ready);
        let (action, label) = match verb {
            Verb::Destroy => {
                let (_, gem) = draft.gem?;
                let ace = draft
                    .subject
                    .map(|ace| ace.card())
                    .or_else(|| self.likeliest_ace())?;
                (
                    draft.paid_with(ace, self.table.plain_payment(self.seat, ace)),
                    msg!("superjack-offer-destroy-with", gem, ace),
                )
            }
            Verb::Revive | Verb::Steal if draft.subject.is_none() => return None,
            _ => {
                let straight = best_straight(ready, ready, verb.straight()?)?;
                (
                    draft.with_straight(straight, most_spare(self.side.gems, straight)?),
                    msg!("superjack-offer-choose-gems"),
                )
            }
        };
        Some((
            Move::Act(action),
            Offer::button(label).of_kind(verb.word()).primary(),
        ))
    }

    pub(super) fn likeliest_ace(&self) -> Option<Card> {
        let aces: CardSet = self.table.affordable(self.seat, self.hand & ACES);
        aces.iter()
            .max_by_key(|ace| self.table.funds(self.seat, ace.colour()))
    }
}
