//! A driver whose store is a list, and whose time and chance are the test's.

use std::cell::RefCell;
use std::ops::Range;

use cardfray_engine::{Language, Rng, Seat};
use cardfray_room::{
    Action, Context, JoinRequest, Joined, Limits, Message, Millis, Move, NewTable, Notify, Opening,
    Presence, Result, Revision, Room, SitDown, Task, Tick, TokenHash,
};
use serde_json::{Value, json};

const START: Millis = 1_800_000_000_000;

pub struct Driver {
    pub room: Room,
    pub stored: Vec<Revision>,
    /// By seat as the first table had them. Seats count from 1, and seat 0 is a spectator.
    pub tokens: Vec<Option<String>>,
    pub invitation: String,
    pub rematch: Option<Opening>,
    /// Each that has been sent, with its seat.
    pub notices: Vec<(u8, String)>,
    pub world: World,
}

pub struct World {
    pub now: Millis,
    pub presence: Presence,
    pub presence_is_known: bool,
    pub outages: Vec<Range<Millis>>,
    rng: RefCell<Rng>,
}

impl World {
    pub fn new(seed: u64) -> World {
        cardfray_words::default_to_english();
        World {
            now: START,
            presence: Presence::new(START),
            presence_is_known: true,
            outages: Vec::new(),
            rng: Rng::new(seed).into(),
        }
    }

    pub fn with<T>(&mut self, work: impl FnOnce(&mut Context) -> T) -> T {
        let entropy = |bytes: &mut [u8]| {
            bytes.fill_with(|| self.rng.borrow_mut().word() as u8);
            Ok(())
        };
        let mut context = Context::new(self.now, &mut self.presence, Limits::default(), &entropy);
        context.outages = &self.outages;
        context.presence_known_since = context
            .presence_known_since
            .filter(|_| self.presence_is_known);
        work(&mut context)
    }
}

pub fn restore(revisions: &[Revision]) -> Room {
    let restore = |room, revision| Some(Room::restore(room, revision).unwrap());
    revisions.iter().fold(None, restore).unwrap()
}

impl Driver {
    pub fn open(request: Value) -> Driver {
        Driver::seeded(request, 1)
    }

    pub fn seeded(request: Value, seed: u64) -> Driver {
        let request: NewTable = serde_json::from_value(request).unwrap();
        let mut world = World::new(seed);
        let (opening, created) = world
            .with(|context| request.plan(None, context)?.open(context))
            .unwrap();
        let (room, revision) = Room::begin(opening, world.now).unwrap();
        Driver {
            room,
            stored: vec![revision],
            tokens: created.tokens,
            invitation: created.invitation.unwrap_or_default(),
            rematch: None,
            notices: Vec::new(),
            world,
        }
    }

    /// A host and guests, who have all joined and looked.
    pub fn online(game: &str, players: usize, extra: Value) -> Driver {
        let seats = &["person", "invite", "invite", "invite"][..players];
        let mut request = json!({"game": game, "seats": seats, "names": ["Ada"]});
        request
            .as_object_mut()
            .unwrap()
            .extend(extra.as_object().unwrap().clone());
        let mut driver = Driver::open(request);
        for name in &["Bo", "Cy", "Di"][..players - 1] {
            driver.join(name, None).unwrap();
        }
        driver.sit_down();
        driver
    }

    /// Everyone who has a token opens the table.
    pub fn sit_down(&mut self) {
        for holder in 1..=self.tokens.len() {
            self.send(holder, &SitDown).unwrap();
        }
    }

    pub fn token(&self, holder: usize) -> Option<TokenHash> {
        self.tokens
            .get(holder.checked_sub(1)?)?
            .as_deref()
            .map(TokenHash::of)
    }

    pub fn send<M: Message>(&mut self, holder: usize, message: &M) -> Result<M::Reply> {
        let token = self.token(holder);
        let handled = self
            .world
            .with(|context| self.room.handle(token, message, context));
        self.stored.extend(handled.revision);
        if let Some((_, opening)) = handled.rematch {
            assert!(self.rematch.replace(opening).is_none(), "a second rematch");
        }
        handled.reply
    }

