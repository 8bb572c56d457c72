use crate::text::{Catalogue, Phrase};

/// News of the records' safety.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    DatabaseUnreadable,
    DatabaseLost,
    NearlyFull,
    ImportUnfinished,
    /// With the count of wins.
    SaveBackup(usize),
    /// An import has ended, or a backup has come out incomplete, after its dialog was closed.
    SeeReport,
}

impl Advice {
    pub(super) fn message(self, words: &Catalogue) -> String {
        let (phrase, count) = match self {
            Self::DatabaseUnreadable => (Phrase::DatabaseUnreadable, 0),
            Self::DatabaseLost => (Phrase::DatabaseLost, 0),
            Self::NearlyFull => (Phrase::NearlyFull, 0),
            Self::ImportUnfinished => (Phrase::ImportUnfinished, 0),
            Self::SaveBackup(count) => (Phrase::BackupOffer, count),
            Self::SeeReport => (Phrase::SeeReport, 0),
        };
        words.fill(phrase, &[&count])
    }
}
