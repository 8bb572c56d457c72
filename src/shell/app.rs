//! The app, and what it asks of a feature.

use std::{any::Any, collections::VecDeque};

use super::{
    Answer, Context, Control, Dialog, Event, Host, Language, Message, State, States, System, Tab,
    Writer, default_state, notices::Notices, screens::Screens,
};
use crate::{
    attributes::{Attributes, Requested},
    encoding::{Envelope, PlayerId, link},
    game::{Environment, Game, Games, Migration, Policy, Received, RecordStore},
    play::{Attempt, Day, SleepWatch},
    store::{StoreStatus, Task},
    text::Catalogue,
};

/// What a feature gives the shell. It states only what differs from [`Feature::EMPTY`].
pub struct Feature {
    /// Makes the state that [`App::get`] then finds by its type.
    pub state: fn() -> Box<dyn Any>,
    pub policies: &'static [&'static Policy],
    pub tabs: &'static [Tab],
    /// Runs before the first game is dealt, when there is no app yet.
    pub prepare: fn(&Attributes, &RecordStore, &mut Environment),
    /// What one of its controls means.
    pub parse: fn(Control) -> Option<AnyIntent>,
    /// Sees every intent before it is handled, and returns whether it has dealt with it instead.
    pub intercept: fn(&mut App, &dyn Intent) -> bool,
    pub on_event: fn(&mut App, Event),
    /// Whether it has something on the board for Back to close. It then intercepts that.
    pub awaits_back: fn(&App) -> bool,
    /// How soon it needs a tick, in milliseconds.
    pub tick_after_ms: fn(&App) -> Option<u32>,
    /// Writes its part of the page. It is skipped only for a tick, or for a move in the middle of a game.
    pub show: fn(&App, Writer),
    /// Writes what a move may change too.
    pub show_move: fn(&App, Writer),
    /// Writes what a tick may change too.
    pub show_tick: fn(&App, Writer),
    /// Fills the fields of a dialog that has just opened. After that they are the player's.
    pub prefill: fn(&App, Dialog, Writer),
    /// Says which game an attribute of its own asks for, given today's date. `None` for any other attribute.
    pub answer: fn(&Requested, Day) -> Option<Answer>,
    /// Reads a link of its own kind.
    pub read_link: fn(&Envelope, &Context) -> Option<LinkReading>,
    /// Merges the stored values that come from another device, and returns what to say of any that it leaves out.
    pub import: fn(&mut App, &RecordStore) -> Vec<Message>,
}

impl Feature {
    pub const EMPTY: Self = Self {
        state: default_state::<()>,
        policies: &[],
        tabs: &[],
        prepare: |_, _, _| {},
        parse: |_| None,
        intercept: |_, _| false,
        on_event: |_, _| {},
        awaits_back: |_| false,
        tick_after_ms: |_| None,
        show: |_, _| {},
        show_move: |_, _| {},
        show_tick: |_, _| {},
        prefill: |_, _, _| {},
        answer: |_, _| None,
        read_link: |_, _| None,
        import: |_, _| Vec::new(),
    };
}

/// Something that the player, the host page or the platform wants, from whatever device.
pub trait Intent: Any {
    fn handle(self: Box<Self>, app: &mut App);

    fn weight(&self) -> Weight {
        Weight::Major
    }

    /// Asks for anything that it needs and that has yet to arrive, and says what that is.
    fn wait(&self, _app: &mut App) -> Option<Wait> {
        None
    }
}

pub type AnyIntent = Box<dyn Intent>;

impl<T: Intent> From<T> for AnyIntent {
    fn from(intent: T) -> Self {
        Box::new(intent)
    }
}

impl dyn Intent {
    /// The intent, if it is of this type.
    pub fn get<T: Intent>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    /// It can come many times a second, or unbidden, and says for itself what needs redrawing.
    Frequent,
    /// It redraws everything, and leaves any waiting intent to go on waiting.
    Minor,
    /// It also cancels any intent that is waiting, as the player has gone on to something else.
    Major,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    Store,
    /// For something that a feature fetches. The feature then calls `end_wait`.
    Download,
}

/// A link that a group passes round, which is not to one game.
pub trait GroupLink {
    /// Stores what it holds. In a chat it has come among others, and was not picked by the player.
    fn store(&self, app: &mut App, is_in_chat: bool) -> Received;

    /// Shows the table that it belongs to.
    fn show(&self, app: &mut App);

    /// Whether that table is on show already.
    fn is_shown(&self, _app: &App) -> bool {
        false
    }

    /// For a link that was opened alone, after [`Self::show`]. Returns whether the player is to be
    /// told what became of it.
    fn after_opening(&self, _app: &mut App) -> bool {
        false
    }
}

pub type LinkReading = Result<Box<dyn GroupLink>, link::Error>;

/// An intent goes in, and new state and effects come out.
pub struct App {
    pub(crate) cx: Context,
    pub records: RecordStore,
    pub games: Games,
    pub(crate) host: Host,
    pub screens: Screens,
    pub(crate) notices: Notices,
    pub(crate) states: States,
    pub(crate) features: &'static [Feature],
    pub(crate) system: System,
    /// The one that suits the browser comes first.
    pub(crate) languages: Vec<Language>,
    /// Whether the store outlasts the page.
    pub(crate) has_storage: bool,
    pub(super) pending: Pending,
    pub(super) loading: Loading,
    pub(super) sleep_watch: SleepWatch,
}

/// Work that has been put off.
#[derive(Default)]
pub struct Pending {
    /// To run at the end of the intent that is being handled.
    pub jobs: VecDeque<fn(&mut App)>,
    /// What the player asked for last, if that has to wait.
    pub waiting: Option<(AnyIntent, Wait)>,
    /// Brings in the replays that it needs.
    pub fetch: Task<()>,
    /// Whether that has just ended, so that a replay which was not found is not asked for again.
    pub has_fetched: bool,
    /// What "Try again" asks for.
    pub failed: Option<AnyIntent>,
    /// The id of the latest request to the server.
    pub last_request: u32,
}

/// What the app remembers of the store from one intent to the next.
#[derive(Default)]
pub struct Loading {
    pub migration: Migration,
    /// The id of a win that came in a link, until the store has loaded and it can be recorded.
    pub carried_id: Option<u64>,
    /// Whether another tab has changed the records since they were last shown.
    pub has_unshown_records: bool,
    /// The status at the last [`Event::StoreChanged`].
    pub status: Option<StoreStatus>,
}

impl App {
    /// A feature's state.
    pub fn get<T: Any>(&self) -> &T {
        self.states.get()
    }

    pub(crate) fn get_mut<T: Any>(&mut self) -> &mut T {
        self.states.get_mut()
    }

    pub fn words(&self) -> &Catalogue {
        &self.cx.words
    }

    /// The game in play.
    pub fn game(&self) -> &Game {
        self.games.game()
    }

    pub fn attempt(&self) -> &Attempt {
        self.games.attempt()
    }

    pub fn player(&self) -> PlayerId {
        self.games.player(&self.records)
    }

    pub fn is_compact(&self) -> bool {
        self.host.attributes.is_compact
    }

    pub fn state(&self, now_ms: f64) -> State {
        State::of(self.attempt(), now_ms)
    }
}
