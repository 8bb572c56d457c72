//! The notices under the board, with the button that each calls for, and the sign of a wait.

use super::Writer;
use crate::app::notices::{Notice, Notices, Problem};

pub fn show(notices: &Notices, is_waiting: bool, page: Writer) {
    let shown = notices.shown();
    let messages = shown.iter().map(|notice| notice.message(page.words));
    page.text("message", &messages.fold(String::new(), |all, next| page.words.join(&all, &next)));
    page.show("notice", !shown.is_empty());
    page.show("offer-backup", shown.contains(&Notice::Problem(Problem::StorageFull)));
    page.show("try-again", shown.contains(&Notice::Problem(Problem::LoadFailed)));
    page.show("offer-players", shown.iter().any(|it| matches!(it, Notice::ManyNames(_))));
    page.show("offer-name", shown.iter().any(|it| matches!(it, Notice::NameReplaced(_))));
    page.flag("game", "data-waiting", is_waiting);
}
