//! What a win's card says of the dailies.

use super::{
    DAILY_TAB, Daily,
    diary::{Diary, WEEK},
    week::{PRIZE, Week, show_picture},
};
use crate::{
    features::{
        computer_races,
        prelude::*,
        wins::{self, News, NextStep, Standing},
    },
    play::is_today,
};

/// Their places in `badges.png`.
const FLAME: usize = 12;
const MEDAL: usize = 13;
/// A newcomer is led to the dailies after so many wins. If they follow the red button, the fourth
/// win has earned their first rank.
const WINS_BEFORE_DAILY: usize = 4;

/// For a daily that has been won at the first attempt.
pub fn add_streak_news(app: &mut App) {
    let game = app.game();
    let is_won = game.attempt.is_solved() && game.source.origin == Origin::Official;
    let Some(daily) = Daily::played_in(game.source).filter(|_| is_won) else { return };
    let diary = Diary::of(app);
    let picture = daily.day().map(|day| picture_news(&diary, day));
    let (streak, weeks, is_at_stake) =
        (diary.streak(), diary.full_weeks(), diary.at_stake().is_some());
    let (kind, phrase) = match streak {
        _ if weeks > diary.without(game.id).full_weeks() => (News::Event, Phrase::StreakKept),
        0 => return,
        _ if is_at_stake => (News::Remark, Phrase::StreakAtStake),
        1 => (News::Boast, Phrase::StreakBegun),
        _ => (News::Boast, Phrase::StreakKept),
    };
    wins::add_news(app, kind, Message::with(phrase, &streak));
    // On the day of a reward, the card has that in place of the day's picture.
    if let Some(picture) = picture.filter(|_| kind != News::Event) {
        wins::add_news(app, News::Remark, picture);
    }
}

fn picture_news(diary: &Diary, day: Day) -> Message {
    match diary.statuses(day).iter().filter(|it| it.win().is_some()).count() {
        3 => Phrase::PictureWhole.into(),
        thirds => Message::with(Phrase::PictureThirds, &thirds),
    }
}

pub fn show(app: &App, page: Writer) {
    let game = app.game();
    if !game.attempt.is_solved() || app.is_compact() {
        return;
    }
    let (diary, day) = (Diary::of(app), Daily::played_in(game.source).and_then(Daily::day));
    page.show("card-picture", day.is_some());
    if let Some(day) = day {
        show_week(app, &diary, day, page);
    }
    // A friend's race is answered first, and a lost one is tried again.
    if game.rival.is_none()
        && !computer_races::is_lost(app)
        && (day.is_some() || is_time_to_invite(app, &diary))
    {
        show_next_step(&diary, day.is_some(), page);
    }
}

fn show_week(app: &App, diary: &Diary, day: Day, page: Writer) {
    let (week, is_rewarded) = (Week::of(diary), wins::is_event(app));
    let stamps = if is_rewarded { WEEK } else { week.stamps };
    Standing {
        badge: if stamps == WEEK { MEDAL } else { FLAME },
        name: String::new(),
        goal: if is_rewarded { week.reward(page.words) } else { week.goal(page.words) },
        percent: (100 * stamps / WEEK) as u32,
    }
    .show(page);
    if is_rewarded && week.is_first_reward() {
        page.attribute("card-picture", "data-art", Some(PRIZE.name()));
        page.attribute("card-picture", "data-uncovered", Some("left middle right"));
    } else {
        show_picture("card-picture", day, &diary.statuses(day), page);
    }
}

/// Once for a newcomer, and after the day's first win for someone with a streak to keep.
fn is_time_to_invite(app: &App, diary: &Diary) -> bool {
    let wins = || app.records.wins(app.player());
    let is_todays = |win: &&Record| is_today(win.date_ms, app.cx.now.date_ms, app.cx.local_date);
    !diary.is_stamped(diary.today)
        && (wins().take(WINS_BEFORE_DAILY + 1).count() == WINS_BEFORE_DAILY
            || (diary.streak() > 0 && wins().filter(is_todays).count() == 1))
}

fn show_next_step(diary: &Diary, is_after_daily: bool, page: Writer) {
    let words = page.words;
    let to_tab = |phrase| NextStep::new(words.say(phrase), ("tab", DAILY_TAB.name));
    if let Some(daily) = diary.at_stake() {
        let label = words.fill(Phrase::FinishYesterdays, &[&number::size(daily.size())]);
        NextStep::new(label, ("daily", &daily.number().to_string())).show(page);
    } else if !is_after_daily {
        let detail = match diary.streak() {
            0 => words.say(Phrase::DailyTeaser).into(),
            days => words.fill(Phrase::MakeItDays, &[&(days + 1)]),
        };
        NextStep { detail, ..to_tab(Phrase::TodaysBoards) }.show(page);
    } else if let Some(size) = diary.next_board(diary.today).map(|it| it.daily.size()) {
        let label = words.fill(Phrase::PlayTodays, &[&number::size(size)]);
        NextStep::new(label, ("daily", &size.to_string())).show(page);
    } else {
        to_tab(Phrase::SeePicture).show(page);
    }
}
