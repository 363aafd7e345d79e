//! Looks for a win with the whole deal in sight, later shuffles included.
//!
//! It is a beam search, ordered by the network and widened until it wins. A beam that dies without ever having
//! dropped a position has tried every line, which proves the deal unwinnable.

use std::collections::HashSet;

use cardfray_engine::{Card, Deal, Dealer, Setup, Solution};

use super::info_state::World;
use crate::card_capture::board::Move;
use crate::card_capture::state::PERSONAL;

const WIDENING: usize = 4;
/// Keeps the search within about 100 MB.
const WIDEST: usize = 1 << 14;

pub fn solve(setup: &Setup, deal: &Deal, positions: u64) -> Solution<Move> {
    let mut shuffles = 0;
    let world = World::dealt(
        setup,
        &mut Shuffler {
            deal,
            shuffles: &mut shuffles,
        },
    );
    solve_from(world, shuffles, deal, positions)
}

/// Solves a game in progress, whose personal deck has been shuffled so many times.
pub fn solve_from(world: World, shuffles: u32, deal: &Deal, mut positions: u64) -> Solution<Move> {
    let root = Node { world, shuffles };
    let mut widths = std::iter::successors(Some(1), |width| {
        Some(width * WIDENING).filter(|&width| width <= WIDEST)
    });
    widths
        .find_map(|width| sweep(&root, deal, width, &mut positions))
        .unwrap_or(Solution::GaveUp)
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Node {
    world: World,
    /// How often the personal deck has been shuffled.
    shuffles: u32,
}

/// The deal's shuffles, from a count that is cheap to copy.
struct Shuffler<'a> {
    deal: &'a Deal,
    shuffles: &'a mut u32,
}

impl Dealer for Shuffler<'_> {
    fn shuffle(&mut self, pile: &'static str, cards: &mut [Card]) {
        let personal = u32::from(pile == PERSONAL);
        self.deal.shuffle(pile, personal * *self.shuffles, cards);
        *self.shuffles += personal;
    }

    fn scatter(&mut self) -> [f64; 3] {
        [0.0; 3]
    }
}

/// How a position of the beam was reached: from which one of the level before, and by what move.
type Link = (usize, Move);

/// One search with this many positions a level. None if it lost but had to leave some lines out.
fn sweep(root: &Node, deal: &Deal, width: usize, positions: &mut u64) -> Option<Solution<Move>> {
    let (mut beam, mut levels, mut complete) = (vec![root.clone()], Vec::<Vec<Link>>::new(), true);
    let network = root.world.info_state().network();
    while !beam.is_empty() {
        let mut rated = Vec::new();
        for (parent, node) in beam.iter().enumerate() {
            let (info_state, before) = (node.world.info_state(), rated.len());
            info_state.board.each_sound_move(|mv| {
                rated.push((info_state.after(&mv).log_odds(network), (parent, mv)))
            });
            let Some(left) = positions.checked_sub((rated.len() - before) as u64) else {
                return Some(Solution::GaveUp);
            };
            *positions = left;
        }
        rated.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (mut next, mut links, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        for (_, (parent, mv)) in rated {
            if next.len() == width {
                complete = false;
                break;
            }
            let mut node = beam[parent].clone();
            node.world.play(
                &mv,
                &mut Shuffler {
                    deal,
                    shuffles: &mut node.shuffles,
                },
            );
            match node.world.result() {
                Some(true) => return Some(Solution::Won(line(&levels, (parent, mv)))),
                None if seen.insert(node.clone()) => {
                    next.push(node);
                    links.push((parent, mv));
                }
                _ => {}
            }
        }
        beam = next;
        levels.push(links);
    }
    complete.then_some(Solution::Unwinnable)
}

fn line(levels: &[Vec<Link>], (mut parent, last): Link) -> Vec<Move> {
    let mut moves = vec![last];
    for links in levels.iter().rev() {
        moves.push(links[parent].1);
        parent = links[parent].0;
    }
    moves.reverse();
    moves
}
