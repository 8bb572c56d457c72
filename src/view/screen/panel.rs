//! Hands the open tab's view what it shows.

use crate::{
    app::{App, daily::DayTable, screens::Tab},
    records::{History, ModeCounts},
    view::{
        Writer, contests, daily, day_table, hud, places, review, settings, stats, tables::Results,
    },
};

pub fn show(app: &App, history: &mut History, counts: &mut ModeCounts, page: Writer) {
    let (tab, scores) = (app.screens().shown_tab(app.is_reviewing()), &app.scores());
    places::show_tabs(tab, scores.records, page);
    if matches!(tab, Tab::Ranking | Tab::Stats) {
        places::show_modes(app.screens(), app.games().game(), (counts, scores.records), page);
    }
    if let Some(review) = app.activity().review() {
        hud::show_reviewed(&app.shared(), page);
        let layering = app.profile().settings().splits();
        return review::show_findings(review, app.shared().is_own, layering, page);
    }
    let results =
        Results { scores, list: app.screens().list(), can_restore: app.next_deletion().is_some() };
    match tab {
        Tab::Play | Tab::Ranking => {
            results.show_ranking(app.listed_table(), app.profile().settings().order(), page);
        }
        Tab::Daily => {
            let diary = app.diary();
            let day = app.calendar().shown_day(diary.today);
            daily::show(&diary, day, app.games().game(), app.outbox(), page);
            day_table::show(&DayTable::of(day, app.calendar().order(), scores), page);
        }
        Tab::Contests => contests::show_list(&results, page),
        Tab::Contest => {
            if let Some(contest) = app.shown_contest() {
                contests::show(&contest, &results, app.outbox(), page);
            }
        }
        Tab::Friends => results.show_friends(page),
        Tab::Stats => {
            let metric = app.profile().settings().metric().suited_to(app.listed_mode());
            page.flag("panel", "data-untimed", !app.listed_mode().is_timed());
            history.update(scores.records, &scores.player, app.listed_mode(), metric);
            stats::show(&results, history, metric, page);
        }
        Tab::Help => settings::show_keys("help-keys", app.profile().keymap(), None, page),
        Tab::Trail | Tab::Training | Tab::Report => {}
    }
}
