//! Passing many rows to one statement. They go as JSON, so one prepared statement serves any number.

use serde::Serialize;
use sqlx::{AssertSqlSafe, FromRow, any::AnyRow};

use super::{Dialect, Writing};

/// The columns that hold text. All the others hold 64-bit integers.
pub const TEXT_COLUMNS: [&str; 9] = [
    "ticket_key",
    "word",
    "secret_hash",
    "name",
    "status",
    "table_name",
    "state",
    "submission",
    "change",
];

pub const PLAYERS: &str = "id, secret_hash, name, status";
pub const RESULTS: &str =
    "id, player_id, deal, table_name, merit, ended_date_ms, state, likeness, submission";
pub const PLACES: &str = "player_id, table_name, period, merit, result_id";
pub const BANDS: &str = "table_name, period, least_merit, places";

impl Writing {
    /// Runs a statement in which `given` is a table of these rows, with these columns.
    pub(super) async fn with_rows<T: for<'r> FromRow<'r, AnyRow> + Send + Unpin>(
        &mut self,
        (columns, rows): (&'static str, &[impl Serialize]),
        statement: &str,
    ) -> sqlx::Result<Vec<T>> {
        if rows.is_empty() {
            return Ok(Vec::new());
        }
        let json = serde_json::to_string(rows).map_err(|it| sqlx::Error::Encode(it.into()))?;
        let field = |(index, column)| {
            let kind = if TEXT_COLUMNS.contains(&column) { "TEXT" } else { "BIGINT" };
            format!("CAST(value ->> {index} AS {kind})")
        };
        let fields: Vec<String> = columns.split(", ").enumerate().map(field).collect();
        let list = match self.dialect {
            Dialect::Sqlite => "jsonb_each($1)",
            Dialect::Postgres => "jsonb_array_elements(CAST($1 AS jsonb))",
        };
        let fields = fields.join(", ");
        let sql = format!("WITH given ({columns}) AS (SELECT {fields} FROM {list}) {statement}");
        sqlx::query_as(AssertSqlSafe(sql)).bind(json).fetch_all(self.connection()).await
    }

    /// `on_conflict` says what becomes of a row whose key is taken, and may be empty.
    pub(super) async fn insert(
        &mut self,
        (table, columns): (&'static str, &'static str),
        rows: &[impl Serialize],
        on_conflict: &'static str,
    ) -> sqlx::Result<()> {
        // Without a WHERE, SQLite would take the ON for a join's.
        let sql =
            format!("INSERT INTO {table} ({columns}) SELECT * FROM given WHERE TRUE {on_conflict}");
        self.with_rows::<()>((columns, rows), &sql).await.map(drop)
    }
}
