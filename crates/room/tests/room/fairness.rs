//! Whatever people and servers do, in any order: nobody gains time, comes back in, or loses
//! without a cause of their own, and a reloaded room is the same room.

use std::collections::BTreeMap;

use cardfray_engine::{Rng, Seat};
use cardfray_room::{DAY, Millis, SECOND, SitDown};
use serde_json::{Value, json};

use crate::driver::{Driver, restore};

const CLOCK: Millis = 60 * SECOND;
const INCREMENT: Millis = 20 * SECOND;
const PATIENCE: Millis = 30 * SECOND;
const STEPS: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Join,
    Look(usize),
    Move,
    Resign(usize),
    Propose(usize, &'static str),
    Decline(usize),
    Claim(usize),
    Connect(usize),
    Disconnect(usize),
    Wait(Millis),
    Outage(Millis),
}

fn random_step(rng: &mut Rng, players: usize) -> Step {
    let holder = 1 + rng.below(players);
    match rng.below(100) {
        0..8 => Step::Join,
        8..14 => Step::Look(holder),
        14..38 => Step::Move,
        38..40 => Step::Resign(holder),
        40..62 => Step::Propose(holder, "take_back"),
        62..72 => Step::Propose(holder, "rematch"),
        72..73 => Step::Decline(holder),
        73..79 => Step::Claim(holder),
        79..82 => Step::Connect(holder),
        82..85 => Step::Disconnect(holder),
        85..96 => Step::Wait(rng.below(40_000) as Millis),
        _ => Step::Outage([5 * SECOND, DAY][rng.below(2)]),
    }
}

/// The test's own account of one game, kept without the room's clocks. Its lists are by seat.
#[derive(Default)]
struct Ledger {
    /// Time on the clock while a server was serving. Undone moves count too.
    thought: [Millis; 4],
    /// For how long the game has stood still while a server was serving.
    stood_still: Millis,
    /// Whether the seat has sent anything since the table filled.
    has_looked: [bool; 4],
    /// For how long the seat has had no socket, while a server was serving.
    away: [Millis; 4],
    /// By its index: the clocks just before each standing decision, and how many each seat had made with it.
    clocks_at: BTreeMap<u64, (Vec<i64>, Vec<usize>)>,
}

struct Trial {
    table: Driver,
    rng: Rng,
    ledger: Ledger,
    /// How often each thing that the properties speak of has happened.
    seen: BTreeMap<String, usize>,
}

impl Trial {
    fn seat_of(&self, holder: usize) -> Option<Seat> {
        self.table.room.seat_of(self.table.token(holder)).ok()?
    }

    /// The seat whose token the step is sent with.
    fn sender(&self, step: Step, before: &Value) -> Option<Seat> {
        match step {
            Step::Move => Seat::numbered(before["to_move"][0].as_u64()? as usize),
            Step::Look(holder)
            | Step::Resign(holder)
            | Step::Propose(holder, _)
            | Step::Decline(holder)
            | Step::Claim(holder) => self.seat_of(holder),
            _ => None,
        }
    }

    fn take(&mut self, step: Step, before: &Value) {
        let mover = before["to_move"][0].as_u64();
        let sockets = |trial: &Trial, holder| {
            trial.seat_of(holder).map(|seat| {
                (
                    usize::from(seat.number()),
                    trial.table.world.presence.here.seats[seat],
                )
            })
        };
        // Most steps are refused most of the time, and must then change nothing unfairly either.
        match step {
            Step::Join => drop(self.table.join("Guest", None)),
            Step::Look(holder) => self.table.send(holder, &SitDown).unwrap(),
            Step::Move => {
                let moves = |&holder: &usize| {
                    self.seat_of(holder)
                        .is_some_and(|seat| Some(seat.number().into()) == mover)
                };
                if let Some(holder) = (1..=4).find(moves) {
                    let _ = self
                        .table
                        .play_by(holder, |choices| self.rng.below(choices));
                }
            }
            Step::Resign(holder) => drop(self.table.play(holder, "resign")),
            Step::Propose(holder, wish) => drop(self.table.propose(holder, wish)),
            Step::Decline(holder) => drop(self.table.act(holder, json!({"action": "decline"}))),
            Step::Claim(holder) => drop(self.table.act(
                holder,
                json!({"action": "claim", "seat": mover.unwrap_or(1)}),
            )),
            Step::Connect(holder) | Step::Disconnect(holder) => match (sockets(self, holder), step)
            {
                (Some((seat, 0)), Step::Connect(_)) => self.table.connect(seat, 1),
                (Some((seat, 1)), Step::Disconnect(_)) => self.table.connect(seat, -1),
                _ => {}
            },
            Step::Wait(millis) => self.table.wait(millis),
            Step::Outage(millis) => self.table.outage(millis),
        }
    }

