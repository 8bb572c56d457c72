//! Keeping the records safe: backups, spreadsheets, and warnings when storage is full or failing.

mod export;
mod file;
mod fitting;
mod import;
mod intents;
mod offers;
mod reading;
mod room;
mod spreadsheet;
mod state;
mod tally;
mod text;
mod transfer;
mod view;
mod warnings;

pub use export::Exporter;
pub use file::{BackupError, MAX_BACKUP_BYTES, MAX_TEXT_BYTES, TransferProgress};
pub use import::Import;
pub use intents::{BackupIntent, offer_pasted};
pub use reading::Backup;
pub use state::{Backups, ExportForm};
pub use text::{TextReader, has_backup};

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Backups>,
    parse: intents::parse,
    on_event: intents::on_event,
    show: view::show,
    show_move: view::show_progress,
    prefill: view::prefill,
    ..Feature::EMPTY
};
