use super::{Cursor, Index, Job, Reply, Request, Step};
use crate::records::{
    Player, Record, RecordStore,
    key::{Key, Kind},
};

/// Reads the archive's records. The page goes on with what it knew until all of them are in.
pub struct Scan {
    cursor: Cursor,
    index: Index,
    records: Vec<Record>,
    players: Vec<Player>,
    has_failed: bool,
}

impl Scan {
    pub fn start(records: &mut RecordStore) -> Self {
        records.archive.stamp = records.stamp();
        (records.archive.is_stale, records.archive.is_being_read) = (false, true);
        Self {
            cursor: Cursor::all_but_replays(),
            index: Index::default(),
            records: Vec::new(),
            players: Vec::new(),
            has_failed: false,
        }
    }

    fn finish(&mut self, here: &mut RecordStore) {
        here.archive.is_stale |= here.archive.stamp != here.stamp();
        // What has moved since the scan began is in neither place as far as this page knows.
        let keeps_missing = here.archive.is_stale;
        here.archive.index = std::mem::take(&mut self.index);
        here.retain(&|here, &Record { id, outcome, .. }| {
            !here.archive.index.has(id, outcome) && (keeps_missing || here.has(id, outcome))
        });
        // These copies are for a store that has lost its players, or never had room for them.
        for player in self.players.drain(..) {
            if here.store().get(&player.id.key()).is_none()
                && here.roster().entry(player.id).is_none()
            {
                here.put_player(player);
            }
        }
        for record in self.records.drain(..) {
            here.list(record);
        }
    }
}

impl Job for Scan {
    fn work(&mut self, records: &mut RecordStore) -> Step {
        if !self.has_failed {
            if let Some(request) = self.cursor.next_page() {
                return Step::Ask(request);
            }
            self.finish(records);
        }
        records.archive.has_failed = self.has_failed && records.has_archive();
        (records.archive.is_awaited, records.archive.is_being_read) = (false, false);
        Step::Done
    }

    fn hear(&mut self, records: &mut RecordStore, _: Request, reply: Reply) {
        let Some(page) = reply else { return self.has_failed = true };
        self.cursor.pass(&page);
        for (text, value) in &page {
            let Some(key) = Key::parse(text) else { continue };
            if self.index.add(text, value) {
                self.records.extend(records.read_record(key, value));
            } else if let (Kind::Player, Some(id)) = (key.kind, key.id()) {
                self.players.extend(Player::read(id, value).ok());
            }
        }
    }
}
