//! Adding what a backup has and this device lacks. It takes only the room that is free.
//!
//! Bests go in first and then the latest, and all results before any replay. So what does not fit is
//! what is least missed, and an import that was cut short is completed by running it again.

use std::{collections::HashSet, rc::Rc};

use super::{
    Backup, TransferProgress,
    file::IMPORTING_SETTING,
    fitting::{Fit, Known},
    tally::Tally,
};
use crate::{
    features::prelude::*,
    game::{SaveInfo, SavedGames, best_ids},
    play::Now,
    store::{KeyValue, PAGE, Store},
};

/// An import goes through [`Self::start`], [`Self::write`] and [`Self::finish`].
pub struct Import {
    /// By now it holds only the new records, and its replays are under the ids that they get here.
    backup: Backup,
    /// The ids of its results that are here already, and so may only lack their replays.
    known_ids: Vec<u64>,
    tally: Tally,
}

impl Import {
    /// Adds the players and what each feature takes from the backup, and finds which records are new.
    pub fn start(mut backup: Backup, app: &mut App) -> Self {
        let (here, mut tally) = (&mut app.records, Tally::default());
        _ = here.store().try_set(&Kind::Setting.named(IMPORTING_SETTING), "yes");
        add_players(&backup, here);

        here.import_spent_attempts(&backup.rest);
        for feature in app.features {
            tally.notes.splice(..0, (feature.import)(app, &backup.rest));
        }
        let here = &mut app.records;
        backup.marks.retain(|(key, _)| !here.store().has(key));

        let (mut known, mut known_ids) = (Known::of(here), Vec::new());
        let Backup { records, replays, .. } = &mut backup;
        records.retain_mut(|record| {
            let id_in_file = record.id;
            let fit = known.fit(record, here);
            let id = if let Fit::Known(id) = fit { id } else { record.id };
            if id != id_in_file && record.is_solved() {
                let replay = replays.remove(&id_in_file);
                replays.extend(replay.map(|replay| (id, replay)));
            }
            known_ids.extend((matches!(fit, Fit::Known(_)) && record.is_solved()).then_some(id));
            tally.skipped += usize::from(!matches!(fit, Fit::New));
            matches!(fit, Fit::New)
        });
        let bests = best_ids(&records[..]);
        records
            .sort_by_cached_key(|it| (u64::from(!bests.contains(&it.id)), u64::MAX - it.sequence));
        here.undelete(&records.iter().map(Record::ending).collect::<Vec<_>>());
        tally.newer = backup.newer_count;
        Self { backup, known_ids, tally }
    }

    /// Stores the records, the marks of help and the replays.
    pub async fn write(mut self, store: Store, progress: Rc<TransferProgress>) -> Self {
        let records = std::mem::take(&mut self.backup.records);
        let (whole, mut done) = (2 * records.len() + self.known_ids.len(), 0);
        let mut advance = |count: usize| {
            done += count;
            progress.percent.set(100 * done / whole.max(1));
        };
        let mut new_ids = Vec::new();
        for page in records.chunks(PAGE) {
            let entries = page.iter().map(Record::to_key_value).collect();
            let count = if self.tally.left_out == 0 { store.add(entries).await } else { 0 };
            page[..count].iter().for_each(|record| self.tally.count(record));
            new_ids.extend(page[..count].iter().filter(|it| it.is_solved()).map(|it| it.id));
            self.tally.left_out += page.len() - count;
            advance(page.len());
        }
        drop(records);
        for page in self.backup.marks.chunks(PAGE) {
            store.add(page.into()).await;
        }
        for page in new_ids.chunks(PAGE) {
            let replays = self.take_replays(page);
            self.add_replays(replays, &store).await;
            advance(page.len());
        }
        for page in std::mem::take(&mut self.known_ids).chunks(PAGE) {
            let mut replays = self.take_replays(page);
            let (found, _) = store.read(replays.iter().map(|it| it.0.clone()).collect()).await;
            let found: HashSet<&String> = found.iter().map(|it| &it.0).collect();
            replays.retain(|(key, _)| !found.contains(key));
            self.tally.replays_restored += self.add_replays(replays, &store).await;
            advance(page.len());
        }
        self
    }

    /// Adds the unfinished games. The current player gets any for which the file names no one.
    pub fn finish(mut self, app: &mut App) -> Tally {
        let (player, here) = (app.player(), &mut app.records);
        here.sync();
        here.withdraw_won_dnfs();
        let theirs = SavedGames::open(&mut self.backup.rest);
        if self.tally.left_out > 0 {
            let is_missing =
                |head: &&SavedHead| head.is_open() && !SavedGames::is_open(here, head.record.id);
            self.tally.games_left_out = theirs.heads().iter().filter(is_missing).count();
        } else {
            let mut games = SavedGames::open(here);
            for head in theirs.heads() {
                if let Some((game, _)) = SavedGames::load(&self.backup.rest, head.record.id) {
                    let now = Now { ms: 0.0, date_ms: head.record.date_ms };
                    let info = SaveInfo { venue: head.venue, is_given_up: head.is_given_up, now };
                    games.merge(here, game, info);
                }
            }
            self.backup.converter.add_games(here, player);
        }
        here.remove_setting(IMPORTING_SETTING);
        here.store().request_tidying();
        self.tally
    }

    fn take_replays(&mut self, ids: &[u64]) -> Vec<KeyValue> {
        let take = |id: &u64| Some((Kind::Replay.key(id), self.backup.replays.remove(id)?.into()));
        ids.iter().filter_map(take).collect()
    }

    /// Returns how many found room.
    async fn add_replays(&mut self, replays: Vec<KeyValue>, store: &Store) -> usize {
        let wanted = replays.len();
        let count = if wanted == 0 { 0 } else { store.add(replays).await };
        self.tally.replays_left_out += wanted - count;
        count
    }
}

/// Someone who has the same name on two devices is one player.
fn add_players(backup: &Backup, here: &mut RecordStore) {
    for player in backup.rest.roster().entries() {
        if here.roster().entry(player.id).is_none() {
            let merged_into = player.merged_into.or(here.roster().named(&player.name));
            here.put_player(&Player { merged_into, ..player.clone() });
        }
    }
}
