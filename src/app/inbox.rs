//! The links in a pasted chat, and a count of what came of them.

use super::{context::Context, games::MAX_WAITING};
use crate::{
    records::{
        KeptContest, MAX_ENTRANTS, RecordStore, Welcome,
        link::{self, Contents, Group, Link},
    },
    text::{Catalogue, Phrase},
};

pub(super) enum Mail {
    Game(Box<Link>),
    Group(Group),
}

/// How many links were of each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    new: usize,
    repeated: usize,
    damaged: usize,
    /// Written by a later release.
    newer: usize,
    left_out: usize,
}

impl Receipt {
    pub(super) fn count(&mut self, outcome: Result<Welcome, link::Error>) {
        *match outcome {
            Ok(Welcome::New) => &mut self.new,
            Ok(Welcome::Repeated) => &mut self.repeated,
            Ok(Welcome::NoRoom) => &mut self.left_out,
            Err(link::Error::FromNewerVersion) => &mut self.newer,
            Err(link::Error::Damaged | link::Error::TooLong) => &mut self.damaged,
        } += 1;
    }

    pub fn message(&self, words: &Catalogue) -> String {
        let mut message = words.fill(Phrase::Receipt, &[&self.new, &self.repeated, &self.damaged]);
        for (count, phrase) in
            [(self.newer, Phrase::NewerLinks), (self.left_out, Phrase::LinksLeftOut)]
        {
            if count > 0 {
                message = words
                    .join(&message, &words.fill(phrase, &[&count, &MAX_ENTRANTS, &MAX_WAITING]));
            }
        }
        message
    }
}

/// Every link in the text, in order.
pub(super) fn read(text: &str, cx: &Context) -> Vec<Result<Mail, link::Error>> {
    let open = |contents| match contents? {
        Contents::Game(link) => Ok(Mail::Game(link)),
        Contents::Group(fields) => Group::read(&fields, cx.count_characters).map(Mail::Group),
    };
    link::read_all(text, cx.count_characters).into_iter().map(open).collect()
}

/// Stores what a group's link holds.
pub(super) fn keep(group: &Group, records: &mut RecordStore, date_ms: u64) -> Welcome {
    let (contest, published) = match group {
        Group::Dailies(_, results) => {
            let is_new = |result: &&_| records.welcome(result, None, date_ms) == Welcome::New;
            return news(results.iter().filter(is_new).count() > 0);
        }
        Group::Invitation(contest) | Group::Entry(contest, _) => (contest, None),
        Group::Standings(contest, published) => (contest, Some(published.clone())),
    };
    let is_news = records
        .merge_contest(KeptContest { published, ..KeptContest::new(contest.clone(), date_ms) });
    match group {
        Group::Entry(_, result) => records.welcome(result, Some(contest.id()), date_ms),
        _ => news(is_news),
    }
}

fn news(is_new: bool) -> Welcome {
    if is_new { Welcome::New } else { Welcome::Repeated }
}
