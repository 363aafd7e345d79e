//! What the test kit is told about the game.

use cardfray_engine::{Audit, Card, CardSet, Rng, Seat};

use super::creature::{Creature, Creatures};
use super::event::Event;
use super::moves::Sign;
use super::state::{DECK, FULL_STACK, Phase, Superjack};

impl Superjack {
    fn undrawn(&self, seat: Seat) -> &[Card] {
        &self.decks[seat][..usize::from(self.table.sides[seat].deck)]
    }

    /// Every card with the seat whose deck it is from, once for each place where it lies.
    fn whereabouts(&self) -> Vec<(Seat, Card)> {
        let table = &self.table;
        let named = |creature: Creature| (creature.deck(), creature.card());
        let mut cards: Vec<_> = table.stacked.iter().map(named).collect();
        cards.extend(
            table
                .spells
                .iter()
                .filter(|spell| spell.is_ace())
                .map(|spell| (spell.caster, spell.card)),
        );
        for seat in table.all_seats().iter() {
            let side = &table.sides[seat];
            let own = [self.hands[seat], side.gems, side.dead_gems]
                .into_iter()
                .flatten();
            cards.extend(
                own.chain(self.undrawn(seat).iter().copied())
                    .map(|card| (seat, card)),
            );
            cards.extend(
                side.creatures
                    .iter()
                    .chain(side.dead_creatures.iter())
                    .map(named),
            );
        }
        cards
    }

    fn side_is_sound(&self, seat: Seat) -> bool {
        let (table, side) = (&self.table, &self.table.sides[seat]);
        let worn: Vec<Card> = side
            .creatures
            .iter()
            .flat_map(|creature| table.pairs[creature].gems())
            .collect();
        let paired: CardSet = worn.iter().copied().collect();
        let is_whole = |creature| {
            let carried = table.stacked_on(creature).len();
            table.life(creature) > 0
                && carried == usize::from(table.carried[creature])
                && carried < FULL_STACK.into()
        };
        self.hands[seat].len() == usize::from(side.hand)
            && side.gems.includes(side.ready)
            && worn.len() == paired.len()
            && (side.gems - side.ready).includes(paired)
            && side.creatures.iter().all(is_whole)
            && (side.health > 0) == table.seats.contains(seat)
    }

    fn combat_is_sound(&self) -> bool {
        let (table, combat) = (&self.table, &self.table.combat);
        combat
            .attackers
            .iter()
            .all(|&attacker| table.sides[table.turn].creatures.contains(attacker))
            && combat.blocks.iter().all(|block| {
                combat.attackers.contains(&block.attacker)
                    && table.sides[combat.defender]
                        .creatures
                        .contains(block.blocker)
            })
            && (table.in_combat() || table.phase == Phase::Over || combat.attackers.is_empty())
    }
}

impl Audit for Superjack {
    fn census(&self) -> Vec<Card> {
        self.whereabouts()
            .into_iter()
            .map(|(_, card)| card)
            .collect()
    }

    fn invariants(&self) -> Result<(), String> {
        let table = &self.table;
        let mut cards = self.whereabouts();
        cards.sort_unstable();
        let decks = table
            .all_seats()
            .iter()
            .flat_map(|seat| DECK.iter().map(move |card| (seat, card)));
        let marked: Creatures = table.tapped | table.untrained | table.charged;
        let facts = [
            (cards.into_iter().eq(decks), "a card is lost or doubled"),
            (
                table
                    .all_seats()
                    .iter()
                    .all(|seat| self.side_is_sound(seat)),
                "a seat's cards or health are unsound",
            ),
            (
                self.combat_is_sound(),
                "a creature is in combat that cannot be",
            ),
            (
                (marked - table.creatures()).is_empty(),
                "a card out of play is tapped, untrained or charged",
            ),
            (
                table.phase == Phase::Over || table.seats.contains(table.mover()),
                "a seat that is out is asked to move",
            ),
        ];
        facts
            .iter()
            .find(|(holds, _)| !holds)
            .map_or(Ok(()), |(_, fault)| Err((*fault).to_owned()))
    }

    fn disguise(&self, viewer: Option<Seat>, rng: &mut Rng) -> Superjack {
        let mut twin = self.clone();
        for seat in self.table.all_seats().iter() {
            let hand = if viewer == Some(seat) {
                CardSet::EMPTY
            } else {
                self.hands[seat]
            };
            let mut hidden: Vec<Card> = self.undrawn(seat).iter().copied().chain(hand).collect();
            rng.shuffle(&mut hidden);
            let (deck, dealt) = hidden.split_at(self.undrawn(seat).len());
            twin.decks[seat][..deck.len()].copy_from_slice(deck);
            twin.hands[seat] = (self.hands[seat] - hand) | dealt.iter().copied().collect();
        }
        if viewer != Some(self.table.turn) {
            twin.pick = self.pick.map(|_| Sign::ALL[rng.below(3)]);
        }
        twin
    }

    fn agrees(&self, world: &Superjack, seat: Seat, witnessed: &[Event]) -> Result<(), String> {
        let drawn_again = witnessed.iter().find_map(|event| match *event {
            Event::Drew {
                seat: drawer,
                card: Some(card),
            } if world.undrawn(drawer).contains(&card) => Some(card),
            _ => None,
        });
        match drawn_again {
            Some(card) => Err(format!("{card} was drawn, yet is in the deck")),
            None if world.hands[seat] != self.hands[seat] => {
                Err("the seat holds another hand".to_owned())
            }
            None => Ok(()),
        }
    }
}
