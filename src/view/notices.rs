//! The notices under the board, with the button that each calls for, and the sign of a wait.

use super::Writer;
use crate::{
    app::{
        notices::{Advice, Notice, Notices, Problem},
        pictures::PictureFault,
    },
    records::RecordStore,
};

pub fn show(notices: &Notices, records: &RecordStore, is_waiting: bool, page: Writer) {
    let shown = notices.shown();
    let messages = shown.iter().map(|notice| notice.message(page.words));
    page.text("message", &messages.fold(String::new(), |all, next| page.words.join(&all, &next)));
    page.show("notice", !shown.is_empty());
    let wants_backup = |notice: &Notice| match notice {
        Notice::Advice(advice) => *advice != Advice::DatabaseUnreadable,
        _ => matches!(notice, Notice::Problem(Problem::StorageFull)),
    };
    let has_failed = shown.iter().any(|notice| {
        let Notice::Problem(problem) = notice else { return false };
        matches!(problem, Problem::LoadFailed | Problem::Picture(PictureFault::Unloadable))
    });
    page.show("offer-backup", shown.iter().any(wants_backup));
    let needs_room =
        notices.has(Advice::NearlyFull) || shown.contains(&Notice::Problem(Problem::StorageFull));
    page.show("make-room", needs_room && records.has_spare());
    page.show("try-again", has_failed || notices.has(Advice::DatabaseUnreadable));
    page.show("offer-name", shown.iter().any(|it| matches!(it, Notice::NameReplaced(_))));
    page.show("offer-players", shown.iter().any(|it| matches!(it, Notice::ManyNames(_))));
    page.flag("game", "data-waiting", is_waiting);
}
