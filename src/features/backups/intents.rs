use super::{
    BackupError, Backups, ExportForm, MAX_TEXT_BYTES,
    room::RoomIntent,
    state::{BACKUP_DIALOG, PASTE_BACKUP_DIALOG, Report},
    tally::{ListArrival, ResultList},
    text::Piece,
    transfer::{advance, open_backup_dialog, read_piece, start_export, start_reading},
    warnings::{check_storage, mark_advice_read, protect_records_after_win},
};
use crate::features::{
    players::{self, PlayerChange},
    prelude::*,
    scores::{self, RANKING_TAB, STATS_TAB},
};

/// Email adds line breaks and words to the text that was copied.
const MAX_PASTED_BYTES: usize = MAX_TEXT_BYTES + MAX_TEXT_BYTES / 4;

#[derive(Clone, Debug, PartialEq)]
pub enum BackupIntent {
    Open,
    Export(ExportForm),
    /// The player has chosen a file, which the platform has yet to read.
    Chosen,
    Pasted(String),
    /// The next part of what the platform is reading.
    Read(Result<Piece, BackupError>),
    /// Go to the list of the import's arrival with this index.
    Show(usize),
    /// The player says that the import's results are their own.
    Claim,
}

pub fn parse(control: Control) -> Option<AnyIntent> {
    Some(match (control.name, control.value) {
        ("open", BACKUP_DIALOG) => BackupIntent::Open.into(),
        ("open", PASTE_BACKUP_DIALOG) => ScreenIntent::Open(PASTE_BACKUP_DIALOG).into(),
        ("confirm", PASTE_BACKUP_DIALOG) => {
            BackupIntent::Pasted(control.typed("pasted-backup")).into()
        }
        ("export", _) => BackupIntent::Export(control.choice()?).into(),
        ("show-arrival", _) => BackupIntent::Show(control.number()? as usize).into(),
        ("claim-import", _) => BackupIntent::Claim.into(),
        ("make-room", _) => RoomIntent::Ask.into(),
        _ => return None,
    })
}

impl Intent for BackupIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        let backups = app.get::<Backups>();
        match (*self, backups.report.as_ref()) {
            (Self::Open, _) => open_backup_dialog(app),
            (Self::Read(piece), _) => read_piece(app, piece),
            _ if backups.is_busy() => {}
            (Self::Export(form), _) => start_export(app, form),
            (Self::Chosen, _) => start_reading(app, None),
            (Self::Pasted(text), _) if text.len() > MAX_PASTED_BYTES => {
                app.screens.refuse(BackupError::TextTooLong);
            }
            (Self::Pasted(text), _) => start_reading(app, Some(text)),
            (Self::Show(index), Some(Report::Imported(tally, _))) => {
                if let Some(&arrival) = tally.arrivals.get(index) {
                    show_arrival(app, arrival);
                }
            }
            (Self::Claim, Some(&Report::Imported(_, Some(saver)))) => {
                let (present, saver) = (app.player(), app.records.roster().resolve(saver));
                // A name that was typed here stays, and one that was made up gives way.
                let (player, into) = if players::has_made_up_name(app, present) {
                    (present, saver)
                } else {
                    (saver, present)
                };
                PlayerChange::Merge { player, into }.ask(app);
            }
            (Self::Show(_) | Self::Claim, _) => {}
        }
    }

    fn weight(&self) -> Weight {
        if let Self::Read(_) = self { Weight::Frequent } else { Weight::Major }
    }

    fn wait(&self, app: &mut App) -> Option<Wait> {
        app.wait_for_records()
            .filter(|_| matches!(self, Self::Chosen | Self::Pasted(_) | Self::Export(_)))
    }
}

/// For a backup that was pasted in some other dialog.
pub fn offer_pasted(app: &mut App, text: &str) {
    app.replace_dialogs(PASTE_BACKUP_DIALOG);
    app.get_mut::<Backups>().pasted = text.into();
}

pub fn on_event(app: &mut App, event: Event) {
    match event {
        Event::StoreAnswered => advance(app),
        Event::StoreChanged => check_storage(app),
        Event::Configured(_) => app.later(check_storage),
        Event::Won => protect_records_after_win(app),
        Event::Dismissing => mark_advice_read(app),
        Event::DialogsChanged => app.get_mut::<Backups>().pasted = String::new(),
        _ => {}
    }
}

fn show_arrival(app: &mut App, ListArrival { destination, is_ranked, .. }: ListArrival) {
    match destination {
        ResultList::Mode(mode) => {
            app.show_tab(if is_ranked { RANKING_TAB } else { STATS_TAB });
            scores::list_mode(app, Some(mode));
        }
        ResultList::Tab(name, _) => app.show_tab(app.tab_named(name).unwrap_or(RANKING_TAB)),
    }
}
