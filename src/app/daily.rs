//! Today's boards, and the streak.

use super::{Scores, games::Games};
use crate::{
    play::Date,
    records::{Daily, Origin, Outcome, PlayerId, Record},
    text::{Catalogue, Phrase, number},
};

const HOUR_MS: u64 = 3_600_000;

/// How the present player stands with the dailies.
pub struct Today<'a> {
    pub date: Date,
    pub entries: [Entry<'a>; 3],
    /// The days in a row with a daily solved at the first attempt. Today's may be still to come.
    pub streak: usize,
}

pub struct Entry<'a> {
    pub daily: Daily,
    /// How the first attempt ended.
    pub record: Option<&'a Record>,
    pub is_under_way: bool,
}

impl<'a> Today<'a> {
    pub(super) fn new(scores: &Scores<'a>, games: &Games, date_ms: u64) -> Self {
        let date = (scores.local_date)(date_ms);
        let entries = Daily::all_of(date).map(|daily| Entry {
            daily,
            record: scores.records.first_daily(&scores.player, Some(daily)),
            is_under_way: games.unfinished_daily(daily, scores.records).is_some(),
        });
        Self { date, entries, streak: streak(scores, games.game().owner, date_ms) }
    }

    /// Today's results, to paste in a chat.
    pub(super) fn summary(&self, words: &Catalogue) -> String {
        let mut lines = vec![words.fill(Phrase::DailyTitle, &[&number::date(self.date)])];
        for entry in &self.entries {
            let size = number::size(entry.daily.size());
            lines.extend(entry.result(words).map(|result| format!("{size} {result}")));
        }
        lines.push(words.fill(Phrase::Streak, &[&self.streak]));
        lines.join("\n")
    }
}

impl Entry<'_> {
    /// How the first attempt ended, in a few words.
    pub fn result(&self, words: &Catalogue) -> Option<String> {
        let &Record { outcome, time_ms, moves, is_assisted, .. } = self.record?;
        Some(match outcome {
            Outcome::Dnf => words.say(Phrase::GivenUp).into(),
            Outcome::Solved => words.figures(time_ms, moves, is_assisted),
        })
    }
}

fn streak(scores: &Scores, player: PlayerId, date_ms: u64) -> usize {
    let wins = scores.records.wins(player).filter(|record| record.source.origin == Origin::Daily);
    let solved: Vec<Daily> = wins.filter_map(|record| record.source.daily).collect();
    // From noon, a step of 24 hours lands on the day before even when the clocks change.
    let hour = u64::from((scores.local_date)(date_ms).hour);
    let noon_ms = (date_ms + 12 * HOUR_MS).saturating_sub(hour * HOUR_MS);
    let is_solved = |days_ago: &u64| {
        noon_ms.checked_sub(days_ago * 24 * HOUR_MS).is_some_and(|date_ms| {
            Daily::all_of((scores.local_date)(date_ms)).iter().any(|daily| solved.contains(daily))
        })
    };
    usize::from(is_solved(&0)) + (1..u64::MAX).take_while(is_solved).count()
}
