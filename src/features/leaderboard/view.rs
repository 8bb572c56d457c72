//! The tab Everyone, the brief tables of a date's board and of a compact game, and the two dialogs.

use super::{
    dated::{DATED_TAB, DatedBoard},
    eligibility::present_table,
    intents::NAME_FIELD,
    membership::{Membership, Stage},
    pages::{Page, Place, Query, TOP_ROWS},
    protocol::{Period, TableName},
    state::{
        self, EVERYONE_TAB, Leaderboard, MEMBER_DIALOG, Picked, ROW_DIALOG, is_available, may_join,
        present_member,
    },
    withdrawals::Withdrawal,
};
use crate::features::{
    players,
    prelude::*,
    scores::{self, RANKING_TAB, STATS_TAB},
};

const PODIUM_PLACES: u32 = 3;
/// How much of the top is shown above a player who is far down.
const FEW_ROWS: u32 = 5;

pub fn show(app: &App, page: Writer) {
    let (is_available, tab) = (is_available(app), app.screens.shown_tab());
    page.flag("game", "data-leaderboard", is_available);
    page.show("audience", is_available && tab.place == RANKING_TAB.place);
    page.flag("panel", "data-everyone", app.show_if_open(EVERYONE_TAB, page));
    page.show("dated-everyone", is_available);
    let is_listed = |player| !Membership::settings_of(app, player).is_empty();
    page.show("removal-erases", players::player_to_remove(app).is_some_and(is_listed));
    page.show("rows-stay", matches!(tab, RANKING_TAB | STATS_TAB) && present_member(app).is_some());
    let compact = state::compact_query(app).filter(|_| is_available);
    page.show("open-table", compact.is_some());
    page.show("compact-table", compact.is_some());
    if let Some(query) = compact {
        show_brief(app, &query, "compact", page);
    }
    if !is_available {
        return;
    }
    page.attribute(
        "mine",
        "aria-pressed",
        Some(if tab == EVERYONE_TAB { "false" } else { "true" }),
    );
    if tab == EVERYONE_TAB {
        show_everyone(app, page);
    } else if tab == DATED_TAB {
        let query = state::dated_query(app);
        let TableName::Dated(board) = query.table else { return };
        page.press("dated-table", &board.size().to_string());
        show_brief(app, &query, "dated", page);
    }
    match (app.screens.dialog(), &app.get::<Leaderboard>().picked) {
        (Some(MEMBER_DIALOG), _) => show_member(app, page),
        (Some(ROW_DIALOG), Some(picked)) => show_picked(app, picked, page),
        _ => {}
    }
}

pub fn prefill(app: &App, dialog: Dialog, page: Writer) {
    if dialog == MEMBER_DIALOG {
        page.field(NAME_FIELD, app.records.roster().name(app.player()));
    }
}

fn show_everyone(app: &App, page: Writer) {
    let (query, words, empty) = (state::listed_query(app), page.words, Page::default());
    let option =
        |table: TableName| Row { value: table.to_string(), ..Row::of(vec![title(table, words)]) };
    page.rows(
        "tables",
        &offered_tables(app, query.table).into_iter().map(option).collect::<Vec<_>>(),
    );
    page.field("tables", &query.table.to_string());
    page.show("periods", query.table.has_periods());
    page.press("period", query.period.name());

    let table = state::page(app, &query).unwrap_or(&empty);
    page.show("podium", !table.places.is_empty());
    page.rows("podium", &rows(table, &|place| place.rank <= PODIUM_PLACES));
    let far_rank = table.own_rank.filter(|&rank| rank > TOP_ROWS);
    let is_listed = |Place { rank, .. }: &Place| {
        *rank > PODIUM_PLACES && far_rank.is_none_or(|own| *rank <= FEW_ROWS || rank + 1 >= own)
    };
    page.rows("everyone-places", &rows(table, &is_listed));
    show_state(app, &query, "everyone", page);
    page.fill("people-count", Phrase::PeopleCount, &[&table.total]);
    page.show("people-count", table.total > 0);

    let (may_join, rival) = (may_join(app), table.rival());
    page.show("join", may_join);
    page.show("race-next", !may_join && rival.is_some());
    if let Some(rival) = rival {
        page.fill("race-next", Phrase::RaceRival, &[&rival.name]);
        page.attribute("race-next", "value", Some(&rival.result_id.to_string()));
    }
    let member = present_member(app);
    page.show("own-listing", member.is_some());
    if let Some(member) = member {
        let name = table.own_name.as_ref().unwrap_or(&member.listed_name);
        page.fill("own-listing", Phrase::ListedAs, &[name]);
    }
    let is_leaving =
        Membership::all_of(app, app.player()).iter().any(|it| it.stage == Stage::Leaving);
    page.show("erasing", is_leaving);
    page.text("withdrawal", withdrawal_progress(app).map_or("", |phrase| words.say(phrase)));
}

