use std::{sync::mpsc, thread, time::Duration};

use anyhow::{Result, anyhow};
use huarong::{puzzle::Board, solver::solve};
use tokio::sync::oneshot;

const SEARCH_TIME: Duration = Duration::from_secs(1);
const MOST_WAITING: usize = 8;

/// Finds boards' shortest solutions. One thread does it all, as the solver's tables take megabytes.
pub struct Measurer(mpsc::SyncSender<(Board, oneshot::Sender<u32>)>);

impl Measurer {
    pub fn start() -> Self {
        let (sender, boards) = mpsc::sync_channel::<(Board, oneshot::Sender<u32>)>(MOST_WAITING);
        thread::spawn(move || {
            for (board, reply) in boards {
                reply.send(solve(&board, SEARCH_TIME).length as u32).ok();
            }
        });
        Self(sender)
    }

    /// Fails at once while too many boards wait. The game sends the result again later.
    pub async fn shortest(&self, board: Board) -> Result<u32> {
        let (reply, answer) = oneshot::channel();
        self.0
            .try_send((board, reply))
            .map_err(|_| anyhow!("too many boards wait for the solver"))?;
        Ok(answer.await?)
    }
}
