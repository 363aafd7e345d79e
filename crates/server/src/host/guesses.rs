//! How often a client may be wrong about the join code.

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use cardfray_api::Result;
use cardfray_room::TokenHash;
use parking_lot::Mutex;

const MINUTE: Duration = Duration::from_secs(60);
const MAX_MEMBERS: usize = 100_000;

pub struct Guesses {
    per_minute: NonZeroU32,
    /// When each client's minute began, and its wrong codes since.
    wrong: Mutex<HashMap<IpAddr, (Instant, u32)>>,
    /// Hashes of the cookies that have proved right. Each is unique, so to bring one again is no guess.
    members: Mutex<HashSet<String>>,
}

impl Guesses {
    pub fn new(per_minute: NonZeroU32) -> Guesses {
        Guesses {
            per_minute,
            wrong: Mutex::default(),
            members: Mutex::default(),
        }
    }

    /// Past the limit the right code is refused too, or the answers would still tell it from the others.
    pub fn allow(&self, client: IpAddr, is_right: bool) -> Result<()> {
        let mut wrong = self.wrong.lock();
        let recent = wrong.get(&client).copied();
        let (since, count) = recent
            .filter(|(since, _)| since.elapsed() < MINUTE)
            .unwrap_or((Instant::now(), 0));
        if count >= self.per_minute.get() {
            let wait = MINUTE.saturating_sub(since.elapsed());
            return Err(super::too_often::too_often("codes", wait));
        }
        if !is_right {
            wrong.insert(client, (since, count + 1));
        }
        Ok(())
    }

    pub fn is_member(&self, cookie: &str) -> bool {
        self.members
            .lock()
            .contains(&TokenHash::of(cookie).to_hex())
    }

    pub fn add_member(&self, cookie: &str) {
        let mut members = self.members.lock();
        if members.len() >= MAX_MEMBERS {
            members.clear();
        }
        members.insert(TokenHash::of(cookie).to_hex());
    }

    pub fn tidy(&self) {
        self.wrong
            .lock()
            .retain(|_, (since, _)| since.elapsed() < MINUTE);
    }
}
