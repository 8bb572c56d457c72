//! A count of what came of the links that were opened.

use super::with_counts;
use crate::{
    encoding::link,
    game::{MAX_WAITING, Received},
    text::{Catalogue, Phrase},
};

/// How many links were of each kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    new: usize,
    repeated: usize,
    damaged: usize,
    /// Written by a later release.
    newer: usize,
    left_out: usize,
    deleted: usize,
    /// A line for each of the first few damaged links: the words before it, so that its sender
    /// can be asked again.
    pub captions: String,
    /// Whether there were challenges that the table on show does not list.
    pub has_challenges_elsewhere: bool,
}

impl Receipt {
    pub fn count(&mut self, outcome: Result<Received, link::Error>) {
        *match outcome {
            Ok(Received::New) => &mut self.new,
            Ok(Received::Repeated) => &mut self.repeated,
            Ok(Received::Deleted) => &mut self.deleted,
            Ok(Received::NoRoom) => &mut self.left_out,
            Err(link::Error::FromNewerVersion) => &mut self.newer,
            Err(link::Error::Damaged | link::Error::TooLong) => &mut self.damaged,
        } += 1;
    }

    pub fn message(&self, max_people: usize, words: &Catalogue) -> String {
        let added = if self.new == 0 { Phrase::NothingNew } else { Phrase::Receipt };
        let notes = [(Phrase::HadAlready, self.repeated), (Phrase::CutShort, self.damaged)];
        let mut message = with_counts(words.fill(added, &[&self.new]), &notes, words);
        for caption in self.captions.split_terminator('\n') {
            message = words.join(&message, &words.fill(Phrase::DamagedAfter, &[&caption]));
        }
        for (count, phrase) in [
            (self.newer, Phrase::NewerLinks),
            (self.left_out, Phrase::LinksLeftOut),
            (self.deleted, Phrase::DeletedLinks),
            (self.has_challenges_elsewhere.into(), Phrase::ChallengesListed),
        ] {
            if count > 0 {
                message =
                    words.join(&message, &words.fill(phrase, &[&count, &max_people, &MAX_WAITING]));
            }
        }
        message
    }
}
