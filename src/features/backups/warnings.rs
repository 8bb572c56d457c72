//! Telling the player how their storage stands.

use super::{
    Backups,
    file::IMPORTING_SETTING,
    offers::{answer_offer, offer_backup},
    room::is_nearly_full,
};
use crate::{features::prelude::*, store::LOST_SETTING};

pub fn check_storage(app: &mut App) {
    let (records, is_busy) = (&app.records, app.get::<Backups>().is_busy());
    let is_full = records.store().is_full();
    let lasting = |phrase| Notice::new(phrase, Lifetime::Page);
    let mut told_once = vec![
        (lasting(Phrase::StorageFull), is_full),
        (lasting(Phrase::NearlyFull), !is_full && is_nearly_full(records)),
        (Phrase::NewerData.into(), records.has_newer_values),
    ];
    // The compact layout shows no older results.
    if !app.is_compact() {
        told_once.push((
            Notice { offers_retry: true, ..lasting(Phrase::DatabaseUnreadable) },
            records.store().is_unreadable(),
        ));
    }
    for (notice, holds) in told_once {
        tell_once(app, notice, holds);
    }
    if !app.is_compact() {
        advise(app, Phrase::DatabaseLost, app.records.setting(LOST_SETTING).is_some());
        advise(
            app,
            Phrase::ImportUnfinished,
            !is_busy && app.records.setting(IMPORTING_SETTING).is_some(),
        );
    }
}

/// Shows a lasting notice if it holds, and otherwise removes it.
pub fn advise(app: &mut App, phrase: Phrase, holds: bool) {
    if !holds {
        app.remove_notice(phrase);
    } else if !app.notices.has(phrase) {
        app.notify(Notice::new(phrase, Lifetime::Page));
    }
}

/// Takes it that the player has read the advice that is shown. That which has a remedy of its own stays.
pub fn mark_advice_read(app: &mut App) {
    if app.notices.has(Phrase::BackupOffer) {
        answer_offer(app);
    }
    for (phrase, setting) in
        [(Phrase::ImportUnfinished, IMPORTING_SETTING), (Phrase::DatabaseLost, LOST_SETTING)]
    {
        if app.notices.has(phrase) {
            app.records.remove_setting(setting);
        }
    }
    for phrase in
        [Phrase::BackupOffer, Phrase::ImportUnfinished, Phrase::DatabaseLost, Phrase::SeeReport]
    {
        app.remove_notice(phrase);
    }
}

pub fn protect_records_after_win(app: &mut App) {
    // There is now more to lose, so a warning that was dismissed comes back.
    app.get_mut::<Backups>().told.retain(|&phrase| phrase != Phrase::StorageFull);
    if app.has_storage && !app.is_compact() {
        app.cx.emit(Effect::KeepStorage { may_prompt: false });
        // A child who is learning can do nothing with the offer, so it waits for an ordinary game.
        if !app.game().source.is_in_course() {
            offer_backup(app);
        }
    }
}

/// Shows a notice when it comes to hold, and removes it when it no longer does.
fn tell_once(app: &mut App, notice: Notice, holds: bool) {
    let (told, phrase) = (&mut app.get_mut::<Backups>().told, notice.message.phrase);
    if !holds {
        told.retain(|&other| other != phrase);
        app.remove_notice(phrase);
    } else if !told.contains(&phrase) {
        told.push(phrase);
        app.notify(notice);
    }
}
