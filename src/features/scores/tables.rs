//! The leaderboard and the friends' results, and the rows that the history shares with them.

use super::{Lists, Scores, of, state::List};
use crate::features::{
    prelude::*,
    undo::{self, Undoable},
};

const DATE_CELL: usize = 2;
/// The cell of a result's row that says what pressing it does.
const OFFER_CELL: usize = 3;

/// The records, and how the open tab lists them.
pub struct Results<'a> {
    pub scores: Scores<'a>,
    pub list: &'a List,
    /// Whether there is a deletion to undo.
    pub can_restore: bool,
}

impl<'a> Results<'a> {
    /// `action` is the kind of deletion that the open tab makes, and undoes.
    pub fn new(app: &'a App, action: UndoAction) -> Self {
        let can_restore = undo::next_step(app, Undoable::Deletion(action, app.player())).is_some();
        Self { scores: of(app), list: &app.get::<Lists>().list, can_restore }
    }

    /// Each person's best in a table, and below that the player's own results, the latest first.
    pub fn show_ranking(&self, table: Table, order: Order, page: Writer) {
        let (scores, limit) = (&self.scores, self.list.row_limit());
        let row = |lead: usize, record: &Record, is_current| {
            let mut row = self.row(lead.to_string(), record, page.words);
            let remark = match (record.is_from_friend(), record.source.is_repeat) {
                (true, true) => Some(Phrase::FriendsLaterAttempt),
                (true, false) => Some(Phrase::Friend),
                (false, is_repeat) => is_repeat.then_some(Phrase::LaterAttempt),
            };
            row.cells.extend(remark.map(|remark| page.words.say(remark).into()));
            Row { is_current, ..row }
        };
        let bests = scores.bests(table, order);
        // The player is always listed, however far down they came.
        let listed = bests
            .iter()
            .enumerate()
            .filter(|(index, it)| *index < limit || scores.player.own(it.1));
        let rows: Vec<Row> =
            listed.map(|(_, &(rank, it))| row(rank, it, scores.player.own(it))).collect();
        page.rows("ranks", &rows);
        let (own, own_count) = scores.own_latest(table, limit);
        page.show("own-results", own_count > 1);
        // A single result is in the table above already.
        let numbered = own.iter().zip((1..=own_count).rev()).filter(|_| own_count > 1);
        page.rows(
            "own-rows",
            &numbered.map(|(it, number)| row(number, it, false)).collect::<Vec<_>>(),
        );
        // Without a clock a table has one order, whichever is asked for.
        let order = match table {
            _ if table.is_timed() => order,
            Table::Mode(_) => Order::Time,
            Table::Board { .. } => Order::Moves,
        };
        page.press("order", order.name());
        page.flag("panel", "data-untimed", !table.is_timed());
        self.warn_of_stars(bests.iter().map(|it| it.1).chain(own), page);
        page.show("leaderboard", !rows.is_empty());
        page.show("teaser", true);
        let length = bests.len().max(own_count);
        self.show_toolbar((limit, length), ("no-results", Phrase::NoResults), page);
    }

    pub fn show_friends(&self, page: Writer) {
        let (words, friends) = (page.words, friends_results(self.scores.records.all()));
        let mut rows = Vec::new();
        for record in friends.iter().take(self.list.row_limit()) {
            let (size, board) = (number::size(record.mode.size), words.board_name(record.mode));
            let mut row = self.row(size.clone(), record, words);
            // In the first column, one long mode would squeeze every name.
            if board != size {
                row.cells[DATE_CELL] = format!("{board} · {}", row.cells[DATE_CELL]);
            }
            row.cells[OFFER_CELL] = words.say(Phrase::Race).into();
            let remark = if record.is_assisted { Phrase::Assisted } else { Phrase::LaterAttempt };
            row.cells.extend(
                (record.is_assisted || record.source.is_repeat).then(|| words.say(remark).into()),
            );
            rows.push(row);
        }
        page.rows("friend-rows", &rows);
        page.show("friend-table", !rows.is_empty());
        self.show_toolbar((rows.len(), friends.len()), ("no-friends", Phrase::NoFriends), page);
    }

