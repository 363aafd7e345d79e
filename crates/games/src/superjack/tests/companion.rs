//! The companion's combat, held to what happens in real games.

use cardfray_engine::companion::{Screen, Sitting};
use cardfray_engine::{
    Bot, Deal, DealDealer, Narrator, Position, Presentation, Rng, Rules, Seat, Setup, Silent,
};

use crate::superjack::Superjack;
use crate::superjack::creature::{Creature, Creatures};
use crate::superjack::event::Event;
use crate::superjack::moves::Move;
use crate::superjack::state::{Phase, Tabletop};

const RULES: [&[(&str, &str)]; 3] = [
    &[],
    &[("size-queen", "3"), ("size-king", "5"), ("size-ace", "2")],
    &[
        ("cost-jack", "1"),
        ("stack-limit", "no"),
        ("hand", "10"),
        ("health", "40"),
    ],
];

/// A combat as it stood before its damage, and what the game then did.
struct Fought {
    rules: &'static [(&'static str, &'static str)],
    table: Tabletop,
    died: Creatures,
    health_left: i32,
}

fn combats_of_a_game(seed: u64) -> Vec<Fought> {
    let rules = RULES[seed as usize % RULES.len()];
    let players = [2, 2, 3, 4][seed as usize % 4];
    let setup = Setup::new(Superjack::INFO, players, rules.iter().copied()).unwrap();
    let (mut game, rng) = (Position::<Superjack>::new(&setup), &mut Rng::new(seed));
    game.settle(&mut DealDealer::new(Deal::numbered(seed)), &mut Silent);
    let mut combats = Vec::new();
    while let Some(seat) = game.to_move().first() {
        // Random play makes the tangles that good play avoids.
        let bot = [Bot::Medium, Bot::Easy, Bot::Random][(seat.index() + seed as usize / 12) % 3];
        let mv = bot.choose(&game.knowledge(seat), rng);
        let (mut table, mut died) = (game.state().table.clone(), Creatures::NONE);
        game.play(seat, &mv, &mut |_: &Superjack, event| {
            if let Event::Died { creature, .. } = event {
                died.insert(creature);
            }
        });
        if let Move::Order(attacker, blockers) = &mv {
            table.combat.order(*attacker, blockers);
        }
        let may_end_it = matches!(table.phase, Phase::Go | Phase::Order)
            && matches!(mv, Move::Pass | Move::Order(..))
            && table.spells.is_empty();
        if may_end_it && !game.state().table.in_combat() && !table.combat.attackers.is_empty() {
            let health_left = game.state().standing(table.combat.defender);
            combats.push(Fought {
                rules,
                table,
                died,
                health_left,
            });
        }
    }
    combats
}

/// Someone who copies a combat from the table into the companion.
struct Scribe {
    setup: Setup,
    entries: Vec<String>,
}

impl Scribe {
    fn screen(&self) -> Screen {
        let sitting = Sitting {
            setup: self.setup,
            narrator: Narrator {
                reader: None,
                names: &[],
            },
            first: Some(Seat::FIRST),
            deal: None,
            past: &[],
            entries: &self.entries,
        };
        Superjack::companion(&sitting).unwrap()
    }

    fn tap(&mut self, entry: &str, times: u8) {
        for _ in 0..times {
            let sheet = self.screen().sheet.unwrap();
            let mut keys = sheet
                .controls
                .iter()
                .flat_map(|row| &row.keys)
                .chain(&sheet.keys);
            assert!(
                keys.any(|key| key.entry.as_deref() == Some(entry)),
                "no {entry} after {:?}",
                self.entries
            );
            self.entries.push(entry.to_owned());
        }
    }

    fn add(&mut self, verb: &str, creature: Creature, table: &Tabletop) {
        self.tap(&format!("{verb} {}", creature.card().rank_key()), 1);
        self.tap("stack", table.carried[creature]);
        self.tap("pair", table.pairs[creature].bonus());
        self.tap("wound", table.damage[creature]);
    }
}

fn check(
    Fought {
        rules,
        table,
        died,
        health_left,
    }: &Fought,
) {
    let combat = &table.combat;
    let health = table.sides[combat.defender].health.to_string();
    let rules = rules.iter().copied().filter(|(key, _)| *key != "health");
    let mut scribe = Scribe {
        setup: Setup::new(Superjack::INFO, 2, rules.chain([("health", &*health)])).unwrap(),
        entries: vec!["attack".to_owned()],
    };
    let mut deaths = Vec::new();
    for &attacker in &combat.attackers {
        scribe.add("with", attacker, table);
        scribe.tap("charge", table.charged.contains(attacker).into());
        let blockers: Vec<Creature> = combat.blockers_of(attacker).collect();
        for &blocker in &blockers {
            scribe.add("block", blocker, table);
        }
        if blockers.is_empty() && combat.blocked.contains(attacker) {
            scribe.tap(&format!("block {}", attacker.card().rank_key()), 1);
            scribe.tap("remove", 1);
        }
        deaths.extend(
            [attacker]
                .iter()
                .chain(&blockers)
                .map(|&own| died.contains(own)),
        );
    }
    let rows = scribe.screen().sheet.unwrap().rows;
    let shown = rows.iter().flat_map(|row| &row.keys);
    let crossed: Vec<bool> = shown.map(|key| key.marks.contains(&"doomed")).collect();
    assert_eq!(crossed, deaths, "{:?}", scribe.entries);
    scribe.tap("damage", 1);
    let after = scribe.screen();
    assert_eq!(
        after.panels[1].standing, *health_left,
        "{:?}",
        scribe.entries
    );
    assert_eq!(after.ending.is_some(), *health_left == 0);
}

#[test]
fn the_companion_agrees_with_a_thousand_combats_from_bots_games() {
    let all = || (0..).flat_map(combats_of_a_game);
    let is_blocked = |fought: &Fought| !fought.table.combat.blocked.is_empty();
    // Most attacks are not blocked, and those prove little.
    let combats: Vec<Fought> = all()
        .filter(is_blocked)
        .take(1000)
        .chain(all().take(200))
        .collect();
    combats.iter().for_each(check);

    let covers = |what: &str, test: &dyn Fn(&Tabletop, Creature) -> bool| {
        let has_it = |Fought { table, .. }: &Fought| {
            let mut blocked = table
                .combat
                .attackers
                .iter()
                .filter(|&&own| table.combat.blocked.contains(own));
            blocked.any(|&attacker| test(table, attacker))
        };
        assert!(combats.iter().any(has_it), "no combat has {what}");
    };
    covers("several blockers", &|table, own| {
        table.combat.blockers_of(own).count() > 1
    });
    covers("a blocker that is gone", &|table, own| {
        table.combat.blockers_of(own).count() == 0
    });
    covers("trample", &|table, own| table.is_superjack(own));
    covers("a pair", &|table, own| table.pairs[own].bonus() > 0);
    covers("a wound", &|table, own| table.damage[own] > 0);
    covers("a charge", &|table, own| table.charged.contains(own));
}
