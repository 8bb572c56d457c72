//! How the present player stands with the dailies.

use super::{Daily, best_length, streak};
use crate::{
    features::{
        prelude::*,
        scores::{self, Scores},
        wins::Par,
    },
    play::is_today,
};

/// So many days in a row earn a reward.
pub const WEEK: usize = 7;

pub struct Diary<'a> {
    pub today: Day,
    /// The player's attempts at dailies that have ended.
    ended: Vec<&'a Record>,
    /// The sources of the player's unfinished games.
    under_way: Vec<Source>,
    /// The dailies whose first attempt can still be brought back.
    given_up: Vec<Daily>,
    scores: Scores<'a>,
    now_date_ms: u64,
}

pub struct DailyStatus<'a> {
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
    pub fn of(app: &'a App) -> Self {
        let (scores, now_date_ms) = (scores::of(app), app.cx.now.date_ms);
        let is_own_daily =
            |it: &&Record| Daily::played_in(it.source).is_some() && scores.player.own(it);
        Self {
            today: app.cx.today(),
            ended: scores.records.except_fresh_deals().filter(is_own_daily).collect(),
            under_way: app.games.unfinished(scores.records).map(|(_, source)| source).collect(),
            given_up: given_up_dailies(app).map(|(_, daily)| daily).collect(),
            scores,
            now_date_ms,
        }
    }

    pub fn statuses(&self, day: Day) -> [DailyStatus<'a>; 3] {
        Daily::all_of(day).map(|daily| self.status(daily))
    }

    /// Earlier days' boards whose first attempt is still under way, or ended today.
    pub fn carried_over(&self) -> Vec<DailyStatus<'a>> {
        let has_ended_today = |record: &&&Record| {
            record.source.origin == Origin::Official
                && is_today(record.date_ms, self.now_date_ms, self.scores.local_date)
        };
        let ended =
            self.ended.iter().filter(has_ended_today).filter_map(|it| Daily::played_in(it.source));
        let firsts = self.under_way.iter().filter(|source| source.origin == Origin::Official);
        let mut statuses: Vec<DailyStatus> = Vec::new();
        for daily in ended.chain(firsts.filter_map(|source| Daily::played_in(*source))) {
            if daily.day() != Some(self.today) && statuses.iter().all(|it| it.daily != daily) {
                statuses.push(self.status(daily));
            }
        }
        statuses
    }

    /// A board whose win is listed with this day, and has no length to give it stars.
    pub(super) fn unmeasured(&self, day: Day) -> Option<Daily> {
        let mut listed = self.statuses(day).into_iter().chain(self.carried_over());
        listed
            .find(|status| status.win().is_some() && status.best.is_none())
            .map(|status| status.daily)
    }

    pub fn stamp(&self, day: Day) -> Stamp {
        let dailies = Daily::all_of(day);
        let (mut is_practised, mut solved) = (false, [false; 3]);
        for record in self.ended.iter().filter(|it| it.is_solved()) {
            if let Some(index) =
                dailies.iter().position(|&it| Daily::played_in(record.source) == Some(it))
            {
                is_practised = true;
                solved[index] |= record.source.origin == Origin::Official;
            }
        }
        match solved {
            [true, true, true] => Stamp::Complete,
            [false, false, false] if is_practised => Stamp::Practised,
            [false, false, false] => Stamp::None,
            _ => Stamp::Solved,
        }
    }

    pub fn is_stamped(&self, day: Day) -> bool {
        matches!(self.stamp(day), Stamp::Solved | Stamp::Complete)
    }

    /// How many times the player has made it to seven days in a row.
    pub fn full_weeks(&self) -> usize {
        let runs = streak::runs(self.first_wins(), self.today, self.now_date_ms);
        runs.iter().map(|days| days / WEEK).sum()
    }

    /// As it was before the game with this id had ended.
    pub fn without(mut self, id: u64) -> Self {
        self.ended.retain(|record| record.id != id);
        self
    }

    /// Yesterday's board, if the streak will be lost unless the player finishes it.
    pub fn at_stake(&self) -> Option<Daily> {
        let yesterday = self.today.before();
        let firsts = self.under_way.iter().filter(|source| source.origin == Origin::Official);
        let mut dailies = firsts.filter_map(|source| Daily::played_in(*source));
        let unfinished = dailies.find(|daily| daily.day() == Some(yesterday))?;
        (!self.is_stamped(yesterday) && self.is_stamped(yesterday.before())).then_some(unfinished)
    }

    /// The next of a day's boards to play: one that has begun, or else the smallest without a result.
    pub fn next_board(&self, day: Day) -> Option<DailyStatus<'a>> {
        let is_begun = |it: &DailyStatus| it.is_under_way || it.can_be_brought_back;
        let unsolved = self.statuses(day).into_iter().filter(|it| it.win().is_none());
        unsolved.min_by_key(|it| (!is_begun(it), it.record.is_some() || it.is_deleted))
    }

    /// While a board is at stake, it stands as it did before that board's day.
    pub fn streak(&self) -> usize {
        if self.at_stake().is_none() {
            return streak::runs(self.first_wins(), self.today, self.now_date_ms)[0];
        }
        let earlier = self.first_wins().filter(|(day, _)| *day < self.today);
        streak::runs(earlier, self.today.before(), self.now_date_ms)[0]
    }

    /// The day of each daily that was solved at the first attempt, and when that was.
    fn first_wins(&self) -> impl Iterator<Item = (Day, u64)> {
        let firsts =
            self.ended.iter().filter(|it| it.is_solved() && it.source.origin == Origin::Official);
        firsts.filter_map(|it| Some((Daily::played_in(it.source)?.day()?, it.date_ms)))
    }

    fn status(&self, daily: Daily) -> DailyStatus<'a> {
        let is_solved = |record: &&Record| record.is_solved();
        let first = self.scores.records.first_attempt(&self.scores.player, daily.into());
        let attempts =
            self.ended.iter().copied().filter(|it| Daily::played_in(it.source) == Some(daily));
        let practice = attempts.filter(is_solved).min_by_key(|it| (it.is_assisted, it.moves));
        DailyStatus {
            daily,
            record: first.filter(is_solved).or(practice).or(first),
            is_under_way: self
                .under_way
                .iter()
                .any(|&source| Daily::played_in(source) == Some(daily)),
            can_be_brought_back: self.given_up.contains(&daily),
            is_deleted: self.scores.records.is_attempt_spent(
                &self.scores.player,
                fingerprint(&daily.setup()),
                None,
            ),
            best: best_length(self.scores.records, daily),
        }
    }
}

