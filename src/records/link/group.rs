//! The links that a group passes round: a day's dailies, and a contest with its entries and standings.

use super::{
    Error, MAX_BYTES,
    payload::{self, Run},
};
use crate::{
    play::Day,
    records::{
        Challenge, Contest, Daily, Envelope, MAX_TITLE_CHARACTERS, Published, Tag, format, nickname,
    },
};

/// A daily's side, whether it was assisted, whether it was a later attempt, its time and its moves.
type DailyRun = (u8, bool, bool, u32, Vec<u8>);

#[derive(Clone, Debug)]
pub enum Group {
    /// One person's results at a day's boards.
    Dailies(Day, Vec<Challenge>),
    Invitation(Contest),
    /// It repeats its contest, so that the chat is all that an organiser needs.
    Entry {
        contest: Contest,
        result: Box<Challenge>,
        /// Whether anyone else had entered on its device.
        has_shared_device: bool,
    },
    Standings(Contest, Published),
}

impl Group {
    /// `None` if it is too long for a link.
    pub fn write(&self) -> Option<String> {
        let mut fields = self.contest().map(Contest::fields).unwrap_or_default();
        match self {
            Self::Dailies(day, results) => put_dailies(&mut fields, *day, results),
            Self::Invitation(_) => {}
            Self::Entry { result, has_shared_device, .. } => {
                payload::put_run(&mut fields, result);
                fields.put_flag(Tag::SharedDevice, *has_shared_device);
            }
            Self::Standings(_, published) => published.put(&mut fields),
        }
        Some(super::write(&fields)).filter(|link| link.len() <= MAX_BYTES)
    }

    /// Verifies each result by replaying it. `count_characters` counts grapheme clusters.
    ///
    /// # Errors
    /// If any part of it cannot be read or played.
    pub fn read(fields: &Envelope, count_characters: fn(&str) -> usize) -> Result<Self, Error> {
        let tidy = |text: &mut String, limit| {
            let tidied = nickname::tidy_line(text, limit, count_characters);
            tidied.map(|tidied| *text = tidied).map_err(|_| Error::Damaged)
        };
        if fields.flag(Tag::Runs) {
            let mut name = fields.required(Tag::Name)?;
            tidy(&mut name, nickname::MAX_CHARACTERS)?;
            return read_dailies(fields, &name);
        }
        let mut contest = Contest::read(fields)?;
        tidy(&mut contest.title, MAX_TITLE_CHARACTERS)?;
        if let Some(mut published) = Published::read(fields)? {
            for placing in &mut published.placings {
                tidy(&mut placing.name, nickname::MAX_CHARACTERS)?;
            }
            return Ok(Self::Standings(contest, published));
        }
        if !fields.flag(Tag::LinkMoves) {
            return Ok(Self::Invitation(contest));
        }
        let mut result = payload::read_run(fields, contest.setup())?;
        tidy(&mut result.nickname, nickname::MAX_CHARACTERS)?;
        let has_shared_device = fields.flag(Tag::SharedDevice);
        Ok(Self::Entry { contest, result: Box::new(result), has_shared_device })
    }

    pub fn contest(&self) -> Option<&Contest> {
        match self {
            Self::Dailies(..) => None,
            Self::Invitation(contest)
            | Self::Entry { contest, .. }
            | Self::Standings(contest, _) => Some(contest),
        }
    }
}

fn put_dailies(fields: &mut Envelope, day: Day, results: &[Challenge]) {
    let run = |Challenge { attempt, is_repeat, .. }: &Challenge| -> DailyRun {
        let (side, moves) = (attempt.board().size().width() as u8, payload::pack_moves(attempt));
        (side, attempt.is_assisted(), *is_repeat, attempt.last_step_ms(), moves)
    };
    if let Some(Challenge { nickname, sender, .. }) = results.first() {
        format::put_sender(fields, nickname, *sender);
    }
    fields.put(Tag::Runs, &(day.number(), results.iter().map(run).collect::<Vec<_>>()));
}

fn read_dailies(fields: &Envelope, name: &str) -> Result<Group, Error> {
    let (number, runs): (u32, Vec<DailyRun>) = fields.required(Tag::Runs)?;
    let (day, sender) =
        (Day::from_number(number).ok_or(Error::Damaged)?, format::read_sender(fields)?);
    let dailies = Daily::all_of(day);
    let verify = |(side, is_assisted, is_repeat, time_ms, moves): DailyRun| {
        let daily = dailies.iter().find(|daily| daily.size().width() == side.into())?;
        let run = Run { nickname: name.into(), is_assisted, time_ms, moves };
        payload::verify(daily.setup(), run, is_repeat, sender)
    };
    let results: Option<Vec<_>> = runs.into_iter().map(verify).collect();
    let is_whole = |results: &Vec<_>| (1..=dailies.len()).contains(&results.len());
    results.filter(is_whole).map(|results| Group::Dailies(day, results)).ok_or(Error::Damaged)
}
