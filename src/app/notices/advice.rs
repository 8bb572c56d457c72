use crate::text::{Catalogue, Phrase};

/// News of the records' safety.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    ArchiveUnreadable,
    ArchiveLost,
    ReplaysWillGo,
    ImportUnfinished,
    /// With the count of wins.
    SaveBackup(usize),
    /// An import has ended, or a backup has come out incomplete, after its dialog was closed.
    SeeReport,
}

impl Advice {
    pub(super) fn message(self, words: &Catalogue) -> String {
        let (phrase, count) = match self {
            Self::ArchiveUnreadable => (Phrase::ArchiveUnreadable, 0),
            Self::ArchiveLost => (Phrase::ArchiveLost, 0),
            Self::ReplaysWillGo => (Phrase::ReplaysWillGo, 0),
            Self::ImportUnfinished => (Phrase::ImportUnfinished, 0),
            Self::SaveBackup(count) => (Phrase::BackupOffer, count),
            Self::SeeReport => (Phrase::SeeReport, 0),
        };
        words.fill(phrase, &[&count])
    }
}
