use super::{Daily, Origin, PlayerIds, Record, RecordStore, fingerprint};

impl RecordStore {
    /// How a player's first attempt at a daily ended. After a merge there may be several, and the
    /// earliest counts.
    pub fn first_daily(&self, player: &PlayerIds, daily: Daily) -> Option<&Record> {
        let firsts = self.at_board(fingerprint(&daily.setup())).filter(|record| {
            record.source.origin == Origin::Daily
                && record.source.daily == Some(daily)
                && player.own(record)
        });
        firsts.min_by_key(|record| record.sequence)
    }
}
