//! What this server has to tell the others that share its store, and whether it can hear them.

use std::time::Duration;

use cardfray_room::{Attendance, Millis};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::{Notify, watch};

use crate::system::now;

const ECHO_PATIENCE: Duration = Duration::from_secs(2);
/// A notice must be under 8000 bytes.
const TABLES_A_NOTICE: usize = 60;

/// A table, its sockets on one server, and whether that server wants to hear the same of others.
type Announcement = (String, Attendance, bool);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// Sent by the journal's trigger.
    Revision { table: String, rev: i64 },
    Presence {
        server: u32,
        tables: Vec<Announcement>,
    },
    /// Shows its sender that it can both speak and hear.
    Echo { server: u32, at: Millis },
}

pub struct Peers {
    /// This server's.
    pub id: u32,
    announcements: Mutex<Vec<Announcement>>,
    echo_wanted: Mutex<Option<Millis>>,
    posted: Notify,
    /// The time in the latest echo to come back.
    echoed: watch::Sender<Millis>,
    heard_since: Mutex<Option<Millis>>,
}

impl Peers {
    pub fn new() -> anyhow::Result<Peers> {
        Ok(Peers {
            id: getrandom::u32().map_err(anyhow::Error::msg)?,
            announcements: Mutex::default(),
            echo_wanted: Mutex::default(),
            posted: Notify::new(),
            echoed: watch::Sender::new(0),
            heard_since: Mutex::default(),
        })
    }

    /// Since when this server has heard all that the others said; None while it may not.
    pub fn heard_since(&self) -> Option<Millis> {
        *self.heard_since.lock()
    }

    pub(super) fn announce(&self, announcement: Announcement) {
        self.announcements.lock().push(announcement);
        self.posted.notify_one();
    }

    /// Sends a notice to this server itself. If it does not come back, nothing is taken as heard
    /// until one does.
    pub async fn check_hearing(&self) -> bool {
        let (sent, mut echoed) = (now(), self.echoed.subscribe());
        *self.echo_wanted.lock() = Some(sent);
        self.posted.notify_one();
        let is_back = tokio::time::timeout(ECHO_PATIENCE, echoed.wait_for(|&at| at >= sent))
            .await
            .is_ok();
        if !is_back {
            self.lose_hearing();
        }
        is_back
    }

    pub(super) fn hear_echo(&self, at: Millis) {
        self.heard_since.lock().get_or_insert_with(now);
        self.echoed.send_replace(at);
    }

    pub(super) fn lose_hearing(&self) {
        *self.heard_since.lock() = None;
    }

    /// Waits until there is something to send.
    pub(super) async fn next_notices(&self) -> Vec<Notice> {
        self.posted.notified().await;
        let server = self.id;
        let announcements = std::mem::take(&mut *self.announcements.lock());
        let presence = announcements
            .chunks(TABLES_A_NOTICE)
            .map(|tables| Notice::Presence {
                server,
                tables: tables.to_vec(),
            });
        let echo = self
            .echo_wanted
            .lock()
            .take()
            .map(|at| Notice::Echo { server, at });
        presence.chain(echo).collect()
    }
}
