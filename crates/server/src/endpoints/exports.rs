//! A tournament's results as files.

use std::io::{Cursor, Write};

use cardfray_api::http::{Download, File, FileKind, PathId, Query};
use cardfray_api::{Error, Result, Work};
use cardfray_engine::msg;
use cardfray_room::Room;
use serde::Deserialize;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::club::tournament;
use crate::host::now;
use crate::http::visit::Visit;

const MAX_RECORDS: usize = 5000;

pub struct Csv;

impl FileKind for Csv {
    const CONTENT_TYPE: &'static str = "text/csv; charset=utf-8";
}

pub struct Zip;

impl FileKind for Zip {
    const CONTENT_TYPE: &'static str = "application/zip";
}

pub async fn standings(visit: Visit, PathId(id): PathId) -> Result<Download<File<Csv>>> {
    let journal = visit.club.tournaments.get(&id)?;
    let view = tournament::sheet(&journal, |sheet| sheet.whole(usize::MAX, now())).await?;
    Ok(Download(
        format!("{id}-standings.csv"),
        File(Csv, view.standings_csv()?),
    ))
}

pub async fn results(visit: Visit, PathId(id): PathId) -> Result<Download<File<Csv>>> {
    let journal = visit.club.tournaments.get(&id)?;
    let view = tournament::sheet(&journal, |sheet| sheet.whole(1, now())).await?;
    Ok(Download(
        format!("{id}-games.csv"),
        File(Csv, view.games_csv()?),
    ))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::IntoParams))]
pub struct Wanted {
    /// Only this round's.
    round: Option<usize>,
}

pub async fn records(
    visit: Visit,
    PathId(id): PathId,
    Query(wanted): Query<Wanted>,
) -> Result<Download<File<Zip>>> {
    visit.allow(Work::LongJob)?;
    let journal = visit.club.tournaments.get(&id)?;
    let rounds = tournament::shown(&journal, |shown| shown.rounds.clone()).await?;
    let mut tables = Vec::new();
    for (number, round) in (1..).zip(&rounds) {
        if round.ended.is_some() && wanted.round.is_none_or(|wanted| wanted == number) {
            tables.extend(round.games().map(|game| (number, game.table.clone())));
        }
    }
    if tables.len() > MAX_RECORDS {
        return Err(Error::refused(msg!(
            "server-many-records",
            most = MAX_RECORDS
        )));
    }
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (round, table) in tables {
        // Not through the cache, which would keep them all.
        let revisions = visit.store.read(&table, 0).await?;
        let restore = move || {
            revisions.iter().try_fold(None, |room, revision| {
                Room::restore(room, revision).map(Some)
            })
        };
        let room = tokio::task::spawn_blocking(restore)
            .await
            .ok()
            .and_then(Result::ok)
            .flatten();
        let record = room
            .ok_or_else(|| Error::internal("a stored table cannot be read"))?
            .study(None)?
            .record();
        archive
            .start_file(
                format!("round-{round:02}-{table}.fray"),
                SimpleFileOptions::default(),
            )
            .map_err(Error::internal)?;
        archive
            .write_all(record.as_bytes())
            .map_err(Error::internal)?;
    }
    let bytes = archive.finish().map_err(Error::internal)?.into_inner();
    Ok(Download(format!("{id}-records.zip"), File(Zip, bytes)))
}
