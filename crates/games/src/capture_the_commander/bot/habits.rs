//! How soundly each seat has attacked so far, as anyone who watched could judge.

use cardfray_engine::{Knowledge, MAX_SEATS, Seat};

use super::super::secrecy::{Faces, PastAttack};
use super::super::state::{CaptureTheCommander, Place, Tabletop};
use super::heuristic::attack_merit;
use super::ranks::as_if_aces_high;

/// An attack is poor if its merit is this far below the best that there was, and sound if it is that near to it.
const POOR: f32 = 0.6;
const SOUND: f32 = 0.15;
/// An attack shows nothing unless this share of the others were poor.
const TELLING: f32 = 0.25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    pub poor: u8,
    pub sound: u8,
}

impl Habits {
    pub fn of_each_seat(knowledge: &Knowledge<CaptureTheCommander>) -> [Habits; MAX_SEATS] {
        let (table, memory) = (&knowledge.view.table, knowledge.memory);
        let mut habits = [Habits::default(); MAX_SEATS];
        for attack in &memory.attacks {
            let then = Tabletop {
                pyramids: attack.pyramids,
                still_in: table.seats(),
                ..*table
            };
            let mut faces = Faces::default();
            for place in then
                .places()
                .filter(|place| attack.known[place.seat].contains(place.slot))
            {
                let card = memory.faces.get(place).unwrap_or_default();
                faces.set(place, as_if_aces_high(card, table.house.aces));
            }
            habits[attack.with.seat].note(attack, &then, &faces);
        }
        habits
    }

    fn note(&mut self, attack: &PastAttack, table: &Tabletop, faces: &Faces) {
        let seat: Seat = attack.with.seat;
        let mut merits = Vec::new();
        for target in table.targets_of(seat) {
            let attackers = table.pyramids[seat].uncovered().iter();
            merits.extend(
                attackers.map(|slot| attack_merit(table, faces, Place { seat, slot }, target)),
            );
        }
        let best = merits.iter().copied().fold(f32::MIN, f32::max);
        let poor = merits.iter().filter(|&&merit| best - merit > POOR).count();
        let shortfall = best - attack_merit(table, faces, attack.with, attack.target);
        self.poor += u8::from(shortfall > POOR);
        self.sound += u8::from(shortfall < SOUND && poor as f32 >= TELLING * merits.len() as f32);
    }
}

#[cfg(test)]
mod tests {
    use cardfray_engine::{Bot, Position, Rng, Rules, Seat, Setup, Silent};

    use super::{CaptureTheCommander, Habits};

    /// In how many of 200 games `medium` ends up taking this bot for careless.
    fn times_thought_careless(bot: Bot) -> usize {
        let is_careless = |&seed: &u64| {
            let (rng, setup) = (
                &mut Rng::new(seed),
                Setup::standard(CaptureTheCommander::INFO),
            );
            let (mut game, mut is_careless) = (Position::<CaptureTheCommander>::new(&setup), false);
            game.settle(rng, &mut Silent);
            while let Some(seat) = game.to_move().first() {
                let habits = Habits::of_each_seat(&game.knowledge(Seat::FIRST))[1];
                is_careless = habits.poor > habits.sound;
                let mv = [Bot::Medium, bot][seat.index()].choose(&game.knowledge(seat), rng);
                game.play(seat, &mv, &mut Silent);
            }
            is_careless
        };
        (0..200).filter(is_careless).count()
    }

    #[test]
    fn random_play_is_seen_to_be_careless_and_sound_play_is_not() {
        let [random, medium] = [Bot::Random, Bot::Medium].map(times_thought_careless);
        assert!(random > 100 && medium < 10, "{random} {medium}");
    }
}
