use super::{
    Attributes,
    activity::HelpIntent,
    backups::BackupIntent,
    chooser::ChooserIntent,
    contests::ContestIntent,
    daily::DailyIntent,
    input::BoardIntent,
    notices::NoticeIntent,
    pictures::PictureIntent,
    players::PlayerIntent,
    profile::{KeysIntent, LanguageFile, ProfileIntent, System},
    screens::{ListIntent, ScreenIntent},
    sharing::ShareIntent,
    speech::SpeechIntent,
    trail::TrailIntent,
};
use crate::store::Entry;

/// Lists each feature's messages, and lets any of them stand where an intent is wanted.
macro_rules! intents {
    ($($feature:ident($type:ty)),+ $(,)?) => {
        /// Something that the player, the host page or the platform wants, from whatever device.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Intent {
            /// Input that is the game's, and so is kept from the browser, but that changes nothing.
            Nothing,
            $($feature($type)),+
        }

        $(impl From<$type> for Intent {
            fn from(intent: $type) -> Self {
                Self::$feature(intent)
            }
        })+
    };
}

intents! {
    Platform(PlatformEvent),
    Board(BoardIntent),
    Profile(ProfileIntent),
    Notice(NoticeIntent),
    Chooser(ChooserIntent),
    Daily(DailyIntent),
    Contest(ContestIntent),
    Trail(TrailIntent),
    Help(HelpIntent),
    Speech(SpeechIntent),
    Screen(ScreenIntent),
    List(ListIntent),
    Keys(KeysIntent),
    Player(PlayerIntent),
    Picture(PictureIntent),
    Share(ShareIntent),
    Backup(BackupIntent),
}

/// What happens without the player's asking.
#[derive(Clone, Debug, PartialEq)]
pub enum PlatformEvent {
    Tick,
    /// The page is hidden, or the element is going away.
    Leave,
    /// The player has followed "Full game" from an embed.
    FullGame,
    /// The player is about to use that link, which must then have the latest move.
    NearFullGame,
    /// The page is in sight again, perhaps on another day.
    Return,
    Configure(Box<Attributes>),
    System(System),
    /// The game's box has changed, and has or has not room for the panel beside the board.
    Reshaped {
        is_narrow: bool,
    },
    Store(StoreEvent),
    LanguageArrived(LanguageFile),
    /// The language with this tag could not be downloaded.
    LanguageFailed(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreEvent {
    /// The database has answered a request.
    Answered,
    /// Another tab has announced these writes.
    Announced(Vec<Entry>),
    /// The host has changed `localStorage`.
    HostWrote,
    /// The page is back from a sleep in which it heard no announcement.
    Woke,
}

impl From<StoreEvent> for Intent {
    fn from(event: StoreEvent) -> Self {
        PlatformEvent::Store(event).into()
    }
}

impl From<Attributes> for PlatformEvent {
    fn from(attributes: Attributes) -> Self {
        Self::Configure(Box::new(attributes))
    }
}

impl Intent {
    /// Whether it can come many times a second, or unbidden. Those say for themselves what needs redrawing.
    pub(super) fn is_frequent(&self) -> bool {
        matches!(
            self,
            Self::Nothing
                | Self::Platform(PlatformEvent::Tick | PlatformEvent::Store(_))
                | Self::Board(BoardIntent::Pointer(_) | BoardIntent::Act(_))
                | Self::Help(HelpIntent::Seek(_) | HelpIntent::Heard(_))
                | Self::Backup(BackupIntent::Read(_))
                | Self::Picture(PictureIntent::Loaded(_) | PictureIntent::Failed(_))
                | Self::Share(ShareIntent::Packed(_))
        )
    }
}
