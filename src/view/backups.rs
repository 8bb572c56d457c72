//! The backup dialog: the work that is under way, or how it ended.

use super::{Row, Writer, names, sharing::show_copied};
use crate::{
    app::{
        backups::{Backups, Export, Report},
        screens::FormError,
        sharing::{Outbox, Parcel},
    },
    records::{
        PlayerId, RecordStore,
        backup::{Arrival, Destination, Gap, PhotoLeftOut, Summary, Tally},
    },
    text::{Catalogue, Phrase},
};

const BUTTONS: [&str; 4] = ["save-backup", "copy-backup", "paste-backup", "save-spreadsheet"];

pub fn show(
    backups: &Backups,
    records: &RecordStore,
    (present, outbox): (PlayerId, &Outbox),
    page: Writer,
) {
    let (words, is_busy) = (page.words, backups.is_busy());
    for id in BUTTONS {
        page.enable(id, !is_busy);
    }
    page.flag("backup-file", "disabled", is_busy);
    show_copied(outbox, Parcel::Backup, Phrase::CopyBackup, page);

    let (mut said, mut error, mut rows, mut saver) =
        (String::new(), String::new(), Vec::new(), None);
    match backups.report() {
        None if is_busy && backups.is_exporting() => said = words.say(Phrase::Exporting).into(),
        None if is_busy => said = words.say(Phrase::Importing).into(),
        None => {}
        Some(Report::Refused(cause)) => error = FormError::Backup(cause.clone()).message(words),
        Some(&Report::Exported(form, summary)) => said = explain_export(form, summary, words),
        Some(Report::Imported(tally, player)) => {
            said = explain_tally(tally, words);
            rows = arrival_rows(&tally.arrivals, words);
            let other = player.and_then(|id| records.roster().player(id));
            saver = other.filter(|other| other.id != present);
        }
    }
    page.text("tally", &said);
    page.text("backup-dialog-error", &error);
    page.rows("arrivals", &rows);
    page.show("saver", saver.is_some());
    if let Some(saver) = saver {
        page.fill("saver-name", Phrase::SavedBy, &[&saver.name]);
    }
}

pub fn show_progress(backups: &Backups, page: Writer) {
    let percent = backups.percent_done().map(|percent| percent.to_string());
    page.show("backup-progress", percent.is_some());
    page.attribute("backup-progress", "value", percent.as_deref());
}

fn explain_export(form: Export, summary: Summary, words: &Catalogue) -> String {
    let Summary { gap, unreadable, has_photo, has_other_pictures } = summary;
    let (is_text, is_file) = (form == Export::Text, form == Export::Backup);
    let is_cut = matches!(gap, Some(Gap::Replays | Gap::Results(_)));
    let lack = match gap {
        None => String::new(),
        Some(Gap::Replays) => words.say(Phrase::LacksReplays).into(),
        Some(Gap::Results(count)) => words.fill(Phrase::LacksResults, &[&count]),
        Some(Gap::Database) => words.say(Phrase::LacksDatabase).into(),
    };
    let notes = [
        (Phrase::LacksUnreadable, unreadable),
        (Phrase::LacksPhoto, (is_text && has_photo).into()),
        (Phrase::LacksPictures, (is_text && has_other_pictures).into()),
        (Phrase::FileHoldsAll, (is_text && (is_cut || has_photo || has_other_pictures)).into()),
        (Phrase::KeepText, (is_text && !is_cut).into()),
        (Phrase::FileHasPhotos, (is_file && (has_photo || has_other_pictures)).into()),
        (Phrase::SavedAsFile, is_file.into()),
    ];
    with_notes(lack, &notes, words)
}

fn explain_tally(tally: &Tally, words: &Catalogue) -> String {
    let counts = if tally.skipped == 0 { Phrase::ImportedAll } else { Phrase::Imported };
    let notes = [
        (Phrase::ReplaysRestored, tally.replays_restored),
        (Phrase::ResultsLeftOut, tally.left_out),
        (Phrase::ReplaysLeftOut, tally.replays_left_out),
        (Phrase::GamesLeftOut, tally.games_left_out),
        (Phrase::OwnPhotoKept, (tally.photo_left_out == Some(PhotoLeftOut::HasOwn)).into()),
        (Phrase::NoRoomForPhoto, (tally.photo_left_out == Some(PhotoLeftOut::NoRoom)).into()),
        (Phrase::PicturesLeftOut, tally.pictures_left_out),
        (Phrase::OwnSettingsKept, tally.has_other_settings.into()),
        (Phrase::NewerEntries, tally.newer),
    ];
    with_notes(words.fill(counts, &[&tally.added, &tally.skipped]), &notes, words)
}

/// Adds each phrase whose count is above 0, filled with that count.
fn with_notes(said: String, notes: &[(Phrase, usize)], words: &Catalogue) -> String {
    let told = notes.iter().filter(|(_, count)| *count > 0);
    told.fold(said, |said, (phrase, count)| words.join(&said, &words.fill(*phrase, &[count])))
}

/// The cells are a mode or a place, its count of results, and what the button does.
fn arrival_rows(arrivals: &[Arrival], words: &Catalogue) -> Vec<Row> {
    let row = |(index, arrival): (usize, &Arrival)| {
        let count = words.fill(Phrase::ResultCount, &[&arrival.count]);
        let name = match arrival.destination {
            Destination::Mode(mode) => names::mode(mode, words),
            Destination::Dailies => words.say(Phrase::Daily).into(),
            Destination::Contests => words.say(Phrase::Contests).into(),
            Destination::Friends => words.say(Phrase::Friends).into(),
            Destination::Trail => words.say(Phrase::TrailAndDrills).into(),
        };
        let cells = vec![name, count, words.say(Phrase::Show).into()];
        Row { label: cells.join(", "), cells, value: index.to_string(), is_current: false }
    };
    arrivals.iter().enumerate().map(row).collect()
}
