//! What comes from the host page, other tabs and the network, and the settings that they bear on.

use super::App;
use crate::{
    app::{
        Attributes, Host, PlatformEvent, Redraw, Resource,
        games::Change,
        notices::{Notice, NoticeIntent, Problem},
        players,
        profile::ProfileIntent,
    },
    records::{
        Player,
        archive::STAMP_SETTING,
        key::{Key, Kind},
    },
};

/// Few enough to read within a frame on a slow phone.
const RECORDS_PER_READ: usize = 400;

impl App {
    pub(super) fn platform_event(&mut self, event: PlatformEvent) {
        match event {
            PlatformEvent::Tick => self.tick(),
            PlatformEvent::Leave => self.leave(),
            PlatformEvent::Return => self.renew_daily(),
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

    pub(super) fn profile_intent(&mut self, intent: &ProfileIntent) {
        match *intent {
            ProfileIntent::Set(setting) => self.profile.set(setting, &mut self.records),
            ProfileIntent::SwitchLanguage => {
                self.profile.switch_language(self.cx.words.tag(), &mut self.records);
                self.follow_language();
            }
            ProfileIntent::RollName => {
                self.close_dialogs();
                if let Some(former) =
                    players::roll_name(self.player(), &mut self.records, &mut self.cx)
                {
                    self.notices.show(Notice::NameReplaced(former), &mut self.cx);
                }
            }
        }
    }

    pub(super) fn notice_intent(&mut self, intent: &NoticeIntent) {
        match intent {
            NoticeIntent::Dismiss => {
                if let Some(late) = self.downloads.late_code() {
                    late.run(|| {
                        self.notices.heed_replay_warning(&mut self.records);
                        self.heed_advice();
                    });
                }
                self.notices.dismiss(&mut self.records, &mut self.cx);
            }
            NoticeIntent::TryAgain => {
                self.notices.resolve(&Problem::LoadFailed, &mut self.cx);
                self.downloads.forget_code_failure();
                self.records.retry_archive();
                self.pictures.retry();
                self.follow_language();
                if let Some(intent) = self.downloads.take_failed() {
                    self.route(intent);
                }
            }
        }
    }

    /// Tells why the host's request was refused, and what is on the board instead.
    pub(super) fn refuse_request(&mut self, problem: Problem) {
        self.notices.report(problem, &mut self.cx);
        let is_own =
            self.games.attempt().is_under_way() || self.games.game().source.exercise.is_some();
        self.notices.show(Notice::PlayingInstead { is_own }, &mut self.cx);
    }

    pub(super) fn follow_language(&mut self) {
        if let Some(tag) = self.profile.wanted_language() {
            self.downloads.want_language(tag, &mut self.cx);
        }
    }

    /// Reads some more records. With the last of them comes all that depends on having every one.
    pub(super) fn read_records(&mut self) {
        self.records.read(RECORDS_PER_READ);
        if self.records.is_read() {
            self.offer_to_merge_names();
            self.show_records();
        }
    }

    /// It needs both all the records and the late code, which may come in either order.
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
        self.games.check_standing(&self.records, &mut self.cx);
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

    fn leave(&mut self) {
        self.screens.keep_paused();
        self.games.leave(&mut self.records, &mut self.cx);
        self.pause_at(self.cx.now.ms);
        if let Some(late) = self.downloads.late_code() {
            late.run(|| self.save_held_results());
        }
    }

    fn configure(&mut self, attributes: Attributes) {
        self.profile.configure(self.host.attributes(), &attributes);
        if attributes.is_compact != self.host.attributes().is_compact {
            self.reset_activity();
        }
        if attributes.image != self.host.attributes().image {
            self.pictures.follow_attribute();
        }
        let changes_language = attributes.language != self.host.attributes().language;
        if self.host.configure(attributes) {
            self.leave();
            self.screens.show_board();
            self.close_dialogs();
            self.open_request();
        }
        if changes_language {
            self.follow_language();
        }
    }

    pub(super) fn open_request(&mut self) {
        let refusal;
        let late = self.downloads.late_code();
        (self.host, refusal) = Host::read(self.host.attributes().clone(), late, &self.cx);
        if !self.host.awaits_code() {
            self.change_game(&Change::Requested(self.host.request()));
        }
        if let Some(problem) = refusal {
            self.refuse_request(problem);
        }
    }

    /// A page that was asked for the daily, and left untouched overnight, shows the new day's.
    fn renew_daily(&mut self) {
        let game = self.games.game();
        let is_untouched = game.attempt.steps().is_empty() && game.source.daily.is_some();
        if self.host.attributes().is_daily && is_untouched && !self.host.is_outdated_by(game) {
            self.open_request();
        }
    }

    /// Takes in a change to one key, or with `None` to any. Without the late code that waits for it,
    /// which is safe, as nothing is saved without a look at what is there.
    fn follow_store(&mut self, text: Option<&str>) {
        match (text.map(|text| (text, Key::parse(text))), self.downloads.late_code()) {
            // The host may have made room.
            (Some((_, None)), _) => self.records.flush(),
            (_, None) => self.keeper.note_missed_change(),
            (change, Some(late)) => late.run(|| match change {
                Some((text, Some(key))) => self.notice_key(text, key),
                _ => self.reopen_store(),
            }),
        }
    }

    fn notice_key(&mut self, text: &str, key: Key) {
        if let (Kind::Result | Kind::Replay, Some(id)) = (key.kind, key.id()) {
            self.games.defend_result(id, &mut self.records);
        }
        let present = self.records.roster().player(self.player()).cloned();
        self.records.notice(text);
        match key.kind {
            // These change at each of the other tab's moves, and show nowhere that needs keeping up.
            Kind::Game => self.notice_game(text, key.id()),
            Kind::Player | Kind::Setting if key.name != STAMP_SETTING => {
                self.reload_settings();
                self.follow_player(present);
                self.show_records();
            }
            _ => self.keeper.note_change(self.cx.now.ms),
        }
    }

    fn notice_game(&mut self, key: &str, id: Option<u64>) {
        self.games.notice(key, &mut self.records);
        // A move on the stale board would fork the game. Resuming catches up instead.
        if id == Some(self.games.game().id) && self.games.is_overtaken(&mut self.records) {
            self.pause_at(self.cx.now.ms);
        }
    }

    fn reopen_store(&mut self) {
        let present = self.records.roster().player(self.player()).cloned();
        let keys = self.records.store().keys();
        self.records.reopen(&keys);
        self.games.reopen(&mut self.records, &keys);
        self.reload_settings();
        self.follow_player(present);
        self.read_records();
    }

    fn reload_settings(&mut self) {
        let before = self.profile.wanted_language().map(String::from);
        self.profile.reload(&self.records);
        if self.profile.wanted_language() != before.as_deref() {
            self.follow_language();
        }
    }

    /// Changes player as another tab has, unless a game has been started here by one who is still
    /// there. `present` is the player as they were, who is stored again if everything was wiped.
    fn follow_player(&mut self, present: Option<Player>) {
        let is_removed = self.records.roster().player(self.games.game().owner).is_none();
        let is_idle = self.games.attempt().steps().is_empty() && self.screens.form().is_none();
        match (self.records.last_player(), present) {
            (Some(last), _) if last != self.player() && (is_removed || is_idle) => {
                self.close_dialogs();
                self.change_game(&Change::Player(last));
            }
            (None, Some(present)) => {
                self.records.put_player(Player { id: self.games.game().owner, ..present });
            }
            _ => {}
        }
    }
}
