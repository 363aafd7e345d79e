//! Two moves, each played on by the learned policy in the same imagined worlds, and what came of them.

use cardfray_engine::{Card, CardSet, Knowledge, MAX_SEATS, Position, Rng, Seat, Secrecy, Sink};

use super::fact::Means;
use crate::superjack::bot::beliefs::imagine;
use crate::superjack::bot::search::agent;
use crate::superjack::creature::{Creature, Creatures};
use crate::superjack::event::Event;
use crate::superjack::moves::{Action, Move, Target};
use crate::superjack::state::{Phase, Superjack, Tabletop};

const WORLDS: usize = 16;
/// No more worlds are begun after so many ordinary decisions, which keeps a crowded table quick.
const DECISIONS: u32 = 1200;
/// About as many candidates as a decision has.
const CANDIDATES: usize = 6;

/// All that has happened in a line so far.
#[derive(Clone, Default)]
pub struct Story {
    /// Creatures that died or were stolen, with their player and what did it.
    pub losses: Vec<(Seat, Creature, Means)>,
    pub actions: Vec<(Seat, Action)>,
    pub attackers: Creatures,
    /// The damage that each seat took, and from what.
    pub damage: [(i32, Means); MAX_SEATS],
    pub is_out: [bool; MAX_SEATS],
    /// What has been aimed at each creature in this turn.
    blows: Vec<(Creature, Means)>,
}

/// One world's stories, up to the end of the same turn.
pub struct Pair {
    pub played: Story,
    pub better: Story,
}

/// The pairs of every world: at the end of this turn, and at the end of the next.
pub fn compare(
    knowledge: &Knowledge<Superjack>,
    moves: [&Move; 2],
    rng: &mut Rng,
) -> [Vec<Pair>; 2] {
    let (mut pairs, mut spent) = ([Vec::new(), Vec::new()], 0);
    while pairs[0].len() < WORLDS && spent < DECISIONS {
        let world = imagine(Superjack::sample(knowledge, rng), knowledge.seat, rng);
        let luck = rng.fork();
        let [played, better] =
            moves.map(|mv| play_on(world.clone(), (knowledge, mv), luck.clone(), &mut spent));
        for (pairs, (played, better)) in pairs.iter_mut().zip(played.into_iter().zip(better)) {
            pairs.push(Pair { played, better });
        }
    }
    pairs
}

fn play_on(
    mut world: Position<Superjack>,
    (knowledge, mv): (&Knowledge<Superjack>, &Move),
    mut rng: Rng,
    spent: &mut u32,
) -> [Story; 2] {
    let (agent, mut story) = (agent(knowledge), Story::default());
    world.play(knowledge.seat, mv, &mut story);
    [0, 1].map(|later| {
        while world.state().table.turns <= knowledge.view.table.turns + later
            && let Some(mover) = world.to_move().first()
        {
            *spent += world.state().table.effort(CANDIDATES);
            let mv = agent.favourite(&world.knowledge(mover), &mut rng);
            world.play(mover, &mv, &mut story);
        }
        story.clone()
    })
}

impl Sink<Superjack> for Story {
    fn emit(&mut self, Superjack { table, .. }: &Superjack, event: Event) {
        // Combat damage is dealt in this phase, while the creatures still stand as they fought.
        let (combat, is_struck) = (&table.combat, table.phase == Phase::Order);
        match event {
            Event::TurnBegan(_) => self.blows.clear(),
            Event::Acted { seat, action, .. } => self.act(table, seat, action),
            Event::Attacked { attackers, .. } => self.attackers = self.attackers | attackers,
            Event::Wounded { creature, .. } if is_struck => {
                let blocked = combat.blocks.iter().filter(|own| own.blocker == creature);
                let foes = blocked.map(|block| block.attacker);
                let foes = foes.chain(combat.blockers_of(creature)).collect();
                self.blows.push((creature, Means::fighters(table, foes)));
            }
            Event::Died { seat, creature } => {
                let blows = self.blows.iter().filter(|(hit, _)| *hit == creature);
                let by = blows.fold(Means::default(), |all, &(_, more)| all.and(more));
                self.losses.push((seat, creature, by));
            }
            Event::Hurt { seat, damage, .. } => {
                let (total, by) = &mut self.damage[seat];
                *total += damage;
                if is_struck {
                    let attackers: Creatures = combat.attackers.iter().copied().collect();
                    let stopped = combat.blocked.such_that(|foe| !table.is_superjack(foe));
                    *by = by.and(Means::fighters(table, attackers - stopped));
                }
            }
            Event::Out { seat, .. } => self.is_out[seat] = true,
            _ => {}
        }
    }
}

impl Story {
    fn act(&mut self, table: &Tabletop, seat: Seat, action: Action) {
        self.actions.push((seat, action));
        let used = Means {
            creatures: Creatures::NONE,
            gems: action.gems_used(),
        };
        match action {
            Action::Fireball { target, .. } => match target {
                Target::Creature(creature) => self.blows.push((creature, used)),
                Target::Player(victim) => self.damage[victim].1 = self.damage[victim].1.and(used),
            },
            Action::Royal { court, target } => {
                let by = Means::fighters(table, court.into_iter().collect());
                self.blows.push((target, by));
            }
            Action::Steal { creature, .. } => {
                // The table no longer shows whose it was, and one that comes home was a rival's.
                let owner = Some(creature.deck()).filter(|&deck| deck != seat);
                self.losses
                    .push((owner.unwrap_or(table.seats.after(seat)), creature, used));
            }
            _ => {}
        }
    }

    pub fn actions_of(&self, seat: Seat) -> impl Iterator<Item = Action> {
        let own = self.actions.iter().filter(move |(by, _)| *by == seat);
        own.map(|&(_, action)| action)
    }

    /// How many creatures of this rank a seat has lost. One Queen is as good as another.
    pub fn lost(&self, seat: Seat, rank: u8) -> usize {
        let is_one = |(by, lost, _): &&(Seat, Creature, Means)| *by == seat && lost.rank() == rank;
        self.losses.iter().filter(is_one).count()
    }

    pub fn summoned(&self, seat: Seat) -> CardSet {
        let summoned = |action| match action {
            Action::Summon { card, .. } => Some::<Card>(card),
            _ => None,
        };
        self.actions_of(seat).filter_map(summoned).collect()
    }
}

impl Means {
    /// Creatures, with the pairs that they wear.
    fn fighters(table: &Tabletop, creatures: Creatures) -> Means {
        let worn = creatures.iter().flat_map(|one| table.pairs[one].gems());
        Means {
            creatures,
            gems: worn.collect(),
        }
    }

    fn and(self, more: Means) -> Means {
        Means {
            creatures: self.creatures | more.creatures,
            gems: self.gems | more.gems,
        }
    }

    /// Those of these cards that take part in more than half of the cases.
    pub(super) fn usual(self, cases: &[Means]) -> Means {
        let is_usual =
            |has: &dyn Fn(&&Means) -> bool| 2 * cases.iter().filter(has).count() > cases.len();
        let gems = self.gems.iter();
        Means {
            creatures: (self.creatures).such_that(|one| is_usual(&|by| by.creatures.contains(one))),
            gems: gems
                .filter(|&gem| is_usual(&|by| by.gems.contains(gem)))
                .collect(),
        }
    }
}
