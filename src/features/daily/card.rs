//! What a win's card says of the dailies.

use super::{
    DAILY_TAB, Daily,
    diary::{Diary, WEEK},
    week::Week,
};
use crate::features::{
    prelude::*,
    wins::{self, News, NextStep, Standing},
};

/// Their places in `badges.png`.
const FLAME: usize = 12;
const MEDAL: usize = 13;
/// A newcomer is led to the dailies after so many wins.
const WINS_BEFORE_DAILY: usize = 3;

/// For a daily that has been won at the first attempt.
pub fn add_streak_news(app: &mut App) {
    let game = app.game();
    let is_won = game.attempt.is_solved() && game.source.origin == Origin::Official;
    let Some(day) = Daily::played_in(game.source).filter(|_| is_won).and_then(Daily::day) else {
        return;
    };
    let diary = Diary::of(app);
    let (streak, statuses) = (diary.streak(), diary.statuses(day));
    let firsts = statuses.iter().filter_map(|it| it.win());
    let is_days_first = firsts.filter(|it| it.source.origin == Origin::Official).count() == 1;
    let (kind, phrase) = match streak {
        0 => return,
        _ if is_days_first && streak.is_multiple_of(WEEK) => (News::Event, Phrase::FullWeek),
        1 => (News::Boast, Phrase::StreakBegun),
        _ => (News::Boast, Phrase::StreakKept),
    };
    wins::add_news(app, kind, Message::with(phrase, &streak));
}

pub fn show(app: &App, page: Writer) {
    let (game, words) = (app.game(), page.words);
    if !game.attempt.is_solved() || app.is_compact() {
        return;
    }
    let (diary, is_daily) = (Diary::of(app), Daily::played_in(game.source).is_some());
    if is_daily {
        let week = Week::of(&diary);
        Standing {
            badge: if week.stamps == WEEK { MEDAL } else { FLAME },
            name: String::new(),
            goal: week.goal(words),
            percent: (100 * week.stamps / WEEK) as u32,
        }
        .show(page);
    }
    let is_newcomer =
        || app.records.wins(game.owner).take(WINS_BEFORE_DAILY + 1).count() == WINS_BEFORE_DAILY;
    // A friend's race is answered first.
    if game.rival.is_some() {
        return;
    }
    let to_tab = |phrase| NextStep::new(words.say(phrase), ("tab", DAILY_TAB.name));
    if !is_daily {
        if is_newcomer() && !diary.is_stamped(diary.today) {
            let detail = words.say(Phrase::DailyTeaser).into();
            NextStep { detail, ..to_tab(Phrase::TodaysBoards) }.show(page);
        }
    } else if let Some(size) = diary.next_board(diary.today).map(|it| it.daily.size()) {
        let label = words.fill(Phrase::PlayTodays, &[&number::size(size)]);
        NextStep::new(label, ("daily", &size.to_string())).show(page);
    } else {
        to_tab(Phrase::SeePicture).show(page);
    }
}
