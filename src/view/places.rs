//! The bar of places, and the tabs and modes inside them.

use super::{Row, Writer, names};
use crate::{
    app::screens::{Screens, Tab},
    named::Named,
    play::Mode,
    puzzle::Size,
    records::{Game, ModeCounts, Origin, Record, RecordStore},
    text::Phrase,
};

/// The sides of the boards that are listed even without results.
const USUAL_SIDES: [usize; 3] = [3, 4, 5];

pub fn show_bar(screens: &Screens, is_reviewing: bool, page: Writer) {
    let tab = screens.shown_tab(is_reviewing);
    page.press("place", tab.place().name());
    page.attribute("game", "data-tab", Some(tab.name()));
    page.flag("game", "data-away", screens.hides_board(is_reviewing));
    // The page keeps an entry of the browser's history for each.
    page.attribute("game", "data-depth", Some(&screens.depth(is_reviewing).to_string()));
}

pub fn show_tabs(open: Tab, records: &RecordStore, page: Writer) {
    for &tab in Tab::ALL.iter().filter(|&&tab| tab != Tab::Play) {
        page.show(tab.name(), tab == open || (tab, open) == (Tab::Ranking, Tab::Play));
    }
    page.show("trail-tabs", open.place() == Tab::Trail);
    let is_in_scores = open.place() == Tab::Ranking;
    page.show("tabs", is_in_scores && open != Tab::Contest);
    page.show("modes", matches!(open, Tab::Ranking | Tab::Stats));
    page.show("contest-head", open == Tab::Contest);
    page.show("contest-foot", open == Tab::Contest);
    page.show("toolbar", is_in_scores || open == Tab::Play);
    page.show("friends-tab", open == Tab::Friends || records.not_fresh().any(Record::is_challenge));
    page.press("tab", open.name());
    page.show("delete-warning", false);
    if !is_in_scores {
        page.show("show-more", false);
    }
}

/// A button for each mode's table, whose cells are the mode and its count of results.
pub fn show_modes(
    screens: &Screens,
    on_board: &Game,
    (counts, records): (&mut ModeCounts, &RecordStore),
    page: Writer,
) {
    let (words, own_mode) = (page.words, on_board.listed_mode());
    let has_own_table = screens.tab() == Tab::Ranking && on_board.source.origin != Origin::Fresh;
    let listed = screens.list().shown_mode().or((!has_own_table).then_some(own_mode));
    let sizes = USUAL_SIDES.iter().filter_map(|&side| Size::new(side, side).ok());
    let always: Vec<Mode> = sizes
        .map(|size| Mode { size, ..Mode::default() })
        .chain([own_mode])
        .chain(listed)
        .collect();

    let mut rows = Vec::new();
    if has_own_table {
        let label = names::game(own_mode, on_board.source, words);
        let cells = vec![label.clone(), String::new()];
        rows.push(Row { cells, label, value: String::new(), is_current: listed.is_none() });
    }
    for (mode, count) in counts.list(records, &always) {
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
