//! The backup dialog: the work that is under way, or how it ended.

use super::{
    Backups, ExportForm,
    export::{Gap, Summary},
    room::has_spare,
    state::{BACKUP_DIALOG, COPY_BUTTON, PASTE_BACKUP_DIALOG, Report},
    tally::{ListArrival, ResultList, Tally},
};
use crate::features::{prelude::*, sharing};

const CALLS_FOR_BACKUP: [Phrase; 6] = [
    Phrase::StorageFull,
    Phrase::NearlyFull,
    Phrase::DatabaseLost,
    Phrase::ImportUnfinished,
    Phrase::BackupOffer,
    Phrase::SeeReport,
];
const BUTTONS: [&str; 4] = ["save-backup", COPY_BUTTON, "paste-backup", "save-spreadsheet"];

pub fn show(app: &App, page: Writer) {
    page.show("offer-backup", CALLS_FOR_BACKUP.into_iter().any(|phrase| app.notices.has(phrase)));
    let needs_room = app.notices.has(Phrase::NearlyFull) || app.notices.has(Phrase::StorageFull);
    page.show("make-room", needs_room && has_spare(&app.records));
    match app.screens.dialog() {
        Some(BACKUP_DIALOG) => show_dialog(app, page),
        Some(PASTE_BACKUP_DIALOG) => {
            let is_reading = app.get::<Backups>().reading.is_some();
            page.say(
                "paste-backup-hint",
                if is_reading { Phrase::Importing } else { Phrase::PasteBackupHint },
            );
        }
        _ => {}
    }
}

pub fn prefill(app: &App, dialog: Dialog, page: Writer) {
    if dialog == PASTE_BACKUP_DIALOG {
        page.field("pasted-backup", &app.get::<Backups>().pasted);
    }
}

fn show_dialog(app: &App, page: Writer) {
    let (backups, records, present) = (app.get::<Backups>(), &app.records, app.player());
    let (words, is_busy) = (page.words, backups.is_busy());
    for id in BUTTONS {
        page.enable(id, !is_busy);
    }
    page.flag("backup-file", "disabled", is_busy);
    sharing::show_copied(app, COPY_BUTTON, Phrase::CopyBackup, page);

    let (mut said, mut error, mut rows, mut saver) =
        (String::new(), String::new(), Vec::new(), None);
    match backups.report.as_ref() {
        None if is_busy && backups.exporting.is_some() => {
            said = words.say(Phrase::Exporting).into();
        }
        None if is_busy => said = words.say(Phrase::Importing).into(),
        None => {}
        Some(Report::Refused(cause)) => error = Message::from(cause.clone()).text(words),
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

pub fn show_progress(app: &App, page: Writer) {
    if app.screens.dialog() != Some(BACKUP_DIALOG) {
        return;
    }
    let percent = app.get::<Backups>().percent_done().map(|percent| percent.to_string());
    page.show("backup-progress", percent.is_some());
    page.attribute("backup-progress", "value", percent.as_deref());
}

fn explain_export(form: ExportForm, summary: Summary, words: &Catalogue) -> String {
    let Summary { gap, unreadable, has_photo, has_other_pictures, has_membership } = summary;
    let (is_text, is_file) = (form == ExportForm::Text, form == ExportForm::Backup);
    let is_cut = matches!(gap, Some(Gap::Replays | Gap::Results(_)));
    let is_private = has_photo || has_other_pictures || has_membership;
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
        (Phrase::LacksMembership, (is_text && has_membership).into()),
        (Phrase::FileHoldsAll, (is_text && (is_cut || is_private)).into()),
        (Phrase::KeepText, (is_text && !is_cut).into()),
        (Phrase::FileHasPhotos, (is_file && (has_photo || has_other_pictures)).into()),
        (Phrase::FileHasMembership, (is_file && has_membership).into()),
        (Phrase::SavedAsFile, is_file.into()),
    ];
    with_counts(lack, &notes, words)
}

fn explain_tally(tally: &Tally, words: &Catalogue) -> String {
    let counts = if tally.skipped == 0 { Phrase::ImportedAll } else { Phrase::Imported };
    let notes = [
        (Phrase::ReplaysRestored, tally.replays_restored),
        (Phrase::ResultsLeftOut, tally.left_out),
        (Phrase::ReplaysLeftOut, tally.replays_left_out),
        (Phrase::GamesLeftOut, tally.games_left_out),
    ];
    let said = with_counts(words.fill(counts, &[&tally.added, &tally.skipped]), &notes, words);
    let said = tally.notes.iter().fold(said, |said, note| words.join(&said, &note.text(words)));
    with_counts(said, &[(Phrase::NewerEntries, tally.newer)], words)
}

/// The cells are a mode or a tab, its count of results, and what the button does.
fn arrival_rows(arrivals: &[ListArrival], words: &Catalogue) -> Vec<Row> {
    let row = |(index, arrival): (usize, &ListArrival)| {
        let count = words.fill(Phrase::ResultCount, &[&arrival.count]);
        let name = match arrival.destination {
            ResultList::Mode(mode) => names::mode(mode, words),
            ResultList::Tab(_, name) => words.say(name).into(),
        };
        Row::with_button(vec![name, count, words.say(Phrase::Show).into()], &index)
    };
    arrivals.iter().enumerate().map(row).collect()
}
