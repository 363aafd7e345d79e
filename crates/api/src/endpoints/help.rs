//! Help for a player: hints, the memory aid, the review and the solver.

use cardfray_engine::scene::MemoryAid;
use cardfray_room::{AskHint, ReviewProgress, SeeRecord, Solution, Takeover};
use cardfray_table::Hint;

use crate::error::{Error, Result};
use crate::host::Work;
use crate::http::{AtTable, Json, Seated, Written};
use crate::jobs::{Order, SolverAnswer};
use crate::json::from_json;

pub async fn hint(at: Seated) -> Result<Written<Hint>> {
    at.caller.allow(Work::Hint)?;
    at.send(&AskHint).await?;
    Ok(at.think(Order::Hint(at.token)).await?.into())
}

pub async fn memory(at: Seated) -> Result<Json<MemoryAid>> {
    at.look(|room, _| room.memory_aid(at.token)).await.map(Json)
}

pub async fn review(at: Seated) -> Result<Written<ReviewProgress>> {
    let progress = at
        .table
        .review(at.token, at.caller.client, at.caller.language)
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
