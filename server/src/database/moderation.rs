//! What the owner's commands read and change.

use anyhow::{Context, Result};
use huarong::named::Named;
use sqlx::{FromRow, query, query_as, query_scalar};

use super::{Database, State, Status};
use crate::{calendar::Calendar, names::NameRules};

/// How many players one transaction looks through, so that results need not wait long for their turn.
const CHECKED_AT_ONCE: i64 = 2000;

/// Which results to list. An empty part matches all.
#[derive(Default)]
pub struct Filter {
    pub state: &'static str,
    pub table: String,
    /// An id, or a whole name.
    pub player: String,
    pub limit: u32,
}

#[derive(FromRow)]
pub struct Listed {
    pub id: i64,
    pub table_name: String,
    pub merit: i64,
    pub ended_date_ms: i64,
    pub state: String,
    pub player_id: i64,
    pub name: String,
    pub status: String,
}

impl Database {
    /// The best first if the filter names a table, and otherwise the latest.
    pub async fn list(&self, filter: &Filter) -> sqlx::Result<Vec<Listed>> {
        let sql = "SELECT results.id AS id, table_name, merit, ended_date_ms, state, player_id, name, status
                   FROM results JOIN players ON players.id = player_id
                   WHERE $1 IN ('', state) AND $2 IN ('', table_name)
                     AND LOWER($3) IN ('', LOWER(name), CAST(player_id AS TEXT))
                   ORDER BY CASE $2 WHEN '' THEN -results.id ELSE merit END, results.id LIMIT $4";
        let list = query_as(sql).bind(filter.state).bind(&filter.table).bind(&filter.player);
        list.bind(i64::from(filter.limit)).fetch_all(&self.readers).await
    }

    pub async fn set_state(&self, id: i64, state: State, calendar: &Calendar) -> Result<()> {
        let mut writing = self.write(0).await?;
        let sql = "UPDATE results SET state = $2 WHERE id = $1 AND state <> 'withdrawn'
                   RETURNING player_id";
        let update = query_scalar(sql);
        let player =
            update.bind(id).bind(state.name()).fetch_optional(writing.connection()).await?;
        writing
            .rerank(
                player.context(format!("There is no result {id}, or its player withdrew it."))?,
                calendar,
            )
            .await?;
        Ok(writing.commit().await?)
    }

    /// Returns the player's name. Trusting a player approves their results that wait.
    pub async fn set_status(&self, id: i64, to: Status, calendar: &Calendar) -> Result<String> {
        let mut writing = self.write(0).await?;
        let update = query_scalar("UPDATE players SET status = $2 WHERE id = $1 RETURNING name");
        let name = update.bind(id).bind(to.name()).fetch_optional(writing.connection()).await?;
        let name = name.context(format!("There is no player {id}."))?;
        if to == Status::Trusted {
            let approval =
                "UPDATE results SET state = 'ranked' WHERE player_id = $1 AND state = 'held'";
            query(approval).bind(id).execute(writing.connection()).await?;
        }
        writing.rerank(id, calendar).await?;
        writing.commit().await?;
        Ok(name)
    }

    /// Changes the rules for names, and returns them as they then are.
    pub async fn change_name_rules(
        &self,
        change: impl FnOnce(&mut NameRules),
    ) -> Result<NameRules> {
        let mut writing = self.write(0).await?;
        let mut rules = writing.name_rules().await?;
        change(&mut rules);
        let update = query("UPDATE site SET made_up_names_only = $1");
        update.bind(i64::from(rules.made_up_only)).execute(writing.connection()).await?;
        query("DELETE FROM refused_words").execute(writing.connection()).await?;
        let words: Vec<_> = rules.refused_words.iter().map(|word| [word]).collect();
        writing.insert(("refused_words", "word"), &words, "ON CONFLICT DO NOTHING").await?;
        let rules = writing.name_rules().await?;
        writing.commit().await?;
        Ok(rules)
    }

    /// Gives a made-up name to each player whose own breaks the rules. Returns each old and new name.
    pub async fn replace_refused_names(&self, rules: &NameRules) -> Result<Vec<(String, String)>> {
        let (mut replaced, mut last_id) = (Vec::new(), 0);
        loop {
            let mut writing = self.write(0).await?;
            let page = query_as("SELECT id, name FROM players WHERE id > $1 ORDER BY id LIMIT $2");
            let players: Vec<(i64, String)> =
                page.bind(last_id).bind(CHECKED_AT_ONCE).fetch_all(writing.connection()).await?;
            let Some(last) = players.last() else { return Ok(replaced) };
            last_id = last.0;
            for (id, name) in players.into_iter().filter(|(_, name)| !rules.allow(name)) {
                let substitute = rules.substitute(id);
                writing.set_name(id, &substitute).await?;
                replaced.push((name, substitute));
            }
            writing.commit().await?;
        }
    }
}
