//! Moves as text.

use cardfray_engine::placing::{Field, Sheet};
use cardfray_engine::{
    Card, CardSet, Notation, Refusal, Seat, Setup, Words, msg, sort_few, spaced,
};

use super::creature::{CREATURE_CARDS, Creature, Creatures, Lineup};
use super::gems::by_rank;
use super::illegal::Illegal;
use super::legal;
use super::moves::{Action, Block, Blocks, Move, Sign, Target};
use super::naming::{card_name, name, names};
use super::secrecy::View;
use super::state::Superjack;

/// ` with 2H 3D`, or nothing for no gems.
pub fn with(gems: &[Card]) -> String {
    if gems.is_empty() {
        String::new()
    } else {
        format!(" with {}", spaced(gems))
    }
}

/// `JC@2 with QC AC, KC@2 with KC`.
pub fn groups(blocks: &[Block], mover: Seat) -> String {
    let group = |group: &[Block]| {
        format!(
            "{} with {}",
            name(group[0].attacker, mover),
            spaced(group.iter().map(|block| name(block.blocker, mover)))
        )
    };
    blocks
        .chunk_by(|one, next| one.attacker == next.attacker)
        .map(group)
        .collect::<Vec<_>>()
        .join(", ")
}

fn write_action(action: Action, seat: Seat) -> String {
    let (name, with) = (|creature| name(creature, seat), |gems| with(&by_rank(gems)));
    match action {
        Action::Gem(gem) => format!("gem {gem}"),
        Action::Summon { card, gems } => format!("summon {card}{}", with(gems)),
        Action::Destroy {
            owner,
            gem,
            ace,
            gems,
        } => {
            format!(
                "destroy {} by {ace}{}",
                card_name(gem, owner, seat),
                with(gems)
            )
        }
        Action::Counter { ace, gems } => format!("counter by {ace}{}", with(gems)),
        Action::Fireball {
            gem,
            target: Target::Creature(target),
        } => format!("fireball {gem} at {}", name(target)),
        Action::Fireball {
            gem,
            target: Target::Player(target),
        } => format!("fireball {gem} at {target}"),
        Action::Mine(gem) => format!("mine {gem}"),
        Action::Draw(gem) => format!("draw {gem}"),
        Action::Heal(gems) => format!("heal{}", with(gems)),
        Action::Research(gems) => format!("research{}", with(gems)),
        Action::Revive {
            creature,
            gems,
            losing,
        } => format!("revive {}{} losing {losing}", name(creature), with(gems)),
        Action::Steal {
            creature,
            gems,
            losing,
        } => format!("steal {}{} losing {losing}", name(creature), with(gems)),
        Action::Equip { creature, gems } => format!("equip {}{}", name(creature), with(gems)),
        Action::Stack { top, bottom } => format!("stack {} on {}", name(top), name(bottom)),
        Action::Royal { court, target } => {
            format!("royal {} at {}", names(&court, seat), name(target))
        }
    }
}

/// The words of one seat's move.
struct Reader<'a> {
    words: &'a mut Words,
    seat: Seat,
}

