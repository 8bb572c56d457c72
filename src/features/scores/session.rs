//! The present session's figures, beside the board and in what the guide says of a win.

use super::{History, Lists, Score, Scores, WINDOWS, of, stats, tables::NO_FIGURE};
use crate::features::prelude::*;

/// The indices of Ao5 and Ao12 in [`WINDOWS`].
const AVERAGES_SHOWN: [usize; 2] = [1, 2];
const LATEST_SHOWN: usize = 5;

/// Whether the game on the board counts towards a session. A compact game has no room for one.
pub fn is_in_session(app: &App) -> bool {
    !app.is_compact() && app.game().source.is_dealt() && app.records.session(app.player()).is_some()
}

pub fn show(app: &App, page: Writer) {
    let (game, scores) = (app.game(), &of(app));
    let (words, records) = (page.words, scores.records);
    let start = records.session(records.roster().resolve(game.owner));
    let since = start.map(|start| number::date_and_time((scores.local_date)(start.date_ms)));
    let since = since.map(|since| words.fill(Phrase::SessionSince, &[&since]));
    page.flag("game", "data-session", start.is_some());
    for id in ["session-state", "stats-session-state"] {
        page.text(id, since.as_deref().unwrap_or(words.say(Phrase::SessionHint)));
    }

    let start = start.filter(|_| is_in_session(app) && !app.screens.has_overlay);
    page.flag("game", "data-session-shown", start.is_some());
    page.text("session-summary", "");
    let Some(start) = start else { return };
    let cells = figures(
        &mut app.get::<Lists>().session.borrow_mut(),
        start.first_sequence,
        game,
        scores,
        page,
    );
    let row = |[name, figure]: &[String; 2]| Row::of(vec![name.clone(), figure.clone()]);
    page.rows("session", &cells.each_ref().map(row));
    show_latest(app, page);
    if game.attempt.is_solved() && game.source.origin == Origin::Fresh {
        let known = cells.iter().filter(|[_, figure]| figure != NO_FIGURE);
        let summary: Vec<String> = known.map(|cell| cell.join("\u{a0}")).collect();
        page.text("session-summary", &summary.join(" · "));
    }
}

/// The session's latest results, the latest first.
fn show_latest(app: &App, page: Writer) {
    let metric = Metric::Time.suited_to(app.attempt().setup().mode());
    let history = app.get::<Lists>().session.borrow();
    let latest = history.averages.scores.iter().rev().take(LATEST_SHOWN);
    let row = |&score: &Score| {
        let figure = stats::written(Some(score), metric, false);
        // Five times fit a phone only without their last digit.
        let has_time = metric == Metric::Time && score != Score::Dnf;
        Row::of(vec![figure[..figure.len() - usize::from(has_time)].into()])
    };
    page.rows("latest", &latest.map(row).collect::<Vec<_>>());
}

/// The name and the figure of the count, the mean and each average.
fn figures(
    history: &mut History,
    first_sequence: u64,
    game: &Game,
    scores: &Scores,
    page: Writer,
) -> [[String; 2]; 4] {
    let mode = game.attempt.setup().mode();
    let metric = Metric::Time.suited_to(mode);
    history.first_sequence = first_sequence;
    history.update(scores.records, &scores.player, mode, metric);
    let (averages, words) = (&history.averages, page.words);
    let figure = |score: Option<Score>| stats::written(score, metric, true);

    let (solved, attempts) = (averages.mean().map_or(0, |it| it.0), averages.scores.len());
    let count =
        if solved == attempts { solved.to_string() } else { format!("{solved}/{attempts}") };
    let [first, second] = AVERAGES_SHOWN.map(|index| {
        [format!("Ao{}", WINDOWS[index]), figure(averages.all()[index].map(|it| it.current))]
    });
    let mean = [words.say(Phrase::Mean).into(), figure(averages.mean().map(|it| it.1))];
    [[words.say(Phrase::Solves).into(), count], mean, first, second]
}
