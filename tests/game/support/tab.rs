use std::collections::VecDeque;

use huarong::{
    app::{
        App, Attributes, Effect, Intent, Packer, Platform, PlatformEvent, Redraw, Resource, State,
        activity::HelpIntent,
        backups::BackupIntent,
        input::BoardIntent,
        keeping::KeepingIntent,
        players::PlayerIntent,
        profile::{Action, LanguageFile, System},
        screens::{Dialog, ScreenIntent},
        sharing::{Parcel, ShareIntent},
    },
    named::Named,
    play::{Date, Day, Now},
    puzzle::Board,
    records::{Place, Store},
    solver::{JobQueue, message::Reply},
    view::Screen,
};

use super::{DAY_MS, FakePage, LEVELS, SharedStore, json, languages, shortest};

enum Chore {
    Send(Box<Intent>),
    AskArchive,
}

/// One open page.
pub struct Tab {
    pub app: App,
    pub page: FakePage,
    pub effects: Vec<Effect>,
    pub now: Now,
    /// Whether a download arrives as soon as it is asked for.
    pub is_online: bool,
    /// The downloads that have been asked for and have not ended.
    pub downloads: VecDeque<Resource>,
    /// Whether work in the background is done as soon as it is asked for.
    pub keeps_up: bool,
    /// The text of the file that the player would choose.
    pub chosen_file: String,
    store: Option<SharedStore>,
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
        Self::with(Some(store), (visit, visit * DAY_MS), Place::Page, attributes)
    }

    /// As [`Self::open`], with the work in the background left for [`Self::do_chore`].
    pub fn open_slowly(store: &SharedStore, attributes: Attributes) -> Self {
        let visit = store.next_visit();
        Self::start_up(Some(store), (visit, visit * DAY_MS), (Place::Page, true), attributes)
    }

    /// As [`Self::open`], on a network that has brought nothing late yet.
    pub fn offline(store: &SharedStore, attributes: Attributes) -> Self {
        let visit = store.next_visit();
        Self::start_up(Some(store), (visit, visit * DAY_MS), (Place::Page, false), attributes)
    }

    /// Another page on the same store and the same day, as after a reload.
    pub fn beside(&self, store: &SharedStore, place: Place, attributes: Attributes) -> Self {
        let moment = (store.next_visit(), self.now.date_ms + 1000);
        Self::with(Some(store), moment, place, attributes)
    }

    pub fn with(
        store: Option<&SharedStore>,
        moment: (u64, u64),
        place: Place,
        attributes: Attributes,
    ) -> Self {
        let mut tab = Self::start_up(store, moment, (place, true), attributes);
        tab.catch_up();
        tab
    }

    fn start_up(
        store: Option<&SharedStore>,
        (entropy, date_ms): (u64, u64),
        (place, is_online): (Place, bool),
        attributes: Attributes,
    ) -> Self {
        let platform = Platform {
            store: store.map(|store| Box::new(store.clone()) as Box<dyn Store>),
            has_archive: store.is_some(),
            place,
            entropy: entropy.into(),
            words: languages::first_part(attributes.language.as_deref().unwrap_or("en")),
            languages: languages::all(),
            system: System::default(),
            count_characters: |text| text.chars().count(),
            local_date,
        };
        let now = Now { ms: 100.0, date_ms };
        let (app, reaction) = App::open(platform, attributes, now);
        assert_eq!(reaction.redraw, Redraw::Everything);
        let (page, screen, solver) = Default::default();
        let (effects, downloads, chosen_file, chores) = Default::default();
        let (store, keeps_up) = (store.cloned(), false);
        let mut tab = Self {
            app,
            page,
            effects,
            now,
            is_online,
            downloads,
            keeps_up,
            chosen_file,
            store,
            chores,
            screen,
            solver,
        };
        tab.perform(reaction.redraw, reaction.effects);
        tab
    }

    pub fn send(&mut self, intent: impl Into<Intent>) {
        let reaction = self.app.handle(intent.into(), self.now);
        self.perform(reaction.redraw, reaction.effects);
    }

    fn perform(&mut self, redraw: Redraw, effects: Vec<Effect>) {
        self.screen.update(&self.app, redraw, &self.page);
        for effect in effects {
            match &effect {
                Effect::AskSolver(request) => self.solver.receive(request.clone(), 0.0).unwrap(),
                Effect::Load(resource) => self.downloads.push_back(resource.clone()),
                Effect::AskPacker(request) => {
                    let reply = if self.is_online { Packer::answer(request) } else { Vec::new() };
                    self.chores.push_back(Chore::Send(Box::new(ShareIntent::Packed(reply).into())));
                }
                Effect::AskArchive => self.chores.push_back(Chore::AskArchive),
                Effect::Yield => {
                    self.chores.push_back(Chore::Send(Box::new(KeepingIntent::Continue.into())));
                }
                Effect::ReadBackup(text) => {
                    let pieces = match json::pieces(text.as_ref().unwrap_or(&self.chosen_file)) {
                        Ok(pieces) => pieces.into_iter().map(Ok).collect(),
                        Err(error) => vec![Err(error)],
                    };
                    let send = |piece| Chore::Send(Box::new(BackupIntent::Read(piece).into()));
                    self.chores.extend(pieces.into_iter().map(send));
                }
                _ => {}
            }
            if !matches!(effect, Effect::AskArchive | Effect::Yield) {
                self.effects.push(effect);
            }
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

    /// Takes one step in the background, and returns whether there was one. The archive's work and
    /// the page's hearing of it are two.
    pub fn do_chore(&mut self) -> bool {
        match self.chores.pop_front() {
            Some(Chore::Send(intent)) => self.send(*intent),
            Some(Chore::AskArchive) => {
                let archive = self.store.as_ref().unwrap().archive();
                let reply = archive.answer(self.app.keeper().request().unwrap());
                self.chores.push_back(Chore::Send(Box::new(KeepingIntent::Heard(reply).into())));
            }
            None if self.app.scores().records.has_unread_keys() => self.send(PlatformEvent::Tick),
            None => return false,
        }
        true
    }

    /// Ends the oldest download, and returns whether there was one.
    pub fn end_download(&mut self, has_arrived: bool) -> bool {
        let Some(resource) = self.downloads.pop_front() else { return false };
        let arrival = |tag: &str| {
            let text = languages::file(tag);
            PlatformEvent::LanguageArrived(LanguageFile { tag: tag.into(), text })
        };
        match resource {
            _ if !has_arrived => self.send(PlatformEvent::DownloadFailed(resource)),
            Resource::Language(tag) => self.send(arrival(&tag)),
            Resource::Code => {
                self.send(arrival(self.app.words().tag()));
                self.send(PlatformEvent::CodeArrived { levels: LEVELS.into() });
            }
        }
        true
    }

    /// Works the control of the markup that has this name and value.
    pub fn click(&mut self, name: &str, value: &str) {
        // A control of the late markup cannot be there before the late code.
        if Intent::from_control(name, value, self.app.downloads().late_code()).is_none() {
            self.downloads.push_front(Resource::Code);
            self.end_download(true);
        }
        self.send(Intent::from_control(name, value, self.app.downloads().late_code()).unwrap());
    }

    /// Says yes to the open question, if there is one.
    pub fn confirm(&mut self) {
        self.send(Intent::from_fields(Dialog::Confirm, &|_| String::new()));
    }

    /// Types into the open dialog's field, and confirms.
    pub fn submit(&mut self, typed: &str) {
        self.send(Intent::from_fields(self.app.screens().dialog().unwrap(), &|_| typed.into()));
    }

    /// Pastes into the Paste dialog, and returns what the game then says under the board.
    pub fn paste(&mut self, text: &str) -> String {
        self.send(ScreenIntent::Open(Dialog::Paste));
        self.submit(text);
        self.page.read("message")
    }

    /// Takes notice of what other tabs have done since this was last called on the store.
    pub fn hear_of(&mut self, store: &SharedStore) {
        for key in store.take_changes() {
            self.send(PlatformEvent::StoreChanged(key));
        }
        self.wait(500);
    }

    /// Presses a button in one of a list's rows.
    pub fn click_row(&mut self, name: &str, list: &str, row: usize) {
        self.click(name, &self.page.list(list)[row].value);
    }

    /// Goes through the mode chooser to another size.
    pub fn choose_size(&mut self, size: &str) {
        self.send(ScreenIntent::Open(Dialog::Mode));
        self.click("choose-size", size);
    }

    /// Fills in the open mode chooser's fields, and presses Start.
    pub fn type_size(&mut self, width: &str, height: &str) {
        let field = |id: &str| if id == "width" { width } else { height }.into();
        self.send(Intent::from_fields(Dialog::Mode, &field));
    }

    /// Goes through the mode chooser to another level or variant.
    pub fn choose_mode(&mut self, name: &str, value: &str) {
        self.send(ScreenIntent::Open(Dialog::Mode));
        self.click(name, value);
        self.click("choose-size", &self.board().size().to_string());
    }

    /// Switches to the player with this name, adding them if there is none.
    pub fn play_as(&mut self, name: &str) {
        match self.app.scores().records.roster().named(name) {
            Some(player) => self.send(PlayerIntent::Switch(player)),
            None => self.send(PlayerIntent::Add(name.into())),
        }
    }

    /// A column of one of the lists in the mode chooser.
    pub fn listed(&mut self, list: &str, cell: usize) -> Vec<String> {
        self.send(ScreenIntent::Open(Dialog::Mode));
        self.send(ScreenIntent::Close);
        self.page.column(list, cell)
    }

    /// The text that leaves the game when this is sent.
    pub fn sent(&mut self, parcel: Parcel) -> String {
        self.send(ShareIntent::Send(parcel));
        let Some(Effect::Deliver(delivery)) = self.effects.last() else { panic!("nothing sent") };
        delivery.whole()
    }

    pub fn error_codes(&self) -> Vec<&str> {
        let code = |effect: &Effect| match effect {
            Effect::Failed(failure) => Some(failure.code),
            _ => None,
        };
        self.effects.iter().filter_map(code).collect()
    }

    /// Lets the solver finish, at a millisecond a step, and returns its replies undelivered.
    pub fn replies(&mut self) -> Vec<Reply> {
        let mut replies = Vec::new();
        for now_ms in 0.. {
            if self.solver.is_idle() {
                break;
            }
            replies.extend(self.solver.step(now_ms.into()));
        }
        replies
    }

    pub fn hear(&mut self, replies: Vec<Reply>) {
        for reply in replies {
            self.send(HelpIntent::Heard(reply));
        }
    }

    /// Sends an intent, and delivers whatever the solver says to it.
    pub fn ask(&mut self, intent: impl Into<Intent>) {
        self.send(intent);
        let replies = self.replies();
        self.hear(replies);
    }

    /// Makes the move that is marked, if one is, and hears the solver out.
    pub fn follow_arrow(&mut self) -> bool {
        let Some(direction) = self.app.board().marks.arrow else { return false };
        self.ask(BoardIntent::Act(Action::ALL[direction as usize]));
        true
    }

    pub fn requests(&self) -> usize {
        self.effects.iter().filter(|effect| matches!(effect, Effect::AskSolver(_))).count()
    }

    pub fn act(&mut self, action: Action) {
        self.send(BoardIntent::Act(action));
    }

    /// Lets time pass with the page awake.
    pub fn wait(&mut self, ms: u64) {
        for slice in (0..ms).step_by(1000).map(|done| (ms - done).min(1000)) {
            self.now = Now { ms: self.now.ms + slice as f64, date_ms: self.now.date_ms + slice };
            self.send(PlatformEvent::Tick);
        }
    }

    /// Plays single moves, each 100 ms after the last.
    pub fn play(&mut self, moves: &str) {
        for letter in moves.chars() {
            self.wait(100);
            self.act(
                [Action::Up, Action::Down, Action::Left, Action::Right]
                    ["UDLR".find(letter).unwrap()],
            );
        }
    }

    /// Makes one move. No deal is solved by it.
    pub fn start(&mut self) {
        let is_on_top_row = self.board().blank().row == 0;
        self.play(if is_on_top_row { "U" } else { "D" });
    }

    /// Solves a small board in the fewest moves, taking `extra_ms` longer than `play` would.
    pub fn solve(&mut self, extra_ms: u64) {
        let moves = shortest(&self.board());
        self.play(&moves[..1]);
        self.wait(extra_ms);
        self.play(&moves[1..]);
        assert_eq!(self.state().status, "solved");
    }

    /// Solves each board that is left, after a look at it.
    pub fn solve_series(&mut self) {
        while self.state().status != "solved" {
            self.wait(300);
            self.play(&shortest(&self.board()));
        }
    }

    pub fn state(&self) -> State {
        self.app.state(self.now.ms)
    }

    pub fn board(&self) -> Board {
        self.state().board.parse().unwrap()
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
fn local_date(date_ms: u64) -> Date {
    let (mut month, mut days) = (Day { year: 1970, month: 1, day: 1 }, (date_ms / DAY_MS) as u32);
    while days >= month.month_length() {
        days -= month.month_length();
        month = month.in_month_after();
    }
    let hour = (date_ms % DAY_MS / 3_600_000) as u32;
    Date { year: month.year, month: month.month, day: days + 1, hour, minute: 0 }
}
