//! Seeing an import or an export through.

use std::rc::Rc;

use super::{
    Backup, BackupError, Backups, ExportForm, Exporter, Import, MAX_BACKUP_BYTES, MAX_TEXT_BYTES,
    export::Summary,
    offers::answer_offer,
    spreadsheet,
    state::{BACKUP_DIALOG, COPY_BUTTON, PASTE_BACKUP_DIALOG, Report, Transferred},
    tally::{ListArrival, ResultList, Tally},
    text::Piece,
    warnings::{advise, mark_advice_read},
};
use crate::{
    features::{players, prelude::*, scores, sharing},
    store::Task,
};

/// Has the platform read this text, or else the chosen file.
pub fn start_reading(app: &mut App, text: Option<String>) {
    let Backups { reading, report, .. } = app.states.get_mut();
    (*reading, *report) = (Some(Backup::new(app.records.policies().clone())), None);
    app.cx.emit(Effect::ReadBackup(text));
}

pub fn read_piece(app: &mut App, piece: Result<Piece, BackupError>) {
    let Some(mut backup) = app.get_mut::<Backups>().reading.take() else { return };
    app.cx.redraw(Redraw::Board);
    let was_pasted = app.screens.is_open(PASTE_BACKUP_DIALOG);
    match piece.and_then(|piece| backup.read(piece)) {
        Ok(false) => return app.get_mut::<Backups>().reading = Some(backup),
        Ok(true) => {
            if was_pasted {
                app.close_dialog();
                open_backup_dialog(app);
            }
            start_import(app, backup);
        }
        Err(error) if was_pasted => app.screens.refuse(error),
        Err(error) => report(app, Report::Refused(error)),
    }
    app.cx.redraw(Redraw::Everything);
}

pub fn start_export(app: &mut App, form: ExportForm) {
    let (backups, records) = (app.states.get_mut::<Backups>(), &app.records);
    if form == ExportForm::Spreadsheet {
        backups.report = Some(Report::Exported(form, Summary::of_listed(records)));
        return app.cx.save_csv("huarong", &spreadsheet::write(records, app.cx.local_date));
    }
    (backups.progress, backups.exporting, backups.report) = (Rc::default(), Some(form), None);
    let limit = if form == ExportForm::Text { MAX_TEXT_BYTES } else { MAX_BACKUP_BYTES };
    let export = Exporter::start(records, limit, backups.progress.clone());
    let writing = export.finish(records.store().clone());
    backups.transfer = Task::new(async move { Transferred::Export(form, writing.await) });
    sharing::clear_copied(app);
    advance(app);
}

pub fn open_backup_dialog(app: &mut App) {
    if !app.notices.has(Phrase::SeeReport) {
        app.get_mut::<Backups>().report = None;
    }
    mark_advice_read(app);
    if app.has_storage && !app.records.known().is_empty() {
        app.cx.emit(Effect::KeepStorage { may_prompt: true });
    }
    app.open_dialog(BACKUP_DIALOG);
}

/// Lets an import or an export go on, as far as the database has answered.
pub fn advance(app: &mut App) {
    let backups = app.states.get_mut::<Backups>();
    let ending = match backups.transfer.poll() {
        None if backups.is_busy() => {
            let part = backups
                .exporting
                .filter(|&it| it == ExportForm::Backup)
                .map(|_| backups.progress.text.take());
            app.cx.reaction.effects.extend(part.filter(|it| !it.is_empty()).map(Effect::FilePart));
            return app.cx.redraw(Redraw::Board);
        }
        None => return,
        Some(Transferred::Import(import, saver)) => {
            Report::Imported(end_import(app, *import), saver)
        }
        Some(Transferred::Export(form, summary)) => {
            backups.exporting = None;
            match backups.progress.text.take() {
                text if form == ExportForm::Text => {
                    sharing::deliver(app, COPY_BUTTON, sharing::Route::Copy, Delivery::plain(text));
                }
                text => app.cx.save_file(("huarong", "json"), "application/json", text),
            }
            Report::Exported(form, summary)
        }
    };
    answer_offer(app);
    report(app, ending);
}

fn start_import(app: &mut App, backup: Backup) {
    let (player, saver, ids) =
        (app.player(), backup.rest.last_player(), app.records.roster().ids(app.player()));
    let is_newcomer =
        players::has_made_up_name(app, player) && !app.records.known().iter().any(|it| ids.own(it));
    let (import, backups) = (Import::start(backup, app), app.states.get_mut::<Backups>());
    backups.progress = Rc::default();
    let writing = import.write(app.records.store().clone(), backups.progress.clone());
    backups.transfer = Task::new(async move { Transferred::Import(writing.await.into(), saver) });
    // Someone who has only just arrived is taken to be the person who saved the backup.
    if let Some(saver) = saver.filter(|_| is_newcomer) {
        app.records.merge_players(&[player], app.records.roster().resolve(saver));
    }
    advance(app);
}

fn end_import(app: &mut App, import: Import) -> Tally {
    let tally = import.finish(app);
    // Behind the dialog, an empty ranking would say that nothing had come.
    let (table, ranked) = (Table::of(app.game()), tally.arrivals.iter().filter(|it| it.is_ranked));
    if let Some(&ListArrival { destination: ResultList::Mode(mode), .. }) =
        ranked.max_by_key(|it| it.count)
        && !app.records.all().iter().any(|record| table.ranks(record))
    {
        scores::list_mode(app, Some(mode));
    }
    app.reload_games();
    app.publish(Event::Imported);
    tally
}

/// If the dialog has been closed meanwhile, a notice leads back to it.
fn report(app: &mut App, report: Report) {
    let is_news =
        !matches!(&report, Report::Exported(_, summary) if summary.has_every_result_and_replay());
    app.get_mut::<Backups>().report = Some(report);
    advise(app, Phrase::SeeReport, is_news && !app.screens.is_open(BACKUP_DIALOG));
    app.cx.redraw(Redraw::Everything);
}
