//! Help for a player: hints, the tutor, the memory aid, par, the review and the solver.

use cardfray_engine::scene::MemoryAid;
use cardfray_room::{
    AskHint, ReviewProgress, Score, ScoreQuery, SeeRecord, Solution, Takeover, TrialMove,
};
use cardfray_table::{Hint, LikelyLine, Verdict};

use crate::error::{Error, Result};
use crate::host::Work;
use crate::http::{AtTable, Body, Json, Query, Seated, Written};
use crate::jobs::{Order, SolverAnswer};
use crate::json::from_json;

async fn advice<T>(at: &Seated, order: Order) -> Result<Written<T>> {
    at.caller.allow(Work::Hint)?;
    at.send(&AskHint).await?;
    Ok(at.think(order).await?.into())
}

pub async fn hint(at: Seated) -> Result<Written<Hint>> {
    advice(&at, Order::Hint(at.token)).await
}

pub async fn verdict(at: Seated, Body(mv): Body<TrialMove>) -> Result<Written<Verdict>> {
    advice(&at, Order::Verdict(at.token, mv.text)).await
}

pub async fn line(at: Seated, Body(mv): Body<TrialMove>) -> Result<Written<LikelyLine>> {
    advice(&at, Order::Line(at.token, mv.text)).await
}

pub async fn memory(at: Seated) -> Result<Json<MemoryAid>> {
    at.look(|room, _| room.memory_aid(at.token)).await.map(Json)
}

pub async fn score(at: AtTable, Query(query): Query<ScoreQuery>) -> Result<Written<Score>> {
    at.caller.allow(Work::Hint)?;
    let order = Order::Score(at.token, query.known == Some(true));
    Ok(at.think(order).await?.into())
}

pub async fn review(at: Seated) -> Result<Written<ReviewProgress>> {
    let progress = at
        .table
        .review(at.token, at.caller.client, at.caller.language, true)
        .await?;
    let latest = progress.borrow().clone();
    Ok(latest?.into())
}

pub async fn solve(at: AtTable) -> Result<Json<Solution>> {
    let caller = &at.caller;
    caller.allow(Work::LongJob)?;
    at.send(&SeeRecord).await?;
    let answer = at.think(Order::Solve(at.token)).await?;
    Ok(Json(match from_json(answer.as_bytes())? {
        SolverAnswer::Won(record) => {
            caller.allow(Work::NewTable)?;
            let line = cardfray_table::read(record.as_bytes(), None).map_err(Error::internal)?;
            let plan = Takeover::default().plan(line.as_ref())?;
            let table = caller.api.tables.open(plan, caller.client).await?.table;
            Solution::Won { table }
        }
        SolverAnswer::Unwinnable => Solution::Unwinnable,
        SolverAnswer::GaveUp => Solution::GaveUp,
    }))
}
