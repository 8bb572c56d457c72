use crate::{
    app::{
        contests::{Draft, Entrant, Poster},
        players::PlayerChange,
        profile::Action,
        sharing::Parcel,
    },
    named::named_enum,
    play::Mode,
    records::PlayerId,
};

named_enum! {
    /// Named by its id in the markup.
    Dialog {
        Settings = "settings-dialog",
        Mode = "mode-dialog",
        Players = "players-dialog",
        Nickname = "nickname-dialog",
        AddPlayer = "add-player-dialog",
        /// A newcomer's name, before their first result is sent.
        Naming = "naming-dialog",
        Confirm = "confirm-dialog",
        NewContest = "contest-dialog",
        Entry = "entry-dialog",
        /// A contest's QR code, or its podium.
        Poster = "poster-dialog",
        Photo = "photo-dialog",
        /// The whole picture.
        Peek = "peek-dialog",
        Share = "share-dialog",
        SharePhoto = "share-photo-dialog",
        Embed = "embed-dialog",
        Paste = "paste-dialog",
        Chat = "chat-dialog",
        Backup = "backup-dialog",
        PasteBackup = "paste-backup-dialog",
        /// Many results at once.
        Delete = "delete-dialog",
        /// Text to select, where nothing else can copy it.
        Copy = "copy-dialog",
    }
}

/// An open dialog, with what has been chosen in it. Closing the dialog discards that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    /// With the action that the next key press is bound to.
    Settings(Option<Action>),
    Mode(Mode),
    Players,
    /// With the player who is being edited.
    Nickname(PlayerId),
    /// With a name to suggest.
    AddPlayer(String),
    /// With what is then sent. With `None` the share dialog opens.
    Naming(Option<Parcel>),
    Confirm(Question),
    NewContest(Draft),
    Entry(Entrant),
    Poster(Poster),
    Photo,
    Peek,
    Share,
    SharePhoto,
    /// With a number to name a frame by.
    Embed(u64),
    /// With what was pasted on the board.
    Paste(String),
    Chat,
    Backup,
    /// With a backup that was pasted somewhere else, and waits here for the player to import it.
    PasteBackup(String),
    Delete,
    Copy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Players(PlayerChange),
    /// Review the result with this id, though that is help with a board still to be solved.
    Review(u64),
    /// Drop old replays, and what could still be undone.
    MakeRoom,
}

impl Form {
    pub fn dialog(&self) -> Dialog {
        match self {
            Self::Settings(_) => Dialog::Settings,
            Self::Mode(_) => Dialog::Mode,
            Self::Players => Dialog::Players,
            Self::Nickname(_) => Dialog::Nickname,
            Self::AddPlayer(_) => Dialog::AddPlayer,
            Self::Confirm(_) => Dialog::Confirm,
            Self::Naming(_) => Dialog::Naming,
            Self::NewContest(_) => Dialog::NewContest,
            Self::Entry(_) => Dialog::Entry,
            Self::Poster(_) => Dialog::Poster,
            Self::Photo => Dialog::Photo,
            Self::Peek => Dialog::Peek,
            Self::Share => Dialog::Share,
            Self::SharePhoto => Dialog::SharePhoto,
            Self::Embed(_) => Dialog::Embed,
            Self::Paste(_) => Dialog::Paste,
            Self::Chat => Dialog::Chat,
            Self::Backup => Dialog::Backup,
            Self::PasteBackup(_) => Dialog::PasteBackup,
            Self::Delete => Dialog::Delete,
            Self::Copy => Dialog::Copy,
        }
    }
}
