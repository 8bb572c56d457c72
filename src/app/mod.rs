//! The game as a whole: an [`Intent`] goes in, and new state and [`Effect`]s come out.
//!
//! Each feature adds its own methods to [`App`], in its own file.

mod analysis;
mod archiving;
mod attributes;
mod consulting;
mod daily;
mod dealing;
mod effect;
mod embedding;
mod extras;
mod finishing;
mod guiding;
mod intent;
mod keyboard;
mod keymap;
mod loading;
mod moving;
mod naming;
mod panel;
mod pasting;
mod problem;
mod racing;
mod reviewing;
mod settings;
mod sharing;
mod showing;
mod speech;
mod spreadsheet;
mod transport;

pub use analysis::Analysis;
pub use archiving::{Download, Export};
pub use attributes::Attributes;
pub use effect::{Effect, Failure, Reaction, Redraw, Region, Solve, State};
pub use embedding::Embedded;
pub use finishing::{Feat, Win};
pub use guiding::Guide;
pub use intent::{Extra, Intent};
pub use keyboard::{Focus, KeyPress};
pub use keymap::{Action, Key};
pub use panel::{Dialog, Tab};
pub use problem::Problem;
pub use racing::Rival;
pub use reviewing::Review;
pub use settings::{Animation, Scheme, System, Theme};
pub use sharing::{Delivery, Parcel};
pub use showing::Marks;
pub use transport::Control;

use crate::{
    play::{Date, Game, Gestures, Now, Playback, SleepWatch, Status},
    puzzle::{Dice, Size},
    records::{Autosave, MemoryStore, Store, Vault},
    text::Language,
};

/// Few enough to read within a frame on a slow phone.
const KEYS_PER_READ: usize = 400;
/// Not a multiple of 10, so that the clock's last digit keeps changing.
const CLOCK_TICK_MS: u32 = 47;
/// Often enough that played-back moves keep an even beat.
const PLAYBACK_TICK_MS: u32 = 16;

/// What only the platform can provide.
pub struct Platform {
    /// `None` where storage is blocked.
    pub store: Option<Box<dyn Store>>,
    /// Anywhere but the game's own page, in a tab of its own.
    pub is_embed: bool,
    pub entropy: u128,
    pub language: Language,
    pub system: System,
    /// Counts grapheme clusters.
    pub count_characters: fn(&str) -> usize,
    /// From milliseconds since 1970.
    pub local_date: fn(u64) -> Date,
}

#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own, not one state")]
pub struct App {
    pub(crate) game: Game,
    pub(crate) vault: Vault,
    pub(crate) settings: settings::Settings,
    pub(crate) keymap: keymap::Keymap,
    pub(crate) nickname: String,
    pub(crate) panel: panel::Panel,
    /// Shown under the board.
    pub(crate) notices: Vec<Problem>,
    pub(crate) win: Option<Win>,
    pub(crate) guide: Option<Guide>,
    pub(crate) plan: guiding::Plan,
    /// While there is one, the board shows it and not the game.
    pub(crate) review: Option<Review>,
    pub(crate) consultation: consulting::Consultation,
    pub(crate) outbox: Option<sharing::Outbox>,
    pub(crate) local_date: fn(u64) -> Date,
    /// Whether the player has chosen a game other than the one that the attributes ask for.
    pub(crate) has_moved_on: bool,
    /// The time of the intent being handled.
    pub(crate) now: Now,
    /// The game that undo brings back, until the next move.
    abandoned: Option<Game>,
    attributes: Attributes,
    overrides: attributes::Overrides,
    wish: attributes::Wish,
    rival: Option<Rival>,
    /// Whether the game came from storage, and has yet to find its rival there.
    is_resumed: bool,
    extras: loading::Extras,
    /// Whether the player has done anything with the board.
    is_touched: bool,
    autosave: Autosave,
    /// Saving at each move waits while there is no room, as each try looks for replays to evict.
    is_storage_full: bool,
    gestures: Gestures,
    sleep_watch: SleepWatch,
    reader: speech::Reader,
    system: System,
    browser_language: Language,
    count_characters: fn(&str) -> usize,
    dice: Dice,
    reaction: Reaction,
}