    fn check(&mut self, step: Step, before: &Value, times_before: &[i64]) {
        let (after, times) = (self.table.view(0), self.table.times_left());
        let decisions = |view: &Value| view["decisions"].as_u64().unwrap();
        let sender = self.sender(step, before);
        let was_full = before["room"]["seats"]
            .as_array()
            .unwrap()
            .iter()
            .all(|seat| seat["person"] == true);
        if !was_full {
            assert_eq!(decisions(&after), 0, "someone moved against an open seat");
            assert!(times.iter().all(|&left| left == CLOCK));
            assert!(after["winner"].is_null());
            return;
        }
        if let Some(seat) = sender {
            self.ledger.has_looked[seat.index()] = true;
        }
        let seats = before["room"]["seats"].as_array().unwrap();
        let holds_the_clocks = |index: usize| {
            !self.ledger.has_looked[index]
                && before["out"][index].is_null()
                && seats[index]["bot"].is_null()
        };
        let are_clocks_held = (0..seats.len()).any(holds_the_clocks);
        let is_taken_back = after["undos"] != before["undos"];
        assert!(after["seq"].as_u64() >= before["seq"].as_u64());
        let made = Vec::from_iter(
            (0..seats.len()).map(|index| self.table.room.game().decisions_by(Seat::at(index))),
        );
        if is_taken_back {
            let mut noted = self.ledger.clocks_at.iter();
            let withdrawn =
                noted.find(|(_, (_, then))| then.iter().zip(&made).any(|(then, now)| then > now));
            let first = withdrawn
                .map_or(u64::MAX, |(&index, _)| index)
                .min(decisions(&after));
            let undone = self.ledger.clocks_at.split_off(&first);
            // The ledger does not see the moves that bots make within a wait.
            if let Some((then, _)) = undone.get(&first) {
                assert_eq!(&times, then, "the clocks were not restored");
                self.count("take-back");
            }
        } else if decisions(&after) > decisions(before) && !matches!(step, Step::Wait(_)) {
            self.ledger
                .clocks_at
                .insert(decisions(before), (times_before.to_vec(), made));
        }

        for (index, seat) in before["room"]["seats"]
            .as_array()
            .unwrap()
            .iter()
            .enumerate()
        {
            let was_to_move = before["to_move"]
                .as_array()
                .unwrap()
                .contains(&json!(index + 1));
            let is_on_the_clock = was_to_move && !are_clocks_held && seat["bot"].is_null();
            let gain = times[index] - times_before[index];
            match step {
                _ if is_taken_back => {}
                Step::Wait(millis) => {
                    // Others' moves can bring a seat onto the clock during a wait.
                    let is_quiet = after["seq"] == before["seq"];
                    assert!((-millis..=INCREMENT * i64::from(!is_quiet)).contains(&gain));
                    assert!(!is_quiet || gain == -millis * i64::from(is_on_the_clock));
                    self.ledger.thought[index] += if is_quiet { -gain } else { millis };
                }
                Step::Move | Step::Resign(_) | Step::Claim(_) => {
                    assert!([0, INCREMENT].contains(&gain))
                }
                _ => assert_eq!(gain, 0, "seat {}", index + 1),
            }
            let own_moves = self.table.room.game().decisions_by(Seat::at(index)) as i64;
            assert!(
                times[index] <= CLOCK + INCREMENT * own_moves,
                "time was gained"
            );
            self.check_exit(index, step, before, &after);
            self.ledger.away[index] = match step {
                _ if after["room"]["seats"][index]["connected"] == true => 0,
                Step::Wait(millis) => self.ledger.away[index] + millis,
                _ => self.ledger.away[index],
            };
        }

        self.ledger.stood_still = match step {
            _ if after["seq"] != before["seq"] && !matches!(step, Step::Wait(_)) => 0,
            Step::Wait(millis) => self.ledger.stood_still + millis,
            _ => self.ledger.stood_still,
        };
    }

