//! The tabs of Scores, the best to beat, and the dialog that deletes many results at once.

use super::{
    FRIENDS_TAB, Lists, RANKING_TAB, Results, STATS_TAB,
    batch::Batch,
    of, session,
    state::{DELETE_DIALOG, listed_mode, listed_table, selection},
    stats,
};
use crate::features::{prelude::*, settings};

pub fn show(app: &App, page: Writer) {
    let tab = app.screens.shown_tab();
    let (is_in_scores, has_ranking) =
        (tab.place == RANKING_TAB.place, matches!(tab, Tab::PLAY | RANKING_TAB));
    page.text("best", &best_to_beat(app).unwrap_or_default());
    page.text("caption", &list_name(app));
    page.show("tabs", is_in_scores);
    page.show("toolbar", is_in_scores || tab == Tab::PLAY);
    page.show(
        "friends-tab",
        tab == FRIENDS_TAB || app.records.except_fresh_deals().any(Record::is_challenge),
    );
    page.show("delete-warning", false);
    if !is_in_scores {
        page.show("show-more", false);
        page.show("delete-many", false);
    }
    page.show("modes", matches!(tab, RANKING_TAB | STATS_TAB));
    if matches!(tab, RANKING_TAB | STATS_TAB) {
        show_modes(app, page);
    }
    let results = Results::new(app, UndoAction::Deletion);
    page.show(RANKING_TAB.name, has_ranking);
    if has_ranking {
        results.show_ranking(listed_table(app), settings::of(app).order(), page);
    }
    if app.show_if_open(FRIENDS_TAB, page) {
        results.show_friends(page);
    }
    if app.show_if_open(STATS_TAB, page) {
        let (mode, mut history) = (listed_mode(app), app.get::<Lists>().history.borrow_mut());
        let metric = settings::of(app).metric().suited_to(mode);
        page.flag("panel", "data-untimed", !mode.is_timed());
        history.update(&app.records, &results.scores.player, mode, metric);
        stats::show(&results, &history, metric, page);
    }
    session::show(app, page);
    if app.screens.dialog() == Some(DELETE_DIALOG) {
        show_batches(app, page);
    }
}

/// The player's best result in the game's table, in words.
pub fn best_to_beat(app: &App) -> Option<String> {
    let (words, table) = (app.words(), Table::of(app.game()));
    let best = of(app).own_best(table, Order::Time)?;
    let figure = match (table, best.time(), best.extra_moves()) {
        (_, Some(time_ms), _) => number::clock(time_ms.into()),
        (Table::Mode(_), _, Some(extra)) => format!("+{extra}"),
        _ => words.fill(Phrase::MoveCount, &[&best.moves]),
    };
    Some(words.fill(Phrase::BestTime, &[&figure]))
}

/// What the open tab lists.
fn list_name(app: &App) -> String {
    let (game, words) = (app.game(), app.words());
    match (app.screens.tab(), app.get::<Lists>().list.shown_mode) {
        (FRIENDS_TAB, _) => words.say(Phrase::FriendsCaption).into(),
        (RANKING_TAB | Tab::PLAY, None) => names::game(game.listed_mode(), game.source, words),
        _ => names::mode(listed_mode(app), words),
    }
}

/// The sides of the boards that are listed even without results.
const USUAL_SIDES: [usize; 3] = [3, 4, 5];

fn usual_modes() -> impl Iterator<Item = Mode> {
    let sizes = USUAL_SIDES.iter().filter_map(|&side| Size::new(side, side).ok());
    sizes.map(|size| Mode { size, ..Mode::default() })
}

/// The usual modes, and any other that has been played here, small boards first.
pub fn played_modes(app: &App) -> Vec<Mode> {
    let (usual, counts) = (usual_modes().collect::<Vec<_>>(), &app.get::<Lists>().mode_counts);
    counts.borrow_mut().list(&app.records, &usual).into_iter().map(|it| it.0).collect()
}

/// A button for each mode's table, whose cells are the mode and its count of results.
fn show_modes(app: &App, page: Writer) {
    let (on_board, lists) = (app.game(), app.get::<Lists>());
    let (words, own_mode) = (page.words, on_board.listed_mode());
    let has_own_table = app.screens.tab() == RANKING_TAB && on_board.source.origin != Origin::Fresh;
    let listed = lists.list.shown_mode.or((!has_own_table).then_some(own_mode));
    let always: Vec<Mode> = usual_modes().chain([own_mode]).chain(listed).collect();

    let mut rows = Vec::new();
    if has_own_table {
        let label = names::game(own_mode, on_board.source, words);
        let cells = vec![label.clone(), String::new()];
        rows.push(Row { cells, label, value: String::new(), is_current: listed.is_none() });
    }
    for (mode, count) in lists.mode_counts.borrow_mut().list(&app.records, &always) {
        let badge = if count == 0 { String::new() } else { count.to_string() };
        let results = words.fill(Phrase::ResultCount, &[&count]);
        rows.push(Row {
            cells: vec![names::short_mode(mode, words), badge],
            label: format!("{} {results}", names::short_mode(mode, words)),
            value: mode.to_text(),
            is_current: listed == Some(mode),
        });
    }
    page.rows("modes", &rows);
    page.press("list-mode", &listed.map(Mode::to_text).unwrap_or_default());
}

fn show_batches(app: &App, page: Writer) {
    let (tab, list) = (app.screens.tab(), list_name(app));
    let owned =
        page.words.fill(Phrase::DeleteScope, &[&app.records.roster().name(app.player()), &list]);
    page.text("delete-scope", if tab == FRIENDS_TAB { &list } else { &owned });
    page.show("delete-spares", tab == STATS_TAB);
    for (batch, phrase) in [
        (Batch::Today, Phrase::DeleteToday),
        (Batch::Old, Phrase::DeleteOld),
        (Batch::All, Phrase::DeleteAll),
    ] {
        let (id, selection) = (format!("delete-{}", batch.name()), selection(app, batch));
        let count = app.records.all().iter().filter(|record| selection.has(record)).count();
        page.fill(&id, phrase, &[&count]);
        page.enable(&id, count > 0);
    }
}
