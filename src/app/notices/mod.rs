//! What the player is told beside the guide.

mod advice;
mod problem;
mod storage;

pub use advice::Advice;
pub use problem::{Problem, explain_link};

use super::{
    Effect, Failure, Redraw, context::Context, games::MAX_WAITING, inbox::Receipt, pasted::Reading,
};
use crate::{
    records::RecordStore,
    text::{Catalogue, Phrase},
};

/// The setting that is there once the player has seen the offer to merge the players that a migration made.
const NAMES_SEEN: &str = "names_seen";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoticeIntent {
    Dismiss,
    /// Ask whether old replays may go.
    MakeRoom,
    /// Ask again for whatever failed to load.
    TryAgain,
}

/// Kept as a value, so that its words follow a change of language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Problem(Problem),
    /// Follows a refused request. The board has the player's own unfinished game, or a fresh one.
    PlayingInstead {
        is_own: bool,
    },
    Advice(Advice),
    /// Migrated results were under this many names.
    ManyNames(usize),
    /// The die has replaced this typed name.
    NameReplaced(String),
    OldestGivenUp,
    /// Today's daily has replaced an earlier one, just as the player began it.
    NewDay,
    Receipt(Receipt),
    /// A friend's dailies are of a date that has not come here.
    DayToCome,
    /// Someone else's standings have been opened, and the organiser's stay on show.
    OfficialKept,
    /// Something that was asked for must wait until the player's attempt at a contest is over.
    FinishEntryFirst,
    /// How pasted moves were understood.
    Reading(Reading),
}

impl Notice {
    pub fn message(&self, words: &Catalogue) -> String {
        match self {
            Self::Problem(problem) => problem.message(words),
            Self::PlayingInstead { is_own: true } => words.say(Phrase::OwnGameKept).into(),
            Self::PlayingInstead { is_own: false } => words.say(Phrase::NormalGame).into(),
            Self::NameReplaced(name) => words.fill(Phrase::NameReplaced, &[name]),
            Self::NewDay => words.say(Phrase::NewDay).into(),
            Self::OldestGivenUp => words.fill(Phrase::OldestGivenUp, &[&MAX_WAITING]),
            Self::Advice(advice) => advice.message(words),
            Self::Receipt(receipt) => receipt.message(words),
            Self::ManyNames(count) => words.fill(Phrase::ManyNames, &[count]),
            Self::DayToCome => words.say(Phrase::DayToCome).into(),
            Self::OfficialKept => words.say(Phrase::OfficialKept).into(),
            Self::FinishEntryFirst => words.say(Phrase::FinishEntryFirst).into(),
            Self::Reading(reading) => reading.message(words),
        }
    }
}

#[derive(Default)]
pub struct Notices {
    shown: Vec<Notice>,
    /// Those that still hold, and that are not shown again once they are dismissed.
    told: Vec<Notice>,
}

impl Notices {
    pub fn shown(&self) -> &[Notice] {
        &self.shown
    }

    pub fn has(&self, advice: Advice) -> bool {
        self.shown.contains(&Notice::Advice(advice))
    }

    pub(super) fn show(&mut self, notice: Notice, cx: &mut Context) {
        if !self.shown.contains(&notice) {
            self.shown.push(notice);
        }
        cx.redraw(Redraw::Everything);
    }

    /// Shows a problem, and tells the host page if it has an error code.
    pub(super) fn report(&mut self, problem: Problem, cx: &mut Context) {
        if let Some(code) = problem.code() {
            cx.emit(Effect::Failed(Failure { code, message: problem.message(&cx.words) }));
        }
        self.show(Notice::Problem(problem), cx);
    }

    pub(super) fn remove(&mut self, is_over: &dyn Fn(&Notice) -> bool, cx: &mut Context) {
        if self.shown.iter().any(is_over) {
            self.shown.retain(|notice| !is_over(notice));
            cx.redraw(Redraw::Everything);
        }
    }

    pub(super) fn resolve(&mut self, problem: &Problem, cx: &mut Context) {
        self.remove(&|notice| matches!(notice, Notice::Problem(shown) if shown == problem), cx);
    }

    /// Removes those that were about the game which has left the board. Unless that was the
    /// player's doing, they may not have read the warning that the page opened with.
    pub(super) fn clear_passing(&mut self, is_players_doing: bool, cx: &mut Context) {
        let lasts = |notice: &Notice| match notice {
            Notice::Problem(Problem::NoStorage) => !is_players_doing,
            Notice::Advice(advice) => !matches!(advice, Advice::SaveBackup(_)),
            _ => matches!(notice, Notice::ManyNames(_) | Notice::Problem(Problem::StorageFull)),
        };
        self.remove(&|notice| !lasts(notice), cx);
    }

    pub(super) fn dismiss(&mut self, records: &mut RecordStore, cx: &mut Context) {
        self.close_names_offer(records, cx);
        self.shown.clear();
    }

    /// Shows advice if it holds, and otherwise removes it.
    pub(super) fn advise(&mut self, advice: Advice, holds: bool, cx: &mut Context) {
        if !holds {
            self.remove(&|notice| *notice == Notice::Advice(advice), cx);
        } else if !self.has(advice) {
            self.show(Notice::Advice(advice), cx);
        }
    }

    pub(super) fn offer_to_merge_names(&mut self, records: &RecordStore, cx: &mut Context) {
        let count = records.roster().migrated_count();
        self.remove(&|notice| matches!(notice, Notice::ManyNames(_)), cx);
        if count > 1 && records.setting(NAMES_SEEN).is_none() {
            self.show(Notice::ManyNames(count), cx);
        }
    }

    pub(super) fn close_names_offer(&mut self, records: &mut RecordStore, cx: &mut Context) {
        if self.shown.iter().any(|notice| matches!(notice, Notice::ManyNames(_))) {
            records.put_setting(NAMES_SEEN, "yes");
            self.offer_to_merge_names(records, cx);
        }
    }
}
