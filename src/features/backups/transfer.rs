//! Seeing an import or an export through.

use super::{
    file::BackupError,
    import::Import,
    reading::Backup,
    state::{
        BACKUP_DIALOG, Backups, COPY_BUTTON, ExportForm, PASTE_BACKUP_DIALOG, Report, Transferred,
    },
    tally::{ListArrival, ResultList, Tally},
    warnings::{advise, heed_advice},
};
use crate::{
    features::{players, scores, sharing},
    game::Table,
    shell::{App, Delivery, Effect, Event, Redraw},
    text::Phrase,
};

pub fn end_reading(app: &mut App, outcome: Result<Backup, BackupError>) {
    app.cx.redraw(Redraw::Everything);
    match (outcome, app.screens.is_open(PASTE_BACKUP_DIALOG)) {
        (Ok(backup), was_pasted) => {
            if was_pasted {
                app.close_dialog();
                open_backup_dialog(app);
            }
            start_import(app, backup);
        }
        (Err(error), true) => app.screens.refuse(error),
        (Err(error), false) => report(app, Report::Refused(error)),
    }
}

pub fn open_backup_dialog(app: &mut App) {
    if !app.notices.has(Phrase::SeeReport) {
        app.get_mut::<Backups>().report = None;
    }
    heed_advice(app);
    if app.has_storage && !app.records.known().is_empty() {
        app.cx.emit(Effect::KeepStorage { may_prompt: true });
    }
    app.open_dialog(BACKUP_DIALOG);
}

/// Lets an import or an export go on, as far as the database has answered.
pub fn advance(app: &mut App) {
    let backups = app.states.get_mut::<Backups>();
    let ending = match backups.poll(&mut app.cx) {
        None if backups.is_busy() => return app.cx.redraw(Redraw::Board),
        None => return,
        Some(Transferred::Import(import, saver)) => {
            Report::Imported(end_import(app, *import), saver)
        }
        Some(Transferred::Export(form, summary)) => {
            if form == ExportForm::Text {
                let text = backups.take_text();
                sharing::deliver(app, COPY_BUTTON, Delivery::plain(text));
            }
            Report::Exported(form, summary)
        }
    };
    app.states.get_mut::<Backups>().reminder.answer(&mut app.records);
    report(app, ending);
}

fn start_import(app: &mut App, backup: Backup) {
    let (player, saver, ids) =
        (app.player(), backup.player(), app.records.roster().ids(app.player()));
    let is_newcomer =
        players::has_made_up_name(app, player) && !app.records.known().iter().any(|it| ids.own(it));
    let import = Import::start(backup, app);
    app.states.get_mut::<Backups>().start_import(import, saver, app.records.store());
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
