use super::{
    Attributes,
    activity::HelpIntent,
    backups::BackupIntent,
    chooser::ChooserIntent,
    contests::ContestIntent,
    daily::DailyIntent,
    input::BoardIntent,
    keeping::KeepingIntent,
    notices::NoticeIntent,
    pictures::PictureIntent,
    players::PlayerIntent,
    profile::{KeysIntent, LanguageFile, ProfileIntent, System},
    screens::{ListIntent, ScreenIntent},
    sharing::ShareIntent,
    speech::SpeechIntent,
    trail::TrailIntent,
};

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
    Keeping(KeepingIntent),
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
    /// Another tab wrote or removed this key.
    StoreChanged(String),
    /// The store may have changed without such notice.
    StoreIsStale,
    LanguageArrived(LanguageFile),
    /// The language with this tag could not be downloaded.
    LanguageFailed(String),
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
                | Self::Platform(PlatformEvent::Tick | PlatformEvent::StoreChanged(_))
                | Self::Board(BoardIntent::Pointer(_) | BoardIntent::Act(_))
                | Self::Help(HelpIntent::Seek(_) | HelpIntent::Heard(_))
                | Self::Backup(BackupIntent::Read(_))
                | Self::Picture(PictureIntent::Loaded(_) | PictureIntent::Failed(_))
                | Self::Share(ShareIntent::Packed(_))
                | Self::Keeping(_)
        )
    }
}
