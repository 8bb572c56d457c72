//! Results that arrive together share one transaction, and so one wait for the disk.

use std::time::Duration;

use anyhow::{Context, Result};
use huarong::features::leaderboard::protocol::Refusal;
use tokio::{
    sync::{mpsc, oneshot},
    time::timeout,
};

use super::{Database, Entry, Receipt};
use crate::calendar::Calendar;

const LARGEST_BATCH: usize = 128;
/// A database that is silent for this long is taken to be gone, and is connected to anew.
const SILENCE: Duration = Duration::from_secs(10);

type Reply = oneshot::Sender<Result<Receipt, Refusal>>;

pub struct Intake(mpsc::Sender<(Entry, Reply)>);

impl Intake {
    pub fn start(database: Database, calendar: Calendar) -> Self {
        let (sender, mut queue) = mpsc::channel(LARGEST_BATCH);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let (entries, replies): (Vec<Entry>, Vec<Reply>) = batch.drain(..).unzip();
                let stored = timeout(SILENCE, database.add_results(&entries, &calendar)).await;
                match stored.unwrap_or(Err(sqlx::Error::PoolTimedOut)) {
                    Ok(answers) => {
                        for (reply, answer) in replies.into_iter().zip(answers) {
                            reply.send(answer).ok();
                        }
                    }
                    // Dropping the replies tells each sender to try again.
                    Err(error) => tracing::error!(%error, "could not store results"),
                }
            }
        });
        Self(sender)
    }

    /// Answers once the result is on disk. After an error it may or may not be, and can be sent again.
    pub async fn add(&self, entry: Entry) -> Result<Result<Receipt, Refusal>> {
        let (reply, answer) = oneshot::channel();
        self.0.send((entry, reply)).await.ok();
        answer.await.context("the result was not stored")
    }
}
