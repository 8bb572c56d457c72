//! Reading a table. Of two equal results, the one that came first ranks higher.

use sqlx::{AnyConnection, query_as, query_scalar};

use super::{Credential, Database};
use crate::judging::Merit;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TableKey {
    pub name: String,
    pub period: i64,
}

pub struct Ranked {
    pub rank: i64,
    pub name: String,
    pub merit: Merit,
    pub result_id: i64,
}

#[derive(Default)]
pub struct Standings {
    /// How many people the table has.
    pub total: i64,
    pub rows: Vec<Ranked>,
    pub own_rank: Option<i64>,
    /// The name and the status of the player who asks.
    pub asker: Option<(String, String)>,
}

/// A name, a merit and a result's id.
type Place = (String, i64, i64);

/// Selects from the places of the table `$1` in the period `$2`.
macro_rules! places {
    ($rest:literal) => {
        concat!(
            "SELECT (SELECT name FROM players WHERE id = player_id), merit, result_id FROM places
             WHERE table_name = $1 AND period = $2 ",
            $rest
        )
    };
}

impl Database {
    pub async fn page(&self, table: &TableKey, offset: u32, limit: u32) -> sqlx::Result<Standings> {
        let mut snapshot = self.snapshot().await?;
        let rows = table.rows(&mut snapshot, offset, limit).await?;
        let (total, _) = table.count(&mut snapshot, 0).await?;
        snapshot.commit().await?;
        Ok(Standings { total, rows, ..Standings::default() })
    }

    /// The top rows, and the player's own with the one on each side. `None` if they have not joined.
    pub async fn around(
        &self,
        table: &TableKey,
        top: u32,
        player: &Credential,
    ) -> sqlx::Result<Option<Standings>> {
        let mut snapshot = self.snapshot().await?;
        let sql = "SELECT id, name, status FROM players WHERE secret_hash = $1";
        let found = query_as(sql).bind(&player.0).fetch_optional(&mut *snapshot);
        let Some((player_id, name, status)) = found.await? else { return Ok(None) };
        let standings = table.around(&mut snapshot, top, player_id).await?;
        snapshot.commit().await?;
        Ok(Some(Standings { asker: Some((name, status)), ..standings }))
    }
}

impl TableKey {
    async fn around(&self, to: &mut AnyConnection, top: u32, id: i64) -> sqlx::Result<Standings> {
        let mut rows = self.rows(to, 0, top).await?;
        let own = query_as(places!("AND player_id = $3")).bind(&self.name).bind(self.period);
        let own: Option<Place> = own.bind(id).fetch_optional(&mut *to).await?;
        let band = own.as_ref().map_or(0, |own| Merit(own.1).band());
        let (total, in_better_bands) = self.count(to, band).await?;
        let Some(own) = own else { return Ok(Standings { total, rows, ..Standings::default() }) };

        let sql = "SELECT COUNT(*) FROM places WHERE table_name = $1 AND period = $2
                   AND merit BETWEEN $5 AND $3 AND (merit < $3 OR result_id < $4)";
        let count = query_scalar(sql).bind(&self.name).bind(self.period).bind(own.1).bind(own.2);
        let ahead_in_band: i64 = count.bind(band).fetch_one(&mut *to).await?;
        let own_rank = in_better_bands + ahead_in_band + 1;
        let beside = |sql| query_as(sql).bind(&self.name).bind(self.period).bind(own.1).bind(own.2);
        let above = beside(places!(
            "AND (merit, result_id) < ($3, $4) ORDER BY merit DESC, result_id DESC LIMIT 1"
        ));
        let below =
            beside(places!("AND (merit, result_id) > ($3, $4) ORDER BY merit, result_id LIMIT 1"));
        let (above, below) =
            (above.fetch_optional(&mut *to).await?, below.fetch_optional(to).await?);
        let near = (own_rank - 1..).zip([above, Some(own), below]).filter(|it| it.0 > top.into());
        rows.extend(near.filter_map(|(rank, place)| Some(ranked((rank, place?)))));
        Ok(Standings { total, rows, own_rank: Some(own_rank), asker: None })
    }

    async fn rows(
        &self,
        to: &mut AnyConnection,
        offset: u32,
        limit: u32,
    ) -> sqlx::Result<Vec<Ranked>> {
        let (offset, limit) = (i64::from(offset), i64::from(limit));
        let page = query_as(places!("ORDER BY merit, result_id LIMIT $3 OFFSET $4"));
        let page = page.bind(&self.name).bind(self.period).bind(limit).bind(offset);
        Ok((offset + 1..).zip(page.fetch_all(to).await?).map(ranked).collect())
    }

    /// How many places there are in all, and in the bands before this one.
    async fn count(&self, to: &mut AnyConnection, band: i64) -> sqlx::Result<(i64, i64)> {
        let sql = "SELECT CAST(COALESCE(SUM(places), 0) AS BIGINT),
                          CAST(COALESCE(SUM(places) FILTER (WHERE least_merit < $3), 0) AS BIGINT)
                   FROM bands WHERE table_name = $1 AND period = $2";
        query_as(sql).bind(&self.name).bind(self.period).bind(band).fetch_one(to).await
    }
}

fn ranked((rank, (name, merit, result_id)): (i64, Place)) -> Ranked {
    Ranked { rank, name, merit: Merit(merit), result_id }
}
