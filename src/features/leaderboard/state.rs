//! What this page remembers, and which tables it has on show.

use super::{
    dated::{DATED_TAB, DatedBoard, shown_day},
    eligibility::{present_claim, present_table},
    membership::{Membership, Stage},
    outbox::Unsent,
    pages::{Page, Pages, Place, Query},
    protocol::{Period, Refusal, TableName},
    tickets::Stock,
    withdrawals::Withdrawal,
};
use crate::features::{prelude::*, scores::RANKING_TAB};

pub const EVERYONE_TAB: Tab = RANKING_TAB.sibling("everyone");
pub const MEMBER_DIALOG: Dialog = "member-dialog";
pub const ROW_DIALOG: Dialog = "row-dialog";

/// What a request is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    Deals,
    /// Each of these has the membership as it was sent.
    Join(Membership),
    Rename(Membership),
    Leave(Membership),
    Result(Membership, Unsent),
    Withdraw(Membership, Withdrawal),
    /// With the revision of the pages.
    Table(Query, u32),
    Replay(u64),
}

impl Call {
    pub fn is_change(&self) -> bool {
        !matches!(self, Self::Deals | Self::Table(..) | Self::Replay(_))
    }
}

/// What the server has made of a win.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Ranked,
    Held,
    Refused(Refusal),
}

/// The row that the player has pressed.
pub struct Picked {
    pub table: TableName,
    pub place: Place,
    pub is_own: bool,
}

#[derive(Default)]
pub struct Leaderboard {
    /// Those that await their reply, by its id.
    pub calls: Vec<(u32, Call)>,
    /// How many rounds of calls have failed in a row.
    pub failures: usize,
    /// No call is made before then, unless the player does something that needs one.
    pub retry_ms: Option<f64>,
    pub pages: Pages,
    /// The id of the latest win on this board that was put in the outbox, and its verdict.
    pub win: Option<(u64, Option<Verdict>)>,
    /// What the player has chosen to see, in place of the game's own table and the liveliest period.
    pub table: Option<TableName>,
    pub period: Option<Period>,
    pub dated_size: Option<Size>,
    /// Whether Scores opens on the player's own.
    pub prefers_own: bool,
    pub picked: Option<Picked>,
    /// Whether the server has taken a result off since the tab was opened or the game began.
    pub has_withdrawn: bool,
    /// The latest that was fetched, by its result's id.
    pub replay: Option<(u64, Challenge)>,
}

pub fn has_server(app: &App) -> bool {
    !app.host.attributes.server.is_empty()
}

/// Until the server has answered once, the game looks as it does without one.
pub fn is_available(app: &App) -> bool {
    has_server(app) && (Stock::of(app).exists() || present_member(app).is_some())
}

/// Without storage the secret would go with the page, and nobody could erase their rows.
pub fn may_join(app: &App) -> bool {
    app.has_storage && is_available(app) && present_member(app).is_none()
}

pub fn present_member(app: &App) -> Option<Membership> {
    Membership::of(app, app.player())
}

pub fn page<'a>(app: &'a App, query: &Query) -> Option<&'a Page> {
    app.get::<Leaderboard>().pages.get(query)
}

/// That of the tab Everyone.
pub fn listed_query(app: &App) -> Query {
    let state = app.get::<Leaderboard>();
    let table = state.table.unwrap_or_else(|| present_table(app));
    state.period.map_or_else(|| liveliest(app, table), |period| query(app, table, period))
}

/// That of the tab that shows a date's boards.
pub fn dated_query(app: &App) -> Query {
    let (day, played) = (shown_day(app), DatedBoard::played_in(app.game().source));
    let size = app.get::<Leaderboard>().dated_size.or(played.map(DatedBoard::size));
    let board =
        size.and_then(|size| DatedBoard::of(day, size)).unwrap_or(DatedBoard::all_of(day)[0]);
    query(app, TableName::Dated(board), Period::All)
}

/// The one that a compact game has beside its board.
pub fn compact_query(app: &App) -> Option<Query> {
    let has_table = app.is_compact() && !app.game().source.is_in_course();
    has_table.then(|| liveliest(app, present_table(app)))
}

/// The one that has the win on the board, once the server has ranked that.
pub fn win_query(app: &App) -> Option<Query> {
    let (game_id, verdict) = app.get::<Leaderboard>().win.filter(|it| it.0 == app.game().id)?;
    // Another tab may have sent it, and have the verdict.
    let is_ranked = verdict.map_or_else(|| !is_unsent(app, game_id), |it| it == Verdict::Ranked);
    let table = present_claim(app).ok()?.table(app.attempt().setup())?;
    is_ranked.then(|| query(app, table, Period::Today))
}

/// The tables that are on show.
pub fn wanted_queries(app: &App) -> Vec<Query> {
    let in_tab = match app.screens.shown_tab() {
        EVERYONE_TAB => Some(listed_query(app)),
        DATED_TAB => Some(dated_query(app)),
        _ => None,
    };
    let shown = [in_tab, compact_query(app), win_query(app)].into_iter().flatten();
    // Today's table also tells which period is the liveliest.
    shown.flat_map(|it| [query(app, it.table, Period::Today), it]).collect()
}

fn is_unsent(app: &App, game_id: u64) -> bool {
    Unsent::all(app).iter().any(|it| it.game_id == game_id)
}

/// Today's, unless nobody has played today. A small site should not look deserted.
fn liveliest(app: &App, table: TableName) -> Query {
    let today = query(app, table, Period::Today);
    let is_empty = page(app, &today).is_some_and(|it| it.total == 0);
    if is_empty { query(app, table, Period::All) } else { today }
}

fn query(app: &App, table: TableName, period: Period) -> Query {
    let member = present_member(app).filter(|it| it.stage == Stage::Joined);
    let period = if table.has_periods() { period } else { Period::All };
    Query { table, period, secret: member.map(|it| it.secret).unwrap_or_default() }
}
