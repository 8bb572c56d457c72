//! One room in this instance, and when its connections hear of changes.

use std::{
    net::IpAddr,
    sync::{Mutex, MutexGuard},
};

use huarong::features::contests::live::{
    protocol::{Refusal, RoomView},
    referee::{Room, RoomChange},
};
use tokio::sync::watch;

use super::locked;
use crate::database::NewChange;

const SLOW_FRAME_MS: i64 = 500;
/// In a room this small, everyone can be told of every move.
const FEW_CONNECTIONS: usize = 8;

/// How often a connection is told that the room has changed. Both hear at once of a start or an end.
#[derive(Clone, Copy)]
pub enum Pace {
    Quick,
    Slow,
}

pub struct HostedRoom {
    state: Mutex<State>,
    /// By [`Pace`]. A watcher that falls behind skips to the latest, so nothing queues for it.
    signals: [watch::Sender<()>; 2],
}

pub struct State {
    pub room: Room,
    /// The address of each connection.
    pub addresses: Vec<IpAddr>,
    /// The latest stored change that has been applied.
    seen_id: i64,
    /// Whether a stored change has been applied since the room was ranked.
    is_unranked: bool,
    /// By [`Pace`].
    has_news: [bool; 2],
    slow_frame_date_ms: i64,
    phase: Option<(u32, bool, bool)>,
}

impl HostedRoom {
    pub fn new(room: Room) -> Self {
        let state = State {
            room,
            addresses: Vec::new(),
            seen_id: 0,
            is_unranked: false,
            has_news: [false; 2],
            slow_frame_date_ms: 0,
            phase: None,
        };
        Self { state: Mutex::new(state), signals: Default::default() }
    }

    pub fn lock(&self) -> MutexGuard<'_, State> {
        locked(&self.state)
    }

    pub fn watch(&self, pace: Pace) -> watch::Receiver<()> {
        self.signals[pace as usize].subscribe()
    }

    /// Returns whether the room is to be kept.
    pub(super) fn publish(&self, date_ms: i64) -> bool {
        let mut state = self.lock();
        let (phase, is_kept) = (state.room.phase(date_ms), date_ms < state.room.end_date_ms);
        let is_urgent = std::mem::replace(&mut state.phase, phase) != phase || !is_kept;
        let is_slow_due = date_ms - state.slow_frame_date_ms >= SLOW_FRAME_MS
            || state.addresses.len() <= FEW_CONNECTIONS;
        if state.has_news[Pace::Quick as usize] {
            state.room.rank();
        }
        for (pace, is_due) in [(Pace::Quick, true), (Pace::Slow, is_slow_due)] {
            if is_urgent || (is_due && state.has_news[pace as usize]) {
                state.has_news[pace as usize] = false;
                self.signals[pace as usize].send_replace(());
            }
        }
        if is_slow_due {
            state.slow_frame_date_ms = date_ms;
        }
        is_kept
    }
}

impl State {
    pub fn mark_changed(&mut self) {
        self.has_news = [true; 2];
    }

    /// With the round's clock. There is none once the room has ended.
    pub fn view(&mut self, key: &str, date_ms: i64) -> Option<(RoomView, i32)> {
        if std::mem::take(&mut self.is_unranked) {
            self.room.rank();
        }
        let room = &self.room;
        (date_ms < room.end_date_ms).then(|| (room.view(key, date_ms), room.clock_ms(date_ms)))
    }

    pub fn to_store(&self, change: RoomChange) -> NewChange {
        let Room { code, end_date_ms, .. } = self.room;
        NewChange { code, end_date_ms, seen_id: self.seen_id, change }
    }

    pub(super) fn apply(&mut self, id: i64, change: RoomChange) -> Result<(), Refusal> {
        self.seen_id = id;
        self.is_unranked |= !matches!(change, RoomChange::Moved { .. });
        self.mark_changed();
        self.room.apply(change)
    }
}