    pub fn join(&mut self, name: &str, token: Option<&str>) -> Result<Joined> {
        let request = JoinRequest {
            invitation: self.invitation.clone(),
            name: name.to_owned(),
            token: token.map(str::to_owned),
            program: None,
        };
        let joined = self.send(0, &request)?;
        self.tokens[usize::from(joined.seat) - 1] = Some(joined.token.clone());
        Ok(joined)
    }

    pub fn act(&mut self, holder: usize, action: Value) -> Result<Value> {
        let action: Action = serde_json::from_value(action).unwrap();
        self.send(holder, &action).map(|view| json!(view))
    }

    pub fn propose(&mut self, holder: usize, wish: &str) -> Result<Value> {
        self.act(holder, json!({"action": "propose", "wish": wish}))
    }

    pub fn play(&mut self, holder: usize, text: &str) -> Result<Value> {
        self.send(holder, &Move::new(self.room.game().seq(), text))
            .map(|view| json!(view))
    }

    /// Builds a whole move from the choices that `pick` takes.
    pub fn play_by(
        &mut self,
        holder: usize,
        mut pick: impl FnMut(usize) -> usize,
    ) -> Result<Value> {
        let mut view = self.view(holder);
        loop {
            let choices = view["choices"].as_array().unwrap();
            let text = choices[pick(choices.len())].as_str().unwrap().to_owned();
            view = self.play(holder, &text)?;
            if !text.ends_with("...") {
                return Ok(view);
            }
        }
    }

    pub fn play_first(&mut self, holder: usize) -> Value {
        self.play_by(holder, |_| 0).unwrap()
    }

    /// Looking does not count as being seen.
    pub fn view(&mut self, holder: usize) -> Value {
        let (token, presence) = (self.token(holder), self.world.presence.clone());
        let view = self
            .world
            .with(|context| self.room.view(token, Default::default(), context));
        self.world.presence = presence;
        json!(view.unwrap())
    }

    pub fn times_left(&mut self) -> Vec<i64> {
        let view = self.view(0);
        let seats = view["room"]["seats"].as_array().unwrap().iter();
        seats
            .map(|seat| seat["time_left"].as_i64().unwrap_or_default())
            .collect()
    }

    /// Counts a socket of a seat in (1) or out (−1).
    pub fn connect(&mut self, seat: usize, sockets: i32) {
        self.world
            .presence
            .count(Seat::numbered(seat), sockets, self.world.now);
    }

    /// Lets time pass, doing each task as it falls due.
    pub fn wait(&mut self, millis: Millis) {
        let until = self.world.now + millis;
        while let Some((due, task)) = self.world.with(|context| self.room.next_task(context))
            && due <= until
        {
            self.world.now = self.world.now.max(due);
            let stored = self.stored.len();
            match task {
                Task::Bot(seat) => self.send(0, &self.room.bot_turn(seat).unwrap().think()),
                Task::Timer | Task::Stopwatch => self.send(0, &Tick),
                Task::Notice(seat) => self.send(0, &Notify(seat)).map(|notice| {
                    let words = cardfray_words::ENGLISH
                        .say(&notice.unwrap().body)
                        .into_owned();
                    self.notices.push((seat.number(), words));
                }),
            }
            .unwrap();
            assert!(self.stored.len() > stored, "{task:?} would be due for ever");
        }
        self.world.now = until;
    }

    /// The server stops, and later another starts.
    pub fn outage(&mut self, millis: Millis) {
        let start = self.world.now;
        self.world.now += millis;
        self.world.outages.push(start..self.world.now);
        self.world.presence = Presence::new(self.world.now);
        self.room = restore(&self.stored);
    }

    pub fn go_to_rematch(&mut self) {
        let (room, revision) = Room::begin(self.rematch.take().unwrap(), self.world.now).unwrap();
        (self.room, self.stored) = (room, vec![revision]);
        self.world.presence = Presence::new(self.world.now);
    }
}

#[track_caller]
pub fn refused<T>(result: Result<T>, because: &str) {
    let error = result.err().expect("it is accepted");
    assert!(error.to_string().contains(because), "{error}");
}
