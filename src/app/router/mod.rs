//! Passes each intent to its feature, and what one feature returns on to the others.
//!
//! The files here are named for the messages that they route. They keep no state of their own.

mod backups;
mod board;
mod chooser;
mod coaching;
mod contests;
mod daily;
mod dialogs;
mod games;
mod help;
mod host;
mod inbox;
mod lists;
mod notices;
mod other_tabs;
mod packing;
mod pictures;
mod platform;
mod players;
mod profile;
mod sharing;
mod store;
mod trail;
mod views;

use super::{
    Attributes, Downloads, Effect, Handover, Host, Intent, Packer, Reaction, Redraw, Shortest,
    activity::Activity,
    backups::{Backups, Reminder},
    contests::Contests,
    context::Context,
    daily::Calendar,
    downloads::Need,
    games::Games,
    input::Input,
    measuring::Measurer,
    notices::{Notice, Notices, Problem},
    pictures::Pictures,
    players::add_first,
    profile::{Language, Profile, System},
    screens::Screens,
    sharing::Outbox,
    speech::Narrator,
    trail::Trail,
    undo::UndoHistory,
};
use crate::{
    play::{Date, Now},
    puzzle::Dice,
    records::{Place, PlayerId, RecordStore, v1::Migration},
    store::{Backends, Store},
    text::Catalogue,
    trail::Levels,
};

/// A daily that is opened just before midnight is still that day's for this long.
const DAILY_GRACE_MS: u64 = 15 * 60_000;

/// What only the platform can provide.
pub struct Platform {
    /// `None` where storage is blocked.
    pub store: Option<Backends>,
    /// Whether `store` outlasts the page, as a preview's does not.
    pub has_storage: bool,
    pub place: Place,
    pub entropy: u128,
    /// The language that has been loaded. If another is wanted, the app asks for it.
    pub words: Catalogue,
    /// All that the game has. The one that suits the browser comes first.
    pub languages: Vec<Language>,
    pub levels: Levels,
    pub system: System,
    /// Counts grapheme clusters.
    pub count_characters: fn(&str) -> usize,
    /// From milliseconds since 1970.
    pub local_date: fn(u64) -> Date,
}

pub struct App {
    cx: Context,
    records: RecordStore,
    games: Games,
    activity: Activity,
    profile: Profile,
    host: Host,
    screens: Screens,
    notices: Notices,
    downloads: Downloads,
    input: Input,
    narrator: Narrator,
    outbox: Outbox,
    packer: Packer,
    undo_history: UndoHistory,
    has_storage: bool,
    migration: Migration,
    /// The player that this page made up for want of any other, until the store has loaded.
    made_up_player: Option<PlayerId>,
    /// Of a win that came in a link, until the store has loaded and it can be recorded.
    carried_id: Option<u64>,
    /// Whether another tab has changed the records since they were last shown.
    has_unshown_records: bool,
    backups: Backups,
    reminder: Reminder,
    shortest: Shortest,
    measurer: Measurer,
    pictures: Pictures,
    trail: Trail,
    calendar: Calendar,
    contests: Contests,
}

impl App {
    /// Opens the game that the opening hands over, or else the one that the attributes and the store
    /// call for.
    pub fn open(
        platform: Platform,
        attributes: Attributes,
        mut handover: Handover,
        now: Now,
    ) -> (Self, Reaction) {
        let Platform { words, local_date, count_characters, .. } = platform;
        let (dice, reaction) = (Dice::from_entropy(platform.entropy), Reaction::default());
        let mut cx = Context { now, words, dice, local_date, count_characters, reaction };
        let mut notices = Notices::default();
        let store = platform.store.unwrap_or_else(|| {
            notices.report(Problem::NoStorage, &mut cx);
            Backends::in_memory()
        });
        let mut records = RecordStore::open(Store::open(store, now.date_ms));
        let mut migration = Migration::start(&mut records);
        let has_played = !handover.played.is_empty();
        handover.take_stored(records.store());
        let known_player = records.last_player();
        let player = known_player.unwrap_or_else(|| add_first(&handover, &mut records, &mut cx));
        let made_up_player = known_player.is_none().then_some(player);
        records.keep_player(player);
        migration.add_games(&mut records, player);

        let mut profile = Profile::open(platform.system, platform.languages, &records);
        profile.configure(&Attributes::default(), &attributes);
        let (host, rest) = Host::read(attributes, &cx);
        let (seat, usual) = ((platform.place, player), profile.usual_mode());
        let input = Input::new(handover.is_touched, now);
        let handed = Games::take_over(handover, player, &mut records, &mut cx);
        if handed.0.as_ref().is_some_and(|game| game.attempt.is_solved()) {
            cx.emit(Effect::WonInOpening);
        }
        let games = Games::open(seat, (handed, &host.request()), usual, &mut records, &mut cx);
        let mut app = Self {
            cx,
            records,
            games,
            activity: Activity::default(),
            profile,
            host,
            screens: Screens::default(),
            notices,
            downloads: Downloads::default(),
            input,
            narrator: Narrator::default(),
            outbox: Outbox::default(),
            packer: Packer::default(),
            undo_history: UndoHistory::default(),
            has_storage: platform.has_storage,
            migration,
            made_up_player,
            carried_id: None,
            has_unshown_records: false,
            backups: Backups::default(),
            reminder: Reminder::default(),
            shortest: Shortest::default(),
            measurer: Measurer::default(),
            pictures: Pictures::default(),
            trail: Trail::new(platform.levels),
            calendar: Calendar::default(),
            contests: Contests::default(),
        };
        // A compact game lists no results, and "Full game" needs no storage to take one along.
        if app.host.attributes().is_compact {
            app.notices.resolve(&Problem::NoStorage, &mut app.cx);
        }
        // Before the rest of the request, as a change of game would clear a refusal's notice.
        app.renew_daily(DAILY_GRACE_MS);
        if app.records.is_read() {
            app.show_all_records();
        }
        if has_played {
            app.remember_mode();
        }
        app.finish_request(rest);
        app.follow_language();
        let reaction = app.react();
        (app, reaction)
    }

