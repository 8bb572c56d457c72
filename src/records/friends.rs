//! Taking in the results that come in links, and telling apart the people who sent them.

use super::{Challenge, ContestId, MAX_ENTRANTS, Owner, PlayerId, Record, RecordStore};
use crate::play::Variant;

/// What became of a result that came in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Welcome {
    New,
    /// It was here already, as a friend's or as a player's own.
    Repeated,
    /// Its contest has all the entrants that it can take.
    NoRoom,
    /// It is an entry that was deleted here.
    Struck,
}

impl RecordStore {
    /// Adds a friend's result, unless it is here. All the records must have been read.
    pub fn welcome(
        &mut self,
        challenge: &Challenge,
        contest: Option<ContestId>,
        date_ms: u64,
    ) -> Welcome {
        self.refresh_undo_steps();
        let mut theirs = challenge.record(date_ms);
        theirs.source.contest = contest;
        theirs.id = result_id(challenge, contest);
        if self.own_result(challenge).is_some() {
            return Welcome::Repeated;
        }
        self.follow_name(&theirs);
        if self.is_solved(theirs.id) {
            return Welcome::Repeated;
        }
        let (person, table) = (self.roster().person(&theirs), table_of(&theirs));
        let (mut entrants, mut is_known) = (0, false);
        for other in self.not_fresh().filter(|it| it.is_from_friend() && table_of(it) == table) {
            let is_first = !other.source.is_repeat;
            let is_theirs = self.roster().person(other) == person;
            entrants += usize::from(is_first);
            is_known |= is_theirs;
            // Whatever the link claims, a person has only one first attempt.
            theirs.source.is_repeat |= is_theirs && is_first;
        }
        if contest.is_some() && !is_known && entrants >= MAX_ENTRANTS {
            return Welcome::NoRoom;
        }
        self.add(theirs, Some(&challenge.attempt));
        Welcome::New
    }

    /// The result of a player here that a link was made from. People open their own links too.
    pub fn own_result(&self, challenge: &Challenge) -> Option<&Record> {
        let (theirs, roster) = (challenge.record(0), self.roster());
        let is_same_person = |record: &Record| match challenge.sender {
            Some(sender) => roster.resolve(sender) == roster.person(record),
            // Two people all but never match to the millisecond, except on a board that one slide solves.
            None => theirs.time_ms > 0 || roster.owner_name(record) == challenge.nickname,
        };
        self.at_board(theirs.fingerprint).find(|record| {
            !record.is_from_friend()
                && (record.fingerprint, record.time_ms, record.moves)
                    == (theirs.fingerprint, theirs.time_ms, theirs.moves)
                && is_same_person(record)
        })
    }

    /// Gives a friend's stored results the name in their latest link. A contest keeps its own names.
    fn follow_name(&mut self, latest: &Record) {
        let Owner::Friend(friend) = &latest.owner else { return };
        let is_outdated = |record: &&Record| {
            matches!(&record.owner, Owner::Friend(it) if it.id == friend.id && it != friend)
                && friend.id.is_some()
                && record.source.contest == latest.source.contest
        };
        let outdated: Vec<Record> = self.not_fresh().filter(is_outdated).cloned().collect();
        for record in outdated {
            let (key, value) = Record { owner: latest.owner.clone(), ..record }.to_entry();
            self.store().set(&key, &value);
        }
        self.follow_store();
    }
}

/// One game can come both as a challenge and as an entry.
pub(super) fn result_id(challenge: &Challenge, contest: Option<ContestId>) -> u64 {
    challenge.id() ^ contest.map_or(0, ContestId::number)
}

fn table_of(record: &Record) -> (u64, Variant, Option<ContestId>) {
    (record.fingerprint, record.mode.variant, record.source.contest)
}

/// For each person and name, which of the people with that name they are, from 1.
pub fn number_namesakes(people: &[(PlayerId, String)]) -> Vec<u32> {
    let mut seen: Vec<&(PlayerId, String)> = Vec::new();
    let mut numbers = Vec::new();
    for person in people {
        if !seen.contains(&person) {
            seen.push(person);
        }
        let earlier = seen.iter().take_while(|other| **other != person);
        numbers.push(1 + earlier.filter(|other| other.1 == person.1).count() as u32);
    }
    numbers
}

pub fn distinct_name(name: &str, namesake: u32) -> String {
    if namesake > 1 { format!("{name} ({namesake})") } else { name.into() }
}
