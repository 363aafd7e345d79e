//! Measures a built server on loopback, and prints Markdown rows. It reads `/proc`, so it needs Linux.
//!
//! `scripts/bench/server` runs it, and `docs/benchmarks.md` has the method and the results.

mod client;
mod server;

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::{Parser, ValueEnum};
use client::{Duel, Http};
use serde_json::json;
use server::Server;
use tokio::task::JoinSet;
use tokio::time::sleep;

const PACE: Duration = Duration::from_secs(5);

#[derive(Parser)]
struct Args {
    binary: PathBuf,
    #[arg(required = true)]
    scenarios: Vec<Scenario>,
    /// A postgres:// URL on loopback; a new SQLite file unless given
    #[arg(long)]
    database: Option<String>,
    #[arg(long, default_value_t = 10)]
    seconds: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Scenario {
    /// Idle memory, and one player's moves over HTTP
    Basics,
    /// 100 tables, each always with a move in flight
    FlatOut,
    /// 500 and then 5,000 tables, each moving every five seconds
    Paced,
    /// 500 paced tables beside 200 against hard, with hints and reviews
    Bots,
    /// 500 paced tables while the sockets of 4,500 others reconnect at once
    Reconnect,
}

/// Milliseconds from sending each move to its answer.
type Latencies = Arc<Mutex<Vec<f64>>>;

fn take(latencies: &Latencies) -> Vec<f64> {
    latencies
        .lock()
        .map(|mut all| std::mem::take(&mut *all))
        .unwrap_or_default()
}

fn report(name: &str, server: &Server, mut latencies: Vec<f64>, cpu: Duration) -> Result<()> {
    latencies.sort_by(f64::total_cmp);
    let (moves, megabytes) = (latencies.len(), server.megabytes()?);
    let [median, tail] = [50, 99].map(|percent| {
        latencies
            .get(moves * percent / 100)
            .copied()
            .unwrap_or(f64::NAN)
    });
    let micros = cpu.as_secs_f64() * 1e6 / moves as f64;
    println!("| {name} | {moves} | {median:.1} | {tail:.1} | {micros:.0} | {megabytes:.0} |");
    Ok(())
}

async fn seat(http: &Http, tables: usize) -> Result<Vec<Duel>> {
    let mut duels = Vec::new();
    while duels.len() < tables {
        let batch = (0..50.min(tables - duels.len())).map(|_| Duel::open(http.clone()));
        duels.extend(futures_util::future::try_join_all(batch).await?);
    }
    Ok(duels)
}

/// Keeps tables moving, flat out or evenly paced, until the tasks are dropped.
fn keep_moving(duels: Vec<Duel>, pace: Option<Duration>) -> (JoinSet<Result<()>>, Latencies) {
    let (mut tasks, latencies, count) = (JoinSet::new(), Latencies::default(), duels.len() as u32);
    for (mut duel, index) in duels.into_iter().zip(0..) {
        let latencies = latencies.clone();
        let mut ticks = pace.map(|pace| {
            tokio::time::interval_at((Instant::now() + pace * index / count).into(), pace)
        });
        tasks.spawn(async move {
            loop {
                if let Some(ticks) = &mut ticks {
                    ticks.tick().await;
                }
                let latency = duel.make_a_move().await?;
                latencies
                    .lock()
                    .iter_mut()
                    .for_each(|all| all.push(latency.as_secs_f64() * 1e3));
            }
        });
    }
    (tasks, latencies)
}

/// Reports on `tables` tables for as long as `meanwhile` takes.
async fn measure(
    name: &str,
    server: &Server,
    (tables, pace): (usize, Option<Duration>),
    meanwhile: impl Future<Output = Result<()>>,
) -> Result<()> {
    let (mut tasks, latencies) = keep_moving(seat(&server.http, tables).await?, pace);
    sleep(Duration::from_secs(2)).await;
    take(&latencies);
    let before = server.cpu()?;
    meanwhile.await?;
    let (latencies, cpu) = (take(&latencies), server.cpu()? - before);
    // A table's task ends only by failing.
    tasks.try_join_next().transpose()?.transpose()?;
    report(name, server, latencies, cpu)
}

fn basics(server: &Server) -> Result<()> {
    println!("| Idle | | | | | {:.0} |", server.megabytes()?);
    let (mut latencies, before) = (Vec::new(), server.cpu()?);
    while latencies.len() < 1000 {
        let table = server.http.open(json!(["person", "person"]))?;
        while let Some((seat, view)) = table.prompt(&server.http)? {
            let sent = Instant::now();
            table.post(
                &server.http,
                seat,
                "moves",
                &json!({"seq": view.seq, "move": view.choices.first()}),
            )?;
            latencies.push(sent.elapsed().as_secs_f64() * 1e3);
        }
    }
    report(
        "One player over HTTP, with GETs between moves",
        server,
        latencies,
        server.cpu()? - before,
    )
}

/// 200 tables of a person against `hard`. Some ask for hints, and some resign and ask for a review.
async fn busy_with_bots(server: &Server, time: Duration) -> Result<()> {
    let until = Instant::now() + time;
    let mut tasks = JoinSet::new();
    for index in 0..200 {
        let http = server.http.clone();
        tasks.spawn_blocking(move || -> Result<()> {
            let table = http.open(json!(["person", "hard"]))?;
            while Instant::now() < until {
                if let Some((0, view)) = table.prompt(&http)? {
                    let text = if index % 10 == 0 && view.seq > 2 {
                        Some("resign")
                    } else {
                        view.choices.first().map(String::as_str)
                    };
                    if index % 10 == 1 {
                        table.post(&http, 0, "hint", &json!({}))?;
                    }
                    if table.post(&http, 0, "moves", &json!({"seq": view.seq, "move": text}))?["over"] == true {
                        table.post(&http, 0, "review", &json!({}))?;
                    }
                }
                std::thread::sleep(Duration::from_secs(1));
            }
            Ok(())
        });
    }
    tasks.join_all().await.into_iter().collect()
}

async fn run(args: &Args, scenario: Scenario) -> Result<()> {
    let start = || Server::start(&args.binary, args.database.as_deref());
    let time = Duration::from_secs(args.seconds);
    let wait = async || {
        sleep(time).await;
        Ok(())
    };
    match scenario {
        Scenario::Basics => basics(&start()?),
        Scenario::FlatOut => measure("100 tables, flat out", &start()?, (100, None), wait()).await,
        Scenario::Paced => {
            measure(
                "500 tables, a move every 5 s",
                &start()?,
                (500, Some(PACE)),
                wait(),
            )
            .await?;
            measure(
                "5,000 tables, a move every 5 s",
                &start()?,
                (5000, Some(PACE)),
                wait(),
            )
            .await
        }
        Scenario::Bots => {
            let server = start()?;
            measure(
                "500 beside 200 against hard",
                &server,
                (500, Some(PACE)),
                busy_with_bots(&server, time),
            )
            .await
        }
        Scenario::Reconnect => {
            let server = start()?;
            // The crowd has its own thread, or the timed players would wait behind it in this program.
            let crowds = tokio::runtime::Builder::new_multi_thread()
                .worker_threads(1)
                .enable_all()
                .build()?;
            let http = server.http.clone();
            let crowd = crowds
                .spawn(async move { seat(&http, 4500).await })
                .await??;
            let storm = async {
                let began = Instant::now();
                let back = crowds.spawn(async move {
                    let reconnecting: JoinSet<_> = crowd.into_iter().map(Duel::reconnect).collect();
                    reconnecting
                        .join_all()
                        .await
                        .into_iter()
                        .collect::<Result<Vec<_>>>()
                });
                let sockets = 2 * back.await??.len();
                eprintln!("{sockets} sockets were back in {:.1?}", began.elapsed());
                Ok(())
            };
            let measured = measure(
                "500 while 9,000 sockets reconnect",
                &server,
                (500, Some(PACE)),
                storm,
            )
            .await;
            crowds.shutdown_background();
            measured
        }
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let args = Args::parse();
    rlimit::increase_nofile_limit(1 << 16)?;
    println!(
        "| Load | Moves | Median ms | 99th percentile ms | Server CPU µs a move | Server MB |\n|---|--:|--:|--:|--:|--:|"
    );
    for &scenario in &args.scenarios {
        run(&args, scenario).await?;
    }
    Ok(())
}
