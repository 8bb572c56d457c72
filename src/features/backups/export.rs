use std::rc::Rc;

use super::{
    MAX_TEXT_BYTES, TransferProgress,
    file::{FORMAT_NAME, FORMAT_VERSION, check_value, is_of_later_release},
};
use crate::{
    encoding::key::{Key, PREFIX},
    features::{
        leaderboard,
        pictures::{GAME_PICTURES_SETTING, PHOTO_SETTING, RECEIVED_SETTING},
        prelude::*,
    },
    game::{Policies, is_old_list, respelled},
    shell::ServerSettings,
    store::{PAGE, Store},
};

/// What a line has besides its key and its value.
const LINE_BYTES: usize = ",\n    \"\": \"\"".len();
const END: &str = "\n  }\n}\n";

/// What a backup lacks, the worst last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// Some replays did not fit in its limit.
    Replays,
    /// Only this many results did.
    Results(usize),
    /// The database could not be read.
    Database,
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
    /// Likewise for the secret of a player who has joined a leaderboard.
    pub has_membership: bool,
}

/// Writes a backup, one entry a line. Values that found no room in the store are included, and
/// damaged ones are not. Replays get only the room that the rest leaves.
pub struct Exporter {
    progress: Rc<TransferProgress>,
    /// The keys of the records and the marks of help.
    history: Vec<String>,
    bytes_left: usize,
    replay_bytes_left: usize,
    entry_count: usize,
    record_count: usize,
    summary: Summary,
    policies: Policies,
}

impl Summary {
    /// What to tell of a spreadsheet, which has only the records that are listed.
    pub fn of_listed(records: &RecordStore) -> Self {
        let stored = [Kind::Result, Kind::Dnf].map(|kind| records.store().keys(&kind.named("")));
        let count = stored.iter().flatten().filter(|key| !is_deleted(key, records)).count();
        let mut summary = Self::of_store(records.store());
        summary.unreadable += count.saturating_sub(records.all().len());
        summary
    }

    pub fn has_every_result_and_replay(self) -> bool {
        self.gap.is_none() && self.unreadable == 0
    }

    fn of_store(store: &Store) -> Self {
        // Any other value that is set aside has given way to a whole one.
        let is_unmigrated = |key: &&String| !key.starts_with(&Kind::Aside.named("2:"));
        let unreadable = store.keys(&Kind::Aside.named("")).iter().filter(is_unmigrated).count();
        Self { gap: store.is_unreadable().then_some(Gap::Database), unreadable, ..Self::default() }
    }
}

impl Exporter {
    /// Writes all but the history in one go, so that a saved game's parts belong together.
    pub fn start(records: &RecordStore, max_bytes: usize, progress: Rc<TransferProgress>) -> Self {
        let store = records.store();
        let start = format!(
            "{{\n  \"format\": \"{FORMAT_NAME}\",\n  \"version\": {FORMAT_VERSION},\n  \"entries\": {{"
        );
        let mut export = Self {
            bytes_left: max_bytes - start.len() - END.len(),
            progress,
            history: Vec::new(),
            replay_bytes_left: 0,
            entry_count: 0,
            record_count: 0,
            summary: Summary::of_store(store),
            policies: records.policies().clone(),
        };
        export.progress.text.replace(start);
        let foreign = store.foreign_entries();
        export.summary.unreadable += foreign.iter().filter(|it| is_of_later_release(&it.0)).count();
        let mut history_bytes = 0;
        for text in store.keys(PREFIX) {
            let Some((key, value)) = Key::parse(&text).zip(store.peek(&text)) else {
                export.summary.unreadable += 1;
                continue;
            };
            match key.kind {
                Kind::Setting => export.write_setting(key, &value, max_bytes > MAX_TEXT_BYTES),
                Kind::Replay | Kind::Opening | Kind::Undo | Kind::Aside => {}
                _ if is_deleted(&text, records) => {}
                Kind::Result | Kind::Dnf | Kind::Help => {
                    history_bytes += text.len() + value.len() + LINE_BYTES;
                    export.history.push(text);
                }
                _ => export.write(&text, &value),
            }
        }
        export.replay_bytes_left = export.bytes_left.saturating_sub(history_bytes);
        export
    }

    /// Writes the rest. It waits only for replays that the page lacks, so a small backup is done
    /// within the player's tap, which some browsers demand of a download or a copy.
    pub async fn finish(mut self, store: Store) -> Summary {
        let history = std::mem::take(&mut self.history);
        for (page, number) in history.chunks(PAGE).zip(1..) {
            for key in page {
                store.peek(key).inspect(|value| self.write(key, value));
            }
            if self.summary.gap.is_none_or(|gap| gap == Gap::Database) {
                let ids = page.iter().filter_map(|key| Key::id_in(key, Kind::Result));
                let (replays, outcome) =
                    store.read(ids.map(|id| Kind::Replay.key(&id)).collect()).await;
                for (key, value) in &replays {
                    self.write(key, value);
                }
                self.summary.gap = self.summary.gap.max(outcome.err().map(|_| Gap::Database));
            }
            self.progress.percent.set(100 * number / history.len().div_ceil(PAGE));
        }
        self.progress.text.borrow_mut().push_str(END);
        self.summary
    }

    fn write_setting(&mut self, key: Key, value: &str, is_file: bool) {
        let Key { kind, name } = key;
        let is_picture = [PHOTO_SETTING, RECEIVED_SETTING, GAME_PICTURES_SETTING].contains(&name);
        self.summary.has_photo |= name == PHOTO_SETTING;
        self.summary.has_other_pictures |= is_picture && name != PHOTO_SETTING;
        self.summary.has_membership |= leaderboard::is_membership(key);
        if is_old_list(name) {
            self.write(&kind.named(name), &respelled(value));
        // Text is pasted into chats, where no photo must go unasked, and no secret at all.
        } else if is_file || !(is_picture || ServerSettings::is_private(key)) {
            self.write(&kind.named(name), value);
        }
    }

    fn write(&mut self, text: &str, value: &str) {
        let Some(key) = Key::parse(text)
            .filter(|&it| check_value(it, value, &self.policies) != Err(ReadError::Damaged))
        else {
            self.summary.unreadable += 1;
            return;
        };
        let comma = if self.entry_count == 0 { "" } else { "," };
        let line = [comma, "\n    \"", text, "\": \"", value, "\""].concat();
        let (room, gap) = match key.kind {
            Kind::Replay => (&mut self.replay_bytes_left, Gap::Replays),
            _ => (&mut self.bytes_left, Gap::Results(self.record_count)),
        };
        if line.len() > *room {
            (*room, self.summary.gap) = (0, self.summary.gap.max(Some(gap)));
            return;
        }
        *room -= line.len();
        self.progress.text.borrow_mut().push_str(&line);
        self.entry_count += 1;
        self.record_count += usize::from(key.record().is_some());
    }
}

fn is_deleted(key: &str, records: &RecordStore) -> bool {
    Key::parse(key).and_then(Key::record).is_some_and(|ending| records.is_deleted(ending))
}
