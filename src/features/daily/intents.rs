use super::{
    Calendar, Daily,
    calendar::{DAILY_TAB, SEND_BUTTON, pick_day, shown_day},
    diary::{Diary, given_up_dailies},
    events::measure_listed,
    letter,
};
use crate::features::{
    prelude::*,
    sharing::{self, Route, ShareIntent},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyIntent {
    /// Whichever day it is by now, as the page may have been open since before midnight.
    PlayToday(Size),
    Play(Daily),
    Show(Day),
    /// Show the last day of the month after the one on show, or with `false` of the one before.
    TurnMonth(bool),
    /// Rank the day's table by its first, second or third board, from 0.
    OrderBy(usize),
    /// Send the results of the day on show.
    Send(Route),
    /// Show what that would send.
    Preview,
}

pub fn parse(control: Control) -> Option<AnyIntent> {
    Some(Box::new(match (control.name, control.number()) {
        ("daily", Some(number)) => DailyIntent::Play(Daily::from_number(number)?),
        ("daily", None) => DailyIntent::PlayToday(control.value.parse().ok()?),
        ("day", Some(number)) => DailyIntent::Show(Day::from_number(number as u32)?),
        ("month", _) => DailyIntent::TurnMonth(control.value == "after"),
        ("order-day", Some(column)) => DailyIntent::OrderBy(column as usize),
        (name, _) if control.value == SEND_BUTTON => DailyIntent::Send(Route::from_name(name)?),
        _ => return None,
    }))
}

impl Intent for DailyIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        match *self {
            Self::PlayToday(size) => {
                if let Some(daily) = Daily::of(app.cx.today(), size) {
                    play(app, daily);
                }
            }
            Self::Play(daily) => play(app, daily),
            Self::OrderBy(column) => app.get_mut::<Calendar>().order = Some(column),
            Self::Show(day) => show_day(app, day),
            Self::TurnMonth(true) => show_day(app, shown_day(app).in_month_after()),
            Self::TurnMonth(false) => show_day(app, shown_day(app).in_month_before()),
            Self::Send(Route::Send) => sharing::with_name(app, |app| send(app, Route::Send)),
            Self::Send(Route::Copy) => sharing::with_name(app, |app| send(app, Route::Copy)),
            Self::Preview if shown_wins(app).is_empty() => preview(app),
            Self::Preview => sharing::with_name(app, preview),
        }
    }

    fn wait(&self, app: &mut App) -> Option<Wait> {
        matches!(self, Self::Send(_) | Self::Preview).then_some(())?;
        app.wait_for_replays(&shown_wins(app))
    }
}

/// Share is about the day on show, unless a win or a daily is in view beside it.
pub fn intercept_share(app: &mut App, intent: &dyn Intent) -> bool {
    let has_subject = || app.attempt().is_solved() || Daily::played_in(app.game().source).is_some();
    let is_about_day = intent.get() == Some(&ShareIntent::Open)
        && app.screens.shown_tab() == DAILY_TAB
        && (app.screens.hides_board() || !has_subject());
    if is_about_day {
        app.send(DailyIntent::Preview.into());
    }
    is_about_day
}

fn shown_wins(app: &App) -> Vec<u64> {
    let statuses = Diary::of(app).statuses(shown_day(app));
    statuses.iter().filter_map(|status| Some(status.win()?.id)).collect()
}

fn send(app: &mut App, route: Route) {
    sharing::post(app, SEND_BUTTON, route, letter::write(app, shown_day(app)));
}

fn preview(app: &mut App) {
    sharing::preview(app, letter::write(app, shown_day(app)));
}

fn show_day(app: &mut App, day: Day) {
    pick_day(app, Some(day));
    sharing::clear_copied(app);
    app.later(measure_listed);
}

fn play(app: &mut App, daily: Daily) {
    // The first attempt is the one that counts, so it comes before any other, even if it was given up.
    let given_up = given_up_dailies(app).find(|it| it.1 == daily).map(|it| it.0);
    let attempts =
        app.games.unfinished(&app.records).filter(|it| Daily::played_in(it.1) == Some(daily));
    let unfinished =
        attempts.min_by_key(|(_, source)| source.origin != Origin::Official).map(|it| it.0);
    let (setup, practice) =
        (daily.setup(), Source { occasion: Some(daily.into()), ..Source::first(Origin::Chosen) });
    app.choose_game(&match given_up.or(unfinished) {
        Some(id) => Change::Saved(id),
        None if daily.day() == Some(app.cx.today()) => {
            Change::Chosen(RequestedGame::board(setup.clone(), None))
        }
        None => Change::Begin(practice, &setup),
    });
    app.resume();
}
