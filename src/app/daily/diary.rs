//! How the present player stands with the dailies.

use super::streak;
use crate::{
    app::{Host, Scores, games::Games, sharing::Delivery},
    play::{Day, is_today},
    records::{BestLength, Daily, Origin, Outcome, Record, Source, fingerprint, link::Group},
    text::{Catalogue, Phrase, number},
    trail::Par,
};

pub struct Diary<'a> {
    pub today: Day,
    /// The player's attempts at dailies that have ended.
    ended: Vec<&'a Record>,
    /// Of the games that they are in the middle of.
    under_way: Vec<Source>,
    /// The dailies whose first attempt can still be brought back.
    given_up: Vec<Daily>,
    scores: Scores<'a>,
    now_date_ms: u64,
}

pub struct Entry<'a> {
    pub daily: Daily,
    /// The first attempt on its day. Unless that was solved, the shortest practice stands in.
    pub record: Option<&'a Record>,
    pub is_under_way: bool,
    pub can_be_brought_back: bool,
    /// Whether an attempt was made, and its result deleted.
    pub is_deleted: bool,
    pub best: Option<BestLength>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stamp {
    None,
    /// A board was solved, but late or not at the first attempt.
    Practised,
    Solved,
    /// Every size was solved.
    Complete,
}

impl<'a> Diary<'a> {
    pub(in crate::app) fn new(scores: Scores<'a>, games: &Games, now_date_ms: u64) -> Self {
        let is_own_daily = |it: &&Record| it.source.daily.is_some() && scores.player.own(it);
        Self {
            today: (scores.local_date)(now_date_ms).into(),
            ended: scores.records.not_fresh().filter(is_own_daily).collect(),
            under_way: games.unfinished(scores.records).map(|(_, source)| source).collect(),
            given_up: games.given_up_dailies(scores.records).map(|(_, daily)| daily).collect(),
            scores,
            now_date_ms,
        }
    }

    pub fn entries(&self, day: Day) -> [Entry<'a>; 3] {
        Daily::all_of(day).map(|daily| self.entry(daily))
    }

    /// Earlier days' boards whose first attempt is still under way, or ended today.
    pub fn carried_over(&self) -> Vec<Entry<'a>> {
        let has_ended_today = |record: &&&Record| {
            record.source.origin == Origin::Daily
                && is_today(record.date_ms, self.now_date_ms, self.scores.local_date)
        };
        let ended = self.ended.iter().filter(has_ended_today).filter_map(|it| it.source.daily);
        let firsts = self.under_way.iter().filter(|source| source.origin == Origin::Daily);
        let mut entries: Vec<Entry> = Vec::new();
        for daily in ended.chain(firsts.filter_map(|source| source.daily)) {
            if daily.day() != Some(self.today) && entries.iter().all(|it| it.daily != daily) {
                entries.push(self.entry(daily));
            }
        }
        entries
    }

    /// A board whose win is listed with this day, and has no length to give it stars.
    pub(in crate::app) fn unmeasured(&self, day: Day) -> Option<Daily> {
        let mut listed = self.entries(day).into_iter().chain(self.carried_over());
        listed.find(|entry| entry.win().is_some() && entry.best.is_none()).map(|entry| entry.daily)
    }

    pub fn stamp(&self, day: Day) -> Stamp {
        let dailies = Daily::all_of(day);
        let (mut is_practised, mut solved) = (false, [false; 3]);
        for record in self.ended.iter().filter(|it| it.is_solved()) {
            if let Some(index) = dailies.iter().position(|&it| record.source.daily == Some(it)) {
                is_practised = true;
                solved[index] |= record.source.origin == Origin::Daily;
            }
        }
        match solved {
            [true, true, true] => Stamp::Complete,
            [false, false, false] if is_practised => Stamp::Practised,
            [false, false, false] => Stamp::None,
            _ => Stamp::Solved,
        }
    }

    pub fn streak(&self) -> usize {
        let firsts =
            self.ended.iter().filter(|it| it.is_solved() && it.source.origin == Origin::Daily);
        let wins = firsts.filter_map(|it| Some((it.source.daily?.day()?, it.date_ms)));
        // Yesterday's board can still be finished, so until then the streak stands as it did that day.
        let yesterday = self.today.before();
        let is_yesterdays = |it: &Source| {
            it.origin == Origin::Daily && it.daily.and_then(Daily::day) == Some(yesterday)
        };
        let is_pending = self.under_way.iter().any(is_yesterdays);
        let days = [self.today].into_iter().chain(is_pending.then_some(yesterday));
        days.map(|day| streak::count(wins.clone(), day, self.now_date_ms)).max().unwrap_or_default()
    }

    /// A day's results in words, and a link that carries them.
    pub(in crate::app) fn message(&self, day: Day, host: &Host, words: &Catalogue) -> Delivery {
        let mut lines = vec![words.fill(Phrase::DailyTitle, &[&number::date(day)])];
        let mut results = Vec::new();
        for entry in self.entries(day) {
            results.extend(entry.win().and_then(|win| self.scores.records.challenge(win.id)));
            let size = number::size(entry.daily.size());
            let stars = entry.stars().map(|stars| format!(" {}", number::stars(stars)));
            let stars = stars.unwrap_or_default();
            lines.extend(entry.result(words).map(|result| format!("{size} {result}{stars}")));
        }
        lines.push(words.fill(Phrase::Streak, &[&self.streak()]));
        let link = (!results.is_empty()).then(|| Group::Dailies(day, results).write()).flatten();
        // With nothing solved, the friend is still led to a daily.
        let url = link.map_or_else(|| host.url("daily"), |link| Some(host.url_or_link(link)));
        Delivery::message(lines.join("\n"), url)
    }

    fn entry(&self, daily: Daily) -> Entry<'a> {
        let is_solved = |record: &&Record| record.is_solved();
        let first = self.scores.records.first_daily(&self.scores.player, daily);
        let attempts = self.ended.iter().copied().filter(|it| it.source.daily == Some(daily));
        let practice = attempts.filter(is_solved).min_by_key(|it| (it.is_assisted, it.moves));
        Entry {
            daily,
            record: first.filter(is_solved).or(practice).or(first),
            is_under_way: self.under_way.iter().any(|source| source.daily == Some(daily)),
            can_be_brought_back: self.given_up.contains(&daily),
            is_deleted: self.scores.records.is_attempt_spent(
                &self.scores.player,
                fingerprint(&daily.setup()),
                None,
            ),
            best: self.scores.records.best_length(daily),
        }
    }
}

impl Entry<'_> {
    /// How it ended, in a few words.
    pub fn result(&self, words: &Catalogue) -> Option<String> {
        let &Record { outcome, time_ms, moves, is_assisted, source, .. } = self.record?;
        let figures = words.figures(Some(time_ms), moves, is_assisted);
        Some(match (outcome, source.origin) {
            (Outcome::Dnf, _) => words.say(Phrase::GivenUp).into(),
            (Outcome::Solved, Origin::Daily) => figures,
            (Outcome::Solved, _) => words.fill(Phrase::PracticeFigures, &[&figures]),
        })
    }

    pub fn win(&self) -> Option<&Record> {
        self.record.filter(|record| record.is_solved())
    }

    pub fn stars(&self) -> Option<u8> {
        Some(Par::of_daily(self.best?).stars(self.win()?.moves, self.win()?.is_assisted))
    }
}
