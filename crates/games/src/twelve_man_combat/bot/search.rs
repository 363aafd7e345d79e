//! Alpha-beta search in worlds that the count of cards allows. When the count leaves only one world, that is exact as
//! far as it looks.

use arrayvec::ArrayVec;
use cardfray_engine::{Card, CardSet, Knowledge, Rng, Rules, Seat, Secrecy, Silent, settle};

use super::heuristic::cover;
use crate::twelve_man_combat::hand::{Hand, is_ace};
use crate::twelve_man_combat::state::{Phase, TwelveManCombat};

pub const POSITIONS_PER_ITERATION: u64 = 100;
/// No search looks further than this many turns.
const DEEPEST: u32 = 60;
/// A sure win. A sure loss is its negative.
pub const WIN: i32 = 1 << 20;

/// What the search is tuned by. `tune.rs` finds these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameters {
    /// The worth of an Ace in hand, in 256ths of a man.
    pub ace: i32,
    /// The worth of each card that the rest of the hand could answer, likewise.
    pub cover: i32,
    /// How many worlds are sampled, for each unit of the budget's square root.
    pub breadth: u32,
}

pub const TUNED: Parameters = Parameters {
    ace: 90,
    cover: 5,
    breadth: 2,
};

/// The worth of having so many men against so many, if each next man to fall were decided by a coin.
const RACE: [[i32; 13]; 13] = {
    let (mut race, mut own) = ([[-WIN; 13]; 13], 1);
    while own <= 12 {
        race[own][0] = WIN;
        let mut other = 1;
        while other <= 12 {
            race[own][other] = (race[own - 1][other] + race[own][other - 1]) / 2;
            other += 1;
        }
        own += 1;
    }
    race
};

type Choices = ArrayVec<Card, { Hand::KEPT + 1 }>;

impl Parameters {
    pub fn best_card(
        self,
        knowledge: &Knowledge<TwelveManCombat>,
        iterations: u32,
        rng: &mut Rng,
    ) -> Card {
        let cards: Choices = knowledge.view.playable(knowledge.seat).iter().collect();
        if let [only] = cards[..] {
            return only;
        }
        best_of(
            &cards,
            &self.chances(knowledge, &cards, iterations, rng),
            knowledge.view.field.last,
        )
    }

    /// The chance of winning after each of `cards`.
    pub fn chances(
        self,
        knowledge: &Knowledge<TwelveManCombat>,
        cards: &[Card],
        iterations: u32,
        rng: &mut Rng,
    ) -> Vec<f64> {
        let worlds = if is_certain(knowledge) {
            1
        } else {
            (iterations.isqrt() * self.breadth).max(1)
        };
        let positions = u64::from(iterations) * POSITIONS_PER_ITERATION / u64::from(worlds);
        let mut totals = vec![0.0; cards.len()];
        for _ in 0..worlds {
            let world = TwelveManCombat::sample(knowledge, rng);
            let values = self.deepen(&world, cards, positions, rng);
            totals
                .iter_mut()
                .zip(values)
                .for_each(|(total, value)| *total += f64::from(value));
        }
        totals
            .into_iter()
            .map(|total| 0.5 + 0.5 * total / f64::from(WIN) / f64::from(worlds))
            .collect()
    }

    /// The value of each card, searched a turn deeper each time until half of `positions` are spent.
    pub fn deepen(
        self,
        world: &TwelveManCombat,
        cards: &[Card],
        positions: u64,
        luck: &Rng,
    ) -> Vec<i32> {
        let (mut search, mut values) = (Search::new(self, luck), Vec::new());
        for turns in 1..=DEEPEST {
            values.clear();
            values.extend(
                cards
                    .iter()
                    .map(|&card| search.after(world, card, turns, -WIN, WIN)),
            );
            if 2 * search.positions >= positions || values.iter().all(|value| value.abs() == WIN) {
                break;
            }
        }
        values
    }

    /// The value of a card, looking just so many turns ahead.
    pub fn value_of(self, world: &TwelveManCombat, card: Card, turns: u32, luck: &Rng) -> i32 {
        Search::new(self, luck).after(world, card, turns, -WIN, WIN)
    }

    /// The race between the men, leaning toward the better hand.
    fn judge(self, world: &TwelveManCombat, seat: Seat) -> i32 {
        let (own, other) = (
            usize::from(world.field.men[seat]),
            usize::from(world.field.men[seat.other()]),
        );
        let man = (RACE[own][other - 1] - RACE[own - 1][other]) / 2;
        let lead = self.worth(world.armies[seat].hand.set())
            - self.worth(world.armies[seat.other()].hand.set());
        RACE[own][other] + man * lead.clamp(-255, 255) / 256
    }

    fn worth(self, hand: CardSet) -> i32 {
        self.ace * (hand & CardSet::rank(Card::ACE)).len() as i32 + self.cover * cover(hand) as i32
    }
}

/// Whether the seat knows the place of every card, now and to come.
pub fn is_certain(knowledge: &Knowledge<TwelveManCombat>) -> bool {
    !knowledge.view.field.shuffles_under
        && knowledge.memory.decks.iter().all(|deck| deck.is_certain())
}

/// The card with the highest value. Among equals a kill comes first, so that a won game is not dragged out.
pub fn best_of<V: Copy + Into<f64>>(cards: &[Card], values: &[V], target: Card) -> Card {
    let rated = values
        .iter()
        .map(|&value| value.into())
        .zip(cards.iter().copied());
    rated
        .max_by(|a, b| f64::total_cmp(&a.0, &b.0).then((a.1 == target).cmp(&(b.1 == target))))
        .unwrap_or_default()
        .1
}

struct Search {
    parameters: Parameters,
    positions: u64,
    /// Every line is shuffled from a copy of this, so that none looks better by luck alone.
    luck: Rng,
}

impl Search {
    fn new(parameters: Parameters, luck: &Rng) -> Search {
        Search {
            parameters,
            positions: 0,
            luck: luck.clone(),
        }
    }

    /// The value to the player to move of playing `card`, looking `turns` ahead.
    fn after(
        &mut self,
        world: &TwelveManCombat,
        card: Card,
        turns: u32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        self.positions += 1;
        let (seat, mut next) = (world.field.turn, world.clone());
        next.play(seat, &card, &mut Silent);
        if next.field.phase == Phase::Regrouping {
            settle(&mut next, &mut self.luck.clone(), &mut Silent);
        }
        match next.field.phase {
            Phase::Playing if is_ace(card) => self.value(&next, turns, alpha, beta),
            Phase::Playing => -self.value(&next, turns.saturating_sub(1), -beta, -alpha),
            Phase::Drawn => 0,
            _ => WIN,
        }
    }

    /// The value of a position to the player to move. Past the last turn, only kills are still played.
    fn value(&mut self, world: &TwelveManCombat, turns: u32, mut alpha: i32, beta: i32) -> i32 {
        let (field, hand) = (&world.field, world.armies[world.field.turn].hand.set());
        let twin = hand & CardSet::of(field.last);
        if turns == 0 {
            return match twin.first() {
                Some(card) => self.after(world, card, 0, alpha, beta),
                None => self.parameters.judge(world, field.turn),
            };
        }
        let others = field.playable(hand) - twin;
        let aces = others & CardSet::rank(Card::ACE);
        for mut group in [twin, others - aces, aces] {
            while let Some(card) = group.first() {
                group.remove(card);
                alpha = alpha.max(self.after(world, card, turns, alpha, beta));
                if alpha >= beta {
                    return alpha;
                }
            }
        }
        alpha
    }
}
