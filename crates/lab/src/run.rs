//! Plays a plan's games on many threads.

use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{fs, panic, thread};

use cardfray_engine::{Refusal, msg};

use crate::merge::Merge;
use crate::rows::{InOrder, Rows};
use crate::scorer::Scorer;
use crate::tally::Totals;
use crate::{Plan, Results};

/// A thread takes as many games at a time as last about this long, so that it neither queues for work nor is slow to stop.
const BLOCK_TIME: Duration = Duration::from_millis(2);

/// What a run keeps beside the results.
#[derive(Default)]
pub struct Outputs<'a> {
    /// Whether to gather what a report needs.
    pub detail: bool,
    /// A folder for a record of each game between the named bots under the named rules.
    pub records: Option<&'a Path>,
    pub csv: Option<&'a mut (dyn Write + Send)>,
}

/// How a run is carried out. None of it changes a game.
pub struct RunControl<'a> {
    pub threads: usize,
    /// Once set, the run ends early, with no gap among the games that it has played.
    pub stop: &'a AtomicBool,
    /// Hears how many more games have been played.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

impl RunControl<'_> {
    pub fn quiet(threads: usize) -> RunControl<'static> {
        static NEVER: AtomicBool = AtomicBool::new(false);
        RunControl {
            threads,
            stop: &NEVER,
            progress: &|_| {},
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error("{}", Refusal::new(msg!("lab-cannot-write", path = _0.display().to_string())))]
    Record(PathBuf, #[source] io::Error),
    #[error("{}", Refusal::new(msg!("lab-cannot-write-csv")))]
    Csv(#[source] io::Error),
    #[error("{}", Refusal::new(msg!("lab-no-thread")))]
    Thread(#[source] io::Error),
}

/// Plays the games with these indices.
pub fn run(
    plan: Plan,
    games: Range<u64>,
    outputs: Outputs,
    control: &RunControl,
) -> Result<Results, RunError> {
    let Outputs {
        detail,
        records,
        mut csv,
    } = outputs;
    if let Some(folder) = records {
        fs::create_dir_all(folder).map_err(|error| RunError::Record(folder.to_owned(), error))?;
    }
    if let Some(out) = &mut csv {
        let mut rows = Rows::new(&plan);
        rows.add_heading(plan.info().study.measures)
            .and_then(|()| out.write_all(&rows.into_bytes()?))
            .map_err(RunError::Csv)?;
    }
    let job = Job {
        plan: &plan,
        next: AtomicU64::new(games.start),
        end: games.end.max(games.start),
        failed: AtomicBool::new(false),
        detail,
        records,
        csv: csv.map(|out| InOrder::new(out, games.start)),
        control,
    };
    let totals = job.work_on((control.threads as u64).min(job.end - games.start))?;
    let games = games.start..job.next.into_inner();
    Ok(Results {
        plan,
        games,
        totals,
    })
}

struct Job<'a, 'o> {
    plan: &'a Plan,
    next: AtomicU64,
    end: u64,
    failed: AtomicBool,
    detail: bool,
    records: Option<&'o Path>,
    csv: Option<InOrder<'o>>,
    control: &'a RunControl<'a>,
}

impl Job<'_, '_> {
    /// This thread is one of the `threads`.
    fn work_on(&self, threads: u64) -> Result<Totals, RunError> {
        thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, || self.work());
            let others: io::Result<Vec<_>> = (1..threads).map(spawn).collect();
            let others = self.stop_on_failure(others.map_err(RunError::Thread))?;
            let mut totals = self.work()?;
            for other in others {
                let outcome = other.join();
                totals.merge(outcome.unwrap_or_else(|cause| panic::resume_unwind(cause))?);
            }
            Ok(totals)
        })
    }

    fn work(&self) -> Result<Totals, RunError> {
        let mut scorer = Scorer::new(self.plan, self.detail, self.csv.is_some());
        let mut size = 1;
        while let Some(block) = self.claim(size) {
            let began = Instant::now();
            let mut rows = self.csv.as_ref().map(|_| Rows::new(self.plan));
            let played = self.play(block.clone(), &mut scorer, rows.as_mut());
            size = if began.elapsed() < BLOCK_TIME {
                size * 2
            } else {
                size.div_ceil(2)
            };
            let written = self.csv.as_ref().zip(rows).map_or(Ok(()), |(csv, rows)| {
                csv.write(block.clone(), rows.into_bytes()?)
            });
            self.stop_on_failure(played.and(written.map_err(RunError::Csv)))?;
            (self.control.progress)(block.end - block.start);
        }
        Ok(scorer.totals)
    }

    fn stop_on_failure<T>(&self, result: Result<T, RunError>) -> Result<T, RunError> {
        result.inspect_err(|_| self.failed.store(true, Relaxed))
    }

    fn claim(&self, size: u64) -> Option<Range<u64>> {
        let end_from = |start: u64| start.saturating_add(size).min(self.end);
        let stopped = self.control.stop.load(Relaxed) || self.failed.load(Relaxed);
        let start = self.next.fetch_update(Relaxed, Relaxed, |start| {
            (!stopped && start < self.end).then(|| end_from(start))
        });
        start.ok().map(|start| start..end_from(start))
    }

    fn play(
        &self,
        block: Range<u64>,
        scorer: &mut Scorer,
        mut rows: Option<&mut Rows>,
    ) -> Result<(), RunError> {
        let mut record = String::new();
        for index in block {
            let kept = self.records.map(|_| &mut record);
            scorer
                .play_asked(index, kept, rows.as_deref_mut())
                .map_err(RunError::Csv)?;
            if self.detail {
                scorer.play_forbidden(index);
            }
            if let Some(folder) = self.records {
                let path = folder.join(record_name(self.plan, index));
                fs::write(&path, &record).map_err(|error| RunError::Record(path, error))?;
            }
        }
        Ok(())
    }
}

pub fn record_name(plan: &Plan, index: u64) -> String {
    format!("{}-{index:06}.fray", plan.info().id)
}
