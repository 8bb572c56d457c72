//! Keeping each player's one row in each table, and the bands that count those rows.

use std::collections::{BTreeMap, BTreeSet};

use huarong::{
    features::leaderboard::protocol::{Period, TableName},
    named::Named,
};
use sqlx::{query, query_as};

use super::{
    Database, Writing,
    bulk::{BANDS, PLACES},
};
use crate::{calendar::Calendar, judging::Merit};

/// How many places one transaction drops, so that results need not wait long for their turn.
const DROPPED_AT_ONCE: i64 = 2000;

/// A ranked result, which takes its player's place wherever it is their best.
pub struct Candidate {
    pub player_id: i64,
    pub table: TableName,
    pub merit: Merit,
    pub result_id: i64,
    pub ended_date_ms: i64,
}

/// How many places each band gains or loses, by its table, period and least merit.
#[derive(Default)]
struct BandChanges(BTreeMap<(String, i64, i64), i64>);

impl BandChanges {
    fn count(&mut self, table: &str, period: i64, merit: i64, change: i64) {
        *self.0.entry((table.into(), period, Merit(merit).band())).or_default() += change;
    }
}

impl Writing {
    pub(super) async fn offer_places(
        &mut self,
        candidates: &[Candidate],
        calendar: &Calendar,
    ) -> sqlx::Result<()> {
        let mut bests = BTreeMap::new();
        for it in candidates {
            for &period in Period::ALL {
                let period = calendar.period(it.table, period, it.ended_date_ms);
                let offer = (it.merit.0, it.result_id);
                let best =
                    bests.entry((it.player_id, it.table.to_string(), period)).or_insert(offer);
                *best = offer.min(*best);
            }
        }
        let players: BTreeSet<_> = bests.keys().map(|(player, table, _)| (player, table)).collect();
        let sql = "SELECT places.player_id, places.table_name, period, merit
                   FROM given CROSS JOIN places
                   WHERE places.player_id = given.player_id AND places.table_name = given.table_name";
        let players = Vec::from_iter(players);
        let held: Vec<(i64, String, i64, i64)> =
            self.with_rows(("player_id, table_name", &players), sql).await?;
        let mut changes = BandChanges::default();
        for (player, table, period, merit) in held {
            let key = (player, table, period);
            match bests.get(&key) {
                Some(best) if best.0 < merit => changes.count(&key.1, period, merit, -1),
                _ => drop(bests.remove(&key)),
            }
        }
        let mut rows = Vec::new();
        for ((player, table, period), (merit, result_id)) in &bests {
            changes.count(table, *period, *merit, 1);
            rows.push((player, table, period, merit, result_id));
        }
        let replace = "ON CONFLICT (player_id, table_name, period)
                       DO UPDATE SET merit = excluded.merit, result_id = excluded.result_id";
        self.insert(("places", PLACES), &rows, replace).await?;
        self.change_bands(changes).await
    }

    pub(super) async fn remove_places(&mut self, player_id: i64) -> sqlx::Result<()> {
        let sql = "DELETE FROM places WHERE player_id = $1 RETURNING table_name, period, merit";
        let removed: Vec<(String, i64, i64)> =
            query_as(sql).bind(player_id).fetch_all(self.connection()).await?;
        let mut changes = BandChanges::default();
        for (table, period, merit) in removed {
            changes.count(&table, period, merit, -1);
        }
        self.change_bands(changes).await
    }

    /// Works a player's places out anew, after a change in what counts.
    pub(super) async fn rerank(&mut self, player_id: i64, calendar: &Calendar) -> sqlx::Result<()> {
        self.remove_places(player_id).await?;
        let sql = "SELECT table_name, merit, results.id, ended_date_ms
                   FROM results JOIN players ON players.id = player_id
                   WHERE player_id = $1 AND state = 'ranked' AND status <> 'banned'";
        let results = query_as(sql).bind(player_id).fetch_all(self.connection()).await?;
        let candidate = |(table, merit, result_id, ended_date_ms): (String, i64, i64, i64)| {
            let (table, merit) = (TableName::parse(&table)?, Merit(merit));
            Some(Candidate { player_id, table, merit, result_id, ended_date_ms })
        };
        let candidates: Vec<_> = results.into_iter().filter_map(candidate).collect();
        self.offer_places(&candidates, calendar).await
    }

    async fn change_bands(&mut self, BandChanges(changes): BandChanges) -> sqlx::Result<()> {
        let moved = changes.iter().filter(|(_, change)| **change != 0);
        let rows: Vec<_> = moved.map(|(band, change)| (&band.0, band.1, band.2, change)).collect();
        let add = "ON CONFLICT (table_name, period, least_merit)
                   DO UPDATE SET places = bands.places + excluded.places";
        self.insert(("bands", BANDS), &rows, add).await
    }
}

impl Database {
    /// Drops the tables of days and weeks that began before the day with this number. Their results stay.
    pub async fn drop_periods_before(&self, day: i64) -> sqlx::Result<()> {
        let sql =
            "SELECT DISTINCT table_name, period FROM bands WHERE period <> 0 AND ABS(period) < $1";
        let past: Vec<(String, i64)> = query_as(sql).bind(day).fetch_all(&self.readers).await?;
        for (table, period) in past {
            while self.drop_some_places(&table, period).await? {}
        }
        Ok(())
    }

    /// Returns whether any may be left.
    async fn drop_some_places(&self, table: &str, period: i64) -> sqlx::Result<bool> {
        let mut writing = self.write(0).await?;
        let sql = "DELETE FROM places WHERE table_name = $1 AND period = $2 AND player_id IN
                   (SELECT player_id FROM places WHERE table_name = $1 AND period = $2 LIMIT $3)";
        let deletion = query(sql).bind(table).bind(period).bind(DROPPED_AT_ONCE);
        let has_more = deletion.execute(writing.connection()).await?.rows_affected() > 0;
        if !has_more {
            let deletion = query("DELETE FROM bands WHERE table_name = $1 AND period = $2");
            deletion.bind(table).bind(period).execute(writing.connection()).await?;
        }
        writing.commit().await?;
        Ok(has_more)
    }
}
