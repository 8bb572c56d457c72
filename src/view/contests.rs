//! The list of contests, one contest's standings, and their dialogs.

use super::{Row, Writer, sharing::show_copied, tables::Results};
use crate::{
    app::{
        contests::{ContestView, Draft, Entrant, Entry, Poster},
        sharing::{Outbox, Parcel},
    },
    records::{KeptContest, Placing},
    text::{Catalogue, Phrase, number},
};

pub fn show_list(results: &Results, page: Writer) {
    let (words, scores) = (page.words, results.scores);
    let all = scores.records.contests();
    let row = |KeptContest { contest, date_ms, .. }: &KeptContest| {
        let date = number::date((scores.local_date)(*date_ms).into());
        Row {
            cells: vec![contest.title.clone(), words.contest_format(contest), date],
            label: words.fill(Phrase::DeleteContest, &[&contest.title]),
            value: contest.id().number().to_string(),
            is_current: false,
        }
    };
    let rows: Vec<Row> = all.iter().take(results.list.row_limit()).map(row).collect();
    page.rows("contest-rows", &rows);
    page.say("caption", Phrase::AllContests);
    results.show_toolbar((rows.len(), all.len()), ("no-contests", Phrase::NoContests), page);
    let is_organiser = all.iter().any(|kept| kept.is_organised_here);
    page.show("contest-warning", results.list.is_deleting() && is_organiser);
    page.show("delete-many", false);
}

pub fn show(contest: &ContestView, results: &Results, outbox: &Outbox, page: Writer) {
    let (words, standings) = (page.words, contest.standings());
    page.text("contest-title", &contest.contest().title);
    page.fill("caption", Phrase::ContestCaption, &[&contest.format(words), &standings.len()]);
    show_entry(contest, outbox, page);

    // The player's own row is always listed, however far down it came.
    let is_own = |placing| contest.is_own(placing);
    let listed =
        standings.iter().enumerate().filter(|it| it.0 < results.list.row_limit() || is_own(it.1));
    let rows: Vec<Row> =
        listed.map(|(_, it)| Row { is_current: is_own(it), ..row(it, results, words) }).collect();
    page.rows("standings", &rows);
    page.show("standings-table", !rows.is_empty());
    let has_others = contest.has_others(&standings);

    let is_organiser = contest.kept.is_organised_here;
    let when_empty = if is_organiser { Phrase::AwaitEntries } else { Phrase::NoEntries };
    results.show_toolbar((rows.len(), standings.len()), ("no-entries", when_empty), page);
    page.show("delete-many", false);
    // Where a device goes round a class, one entrant must not delete another's only result.
    // A row from a standings link would stay, whatever was deleted.
    let is_collecting = contest.kept.entrants.is_empty() && contest.kept.published.is_none();
    if !(results.list.is_deleting() || (has_others && (is_organiser || is_collecting))) {
        page.show("toggle-deleting", false);
    }
    page.show("entry-warning", results.list.is_deleting() && contest.own_result().is_some());
    page.flag("sheet", "data-organiser", is_organiser);
    page.flag("sheet", "data-published", contest.kept.published.is_some());
    page.show("publish", has_others);
    let is_copy = contest.kept.official_standings().is_some();
    page.say("publish", if is_copy { Phrase::PassOn } else { Phrase::Publish });
    page.text("trust", &trust(&contest.kept, &standings, results, words));
}

/// Where the rows came from, and how far they can be believed.
fn trust(
    kept: &KeptContest,
    standings: &[Placing],
    results: &Results,
    words: &Catalogue,
) -> String {
    if let Some(published) = kept.official_standings() {
        let moment = number::date_and_time((results.scores.local_date)(published.date_ms));
        let is_partial = standings.iter().any(|placing| placing.is_left_out);
        let advice = if is_partial { words.say(Phrase::LeftOutAdvice) } else { "" };
        return words.join(&words.fill(Phrase::PublishedTrust, &[&moment]), advice);
    }
    let source = match kept.published {
        _ if kept.is_organised_here => "",
        Some(_) => words.say(Phrase::UnofficialStandings),
        None => words.say(Phrase::PartialStandings),
    };
    words.join(source, words.say(Phrase::ContestTrust))
}

pub fn show_draft(draft: Draft, page: Writer) {
    page.check("contest-size", &draft.size.to_string());
    page.check("contest-boards", &draft.board_count.to_string());
}

pub fn show_rules(contest: &ContestView, entrant: Entrant, owner: Option<&str>, page: Writer) {
    page.text("entry-title", &contest.contest().title);
    page.text("entry-format", &contest.format(page.words));
    let is_helped = entrant == Entrant::Player && contest.has_had_help();
    page.show("entry-helped", is_helped);
    // A player who has a name of their own may enter under another, so a second person must be told
    // whose attempt they would spend.
    page.fill("entry-owner", Phrase::AttemptOwner, &[&owner.unwrap_or_default()]);
    page.show("entry-owner", owner.is_some());
    page.show("enter-instead", owner.is_some() || is_helped);
}

pub fn show_poster(contest: &ContestView, poster: Poster, outbox: &Outbox, page: Writer) {
    page.text("poster-title", &contest.contest().title);
    page.flag("poster-dialog", "data-podium", poster != Poster::Invitation);
    show_copied(outbox, Parcel::Contest, Phrase::SendInvitation, page);
    show_copied(outbox, Parcel::Standings, Phrase::SendStandings, page);
    show_copied(outbox, Parcel::Spreadsheet, Phrase::CopyCsv, page);
}

/// Where the player stands with their one attempt, and the next step.
fn show_entry(contest: &ContestView, outbox: &Outbox, page: Writer) {
    let words = page.words;
    let (state, step) = match contest.entry {
        Entry::Open => (String::new(), Some(Phrase::Enter)),
        Entry::UnderWay(_) => (words.say(Phrase::EntryUnderWay).into(), Some(Phrase::Resume)),
        Entry::Solved(it) => {
            (words.fill(Phrase::You, &[&words.figures(it.time(), it.moves, it.is_assisted)]), None)
        }
        Entry::Spent => (words.say(Phrase::EntrySpent).into(), None),
    };
    page.text("entry-state", &state);
    page.show("enter", step.is_some());
    page.text("enter", step.map_or("", |step| words.say(step)));
    page.show("enter-next", step.is_none());
    page.show("send-shown-entry", contest.own_result().is_some());
    show_copied(outbox, Parcel::ShownEntry, Phrase::SendResult, page);
}

/// The cells are those of any result, with its remark in place of a date.
fn row(placing: &Placing, results: &Results, words: &Catalogue) -> Row {
    let (name, time) = (placing.distinct_name(), number::clock(placing.time_ms.into()));
    let offer = placing.record.map_or("", |_| words.say(Phrase::Review));
    let record = placing.record.and_then(|id| results.scores.records.record(id));
    Row {
        label: results.delete_label(record, [&time, &name], words),
        cells: vec![
            placing.rank.map_or_else(|| "-".into(), |rank| rank.to_string()),
            name,
            words.placing_remark(placing).into(),
            offer.into(),
            time,
            String::new(),
            placing.moves.to_string(),
        ],
        value: placing.record.unwrap_or_default().to_string(),
        is_current: false,
    }
}
