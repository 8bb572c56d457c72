mod controls;
mod playing;
mod solving;

use std::{
    collections::VecDeque,
    rc::Rc,
    sync::atomic::{AtomicU64, Ordering},
};

use huarong::{
    attributes::Attributes,
    encoding::Venue,
    features::{
        self,
        backups::{BackupIntent, TextReader},
        settings::SettingsIntent,
        slidysim::{self, PackerReplied},
    },
    game::Handover,
    play::{Date, Day, Now},
    shell::{AnyIntent, App, Effect, Platform, Redraw, Screen, StoreEvent, System},
    solver::JobQueue,
};

use super::{DAY_MS, FakePage, SharedStore, database::Connection, languages};

static SECRETS: AtomicU64 = AtomicU64::new(0x5ec2_e700_0000);

enum Chore {
    Send(AnyIntent),
    /// The page learns of an answer that the database has given.
    Answer(Box<dyn FnOnce()>),
}

/// One open page.
pub struct Tab {
    pub app: App,
    pub page: FakePage,
    pub effects: Vec<Effect>,
    pub now: Now,
    /// Whether a download arrives as soon as it is asked for.
    pub is_online: bool,
    /// The languages that have been asked for and have not come.
    pub downloads: VecDeque<String>,
    /// Whether work in the background is done as soon as it is asked for.
    pub keeps_up: bool,
    /// The text of the file that the player would choose.
    pub chosen_file: String,
    connection: Option<Rc<Connection>>,
    chores: VecDeque<Chore>,
    screen: Screen,
    solver: JobQueue,
}

impl Tab {
    pub fn new(attributes: Attributes) -> Self {
        Self::open(&SharedStore::default(), attributes)
    }

    /// Each tab on a store opens a day after the last, with other entropy.
    pub fn open(store: &SharedStore, attributes: Attributes) -> Self {
        let visit = store.next_visit();
        Self::with(Some(store), (visit, visit * DAY_MS), Venue::Page, attributes)
    }

    /// As [`Self::open`], but only minutes after the last.
    pub fn reopen(store: &SharedStore, attributes: Attributes) -> Self {
        let moment = (store.next_visit(), store.latest_date_ms().get() + 600_000);
        Self::with(Some(store), moment, Venue::Page, attributes)
    }

    /// As [`Self::open`], with the work in the background left for [`Self::do_chore`].
    pub fn open_slowly(store: &SharedStore, attributes: Attributes) -> Self {
        let visit = store.next_visit();
        let now = Now { ms: 100.0, date_ms: visit * DAY_MS };
        Self::start_up(Some(store), (visit, now), Venue::Page, attributes, Handover::default())
    }

    /// Another page on the same store and the same day, as after a reload.
    pub fn beside(&self, store: &SharedStore, place: Venue, attributes: Attributes) -> Self {
        let moment = (store.next_visit(), self.now.date_ms + 1000);
        Self::with(Some(store), moment, place, attributes)
    }

    pub fn with(
        store: Option<&SharedStore>,
        moment: (u64, u64),
        place: Venue,
        attributes: Attributes,
    ) -> Self {
        Self::after_opening(
            store,
            (moment.0, Now { ms: 100.0, date_ms: moment.1 }),
            place,
            attributes,
            Handover::default(),
        )
    }

    pub fn after_opening(
        store: Option<&SharedStore>,
        moment: (u64, Now),
        place: Venue,
        attributes: Attributes,
        handover: Handover,
    ) -> Self {
        let mut tab = Self::start_up(store, moment, place, attributes, handover);
        tab.catch_up();
        tab
    }

    fn start_up(
        store: Option<&SharedStore>,
        (entropy, now): (u64, Now),
        place: Venue,
        attributes: Attributes,
        handover: Handover,
    ) -> Self {
        store.inspect(|store| store.latest_date_ms().set(now.date_ms));
        let connection = store.map(|store| store.database().connect(false));
        let platform = Platform {
            store: store.zip(connection.clone()).map(|(store, it)| store.backends(it)),
            has_storage: store.is_some(),
            venue: place,
            entropy: entropy.into(),
            random: || Some(SECRETS.fetch_add(1, Ordering::Relaxed).into()),
            words: languages::whole(attributes.language.as_deref().unwrap_or("en")),
            languages: languages::all(),
            system: System::default(),
            count_characters: |text| text.chars().count(),
            local_date,
        };
        let (app, reaction) = App::open(features::ALL, platform, attributes, handover, now);
        assert_eq!(reaction.redraw, Redraw::Everything);
        let (page, screen, solver) = Default::default();
        let (effects, downloads, chosen_file, chores) = Default::default();
        let mut tab = Self {
            app,
            page,
            effects,
            now,
            is_online: true,
            downloads,
            keeps_up: false,
            chosen_file,
            connection,
            chores,
            screen,
            solver,
        };
        tab.perform(reaction.redraw, reaction.effects);
        tab
    }

