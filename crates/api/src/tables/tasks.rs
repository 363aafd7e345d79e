//! What a table does unasked: it plays its bots, calls time, and sends notices.

use async_trait::async_trait;
use cardfray_engine::Seat;
use cardfray_engine::part::{Friends, in_part};
use cardfray_room::{Attendance, BotDecision, Millis, Notify, Task, Tick};
use futures_util::future::BoxFuture;

use super::table::{LiveTable, TableDesk};
use crate::error::Result;
use crate::host::{Client, Reach};
use crate::jobs::{Order, Payer};
use crate::journal::Tasks;
use crate::json::from_json;
use crate::push;

/// The server that made the last change gets this long to do what follows, before another takes over.
const TAKEOVER: Millis = 1500;

#[async_trait]
impl Tasks for TableDesk {
    async fn do_due(table: &LiveTable) -> Result<Option<Millis>> {
        table.has_asked_peers.call_once(|| table.announce(true));
        if is_resting(table) {
            return Ok(None);
        }
        let task = table.look_cached(|room, context| Ok(room.next_task(context)));
        let Some((at, task)) = task.await? else {
            return Ok(None);
        };
        let at = after_takeover(table, at, task);
        if at <= table.host.clock.now() {
            match task {
                Task::Bot(seat) => play_bot(table, seat).await?,
                Task::Timer | Task::Stopwatch => table.send(None, &Tick).await?,
                Task::Notice(seat) => in_part::<Friends, _>(|| notify(table, seat)).await?,
            }
        }
        Ok(Some(at))
    }
}

/// Each tab of a browser is a host, and only one that shows the table may move it on.
fn is_resting(table: &LiveTable) -> bool {
    table.host.reach == Reach::ThisDevice && table.presence.lock().here == Attendance::default()
}

/// When a task that is due `at` should be done here. Among several servers, some tasks wait for [`TAKEOVER`] first.
fn after_takeover(table: &LiveTable, at: Millis, task: Task) -> Millis {
    match task {
        _ if table.host.peers.is_none() => at,
        // Other servers need a moment to say who is connected to them.
        Task::Stopwatch => table.presence.lock().since + TAKEOVER,
        Task::Bot(_) if at == 0 => table.foreign_at() + TAKEOVER,
        Task::Bot(_) | Task::Timer | Task::Notice(_) => at,
    }
}

/// It is stored as sent before it is, so that of several servers only one sends it.
fn notify(table: &LiveTable, seat: Seat) -> BoxFuture<'_, Result<()>> {
    Box::pin(async move {
        match table.send(None, &Notify(seat)).await? {
            Some(notice) => push::send(table, seat, notice).await,
            None => Ok(()),
        }
    })
}

async fn play_bot(table: &LiveTable, seat: Seat) -> Result<()> {
    let mut changes = table.watch();
    let prepared = table.read_cached(|room| {
        let organiser = room.club_terms().and_then(|club| club.organiser.clone());
        let client = table.client.get().unwrap_or(&Client::OWN);
        let payer = organiser.map_or(Payer::Network(client.network), Payer::Organiser);
        let job = table.job(
            room,
            Order::BotMove(seat.index()),
            payer,
            (table.host.language_for)(""),
        )?;
        Ok((job, room.game().seq()))
    });
    let (job, seq) = prepared.await?;
    let mut thinking = table.host.threads.think(job);
    let decision = loop {
        tokio::select! {
            biased;
            decision = &mut thinking => break decision?,
            _ = changes.changed() => {}
        }
        // An undo or a resignation may have made the thought needless.
        let is_open = table.read_cached(|room| Ok(room.game().is_open(seat, seq)));
        if is_resting(table) || !is_open.await? {
            return Ok(());
        }
    };
    if let Some(decision) = from_json::<Option<BotDecision>>(decision.as_bytes())? {
        table.send(None, &decision).await?;
        table.host.limits.count_move();
    }
    Ok(())
}
