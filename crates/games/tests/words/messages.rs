//! Every message that a game's descriptor and a few random games of it can bring before a person.

use std::collections::HashSet;

use cardfray_engine::menu::{self, Menu};
use cardfray_engine::scene::{Link, Scene};
use cardfray_engine::{
    Bot, Card, Fault, Game, Info, Line, Message, Narrator, Position, Rng, Seat, Setup, Viewer, kit,
};

/// About so many moves of each game are looked at, shared among its set-ups.
const MOVES: usize = 1000;
/// Each set-up that the kit tries is played, and again if there are fewer than this.
const FEWEST_GAMES: usize = 12;
/// One look in so many also asks a bot for a move, its reason and the fault of the random one, which is slow.
const EXPLAINED: usize = 12;
/// One game in so many ends in a resignation.
const RESIGNED: usize = 3;

pub fn of_game<G: Game>() -> HashSet<Message> {
    let mut found = Found {
        info: G::INFO,
        messages: HashSet::new(),
    };
    found.descriptor();
    let setups = kit::setups(G::INFO);
    let games = setups.len().max(FEWEST_GAMES);
    for (seed, setup) in setups.iter().cycle().take(games).enumerate() {
        found.game::<G>(setup, seed, MOVES.div_ceil(games));
    }
    found.messages
}

fn narrator(reader: Option<Seat>) -> Narrator<'static> {
    Narrator { reader, names: &[] }
}

struct Found {
    info: &'static Info,
    messages: HashSet<Message>,
}

impl Found {
    fn add(&mut self, messages: impl IntoIterator<Item = Message>) {
        self.messages.extend(messages);
    }

    fn descriptor(&mut self) {
        let info = self.info;
        self.add([info.title(), info.pitch(), info.goal(), info.players()]);
        self.add([0, 1, 2].map(|count| info.unit(count)));
        for rule in info.house_rules {
            self.add([rule.label(info), rule.about(info)]);
            self.add(rule.range().map(|value| rule.caption(info, value)));
        }
    }

    /// Every event is told. The table and the menu are looked at in about `moves` moves, from start to end.
    fn game<G: Game>(&mut self, setup: &Setup, seed: usize, moves: usize) {
        let rng = &mut Rng::new(seed as u64);
        let length = cardfray_engine::play_out(&mut G::new(setup), rng, G::random_move) as usize;
        let every = length.div_ceil(moves).max(1);
        let resigns_at = seed.is_multiple_of(RESIGNED).then_some(length / 2);
        let mut position = Position::<G>::new(setup);
        for count in 0.. {
            let looks = rng.below(every) == 0;
            position.settle(rng, &mut |state: &G, event| {
                self.event(state, &event, looks)
            });
            let Some(seat) = position.to_move().first() else {
                break;
            };
            let mut mv = position.state().random_move(seat, rng);
            if let Some(timing) = position.state().timing() {
                G::stamp(&mut mv, timing.now.max(timing.ready[seat]));
            }
            if looks {
                self.decision(&position, seat, &mv, rng);
            }
            let line = match resigns_at {
                Some(at) if at == count => Line::Resign(seat),
                _ => Line::Move(seat, mv),
            };
            let mut sink = |state: &G, event| self.event(state, &event, looks);
            position.apply(&line, &mut sink).unwrap();
        }
        for (viewer, narrator) in readers(setup.players()) {
            let view = position.state().view(viewer);
            self.scene(G::scene(&view, &narrator));
            self.add([G::verdict(&view, &narrator)]);
        }
    }

    fn event<G: Game>(&mut self, state: &G, event: &G::Event, with_scene: bool) {
        for (viewer, narrator) in readers(1) {
            if let Some(seen) = G::witness(event, viewer) {
                let told = G::narrate(&seen, &narrator);
                self.add(
                    told.recalled
                        .into_iter()
                        .chain([Message::clone(&told.text)]),
                );
            }
        }
        if with_scene {
            self.scene(G::scene(&state.view(Viewer::Spectator), &narrator(None)));
        }
    }

