//! The platform's events: ticks, leaving the page, and downloads that end.

use super::App;
use crate::app::{PlatformEvent, Redraw, Resource, notices::Problem};

/// Few enough to read within a frame on a slow phone.
const RECORDS_PER_READ: usize = 400;

impl App {
    pub(super) fn platform_event(&mut self, event: PlatformEvent) {
        match event {
            PlatformEvent::Tick => self.tick(),
            PlatformEvent::Leave => self.leave(),
            PlatformEvent::HandOver => {
                self.leave();
                self.games.save_untouched(&mut self.records, &mut self.cx);
            }
            PlatformEvent::Return => {
                self.catch_up();
                self.renew_daily(0);
            }
            PlatformEvent::Configure(attributes) => self.configure(*attributes),
            PlatformEvent::System(system) => self.profile.set_system(system),
            PlatformEvent::Reshaped { is_narrow } => {
                self.screens.set_narrow(is_narrow);
                if let Some(late) = self.downloads.late_code() {
                    late.run(|| self.stop_clock_while_hidden());
                }
            }
            PlatformEvent::StoreChanged(key) => self.follow_store(Some(&key)),
            PlatformEvent::StoreIsStale => self.follow_store(None),
            PlatformEvent::CodeArrived { levels } => {
                self.trail.load(levels);
                let waiting = self.downloads.code_arrived(&mut self.cx);
                if self.keeper.take_missed_changes() {
                    self.follow_store(None);
                }
                if let Some(intent) = waiting {
                    self.route(intent);
                }
                self.offer_to_merge_names();
            }
            PlatformEvent::LanguageArrived(file) => {
                // The language that the game opened in comes again with the late code, in full.
                let is_wanted = self.downloads.language_came(&file.tag, &mut self.cx);
                if is_wanted || file.tag == self.cx.words.tag() {
                    self.cx.words.switch(&file.tag, &file.text);
                    self.notices.resolve(&Problem::LoadFailed, &mut self.cx);
                }
            }
            PlatformEvent::DownloadFailed(resource) => {
                if self.downloads.fail(&resource, &mut self.cx)
                    || (resource == Resource::Code && self.misses_code())
                {
                    self.notices.report(Problem::LoadFailed, &mut self.cx);
                }
            }
        }
    }

    /// Reads some more records. With the last of them comes all that depends on having every one.
    pub(super) fn read_records(&mut self) {
        self.records.read(RECORDS_PER_READ);
        if self.records.is_read() {
            self.records.withdraw_won_dnfs();
            self.offer_to_merge_names();
            self.show_records();
        }
    }

    /// The offer needs all the records and the late code, which may come in either order.
    fn offer_to_merge_names(&mut self) {
        if let Some(late) = self.downloads.late_code() {
            late.run(|| {
                if self.records.is_read() && !self.host.attributes().is_compact {
                    self.notices.offer_to_merge_names(&self.records, &mut self.cx);
                }
            });
        }
    }

    pub(super) fn show_records(&mut self) {
        self.games.check_eligibility(&self.records, &mut self.cx);
        self.cx.redraw(Redraw::Everything);
    }

    fn tick(&mut self) {
        self.cx.redraw(Redraw::Clock);
        if let Some(late) = self.downloads.late_code() {
            late.run(|| {
                self.play_back();
                self.time_entry();
            });
        }
        if self.records.has_unread_keys() {
            self.read_records();
        }
        if self.keeper.tick(self.cx.now.ms) {
            // The other tab may have made room.
            self.records.flush();
            self.show_records();
        }
    }

    pub(super) fn leave(&mut self) {
        self.screens.keep_paused();
        self.games.leave(&mut self.records, &mut self.cx);
        self.pause_at(self.cx.now.ms);
        if let Some(late) = self.downloads.late_code() {
            late.run(|| self.save_held_results());
        }
    }
}
