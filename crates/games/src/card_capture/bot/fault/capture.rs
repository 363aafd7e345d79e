//! One capture, yield or sacrifice against another.

use cardfray_engine::{Card, CardSet, Knowledge, Suit};

use super::super::doom::{Forces, given_up};
use super::super::fact::Fact;
use super::super::info_state::InfoState;
use super::super::outlook::high_in_front;
use crate::card_capture::bag::{Bag, HIGH, is_high};
use crate::card_capture::board::{Move, rank_sum};
use crate::card_capture::state::CardCapture;

/// A suit whose cards add up to no more than these is nearly gone, and is thin.
const NEARLY_GONE: u8 = 4;
const THIN: u8 = 9;
/// A high card in position 1 is no danger from this chance of capturing it.
const SAFE: f64 = 0.75;
/// The least gap between two such chances that is worth telling.
const CLEAR: f64 = 0.12;
/// A suit whose best card is below this rank needs building.
const STRONG: u8 = 9;
/// A card is much better than another from so many ranks above it.
const MUCH: u8 = 3;

/// A move, and what it leaves.
struct Choice {
    mv: Move,
    given: Bag,
    next: InfoState,
    left: Forces,
}

struct Choices {
    now: InfoState,
    forces: Forces,
    played: Choice,
    better: Choice,
}

pub fn find(knowledge: &Knowledge<CardCapture>, played: Move, better: Move) -> Option<Fact> {
    let (now, forces) = (InfoState::of(knowledge), Forces::of(knowledge));
    let [played, better] = [played, better].map(|mv| Choice {
        mv,
        given: given_up(mv),
        next: now.after(&mv),
        left: forces.after(&now.board, mv),
    });
    let both = Choices {
        now,
        forces,
        played,
        better,
    };
    both.wins()
        .or_else(|| both.joker())
        .or_else(|| both.thin(NEARLY_GONE))
        .or_else(|| both.missed())
        .or_else(|| both.front())
        .or_else(|| both.thin(THIN))
        .or_else(|| both.high_first())
        .or_else(|| both.follow_up())
        .or_else(|| both.builds())
        .or_else(|| both.dear(MUCH))
        .or_else(|| both.two_for_one())
        .or_else(|| both.wasted())
        .or_else(|| both.looming())
        .or_else(|| both.unburied())
        .or_else(|| both.overpaid())
        .or_else(|| both.needed())
        .or_else(|| both.dear(1))
        .or_else(|| both.lesser())
        .or_else(|| both.clutter())
        .or_else(|| both.hurried())
}

impl Choice {
    fn capture(&self) -> Option<(Card, Bag)> {
        match self.mv {
            Move::Capture { target, spent } => Some((target, spent)),
            _ => None,
        }
    }

    fn strength(&self, suit: Suit) -> u8 {
        rank_sum(self.left.own.ranks(suit))
    }

    /// Among the cards given up whose suits have high enemies left, the one whose suit is left weakest.
    fn most_needed(&self) -> Option<Card> {
        let cards = self.given.plain().iter();
        cards
            .filter(|card| !self.left.high_enemies(card.suit()).is_empty())
            .min_by_key(|card| self.strength(card.suit()))
    }

    /// The highest enemy that the cards left in hand already capture.
    fn follow_up(&self) -> Option<Card> {
        let board = &self.next.board;
        let in_reach = board.row.iter().filter(|&enemy| board.can_capture(enemy));
        in_reach.max_by_key(|enemy| enemy.rank())
    }
}

fn highest(cards: CardSet) -> Option<Card> {
    cards.iter().max_by_key(|card| card.rank())
}

impl Choices {
    /// The player's best card of this enemy's suit, if the enemy is higher and high cards of the suit are to come.
    fn outranked(&self, enemy: Card) -> Option<(Card, CardSet)> {
        let best = self.forces.held(enemy.suit()).last()?;
        let high = self.forces.high_enemies(enemy.suit()) - CardSet::of(enemy);
        (best.rank() < enemy.rank().min(STRONG) && !high.is_empty()).then_some((best, high))
    }

    fn wins(&self) -> Option<Fact> {
        let last = self.forces.enemies.first()?;
        (self.better.left.enemies.is_empty() && !self.played.left.enemies.is_empty())
            .then_some(Fact::Wins(last))
    }

    fn joker(&self) -> Option<Fact> {
        let high = (self.played.left.enemies & HIGH).len();
        (self.played.given.jokers() > self.better.given.jokers() && high > 0)
            .then_some(Fact::Joker { high })
    }

    fn thin(&self, most: u8) -> Option<Fact> {
        let (played, better) = (&self.played, &self.better);
        let suit = played.most_needed()?.suit();
        let strength = played.strength(suit);
        let is_spared = better.strength(suit) > strength
            && better
                .most_needed()
                .is_none_or(|card| better.strength(card.suit()) > strength);
        (strength <= most && is_spared).then(|| Fact::Thin {
            given: played.given.plain() & CardSet::suit(suit),
            left: played.left.held(suit),
            high: played.left.high_enemies(suit),
        })
    }

    fn missed(&self) -> Option<Fact> {
        let ((target, spent), given) = (self.better.capture()?, self.played.given);
        (!given.is_empty()).then_some(Fact::Missed {
            target,
            spent,
            given,
        })
    }

