//! Adding what a backup has and this device lacks. It takes only the room that is free.

use std::collections::BTreeSet;

use super::Backup;
use crate::{
    play::Now,
    records::{
        Filing, Origin, Outcome, Owner, Player, PlayerId, Record, RecordStore, SavedGames, codec,
        format,
        key::{Key, Kind},
    },
};

/// Counts of results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub added: usize,
    /// Those that were here already.
    pub skipped: usize,
    /// Those for which there was no room.
    pub left_out: usize,
    /// Entries of any kind that only a later release can read.
    pub newer: usize,
}

impl Backup {
    /// `player` gets any version 1 game for which the file names no one.
    pub fn merge(mut self, here: &mut RecordStore, player: PlayerId) -> Tally {
        let keys = self.records.store().keys();
        let mut their_games = SavedGames::open(&mut self.records, &keys);
        their_games.adopt_v1(&mut self.records, &keys, player);
        here.read_all();
        let mut games = SavedGames::open(here, &here.store().keys());

        self.add_players(here);
        let (tally, placed) = self.add_records(here, &games);
        for key in keys.iter().filter(|key| Key::parse(key).is_some_and(|it| it.kind == Kind::Help))
        {
            if let (None, Some(mark)) = (here.store().get(key), self.records.store().get(key)) {
                _ = here.store().set(key, &mark);
            }
        }
        for head in their_games.heads().iter().filter(|_| tally.left_out == 0) {
            if let Some((game, _)) = SavedGames::load(self.records.store(), head.record.id) {
                let now = Now { ms: 0.0, date_ms: head.record.date_ms };
                let filing = Filing { place: head.place, is_given_up: head.is_given_up, now };
                games.adopt(here, game, filing);
            }
        }
        // Replays come last, because a result stands without its replay.
        for (id_in_file, id) in placed {
            if let Some(attempt) = self.records.replay(id_in_file) {
                _ = here.store().set(&Kind::Replay.key(&id), &format::write_replay(&attempt));
            }
        }
        tally
    }

    /// Someone who has the same name on two devices is one player.
    fn add_players(&self, here: &mut RecordStore) {
        for player in self.records.roster().entries() {
            if here.roster().entry(player.id).is_none() {
                let merged_into = player.merged_into.or(here.roster().named(&player.name));
                here.put_player(Player { merged_into, ..player.clone() });
            }
        }
    }

    /// Also returns each added record's id in the file, and its id here.
    fn add_records(&self, here: &mut RecordStore, games: &SavedGames) -> (Tally, Vec<(u64, u64)>) {
        // `extend` inserts one by one, where `collect` would bring a sort into the download.
        let mut known = BTreeSet::new();
        known.extend(here.all().iter().map(essence));
        let (mut tally, mut placed) = (Tally::default(), Vec::new());
        tally.newer = self.newer_count;
        for theirs in self.records.all() {
            let is_taken_up_again = theirs.outcome == Outcome::Dnf
                && games.heads().iter().any(|head| head.is_open() && head.record.id == theirs.id);
            let is_new = !is_taken_up_again && known.insert(essence(theirs));
            let Some(record) = is_new.then(|| fitted(theirs.clone(), here)).flatten() else {
                tally.skipped += 1;
                continue;
            };
            let value = format::record_fields(&record).seal();
            if tally.left_out > 0 || here.store().set(&record.key(), &value).is_err() {
                tally.left_out += 1;
                continue;
            }
            if record.outcome == Outcome::Solved {
                here.withdraw_dnf(record.id);
            }
            placed.push((theirs.id, record.id));
            here.list(record);
        }
        (Tally { added: placed.len(), ..tally }, placed)
    }
}

/// The same for one game under any id. A friend's result is dated when it arrived, so its id serves.
fn essence(record: &Record) -> u64 {
    let Record { id, fingerprint, time_ms, moves, date_ms, .. } = *record;
    if record.is_friends() {
        id
    } else {
        codec::hash(format!("{fingerprint} {time_ms} {moves} {date_ms}").as_bytes())
    }
}

/// One attempt, or one player's daily, can end on two devices. The ending here stays the first, and
/// the other becomes a later attempt. A DNF that was taken up again here is dropped.
fn fitted(mut record: Record, here: &RecordStore) -> Option<Record> {
    let has = |id, outcome| here.has(id, outcome);
    let id = record.id;
    let (is_taken, has_first) = match (&record.owner, record.source.origin) {
        // Version 1 gave everyone's first attempt at a daily the same id.
        (&Owner::Player(player), Origin::Daily) => (
            has(id, Outcome::Solved) || has(id, Outcome::Dnf),
            here.first_daily(&here.roster().ids(player), record.source.daily).is_some(),
        ),
        _ if record.outcome == Outcome::Dnf => {
            return (!here.is_solved(id) && !has(id, Outcome::Dnf)).then_some(record);
        }
        _ => (has(id, Outcome::Solved), has(id, Outcome::Solved)),
    };
    if has_first {
        record.source = record.source.repeated();
    }
    if is_taken {
        record.id = essence(&record);
    }
    Some(record)
}
