//! Saving, copying and importing backups, and saving a spreadsheet.

mod reminder;
mod spreadsheet;
mod transfer;

pub(super) use reminder::Reminder;
pub(super) use spreadsheet::as_cell;
pub(super) use transfer::Transfer;

use super::{Effect, context::Context};
use crate::{
    named::{Named, named_enum},
    records::{
        PlayerId, RecordStore,
        backup::{self, Backup, Error, Import, Summary, Tally, file},
    },
    text::number,
};

#[derive(Clone, Debug, PartialEq)]
pub enum BackupIntent {
    Export(Export),
    /// The player has chosen a file, which the platform has yet to read.
    Chosen,
    Pasted(String),
    /// The next part of what the platform is reading.
    Read(Result<file::Piece, Error>),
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

/// One import or export runs at a time. It goes on if its dialog is closed.
#[derive(Default)]
pub struct Backups {
    reading: Option<Backup>,
    transfer: Option<Transfer>,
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
        matches!(self.transfer, Some(Transfer::Export(..)))
    }

    /// From 0 to 100, while there is work under way. Reading a file is half of an import.
    pub fn percent_done(&self, records: &RecordStore) -> Option<usize> {
        let share = |(done, whole): (usize, usize), of| of * done / whole.max(1);
        Some(match &self.transfer {
            None => share(self.reading.as_ref()?.progress(), 50),
            Some(Transfer::Import(import, _)) => 50 + share(import.progress(), 50),
            Some(Transfer::Export(export, _)) => share(export.progress(records), 100),
        })
    }

    pub(super) fn is_busy(&self) -> bool {
        self.reading.is_some() || self.transfer.is_some()
    }

    pub(super) fn transfer(&mut self) -> Option<&mut Transfer> {
        self.transfer.as_mut()
    }

    pub(super) fn clear_report(&mut self) {
        self.report = None;
    }

    /// Has the platform read this JSON, or else the chosen file.
    pub(super) fn start_reading(&mut self, json: Option<String>, cx: &mut Context) {
        (self.reading, self.report) = (Some(Backup::default()), None);
        cx.emit(Effect::ReadBackup(json));
    }

    /// Returns the backup once it is whole.
    pub(super) fn read(&mut self, piece: Result<file::Piece, Error>) -> Option<Backup> {
        let backup = self.reading.as_mut()?;
        match piece.and_then(|piece| backup.read(piece)) {
            Ok(is_whole) => self.reading.take_if(|_| is_whole),
            Err(error) => {
                (self.reading, self.report) = (None, Some(Report::Refused(error)));
                None
            }
        }
    }

    pub(super) fn start_import(&mut self, import: Import, saver: Option<PlayerId>) {
        self.transfer = Some(Transfer::Import(Box::new(import), saver));
    }

    pub(super) fn start_export(&mut self, form: Export, records: &RecordStore) {
        let limit = if form == Export::Text { backup::MAX_TEXT_BYTES } else { backup::MAX_BYTES };
        let export = backup::Export::start(records, limit);
        (self.transfer, self.report) = (Some(Transfer::Export(export, form)), None);
    }

    pub(super) fn save_spreadsheet(&mut self, records: &RecordStore, cx: &mut Context) {
        save_csv("huarong", &spreadsheet::write(records, cx.local_date), cx);
        self.report = Some(Report::Exported(Export::Spreadsheet, Summary::of_listed(records)));
    }

    /// Hands on what a file has so far, so that a large one is never held whole.
    pub(super) fn hand_over(&mut self, cx: &mut Context) {
        if let Some(Transfer::Export(export, Export::Backup)) = &mut self.transfer {
            cx.emit(Effect::FilePart(export.take_text()));
        }
    }

    /// Returns the text that is to be copied, if that is what it was for.
    pub(super) fn end_transfer(&mut self, cx: &mut Context) -> Option<String> {
        match self.transfer.take()? {
            Transfer::Import(import, saver) => {
                self.report = Some(Report::Imported(import.tally, saver));
            }
            Transfer::Export(mut export, form) => {
                self.report = Some(Report::Exported(form, export.summary));
                if form == Export::Text {
                    return Some(export.take_text());
                }
                save(("huarong", form), "application/json", export.take_text(), cx);
            }
        }
        None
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
