//! A backup is an SQLite database, whatever it was made from. So it also moves a site between the two.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use futures_util::TryStreamExt;
use serde_json::Value;
use sqlx::{AssertSqlSafe, Row, any::AnyRow, query, query_scalar};

use super::{
    Database,
    bulk::{BANDS, PLACES, PLAYERS, RESULTS, TEXT_COLUMNS},
};

const TABLES: [(&str, &str); 6] = [
    ("site", "serial, ticket_key, made_up_names_only"),
    ("refused_words", "word"),
    ("players", PLAYERS),
    ("results", RESULTS),
    ("places", PLACES),
    ("bands", BANDS),
];
const COPIED_AT_ONCE: usize = 500;

impl Database {
    /// Returns how many players the backup has. The file appears only once it is whole.
    pub async fn back_up(&self, file: &Path) -> Result<i64> {
        ensure!(!file.exists(), "{} exists already. Give the backup a new name.", file.display());
        let folder = file.parent().unwrap_or(Path::new("."));
        let draft = tempfile::NamedTempFile::new_in(folder)
            .with_context(|| format!("Cannot write {}", file.display()))?;
        let backup = Self::open(&draft.path().to_string_lossy()).await?;
        let count = self.copy_to(&backup).await;
        backup.close().await;
        let count = count?;
        draft.persist_noclobber(file)?;
        Ok(count)
    }

    /// Fills the database at `location`, which no server may have run on. Returns how many it then has.
    pub async fn restore(file: &Path, location: &str) -> Result<i64> {
        // An earlier release's backup needs migrating, which must not change the owner's file.
        let folder = tempfile::tempdir()?;
        let copy = folder.path().join("backup");
        std::fs::copy(file, &copy).with_context(|| format!("Cannot read {}", file.display()))?;
        let not_a_backup =
            || format!("{} is not a whole backup of huarong-server.", file.display());
        let backup = Self::open(&copy.to_string_lossy()).await.with_context(not_a_backup)?;
        ensure!(backup.revision().await? > 0, not_a_backup());
        let database = Self::open_or_create(location).await?;
        let count = backup.copy_to(&database).await;
        database.close().await;
        backup.close().await;
        count
    }

    async fn copy_to(&self, other: &Self) -> Result<i64> {
        let (mut snapshot, mut writing) = (self.snapshot().await?, other.write(0).await?);
        // A server that is running on it would go on signing tickets with a key that is gone.
        let key = query_scalar::<_, String>("SELECT ticket_key FROM site");
        let is_new = key.fetch_one(writing.connection()).await?.is_empty();
        ensure!(
            is_new,
            "That database has been used. Restore into a new one, so that nothing is lost."
        );
        for (table, columns) in TABLES {
            query(AssertSqlSafe(format!("DELETE FROM {table}")))
                .execute(writing.connection())
                .await?;
            let all = query(AssertSqlSafe(format!("SELECT {columns} FROM {table}")));
            let rows = all.try_map(|row| values(&row, columns)).fetch(&mut *snapshot);
            let mut pages = rows.try_chunks(COPIED_AT_ONCE);
            while let Some(page) = pages.try_next().await.map_err(|error| error.1)? {
                writing.insert((table, columns), &page, "").await?;
            }
        }
        // So a backup of a site with no writes yet can be told from an empty file.
        query("UPDATE site SET serial = serial + 1").execute(writing.connection()).await?;
        let count =
            query_scalar("SELECT COUNT(*) FROM players").fetch_one(writing.connection()).await?;
        writing.commit().await?;
        Ok(count)
    }
}

fn values(row: &AnyRow, columns: &str) -> sqlx::Result<Vec<Value>> {
    let value = |(index, column)| {
        if TEXT_COLUMNS.contains(&column) {
            row.try_get::<String, _>(index).map(Value::from)
        } else {
            row.try_get::<i64, _>(index).map(Value::from)
        }
    };
    columns.split(", ").enumerate().map(value).collect()
}
