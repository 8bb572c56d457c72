//! The tab of daily boards: one day's picture and its three boards, and the week so far.

use super::{
    Calendar, DAILY_TAB, Daily,
    calendar::{SEND_BUTTON, shown_day},
    card,
    diary::{DailyStatus, Diary},
    greeting,
    month::show_month,
    table::{DayTable, show_table},
    week::{PRIZE, Week, show_picture},
};
use crate::features::{chooser, prelude::*, scores, sharing};

pub fn show(app: &App, page: Writer) {
    card::show(app, page);
    greeting::show(app, page);
    if chooser::chosen_mode(app).is_some() {
        page.show(PRIZE.name(), Diary::of(app).full_weeks() > 0);
    }
    if app.show_if_open(DAILY_TAB, page) {
        let (diary, day, calendar) = (&Diary::of(app), shown_day(app), app.get::<Calendar>());
        show_day(app, diary, day, page);
        let (week, minutes) = (Week::of(diary), calendar.minutes_left(app));
        week.show(page);
        page.fill("streak", Phrase::Streak, &[&week.streak]);
        page.show("streak-badge", week.streak > 0);
        page.fill("next-boards", Phrase::NextBoards, &[&(minutes / 60), &(minutes % 60)]);
        show_table(&DayTable::of(day, calendar.order, &scores::of(app)), page);
        show_month(diary, day, page);
    }
}

fn show_day(app: &App, diary: &Diary, day: Day, page: Writer) {
    let (words, statuses, on_board) = (page.words, diary.statuses(day), app.game());
    let date = number::date(day);
    page.text(
        "daily-date",
        &if day == diary.today { words.fill(Phrase::Today, &[&date]) } else { date },
    );
    show_picture("day-picture", day, &statuses, page);
    page.rows("dailies", &statuses.each_ref().map(|it| row(it, diary.today, on_board, words)));

    let earlier = diary.carried_over().into_iter().filter_map(|status| {
        let (mut row, day) = (row(&status, diary.today, on_board, words), status.daily.day()?);
        row.cells[1] = format!("{} {}", number::month_and_day(day), row.cells[1]);
        Some(Row { label: format!("{} {}", number::date(day), row.label), ..row })
    });
    page.rows("earlier-dailies", &earlier.collect::<Vec<_>>());

    // The main button plays the next board. With none left, it is the one that sends the results.
    let next = diary.next_board(day);
    let at_stake = diary.at_stake().filter(|_| day == diary.today);
    let is_done = next.is_none() && at_stake.is_none();
    page.show("play-daily", !is_done);
    if let Some(daily) = at_stake {
        page.fill("play-daily", Phrase::FinishYesterdays, &[&number::size(daily.size())]);
        page.attribute("play-daily", "value", Some(&daily.number().to_string()));
    } else if let Some(next) = next {
        let phrase = match action(&next, diary.today) {
            Phrase::Start => Phrase::PlayTodays,
            Phrase::Resume | Phrase::BringBack => Phrase::ResumeSize,
            _ => Phrase::PractiseSize,
        };
        page.fill("play-daily", phrase, &[&number::size(next.daily.size())]);
        page.attribute("play-daily", "value", Some(&value(&next, diary.today)));
    }
    page.show("daily-sending", statuses.iter().any(|status| status.record.is_some()));
    page.attribute(SEND_BUTTON, "class", is_done.then_some("primary"));
    sharing::show_sending(app, SEND_BUTTON, Phrase::ShareResults, page);
}

/// What pressing a board does.
fn action(status: &DailyStatus, today: Day) -> Phrase {
    match status.record {
        _ if status.can_be_brought_back => Phrase::BringBack,
        _ if status.is_under_way => Phrase::Resume,
        Some(_) => Phrase::Retry,
        None if status.is_deleted || status.daily.day() != Some(today) => Phrase::Practise,
        None => Phrase::Start,
    }
}

/// If midnight has passed unseen, Start means the new day's board, and Resume still this one.
fn value(status: &DailyStatus, today: Day) -> String {
    let is_begun = status.is_under_way || status.can_be_brought_back;
    if status.daily.day() == Some(today) && !is_begun {
        status.daily.size().to_string()
    } else {
        status.daily.number().to_string()
    }
}

/// The cells are the size, how it stands, and its stars. Its label has the whole result.
fn row(status: &DailyStatus, today: Day, on_board: &Game, words: &Catalogue) -> Row {
    let state = match status.win() {
        Some(win) if win.source.origin == Origin::Official => number::clock(win.time_ms.into()),
        Some(_) => words.say(Phrase::Practice).into(),
        None if status.can_be_brought_back => words.say(Phrase::GivenUp).into(),
        None if status.is_under_way => words.say(Phrase::InProgress).into(),
        None if status.record.is_some() => words.say(Phrase::GivenUp).into(),
        None if status.is_deleted => words.say(Phrase::ResultDeleted).into(),
        None => words.say(Phrase::NotPlayed).into(),
    };
    let (size, result) = (number::size(status.daily.size()), status.result(words));
    Row {
        label: [&size, result.as_ref().unwrap_or(&state), words.say(action(status, today))]
            .join(", "),
        cells: vec![size, state, status.stars().map(number::stars).unwrap_or_default()],
        is_current: Daily::played_in(on_board.source) == Some(status.daily)
            && !on_board.attempt.is_solved(),
        value: value(status, today),
    }
}
