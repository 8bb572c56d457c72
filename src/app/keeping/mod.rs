//! Runs the work on the records that does not fit in a frame, a slice at a time.

mod other_tabs;

use other_tabs::OtherTabActivity;

use super::{Effect, context::Context};
use crate::records::{
    RecordStore,
    archive::{Errands, Job, Reply, Request, Scan, Sent, Step, Upkeep},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeepingIntent {
    /// The page has had its turn.
    Continue,
    Heard(Reply),
}

/// In order of priority.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Task {
    Scan,
    Errands,
    /// An import or an export.
    Transfer,
    Upkeep,
}

#[derive(Default)]
enum Wait {
    #[default]
    Nothing,
    Turn,
    Archive(Task, Sent),
}

#[derive(Default)]
pub struct Keeper {
    /// Whether the store is the browser's, and so may have an archive.
    has_archive: bool,
    /// One request at a time, so that each job hears of the archive as it is.
    wait: Wait,
    scan: Option<Scan>,
    upkeep: Option<Upkeep>,
    other_tabs: OtherTabActivity,
}

impl Keeper {
    pub(super) fn new(has_archive: bool) -> Self {
        Self { has_archive, ..Self::default() }
    }

    /// What [`Effect::AskArchive`] asks.
    pub fn request(&self) -> Option<&Request> {
        if let Wait::Archive(_, sent) = &self.wait { Some(&sent.request) } else { None }
    }

    pub(super) fn has_archive(&self) -> bool {
        self.has_archive
    }

    /// Notes another tab's change to the records, which [`Self::tick`] will tell of.
    pub(super) fn note_change(&mut self, now_ms: f64) {
        self.other_tabs.note(now_ms);
    }

    /// Returns whether other tabs have made changes that are yet to be shown.
    pub(super) fn tick(&mut self, now_ms: f64) -> bool {
        self.other_tabs.tick(now_ms)
    }

    pub(super) fn needs_ticks(&self) -> bool {
        !self.other_tabs.is_over()
    }

    /// Whether a full store may yet be given room.
    pub(super) fn is_making_room(&self, records: &RecordStore) -> bool {
        self.upkeep.is_some() || records.is_survey_due()
    }

    /// Asks for a turn if there is work to do in it.
    pub(super) fn plan(&mut self, has_transfer: bool, records: &RecordStore, cx: &mut Context) {
        if matches!(self.wait, Wait::Nothing) && self.next_task(has_transfer, records).is_some() {
            self.wait = Wait::Turn;
            cx.emit(Effect::Yield);
        }
    }

    /// Does a slice of work. Returns its task, and whether that has ended.
    pub(super) fn work(
        &mut self,
        transfer: Option<&mut impl Job>,
        records: &mut RecordStore,
        cx: &mut Context,
    ) -> Option<(Task, bool)> {
        self.wait = Wait::Nothing;
        let (task, mut transfer) = (self.next_task(transfer.is_some(), records)?, transfer);
        let step = match task {
            Task::Scan => self.scan.get_or_insert_with(|| Scan::start(records)).work(records),
            Task::Errands => Errands.work(records),
            Task::Transfer => transfer.as_mut()?.work(records),
            Task::Upkeep => {
                let start = || Upkeep::start(records, self.has_archive);
                self.upkeep.get_or_insert_with(start).work(records)
            }
        };
        let is_done = matches!(step, Step::Done);
        if let Step::Ask(request) = step {
            self.wait = Wait::Archive(task, records.send(request));
            if self.has_archive {
                cx.emit(Effect::AskArchive);
            } else {
                self.hear(None, transfer, records);
            }
        }
        Some((task, is_done))
    }

    /// Returns the task that had asked.
    pub(super) fn hear(
        &mut self,
        reply: Reply,
        transfer: Option<&mut impl Job>,
        records: &mut RecordStore,
    ) -> Option<Task> {
        let Wait::Archive(task, sent) = std::mem::take(&mut self.wait) else { return None };
        let (request, reply) = records.receive(sent, reply);
        match task {
            Task::Scan => self.scan.as_mut()?.hear(records, request, reply),
            Task::Errands => Errands.hear(records, request, reply),
            Task::Transfer => transfer?.hear(records, request, reply),
            Task::Upkeep => self.upkeep.as_mut()?.hear(records, request, reply),
        }
        Some(task)
    }

    pub(super) fn end_scan(&mut self) {
        self.scan = None;
    }

    /// Returns whether the player must be told that replays will go.
    pub(super) fn end_upkeep(&mut self) -> bool {
        self.upkeep.take().is_some_and(|upkeep| upkeep.must_warn)
    }

    /// Drops replays at once, for a page that is closing with results that found no room.
    pub(super) fn make_room_now(records: &mut RecordStore) {
        let mut upkeep = Upkeep::start(records, false);
        while matches!(upkeep.work(records), Step::Pause) {}
    }

    fn next_task(&self, has_transfer: bool, records: &RecordStore) -> Option<Task> {
        // While another tab is busy with the archive, a scan would be out of date before its end.
        let needs_scan =
            records.is_archive_stale() && (self.other_tabs.is_over() || !records.is_read());
        if self.scan.is_some() || needs_scan && !records.has_errands() {
            Some(Task::Scan)
        } else if records.has_errands() {
            Some(Task::Errands)
        } else if has_transfer {
            Some(Task::Transfer)
        } else {
            let is_due = self.upkeep.is_some() || records.is_survey_due();
            (is_due && records.is_read()).then_some(Task::Upkeep)
        }
    }
}
