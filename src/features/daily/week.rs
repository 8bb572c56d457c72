//! The seven days that lead to a reward. They run from the first day of a streak, and not from Monday.

use super::diary::{DailyStatus, Diary, WEEK};
use crate::features::{pictures::BuiltIn, prelude::*};

/// What the first full week adds to the gallery.
pub const PRIZE: BuiltIn = BuiltIn::Carp;
/// The first so many pictures are those that everyone has.
const SCENES: u32 = 8;

pub struct Week {
    pub streak: usize,
    /// How many of its days have their stamp.
    pub stamps: usize,
    /// The day that it has got to, which is today unless yesterday's board is at stake.
    day: Day,
    is_day_stamped: bool,
    full_weeks: usize,
}

impl Week {
    pub fn of(diary: &Diary) -> Self {
        let day = if diary.at_stake().is_some() { diary.today.before() } else { diary.today };
        let (streak, is_day_stamped) = (diary.streak(), diary.is_stamped(day));
        // A full week stays on show until the next day begins another.
        let stamps =
            if is_day_stamped { streak.saturating_sub(1) % WEEK + 1 } else { streak % WEEK };
        Self { streak, stamps, day, is_day_stamped, full_weeks: diary.full_weeks() }
    }

    /// What the latest full week has won.
    pub fn reward(&self, words: &Catalogue) -> String {
        let phrase = if self.is_first_reward() { Phrase::PictureWon } else { Phrase::MedalWon };
        words.fill(phrase, &[&self.full_weeks])
    }

    pub fn is_first_reward(&self) -> bool {
        self.full_weeks == 1
    }

    /// What is still to do for the reward, or that it is won.
    pub fn goal(&self, words: &Catalogue) -> String {
        match (WEEK - self.stamps, self.full_weeks) {
            (0, _) => self.reward(words),
            (days, 0) => words.fill(Phrase::DaysToPicture, &[&days]),
            (days, _) => words.fill(Phrase::DaysToMedal, &[&days]),
        }
    }

    pub fn show(&self, page: Writer) {
        let (words, latest) = (page.words, self.stamps - usize::from(self.is_day_stamped));
        let mut days = std::iter::successors(Some(self.day), |day| Some(day.before()));
        let weekdays: Vec<&str> = words.say(Phrase::Weekdays).split(' ').collect();
        for index in (0..WEEK).rev() {
            let (id, day) =
                (format!("stamp-{index}"), (index <= latest).then(|| days.next()).flatten());
            let weekday = (self.day.weekday() as usize + WEEK + index - latest) % WEEK;
            page.text(&format!("weekday-{index}"), weekdays[weekday]);
            page.flag(&id, "data-latest", index == latest);
            let scene = day.filter(|_| index < self.stamps && index < WEEK - 1).map(scene_of);
            page.attribute(&id, "data-art", scene.map(BuiltIn::name));
        }
        page.flag("stamps", "data-full", self.stamps == WEEK);
        page.label("stamps", &words.fill(Phrase::WeekStamps, &[&self.stamps]));
        page.text("week-goal", &self.goal(words));
        page.show("medals", self.full_weeks > 0);
        page.fill("medal-count", Phrase::FullWeeks, &[&self.full_weeks]);
    }
}

/// Shows a day's picture in the element with this id, less the thirds whose boards are unsolved.
pub fn show_picture(id: &str, day: Day, statuses: &[DailyStatus; 3], page: Writer) {
    let uncovered =
        statuses.iter().zip(["left", "middle", "right"]).filter(|it| it.0.win().is_some());
    page.attribute(id, "data-art", Some(scene_of(day).name()));
    page.attribute(
        id,
        "data-uncovered",
        Some(&uncovered.map(|it| it.1).collect::<Vec<_>>().join(" ")),
    );
}

/// The picture that a day's boards uncover. No two days in a row have the same.
fn scene_of(day: Day) -> BuiltIn {
    BuiltIn::ALL[((day.year % SCENES * 372 + day.month * 31 + day.day) % SCENES) as usize]
}
