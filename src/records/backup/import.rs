//! Adding what a backup has and this device lacks. It takes only the room that is free.
//!
//! Bests go in first and then the latest, and all results before any replay. So what does not fit is
//! what is least missed, and an import that was cut short is completed by running it again.

use std::collections::HashSet;

use super::{
    Backup, IMPORTING_SETTING, Tally,
    fitting::{Fit, Known},
};
use crate::{
    play::Now,
    records::{
        Filing, Head, Outcome, Player, PlayerId, Record, RecordStore, SavedGames,
        archive::{
            Entry, Job, PAGE, Reply, Request, Step, Survey, TIDY, TIDY_WITHOUT_ARCHIVE,
            player_entries, take_last,
        },
        best_ids, help,
        key::{Key, Kind},
    },
};

/// A result whose replay may be in the file.
struct Placed {
    id_in_file: u64,
    id: u64,
    is_new: bool,
}

pub struct Import {
    backup: Backup,
    known: Known,
    /// Places in the backup's list of the records still to add. The next is last, as in `placed`.
    waiting: Vec<usize>,
    placed: Vec<Placed>,
    games: SavedGames,
    /// `None` once they have been added.
    their_games: Option<SavedGames>,
    /// Replays that the store lacks, while the archive is asked whether it has them.
    unsure: Vec<Entry>,
    /// What goes to the archive next.
    outgoing: Vec<Entry>,
    /// The characters that the game has in the store.
    used: usize,
    has_archive: bool,
    /// Whether the archive also gets what goes in the store. A browser may take a minute to write the
    /// store to disk, and if it were closed by then the best and latest would be quietly missing.
    is_mirrored: bool,
    pub tally: Tally,
}

impl Import {
    /// Adds the players, the contests and the settings that merge.
    /// `player` gets any version 1 game for which the file names no one. `tally` is the count so far.
    pub fn start(
        mut backup: Backup,
        here: &mut RecordStore,
        player: PlayerId,
        tally: Tally,
    ) -> Self {
        let keys = backup.records.store().keys();
        let mut their_games = SavedGames::open(&mut backup.records, &keys);
        their_games.adopt_v1(&mut backup.records, &keys, player);
        _ = here.store().set(&Kind::Setting.key(&IMPORTING_SETTING), "yes");
        add_players(&backup, here);
        here.import_sessions(&backup.records);
        here.import_lengths(&backup.records);
        here.import_coached(&backup.records);
        here.import_spent_attempts(&backup.records);
        for theirs in backup.records.contests() {
            here.merge_contest(theirs);
        }

        let archived = here.archive.index.marks.iter();
        let marked: HashSet<String> =
            archived.map(|it| help::key(it.player, it.fingerprint)).collect();
        backup.marks.retain(|(key, _)| !marked.contains(key));

        let (theirs, mut survey) = (backup.records.known(), Survey::start(here, false));
        survey.measure(usize::MAX, here);
        let bests = best_ids(theirs);
        let mut waiting: Vec<usize> = (0..theirs.len()).collect();
        waiting.sort_by_cached_key(|&index| {
            (bests.contains(&theirs[index].id), theirs[index].sequence)
        });
        let is_mirrored = survey.used + backup.size > TIDY;
        let outgoing = if is_mirrored { player_entries(here) } else { Vec::new() };
        Self {
            known: Known::default(),
            waiting,
            placed: Vec::new(),
            games: SavedGames::open(here, &here.store().keys()),
            their_games: Some(their_games),
            unsure: Vec::new(),
            outgoing,
            used: survey.used,
            has_archive: true,
            is_mirrored,
            tally: Tally { newer: backup.newer_count, ..tally },
            backup,
        }
    }

    /// How much is done, and how much there is.
    pub fn progress(&self) -> (usize, usize) {
        let whole = 2 * self.backup.records.known().len();
        (whole - 2 * self.waiting.len() - self.placed.len(), whole)
    }

    fn add_records(&mut self, here: &mut RecordStore) {
        self.games.refresh(here);
        for index in take_last(&mut self.waiting, PAGE).into_iter().rev() {
            let theirs = &self.backup.records.known()[index];
            let (id_in_file, is_solved) = (theirs.id, theirs.is_solved());
            let (id, is_new) = match self.known.fit(theirs, &self.games, here) {
                Fit::New(record) => (self.add_record(record, here), true),
                Fit::Known(id) => (Some(id), false),
                Fit::Outdated => (None, false),
            };
            self.tally.skipped += usize::from(!is_new);
            self.placed.extend(id.filter(|_| is_solved).map(|id| Placed {
                id_in_file,
                id,
                is_new,
            }));
        }
        if self.waiting.is_empty() {
            self.placed.reverse();
        }
    }

    /// Returns its id, if there was room.
    fn add_record(&mut self, record: Record, here: &mut RecordStore) -> Option<u64> {
        let entry = record.to_entry();
        if self.tally.left_out > 0 || !self.put(entry, here) {
            self.tally.left_out += 1;
            return None;
        }
        if record.is_solved() {
            here.withdraw_dnf(record.id);
        }
        self.tally.count(&record);
        let id = record.id;
        here.list(record);
        Some(id)
    }

