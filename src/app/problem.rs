//! Telling the player what went wrong.

use super::{App, Effect, Failure, Redraw};
use crate::{
    puzzle,
    records::{Full, nickname},
    text::{Language, Phrase},
};

/// Kept as a value, so that its message follows a change of language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    SizeAttribute(puzzle::Error),
    BoardAttribute(puzzle::Error),
    Puzzle(puzzle::Error),
    Nickname(nickname::Error),
    KeyReserved,
    NoStorage,
    StorageFull,
    SolverFailed,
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
            Self::Puzzle(error) => language.explain(error),
            Self::Nickname(nickname::Error::Empty) => language.say(Phrase::NicknameEmpty).into(),
            Self::Nickname(nickname::Error::TooManyCharacters) => {
                language.fill(Phrase::NicknameTooLong, &[&nickname::MAX_CHARACTERS])
            }
            Self::Nickname(nickname::Error::TooManyBytes) => {
                language.fill(Phrase::NicknameTooHeavy, &[&nickname::MAX_BYTES])
            }
            Self::KeyReserved => language.say(Phrase::KeyReserved).into(),
            Self::NoStorage => language.say(Phrase::NoStorage).into(),
            Self::StorageFull => language.say(Phrase::StorageFull).into(),
            Self::SolverFailed => language.say(Phrase::SolverFailed).into(),
            Self::NoReplay => language.say(Phrase::NoReplay).into(),
        }
    }

    fn code(&self) -> Option<&'static str> {
        match self {
            Self::SizeAttribute(error) | Self::BoardAttribute(error) | Self::Puzzle(error) => {
                Some(error.code())
            }
            Self::SolverFailed => Some("load-failed"),
            _ => None,
        }
    }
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

    pub(super) fn check_stored(&mut self, stored: Result<(), Full>) {
        self.is_storage_full = stored.is_err();
        if self.is_storage_full {
            self.report(Problem::StorageFull);
        }
    }
}
