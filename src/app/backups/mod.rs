//! Saving a backup or a spreadsheet.

mod spreadsheet;

use super::context::Context;
use crate::{
    named::{Named, named_enum},
    records::{
        RecordStore,
        backup::{self, Json},
    },
    text::number,
};

#[derive(Clone, Debug, PartialEq)]
pub enum BackupIntent {
    Export(Export),
    /// The player has chosen a backup, which the platform has yet to read.
    Chosen,
    Import(Result<Json, backup::Error>),
}

named_enum! {
    /// Named by its file's extension.
    Export { Backup = "json", Spreadsheet = "csv" }
}

/// A file for the player to keep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub media_type: &'static str,
    pub text: String,
}

impl Export {
    pub(super) fn file(self, records: &mut RecordStore, cx: &Context) -> File {
        records.read_all();
        let (media_type, text) = match self {
            Self::Backup => ("application/json", backup::write(records.store())),
            Self::Spreadsheet => ("text/csv", spreadsheet::write(records, cx.local_date)),
        };
        let name = format!("huarong-{}.{}", number::date(cx.today()), self.name());
        File { name, media_type, text }
    }
}