    fn add_games(&mut self, theirs: &SavedGames, here: &mut RecordStore) {
        if self.tally.left_out > 0 {
            let is_missing =
                |head: &&Head| head.is_open() && !SavedGames::is_open(here.store(), head.record.id);
            self.tally.games_left_out = theirs.heads().iter().filter(is_missing).count();
            return;
        }
        for head in theirs.heads() {
            if let Some((game, _)) = SavedGames::load(self.backup.records.store(), head.record.id) {
                let now = Now { ms: 0.0, date_ms: head.record.date_ms };
                let filing = Filing { place: head.place, is_given_up: head.is_given_up, now };
                self.games.adopt(here, game, filing);
            }
        }
    }

    fn add_marks(&mut self, here: &mut RecordStore) {
        for mark in take_last(&mut self.backup.marks, PAGE) {
            if here.store().get(&mark.0).is_none() {
                self.put(mark, here);
            }
        }
    }

    fn add_replays(&mut self, here: &mut RecordStore) {
        for Placed { id_in_file, id, is_new } in take_last(&mut self.placed, PAGE).into_iter().rev()
        {
            let Some(replay) = self.backup.take_replay(id_in_file) else { continue };
            let entry = (Kind::Replay.key(&id), replay);
            if is_new {
                self.add_replay(entry, here);
            } else if here.has(id, Outcome::Solved) && !here.stores_replay(id) {
                self.unsure.push(entry);
            }
        }
    }

    fn add_replay(&mut self, entry: Entry, here: &mut RecordStore) -> bool {
        let has_room = self.put(entry, here);
        self.tally.replays_left_out += usize::from(!has_room);
        has_room
    }

    /// Stores an entry, or else lines it up for the archive. Returns false if neither has room.
    fn put(&mut self, (key, value): Entry, here: &mut RecordStore) -> bool {
        let size = key.len() + value.len();
        let limit = if self.has_archive { TIDY } else { TIDY_WITHOUT_ARCHIVE };
        let is_stored = self.used + size <= limit && here.store().set(&key, &value).is_ok();
        if is_stored {
            self.used += size;
        }
        if self.has_archive && (self.is_mirrored || !is_stored) {
            here.archive.index.add(&key, &value);
            self.outgoing.push((key, value));
        }
        is_stored || self.has_archive
    }

    /// Finds room in the store for what the archive has refused.
    fn take_back(&mut self, refused: Vec<Entry>, here: &mut RecordStore) {
        self.has_archive = false;
        for (text, value) in refused {
            let Some(key) = Key::parse(&text) else { continue };
            let is_stored = here.store().get(&text).is_some();
            if let Some((id, outcome)) = key.record() {
                here.archive.index.remove(id, outcome);
                let is_kept = is_stored
                    || self.tally.left_out == 0 && self.put((text.clone(), value.clone()), here);
                if !is_kept {
                    here.read_record(key, &value).inspect(|record| self.tally.uncount(record));
                    here.forget(id, outcome);
                    self.placed.retain(|placed| placed.id != id);
                }
            } else if is_stored {
                // The archive was only to have a copy.
            } else if key.kind == Kind::Replay {
                self.add_replay((text, value), here);
            } else {
                self.put((text, value), here);
            }
        }
    }

    fn restore_replays(&mut self, archived: &[Entry], here: &mut RecordStore) {
        let mut archived = archived.iter().peekable();
        for entry in std::mem::take(&mut self.unsure) {
            if archived.next_if(|(key, _)| *key == entry.0).is_none()
                && self.add_replay(entry, here)
            {
                self.tally.replays_restored += 1;
            }
        }
    }
}

impl Job for Import {
    fn work(&mut self, here: &mut RecordStore) -> Step {
        here.read_all();
        if !self.outgoing.is_empty() {
            // The players, or what a reply to a question has left behind.
        } else if !self.waiting.is_empty() {
            self.add_records(here);
        } else if let Some(theirs) = self.their_games.take() {
            self.add_games(&theirs, here);
        } else if !self.backup.marks.is_empty() {
            self.add_marks(here);
        } else if !self.placed.is_empty() {
            self.add_replays(here);
        } else {
            here.remove_setting(IMPORTING_SETTING);
            return Step::Done;
        }
        if !here.has_archive() {
            self.restore_replays(&[], here);
        }
        let get: Vec<String> = self.unsure.iter().map(|(key, _)| key.clone()).collect();
        let put = std::mem::take(&mut self.outgoing);
        if get.is_empty() && put.is_empty() {
            return Step::Pause;
        }
        Step::Ask(Request { get, put, ..Request::default() })
    }

    fn hear(&mut self, here: &mut RecordStore, request: Request, reply: Reply) {
        if reply.is_none() {
            self.take_back(request.put, here);
        }
        self.restore_replays(&reply.unwrap_or_default(), here);
    }
}

/// Someone who has the same name on two devices is one player.
fn add_players(backup: &Backup, here: &mut RecordStore) {
    for player in backup.records.roster().entries() {
        if here.roster().entry(player.id).is_none() {
            let merged_into = player.merged_into.or(here.roster().named(&player.name));
            here.put_player(Player { merged_into, ..player.clone() });
        }
    }
}
