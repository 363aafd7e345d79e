//! Where jobs run: off the async threads, with a scheduler for each queue.

use std::sync::Arc;
use std::time::{Duration, Instant};

use async_trait::async_trait;
use cardfray_api::{Error, Job, Payer, Queue, Result, Thinker, Threads};
use cardfray_engine::msg;
use futures_util::future::BoxFuture;
use tokio::sync::oneshot;

use super::scheduler::{Account, Scheduler, Turn};
use super::system::entropy;

/// Each long job that has started keeps a thread while it waits for its next turn.
const MAX_LONG_JOBS_A_PAYER: usize = 100;

/// By [`Queue`].
pub struct BotPool([Arc<Scheduler>; 5]);

/// A job's thread.
struct Running {
    turn: Option<Turn>,
    began: Instant,
    on_progress: Arc<dyn Fn(usize, usize) -> bool + Send + Sync>,
    result: oneshot::Sender<Result<String>>,
}

impl Thinker for Running {
    fn pause(&mut self, done: usize, of: usize) -> bool {
        let is_wanted = (self.on_progress)(done, of) && !self.result.is_closed();
        self.turn = self.turn.take().and_then(Turn::yield_to_others);
        is_wanted
    }

    fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    fn entropy(&self) -> fn(&mut [u8]) -> cardfray_room::Result<()> {
        entropy
    }
}

impl BotPool {
    pub fn new() -> BotPool {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // One payer's search leaves a core for people's moves.
        BotPool([cores, cores - 1, cores / 2, cores / 4, cores / 4].map(Scheduler::new))
    }

    async fn turn(&self, queue: Queue, account: Account) -> Result<Turn> {
        let scheduler = &self.0[queue as usize];
        let is_long = matches!(queue, Queue::Long | Queue::Spare);
        if is_long && scheduler.waiting(&account.payer) >= MAX_LONG_JOBS_A_PAYER {
            let reason = msg!("server-many-jobs", most = MAX_LONG_JOBS_A_PAYER);
            return Err(Error::too_many(reason, Duration::from_secs(5)));
        }
        scheduler.enqueue(account).await.map_err(Error::internal)
    }

    pub fn tidy(&self) {
        self.0.iter().for_each(|scheduler| scheduler.tidy());
    }
}

#[async_trait]
impl Threads for BotPool {
    fn spawn(&self, task: BoxFuture<'static, ()>) {
        tokio::spawn(task);
    }

    async fn run_aside(&self, payer: Option<Payer>, work: Box<dyn FnOnce() + Send>) -> Result<()> {
        let mut turn = None;
        if let Some(payer) = payer {
            let table = String::new();
            turn = Some(self.turn(Queue::Quick, Account { payer, table }).await?);
        }
        let thread = tokio::task::spawn_blocking(move || {
            work();
            drop(turn);
        });
        thread.await.map_err(Error::internal)
    }

    async fn think(&self, job: Job) -> Result<String> {
        let account = Account {
            payer: job.payer,
            table: job.table.map(|(id, _)| id).unwrap_or_default(),
        };
        let (result, answer) = oneshot::channel();
        // The thread keeps the turn, because it goes on even when the job is given up.
        let mut running = Running {
            turn: Some(self.turn(job.queue, account).await?),
            began: Instant::now(),
            on_progress: job.on_progress,
            result,
        };
        let run = move || {
            // Only Linux has a nice value for each thread. It cannot be undone, so such a thread is no pool's.
            #[cfg(target_os = "linux")]
            if job.queue == Queue::Spare {
                let _ = rustix::process::setpriority_process(None, 19);
            }
            let written = (job.work)(&mut running);
            let _ = running.result.send(written);
        };
        if matches!(job.queue, Queue::Long | Queue::Spare) {
            let thread = std::thread::Builder::new().spawn(run);
            thread.map_err(Error::internal)?;
        } else {
            tokio::task::spawn_blocking(run);
        }
        answer.await.map_err(Error::internal)?
    }
}
