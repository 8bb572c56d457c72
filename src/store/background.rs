use super::{Store, Task, memory::Connection};

/// How long a database that has failed is left alone. It doubles each time.
const FIRST_RETRY_MS: u64 = 30_000;

/// Runs a store's work that waits for the database. Dropping it ends that work.
pub struct Background {
    store: Store,
    writes: Vec<Task<()>>,
    /// Loading or tidying, which never overlap.
    upkeep: Task<()>,
    /// The date of the next try at a database that has failed, and the wait after that one.
    retry: Option<(u64, u64)>,
}

impl Background {
    pub fn new(store: Store) -> Self {
        Self { store, writes: Vec::new(), upkeep: Task::default(), retry: None }
    }

    /// Sends off what has been written, and takes in whatever answers have come.
    pub fn poll(&mut self) {
        self.send_writes();
        self.writes.retain_mut(|write| write.poll().is_none());
        self.upkeep.poll();
        self.plan_retry();
        if !self.upkeep.is_running() && std::mem::take(&mut self.store.memory().is_load_due) {
            self.upkeep = Task::new(self.store.clone().load());
            self.upkeep.poll();
        }
        self.send_writes();
    }

    /// Whether the store is loaded and nothing is under way.
    pub fn is_idle(&self) -> bool {
        self.writes.is_empty() && !self.upkeep.is_running() && self.store.is_loaded()
    }

    pub fn is_tidy_due(&self) -> bool {
        self.is_idle() && self.store.memory().is_tidy_due
    }

    /// Brings `localStorage` to its budget. `wanted` lists the history's keys, the most wanted first.
    pub fn tidy(&mut self, wanted: Vec<String>) {
        self.store.memory().is_tidy_due = false;
        self.upkeep = Task::new(self.store.clone().tidy(wanted));
        self.poll();
    }

    pub fn send_writes(&mut self) {
        self.writes.extend(self.store.send_writes().map(Task::new));
    }

    fn plan_retry(&mut self) {
        let mut memory = self.store.memory();
        let now_ms = memory.date_ms;
        self.retry = match (memory.connection, self.retry) {
            (Connection::Untried | Connection::Working, _) => None,
            (_, None) => Some((now_ms + FIRST_RETRY_MS, 2 * FIRST_RETRY_MS)),
            (_, Some((date_ms, wait_ms))) if now_ms >= date_ms => {
                memory.is_load_due = true;
                Some((now_ms.saturating_add(wait_ms), wait_ms.saturating_mul(2)))
            }
            (_, retry) => retry,
        };
    }
}
