//! The daily boards: which day is on show, and finding what its results are measured against.

mod diary;
mod streak;
mod table;

pub use diary::{Diary, Entry, Stamp};
pub use table::{DayRow, DayTable};

use super::{Redraw, activity::SolverRequest, context::Context};
use crate::{
    play::Day,
    puzzle::Size,
    records::{Daily, Origin, RecordStore, Source},
    solver::message::Reply,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyIntent {
    /// Whichever day it is by now, as the page may have been open since before midnight.
    PlayToday(Size),
    Play(Daily),
    Show(Day),
    /// Rank the day's table by its first, second or third board, from 0.
    OrderBy(usize),
}

#[derive(Default)]
pub struct Calendar {
    /// An earlier day that the player has picked, and the day on which they did.
    picked: Option<[Day; 2]>,
    order: Option<usize>,
    /// The board that the solver was last asked about.
    measured: Option<Daily>,
    request: SolverRequest,
}

impl Calendar {
    /// A new day puts an end to yesterday's choice.
    pub fn shown_day(&self, today: Day) -> Day {
        self.picked.filter(|[_, when]| *when == today).map_or(today, |[day, _]| day)
    }

    /// Which of the day's boards its table is ranked by, if the player has chosen one.
    pub fn order(&self) -> Option<usize> {
        self.order
    }

    pub(super) fn order_by(&mut self, column: usize) {
        self.order = Some(column);
    }

    /// It opens on today, unless the player comes from practising another day.
    pub(super) fn open(&mut self, source: Source, cx: &mut Context) {
        let practised =
            source.daily.filter(|_| source.origin != Origin::Daily).and_then(Daily::day);
        let shown = self.shown_day(cx.today());
        self.show(practised.filter(|&day| day == shown), cx);
    }

    /// With `None`, today.
    pub(super) fn show(&mut self, day: Option<Day>, cx: &mut Context) {
        self.picked = day.map(|day| [day.min(cx.today()), cx.today()]);
        (self.measured, self.order) = (None, None);
    }

    /// Asks the solver about a board that has a result on show and no length to compare it with.
    pub(super) fn measure(&mut self, daily: Daily, cx: &mut Context) {
        if self.measured.replace(daily) != Some(daily) {
            self.request.ask_for_length(
                daily.setup().start(),
                SolverRequest::QUICK_MEASURING_MS,
                cx,
            );
        }
    }

    pub(super) fn hear(&mut self, reply: &Reply, records: &mut RecordStore, cx: &mut Context) {
        if let Some((daily, length)) = self.measured.zip(self.request.take_length(reply)) {
            records.note_best_length(daily, length);
            cx.redraw(Redraw::Everything);
        }
    }

    /// Returns whether the solver was being waited for. It is not asked again until [`Self::retry`].
    pub(super) fn lose_solver(&mut self) -> bool {
        self.request.abandon()
    }

    pub(super) fn retry(&mut self) {
        self.measured.take_if(|_| self.request.progress().is_none());
    }
}
