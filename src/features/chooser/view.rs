//! The dialog that chooses a game: a new one, one that waits, or one that was given up.

use super::{
    Chooser, chosen_mode,
    state::{Format, MODE_DIALOG},
};
use crate::{features::prelude::*, play::MAX_BOARDS};

pub fn prefill(app: &App, dialog: Dialog, page: Writer) {
    if let (MODE_DIALOG, Some(mode)) = (dialog, chosen_mode(app)) {
        fill_sides(mode.size, page);
        // Start must not deal something that the player cannot see was chosen.
        let is_usual_size =
            mode.size.width() == mode.size.height() && (3..=5).contains(&mode.size.width());
        page.flag("more-modes", "open", !(is_usual_size && mode.is_plain()));
    }
}

fn fill_sides(size: Size, page: Writer) {
    page.field("width", &size.width().to_string());
    page.field("height", &size.height().to_string());
}

pub fn show(app: &App, page: Writer) {
    let Some(mode) = chosen_mode(app).filter(|_| app.screens.dialog() == Some(MODE_DIALOG)) else {
        return;
    };
    let (games, records, today) = (&app.games, &app.records, app.cx.today());
    if app.get::<Chooser>().has_stale_fields.take() {
        fill_sides(mode.size, page);
    }
    page.press("choose-size", &mode.size.to_string());
    page.check("deal", mode.deal.name());
    page.check("variant", mode.variant.name());
    for id in ["variants", "variants-hint"] {
        page.show(id, mode.is_timed());
    }
    show_format(mode, page);
    for (section, list, heads, action) in [
        ("waiting", "waiting-rows", games.waiting(records), Phrase::Resume),
        ("given-up", "given-up-rows", games.given_up(records), Phrase::BringBack),
    ] {
        page.show(section, !heads.is_empty());
        page.rows(
            list,
            &heads.iter().map(|head| row(head, action, today, page.words)).collect::<Vec<_>>(),
        );
    }
}

fn show_format(mode: Mode, page: Writer) {
    let format = Format::of(mode);
    page.check("format", format.name());
    let hint = match format {
        Format::Single => Phrase::SingleHint,
        Format::Marathon => Phrase::MarathonHint,
        Format::Relay => Phrase::RelayHint,
        Format::Fewest => Phrase::FewestHint,
    };
    page.say("format-hint", hint);
    page.show("marathon", format == Format::Marathon);
    if let Series::Marathon(count) = mode.series {
        let option = |it: u8| Row::with_button(vec![it.to_string()], &it);
        page.rows("board-count", &(2..=MAX_BOARDS).map(option).collect::<Vec<_>>());
        page.field("board-count", &count.to_string());
        page.check("board-count", &count.to_string());
    }
}

/// The cells are the game's name, how far it has got, and what the button does.
fn row(head: &SavedHead, action: Phrase, today: Day, words: &Catalogue) -> Row {
    let record = &head.record;
    let name = match head.rival {
        Some(_) => names::with_kind(record.mode, Phrase::RaceMode, words),
        None => names::dated(names::game(record.mode, record.source, words), record.source, today),
    };
    let name = record
        .source
        .occasion
        .and_then(|it| (it.policy.labels.title)(it.number, words))
        .unwrap_or(name);
    let progress = if head.is_started() {
        words.figures(record.time(), record.moves, record.is_assisted)
    } else {
        words.say(Phrase::NotStarted).into()
    };
    Row::with_button(vec![name, progress, words.say(action).into()], &record.id)
}