fn withdrawal_progress(app: &App) -> Option<Phrase> {
    let (state, member) = (app.get::<Leaderboard>(), present_member(app)?);
    let is_waiting = Withdrawal::all(app).iter().any(|it| it.player == member.player);
    match (is_waiting, state.failures) {
        (true, 0) => Some(Phrase::Withdrawing),
        (true, _) => Some(Phrase::WithdrawnLater),
        (false, _) => state.has_withdrawn.then_some(Phrase::Withdrawn),
    }
}

/// The leaders and the player, in the elements whose ids start with `prefix`.
fn show_brief(app: &App, query: &Query, prefix: &str, page: Writer) {
    let shown = state::page(app, query)
        .map(|table| rows(table, &|place| place.rank <= PODIUM_PLACES || table.is_own(place)));
    page.rows(&format!("{prefix}-places"), &shown.unwrap_or_default());
    show_state(app, query, prefix, page);
}

/// Says why a table is empty or out of date, if it is.
fn show_state(app: &App, query: &Query, prefix: &str, page: Writer) {
    let state = app.get::<Leaderboard>();
    let has_failed = state.failures > 0 && !state.pages.is_fresh(query);
    let remark = match state.pages.get(query) {
        _ if has_failed => Some(Phrase::LeaderboardAway),
        None => Some(Phrase::Downloading),
        Some(table) if table.is_banned => Some(Phrase::UncountedBanned),
        Some(table) if table.total > 0 => None,
        Some(_) if query.period == Period::Today => Some(Phrase::NobodyToday),
        Some(_) => Some(Phrase::NobodyYet),
    };
    page.text(&format!("{prefix}-state"), remark.map_or("", |phrase| page.words.say(phrase)));
    if prefix == EVERYONE_TAB.name {
        page.show("refresh-table", has_failed);
    }
}

/// The cells are a mark of any rows left out above, the rank, the name and the score.
fn rows(table: &Page, is_wanted: &dyn Fn(&Place) -> bool) -> Vec<Row> {
    let places: Vec<&Place> = table.places.iter().filter(|place| is_wanted(place)).collect();
    let row = |(index, place): (usize, &&Place)| {
        let follows_gap = index > 0 && places[index - 1].rank + 1 < place.rank;
        let (gap, score) = (if follows_gap { "…" } else { "" }, place.score());
        Row {
            label: format!("{}, {}, {score}", place.rank, place.name),
            cells: vec![gap.into(), place.rank.to_string(), place.name.clone(), score],
            is_current: table.is_own(place),
            value: place.result_id.to_string(),
        }
    };
    places.iter().enumerate().map(row).collect()
}

/// The usual modes, any other that has been played here, today's boards and the first board.
fn offered_tables(app: &App, listed: TableName) -> Vec<TableName> {
    let modes = [Mode::STARTER].into_iter().chain(scores::played_modes(app));
    let todays = DatedBoard::all_of(app.cx.today()).map(TableName::Dated);
    // A compact game cannot be switched to any other.
    let others = modes
        .filter_map(TableName::of_mode)
        .chain(todays)
        .chain([TableName::FirstBoard])
        .filter(|_| !app.is_compact());
    let mut tables = Vec::new();
    for table in others.chain([present_table(app), listed]) {
        if !tables.contains(&table) {
            tables.push(table);
        }
    }
    tables
}

fn title(table: TableName, words: &Catalogue) -> String {
    match table {
        TableName::Mode(mode) => names::short_mode(mode, words),
        TableName::Dated(board) => board.title(words),
        TableName::FirstBoard => words.say(Phrase::FirstBoard).into(),
        TableName::Board { .. } => words.say(Phrase::ThisBoard).into(),
    }
}

fn show_member(app: &App, page: Writer) {
    let is_member = present_member(app).is_some();
    page.say("member-title", if is_member { Phrase::Leaderboard } else { Phrase::JoinLeaderboard });
    page.say("member-confirm", if is_member { Phrase::Save } else { Phrase::Join });
    page.show("leave-leaderboard", is_member);
}

fn show_picked(app: &App, Picked { table, place, is_own }: &Picked, page: Writer) {
    let time_ms = table.is_timed().then_some(place.time_ms);
    page.text("row-title", &place.name);
    let figures = page.words.figures(time_ms, place.moves, false);
    page.fill(
        "row-figures",
        Phrase::PlaceFigures,
        &[&place.rank, &title(*table, page.words), &figures],
    );
    for id in ["race-row", "watch-row", "withdraw-row"] {
        page.attribute(id, "value", Some(&place.result_id.to_string()));
    }
    page.show("race-row", !is_own);
    page.show("withdraw-row", *is_own);
    let is_solved = |board| app.records.wins(app.player()).any(|win| win.fingerprint == board);
    page.show("row-spoils", table.fingerprint().is_some_and(|board| !is_solved(board)));
}