    pub fn send(&mut self, intent: impl Into<AnyIntent>) {
        let reaction = self.app.handle(intent.into(), self.now);
        self.perform(reaction.redraw, reaction.effects);
    }

    fn perform(&mut self, redraw: Redraw, effects: Vec<Effect>) {
        self.screen.update(&self.app, redraw, &self.page);
        for effect in effects {
            match &effect {
                Effect::AskSolver(request) => self.solver.receive(request.clone(), 0.0).unwrap(),
                Effect::LoadLanguage(tag) => self.downloads.push_back(tag.clone()),
                Effect::AskPacker(request) => {
                    let reply = if self.is_online { slidysim::answer(request) } else { Vec::new() };
                    self.chores.push_back(Chore::Send(PackerReplied(reply).into()));
                }
                Effect::ReadBackup(text) => {
                    let text = text.as_ref().unwrap_or(&self.chosen_file).clone();
                    let mut reader = TextReader::new([text.clone()].into_iter(), text.len());
                    let mut has_more = true;
                    while has_more {
                        let piece = reader.next_piece();
                        has_more = piece.as_ref().is_ok_and(|piece| piece.percent < 100);
                        self.chores.push_back(Chore::Send(BackupIntent::Read(piece).into()));
                    }
                }
                _ => {}
            }
            self.effects.push(effect);
        }
        while self.is_online && self.end_download(true) {}
        if self.keeps_up {
            self.catch_up();
        }
    }

    /// Does all the work in the background, now and from now on.
    pub fn catch_up(&mut self) {
        self.keeps_up = false;
        while self.do_chore() {}
        self.keeps_up = true;
    }

    /// Takes one step in the background, and returns whether there was one. The database's work and
    /// the page's hearing of it are two.
    pub fn do_chore(&mut self) -> bool {
        match self.chores.pop_front() {
            Some(Chore::Send(intent)) => self.send(intent),
            Some(Chore::Answer(show)) => {
                show();
                self.send(StoreEvent::Answered);
            }
            None => match self.connection.as_ref().and_then(|it| it.run_next()) {
                Some(show) => self.chores.push_back(Chore::Answer(Box::new(show))),
                None => return false,
            },
        }
        true
    }

    /// Ends the oldest download, and returns whether there was one.
    pub fn end_download(&mut self, has_arrived: bool) -> bool {
        let Some(tag) = self.downloads.pop_front() else { return false };
        let text = has_arrived.then(|| languages::file(&tag));
        self.send(SettingsIntent::LanguageArrived(tag, text));
        true
    }

    /// Takes in what other tabs have announced.
    pub fn receive(&mut self) {
        for entries in self.connection.as_ref().unwrap().announcements.take() {
            self.send(StoreEvent::Announced(entries));
        }
    }

    /// As [`Self::receive`], and waits until that is shown.
    pub fn hear_other_tabs(&mut self) {
        self.receive();
        self.wait(500);
    }

    /// The page is put in the back-forward cache, and so misses what has been announced.
    pub fn wake(&mut self) {
        self.connection.as_ref().unwrap().announcements.take();
        self.send(StoreEvent::Woke);
    }

    pub fn error_codes(&self) -> Vec<&str> {
        let code = |effect: &Effect| match effect {
            Effect::Failed(failure) => Some(failure.code),
            _ => None,
        };
        self.effects.iter().filter_map(code).collect()
    }

    pub fn said(&self) -> &str {
        let announcement = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Announce(text) => Some(text.trim_end()),
            _ => None,
        });
        announcement.unwrap()
    }
}

/// In UTC.
pub fn local_date(date_ms: u64) -> Date {
    let (mut month, mut days) = (Day { year: 1970, month: 1, day: 1 }, (date_ms / DAY_MS) as u32);
    while days >= month.month_length() {
        days -= month.month_length();
        month = month.in_month_after();
    }
    let hour = (date_ms % DAY_MS / 3_600_000) as u32;
    Date { year: month.year, month: month.month, day: days + 1, hour, minute: 0 }
}
