//! The platform's events: ticks, leaving the page, and downloads that end.

use super::App;
use crate::app::{PlatformEvent, Redraw, notices::Problem};

/// Few enough to read within a frame on a slow phone.
const RECORDS_PER_READ: usize = 400;

impl App {
    pub(super) fn platform_event(&mut self, event: PlatformEvent) {
        match event {
            PlatformEvent::Tick => self.tick(),
            PlatformEvent::Leave => self.leave(),
            PlatformEvent::FullGame => {
                self.leave();
                self.games.save_untouched(&mut self.records, &mut self.cx);
            }
            PlatformEvent::NearFullGame => {}
            PlatformEvent::Return => {
                self.catch_up();
                self.renew_daily(0);
            }
            PlatformEvent::Configure(attributes) => self.configure(*attributes),
            PlatformEvent::System(system) => self.profile.set_system(system),
            PlatformEvent::Reshaped { is_narrow } => {
                self.screens.set_narrow(is_narrow);
                self.stop_clock_while_hidden();
            }
            PlatformEvent::StoreChanged(key) => self.follow_store(Some(&key)),
            PlatformEvent::StoreIsStale => self.follow_store(None),
            PlatformEvent::LanguageArrived(file) => {
                if self.downloads.language_came(&file.tag, &mut self.cx) {
                    self.cx.words.switch(&file.tag, &file.text);
                    self.notices.resolve(&Problem::LoadFailed, &mut self.cx);
                }
            }
            PlatformEvent::LanguageFailed(tag) => {
                if self.downloads.language_came(&tag, &mut self.cx) {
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
            if !self.host.attributes().is_compact {
                self.notices.offer_to_merge_names(&self.records, &mut self.cx);
            }
            self.show_records();
        }
    }

    pub(super) fn show_records(&mut self) {
        self.games.check_eligibility(&self.records, &mut self.cx);
        self.cx.redraw(Redraw::Everything);
    }

    fn tick(&mut self) {
        self.cx.redraw(Redraw::Clock);
        self.play_back();
        self.time_entry();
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
        self.save_held_results();
    }
}
