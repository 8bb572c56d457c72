//! Stores this instance's changes to rooms, and applies everyone's in the order that they were stored.

use std::{collections::HashMap, pin::pin, sync::Arc, time::Duration};

use huarong::features::contests::live::{
    protocol::{Code, Refusal},
    referee::{Room, RoomChange},
};
use tokio::{
    sync::oneshot,
    time::{self, Instant},
};

use super::{HostedRoom, Queued, Rooms, locked};
use crate::{
    calendar::now_ms,
    database::{Database, StoredChange},
};

/// All that happens in this time, in any number of rooms, shares one transaction.
const PERIOD: Duration = Duration::from_millis(40);
const PERIOD_AFTER_FAILURE: Duration = Duration::from_secs(1);

pub struct Journal {
    rooms: Arc<Rooms>,
    database: Database,
    /// The id of the last change that has been applied.
    last_id: i64,
    /// It is kept, and tried again, if the database fails.
    unstored: Vec<Queued>,
    /// Who waits for each change that is stored and not yet read back, by its id.
    waiting: HashMap<i64, oneshot::Sender<Result<(), Refusal>>>,
}

impl Journal {
    /// Brings back the rooms that were there when the server last stopped.
    pub async fn open(rooms: Arc<Rooms>, database: Database) -> sqlx::Result<Self> {
        let (unstored, waiting) = Default::default();
        let mut journal = Self { rooms, database, last_id: 0, unstored, waiting };
        journal.read().await.map(|()| journal)
    }

    pub async fn run(mut self, stop: impl Future) {
        let (rooms, mut stop) = (self.rooms.clone(), pin!(stop));
        loop {
            let (started, is_idle) = (Instant::now(), rooms.passes.is_closed());
            let has_worked = self.pass().await;
            let rest = async {
                time::sleep_until(started + if has_worked { PERIOD } else { PERIOD_AFTER_FAILURE })
                    .await;
                if is_idle && has_worked {
                    rooms.awakening.notified().await;
                }
            };
            tokio::select! { () = rest => {}, _ = &mut stop => break }
        }
        self.pass().await;
    }

    /// Returns whether the database answered.
    async fn pass(&mut self) -> bool {
        let outcome = async { self.write().await.and(self.read().await) }.await;
        self.rooms.passes.send_modify(|count| *count += 1);
        outcome.inspect_err(|error| tracing::warn!(%error, "could not store the rooms")).is_ok()
    }

    async fn write(&mut self) -> sqlx::Result<()> {
        if self.unstored.is_empty() {
            self.unstored = std::mem::take(&mut locked(&self.rooms.queue));
            for room in self.rooms.list() {
                let mut state = room.lock();
                for change in [state.room.take_unsaved(), state.room.due_end(now_ms())] {
                    let queued = |change| Queued { change: state.to_store(change), reply: None };
                    self.unstored.extend(change.map(queued));
                }
            }
        }
        if !self.unstored.is_empty() {
            let changes: Vec<_> = self.unstored.iter().map(|queued| &queued.change).collect();
            let first_id = self.database.add_room_changes(&changes).await?;
            let stored = (first_id..).zip(self.unstored.drain(..));
            self.waiting.extend(stored.filter_map(|(id, queued)| Some((id, queued.reply?))));
        }
        Ok(())
    }

    async fn read(&mut self) -> sqlx::Result<()> {
        loop {
            let (changes, has_more) =
                self.database.room_changes_after(self.last_id, now_ms()).await?;
            for StoredChange { id, change } in changes {
                self.last_id = id;
                let outcome = change.ok_or(Refusal::OtherVersion).and_then(|it| self.apply(id, it));
                self.waiting.remove(&id).map(|reply| reply.send(outcome));
            }
            if !has_more {
                // Any that are left belong to rooms that have ended meanwhile.
                self.waiting.clear();
                return Ok(());
            }
        }
    }

    fn apply(&self, id: i64, (code, change): (Code, RoomChange)) -> Result<(), Refusal> {
        match (self.rooms.find(code), change) {
            (Some(room), change) => room.lock().apply(id, change),
            (None, RoomChange::Opened { key, plan, date_ms }) => {
                let room = HostedRoom::new(Room::new(code, key, plan, date_ms));
                locked(&self.rooms.all).insert(code, Arc::new(room));
                Ok(())
            }
            (None, _) => Err(Refusal::NoRoom),
        }
    }
}
