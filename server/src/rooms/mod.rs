//! Live races. The library has their rules, and this carries their changes to the database and back.
//!
//! Each instance holds every room in memory. Nothing but a boat's position is shown before it is stored.

mod hosted;
mod journal;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use anyhow::Result;
use huarong::features::contests::live::{
    protocol::{Code, Plan, Refusal},
    referee::{LIFETIME_MS, RoomChange},
};
use tokio::{
    sync::{Notify, oneshot, watch},
    time::{self, MissedTickBehavior},
};

pub use hosted::{HostedRoom, Pace};
pub use journal::Journal;

use crate::{calendar::now_ms, database::NewChange};

/// With many more, a guessed code would too often be right.
const MAX_ROOMS: usize = 20_000;
/// How many changes may wait for a database that is away.
const MAX_QUEUED: usize = 100_000;
/// How often a projector is told of moves.
const FRAME: Duration = Duration::from_millis(50);
/// While the database is away, people get in by what is known without it.
const CATCH_UP_LIMIT: Duration = Duration::from_secs(1);

/// Says how a change fared, once it is stored and applied.
pub type Receipt = oneshot::Receiver<Result<(), Refusal>>;

#[derive(Default)]
pub struct Rooms {
    all: Mutex<HashMap<Code, Arc<HostedRoom>>>,
    queue: Mutex<Vec<Queued>>,
    /// Counts the journal's passes. Each connection holds a receiver, and with none the journal rests.
    passes: watch::Sender<u64>,
    awakening: Notify,
}

struct Queued {
    change: NewChange,
    reply: Option<oneshot::Sender<Result<(), Refusal>>>,
}

impl Rooms {
    pub fn find(&self, code: Code) -> Option<Arc<HostedRoom>> {
        locked(&self.all).get(&code).cloned()
    }

    pub fn organised_by(&self, key: &str) -> Option<Arc<HostedRoom>> {
        self.list().into_iter().find(|it| it.lock().room.organiser_key == key)
    }

    /// Waits to hear what other instances have stored. The journal stays awake while the result is held.
    pub async fn catch_up(&self) -> watch::Receiver<u64> {
        let mut passes = self.passes.subscribe();
        // The pass that is under way may have read the database already.
        let wanted = *passes.borrow() + 2;
        self.awakening.notify_one();
        time::timeout(CATCH_UP_LIMIT, passes.wait_for(|&count| count >= wanted)).await.ok();
        passes
    }

    pub async fn open(&self, key: &str, plan: &Plan) -> Result<Arc<HostedRoom>, Refusal> {
        while locked(&self.all).len() < MAX_ROOMS {
            let code = Code::from_entropy(getrandom::u32().map_err(|_| Refusal::Busy)?);
            let date_ms = now_ms();
            let change = RoomChange::Opened { key: key.into(), plan: plan.clone(), date_ms };
            let new = NewChange { code, end_date_ms: date_ms + LIFETIME_MS, seen_id: 0, change };
            // Another room may have the code, even one that another instance has only just made.
            if self.find(code).is_none() && self.store(new)?.await == Ok(Ok(())) {
                return self.find(code).ok_or(Refusal::Busy);
            }
        }
        Err(Refusal::Busy)
    }

    pub fn store(&self, change: NewChange) -> Result<Receipt, Refusal> {
        let ((reply, receipt), mut queue) = (oneshot::channel(), locked(&self.queue));
        if queue.len() >= MAX_QUEUED {
            return Err(Refusal::Busy);
        }
        queue.push(Queued { change, reply: Some(reply) });
        Ok(receipt)
    }

    /// Tells each room's connections when to look again. It never waits for them, or for the database.
    pub async fn publish_for_ever(self: Arc<Self>) {
        let mut frames = time::interval(FRAME);
        frames.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            frames.tick().await;
            let date_ms = now_ms();
            locked(&self.all).retain(|_, room| room.publish(date_ms));
        }
    }

    fn list(&self) -> Vec<Arc<HostedRoom>> {
        locked(&self.all).values().cloned().collect()
    }
}

/// A panic in one connection must not shut everyone out.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