    /// All that a seat can be told before it makes the move `mv`.
    fn decision<G: Game>(
        &mut self,
        position: &Position<G>,
        seat: Seat,
        mv: &G::Move,
        rng: &mut Rng,
    ) {
        let (knowledge, own) = (position.knowledge(seat), narrator(Some(seat)));
        let (view, mut draft) = (&knowledge.view, G::Draft::default());
        let scene = G::scene(view, &own);
        for step in G::steps_of(view, seat, mv).unwrap_or_default() {
            self.menu(menu::menu::<G>(view, &scene, seat, &draft, &own));
            G::advance(view, seat, &mut draft, step);
        }
        self.scene(scene);
        self.add([own, narrator(None)].map(|reader| G::describe(mv, seat, &reader)));
        self.add(G::memory_aid(&knowledge, &own).notes);
        let refusals = (0..4).filter_map(|_| {
            let text = mangled(&G::write(mv, seat), G::INFO.verbs, rng);
            Line::by_seat(seat, &text)
                .and_then(|line| position.check(&line))
                .err()
        });
        self.add(refusals.map(Message::from));
        self.add(
            [None, Some(mv)]
                .into_iter()
                .filter_map(|mv| G::doom(&knowledge, mv)),
        );
        if rng.below(EXPLAINED) == 0 {
            let advice = Bot::Medium.choose(&knowledge, rng);
            self.add([&advice, mv].map(|mv| G::explain(&knowledge, mv, &own)));
            if advice != *mv {
                self.fault(G::fault(&knowledge, mv, &advice, &own, rng));
            }
        }
    }

    fn fault(&mut self, Fault { kind, reason }: Fault) {
        let name = kind.map(|kind| Message::new(format!("{}-faults.{kind}", self.info.id), []));
        self.add(name.into_iter().chain([reason]));
    }

    fn menu(
        &mut self,
        Menu {
            prompt,
            offers,
            why_not,
        }: Menu,
    ) {
        self.add(
            prompt
                .total
                .into_iter()
                .chain([Message::clone(&prompt.text)]),
        );
        self.links(&prompt.links);
        for offer in offers {
            self.add(
                [Some(offer.label), offer.preview, offer.warning]
                    .into_iter()
                    .flatten(),
            );
        }
        self.add(why_not.into_values());
    }

    fn scene(&mut self, scene: Scene) {
        let (info, mut badges) = (self.info, scene.badges);
        // A game need not name its phases.
        self.add(Some(scene.phase).filter(|phase| !phase.is_empty()));
        self.links(&scene.links);
        badges.extend(scene.players.into_iter().flat_map(|player| player.badges));
        for zone in scene.zones {
            self.add([zone.label]);
            for piece in zone.cards {
                self.add(piece.name.into_iter().chain(piece.about));
                self.add(piece.marks.iter().map(|mark| info.mark(mark)));
                badges.extend(piece.badges);
            }
        }
        for badge in badges {
            self.add([info.badge(&badge), badge.text]);
        }
    }

    fn links(&mut self, links: &[Link]) {
        let (info, end) = (self.info, || Message::plain(Card::JOKER));
        self.add(links.iter().map(|link| info.link(link.kind, end(), end())));
    }
}

/// The first so many seats, and a spectator.
fn readers(seats: usize) -> impl Iterator<Item = (Viewer, Narrator<'static>)> {
    let seated = (0..seats)
        .map(Seat::at)
        .map(|seat| (Viewer::Seat(seat), narrator(Some(seat))));
    seated.chain([(Viewer::Spectator, narrator(None))])
}

/// A move with one word changed, added or left out.
fn mangled(text: &str, verbs: &[&str], rng: &mut Rng) -> String {
    let mut words: Vec<String> = text.split(' ').map(str::to_owned).collect();
    let (place, card) = (rng.below(words.len()), Card::from_index(rng.below(53)));
    match rng.below(7) {
        0 => drop(words.remove(place)),
        1 => words[0] = verbs[rng.below(verbs.len())].to_owned(),
        2 => words.insert(place + 1, card.to_string()),
        3 => words[place] = format!("{card}@{}", rng.below(4) + 1),
        4 => words[place] = rng.below(15).to_string(),
        5 => words[place] = format!("{}.{}", rng.below(5), rng.below(15)),
        _ => words[place] = card.to_string(),
    }
    words.join(" ")
}
