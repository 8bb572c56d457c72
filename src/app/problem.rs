//! Telling the player what went wrong.

use super::{App, Effect, Failure, Redraw};
use crate::{
    puzzle,
    records::{Full, backup, link, nickname},
    text::{Language, Phrase},
};

/// Kept as a value, so that its message follows a change of language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    SizeAttribute(puzzle::Error),
    BoardAttribute(puzzle::Error),
    /// In the page's URL.
    BadLink(link::Error),
    Link(link::Error),
    Puzzle(puzzle::Error),
    Nickname(nickname::Error),
    Backup(backup::Error),
    KeyReserved,
    NoStorage,
    StorageFull,
    /// The solver or the extras.
    LoadFailed,
    NoReplay,
}

impl Problem {
    pub fn message(&self, language: Language) -> String {
        match self {
            Self::SizeAttribute(error) => {
                language.fill(Phrase::BadSize, &[&language.explain(error)])
            }
            Self::BoardAttribute(error) => {
                language.fill(Phrase::BadBoard, &[&language.explain(error)])
            }
            Self::BadLink(error) => {
                language.fill(Phrase::BadLink, &[&Self::Link(*error).message(language)])
            }
            Self::Link(link::Error::Damaged) => language.say(Phrase::LinkDamaged).into(),
            Self::Link(link::Error::FromNewerVersion) => language.say(Phrase::LinkIsNewer).into(),
            Self::Link(link::Error::TooLong) => {
                language.fill(Phrase::LinkTooLong, &[&(link::MAX_BYTES / 1024)])
            }
            Self::Puzzle(error) => language.explain(error),
            Self::Nickname(nickname::Error::Empty) => language.say(Phrase::NicknameEmpty).into(),
            Self::Nickname(nickname::Error::TooManyCharacters) => {
                language.fill(Phrase::NicknameTooLong, &[&nickname::MAX_CHARACTERS])
            }
            Self::Nickname(nickname::Error::TooManyBytes) => {
                language.fill(Phrase::NicknameTooHeavy, &[&nickname::MAX_BYTES])
            }
            Self::Backup(error) => {
                language.fill(Phrase::NothingImported, &[&explain_backup(error, language)])
            }
            Self::KeyReserved => language.say(Phrase::KeyReserved).into(),
            Self::NoStorage => language.say(Phrase::NoStorage).into(),
            Self::StorageFull => language.say(Phrase::StorageFull).into(),
            Self::LoadFailed => language.say(Phrase::LoadFailed).into(),
            Self::NoReplay => language.say(Phrase::NoReplay).into(),
        }
    }

    fn code(&self) -> Option<&'static str> {
        match self {
            Self::SizeAttribute(error) | Self::BoardAttribute(error) | Self::Puzzle(error) => {
                Some(error.code())
            }
            Self::BadLink(link::Error::TooLong) => Some("too-large"),
            Self::BadLink(_) => Some("bad-link"),
            Self::LoadFailed => Some("load-failed"),
            _ => None,
        }
    }
}

fn explain_backup(error: &backup::Error, language: Language) -> String {
    let (phrase, detail) = match error {
        backup::Error::TooLarge => (Phrase::BackupTooLarge, (backup::MAX_BYTES >> 20).to_string()),
        backup::Error::Unreadable => (Phrase::BackupUnreadable, String::new()),
        backup::Error::NotJson => (Phrase::BackupCutShort, String::new()),
        backup::Error::NotABackup => (Phrase::NotABackup, String::new()),
        backup::Error::FromNewerVersion => (Phrase::BackupIsNewer, String::new()),
        backup::Error::Damaged(key) => (Phrase::BackupDamaged, key.chars().take(48).collect()),
    };
    language.fill(phrase, &[&detail])
}

impl App {
    /// Shows a problem under the board, and tells the host page if it has an error code.
    pub(super) fn report(&mut self, problem: Problem) {
        if let Some(code) = problem.code() {
            let message = problem.message(self.language());
            self.emit(Effect::Failed(Failure { code, message }));
        }
        if !self.notices.contains(&problem) {
            self.notices.push(problem);
        }
        self.redraw(Redraw::Everything);
    }

    /// Shows a problem in the open dialog, which keeps what was typed.
    pub(super) fn refuse(&mut self, problem: Problem) {
        self.panel.error = Some(problem);
    }

    pub(super) fn check_stored(&mut self, stored: Result<(), Full>) {
        self.is_storage_full = stored.is_err();
        if self.is_storage_full {
            self.report(Problem::StorageFull);
        }
    }
}
