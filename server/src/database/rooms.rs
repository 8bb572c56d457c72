//! The changes to rooms, in one order for all instances. A backup leaves them out.

use huarong::features::contests::live::{protocol::Code, referee::RoomChange};
use sqlx::{query, query_as, query_scalar};

use super::{Database, Writing};

const COLUMNS: &str = "id, code, end_date_ms, is_passing, change";
const READ_AT_ONCE: i64 = 5000;

pub struct NewChange {
    pub code: Code,
    pub end_date_ms: i64,
    /// The latest of the room's stored changes that its maker had applied.
    pub seen_id: i64,
    pub change: RoomChange,
}

pub struct StoredChange {
    pub id: i64,
    /// `None` if only a later release can read it.
    pub change: Option<(Code, RoomChange)>,
}

impl Database {
    /// They get ids in a row. Returns the first.
    pub async fn add_room_changes(&self, changes: &[&NewChange]) -> sqlx::Result<i64> {
        let mut transaction = self.writer.begin().await?;
        // Writers take turns at the counter, so no reader sees an id before all the lower ones.
        let raise = "UPDATE room_counter SET serial = serial + $1 RETURNING serial - $1 + 1";
        let first_id =
            query_scalar(raise).bind(changes.len() as i64).fetch_one(&mut *transaction).await?;
        let mut writing = Writing { transaction, dialect: self.dialect, first_id };
        let mut rows = Vec::new();
        for (id, NewChange { code, end_date_ms, seen_id, change }) in (first_id..).zip(changes) {
            if let RoomChange::Ended { .. } = change {
                query("DELETE FROM room_changes WHERE is_passing = 1 AND code = $1 AND id <= $2")
                    .bind(i64::from(code.number()))
                    .bind(seen_id)
                    .execute(writing.connection())
                    .await?;
            }
            let is_passing = u8::from(matches!(change, RoomChange::Moved { .. }));
            let json =
                serde_json::to_string(change).map_err(|it| sqlx::Error::Encode(it.into()))?;
            rows.push((id, code, end_date_ms, is_passing, json));
        }
        writing.insert(("room_changes", COLUMNS), &rows, "").await?;
        writing.commit().await.map(|()| first_id)
    }

    /// The next of those to rooms that have not ended, and whether there may be more.
    pub async fn room_changes_after(
        &self,
        id: i64,
        date_ms: i64,
    ) -> sqlx::Result<(Vec<StoredChange>, bool)> {
        let sql = "SELECT id, code, change FROM room_changes
                   WHERE id > $1 AND end_date_ms > $2 ORDER BY id LIMIT $3";
        let rows: Vec<(i64, i64, String)> = query_as(sql)
            .bind(id)
            .bind(date_ms)
            .bind(READ_AT_ONCE)
            .fetch_all(&self.readers)
            .await?;
        let read = |(id, code, json): &(i64, i64, String)| StoredChange {
            id: *id,
            change: Code::parse(&code.to_string()).zip(serde_json::from_str(json).ok()),
        };
        Ok((rows.iter().map(read).collect(), rows.len() as i64 == READ_AT_ONCE))
    }

    pub async fn delete_ended_rooms(&self, date_ms: i64) -> sqlx::Result<()> {
        let delete = query("DELETE FROM room_changes WHERE end_date_ms <= $1").bind(date_ms);
        delete.execute(&self.writer).await.map(drop)
    }
}
