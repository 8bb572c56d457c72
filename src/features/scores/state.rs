use std::cell::RefCell;

use super::{
    History, Scores,
    batch::{Batch, Listed, Selection},
    mode_counts::ModeCounts,
    table_index::TableIndex,
};
use crate::features::prelude::*;

pub const RANKING_TAB: Tab = Tab::first_of("ranking");
pub const STATS_TAB: Tab = RANKING_TAB.sibling("stats");
pub const FRIENDS_TAB: Tab = RANKING_TAB.sibling("friends");
pub const DELETE_DIALOG: Dialog = "delete-dialog";

#[derive(Default)]
pub struct Lists {
    pub list: List,
    // The rest are worked out from the records as they are shown, and are kept to save time.
    pub indexes: RefCell<Vec<TableIndex>>,
    pub history: RefCell<History>,
    pub session: RefCell<History>,
    pub mode_counts: RefCell<ModeCounts>,
}

pub fn of(app: &App) -> Scores<'_> {
    let (records, indexes) = (&app.records, &app.get::<Lists>().indexes);
    Scores {
        records,
        player: records.roster().ids(app.player()),
        local_date: app.cx.local_date,
        indexes,
    }
}

/// Lists this mode, or with `None` the table of the game on the board.
pub fn list_mode(app: &mut App, mode: Option<Mode>) {
    app.get_mut::<Lists>().list.shown_mode = mode;
}

/// The mode whose statistics are shown.
pub fn listed_mode(app: &App) -> Mode {
    app.get::<Lists>().list.shown_mode.unwrap_or(app.game().listed_mode())
}

/// The table that the ranking shows.
pub fn listed_table(app: &App) -> Table {
    app.get::<Lists>().list.shown_mode.map_or_else(|| Table::of(app.game()), Table::Mode)
}

/// A batch of what the open tab lists.
pub fn selection(app: &App, batch: Batch) -> Selection {
    let listed = match app.screens.tab() {
        FRIENDS_TAB => Listed::Friends,
        STATS_TAB => Listed::History(listed_mode(app)),
        _ => Listed::Ranking(listed_table(app)),
    };
    Selection::new(batch, listed, of(app), app.cx.now.date_ms)
}

const FIRST_ROWS: usize = 10;
pub const MORE_ROWS: usize = 50;

/// The open tab's list of results.
#[derive(Default)]
pub struct List {
    pub(super) extra_rows: usize,
    pub is_deleting: bool,
    /// The mode that is listed instead of the game's own.
    pub(super) shown_mode: Option<Mode>,
}

impl List {
    pub fn row_limit(&self) -> usize {
        FIRST_ROWS + self.extra_rows
    }
}