    fn front(&self) -> Option<Fact> {
        let (enemy, chance) = high_in_front(&self.played.next)?;
        let Some((easier, other)) = high_in_front(&self.better.next) else {
            return (chance < SAFE).then_some(Fact::Front { enemy, chance });
        };
        (other - chance >= CLEAR).then_some(Fact::Fronts {
            enemies: [enemy, easier],
            chances: [chance, other],
        })
    }

    fn high_first(&self) -> Option<Fact> {
        let (target, taken) = (self.better.capture()?.0, self.played.capture()?.0);
        (is_high(target) && !is_high(taken)).then_some(Fact::Lesser { target, taken })
    }

    fn lesser(&self) -> Option<Fact> {
        let (target, taken) = (self.better.capture()?.0, self.played.capture()?.0);
        (target.rank() > taken.rank()).then_some(Fact::Lesser { target, taken })
    }

    fn follow_up(&self) -> Option<Fact> {
        let next = self.better.follow_up()?;
        let kept = self.better.next.board.cheapest_payment(next, Bag::EMPTY)?;
        let is_taken = self
            .played
            .capture()
            .is_some_and(|(taken, _)| taken == next);
        let is_extra = match self.played.follow_up() {
            None => !is_taken || self.better.capture().is_some(),
            Some(other) => !is_taken && is_high(next) && !is_high(other),
        };
        is_extra.then_some(Fact::FollowUp { kept, next })
    }

    fn builds(&self) -> Option<Fact> {
        let (target, taken) = (self.better.capture()?.0, self.played.capture()?.0);
        let (best, high) = self.outranked(target)?;
        let other = self.outranked(taken);
        other
            .is_none_or(|(other, _)| other.rank() > best.rank())
            .then_some(Fact::Builds { target, best, high })
    }

    fn dear(&self, least_gap: u8) -> Option<Fact> {
        let (played, better) = (self.played.given, self.better.given);
        let card = highest(played.plain() - better.plain())?;
        let cheap = highest(better.plain() - played.plain())?;
        let is_like_for_like = better.len() == played.len() && better.jokers() <= played.jokers();
        (is_like_for_like && card.rank() >= cheap.rank() + least_gap)
            .then_some(Fact::Dear { card, cheap })
    }

    fn needed(&self) -> Option<Fact> {
        let (played, better) = (self.played.given.plain(), self.better.given.plain());
        let work = |card: &Card| self.forces.high_enemies(card.suit()).len();
        let card = (played - better).iter().max_by_key(work)?;
        let spare = (better - played).iter().max_by_key(work)?;
        let high = self.forces.high_enemies(card.suit());
        (work(&card) > work(&spare)).then_some(Fact::Needed { card, high, spare })
    }

    fn two_for_one(&self) -> Option<Fact> {
        let (Move::Sacrifice { given, buried }, Move::Yield(card)) =
            (self.played.mv, self.better.mv)
        else {
            return None;
        };
        let enemy = self.now.board.row.front();
        Some(Fact::TwoForOne {
            given,
            buried,
            card,
            enemy,
        })
    }

    fn wasted(&self) -> Option<Fact> {
        let enemy = self.now.board.row.front();
        let (best, high) = self.outranked(enemy)?;
        (matches!(self.played.mv, Move::Yield(_)) && self.better.left.enemies.contains(enemy))
            .then_some(Fact::Wasted { enemy, best, high })
    }

    fn looming(&self) -> Option<Fact> {
        let first = |choice: &Choice| {
            choice
                .next
                .board
                .row
                .places()
                .find(|&(_, card)| is_high(card))
        };
        let (place, enemy) = first(&self.played)?;
        (self.better.capture()?.0 == enemy).then_some(Fact::Looming { enemy, place })
    }

    fn unburied(&self) -> Option<Fact> {
        let Move::Sacrifice { buried: enemy, .. } = self.better.mv else {
            return None;
        };
        let best = self.forces.held(enemy.suit()).last()?;
        let place = |choice: &Choice| choice.next.board.row.iter().position(|card| card == enemy);
        let is_put_off = place(&self.better).is_none_or(|later| Some(later) > place(&self.played));
        (is_high(enemy) && place(&self.played).is_some() && is_put_off)
            .then_some(Fact::Unburied { enemy, best })
    }

    fn overpaid(&self) -> Option<Fact> {
        let ((target, spent), (taken, paid)) = (self.better.capture()?, self.played.capture()?);
        let card = if paid.jokers() > spent.jokers() {
            Card::JOKER
        } else {
            let other = highest(spent.plain() - paid.plain()).map_or(0, Card::rank);
            highest(paid.plain() - spent.plain())
                .filter(|card| taken == target && card.rank() > other)?
        };
        Some(Fact::Overpaid {
            card,
            target,
            spent,
        })
    }

    fn hurried(&self) -> Option<Fact> {
        let (taken, given) = (self.played.capture()?.0, self.better.given);
        let enemies = (self.played.left.enemies & HIGH).iter();
        let hard = enemies.min_by_key(|enemy| self.played.strength(enemy.suit()))?;
        (given.len() == 2).then_some(Fact::Hurried { taken, hard, given })
    }

    fn clutter(&self) -> Option<Fact> {
        let (taken, given) = (self.played.capture()?.0, self.better.given);
        let best = self.forces.held(taken.suit()).last()?;
        (!given.is_empty() && !is_high(taken) && best.rank() > taken.rank())
            .then_some(Fact::Clutter { taken, best, given })
    }
}
