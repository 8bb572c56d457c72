//! The seven days that lead to a reward. They run from the first day of a streak, and not from Monday.

use super::diary::{Diary, WEEK};
use crate::features::{pictures::BuiltIn, prelude::*};

/// What the first full week adds to the gallery.
pub const PRIZE: BuiltIn = BuiltIn::Carp;
/// The first so many pictures are those that everyone has.
const SCENES: u32 = 8;

pub struct Week {
    pub streak: usize,
    /// How many of its days have their stamp.
    pub stamps: usize,
    has_today: bool,
    pub full_weeks: usize,
}

impl Week {
    pub fn of(diary: &Diary) -> Self {
        let (streak, has_today) = (diary.streak(), diary.is_stamped(diary.today));
        // A full week stays on show until the next day begins another.
        let stamps = if has_today { streak.saturating_sub(1) % WEEK + 1 } else { streak % WEEK };
        Self { streak, stamps, has_today, full_weeks: diary.full_weeks() }
    }

    /// What is still to do for the reward, or that it is won.
    pub fn goal(&self, words: &Catalogue) -> String {
        let phrase = match (self.stamps == WEEK, self.full_weeks) {
            (true, 1) => Phrase::PictureWon,
            (true, _) => return words.fill(Phrase::MedalWon, &[&self.full_weeks]),
            (false, 0) => Phrase::DaysToPicture,
            (false, _) => Phrase::DaysToMedal,
        };
        words.fill(phrase, &[&(WEEK - self.stamps)])
    }

    pub fn show(&self, today: Day, page: Writer) {
        let (words, today_index) = (page.words, self.stamps - usize::from(self.has_today));
        let mut days = std::iter::successors(Some(today), |day| Some(day.before()));
        let weekdays: Vec<&str> = words.say(Phrase::Weekdays).split(' ').collect();
        for index in (0..WEEK).rev() {
            let (id, day) =
                (format!("stamp-{index}"), (index <= today_index).then(|| days.next()).flatten());
            let weekday = (today.weekday() as usize + WEEK + index - today_index) % WEEK;
            page.text(&format!("weekday-{index}"), weekdays[weekday]);
            page.flag(&id, "data-today", index == today_index);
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

/// The picture that a day's boards uncover. No two days in a row have the same.
pub fn scene_of(day: Day) -> BuiltIn {
    BuiltIn::ALL[((day.year % SCENES * 372 + day.month * 31 + day.day) % SCENES) as usize]
}