    pub fn handle(&mut self, intent: Intent, now: Now) -> Reaction {
        self.cx.now = now;
        self.records.store().set_date(now.date_ms);
        // Without a clock there are no ticks, and a long thought would pass for sleep.
        if let Some(awake_ms) = self.input.check_sleep(now)
            && self.games.attempt().is_timed()
        {
            self.pause_at(awake_ms);
        }
        if !intent.is_frequent() {
            self.cx.redraw(Redraw::Everything);
        }
        // A move that was meant for yesterday's board is not made on today's.
        if self.renew_daily(DAILY_GRACE_MS) && matches!(intent, Intent::Board(_)) {
            self.notices.show(Notice::NewDay, &mut self.cx);
        } else {
            self.route(intent);
        }
        self.react()
    }

    fn route(&mut self, intent: Intent) {
        match intent {
            Intent::Nothing => {}
            Intent::Platform(event) => self.platform_event(event),
            Intent::Board(intent) => self.board_intent(intent),
            Intent::Profile(intent) => self.profile_intent(&intent),
            Intent::Notice(intent) => self.notice_intent(&intent),
            intent => self.route_to_feature(intent),
        }
    }

    /// For the intents that may have to wait.
    fn route_to_feature(&mut self, intent: Intent) {
        if !intent.is_frequent() {
            self.downloads.withdraw(&mut self.cx);
        }
        if self.awaits_store(&intent) {
            return self.downloads.defer(intent, Need::Store, &mut self.cx);
        }
        if self.awaits_packer(&intent) {
            return self.downloads.defer(intent, Need::Packer, &mut self.cx);
        }
        match intent {
            Intent::Chooser(intent) => self.chooser_intent(intent),
            Intent::Daily(intent) => self.daily_intent(intent),
            Intent::Contest(intent) => self.contest_intent(intent),
            Intent::Trail(intent) => self.trail_intent(intent),
            Intent::Help(intent) => self.help_intent(intent),
            Intent::Speech(intent) => self.speech_intent(intent),
            Intent::Screen(intent) => self.screen_intent(&intent),
            Intent::List(intent) => self.list_intent(intent),
            Intent::Keys(intent) => self.keys_intent(intent),
            Intent::Player(intent) => self.player_intent(intent),
            Intent::Picture(intent) => self.picture_intent(intent),
            Intent::Share(intent) => self.share_intent(intent),
            Intent::Backup(intent) => self.backup_intent(intent),
            Intent::Nothing
            | Intent::Platform(_)
            | Intent::Board(_)
            | Intent::Profile(_)
            | Intent::Notice(_) => {}
        }
    }

    /// What follows every intent.
    fn react(&mut self) -> Reaction {
        self.follow_store();
        self.renew_daily(DAILY_GRACE_MS);
        self.follow_up();
        self.save_to_store();
        std::mem::take(&mut self.cx.reaction)
    }

    /// Brings the features up to date with the game.
    fn follow_up(&mut self) {
        self.games.list_rivals(&mut self.records, &mut self.cx);
        self.watch_pace();
        self.games.move_ghost(self.cx.now.ms);
        self.games.place_win(&self.records, &mut self.cx);
        if !self.host.attributes().is_compact {
            self.shortest.follow(self.games.game(), &self.records, &mut self.cx);
            self.measurer.follow(&self.records, &mut self.cx);
        }
        if self.cx.reaction.redraw == Redraw::Everything {
            self.games.recall_earlier(&self.records);
            self.follow_picture();
            self.keep_coach();
            self.measure_dailies();
        }
    }
}