impl App {
    /// Opens the game that the attributes and the store call for.
    pub fn open(platform: Platform, attributes: Attributes, now: Now) -> (Self, Reaction) {
        let notices = Vec::from_iter(platform.store.is_none().then_some(Problem::NoStorage));
        let store = platform.store.unwrap_or_else(|| Box::new(MemoryStore::default()));
        // Listed once, as thousands of keys take a while.
        let keys = store.keys();
        let vault = Vault::open(store, &keys);
        let mut app = Self {
            game: dealing::placeholder(),
            settings: settings::Settings::load(vault.store()),
            keymap: keymap::Keymap::load(vault.store()),
            vault,
            nickname: String::new(),
            panel: panel::Panel::default(),
            notices,
            win: None,
            guide: None,
            plan: guiding::Plan::default(),
            review: None,
            consultation: consulting::Consultation::default(),
            outbox: None,
            local_date: platform.local_date,
            has_moved_on: false,
            now,
            abandoned: None,
            overrides: attributes.overrides(),
            attributes,
            wish: attributes::Wish::default(),
            rival: None,
            is_resumed: false,
            extras: loading::Extras::default(),
            is_touched: false,
            autosave: Autosave::new(platform.is_embed),
            is_storage_full: false,
            gestures: Gestures::default(),
            sleep_watch: SleepWatch::default(),
            reader: speech::Reader::default(),
            system: platform.system,
            browser_language: platform.language,
            count_characters: platform.count_characters,
            dice: Dice::from_entropy(platform.entropy),
            reaction: Reaction::default(),
        };
        app.vault.read(KEYS_PER_READ);
        app.load_nickname();
        app.open_asked_game(&keys);
        app.recall_rival();
        app.move_ghost();
        let reaction = std::mem::take(&mut app.reaction);
        (app, reaction)
    }

    pub fn handle(&mut self, intent: Intent, now: Now) -> Reaction {
        self.now = now;
        if let Some(awake_ms) = self.sleep_watch.check(now) {
            self.pause_at(awake_ms);
        }
        if !intent.is_frequent() {
            self.redraw(Redraw::Everything);
        }
        match intent {
            Intent::Nothing => {}
            Intent::Tick => self.tick(),
            Intent::Pointer(pointer) => self.point(pointer),
            Intent::Choose(index) => self.choose(index),
            Intent::Act(action) => self.act(action),
            Intent::FindDigit(digit) => self.find_digit(digit),
            Intent::Resume => self.resume(),
            Intent::Leave => self.leave(),
            Intent::Deal(size) => self.deal_typed(&size),
            Intent::Configure(attributes) => self.configure(attributes),
            Intent::System(system) => self.system = system,
            Intent::Set(name, value) => self.set(&name, &value),
            Intent::SwitchLanguage => self.switch_language(),
            Intent::AnotherNickname => self.another_nickname(),
            Intent::Dismiss => self.notices.clear(),
            Intent::StoreChanged(key) => self.notice_store(&key),
            Intent::StoreIsStale => self.reopen_store(),
            Intent::ExtrasArrived(is_loaded) => self.extras_arrived(is_loaded),
            Intent::Extra(extra) => self.request_extra(extra),
        }
        self.recall_rival();
        self.keep_rival();
        self.move_ghost();
        std::mem::take(&mut self.reaction)
    }

    pub fn state(&self, now_ms: f64) -> State {
        State::of(&self.game, now_ms)
    }

    pub fn size(&self) -> Size {
        self.shown_board().size()
    }

    /// How soon the next [`Intent::Tick`] is due. An idle game needs none.
    pub fn tick_after_ms(&self) -> Option<u32> {
        if !self.vault.is_read() {
            Some(0)
        } else if self.playback().is_some_and(Playback::is_playing) {
            Some(PLAYBACK_TICK_MS)
        } else {
            (self.game.status() == Status::Playing).then_some(CLOCK_TICK_MS)
        }
    }

    fn tick(&mut self) {
        self.redraw(Redraw::Clock);
        if self.has_extras() {
            self.tick_extras();
        }
        if !self.vault.is_read() {
            self.vault.read(KEYS_PER_READ);
            if self.vault.is_read() {
                self.redraw(Redraw::Everything);
            }
        }
    }

    fn reopen_store(&mut self) {
        self.vault.reopen();
        self.vault.read(KEYS_PER_READ);
    }

    fn notice_store(&mut self, key: &str) {
        if self.vault.notice(key) || self.notice_nickname(key) {
            self.redraw(Redraw::Everything);
        }
    }

    fn emit(&mut self, effect: Effect) {
        self.reaction.effects.push(effect);
    }

    fn redraw(&mut self, extent: Redraw) {
        self.reaction.redraw = self.reaction.redraw.max(extent);
    }
}
