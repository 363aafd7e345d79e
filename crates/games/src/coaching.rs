//! What the games' reasons have in common.

use cardfray_engine::{Argument, Fault, Message};

/// For a mistake that no fact accounts for, the reason is what the better move does.
pub fn unexplained(reason: Message) -> Fault {
    Fault { kind: None, reason }
}

/// A chance in whole per cents, which never rounds to a certainty that it is not.
pub fn percent(chance: impl Into<f64>) -> Argument {
    let chance = chance.into();
    let is_open = chance > 0.0 && chance < 1.0;
    let shown = if is_open {
        chance.clamp(0.01, 0.99)
    } else {
        chance
    };
    Argument::percent(shown, 0)
}

#[cfg(test)]
pub mod testing {
    use cardfray_engine::{
        Bot, Game, Language, Message, Narrator, Position, Rng, Rules, Seat, Setup, Silent,
    };
    use cardfray_words::{ENGLISH, LANGUAGES};

    /// A move of `easy` or `medium` where `hard` would have made another.
    pub struct Dispute<G: Game> {
        pub position: Position<G>,
        pub seat: Seat,
        pub played: G::Move,
        pub better: G::Move,
    }

    /// Those of one game.
    pub fn disputes<G: Game>(setup: &Setup, seed: u64, iterations: u32) -> Vec<Dispute<G>> {
        let (mut position, rng) = (Position::<G>::new(setup), &mut Rng::new(seed));
        let (bot, mut found) = ([Bot::Easy, Bot::Medium][seed as usize % 2], Vec::new());
        position.settle(rng, &mut Silent);
        while let Some(seat) = position.to_move().first() {
            let [played, better] = [bot, Bot::Hard(Some(iterations))]
                .map(|bot| bot.choose(&position.knowledge(seat), rng));
            if played != better {
                found.push(Dispute {
                    position: position.clone(),
                    seat,
                    played: played.clone(),
                    better,
                });
            }
            position.play(seat, &played, &mut Silent);
            position.settle(rng, &mut Silent);
        }
        found
    }

    impl<G: Game> Dispute<G> {
        /// Between two moves, in notation, of the seat to move.
        pub fn between(position: &Position<G>, played: &str, better: &str) -> Dispute<G> {
            let mut position = position.clone();
            position.settle(&mut Rng::new(0), &mut Silent);
            let seat = position.to_move().first().unwrap();
            let [played, better] = [played, better].map(|text| G::parse(text, seat).unwrap());
            for mv in [&played, &better] {
                assert!(G::check(&position.knowledge(seat).view, seat, mv).is_ok());
            }
            Dispute {
                position,
                seat,
                played,
                better,
            }
        }

        /// The fault's reason and the played move's explanation, in English. Every language must have words for
        /// them, and for the fault's kind.
        pub fn in_words(&self) -> [String; 2] {
            let narrator = Narrator {
                reader: Some(self.seat),
                names: &[],
            };
            let (knowledge, rng) = (self.position.knowledge(self.seat), &mut Rng::new(0));
            let fault = G::fault(&knowledge, &self.played, &self.better, &narrator, rng);
            let told = [
                fault.reason,
                G::explain(&knowledge, &self.played, &narrator),
            ];
            let kind = fault
                .kind
                .map(|kind| Message::new(format!("{}-faults.{kind}", <G as Rules>::INFO.id), []));
            for language in &LANGUAGES {
                for message in told.iter().chain(&kind) {
                    language.say_strictly(message).unwrap();
                }
            }
            told.map(|message| ENGLISH.say(&message).into_owned())
        }
    }
}
