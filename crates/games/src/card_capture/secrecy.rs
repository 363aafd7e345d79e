//! What a viewer sees, and what the player can remember.

use cardfray_engine::{CardSet, Knowledge, Rng, Seat, Secrecy, Setup, Viewer};

use super::JOKERS_RULE;
use super::bag::Bag;
use super::board::Board;
use super::event::Event;
use super::row::Pile;
use super::state::{CardCapture, ENEMY_CARDS, PERSONAL_CARDS};

/// The same for every viewer: the face-up cards, and the size of each pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) board: Board,
    pub(super) deck: usize,
    pub(super) discards: usize,
    pub(super) enemy_deck: usize,
    pub(super) gone: usize,
}

impl View {
    #[inline]
    pub(super) fn enemies_left(&self) -> usize {
        self.board.row.len() + self.enemy_deck
    }
}

/// Which pile each card out of sight is in. Only the order of `deck` and of `unseen` is unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Memory {
    pub(super) deck: Bag,
    pub(super) discards: Bag,
    pub(super) gone: Bag,
    /// The top of the enemy deck.
    pub(super) unseen: CardSet,
    /// The rest of the enemy deck, in order.
    pub(super) buried: Pile,
}

impl Secrecy for CardCapture {
    type View = View;
    type Memory = Memory;

    #[inline]
    fn view(&self, _: Viewer) -> View {
        View {
            board: self.board,
            deck: self.deck.len(),
            discards: self.discards.len(),
            enemy_deck: self.enemy_deck.len(),
            gone: self.gone.len(),
        }
    }

    #[inline]
    fn witness(event: &Event, _: Viewer) -> Option<Event> {
        Some(*event)
    }

    fn new_memory(setup: &Setup, _: Seat) -> Memory {
        Memory {
            deck: Bag::new(PERSONAL_CARDS, setup.value(JOKERS_RULE) as u8),
            discards: Bag::EMPTY,
            gone: Bag::EMPTY,
            unseen: ENEMY_CARDS,
            buried: Pile::EMPTY,
        }
    }

    #[inline]
    fn remember(memory: &mut Memory, event: &Event) {
        match *event {
            Event::Reshuffled => memory.deck = std::mem::take(&mut memory.discards),
            Event::Entered(_) if memory.unseen.is_empty() => drop(memory.buried.draw()),
            Event::Entered(card) => memory.unseen.remove(card),
            Event::SentBack(card) | Event::Buried(card) => memory.buried.put_under(card),
            Event::Discarded(cards) => memory.discards += cards,
            Event::Drew(card) => memory.deck -= Bag::of(card),
            Event::Captured { target, spent, .. } => memory.discards += spent + Bag::of(target),
            Event::Yielded { given, enemy } => memory.gone += Bag::of(given) + Bag::of(enemy),
            Event::Sacrificed(given) => memory.gone += given,
            Event::PersonalShuffled
            | Event::EnemyShuffled
            | Event::Advanced
            | Event::Stayed
            | Event::Ended(_) => {}
        }
    }

    fn sample(knowledge: &Knowledge<Self>, rng: &mut Rng) -> Self {
        let (board, memory) = (knowledge.view.board, knowledge.memory);
        let (mut deck, mut unseen) = (memory.deck.to_cards(), memory.unseen.to_cards());
        rng.shuffle(&mut deck);
        rng.shuffle(&mut unseen);
        CardCapture {
            board,
            held: board.hand.len() as u8,
            deck: deck.into_iter().collect(),
            discards: memory.discards,
            enemy_deck: unseen.into_iter().chain(memory.buried.iter()).collect(),
            gone: memory.gone,
        }
    }
}
