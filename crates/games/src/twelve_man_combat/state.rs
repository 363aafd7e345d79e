//! The whole state of a game.

use cardfray_engine::{Card, CardSet, Cards, Seat};

use super::hand::{Hand, answers};

/// Each player's cards, without the men.
pub const DECK: CardSet = CardSet::ranks(2, 10).union(CardSet::rank(Card::ACE));
pub const DECK_SIZE: usize = DECK.len();
/// This many cards running with no man lost draw the game.
pub const QUIET_LIMIT: u16 = 400;
pub const SEATS: [Seat; 2] = [Seat::at(0), Seat::at(1)];

#[derive(Clone, Debug, PartialEq)]
pub struct TwelveManCombat {
    pub(super) armies: [Army; 2],
    pub(super) field: Field,
}

/// The facts of the game that are open to everyone, cards aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub phase: Phase,
    pub turn: Seat,
    /// The opponent's last card, or a Joker when there is none to answer.
    pub last: Card,
    /// Whether any card may be played: with none to answer, and after an Ace.
    pub free: bool,
    pub men: [u8; 2],
    pub men_at_start: u8,
    /// Cards played since a man last fell.
    pub quiet: u16,
    /// The house rule `under: shuffled`.
    pub shuffles_under: bool,
    /// The house rule `after-loss: lead`.
    pub loser_leads: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Shuffling(Seat),
    Playing,
    /// The player to move has lost a man, and the cards that go under await their shuffle.
    Regrouping,
    /// This seat has lost its last man.
    Routed(Seat),
    Resigned(Seat),
    Drawn,
}

impl Field {
    /// The card to answer.
    #[inline]
    pub fn target(&self) -> Option<Card> {
        (!self.last.is_joker()).then_some(self.last)
    }

    /// The cards of `hand` that may be played now.
    #[inline]
    pub fn playable(&self, hand: CardSet) -> CardSet {
        if self.free {
            hand
        } else {
            hand & answers(self.last)
        }
    }

    #[inline]
    pub fn loser(&self) -> Option<Seat> {
        match self.phase {
            Phase::Routed(seat) | Phase::Resigned(seat) => Some(seat),
            Phase::Shuffling(_) | Phase::Playing | Phase::Regrouping | Phase::Drawn => None,
        }
    }
}

/// A combat pile, oldest card first.
#[derive(Clone, Copy, Debug)]
pub struct Combat {
    bits: [u8; DECK_SIZE],
    len: u8,
}

impl Combat {
    pub const EMPTY: Combat = Combat {
        bits: [0; DECK_SIZE],
        len: 0,
    };

    #[inline]
    pub fn len(&self) -> usize {
        self.len.into()
    }

    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Card> {
        self.bits[..self.len()].iter().copied().map(Card::from_bit)
    }

    #[inline]
    pub fn push(&mut self, card: Card) {
        self.bits[self.len()] = card.bit();
        self.len += 1;
    }
}

impl PartialEq for Combat {
    fn eq(&self, other: &Combat) -> bool {
        self.iter().eq(other.iter())
    }
}

/// One player's cards.
#[derive(Clone, Debug, PartialEq)]
pub struct Army {
    pub hand: Hand,
    pub combat: Combat,
    /// The attack pile runs from `top` to `end`. The spare room lets piles move as blocks of one fixed size.
    attack: [u8; 2 * DECK_SIZE],
    top: u8,
    end: u8,
}

impl Army {
    /// `attack` comes top card first.
    #[inline]
    pub fn new(hand: Hand, attack: &[Card], combat: Combat) -> Army {
        let mut army = Army {
            hand,
            combat,
            attack: [0; 2 * DECK_SIZE],
            top: 0,
            end: attack.len() as u8,
        };
        army.attack
            .iter_mut()
            .zip(attack)
            .for_each(|(place, card)| *place = card.bit());
        army
    }

    #[inline]
    pub fn attack_len(&self) -> usize {
        usize::from(self.end - self.top)
    }

    /// Whether nothing has been played since the hand was dealt.
    #[inline]
    pub fn is_fresh(&self) -> bool {
        self.combat.len == 0 && usize::from(self.end) == DECK_SIZE
    }

    /// Top card first.
    #[inline]
    pub fn attack(&self) -> impl Iterator<Item = Card> {
        self.attack[self.top.into()..self.end.into()]
            .iter()
            .copied()
            .map(Card::from_bit)
    }

    #[inline]
    pub fn play(&mut self, card: Card) {
        self.hand = self.hand.without(card);
        self.combat.push(card);
    }

    /// The attack pile must have a card.
    #[inline]
    pub fn draw_sixth(&mut self) -> Card {
        let card = Card::from_bit(self.attack[usize::from(self.top)]);
        self.top += 1;
        self.hand = self.hand.with_sixth(card);
        card
    }

    /// Draws five from an attack pile that holds the whole deck.
    #[inline]
    pub fn draw_hand(&mut self) {
        self.hand = Hand::dealt(std::array::from_fn(|place| self.attack[place]));
        self.top = Hand::KEPT as u8;
    }

    /// Puts the hand, then the combat pile, under the attack pile.
    #[inline]
    pub fn regroup(&mut self) {
        let (top, kept) = (usize::from(self.top), self.attack_len());
        self.attack.copy_within(top..top + DECK_SIZE, 0);
        self.attack[kept..][..8].copy_from_slice(&self.hand.bits());
        self.hand = Hand::default();
        self.put_combat_at(DECK_SIZE - self.combat.len());
    }

    /// The hand and the combat pile.
    pub fn off_the_pile(&self) -> Cards {
        self.hand.iter().chain(self.combat.iter()).collect()
    }

    /// Puts the hand and the combat pile under the attack pile in this order.
    pub fn regroup_as(&mut self, order: &[Card]) {
        let attack: Cards = self.attack().chain(order.iter().copied()).collect();
        *self = Army::new(Hand::default(), &attack, Combat::EMPTY);
    }

    /// Makes the combat pile the attack pile.
    #[inline]
    pub fn recycle(&mut self) {
        self.put_combat_at(0);
    }

    #[inline]
    fn put_combat_at(&mut self, place: usize) {
        self.attack[place..][..DECK_SIZE].copy_from_slice(&self.combat.bits);
        (self.top, self.end) = (0, place as u8 + self.combat.len);
        self.combat.len = 0;
    }
}
