//! Taking in the results that come in links.

use super::{Owner, Record, RecordStore};
use crate::{encoding::Challenge, game::source::Occasion, play::Variant};

/// What became of a result that came in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Received {
    New,
    /// It was here already, as a friend's or as a player's own.
    Repeated,
    /// Its occasion has all the people that its policy takes.
    NoRoom,
    /// It was deleted here, and is not to come back.
    Deleted,
}

impl RecordStore {
    /// Adds a friend's result, unless it is here. All the records must have been read.
    pub fn receive(
        &mut self,
        challenge: &Challenge,
        occasion: Option<Occasion>,
        date_ms: u64,
    ) -> Received {
        self.refresh_undo_steps();
        let mut theirs = challenge.record(date_ms);
        theirs.source.occasion = occasion;
        theirs.id = result_id(challenge, occasion);
        if self.own_result(challenge).is_some() {
            return Received::Repeated;
        }
        self.update_name(&theirs);
        if self.is_solved(theirs.id) {
            return Received::Repeated;
        }
        let (person, table) = (self.roster().person(&theirs), table_of(&theirs));
        let (mut people, mut is_known) = (0, false);
        for other in
            self.except_fresh_deals().filter(|it| it.is_from_friend() && table_of(it) == table)
        {
            let is_first = !other.source.is_repeat;
            let is_theirs = self.roster().person(other) == person;
            people += usize::from(is_first);
            is_known |= is_theirs;
            // Whatever the link claims, a person has only one first attempt.
            theirs.source.is_repeat |= is_theirs && is_first;
        }
        if !is_known && people >= theirs.source.policy().max_people {
            return Received::NoRoom;
        }
        self.add(theirs, Some(&challenge.attempt));
        Received::New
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

    /// Gives a friend's stored results the name in their latest link. Each occasion keeps its own names.
    fn update_name(&mut self, latest: &Record) {
        let Owner::Friend(friend) = &latest.owner else { return };
        let is_outdated = |record: &&Record| {
            matches!(&record.owner, Owner::Friend(it) if it.id == friend.id && it != friend)
                && friend.id.is_some()
                && record.source.occasion == latest.source.occasion
        };
        let outdated: Vec<Record> =
            self.except_fresh_deals().filter(is_outdated).cloned().collect();
        for record in outdated {
            let (key, value) = Record { owner: latest.owner.clone(), ..record }.to_key_value();
            self.store().set(&key, &value);
        }
        self.sync();
    }
}

/// One game can come both as a challenge and for an occasion.
pub fn result_id(challenge: &Challenge, occasion: Option<Occasion>) -> u64 {
    challenge.id() ^ occasion.map_or(0, |it| it.number.into())
}

fn table_of(record: &Record) -> (u64, Variant, Option<Occasion>) {
    (record.fingerprint, record.mode.variant, record.source.occasion)
}
