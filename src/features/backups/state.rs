//! The import or export that is under way, and how the last one ended.

use std::rc::Rc;

use super::{
    export::{Exporter, Summary},
    file::{BackupError, MAX_BACKUP_BYTES, MAX_TEXT_BYTES, TransferProgress},
    import::Import,
    reading::Backup,
    reminder::Reminder,
    spreadsheet,
    tally::Tally,
    text::Piece,
};
use crate::{
    encoding::PlayerId,
    game::RecordStore,
    named::named_enum,
    shell::{Context, Dialog, Effect},
    store::{Store, Task},
    text::Phrase,
};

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
    reading: Option<Backup>,
    transfer: Task<Transferred>,
    progress: Rc<TransferProgress>,
    /// The form of the export that is under way.
    exporting: Option<ExportForm>,
    pub(super) report: Option<Report>,
    pub(super) reminder: Reminder,
    /// The warnings that still hold, and that are not shown again once they are dismissed.
    pub(super) told: Vec<Phrase>,
}

impl Backups {
    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    pub fn is_exporting(&self) -> bool {
        self.exporting.is_some()
    }

    /// From 0 to 100, while there is work under way. Reading a file is half of an import.
    pub fn percent_done(&self) -> Option<usize> {
        let percent = self.transfer.is_running().then(|| self.progress.percent.get());
        let reading = self.reading.as_ref().map(|backup| backup.percent_read() / 2);
        reading.or(percent.map(|it| if self.is_exporting() { it } else { 50 + it / 2 }))
    }

    pub fn is_busy(&self) -> bool {
        self.reading.is_some() || self.transfer.is_running()
    }

    /// Has the platform read this text, or else the chosen file.
    pub(super) fn start_reading(
        &mut self,
        text: Option<String>,
        records: &RecordStore,
        cx: &mut Context,
    ) {
        (self.reading, self.report) = (Some(Backup::new(records.policies().clone())), None);
        cx.emit(Effect::ReadBackup(text));
    }

    /// Returns the backup once it is whole, or why it is refused.
    pub(super) fn read(
        &mut self,
        piece: Result<Piece, BackupError>,
    ) -> Option<Result<Backup, BackupError>> {
        let backup = self.reading.as_mut()?;
        let outcome = piece.and_then(|piece| backup.read(piece));
        let backup = self.reading.take_if(|_| outcome != Ok(false))?;
        Some(outcome.map(|_| backup))
    }

    pub(super) fn start_import(&mut self, import: Import, saver: Option<PlayerId>, store: &Store) {
        self.progress = Rc::default();
        let writing = import.write(store.clone(), self.progress.clone());
        self.transfer =
            Task::new(async move { Transferred::Import(Box::new(writing.await), saver) });
    }

    pub(super) fn start_export(&mut self, form: ExportForm, records: &RecordStore) {
        (self.progress, self.exporting, self.report) = (Rc::default(), Some(form), None);
        let limit = if form == ExportForm::Text { MAX_TEXT_BYTES } else { MAX_BACKUP_BYTES };
        let export = Exporter::start(records, limit, self.progress.clone());
        let writing = export.finish(records.store().clone());
        self.transfer = Task::new(async move { Transferred::Export(form, writing.await) });
    }

    pub(super) fn save_spreadsheet(&mut self, records: &RecordStore, cx: &mut Context) {
        cx.save_csv("huarong", &spreadsheet::write(records, cx.local_date));
        self.report = Some(Report::Exported(ExportForm::Spreadsheet, Summary::of_listed(records)));
    }

    /// Lets an import or an export go on. A file is saved as it ends.
    pub(super) fn poll(&mut self, cx: &mut Context) -> Option<Transferred> {
        let ended = self.transfer.poll();
        if self.exporting == Some(ExportForm::Backup) {
            match (self.take_text(), &ended) {
                (text, Some(_)) => cx.save_file(("huarong", "json"), "application/json", text),
                (text, None) if !text.is_empty() => cx.emit(Effect::FilePart(text)),
                _ => {}
            }
        }
        self.exporting.take_if(|_| ended.is_some());
        ended
    }

    /// What the export has written since the last call.
    pub(super) fn take_text(&self) -> String {
        self.progress.text.take()
    }
}
