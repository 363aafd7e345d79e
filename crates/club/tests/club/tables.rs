//! A tournament's real tables, driven as a server drives them.

use std::cell::RefCell;

use cardfray_club::matches::Game;
use cardfray_club::tournament::Tournament;
use cardfray_engine::{Bot, Deal, Rng, Seat};
use cardfray_room::{
    ClubTerms, Context, DAY, Limits, Message, Millis, Move, Presence, Room, SitDown, Tick,
    TokenHash,
};
use serde_json::{Value, json};

pub struct Table {
    pub room: Room,
    now: Millis,
}

/// With secrets that follow from `rng`.
pub fn with_context<T>(now: Millis, rng: Rng, work: impl FnOnce(&mut Context) -> T) -> T {
    let rng = RefCell::new(rng);
    let entropy = |bytes: &mut [u8]| {
        bytes.fill_with(|| rng.borrow_mut().word() as u8);
        Ok(())
    };
    work(&mut Context::new(
        now,
        &mut Presence::new(0),
        Limits::default(),
        &entropy,
    ))
}

impl Table {
    pub fn open(tournament: &Tournament, game: &Game, rng: &mut Rng) -> Table {
        let club = ClubTerms {
            tournament: Some("night".to_owned()),
            ..ClubTerms::default()
        };
        let deal = tournament.rounds.last().unwrap().deal.map(Deal::secret);
        let seated = tournament.participants(game, &Default::default());
        let terms = &tournament.settings.terms;
        let opening = with_context(0, rng.fork(), |context| {
            terms.open(seated, deal, club, context)
        });
        Table {
            room: Room::begin(opening.unwrap(), 0).unwrap().0,
            now: 0,
        }
    }

    pub fn send<M: Message>(&mut self, who: Option<usize>, message: &M) {
        let token = who.map(|who| TokenHash::of_player(&who.to_string()));
        let handle = |context: &mut Context| self.room.handle(token, message, context).reply;
        with_context(self.now, Rng::new(0), handle)
            .map(drop)
            .unwrap();
    }

    pub fn sit(&mut self, who: usize) {
        self.send(Some(who), &SitDown);
    }

    pub fn play(&mut self, who: usize, text: &str) {
        self.send(Some(who), &Move::new(self.room.game().seq(), text));
    }

    /// Plays a solitaire to its end, or for so many moves.
    pub fn play_alone(&mut self, who: usize, moves: usize, rng: &mut Rng) {
        for _ in 0..moves {
            if let Some(knowledge) = self.room.game().knowledge(Seat::FIRST) {
                self.play(who, &knowledge.choose(Bot::Medium, rng));
            }
        }
    }

    pub fn wait_too_long(&mut self) {
        self.now += DAY;
        self.send(None, &Tick);
    }

    pub fn view(&self) -> Value {
        let look = |context: &mut Context| self.room.view(None, Default::default(), context);
        json!(with_context(self.now, Rng::new(0), look).unwrap())
    }
}
