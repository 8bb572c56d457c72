use std::collections::HashSet;

use super::{MAX_TEXT_BYTES, NAME, VERSION, check};
use crate::records::{
    ReadError, RecordStore,
    archive::{Cursor, Entry, Job, Reply, Request, STAMP_SETTING, Step},
    coached,
    key::{Key, Kind},
    lengths,
    pictures::{GAME_PICTURES_SETTING, PHOTO_SETTING, RECEIVED_SETTING},
    settings,
};

const END: &str = "\n  }\n}\n";

/// What a backup lacks, the worst last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// Some replays did not fit in its limit.
    Replays,
    /// Only this many results did.
    Results(usize),
    /// The archive could not be read.
    Archive,
}

/// What the player is told of a backup or a spreadsheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub gap: Option<Gap>,
    /// How many values were left out because they are damaged, or only a later release can read them.
    pub unreadable: usize,
    /// Whether the device has the player's photo. A file holds that, and text leaves it out.
    pub has_photo: bool,
    /// Likewise for pictures that came in links, or that saved games are played on.
    pub has_other_pictures: bool,
}

/// Writes a backup, one entry a line. Values that found no room in the store are included, and
/// damaged ones are not. Replays come last, so they are the first to be cut by a limit.
pub struct Export {
    /// What has been written and not yet taken.
    text: String,
    bytes_left: usize,
    /// What came from the store, by the hash of the key that it would have in the archive. A move
    /// that was cut short leaves a value in both.
    stored_keys: HashSet<String>,
    /// `None` once all that goes before them has been written.
    stored_replays: Option<Vec<Entry>>,
    cursor: Cursor,
    entry_count: usize,
    record_count: usize,
    pub summary: Summary,
}

impl Summary {
    /// Of a spreadsheet, which has only the records that are listed.
    pub fn of_listed(records: &RecordStore) -> Self {
        let mut listed = HashSet::new();
        for record in records.all() {
            listed.insert(record.id);
        }
        let keys = records.store().keys();
        let stored = keys.iter().filter_map(|key| Some(Key::parse(key)?.record()?.0));
        let unlisted =
            stored.chain(records.archive.index.ids()).filter(|&id| !listed.contains(&id));
        let gap = records.has_archive_failed().then_some(Gap::Archive);
        Self { gap, unreadable: unlisted.count(), ..Self::default() }
    }

    pub fn has_every_result_and_replay(self) -> bool {
        self.gap.is_none() && self.unreadable == 0
    }
}

impl Export {
    /// Reads the store in one go, so that a saved game's parts belong together.
    pub fn start(records: &RecordStore, max_bytes: usize) -> Self {
        let text =
            format!("{{\n  \"format\": \"{NAME}\",\n  \"version\": {VERSION},\n  \"entries\": {{");
        let mut export = Self {
            bytes_left: max_bytes - text.len() - END.len(),
            text,
            stored_keys: HashSet::new(),
            stored_replays: None,
            cursor: Cursor::all_but_replays(),
            entry_count: 0,
            record_count: 0,
            summary: Summary::default(),
        };
        let [mut first, mut results, mut replays] = [const { Vec::new() }; 3];
        for text in records.store().keys() {
            let Some((key, value)) = Key::parse(&text).zip(records.store().get(&text)) else {
                export.summary.unreadable += usize::from(Key::is_of_later_release(&text));
                continue;
            };
            if check(key, &value) != Err(ReadError::Damaged) {
                export.stored_keys.insert(key.kind.key(&key.name));
            }
            match key.kind {
                Kind::Setting if key.name == STAMP_SETTING => {}
                Kind::Setting
                    if [PHOTO_SETTING, RECEIVED_SETTING, GAME_PICTURES_SETTING]
                        .contains(&key.name) =>
                {
                    export.summary.has_photo |= key.name == PHOTO_SETTING;
                    export.summary.has_other_pictures |= key.name != PHOTO_SETTING;
                    // Text is pasted into chats, where no photo must go unasked.
                    first.extend((max_bytes > MAX_TEXT_BYTES).then_some((text, value)));
                }
                Kind::Setting
                    if key.name == coached::SETTING
                        || key.name.starts_with(lengths::SETTING_PREFIX) =>
                {
                    first.push((text, settings::respelled(&value)));
                }
                Kind::Setting | Kind::Player | Kind::Game | Kind::Contest => {
                    first.push((text, value));
                }
                Kind::Result | Kind::Dnf | Kind::Help => results.push((text, value)),
                Kind::Replay => replays.push((text, value)),
                // Another page is playing it, and its app has yet to take it in.
                Kind::Opening => {}
            }
        }
        first.iter().chain(&results).for_each(|entry| export.write(entry));
        Self { stored_replays: Some(replays), ..export }
    }

    pub fn take_text(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    /// How much is done, and about how much there is.
    pub fn progress(&self, records: &RecordStore) -> (usize, usize) {
        (self.entry_count, self.entry_count.max(2 * records.known().len()))
    }

    fn write(&mut self, (text, value): &Entry) {
        let Some(key) = Key::parse(text).filter(|&it| check(it, value) != Err(ReadError::Damaged))
        else {
            self.summary.unreadable += 1;
            return;
        };
        let comma = if self.entry_count == 0 { "" } else { "," };
        let line = [comma, "\n    \"", text, "\": \"", value, "\""].concat();
        if line.len() > self.bytes_left {
            let is_replay = key.kind == Kind::Replay;
            let gap = if is_replay { Gap::Replays } else { Gap::Results(self.record_count) };
            (self.bytes_left, self.summary.gap) = (0, self.summary.gap.max(Some(gap)));
            return;
        }
        self.bytes_left -= line.len();
        self.text += &line;
        self.entry_count += 1;
        self.record_count += usize::from(key.record().is_some());
    }
}

impl Job for Export {
    /// It never pauses, so without an archive it is done within the player's tap.
    fn work(&mut self, records: &mut RecordStore) -> Step {
        loop {
            let wants_more = self.summary.gap.is_none() && records.has_archive();
            if let Some(request) = self.cursor.next_page().filter(|_| wants_more) {
                return Step::Ask(request);
            }
            let Some(replays) = self.stored_replays.take() else { break };
            for entry in &replays {
                self.write(entry);
            }
            self.cursor = Cursor::replays();
        }
        self.text += END;
        Step::Done
    }

    fn hear(&mut self, _: &mut RecordStore, _: Request, reply: Reply) {
        let Some(page) = reply else { return self.summary.gap = Some(Gap::Archive) };
        self.cursor.pass(&page);
        for entry in &page {
            if !self.stored_keys.contains(&entry.0) {
                self.write(entry);
            }
        }
    }
}