    fn check_exit(&mut self, index: usize, step: Step, before: &Value, after: &Value) {
        let seat = Seat::at(index);
        let sent_by_it = |holder| self.seat_of(holder) == Some(seat);
        match (before["out"][index].as_str(), after["out"][index].as_str()) {
            (None, Some(why)) => {
                let has_a_cause = match why {
                    "resigned" => matches!(step, Step::Resign(holder) if sent_by_it(holder)),
                    "time" => matches!(step, Step::Wait(_)) && self.ledger.thought[index] >= CLOCK,
                    "left" => {
                        let has_left = |exit: &Value| *exit == "left";
                        let was_waited_for = before["out"].as_array().unwrap().iter().any(has_left)
                            && self.ledger.away[index] >= PATIENCE;
                        let is_gone = before["room"]["seats"][index]["connected"] == false;
                        let has_idled = self.ledger.stood_still >= 10 * PATIENCE;
                        has_idled
                            || (is_gone && (self.ledger.stood_still >= PATIENCE || was_waited_for))
                    }
                    _ => matches!(step, Step::Move | Step::Wait(_)),
                };
                assert!(has_a_cause, "seat {seat} is out: {why}");
                self.count(why);
            }
            (Some(_), None) => {
                let agreed = before["room"]["proposal"]["agreed"].as_array();
                let has_agreed =
                    agreed.is_some_and(|agreed| agreed.contains(&json!(seat.number())));
                let is_a_bot = !before["room"]["seats"][index]["bot"].is_null();
                let agrees = matches!(step, Step::Propose(holder, _) if sent_by_it(holder));
                assert!(
                    has_agreed || agrees || is_a_bot,
                    "seat {seat} is back in unasked"
                );
            }
            (was, is) => assert_eq!(was, is),
        }
    }

    fn check_reload(&mut self) {
        let is_known = |&holder: &usize| holder == 0 || self.seat_of(holder).is_some();
        let holders: Vec<usize> = (0..=4).filter(is_known).collect();
        let views = |table: &mut Driver| {
            holders
                .iter()
                .map(|&holder| table.view(holder))
                .collect::<Vec<_>>()
        };
        let live = views(&mut self.table);
        let live_room = std::mem::replace(&mut self.table.room, restore(&self.table.stored));
        assert_eq!(views(&mut self.table), live);
        assert_eq!(self.table.room.game().record(), live_room.game().record());
        self.table.room = live_room;
    }

    fn count(&mut self, what: &str) {
        *self.seen.entry(what.to_owned()).or_default() += 1;
    }
}

#[test]
fn nobody_gains_time_comes_back_in_or_loses_without_a_cause() {
    let games = [
        ("twelve-man-combat", 2),
        ("capture-the-commander", 3),
        ("superjack", 3),
        ("target-practice", 2),
        ("capture-the-commander", 4),
    ];
    let trials = std::env::var("CARDFRAY_TRIALS").map_or(40, |count| count.parse().unwrap());
    let mut seen = BTreeMap::new();
    // In these a take-back also withdraws another's secret pick, in the second from before a resignation.
    for seed in (0..trials).chain([124, 1261]) {
        let (game, players) = games[seed as usize % games.len()];
        let request = json!({
            "game": game,
            "seats": &["person", "invite", "invite", "invite"][..players],
            "clock": {"seconds": CLOCK / SECOND, "increment": INCREMENT / SECOND},
            "patience": PATIENCE / SECOND,
        });
        let mut trial = Trial {
            table: Driver::seeded(request, seed),
            rng: Rng::new(seed),
            ledger: Ledger::default(),
            seen,
        };
        for index in 0..STEPS {
            let step = random_step(&mut trial.rng, players);
            let (before, times) = (trial.table.view(0), trial.table.times_left());
            println!(
                "seed {seed}, {game}, after {} decisions, {times:?}: {step:?}",
                before["decisions"]
            );
            trial.take(step, &before);
            trial.check(step, &before, &times);
            if index % 20 == 19 || trial.table.rematch.is_some() {
                trial.check_reload();
            }
            if trial.table.rematch.is_some() {
                trial.count("rematch");
                trial.table.go_to_rematch();
                trial.ledger = Ledger::default();
            }
        }
        seen = trial.seen;
    }
    for what in ["take-back", "rematch", "resigned", "time", "left"] {
        assert!(seen.get(what) >= Some(&5), "too few of {what}: {seen:?}");
    }
}
