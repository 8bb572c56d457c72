//! The link that carries one person's results at a day's boards.

use super::{DAILY_TAB, Daily, calendar::pick_day};
use crate::{
    encoding::{
        link::{Timing, payload},
        put_sender, read_sender,
    },
    features::prelude::*,
    shell::{GroupLink, LinkReading},
};

/// A daily's side, whether it was assisted, whether it was a later attempt, its time and its moves.
type DailyRun = (u8, bool, bool, u32, Vec<u8>);

pub struct DayLink {
    pub day: Day,
    pub results: Vec<Challenge>,
}

impl DayLink {
    /// `None` if it is too long for a link.
    pub fn write(&self, timing: Timing) -> Option<String> {
        let run = |Challenge { attempt, is_repeat, .. }: &Challenge| -> DailyRun {
            let (side, moves) = (attempt.board().size().width() as u8, timing.pack(attempt));
            (side, attempt.is_assisted(), *is_repeat, attempt.last_step_ms(), moves)
        };
        let (mut fields, first) = (Envelope::default(), self.results.first()?);
        put_sender(&mut fields, &first.nickname, first.sender);
        fields
            .put(Tag::Runs, &(self.day.number(), self.results.iter().map(run).collect::<Vec<_>>()));
        timing.put(&mut fields);
        Some(link::write(&fields)).filter(|link| link.len() <= link::MAX_BYTES)
    }

    /// Verifies each result by replaying it. `None` if any part of it cannot be read or played.
    pub fn read(fields: &Envelope, count_characters: fn(&str) -> usize) -> Option<Self> {
        let name = nickname::tidy(fields.required(Tag::Name).ok()?, count_characters).ok()?;
        let (number, runs): (u32, Vec<DailyRun>) = fields.required(Tag::Runs).ok()?;
        let (day, sender) = (Day::from_number(number)?, read_sender(fields).ok()?);
        let dailies = Daily::all_of(day);
        let verify = |(side, is_assisted, is_repeat, time_ms, moves): DailyRun| {
            let daily = dailies.iter().find(|daily| daily.size().width() == side.into())?;
            let moves = Timing::of(fields).unpack(&moves)?;
            let run = payload::Run { nickname: name.clone(), is_assisted, time_ms, moves };
            payload::verify(daily.setup(), run, is_repeat, sender)
        };
        let results: Vec<_> = runs.into_iter().map(verify).collect::<Option<_>>()?;
        (1..=dailies.len()).contains(&results.len()).then_some(Self { day, results })
    }
}

pub fn read(fields: &Envelope, cx: &Context) -> Option<LinkReading> {
    let link = fields.flag(Tag::Runs).then(|| DayLink::read(fields, cx.count_characters))?;
    Some(link.map_or(Err(link::Error::Damaged), |link| Ok(Box::new(link))))
}

impl GroupLink for DayLink {
    fn store(&self, app: &mut App, _: bool) -> Received {
        let is_new =
            |result: &&_| app.records.receive(result, None, app.cx.now.date_ms) == Received::New;
        if self.results.iter().filter(is_new).count() > 0 {
            Received::New
        } else {
            Received::Repeated
        }
    }

    fn show(&self, app: &mut App) {
        app.show_tab(DAILY_TAB);
        pick_day(app, Some(self.day));
        if self.day > app.cx.today() {
            app.notify(Phrase::DayToCome);
        }
    }

    /// On a phone the table is below the fold.
    fn after_opening(&self, app: &mut App) -> bool {
        if let Some(result) = self.results.first().filter(|_| self.day <= app.cx.today()) {
            app.notify(Notice::new(
                Message::with(Phrase::InDayTable, &result.nickname),
                Lifetime::Tab,
            ));
        }
        false
    }
}
