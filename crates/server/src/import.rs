//! Fetching every table from the edge, to go on with them on a server.

use std::time::Duration;

use anyhow::{anyhow, ensure};
use cardfray_engine::refusal;
use cardfray_room::Revision;
use cardfray_store::{Location, Store};
use serde::Deserialize;
use url::Url;

use crate::outbound;

const PATIENCE: Duration = Duration::from_secs(120);
const MAX_PAGE_BYTES: u64 = 256 << 20;

/// What `GET /api/export` answers.
#[derive(Deserialize)]
struct Page {
    tables: Vec<Exported>,
    /// Where the next page starts, if there is one.
    next: Option<u64>,
}

#[derive(Deserialize)]
struct Exported {
    table: String,
    revisions: Vec<Revision>,
}

pub async fn import(from: Url, key: String, to: &Location) -> anyhow::Result<usize> {
    let store = Store::open(to).await?;
    let (mut next, mut count) = (Some(0), 0);
    while let Some(after) = next {
        let address = from.join(&format!("/api/export?after={after}"))?;
        let key = key.clone();
        let page = tokio::task::spawn_blocking(move || fetch(&address, &key)).await??;
        for Exported { table, revisions } in page.tables {
            count += usize::from(store.adopt(&table, revisions).await?);
        }
        next = page.next.filter(|&next| next > after);
    }
    store.close().await;
    Ok(count)
}

fn fetch(address: &Url, key: &str) -> anyhow::Result<Page> {
    let failed = |cause: String| anyhow!(refusal!("host-import-failed", cause));
    let request = outbound::agent(PATIENCE).get(address.as_str());
    let response = request
        .header("authorization", format!("Bearer {key}"))
        .call();
    let mut response = response.map_err(|cause| failed(cause.to_string()))?;
    ensure!(response.status() != 401, refusal!("host-import-key"));
    ensure!(
        response.status() == 200,
        failed(response.status().to_string())
    );
    let body = response.body_mut().with_config().limit(MAX_PAGE_BYTES);
    let page = serde_json::from_reader(std::io::BufReader::new(body.reader()));
    page.map_err(|cause| failed(cause.to_string()))
}
