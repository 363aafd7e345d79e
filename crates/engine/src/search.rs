//! Search that suits any game: Monte Carlo estimates, and plain information-set tree search.

use crate::{
    Finish, Knowledge, Next, Rng, Rules, Seat, Silent, Step, Steps, Viewer, menu, play_out, settle,
};

/// What a finished game is worth to a seat: 1 for a win, 0 for a loss, and a half for a draw.
#[inline]
pub fn score<G: Rules>(state: &G, seat: Seat) -> f64 {
    Finish::of(state, seat).score()
}

/// Plays a legal move of a seat that may act. In real time it is played as early as the rules allow.
#[inline]
pub fn play_promptly<G: Rules>(state: &mut G, seat: Seat, mut mv: G::Move) {
    if let Some(timing) = state.timing() {
        G::stamp(&mut mv, timing.earliest(seat));
    }
    state.play(seat, &mv, &mut Silent);
}

/// A world in which the seat's line comes next: if its secret pick follows another's, `policy` makes that one first.
pub fn world_to_move<G: Steps>(
    knowledge: &Knowledge<G>,
    rng: &mut Rng,
    mut policy: impl FnMut(&G, Seat, &mut Rng) -> G::Move,
) -> G {
    let mut world = G::sample(knowledge, rng);
    if let (Some(early), Next::Move(seats)) = (world.may_pick_early(), world.next())
        && early == knowledge.seat
        && let Some(rival) = seats.first()
    {
        let pick = policy(&world, rival, rng);
        world.play(rival, &pick, &mut Silent);
    }
    world
}

/// The seat's mean [`score`] over sampled worlds, when it plays `mv` and `policy` plays the rest.
pub fn estimate<G: Steps>(
    knowledge: &Knowledge<G>,
    mv: &G::Move,
    worlds: u32,
    rng: &mut Rng,
    mut policy: impl FnMut(&G, Seat, &mut Rng) -> G::Move,
) -> f64 {
    let mut total = 0.0;
    for _ in 0..worlds {
        // A generator for each world, so that two moves estimated from equal generators meet the same worlds.
        let rng = &mut rng.fork();
        let mut world = world_to_move(knowledge, rng, &mut policy);
        play_promptly(&mut world, knowledge.seat, mv.clone());
        play_out(&mut world, rng, &mut policy);
        total += score(&world, knowledge.seat);
    }
    total / f64::from(worlds.max(1))
}

struct Node {
    seat: Seat,
    step: Step,
    visits: f64,
    offered: f64,
    total: f64,
    children: Vec<usize>,
}

impl Node {
    fn new(seat: Seat, step: Step) -> Node {
        Node {
            seat,
            step,
            visits: 0.0,
            offered: 1.0,
            total: 0.0,
            children: Vec::new(),
        }
    }

    #[inline]
    fn upper_bound(&self) -> f64 {
        const EXPLORATION: f64 = 0.7;
        self.total / self.visits + EXPLORATION * libm::sqrt(libm::log(self.offered) / self.visits)
    }
}

/// Single-observer information-set Monte Carlo tree search over steps, with random play-outs (Cowling, Powley and
/// Whitehouse, 2012). It knows nothing about any game, which makes it the yardstick for those that do.
/// It searches until `go_on` returns false.
pub fn plain_ismcts<G: Steps>(
    knowledge: &Knowledge<G>,
    rng: &mut Rng,
    mut go_on: impl FnMut() -> bool,
) -> G::Move {
    let mut tree = vec![Node::new(knowledge.seat, 0)];
    while go_on() {
        let mut world = world_to_move(knowledge, rng, G::random_move);
        let path = descend(&mut tree, &mut world, knowledge.seat, rng);
        play_out(&mut world, rng, G::random_move);
        for index in path {
            tree[index].visits += 1.0;
            tree[index].total += score(&world, tree[index].seat);
        }
    }
    let (view, seat) = (&knowledge.view, knowledge.seat);
    let (mut at, mut draft) = (Some(0), G::Draft::default());
    loop {
        let children = at
            .into_iter()
            .flat_map(|at| tree[at].children.iter().copied());
        at = children.max_by(|&a, &b| tree[a].visits.total_cmp(&tree[b].visits));
        let steps = menu::steps::<G>(view, seat, &draft);
        let step = at.map_or_else(|| steps[rng.below(steps.len())], |at| tree[at].step);
        if let Some(mv) = G::advance(view, seat, &mut draft, step) {
            return mv;
        }
    }
}

/// Walks down the tree, playing as it goes, until a move has added to it. Returns the nodes passed.
fn descend<G: Steps>(
    tree: &mut Vec<Node>,
    world: &mut G,
    first: Seat,
    rng: &mut Rng,
) -> Vec<usize> {
    let (mut path, mut seat, mut grown) = (Vec::new(), first, false);
    loop {
        let view = world.view(Viewer::Seat(seat));
        let mut draft = G::Draft::default();
        let mv = loop {
            let child = select(
                tree,
                path.last().copied().unwrap_or(0),
                seat,
                menu::steps::<G>(&view, seat, &draft),
                rng,
            );
            grown |= tree[child].visits == 0.0;
            path.push(child);
            if let Some(mv) = G::advance(&view, seat, &mut draft, tree[child].step) {
                break mv;
            }
        };
        play_promptly(world, seat, mv);
        settle(world, rng, &mut Silent);
        match world.next() {
            Next::Move(seats) if !grown => {
                let ready = |seat: &Seat| world.timing().map(|timing| timing.ready[*seat]);
                seat = seats.iter().min_by_key(ready).unwrap_or_default();
            }
            _ => return path,
        }
    }
}

/// The child for an untried step if there is one, or else the legal child with the highest upper bound.
fn select(
    tree: &mut Vec<Node>,
    parent: usize,
    seat: Seat,
    mut untried: crate::StepList,
    rng: &mut Rng,
) -> usize {
    let mut best = (f64::NEG_INFINITY, parent);
    for place in 0..tree[parent].children.len() {
        let child = tree[parent].children[place];
        let node = &mut tree[child];
        if let Some(index) = untried
            .iter()
            .position(|&step| step == node.step && seat == node.seat)
        {
            untried.swap_remove(index);
            node.offered += 1.0;
            if node.upper_bound() > best.0 {
                best = (node.upper_bound(), child);
            }
        }
    }
    let Some(&step) = rng.pick(&untried) else {
        return best.1;
    };
    let child = tree.len();
    tree.push(Node::new(seat, step));
    tree[parent].children.push(child);
    child
}