    /// What stands above and below a list: its delete buttons, and its empty state.
    pub fn show_toolbar(
        &self,
        (listed, total): (usize, usize),
        (empty_id, when_empty): (&str, Phrase),
        page: Writer,
    ) {
        let is_deleting = self.list.is_deleting;
        page.flag("panel", "data-deleting", is_deleting);
        page.show("toggle-deleting", total > 0 || is_deleting);
        page.say("toggle-deleting", if is_deleting { Phrase::Done } else { Phrase::Delete });
        page.show("delete-many", is_deleting && total > 1);
        page.show("restore", self.can_restore);
        page.show("show-more", listed < total);
        let empty = if self.scores.records.is_read() { when_empty } else { Phrase::Loading };
        page.text(empty_id, if total == 0 { page.words.say(empty) } else { "" });
    }

    /// A row has no delete button where this is empty.
    pub fn delete_label(
        &self,
        record: Option<&Record>,
        [time, name]: [&str; 2],
        words: &Catalogue,
    ) -> String {
        let deletable = record.filter(|record| self.scores.may_delete(record));
        deletable.map(|_| words.fill(Phrase::DeleteResult, &[&time, &name])).unwrap_or_default()
    }

    /// Warns that stars go with their results, while any such result is listed for deleting.
    pub fn warn_of_stars<'b>(&self, mut listed: impl Iterator<Item = &'b Record>, page: Writer) {
        let has_stars = |it: &Record| it.source.policy().earns_stars;
        page.show("delete-warning", self.list.is_deleting && listed.any(has_stars));
    }

    /// The cells are `lead`, nickname, date, an offer to review, time, speed and moves.
    pub fn row(&self, lead: String, record: &Record, words: &Catalogue) -> Row {
        let name = self.scores.records.roster().owner_name(record);
        let date = (self.scores.local_date)(record.date_ms);
        // A link does not say when its game was played.
        let date = if record.is_from_friend() {
            words.fill(Phrase::Received, &[&number::date(date.into())])
        } else {
            number::date_and_time(date)
        };
        let offer = if record.is_solved() { words.say(Phrase::Review) } else { "" };
        let ((time, speed), moves) = (measures(record, words), record.moves.to_string());
        Row {
            value: record.id.to_string(),
            label: self.delete_label(Some(record), [&time, name], words),
            cells: vec![lead, name.into(), date, offer.into(), time, speed, moves],
            is_current: false,
        }
    }
}

/// The time and the speed, or without a clock the moves over the best solution known, and its length.
fn measures(record: &Record, words: &Catalogue) -> (String, String) {
    match (record.outcome, record.time(), record.best_length.zip(record.extra_moves())) {
        (Outcome::Dnf, ..) => (number::DNF.into(), String::new()),
        (_, Some(time_ms), _) => {
            let speed = record.tiles_per_second().map(number::thousandths);
            let speed = speed.map(|speed| words.fill(Phrase::PerSecond, &[&speed]));
            (number::clock(time_ms.into()), speed.unwrap_or_default())
        }
        (.., Some((best, extra))) => {
            let phrase = if best.is_proved { Phrase::ShortLeast } else { Phrase::ShortBest };
            (format!("+{extra}"), words.fill(phrase, &[&best.moves]))
        }
        (.., None) => (NO_FIGURE.into(), String::new()),
    }
}

/// The results that came in links, latest first.
fn friends_results(records: &[Record]) -> Vec<&Record> {
    let mut results: Vec<&Record> = records.iter().filter(|it| it.is_challenge()).collect();
    results.sort_by_cached_key(|record| u64::MAX - record.sequence);
    results
}

pub const NO_FIGURE: &str = "--";
