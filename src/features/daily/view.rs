//! The tab of daily boards: one day's three, and a month of stamps.

use super::{
    Calendar, DAILY_TAB, Daily,
    calendar::{SEND_BUTTON, shown_day},
    diary::{DailyStatus, Diary, Stamp},
    stars::par,
    table::{DayTable, show_table},
};
use crate::features::{lengths, prelude::*, scores, sharing, wins};

/// A day in the calendar has several cells. This one is outside its button, so it cannot be pressed.
const INERT_CELL: usize = 0;
const DAY_CELLS: usize = 5;

pub fn show(app: &App, page: Writer) {
    let game = app.game();
    let is_won = Daily::played_in(game.source).is_some() && game.attempt.is_solved();
    page.show("to-dailies", is_won && game.rival.is_none());
    if let Some(best) = lengths::of_win(app).filter(|_| is_won) {
        let stars = par(best).stars(game.attempt.moves(), game.attempt.is_assisted());
        page.text("nearness", &format!("{} {}", number::stars(stars), wins::nearness(app)));
    }
    if app.show_if_open(DAILY_TAB, page) {
        show_day(app, page);
        show_table(
            &DayTable::of(shown_day(app), app.get::<Calendar>().order, &scores::of(app)),
            page,
        );
    }
}

fn show_day(app: &App, page: Writer) {
    let (diary, day, on_board) = (&Diary::of(app), shown_day(app), app.game());
    let (words, statuses) = (page.words, diary.statuses(day));
    let date = number::date(day);
    page.text(
        "daily-date",
        &if day == diary.today { words.fill(Phrase::Today, &[&date]) } else { date },
    );
    page.fill("streak", Phrase::Streak, &[&diary.streak()]);
    page.rows("dailies", &statuses.each_ref().map(|it| row(it, diary.today, on_board, words)));
    page.show(SEND_BUTTON, statuses.iter().any(|status| status.record.is_some()));
    sharing::show_copied(app, SEND_BUTTON, Phrase::ShareResults, page);

    let earlier = diary.carried_over().into_iter().filter_map(|status| {
        let (mut row, day) = (row(&status, diary.today, on_board, words), status.daily.day()?);
        row.cells[1] = format!("{} {}", number::month_and_day(day), row.cells[1]);
        Some(Row { label: format!("{} {}", number::date(day), row.label), ..row })
    });
    page.rows("earlier-dailies", &earlier.collect::<Vec<_>>());
    show_month(diary, day, page);
}

/// The cells are the size, the result, its stars and their measure, and what the button does.
fn row(status: &DailyStatus, today: Day, on_board: &Game, words: &Catalogue) -> Row {
    let is_todays = status.daily.day() == Some(today);
    let result = status.result(words);
    let (state, action) = match result {
        _ if status.can_be_brought_back => (Phrase::GivenUp, Phrase::BringBack),
        _ if status.is_under_way => (Phrase::InProgress, Phrase::Resume),
        Some(_) => (Phrase::NotPlayed, Phrase::Retry),
        None if status.is_deleted => (Phrase::ResultDeleted, Phrase::Practise),
        None => (Phrase::NotPlayed, if is_todays { Phrase::Start } else { Phrase::Practise }),
    };
    let best = status
        .best
        .zip(status.win())
        .map(|(best, win)| words.best_length(best.moves.min(win.moves), best.is_proved));
    // If midnight has passed unseen, Start means the new day's board, and Resume still this one.
    let follows_today = is_todays && !status.is_under_way && !status.can_be_brought_back;
    let size = status.daily.size();
    let cells = vec![
        number::size(size),
        result.unwrap_or_else(|| words.say(state).into()),
        status.stars().map(number::stars).unwrap_or_default(),
        best.unwrap_or_default(),
        words.say(action).into(),
    ];
    Row {
        label: [&*cells[0], &cells[1], &cells[4]].join(", "),
        cells,
        is_current: Daily::played_in(on_board.source) == Some(status.daily)
            && !on_board.attempt.is_solved(),
        value: if follows_today { size.to_string() } else { status.daily.number().to_string() },
    }
}

fn show_month(diary: &Diary, shown: Day, page: Writer) {
    let (words, first) = (page.words, Day { day: 1, ..shown });
    page.text("month", &format!("{}-{:02}", shown.year, shown.month));
    page.attribute("month-before", "value", Some(&shown.in_month_before().number().to_string()));
    page.attribute("month-after", "value", Some(&shown.in_month_after().number().to_string()));
    page.enable("month-after", first < Day { day: 1, ..diary.today });

    let weekdays = words.say(Phrase::Weekdays).split(' ');
    let lead = weekdays.chain(std::iter::repeat_n("", first.weekday() as usize));
    let mut rows: Vec<Row> = lead.map(|text| day_row(INERT_CELL, text.into())).collect();
    for day in (1..=shown.month_length()).map(|day| Day { day, ..shown }) {
        let (cell, state) = match diary.stamp(day) {
            _ if day > diary.today => (INERT_CELL, None),
            Stamp::None => (1, Some(Phrase::NotPlayed)),
            Stamp::Practised => (2, Some(Phrase::StampPractised)),
            Stamp::Solved => (3, Some(Phrase::StampSolved)),
            Stamp::Complete => (4, Some(Phrase::StampComplete)),
        };
        let mut row = day_row(cell, day.day.to_string());
        if let Some(state) = state {
            row.label = format!("{}, {}", day.day, words.say(state));
            (row.value, row.is_current) = (day.number().to_string(), day == shown);
        }
        rows.push(row);
    }
    page.rows("days", &rows);
}

/// Each kind of day has a cell of its own, which the styles draw only if it has text.
fn day_row(cell: usize, text: String) -> Row {
    let mut cells = vec![String::new(); DAY_CELLS];
    cells[cell] = text;
    Row::of(cells)
}
