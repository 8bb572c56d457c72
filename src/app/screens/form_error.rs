use crate::{
    app::{notices::explain_link, pasted::Refusal, pictures::PhotoError},
    puzzle,
    records::{MAX_PLAYERS, MAX_TITLE_CHARACTERS, backup, link, nickname},
    text::{Catalogue, Phrase},
};

/// What a dialog refused. The dialog stays open, and keeps what was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormError {
    Link(link::Error),
    Puzzle(puzzle::Error),
    Pasted(Refusal),
    /// The field for the width or the height holds no whole number.
    NotASide,
    Nickname(nickname::Error),
    NameTaken,
    TooManyPlayers,
    Backup(backup::Error),
    Photo(PhotoError),
    KeyReserved,
    PasteTooLong,
    /// A chat has a backup in it, and no link.
    BackupInChat,
    Title(nickname::Error),
    /// The name is that of a player here who has had their attempt, under this name.
    HasEntered(String),
    NoHelpInContest,
    LoadFailed,
}

impl From<Refusal> for FormError {
    fn from(refusal: Refusal) -> Self {
        Self::Pasted(refusal)
    }
}

impl FormError {
    pub fn message(&self, words: &Catalogue) -> String {
        let (phrase, limit) = match self {
            Self::Link(error) => return explain_link(*error, words),
            Self::Puzzle(error) => return words.explain(error),
            Self::Pasted(refusal) => return refusal.message(words),
            Self::Photo(error) => return error.message(words),
            Self::HasEntered(name) => return words.fill(Phrase::HasEntered, &[name]),
            Self::Backup(error) => {
                return words.fill(Phrase::NothingImported, &[&explain_backup(error, words)]);
            }
            Self::Nickname(nickname::Error::Empty) => (Phrase::NicknameEmpty, 0),
            Self::Nickname(nickname::Error::TooManyCharacters) => {
                (Phrase::NicknameTooLong, nickname::MAX_CHARACTERS)
            }
            Self::Nickname(nickname::Error::TooManyBytes) => {
                (Phrase::NicknameTooHeavy, nickname::MAX_BYTES)
            }
            Self::Title(nickname::Error::Empty) => (Phrase::TitleEmpty, 0),
            Self::Title(_) => (Phrase::TitleTooLong, MAX_TITLE_CHARACTERS),
            Self::PasteTooLong => (Phrase::PasteTooLong, backup::MAX_TEXT_BYTES >> 20),
            Self::BackupInChat => (Phrase::BackupInChat, 0),
            Self::NoHelpInContest => (Phrase::NoHelpInContest, 0),
            Self::LoadFailed => (Phrase::LoadFailed, 0),
            Self::NotASide => (Phrase::NotASide, 0),
            Self::NameTaken => (Phrase::NameTaken, 0),
            Self::TooManyPlayers => (Phrase::TooManyPlayers, MAX_PLAYERS),
            Self::KeyReserved => (Phrase::KeyReserved, 0),
        };
        words.fill(phrase, &[&limit])
    }
}

fn explain_backup(error: &backup::Error, words: &Catalogue) -> String {
    let (phrase, detail) = match error {
        backup::Error::TooLarge => (Phrase::BackupTooLarge, (backup::MAX_BYTES >> 20).to_string()),
        backup::Error::TextTooLong => {
            (Phrase::BackupTextTooLong, (backup::MAX_TEXT_BYTES >> 20).to_string())
        }
        backup::Error::ReaderFailed => (Phrase::LoadFailed, String::new()),
        backup::Error::Unreadable => (Phrase::BackupUnreadable, String::new()),
        backup::Error::CutShort => (Phrase::BackupCutShort, String::new()),
        backup::Error::NotABackup => (Phrase::NotABackup, String::new()),
        backup::Error::FromNewerVersion => (Phrase::BackupIsNewer, String::new()),
        backup::Error::Damaged(key) => (Phrase::BackupDamaged, key.chars().take(48).collect()),
    };
    words.fill(phrase, &[&detail])
}