impl Reader<'_> {
    fn card(&mut self) -> Result<(Seat, Card), Refusal> {
        let word = self.words.word(msg!("wanted-card"))?;
        match word.split_once('@') {
            Some((card, deck)) => Ok((Words::read_seat(deck)?, Words::read_card(card)?)),
            None => Ok((self.seat, Words::read_card(&word)?)),
        }
    }

    fn card_comes_next(&self) -> bool {
        self.words
            .peek()
            .is_some_and(|word| word.contains('@') || Words::resembles_card(word))
    }

    fn own_card(&mut self) -> Result<Card, Refusal> {
        match self.card()? {
            (deck, card) if deck == self.seat => Ok(card),
            (deck, card) => Err(msg!(
                "superjack-not-own-deck",
                name = card_name(card, deck, self.seat)
            )
            .into()),
        }
    }

    fn creature(&mut self) -> Result<Creature, Refusal> {
        match self.card()? {
            (deck, card) if CREATURE_CARDS.contains(card) => Ok(Creature::new(card, deck)),
            (_, card) => Err(Illegal::NoCreature(card).into()),
        }
    }

    fn named_twice(&self, creature: Creature) -> Refusal {
        msg!("card-named-twice", card = name(creature, self.seat)).into()
    }

    /// One or more different creatures, up to one that `with` follows.
    fn lineup(&mut self) -> Result<Lineup, Refusal> {
        let mut lineup = Lineup::new();
        loop {
            let creature = self.creature()?;
            if lineup.contains(&creature) {
                return Err(self.named_twice(creature));
            }
            if lineup.try_push(creature).is_some() {
                return Err(too_many());
            }
            if !self.card_comes_next()
                || self.words.rest().get(1).is_some_and(|word| word == "with")
            {
                return Ok(lineup);
            }
        }
    }

    fn gems(&mut self) -> Result<CardSet, Refusal> {
        self.words.keyword("with")?;
        let mut gems = CardSet::of(self.own_card()?);
        while self.card_comes_next() {
            let gem = self.own_card()?;
            if gems.contains(gem) {
                return Err(msg!("card-named-twice", card = gem).into());
            }
            gems.insert(gem);
        }
        Ok(gems)
    }

    fn payment(&mut self) -> Result<CardSet, Refusal> {
        if self.words.is_empty() {
            Ok(CardSet::EMPTY)
        } else {
            self.gems()
        }
    }

    /// Reads `keyword`, which must come next.
    fn after(&mut self, keyword: &'static str) -> Result<&mut Self, Refusal> {
        self.words.keyword(keyword)?;
        Ok(self)
    }

    fn target(&mut self) -> Result<Target, Refusal> {
        match self.words.peek() {
            Some(word) if word.bytes().all(|byte| byte.is_ascii_digit()) => {
                self.words.seat().map(Target::Player)
            }
            _ => self.creature().map(Target::Creature),
        }
    }

    fn court(&mut self) -> Result<[Creature; 3], Refusal> {
        let mut court = [self.creature()?, self.creature()?, self.creature()?];
        sort_few(&mut court, |creature| creature.rank());
        Ok(court)
    }

    fn blocks(&mut self) -> Result<Blocks, Refusal> {
        let (mut blocks, mut named) = (Blocks::new(), Creatures::NONE);
        if self.words.take("none") {
            return Ok(blocks);
        }
        while blocks.is_empty() || self.card_comes_next() {
            let (attacker, blockers) = (self.creature()?, self.after("with")?.lineup()?);
            for &creature in blockers.iter().chain([&attacker]) {
                if named.contains(creature) {
                    return Err(self.named_twice(creature));
                }
                named.insert(creature);
            }
            for blocker in blockers {
                if blocks.try_push(Block { attacker, blocker }).is_some() {
                    return Err(too_many());
                }
            }
        }
        Ok(blocks)
    }

    /// The colon may touch either neighbour, so the words are parted afresh.
    fn order(&mut self) -> Result<Move, Refusal> {
        *self.words = Words::new(&self.words.rest().join(" ").replace(':', " : "));
        Ok(Move::Order(self.creature()?, self.after(":")?.lineup()?))
    }

    fn action(&mut self, verb: &str) -> Result<Action, Refusal> {
        Ok(match verb {
            "gem" => Action::Gem(self.own_card()?),
            "summon" => Action::Summon {
                card: self.own_card()?,
                gems: self.payment()?,
            },
            "destroy" => {
                let (owner, gem) = self.card()?;
                Action::Destroy {
                    owner,
                    gem,
                    ace: self.after("by")?.own_card()?,
                    gems: self.payment()?,
                }
            }
            "counter" => Action::Counter {
                ace: self.after("by")?.own_card()?,
                gems: self.payment()?,
            },
            "fireball" => Action::Fireball {
                gem: self.own_card()?,
                target: self.after("at")?.target()?,
            },
            "mine" => Action::Mine(self.own_card()?),
            "draw" => Action::Draw(self.own_card()?),
            "heal" => Action::Heal(self.gems()?),
            "research" => Action::Research(self.gems()?),
            "revive" | "steal" => {
                let (creature, gems, losing) = (
                    self.creature()?,
                    self.gems()?,
                    self.after("losing")?.own_card()?,
                );
                match verb {
                    "revive" => Action::Revive {
                        creature,
                        gems,
                        losing,
                    },
                    _ => Action::Steal {
                        creature,
                        gems,
                        losing,
                    },
                }
            }
            "equip" => Action::Equip {
                creature: self.creature()?,
                gems: self.gems()?,
            },
            "stack" => Action::Stack {
                top: self.creature()?,
                bottom: self.after("on")?.creature()?,
            },
            _ => Action::Royal {
                court: self.court()?,
                target: self.after("at")?.creature()?,
            },
        })
    }
}

fn too_many() -> Refusal {
    msg!("superjack-too-many-creatures").into()
}

impl Notation for Superjack {
    type Illegal = Illegal;

    fn read(verb: &'static str, words: &mut Words, seat: Seat) -> Result<Move, Refusal> {
        let mut reader = Reader { words, seat };
        Ok(match verb {
            "rock" => Move::Pick(Sign::Rock),
            "paper" => Move::Pick(Sign::Paper),
            "scissors" => Move::Pick(Sign::Scissors),
            "keep" => Move::Keep,
            "mulligan" => Move::Mulligan,
            "pass" => Move::Pass,
            "end" => Move::End,
            "discard" => Move::Discard(reader.own_card()?),
            "attack" => Move::Attack(reader.words.seat()?, reader.after("with")?.lineup()?),
            "block" => Move::block(reader.blocks()?),
            "order" => reader.order()?,
            _ => Move::Act(reader.action(verb)?),
        })
    }

    fn write(mv: &Move, seat: Seat) -> String {
        match mv {
            Move::Pick(sign) => sign.name().to_owned(),
            Move::Keep => "keep".to_owned(),
            Move::Mulligan => "mulligan".to_owned(),
            Move::Pass => "pass".to_owned(),
            Move::End => "end".to_owned(),
            Move::Discard(card) => format!("discard {card}"),
            Move::Act(action) => write_action(*action, seat),
            Move::Attack(defender, attackers) => {
                format!("attack {defender} with {}", names(attackers, seat))
            }
            Move::Block(blocks) if blocks.is_empty() => "block none".to_owned(),
            Move::Block(blocks) => format!("block {}", groups(blocks, seat)),
            Move::Order(attacker, blockers) => {
                format!("order {}: {}", name(*attacker, seat), names(blockers, seat))
            }
        }
    }

    fn check(view: &View, seat: Seat, mv: &Move) -> Result<(), Illegal> {
        legal::Referee::new(view, seat).check(mv)
    }

    fn fields(setup: &Setup) -> Vec<Field> {
        super::arrange::fields(setup)
    }

    fn arrange(setup: &Setup, sheet: &mut Sheet) -> Result<(Self, Vec<Self::Memory>), Refusal> {
        super::arrange::arrange(setup, sheet)
    }
}
