//! Whole databases at once: backups, and the move from SQLite to PostgreSQL.

use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use cardfray_engine::refusal;
use cardfray_room::{Millis, Revision, Room};

use crate::by_the_day::note_appointments;
use crate::database::Store;
use crate::files;
use crate::journal::{Row, TOURNAMENT_PREFIX};
use crate::location::Location;
use crate::open::open_to_read;

const PAGE: i64 = 1000;

/// Writes a consistent copy of a SQLite database to a new file. It is safe while a server runs.
pub async fn backup(database: &Location, to: &Path) -> anyhow::Result<()> {
    let Location::File(path) = database else {
        bail!(refusal!("host-use-pg-dump"))
    };
    ensure!(
        !to.exists(),
        refusal!("host-exists", path = to.display().to_string())
    );
    let source = open_to_read(path).await?;
    // Under another name until it is whole, since an interrupted VACUUM INTO leaves a damaged file.
    let partial =
        std::path::absolute(to)?.with_added_extension(format!("partial-{}", std::process::id()));
    let name = partial.to_str().context(refusal!("host-bad-path"))?;
    let written = async {
        let file = files::create_private(&partial)?;
        sqlx::query("VACUUM INTO $1")
            .bind(name)
            .execute(&source)
            .await?;
        file.sync_all()?;
        drop(file);
        anyhow::Ok(std::fs::rename(&partial, to)?)
    };
    let written = written.await.map_err(|cause| {
        anyhow!(refusal!(
            "host-cannot-write",
            path = to.display().to_string(),
            cause = cause.to_string()
        ))
    });
    let _ = std::fs::remove_file(&partial);
    source.close().await;
    written
}

/// Copies every table of a SQLite database into another database, checks the copy, and returns
/// how many there are. Running it again finishes an interrupted copy.
pub async fn copy(from: &Location, to: &Location) -> anyhow::Result<usize> {
    let Location::File(path) = from else {
        bail!(refusal!("host-copy-sqlite"))
    };
    open_to_read(path).await?.close().await;
    let in_use = refusal!("host-copy-in-use");
    let _lock = files::lock(path)?.context(in_use)?;
    // A snapshot is migrated in its place, so that a file of an older format stays as it is.
    let folder = tempfile::tempdir_in(files::beside(path, "copy").parent().unwrap_or(path))?;
    let snapshot = folder.path().join("snapshot.db");
    backup(from, &snapshot).await?;
    let source = Store::open(&Location::File(snapshot)).await?;
    let target = Store::open(to).await?;

    let (mut after, mut tables) = ((String::new(), 0), 0);
    while let page = source.page((&after.0, after.1), PAGE).await?
        && let Some(last) = page.last()
    {
        copy_rows(&page, &target).await?;
        let opens_a_table =
            |row: &&Row| row.revision.rev == 0 && !row.table.starts_with(TOURNAMENT_PREFIX);
        tables += page.iter().filter(opens_a_table).count();
        after = (last.table.clone(), last.revision.rev);
    }
    for span in source.uptime(Millis::MIN).await? {
        target.note_uptime(&span).await?;
    }
    crate::club::copy::copy(&source, &target).await?;
    source.close().await;
    target.close().await;
    Ok(tables)
}

impl Store {
    /// Takes in another host's table, or what is new of it. False if it has no revisions.
    pub async fn adopt(&self, table: &str, revisions: Vec<Revision>) -> anyhow::Result<bool> {
        let restore = |room, revision| Room::restore(room, revision).map(Some);
        let room = revisions.iter().try_fold(None, restore).ok();
        let room = room.filter(|_| cardfray_api::is_id(table));
        let Some(room) =
            room.with_context(|| refusal!("host-import-unreadable", table = table.to_owned()))?
        else {
            return Ok(false);
        };
        // Checked first, or later revisions would be added to a game that has gone another way.
        let own = self.read(table, 0).await?;
        let agrees = own.iter().zip(&revisions).all(|(own, other)| own == other);
        ensure!(
            agrees,
            refusal!("host-copy-diverged", table = table.to_owned())
        );
        let row = |revision| Row {
            table: table.to_owned(),
            revision,
        };
        let rows: Vec<Row> = revisions.into_iter().skip(own.len()).map(row).collect();
        if let Some(note) = note_appointments(table, &room).filter(|_| !rows.is_empty()) {
            self.commit(vec![note]).await?;
        }
        for page in rows.chunks(PAGE as usize) {
            copy_rows(page, self).await?;
        }
        Ok(true)
    }
}

async fn copy_rows(rows: &[Row], target: &Store) -> anyhow::Result<()> {
    let written = target.insert(rows).await?;
    for (row, _) in rows.iter().zip(written).filter(|(_, written)| !written) {
        let there = target.page((&row.table, row.revision.rev - 1), 1).await?;
        ensure!(
            there.first() == Some(row),
            refusal!("host-copy-diverged", table = &row.table)
        );
    }
    Ok(())
}
