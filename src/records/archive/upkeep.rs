//! Keeps the game's share of the store within its budget, so that the host has room for its own.

use super::{
    Entry, Job, Reply, Request, Step, Survey, player_entries,
    survey::{Item, Worth},
};
use crate::records::{
    RecordStore, format,
    key::{Key, Kind, Version},
    v1,
};

/// In characters of keys and values. Browsers allow an origin about five million.
pub const BUDGET: usize = 1_500_000;
pub const BUDGET_WITHOUT_ARCHIVE: usize = 3_000_000;
/// Upkeep starts this far short of a budget, so that what is added meanwhile stays within it.
const MARGIN: usize = 100_000;
pub const GROWTH_BETWEEN_SURVEYS: usize = MARGIN / 4;
/// What upkeep brings the store down to.
pub const TIDY: usize = BUDGET - 3 * MARGIN;
pub const TIDY_WITHOUT_ARCHIVE: usize = BUDGET_WITHOUT_ARCHIVE - 2 * MARGIN;
/// Hundreds of games before any replay is dropped.
const WARNING: usize = BUDGET_WITHOUT_ARCHIVE - 4 * MARGIN;
/// The setting that is there once the player knows that replays will be dropped.
pub const HEEDED_SETTING: &str = "replays_may_go";
/// Few enough not to hold up a move.
const KEYS_PER_SLICE: usize = 150;

/// Moves values to the archive. If that fails it drops replays, once the player has been told.
pub struct Upkeep {
    survey: Option<Survey>,
    used: usize,
    /// The next to go is last.
    spare: Vec<Item>,
    /// What is on its way to the archive, as the store had it.
    moving: Vec<Entry>,
    has_archive: bool,
    /// Whether replays will have to go, and the player does not know yet.
    pub must_warn: bool,
}

impl Upkeep {
    /// Without `has_archive`, it does not try the archive.
    pub fn start(records: &mut RecordStore, has_archive: bool) -> Self {
        records.note_survey();
        let (survey, spare, moving) = (Some(Survey::start(records, false)), Vec::new(), Vec::new());
        Self { survey, used: 0, spare, moving, has_archive, must_warn: false }
    }

    fn next_move(&mut self, records: &mut RecordStore) -> Step {
        let mut put = Vec::new();
        let is_full = records.is_full();
        while put.len() < KEYS_PER_SLICE && (is_full || self.used > TIDY) {
            let Some(Item { key, size, .. }) = self.spare.pop() else { break };
            let Some(value) = records.store().get(&key) else {
                // Another tab has moved it.
                self.used -= size;
                continue;
            };
            if let Some(entry) = in_present_format(&key, &value, records) {
                self.used -= size;
                put.push(entry);
                self.moving.push((key, value));
            }
        }
        if put.is_empty() {
            return Step::Done;
        }
        put.extend(player_entries(records));
        Step::Ask(Request { put, ..Request::default() })
    }

    fn drop_replays(&mut self, records: &mut RecordStore) -> Step {
        for _ in 0..KEYS_PER_SLICE {
            records.flush();
            if !records.is_full() && self.used <= TIDY_WITHOUT_ARCHIVE {
                return Step::Done;
            }
            let Some(Item { key, size, .. }) = self.spare.pop() else { return Step::Done };
            records.store().remove(&key);
            self.used -= size;
        }
        Step::Pause
    }

    /// Decides what to do without the archive.
    fn fall_back(&mut self, records: &RecordStore) {
        let is_replay = |it: &Item| {
            matches!(it.worth, Worth::FriendsReplay | Worth::Replay | Worth::BestsReplay)
        };
        self.spare.retain(is_replay);
        let is_over = |limit| !self.spare.is_empty() && (records.is_full() || self.used > limit);
        self.must_warn = is_over(WARNING) && records.setting(HEEDED_SETTING).is_none();
        if self.must_warn || !is_over(BUDGET_WITHOUT_ARCHIVE - MARGIN) {
            self.spare.clear();
        }
    }

    fn plan(&mut self, survey: &Survey, records: &RecordStore) {
        self.used = survey.used;
        if survey.is_itemised {
            self.spare = survey.spare(records);
            if !self.has_archive {
                self.fall_back(records);
            }
        } else if records.is_full() || self.used > BUDGET - MARGIN {
            self.survey = Some(Survey::start(records, true));
        }
    }
}

impl Job for Upkeep {
    fn work(&mut self, records: &mut RecordStore) -> Step {
        match self.survey.take() {
            Some(mut survey) => {
                if survey.measure(KEYS_PER_SLICE * 2, records) {
                    self.plan(&survey, records);
                } else {
                    self.survey = Some(survey);
                }
                Step::Pause
            }
            None if self.has_archive => self.next_move(records),
            None => self.drop_replays(records),
        }
    }

    fn hear(&mut self, records: &mut RecordStore, request: Request, reply: Reply) {
        let moved = std::mem::take(&mut self.moving);
        if reply.is_none() {
            // It starts again, as the values that it took off its list are still in the store.
            return *self = Self::start(records, false);
        }
        for ((key, value), (new_key, new_value)) in moved.iter().zip(&request.put) {
            records.archive.index.add(new_key, new_value);
            // A mark of help can be written anew.
            if records.store().get(key).as_ref() == Some(value) {
                records.store().remove(key);
            }
        }
        records.remove_setting(HEEDED_SETTING);
        records.flush();
    }
}

/// The archive holds only this release's format. A value that cannot be converted stays.
fn in_present_format(text: &str, value: &str, records: &mut RecordStore) -> Option<Entry> {
    let key = Key::parse(text)?;
    match (key.version, key.kind) {
        (Version::Two, _) => Some((text.into(), value.into())),
        (Version::One, Kind::Replay) => {
            Some((Kind::Replay.key(&key.id()?), format::write_replay(&v1::read_replay(value)?)))
        }
        (Version::One, _) => {
            let record = records.read_record(key, value)?;
            // Version 1's records are all that names their player.
            if let Some(player) = record.player() {
                records.store_player(player);
            }
            Some(record.to_entry())
        }
    }
}