impl DailyStatus<'_> {
    /// How it ended, in a few words.
    pub fn result(&self, words: &Catalogue) -> Option<String> {
        let &Record { outcome, time_ms, moves, is_assisted, source, .. } = self.record?;
        let figures = words.figures(Some(time_ms), moves, is_assisted);
        Some(match (outcome, source.origin) {
            (Outcome::Dnf, _) => words.say(Phrase::GivenUp).into(),
            (Outcome::Solved, Origin::Official) => figures,
            (Outcome::Solved, _) => words.fill(Phrase::PracticeFigures, &[&figures]),
        })
    }

    pub fn win(&self) -> Option<&Record> {
        self.record.filter(|record| record.is_solved())
    }

    pub fn stars(&self) -> Option<u8> {
        Some(Par::against(self.best?).stars(self.win()?.moves, self.win()?.is_assisted))
    }
}

/// The first attempts at dailies that can still be brought back, with their ids.
pub fn given_up_dailies(app: &App) -> impl Iterator<Item = (u64, Daily)> {
    let records = app.games.given_up(&app.records).into_iter().map(|head| &head.record);
    let firsts = records.filter(|record| record.source.origin == Origin::Official);
    firsts.filter_map(|record| Some((record.id, Daily::played_in(record.source)?)))
}
