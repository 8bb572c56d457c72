//! The import or export that is under way, and how the last one ended.

use std::rc::Rc;

use super::{Backup, BackupError, Import, TransferProgress, export::Summary, tally::Tally};
use crate::{features::prelude::*, store::Task};

pub const BACKUP_DIALOG: Dialog = "backup-dialog";
pub const PASTE_BACKUP_DIALOG: Dialog = "paste-backup-dialog";
pub const COPY_BUTTON: &str = "copy-backup";

named_enum! {

    ExportForm { Backup = "json", Text = "text", Spreadsheet = "csv" }
}

/// How the latest import or export ended.
pub enum Report {
    Refused(BackupError),
    /// With the player who saved the backup.
    Imported(Tally, Option<PlayerId>),
    Exported(ExportForm, Summary),
}

/// An import or an export that is done with the store.
pub enum Transferred {
    /// With the player who saved the backup.
    Import(Box<Import>, Option<PlayerId>),
    Export(ExportForm, Summary),
}

/// One import or export runs at a time. It goes on if its dialog is closed.
#[derive(Default)]
pub struct Backups {
    /// A backup that was pasted somewhere else, and waits in its dialog for the player to import it.
    pub(super) pasted: String,
    pub reading: Option<Backup>,
    pub transfer: Task<Transferred>,
    pub progress: Rc<TransferProgress>,
    /// The form of the export that is under way.
    pub exporting: Option<ExportForm>,
    pub report: Option<Report>,
    /// How many times a backup has been offered since the player last answered.
    pub offers: u8,
    /// The warnings that still hold, and that are not shown again once they are dismissed.
    pub(super) told: Vec<Phrase>,
}

impl Backups {
    /// From 0 to 100, while there is work under way. Reading a file is half of an import.
    pub fn percent_done(&self) -> Option<usize> {
        let percent = self.transfer.is_running().then(|| self.progress.percent.get());
        let reading = self.reading.as_ref().map(|backup| backup.percent_read / 2);
        reading.or(percent.map(|it| if self.exporting.is_some() { it } else { 50 + it / 2 }))
    }

    pub fn is_busy(&self) -> bool {
        self.reading.is_some() || self.transfer.is_running()
    }
}
