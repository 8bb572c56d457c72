//! The links that a group passes round: an invitation, an entry, and the standings.

use super::{Contest, contest::MAX_TITLE_CHARACTERS, placing::Published, progress::GivenUp};
use crate::{
    encoding::link::{Timing, payload},
    features::prelude::*,
};

#[derive(Clone, Debug)]
pub enum ContestLink {
    Invitation(Contest),
    /// It repeats its contest, so that the chat is all that an organiser needs.
    Entry {
        contest: Contest,
        result: Box<Challenge>,
        /// Whether anyone else had entered on its device.
        has_shared_device: bool,
        timing: Timing,
    },
    /// An entry that was given up.
    Progress {
        contest: Contest,
        entry: GivenUp,
        has_shared_device: bool,
    },
    Standings(Contest, Published),
}

impl ContestLink {
    /// `None` if it is too long for a link.
    pub fn write(&self) -> Option<String> {
        let mut fields = self.contest().fields();
        match self {
            Self::Invitation(_) => {}
            Self::Entry { result, has_shared_device, timing, .. } => {
                payload::put_run(&mut fields, result, &timing.pack(&result.attempt));
                timing.put(&mut fields);
                fields.put_flag(Tag::SharedDevice, *has_shared_device);
            }
            Self::Progress { entry, has_shared_device, .. } => {
                entry.put(&mut fields);
                fields.put_flag(Tag::SharedDevice, *has_shared_device);
            }
            Self::Standings(_, published) => published.put(&mut fields),
        }
        Some(link::write(&fields)).filter(|link| link.len() <= link::MAX_BYTES)
    }

    /// Verifies a result by replaying it. `count_characters` counts grapheme clusters.
    pub fn read(
        fields: &Envelope,
        count_characters: fn(&str) -> usize,
    ) -> Result<Self, link::Error> {
        let tidy = |text: &mut String, limit| {
            let tidied = nickname::tidy_line(text, limit, count_characters);
            tidied.map(|tidied| *text = tidied).map_err(|_| link::Error::Damaged)
        };
        let mut contest = Contest::read(fields)?;
        tidy(&mut contest.title, MAX_TITLE_CHARACTERS)?;
        if let Some(mut published) = Published::read(fields)? {
            for placing in &mut published.placings {
                tidy(&mut placing.name, nickname::MAX_CHARACTERS)?;
            }
            return Ok(Self::Standings(contest, published));
        }
        let has_shared_device = fields.flag(Tag::SharedDevice);
        if fields.flag(Tag::Unfinished) {
            let mut entry = GivenUp::read(fields, &contest)?;
            tidy(&mut entry.name, nickname::MAX_CHARACTERS)?;
            return Ok(Self::Progress { contest, entry, has_shared_device });
        }
        if !fields.flag(Tag::LinkMoves) {
            return Ok(Self::Invitation(contest));
        }
        let timing = Timing::of(fields);
        let moves = timing.unpack(fields.required(Tag::LinkMoves)?).ok_or(link::Error::Damaged)?;
        let mut result = payload::read_run(fields, contest.setup(), moves)?;
        tidy(&mut result.nickname, nickname::MAX_CHARACTERS)?;
        Ok(Self::Entry { contest, result: Box::new(result), has_shared_device, timing })
    }

    pub fn contest(&self) -> &Contest {
        let (Self::Invitation(contest)
        | Self::Entry { contest, .. }
        | Self::Progress { contest, .. }
        | Self::Standings(contest, _)) = self;
        contest
    }
}
