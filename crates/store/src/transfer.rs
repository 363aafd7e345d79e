//! Whole databases at once: backups, and the move from SQLite to PostgreSQL.

use std::path::Path;

use anyhow::{Context, bail, ensure};

use super::Store;
use crate::config::{Database, Location};

const PAGE: i64 = 1000;

/// Writes a consistent copy of a SQLite database to a new file. It is safe while a server runs.
pub async fn backup(database: &Database, to: &Path) -> anyhow::Result<()> {
    let Location::File(path) = database.location()? else {
        bail!("back up PostgreSQL with pg_dump")
    };
    ensure!(
        !to.exists(),
        "{} already exists; name a new file",
        to.display()
    );
    let store = Store::open_to_read(&path).await?;
    let Store::Sqlite { readers, .. } = &store else {
        return Ok(());
    };
    // Under another name until it is whole, since an interrupted VACUUM INTO leaves a damaged file.
    let partial =
        std::path::absolute(to)?.with_added_extension(format!("partial-{}", std::process::id()));
    let name = partial
        .to_str()
        .context("the backup's path must be valid Unicode")?;
    let written = async {
        sqlx::query("VACUUM INTO $1")
            .bind(name)
            .execute(readers)
            .await?;
        std::fs::OpenOptions::new()
            .write(true)
            .open(&partial)?
            .sync_all()?;
        anyhow::Ok(std::fs::rename(&partial, to)?)
    };
    let written = written
        .await
        .map_err(|cause| anyhow::anyhow!("cannot write {}: {cause}", to.display()));
    let _ = std::fs::remove_file(&partial);
    store.close().await;
    written
}

/// Copies every table of a SQLite database into another database, checks the copy, and returns how many there are.
/// Running it again finishes an interrupted copy.
pub async fn copy_database(from: &Database, to: &Database) -> anyhow::Result<usize> {
    let Location::File(path) = from.location()? else {
        bail!("the database to copy must be a SQLite file")
    };
    let source = Store::open_to_read(&path).await?;
    let _lock = crate::launch::lock(&path)?
        .context("a server is using that database; stop it, so that no move is left behind")?;
    let target = Store::open(&to.location()?).await?;
    let (mut after, mut tables) = ((String::new(), 0), 0);
    loop {
        let page = source.page((&after.0, after.1), PAGE).await?;
        let Some(last) = page.last() else { break };
        let written = target.insert(&page.iter().collect::<Vec<_>>()).await?;
        for revision in page
            .iter()
            .filter(|revision| !written.contains(&(revision.table.clone(), revision.rev)))
        {
            let there = target.page((&revision.table, revision.rev - 1), 1).await?;
            ensure!(
                there.first() == Some(revision),
                "table {} has been played on in both databases",
                revision.table
            );
        }
        tables += page.iter().filter(|revision| revision.rev == 0).count();
        after = (last.table.clone(), last.rev);
    }
    source.close().await;
    target.close().await;
    Ok(tables)
}
