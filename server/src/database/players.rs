//! Joining, renaming and leaving.

use huarong::{
    features::leaderboard::protocol::Refusal,
    named::{Named, named_enum},
};
use sha2::{Digest, Sha256};
use sqlx::{AnyConnection, query, query_scalar};

use super::{Database, Outcome, Writing, bulk::PLAYERS};
use crate::names::NameRules;

/// The hash of a player's secret. A secret is 128 random bits, so a fast hash with no salt is enough.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Credential(pub(super) String);

impl Credential {
    pub fn of(secret: &str) -> Self {
        Self(hex::encode(&Sha256::digest(secret)[..16]))
    }

    pub fn into_hash(self) -> String {
        self.0
    }
}

named_enum! {
    /// What the owner thinks of a player.
    Status {
        Ordinary = "ordinary",
        /// Their results never wait for the owner.
        Trusted = "trusted",
        Banned = "banned",
    }
}

const FIND_PLAYER: &str = "SELECT id FROM players WHERE secret_hash = $1";

impl Database {
    pub async fn knows(&self, player: &Credential) -> sqlx::Result<bool> {
        Ok(query(FIND_PLAYER).bind(&player.0).fetch_optional(&self.readers).await?.is_some())
    }

    pub(crate) async fn name_rules(&self) -> sqlx::Result<NameRules> {
        read_name_rules(&mut *self.readers.acquire().await?).await
    }

    /// Adds players with these names. Any who has joined already takes the name.
    pub async fn join(&self, players: &[(Credential, String)]) -> Outcome<()> {
        let mut writing = self.write(players.len()).await?;
        let rules = writing.name_rules().await?;
        if !players.iter().all(|(_, name)| rules.allow(name)) {
            return Ok(Err(Refusal::NameRefused));
        }
        let rows = (writing.first_id..).zip(players);
        let rows: Vec<_> = rows
            .map(|(id, (player, name))| (id, &player.0, name, Status::Ordinary.name()))
            .collect();
        let rename = "ON CONFLICT (secret_hash) DO UPDATE SET name = excluded.name";
        writing.insert(("players", PLAYERS), &rows, rename).await?;
        writing.commit().await.map(Ok)
    }

    /// Unlike joining again, it does not bring back a player who has left on another device.
    pub async fn rename(&self, player: &Credential, name: &str) -> Outcome<()> {
        let mut writing = self.write(0).await?;
        let Some(id) = writing.player_id(player).await? else {
            return Ok(Err(Refusal::UnknownPlayer));
        };
        if !writing.name_rules().await?.allow(name) {
            return Ok(Err(Refusal::NameRefused));
        }
        writing.set_name(id, name).await?;
        writing.commit().await.map(Ok)
    }

    /// Erases all that is known of a player, if anything is.
    pub async fn leave(&self, player: &Credential) -> sqlx::Result<()> {
        let mut writing = self.write(0).await?;
        let Some(id) = writing.player_id(player).await? else { return Ok(()) };
        writing.remove_places(id).await?;
        for sql in ["DELETE FROM results WHERE player_id = $1", "DELETE FROM players WHERE id = $1"]
        {
            query(sql).bind(id).execute(writing.connection()).await?;
        }
        writing.commit().await
    }
}

impl Writing {
    pub(super) async fn name_rules(&mut self) -> sqlx::Result<NameRules> {
        read_name_rules(self.connection()).await
    }

    pub(super) async fn set_name(&mut self, id: i64, name: &str) -> sqlx::Result<()> {
        let update = query("UPDATE players SET name = $2 WHERE id = $1").bind(id).bind(name);
        update.execute(self.connection()).await.map(drop)
    }

    async fn player_id(&mut self, player: &Credential) -> sqlx::Result<Option<i64>> {
        query_scalar(FIND_PLAYER).bind(&player.0).fetch_optional(self.connection()).await
    }
}

async fn read_name_rules(connection: &mut AnyConnection) -> sqlx::Result<NameRules> {
    let words = query_scalar("SELECT word FROM refused_words ORDER BY word");
    let refused_words = words.fetch_all(&mut *connection).await?;
    let only = query_scalar::<_, i64>("SELECT made_up_names_only FROM site");
    Ok(NameRules { refused_words, made_up_only: only.fetch_one(connection).await? != 0 })
}
