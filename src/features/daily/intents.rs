use super::{
    Calendar, Daily,
    calendar::{SEND_BUTTON, pick_day, shown_day},
    diary::{Diary, given_up_dailies},
    events::measure_listed,
};
use crate::features::{prelude::*, sharing};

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
    Send,
}

pub fn parse(control: Control) -> Option<AnyIntent> {
    Some(Box::new(match (control.name, control.number()) {
        ("daily", Some(number)) => DailyIntent::Play(Daily::from_number(number)?),
        ("daily", None) => DailyIntent::PlayToday(control.value.parse().ok()?),
        ("day", Some(number)) => DailyIntent::Show(Day::from_number(number as u32)?),
        ("month", _) => DailyIntent::TurnMonth(control.value == "after"),
        ("order-day", Some(column)) => DailyIntent::OrderBy(column as usize),
        ("send", _) if control.value == SEND_BUTTON => DailyIntent::Send,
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
            Self::Send => sharing::with_name(app, |app| {
                sharing::deliver(
                    app,
                    SEND_BUTTON,
                    Diary::of(app).message(shown_day(app), &app.host, app.words()),
                );
            }),
        }
    }

    fn wait(&self, app: &mut App) -> Option<Wait> {
        (*self == Self::Send).then_some(())?;
        let statuses = Diary::of(app).statuses(shown_day(app));
        let wins: Vec<u64> = statuses.iter().filter_map(|status| Some(status.win()?.id)).collect();
        app.wait_for_replays(&wins)
    }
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
