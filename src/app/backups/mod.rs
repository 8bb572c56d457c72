//! Saving, copying and importing backups, and saving a spreadsheet.

mod reminder;
mod spreadsheet;

use std::rc::Rc;

pub(super) use reminder::Reminder;
pub(super) use spreadsheet::as_cell;

use super::{Effect, context::Context};
use crate::{
    named::{Named, named_enum},
    records::{
        PlayerId, RecordStore,
        backup::{self, Backup, Error, Import, Progress, Summary, Tally, text::Piece},
    },
    store::{Store, Task},
    text::number,
};

#[derive(Clone, Debug, PartialEq)]
pub enum BackupIntent {
    Export(Export),
    /// The player has chosen a file, which the platform has yet to read.
    Chosen,
    Pasted(String),
    /// The next part of what the platform is reading.
    Read(Result<Piece, Error>),
    /// Go to the table of the import's arrival with this index.
    Show(usize),
    /// The player says that the import's results are their own.
    Claim,
}

named_enum! {
    /// A file is named by its extension.
    Export { Backup = "json", Text = "text", Spreadsheet = "csv" }
}

/// A file for the player to keep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub media_type: &'static str,
    /// What follows any [`Effect::FilePart`]s.
    pub text: String,
}

/// How the latest import or export ended.
pub enum Report {
    Refused(Error),
    /// With the player who saved the backup.
    Imported(Tally, Option<PlayerId>),
    Exported(Export, Summary),
}

/// An import or an export that is done with the store.
pub(super) enum Transferred {
    /// With the player who saved the backup.
    Import(Box<Import>, Option<PlayerId>),
    Export(Export, Summary),
}

/// One import or export runs at a time. It goes on if its dialog is closed.
#[derive(Default)]
pub struct Backups {
    reading: Option<Backup>,
    transfer: Task<Transferred>,
    progress: Rc<Progress>,
    /// The form of the export that is under way.
    exporting: Option<Export>,
    report: Option<Report>,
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

    pub(super) fn set_report(&mut self, report: Option<Report>) {
        self.report = report;
    }

    /// Has the platform read this text, or else the chosen file.
    pub(super) fn start_reading(&mut self, text: Option<String>, cx: &mut Context) {
        (self.reading, self.report) = (Some(Backup::default()), None);
        cx.emit(Effect::ReadBackup(text));
    }

    /// Returns the backup once it is whole, or why it is refused.
    pub(super) fn read(&mut self, piece: Result<Piece, Error>) -> Option<Result<Backup, Error>> {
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

    pub(super) fn start_export(&mut self, form: Export, records: &RecordStore) {
        (self.progress, self.exporting, self.report) = (Rc::default(), Some(form), None);
        let limit = if form == Export::Text { backup::MAX_TEXT_BYTES } else { backup::MAX_BYTES };
        let export = backup::Export::start(records, limit, self.progress.clone());
        let writing = export.finish(records.store().clone());
        self.transfer = Task::new(async move { Transferred::Export(form, writing.await) });
    }

    pub(super) fn save_spreadsheet(&mut self, records: &RecordStore, cx: &mut Context) {
        save_csv("huarong", &spreadsheet::write(records, cx.local_date), cx);
        self.report = Some(Report::Exported(Export::Spreadsheet, Summary::of_listed(records)));
    }

    /// Lets an import or an export go on. A file is saved as it ends.
    pub(super) fn poll(&mut self, cx: &mut Context) -> Option<Transferred> {
        let ended = self.transfer.poll();
        if self.exporting == Some(Export::Backup) {
            match (self.take_text(), &ended) {
                (text, Some(_)) => save(("huarong", Export::Backup), "application/json", text, cx),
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

/// Without a byte order mark, Excel reads the file in the system's own encoding.
pub(super) fn save_csv(title: &str, text: &str, cx: &mut Context) {
    save((title, Export::Spreadsheet), "text/csv", format!("\u{feff}{text}"), cx);
}

fn save((title, form): (&str, Export), media_type: &'static str, text: String, cx: &mut Context) {
    let name = format!("{title}-{}.{}", number::date(cx.today()), form.name());
    cx.emit(Effect::SaveFile(File { name, media_type, text }));
}
