//! Records in and out, and looking back through a game.

use cardfray_room::{Created, Replay, ReplayQuery, Takeover};

use crate::error::{Error, Result};
use crate::host::Work;
use crate::http::{AtTable, Body, Caller, Download, Json, New, Query, Upload};

pub async fn record(at: AtTable) -> Result<Download<String>> {
    let studied = at.study(|study| Ok((study.game.setup().info().id, study.record())));
    let (game, text) = studied.await?;
    Ok(Download(format!("{game}-{}.fray", at.table.id), text))
}

pub async fn open(
    caller: Caller,
    Query(takeover): Query<Takeover>,
    Upload(bytes): Upload,
) -> Result<New<Created>> {
    caller.allow(Work::Hint)?;
    caller.allow(Work::NewTable)?;
    let read = move || -> Result<_> {
        let game =
            cardfray_table::read(&bytes, None).map_err(|fault| Error::refused(fault.message()))?;
        Ok(takeover.plan(game.as_ref())?)
    };
    let plan = caller
        .api
        .host
        .run_aside(Some(caller.payer()), read)
        .await??;
    caller.api.tables.open(plan, caller.client).await.map(New)
}

pub async fn fork(at: AtTable, Body(takeover): Body<Takeover>) -> Result<New<Created>> {
    let caller = &at.caller;
    caller.allow(Work::NewTable)?;
    let plan = at.study(|study| takeover.plan(study.game)).await?;
    caller.api.tables.open(plan, caller.client).await.map(New)
}

pub async fn replay(at: AtTable, Query(query): Query<ReplayQuery>) -> Result<Json<Replay>> {
    at.study(|study| study.replay(query)).await.map(Json)
}
