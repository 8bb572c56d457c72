//! The store. SQLite and PostgreSQL run the same queries, and differ only in this file, `bulk.rs` and
//! their migrations.

mod backup;
mod bulk;
mod intake;
mod moderation;
mod places;
mod players;
mod results;
mod rooms;
mod standings;

use std::{path::Path, time::Duration};

use anyhow::{Context, Result, bail};
use huarong::{features::leaderboard::protocol::Refusal, game::percent_encoded};
use sqlx::{
    Any, AnyConnection, AnyPool, Executor, Transaction, any::AnyPoolOptions, migrate::Migrator,
    query_scalar,
};

pub use intake::Intake;
pub use moderation::{Filter, Listed};
pub use players::{Credential, Status};
pub use results::{Entry, Receipt, State};
pub use rooms::{NewChange, StoredChange};
pub use standings::{Ranked, Standings, TableKey};

/// How long a request waits for a connection, before it is told to come back later.
const PATIENCE: Duration = Duration::from_secs(5);

/// The database's own failure is outermost, and within it is any refusal.
pub type Outcome<T> = sqlx::Result<Result<T, Refusal>>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    Sqlite,
    Postgres,
}

#[derive(Clone)]
pub struct Database {
    dialect: Dialect,
    readers: AnyPool,
    /// It has one connection, as writers take turns anyway. That also keeps its cache warm.
    writer: AnyPool,
}

/// A transaction that no other writer, in any instance, runs beside.
pub struct Writing {
    transaction: Transaction<'static, Any>,
    dialect: Dialect,
    /// The first of the ids that are reserved for it.
    first_id: i64,
}

impl Dialect {
    fn of(location: &str) -> Result<Self> {
        match location.split_once("://") {
            None => Ok(Self::Sqlite),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres),
            Some((scheme, _)) => {
                bail!("A database is a file or a postgres:// URL, not {scheme}://.")
            }
        }
    }

    fn migrator(self) -> Migrator {
        match self {
            Self::Sqlite => sqlx::migrate!("migrations/sqlite"),
            Self::Postgres => sqlx::migrate!("migrations/postgres"),
        }
    }

    /// A commit is on disk before it returns, and what a player erases is overwritten.
    fn settings(self, is_writer: bool) -> &'static str {
        match (self, is_writer) {
            // A result touches several pages far apart, so small ones leave less to write.
            (Self::Sqlite, true) => {
                "PRAGMA page_size = 1024; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
                 PRAGMA secure_delete = ON; PRAGMA cache_size = -32000;
                 PRAGMA wal_autocheckpoint = 50000; PRAGMA journal_size_limit = 60000000"
            }
            (Self::Sqlite, false) => "PRAGMA cache_size = -4000",
            // An instance that hangs must not keep the others from writing. A plan that was made
            // while a table was small must not scan it once it is large.
            (Self::Postgres, true) => {
                "SET synchronous_commit = on; SET idle_in_transaction_session_timeout = '20s';
                 SET jit = off; SET enable_seqscan = off"
            }
            (Self::Postgres, false) => "SET jit = off",
        }
    }

    async fn connect(self, url: &str, is_writer: bool) -> sqlx::Result<AnyPool> {
        let options = AnyPoolOptions::new()
            .max_connections(if is_writer { 1 } else { 4 })
            .acquire_timeout(PATIENCE)
            .after_connect(move |connection, _| {
                Box::pin(
                    async move { connection.execute(self.settings(is_writer)).await.map(drop) },
                )
            });
        options.connect(url).await
    }
}

impl Database {
    /// For the owner's commands, where a mistyped path must not make a second, empty database.
    pub async fn open(location: &str) -> Result<Self> {
        if Dialect::of(location)? == Dialect::Sqlite && !Path::new(location).exists() {
            bail!("There is no database at {location}. Name yours with --database.");
        }
        Self::open_or_create(location).await
    }

    /// Brings its tables up to this release's version.
    pub async fn open_or_create(location: &str) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let dialect = Dialect::of(location)?;
        // A URL may hold a password, so no message repeats it.
        let (url, name) = match dialect {
            Dialect::Sqlite => {
                (format!("sqlite:{}?mode=rwc", percent_encoded(location, "")), location)
            }
            Dialect::Postgres => (location.into(), "the PostgreSQL database"),
        };
        let opening = async {
            if dialect == Dialect::Sqlite {
                create_private(location)?;
            }
            let writer = dialect.connect(&url, true).await?;
            dialect.migrator().run(&writer).await?;
            anyhow::Ok(Self { dialect, writer, readers: dialect.connect(&url, false).await? })
        };
        opening.await.with_context(|| format!("Cannot open {name}"))
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    /// A number that changes with every write.
    pub async fn revision(&self) -> sqlx::Result<i64> {
        query_scalar("SELECT serial FROM site").fetch_one(&self.readers).await
    }

    /// What tickets are signed with. The first instance to ask makes it up for all.
    pub async fn ticket_key(&self) -> Result<String> {
        let stored = || query_scalar::<_, String>("SELECT ticket_key FROM site");
        if stored().fetch_one(&self.readers).await?.is_empty() {
            let mut bytes = [0; 32];
            getrandom::fill(&mut bytes)?;
            let update = sqlx::query("UPDATE site SET ticket_key = $1 WHERE ticket_key = ''");
            update.bind(hex::encode(bytes)).execute(&self.writer).await?;
        }
        Ok(stored().fetch_one(&self.readers).await?)
    }

    /// Waits for its turn to write, and reserves `id_count` ids, or at least one.
    async fn write(&self, id_count: usize) -> sqlx::Result<Writing> {
        let mut transaction = self.writer.begin().await?;
        let first_id =
            query_scalar("UPDATE site SET serial = serial + $1 RETURNING serial - $1 + 1")
                .bind(id_count.max(1) as i64)
                .fetch_one(&mut *transaction)
                .await?;
        Ok(Writing { transaction, dialect: self.dialect, first_id })
    }

    /// A transaction whose queries all see the same moment.
    async fn snapshot(&self) -> sqlx::Result<Transaction<'static, Any>> {
        let begin = match self.dialect {
            Dialect::Sqlite => "BEGIN",
            Dialect::Postgres => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        };
        self.readers.begin_with(begin).await
    }
}

impl Writing {
    fn connection(&mut self) -> &mut AnyConnection {
        &mut self.transaction
    }

    async fn commit(self) -> sqlx::Result<()> {
        self.transaction.commit().await
    }
}

/// The file holds the key that signs tickets, so only its owner may read it.
fn create_private(path: &str) -> std::io::Result<()> {
    // Closing a file would drop any lock that SQLite holds on it in this process.
    if !Path::new(path).exists() {
        let mut options = std::fs::File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.append(true).create(true).open(path)?;
    }
    Ok(())
}
