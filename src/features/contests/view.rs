//! The list of contests, one contest's standings, and their dialogs.

use super::{
    CONTEST_TAB, CONTESTS_TAB, ContestView, Contests,
    entrant::{show_entrant, verdict_here},
    overview::EntryState,
    placing::Placing,
    state::{Draft, ENTRY_DIALOG, Entrant, NEW_CONTEST_DIALOG, POSTER_DIALOG, Poster, Sending},
    storage::{self, StoredContest},
};
use crate::features::{prelude::*, scores::Results, sharing};

pub fn show(app: &App, page: Writer) {
    show_entrant(app, page);
    let results = Results::new(app, UndoAction::EntryDeletion);
    if app.show_if_open(CONTESTS_TAB, page) {
        show_list(&results, page);
    }
    let is_open = app.show_if_open(CONTEST_TAB, page);
    page.show("contest-head", is_open);
    page.show("contest-foot", is_open);
    let &Contests { draft, entrant, poster, .. } = app.get();
    let shown = || ContestView::shown(app);
    if is_open {
        page.show("tabs", false);
        shown().inspect(|contest| show_contest(app, contest, &results, page));
    }
    match app.screens.dialog() {
        Some(NEW_CONTEST_DIALOG) => show_draft(app, draft, page),
        Some(ENTRY_DIALOG) => {
            _ = shown().inspect(|it| show_rules(it, entrant, own_name(app), page));
        }
        Some(POSTER_DIALOG) => _ = shown().inspect(|it| show_poster(app, it, poster, page)),
        _ => {}
    }
}

pub fn prefill(app: &App, dialog: Dialog, page: Writer) {
    match dialog {
        NEW_CONTEST_DIALOG => page.field("typed-title", ""),
        ENTRY_DIALOG => page.field("entry-name", own_name(app).unwrap_or_default()),
        _ => {}
    }
}

/// The name that the entrant has typed for themselves, if they are the present player.
fn own_name(app: &App) -> Option<&str> {
    let player = app.records.roster().player(app.player())?;
    player.typed_name.as_deref().filter(|_| app.get::<Contests>().entrant == Entrant::Player)
}

fn show_list(results: &Results, page: Writer) {
    let (words, scores) = (page.words, &results.scores);
    let all = storage::load_all(scores.records);
    let row = |stored @ StoredContest { contest, date_ms, .. }: &StoredContest| {
        let date = number::date((scores.local_date)(*date_ms).into());
        Row {
            cells: vec![contest.title.clone(), stored.format(words), date],
            label: words.fill(Phrase::DeleteContest, &[&contest.title]),
            value: contest.id().number().to_string(),
            is_current: false,
        }
    };
    let rows: Vec<Row> = all.iter().take(results.list.row_limit()).map(row).collect();
    page.rows("contest-rows", &rows);
    page.say("caption", Phrase::AllContests);
    results.show_toolbar((rows.len(), all.len()), ("no-contests", Phrase::NoContests), page);
    page.show("delete-many", false);
}

fn show_contest(app: &App, contest: &ContestView, results: &Results, page: Writer) {
    let (words, standings) = (page.words, contest.standings());
    page.text("contest-title", &contest.contest().title);
    page.fill(
        "caption",
        Phrase::ContestCaption,
        &[&contest.stored.format(words), &(standings.len() + contest.unlisted(&standings))],
    );
    show_entry(app, contest, page);
    page.text("contest-winner", &verdict_here(contest, &standings, words));
    let is_live = contest.stored.live_round().is_some();
    page.flag("sheet", "data-live", is_live);

    // The player's own row is always listed, however far down it came.
    let is_own = |placing| contest.is_own(placing);
    let listed =
        standings.iter().enumerate().filter(|it| it.0 < results.list.row_limit() || is_own(it.1));
    let row_of = |it| Row { is_current: is_own(it), ..row(it, contest, results, words) };
    let rows: Vec<Row> = listed.map(|(_, placing)| row_of(placing)).collect();
    page.rows("standings", &rows);
    page.show("standings-table", !rows.is_empty());
    let has_others = contest.has_others(&standings);

    let is_organiser = contest.stored.is_organised_here;
    let when_empty = if is_organiser { Phrase::AwaitEntries } else { Phrase::NoEntries };
    results.show_toolbar((rows.len(), standings.len()), ("no-entries", when_empty), page);
    page.show("delete-many", false);
    // Where a device goes round a class, one entrant must not delete another's only result.
    // A row from a standings link would stay, whatever was deleted.
    let is_collecting = contest.stored.entrants.is_empty() && contest.stored.published.is_none();
    if is_live || !(results.list.is_deleting || (has_others && (is_organiser || is_collecting))) {
        page.show("toggle-deleting", false);
    }
    page.show("entry-warning", results.list.is_deleting && contest.own_result().is_some());
    page.flag("sheet", "data-organiser", is_organiser);
    page.flag("sheet", "data-published", contest.stored.published.is_some());
    page.show("publish", has_others);
    let is_copy = contest.stored.official_standings().is_some();
    page.say("publish", if is_copy { Phrase::PassOn } else { Phrase::Publish });
    page.text("trust", &trust(&contest.stored, &standings, results, words));
}

