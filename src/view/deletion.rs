//! The dialog that deletes many results at once.

use super::Writer;
use crate::{
    app::screens::{Batch, Selection},
    named::Named,
    records::RecordStore,
    text::Phrase,
};

/// `owner` is the player's name, unless the list is of friends' results.
pub fn show_scope(owner: Option<&str>, list: &str, page: Writer) {
    match owner {
        Some(name) => page.fill("delete-scope", Phrase::DeleteScope, &[&name, &list]),
        None => page.text("delete-scope", list),
    }
}

pub fn show_batch(selection: &Selection, records: &RecordStore, page: Writer) {
    let phrase = match selection.batch {
        Batch::Today => Phrase::DeleteToday,
        Batch::Old => Phrase::DeleteOld,
        Batch::All => Phrase::DeleteAll,
    };
    let id = format!("delete-{}", selection.batch.name());
    let count = records.all().iter().filter(|record| selection.has(record)).count();
    page.fill(&id, phrase, &[&count]);
    page.enable(&id, count > 0);
}
