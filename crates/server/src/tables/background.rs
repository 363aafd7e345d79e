//! The task that looks after one table in memory: it plays the bots, calls time, and lets the table go when it is idle.
//!
//! Every server that holds a table has one, and the store lets only one of them do each duty.

use std::sync::{Arc, atomic::Ordering::Relaxed};
use std::time::Duration;

use axum::http::StatusCode;

use super::Live;
use crate::error::Result;
use crate::room::Duty;
use crate::thinking::Lane;
use crate::{Millis, now};

const IDLE: Millis = 120_000;
const RETRY: Duration = Duration::from_secs(1);
/// The server that made the last change gets this long to do what follows, before another takes over.
const TAKEOVER: Millis = 1500;

pub async fn attend(live: Arc<Live>) {
    live.hall.announce(&live, true);
    live.hall
        .closing
        .run_until_cancelled(look_after(&live))
        .await;
}

async fn look_after(live: &Arc<Live>) {
    let mut changed = live.changed.subscribe();
    loop {
        changed.mark_unchanged();
        let idle_at = live.used_at.load(Relaxed) + IDLE;
        match next_duty(live).await {
            Ok(Some((at, duty))) if at <= now() => {
                if let Err(error) = perform(live, duty).await {
                    tracing::warn!(table = live.id, status = %error.status, "a bot or a clock must try again");
                    tokio::time::sleep(RETRY).await;
                }
            }
            Ok(_) if idle_at <= now() && live.hall.release(live) => return,
            Ok(duty) => {
                let look_again = if idle_at > now() {
                    idle_at
                } else {
                    now() + IDLE
                };
                let wake = duty.map_or(look_again, |(at, _)| at.min(look_again));
                let _ = tokio::time::timeout(
                    Duration::from_millis((wake - now()).max(0) as u64),
                    changed.changed(),
                )
                .await;
            }
            Err(error) => {
                tokio::time::sleep(RETRY).await;
                // Whatever was due is still due when the database comes back.
                if error.status != StatusCode::SERVICE_UNAVAILABLE && live.hall.release(live) {
                    return;
                }
            }
        }
    }
}

async fn next_duty(live: &Live) -> Result<Option<(Millis, Duty)>> {
    let duty = live.glance(|room| room.duty(&live.presence.lock())).await?;
    Ok(duty.map(|(at, duty)| match duty {
        // Other servers need a moment to say who is connected to them.
        Duty::MindStopwatch if live.hall.store.is_shared() => {
            (live.presence.lock().since + TAKEOVER, duty)
        }
        Duty::Think(..) if at == 0 => (live.foreign_at.load(Relaxed) + TAKEOVER, duty),
        _ => (at, duty),
    }))
}

async fn perform(live: &Arc<Live>, duty: Duty) -> Result<()> {
    let Duty::Think(seat, bot) = duty else {
        let tend = |room: &mut crate::room::Room, live: &Live| {
            room.call_time();
            room.mind_stopwatch(&live.presence.lock());
            Ok(())
        };
        return live.change(tend, |_, _, ()| ()).await;
    };
    let Some((mind, mut rng, seq)) = live.glance(|room| room.question(seat)).await? else {
        return Ok(());
    };
    let choice = live
        .hall
        .thinking
        .run(Lane::of(bot), move || mind.choose(bot, &mut rng))
        .await?;
    live.change(
        move |room, _| room.answer(seat, seq, &choice),
        |_, _, ()| (),
    )
    .await
}
