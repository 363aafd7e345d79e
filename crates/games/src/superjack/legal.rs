//! Whether a move is legal, and if not, why.

use cardfray_engine::{Card, CardSet, Seat};

use super::creature::{ACES, CREATURE_CARDS, Creature, Creatures};
use super::gems::{self, DRAWS, FIREBALLS, GEMS, MINES};
use super::illegal::Illegal;
use super::moves::{Action, Block, Move, Target};
use super::naming::{card_name, name, names};
use super::options::Moment;
use super::secrecy::View;
use super::state::{FULL_STACK, Phase, Side, Tabletop};

type Legality = Result<(), Illegal>;

fn require(holds: bool, fault: impl FnOnce() -> Illegal) -> Legality {
    if holds { Ok(()) } else { Err(fault()) }
}

fn is_among(card: Card, kind: CardSet, fault: fn(Card) -> Illegal) -> Legality {
    require(kind.contains(card), || fault(card))
}

/// Judges the moves of one seat from its own view.
pub struct Referee<'a> {
    table: &'a Tabletop,
    side: &'a Side,
    hand: CardSet,
    seat: Seat,
}

impl Referee<'_> {
    pub fn new(view: &View, seat: Seat) -> Referee<'_> {
        Referee {
            table: &view.table,
            side: &view.table.sides[seat],
            hand: view.hands[seat],
            seat,
        }
    }

    pub fn check(&self, mv: &Move) -> Legality {
        let moment = self.table.moment();
        let timely = match mv {
            Move::Pick(_) => moment == Moment::Pick,
            Move::Keep | Move::Mulligan => moment == Moment::Mulligan,
            Move::Pass => moment.ends_in_a_pass(),
            Move::End | Move::Attack(..) => moment == Moment::Main,
            Move::Discard(_) => moment == Moment::Discard,
            Move::Act(_) => moment.allows_quick_actions(),
            Move::Block(_) => moment == Moment::Block,
            Move::Order(..) => moment == Moment::Order,
        };
        require(timely, || Illegal::NotNow {
            moment,
            only_aces: self.table.only_aces(),
        })?;
        match mv {
            Move::Discard(card) => self.holds(*card),
            Move::Act(action) => self.action(*action),
            Move::Attack(defender, attackers) => {
                require(self.table.phase == Phase::FirstMain, || Illegal::AttackGone)?;
                self.opponent(*defender)?;
                attackers
                    .iter()
                    .try_for_each(|&attacker| self.attacker(attacker))
            }
            Move::Block(blocks) => blocks.iter().try_for_each(|&block| self.block(block)),
            Move::Order(attacker, blockers) => self.order(*attacker, blockers),
            Move::Pick(_) | Move::Keep | Move::Mulligan | Move::Pass | Move::End => Ok(()),
        }
    }

    fn action(&self, action: Action) -> Legality {
        let table = self.table;
        let slow = || require(table.moment() == Moment::Main, || Illegal::TooSlow);
        require(
            action.card_from_hand().is_some() || !table.only_aces(),
            || Illegal::OnlyAces,
        )?;
        match action {
            Action::Gem(gem) => {
                slow()?;
                is_among(gem, GEMS, Illegal::NoGem)?;
                self.holds(gem)?;
                require(table.gems_left() > 0, || {
                    Illegal::GemsPlayed(table.gems_played)
                })
            }
            Action::Summon { card, gems } => {
                is_among(card, CREATURE_CARDS, Illegal::NoCreature)?;
                if !ACES.contains(card) {
                    slow()?;
                }
                self.payment(card, gems)
            }
            Action::Destroy {
                owner,
                gem,
                ace,
                gems,
            } => {
                let is_there = owner != self.seat && table.sides[owner].gems.contains(gem);
                require(is_there, || {
                    Illegal::NoSuchGem(card_name(gem, owner, self.seat))
                })?;
                is_among(ace, ACES, Illegal::NoAce)?;
                self.payment(ace, gems)
            }
            Action::Counter { ace, gems } => {
                require(table.may_counter(), || Illegal::NothingToCounter)?;
                is_among(ace, ACES, Illegal::NoAce)?;
                self.payment(ace, gems)
            }
            Action::Fireball { gem, target } => {
                self.sacrifice(gem, FIREBALLS, Illegal::NoFireball)?;
                match target {
                    Target::Creature(creature) => self.in_play(creature),
                    Target::Player(seat) => self.opponent(seat),
                }
            }
            Action::Mine(gem) => self.sacrifice(gem, MINES, Illegal::NoMine),
            Action::Draw(gem) => self.sacrifice(gem, DRAWS, Illegal::NoDraw),
            Action::Heal(gems) => self.straight(gems, gems::HEAL, None),
            Action::Research(gems) => self.straight(gems, gems::RESEARCH, None),
            Action::Revive {
                creature,
                gems,
                losing,
            } => {
                require(self.side.dead_creatures.contains(creature), || {
                    Illegal::NotDead(self.name(creature))
                })?;
                self.straight(gems, gems::REVIVE, Some(losing))
            }
            Action::Steal {
                creature,
                gems,
                losing,
            } => {
                self.in_play(creature)?;
                require(!self.side.creatures.contains(creature), || {
                    Illegal::AlreadyYours(self.name(creature))
                })?;
                self.straight(gems, gems::STEAL, Some(losing))
            }
            Action::Equip { creature, gems } => {
                self.controls(creature)?;
                require(!table.pairs[creature].is_full(), || {
                    Illegal::FullyEquipped(self.name(creature))
                })?;
                self.ready(gems)?;
                require(
                    gems.first().is_some_and(|gem| gems::twins(gem) == gems),
                    || Illegal::NoPair,
                )
            }
            Action::Stack { top, bottom } => self.stack(top, bottom),
            Action::Royal { court, target } => self.royal(court, target),
        }
    }

    fn name(&self, creature: Creature) -> String {
        name(creature, self.seat)
    }

    fn holds(&self, card: Card) -> Legality {
        require(self.hand.contains(card), || Illegal::NotInHand(card))
    }

    fn opponent(&self, seat: Seat) -> Legality {
        require(self.table.opponents(self.seat).contains(seat), || {
            Illegal::NoSuchOpponent(seat)
        })
    }

    fn in_play(&self, creature: Creature) -> Legality {
        require(self.table.creatures().contains(creature), || {
            Illegal::NotInPlay(self.name(creature))
        })
    }

    fn controls(&self, creature: Creature) -> Legality {
        self.in_play(creature)?;
        require(self.side.creatures.contains(creature), || {
            Illegal::NotYours(self.name(creature))
        })
    }

    fn untapped(&self, creature: Creature) -> Legality {
        self.controls(creature)?;
        require(!self.table.tapped.contains(creature), || {
            Illegal::Tapped(self.name(creature))
        })
    }

    pub fn ready(&self, gems: CardSet) -> Legality {
        match (gems - self.side.ready).first() {
            None => Ok(()),
            Some(gem) if self.side.gems.contains(gem) => Err(Illegal::Tapped(gem.to_string())),
            Some(gem) => Err(Illegal::NotYourGem(gem)),
        }
    }

    fn sacrifice(&self, gem: Card, kind: CardSet, fault: fn(Card) -> Illegal) -> Legality {
        self.ready(CardSet::of(gem))?;
        is_among(gem, kind, fault)
    }

    fn payment(&self, card: Card, gems: CardSet) -> Legality {
        self.holds(card)?;
        self.ready(gems)?;
        if let Some(gem) = (gems - CardSet::colour(card.colour())).first() {
            return Err(Illegal::WrongColour { card, gem });
        }
        let cost = self.table.house.cost(card);
        require(gems.len() <= cost, || Illegal::Overpaid { card, cost })?;
        let paid = gems.len() + self.side.energy(card.colour());
        require(paid >= cost, || Illegal::Underpaid { card, cost, paid })
    }

    fn straight(&self, gems: CardSet, length: usize, losing: Option<Card>) -> Legality {
        self.ready(gems)?;
        require(gems.len() == length && gems::is_straight(gems), || {
            Illegal::NoStraight(length)
        })?;
        losing.map_or(Ok(()), |gem| {
            require(gems.contains(gem), || Illegal::LosingOutside(gem))
        })
    }

    fn stack(&self, top: Creature, bottom: Creature) -> Legality {
        self.controls(top)?;
        self.controls(bottom)?;
        require(
            top != bottom && top.rank() == Card::JACK && bottom.rank() == Card::JACK,
            || Illegal::NotTwoJacks,
        )?;
        require(
            self.table.height(top) + self.table.height(bottom) <= FULL_STACK,
            || Illegal::StackTooTall,
        )?;
        require(
            self.table.stack_bottoms(self.seat, top).contains(bottom),
            || Illegal::AttackerGrows(self.name(bottom)),
        )
    }

    fn royal(&self, court: [Creature; 3], target: Creature) -> Legality {
        let [jack, ..] = court;
        court
            .into_iter()
            .try_for_each(|creature| self.untapped(creature))?;
        let is_court = court.map(Creature::rank) == [Card::JACK, Card::QUEEN, Card::KING]
            && court
                .iter()
                .all(|creature| creature.card().colour() == jack.card().colour())
            && self.table.height(jack) == 1;
        require(is_court, || Illegal::NoCourt)?;
        self.in_play(target)?;
        require(target != jack, || Illegal::TargetSacrificed)
    }

    pub fn attacker(&self, creature: Creature) -> Legality {
        self.untapped(creature)?;
        require(
            self.table.able_attackers(self.seat).contains(creature),
            || {
                if self.table.house.must_rest(self.table.gained[creature]) {
                    Illegal::JustStacked(self.name(creature))
                } else {
                    Illegal::Untrained(self.name(creature))
                }
            },
        )
    }

    pub fn block(&self, Block { attacker, blocker }: Block) -> Legality {
        require(self.table.combat.attackers.contains(&attacker), || {
            Illegal::NotAttacking(self.name(attacker))
        })?;
        self.untapped(blocker)?;
        require(
            self.table
                .able_blockers(attacker, self.side.creatures)
                .contains(blocker),
            || Illegal::Charged {
                attacker: self.name(attacker),
                card: attacker.card(),
            },
        )
    }

    fn order(&self, attacker: Creature, blockers: &[Creature]) -> Legality {
        let due = self.table.combat.to_order().unwrap_or_default();
        let left: Vec<Creature> = self.table.combat.blockers_of(due).collect();
        let as_set = |creatures: &[Creature]| creatures.iter().copied().collect::<Creatures>();
        require(attacker == due && as_set(blockers) == as_set(&left), || {
            Illegal::WrongOrder {
                attacker: self.name(due),
                blockers: names(&left, self.seat),
            }
        })
    }
}
