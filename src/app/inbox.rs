//! The links in a pasted chat, and a count of what came of them.

use super::{context::Context, games::MAX_WAITING};
use crate::{
    records::{
        Contest, ContestId, KeptContest, MAX_ENTRANTS, RecordStore, Welcome,
        link::{self, Contents, Group, Link},
    },
    text::{Catalogue, Phrase},
};

/// A longer list would push the table out of sight.
const DAMAGED_LINKS_NAMED: usize = 3;

pub enum Mail {
    Game(Box<Link>),
    Group(Group),
}

/// How many links were of each kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    new: usize,
    repeated: usize,
    damaged: usize,
    /// Written by a later release.
    newer: usize,
    left_out: usize,
    struck: usize,
    /// A line for each of the first few damaged links: the words before it, so that its sender
    /// can be asked again.
    captions: String,
    /// Whether there were challenges that the table on show does not list.
    has_challenges_elsewhere: bool,
}

impl Receipt {
    pub(super) fn count(&mut self, outcome: Result<Welcome, link::Error>) {
        *match outcome {
            Ok(Welcome::New) => &mut self.new,
            Ok(Welcome::Repeated) => &mut self.repeated,
            Ok(Welcome::Struck) => &mut self.struck,
            Ok(Welcome::NoRoom) => &mut self.left_out,
            Err(link::Error::FromNewerVersion) => &mut self.newer,
            Err(link::Error::Damaged | link::Error::TooLong) => &mut self.damaged,
        } += 1;
    }

    pub(super) fn name_damaged(&mut self, links: &[Result<Mail, link::Error>], chat: &str) {
        if self.damaged > 0 {
            let all = links.iter().zip(link::captions(chat));
            let damaged =
                all.filter(|it| matches!(it.0, Err(link::Error::Damaged)) && !it.1.is_empty());
            self.captions = damaged.take(DAMAGED_LINKS_NAMED).map(|it| it.1 + "\n").collect();
        }
    }

    pub fn message(&self, words: &Catalogue) -> String {
        let mut message = words.fill(Phrase::Receipt, &[&self.new, &self.repeated, &self.damaged]);
        for caption in self.captions.split_terminator('\n') {
            message = words.join(&message, &words.fill(Phrase::DamagedAfter, &[&caption]));
        }
        for (count, phrase) in [
            (self.newer, Phrase::NewerLinks),
            (self.left_out, Phrase::LinksLeftOut),
            (self.struck, Phrase::StruckLinks),
            (self.has_challenges_elsewhere.into(), Phrase::ChallengesListed),
        ] {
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

/// What is left to do with a chat, once its results are stored.
pub(super) struct Chat<'a> {
    pub receipt: Receipt,
    /// The links that have no result, which are not counted yet.
    pub boards: Vec<&'a Link>,
    /// The link whose table is to be shown.
    pub last: Option<&'a Mail>,
}

/// Stores the results in a chat. The contest that is `shown` stays so, as a class's chat may also
/// have last week's.
pub(super) fn take_chat<'a>(
    links: &'a [Result<Mail, link::Error>],
    shown: Option<ContestId>,
    records: &mut RecordStore,
    date_ms: u64,
) -> Chat<'a> {
    let is_shown = |mail: &Mail| match mail {
        Mail::Group(group) => group.contest().is_some_and(|it| Some(it.id()) == shown),
        Mail::Game(_) => false,
    };
    let (mut receipt, mut boards, mut last) = (Receipt::default(), Vec::new(), None::<&Mail>);
    for link in links {
        let outcome = match link {
            &Err(error) => Err(error),
            Ok(Mail::Group(Group::Entry { contest, result, .. }))
                if records.is_struck(contest.id(), result) =>
            {
                Ok(Welcome::Struck)
            }
            Ok(Mail::Group(group)) => Ok(keep(group, records, date_ms)),
            Ok(Mail::Game(link)) => {
                let Some(challenge) = &link.challenge else {
                    boards.push(&**link);
                    continue;
                };
                Ok(records.welcome(challenge, None, date_ms))
            }
        };
        receipt.count(outcome);
        let kept = last.filter(|last| is_shown(last));
        last = kept.or(link.as_ref().ok()).or(last);
    }
    receipt.has_challenges_elsewhere =
        challenges(links).next().is_some() && matches!(last, Some(Mail::Group(_)));
    Chat { receipt, boards, last }
}

pub(super) fn challenges(links: &[Result<Mail, link::Error>]) -> impl Iterator<Item = &Link> {
    links.iter().filter_map(|mail| match mail {
        Ok(Mail::Game(link)) if link.challenge.is_some() => Some(&**link),
        _ => None,
    })
}

/// Stores what a group's link holds.
pub(super) fn keep(group: &Group, records: &mut RecordStore, date_ms: u64) -> Welcome {
    let kept = |contest: &Contest| KeptContest::new(contest.clone(), date_ms);
    match group {
        Group::Dailies(_, results) => {
            let is_new = |result: &&_| records.welcome(result, None, date_ms) == Welcome::New;
            news(results.iter().filter(is_new).count() > 0)
        }
        Group::Invitation(contest) => news(records.merge_contest(kept(contest))),
        Group::Standings(contest, published) => {
            let published = Some(published.clone());
            news(records.merge_contest(KeptContest { published, ..kept(contest) }))
        }
        Group::Entry { contest, result, has_shared_device } => {
            let sharer = result.sender.filter(|_| *has_shared_device);
            let sharers = sharer.iter().map(|sender| sender.0).collect();
            records.merge_contest(KeptContest { sharers, ..kept(contest) });
            records.welcome(result, Some(contest.id()), date_ms)
        }
    }
}

fn news(is_new: bool) -> Welcome {
    if is_new { Welcome::New } else { Welcome::Repeated }
}