/// Where the rows came from, and how far they can be believed.
fn trust(
    stored: &StoredContest,
    standings: &[Placing],
    results: &Results,
    words: &Catalogue,
) -> String {
    if stored.live_round().is_some() {
        return words.say(Phrase::LiveTrust).into();
    }
    if let Some(published) = stored.official_standings() {
        let moment = number::date_and_time((results.scores.local_date)(published.date_ms));
        let left_out = standings.iter().filter(|it| it.is_left_out && !it.is_beyond_list).count();
        let notes =
            [(Phrase::OnlyTopListed, published.unlisted), (Phrase::LeftOutAdvice, left_out)];
        return with_counts(words.fill(Phrase::PublishedTrust, &[&moment]), &notes, words);
    }
    let source = match stored.published {
        _ if stored.is_organised_here => "",
        Some(_) => words.say(Phrase::UnofficialStandings),
        None => words.say(Phrase::PartialStandings),
    };
    words.join(source, words.say(Phrase::ContestTrust))
}

fn show_draft(app: &App, draft: Draft, page: Writer) {
    page.show("contest-kinds", !app.host.attributes.server.is_empty());
    page.check("contest-kind", if draft.is_live { "live" } else { "links" });
    page.flag("contest-dialog", "data-live", draft.is_live);
    page.check("contest-deal", draft.deal.name());
    page.check("contest-minutes", &draft.minutes.to_string());
    page.check("contest-size", &draft.size.to_string());
    page.check("contest-boards", &draft.board_count.to_string());
}

fn show_rules(contest: &ContestView, entrant: Entrant, owner: Option<&str>, page: Writer) {
    page.text("entry-title", &contest.contest().title);
    page.text("entry-format", &contest.contest().format(page.words));
    let is_helped = entrant == Entrant::Player && contest.has_had_help();
    page.show("entry-helped", is_helped);
    // A player who has a name of their own may enter under another, so a second person must be told
    // whose attempt they would spend.
    page.fill("entry-owner", Phrase::AttemptOwner, &[&owner.unwrap_or_default()]);
    page.show("entry-owner", owner.is_some());
    page.show("enter-instead", owner.is_some() || is_helped);
}

fn show_poster(app: &App, contest: &ContestView, poster: Poster, page: Writer) {
    page.show("poster-gap", app.records.store().is_unreadable());
    let is_hosted = app.host.url("").is_some();
    page.say(
        "invitation-hint",
        if is_hosted { Phrase::InvitationHint } else { Phrase::NoLinkToContest },
    );
    page.text("poster-title", &contest.contest().title);
    page.flag("poster-dialog", "data-podium", poster != Poster::Invitation);
    sharing::show_sending(app, Sending::Invitation.name(), Phrase::SendInvitation, page);
    sharing::show_sending(app, Sending::Standings.name(), Phrase::SendStandings, page);
    sharing::show_copied(app, Sending::Spreadsheet.name(), Phrase::CopyCsv, page);
}

/// Where the player stands with their one attempt, and the next step.
fn show_entry(app: &App, contest: &ContestView, page: Writer) {
    let words = page.words;
    let (state, step) = match contest.entry {
        EntryState::Open => (String::new(), Some(Phrase::Enter)),
        EntryState::UnderWay(_) => (words.say(Phrase::EntryUnderWay).into(), Some(Phrase::Resume)),
        EntryState::Solved(it) => {
            (words.fill(Phrase::You, &[&words.figures(it.time(), it.moves, it.is_assisted)]), None)
        }
        EntryState::Spent => {
            let count = contest.contest().tile_count();
            let progress = contest.own_progress();
            let said =
                progress.map(|it| words.fill(Phrase::OwnProgress, &[&it.tiles_home, &count]));
            (said.unwrap_or_else(|| words.say(Phrase::EntrySpent).into()), None)
        }
    };
    page.text("entry-state", &state);
    page.show("enter", step.is_some());
    page.text("enter", step.map_or("", |step| words.say(step)));
    page.show("enter-next", step.is_none());
    let has_entry = contest.own_result().is_some() || contest.own_progress().is_some();
    page.show("shown-entry-sending", has_entry);
    sharing::show_sending(app, Sending::ShownEntry.name(), Phrase::SendResult, page);
}

/// The cells are those of any result, with its remark in place of a date.
fn row(placing: &Placing, contest: &ContestView, results: &Results, words: &Catalogue) -> Row {
    let (name, time) = (placing.distinct_name(), placing.figure(contest.contest(), words));
    let record = placing.record.and_then(|id| results.scores.records.record(id));
    let offer = record.map_or("", |_| words.say(Phrase::Review));
    let mut given_up = contest.stored.given_up.iter().filter(|it| it.is_from_link());
    Row {
        label: if given_up.any(|it| Some(it.id()) == placing.record) {
            words.fill(Phrase::DeleteResult, &[&time, &name])
        } else {
            results.delete_label(record, [&time, &name], words)
        },
        cells: vec![
            placing.rank.map_or_else(|| "-".into(), |rank| rank.to_string()),
            name,
            placing.remark(words).into(),
            offer.into(),
            time,
            placing.points.map(|it| words.fill(Phrase::PointCount, &[&it])).unwrap_or_default(),
            placing.moves.to_string(),
        ],
        value: placing.record.unwrap_or_default().to_string(),
        is_current: false,
    }
}
