//! Storing results, and the checks that need other results.

use std::collections::HashMap;

use huarong::{
    features::leaderboard::protocol::{Claim, Refusal, Submission},
    named::{Named, named_enum},
};
use sha2::{Digest, Sha256};
use sqlx::{query_as, query_scalar};

use super::{Credential, Database, Outcome, Status, Writing, bulk::RESULTS, places::Candidate};
use crate::{
    calendar::Calendar,
    judging::{Judged, Resemblance, likeness, resemblance},
};

named_enum! {
    State {
        Ranked = "ranked",
        /// It waits for the owner.
        Held = "held",
        Hidden = "hidden",
        /// By its player. It stays stored, so that sending it again does not bring it back.
        Withdrawn = "withdrawn",
    }
}

/// A result, and whose it is said to be.
pub struct Entry {
    pub player: Credential,
    pub result: Judged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub id: i64,
    pub state: State,
}

/// The result that a deal has.
struct Taken {
    player_id: i64,
    text: String,
    receipt: Receipt,
}

/// A result that is about to be stored.
struct Accepted<'a> {
    player_id: i64,
    deal: i64,
    likeness: i64,
    receipt: Receipt,
    result: &'a Judged,
}

/// A player who may send results, and the deal that theirs is for.
#[derive(Clone, Copy)]
struct Sender {
    player_id: i64,
    status: Status,
    deal: i64,
}

/// What one transaction knows so far.
struct Batch<'a> {
    /// By their deals, whether stored or accepted.
    taken: HashMap<i64, Taken>,
    accepted: Vec<Accepted<'a>>,
}

impl Database {
    /// Stores them in one transaction, and answers for each. One that is sent again gets its first receipt.
    pub async fn add_results(
        &self,
        entries: &[Entry],
        calendar: &Calendar,
    ) -> sqlx::Result<Vec<Result<Receipt, Refusal>>> {
        let mut writing = self.write(entries.len()).await?;
        let players = writing.find_players(entries).await?;
        let senders: Vec<_> = entries.iter().map(|entry| Sender::of(entry, &players)).collect();
        let taken = writing.find_deals(senders.iter().flatten().map(|it| it.deal)).await?;
        let mut batch = Batch { taken, accepted: Vec::new() };
        let mut answers = Vec::new();
        for (entry, sender) in entries.iter().zip(senders) {
            answers.push(match sender {
                Ok(sender) => writing.admit(&entry.result, sender, &mut batch).await?,
                Err(refusal) => Err(refusal),
            });
        }
        writing.store(&batch.accepted, calendar).await?;
        writing.commit().await?;
        Ok(answers)
    }

    /// Returns whether the player has such a result.
    pub async fn withdraw(
        &self,
        player: &Credential,
        id: i64,
        calendar: &Calendar,
    ) -> sqlx::Result<bool> {
        let mut writing = self.write(0).await?;
        let sql = "UPDATE results SET state = 'withdrawn' WHERE id = $1
                   AND player_id = (SELECT id FROM players WHERE secret_hash = $2) RETURNING player_id";
        let update = query_scalar(sql).bind(id).bind(&player.0);
        let Some(player_id) = update.fetch_optional(writing.connection()).await? else {
            return Ok(false);
        };
        writing.rerank(player_id, calendar).await?;
        writing.commit().await.map(|()| true)
    }

    /// The player's name and the submission. `is_owner` also finds one that is on no table.
    pub async fn replay(&self, id: i64, is_owner: bool) -> sqlx::Result<Option<(String, String)>> {
        let sql = "SELECT name, submission FROM results JOIN players ON players.id = player_id
                   WHERE results.id = $1 AND ($2 = 1 OR state = 'ranked' AND status <> 'banned')";
        query_as(sql).bind(id).bind(i64::from(is_owner)).fetch_optional(&self.readers).await
    }
}

impl Sender {
    fn of(entry: &Entry, players: &HashMap<Credential, (i64, Status)>) -> Result<Self, Refusal> {
        match players.get(&entry.player) {
            None => Err(Refusal::UnknownPlayer),
            Some((_, Status::Banned)) => Err(Refusal::Banned),
            Some(&(player_id, status)) => {
                Ok(Self { player_id, status, deal: deal_of(&entry.result.submission, player_id) })
            }
        }
    }
}

impl Taken {
    fn answer_to(&self, player_id: i64, text: &str) -> Result<Receipt, Refusal> {
        match self.player_id == player_id {
            true if self.text == text => Ok(self.receipt),
            true => Err(Refusal::Repeated),
            false => Err(Refusal::Copied),
        }
    }
}

impl Writing {
    async fn admit<'a>(
        &mut self,
        result: &'a Judged,
        Sender { player_id, status, deal }: Sender,
        batch: &mut Batch<'a>,
    ) -> Outcome<Receipt> {
        if let Some(first) = batch.taken.get(&deal) {
            return Ok(first.answer_to(player_id, &result.text));
        }
        let likeness = likeness(&result.submission);
        let resemblance = self.closest_copy(result, likeness, &batch.accepted).await?;
        Ok(state_of(result, resemblance, status).map(|state| {
            let receipt = Receipt { id: self.first_id + batch.accepted.len() as i64, state };
            batch.taken.insert(deal, Taken { player_id, text: result.text.clone(), receipt });
            batch.accepted.push(Accepted { player_id, deal, likeness, receipt, result });
            receipt
        }))
    }

    async fn find_players(
        &mut self,
        entries: &[Entry],
    ) -> sqlx::Result<HashMap<Credential, (i64, Status)>> {
        let hashes: Vec<_> = entries.iter().map(|entry| [&entry.player.0]).collect();
        let sql = "SELECT secret_hash, id, status FROM players
                   WHERE secret_hash IN (SELECT * FROM given)";
        let rows: Vec<(String, i64, String)> =
            self.with_rows(("secret_hash", &hashes), sql).await?;
        let player = |(hash, id, status): (String, i64, String)| {
            (Credential(hash), (id, Status::from_name(&status).unwrap_or_default()))
        };
        Ok(rows.into_iter().map(player).collect())
    }

    async fn find_deals(
        &mut self,
        deals: impl Iterator<Item = i64>,
    ) -> sqlx::Result<HashMap<i64, Taken>> {
        let deals: Vec<_> = deals.map(|deal| [deal]).collect();
        let sql = "SELECT deal, id, player_id, state, submission FROM results
                   WHERE deal IN (SELECT * FROM given)";
        let taken = |(deal, id, player_id, state, text): (i64, i64, i64, String, String)| {
            let receipt = Receipt { id, state: State::from_name(&state).unwrap_or_default() };
            (deal, Taken { player_id, text, receipt })
        };
        Ok(self.with_rows(("deal", &deals), sql).await?.into_iter().map(taken).collect())
    }

    /// Compares a result with the best that have the same moves, stored or about to be.
    async fn closest_copy(
        &mut self,
        result: &Judged,
        likeness: i64,
        accepted: &[Accepted<'_>],
    ) -> sqlx::Result<Resemblance> {
        if likeness == 0 {
            return Ok(Resemblance::Chance);
        }
        let sql = "SELECT submission FROM results WHERE likeness = $1 AND likeness <> 0
                   ORDER BY merit LIMIT 20";
        let mut texts: Vec<String> =
            query_scalar(sql).bind(likeness).fetch_all(self.connection()).await?;
        let alike = accepted.iter().filter(|other| other.likeness == likeness);
        texts.extend(alike.take(20).map(|other| other.result.text.clone()));
        let others = texts.iter().filter_map(|text| Submission::read(text).ok());
        let found = others.map(|other| resemblance(&result.submission.attempt, &other.attempt));
        Ok(found.max().unwrap_or(Resemblance::Chance))
    }

    async fn store(&mut self, accepted: &[Accepted<'_>], calendar: &Calendar) -> sqlx::Result<()> {
        let (mut rows, mut candidates) = (Vec::new(), Vec::new());
        for &Accepted { player_id, deal, likeness, receipt: Receipt { id, state }, result } in
            accepted
        {
            let Judged { merit, ended_date_ms, ref text, ref submission, .. } = *result;
            let (table, name) = (submission.table, submission.table.to_string());
            rows.push((
                id,
                player_id,
                deal,
                name,
                merit.0,
                ended_date_ms,
                state.name(),
                likeness,
                text,
            ));
            if state == State::Ranked {
                candidates.push(Candidate {
                    player_id,
                    table,
                    merit,
                    result_id: id,
                    ended_date_ms,
                });
            }
        }
        self.insert(("results", RESULTS), &rows, "").await?;
        self.offer_places(&candidates, calendar).await
    }
}

fn state_of(result: &Judged, likeness: Resemblance, player: Status) -> Result<State, Refusal> {
    match likeness {
        Resemblance::Copy => Err(Refusal::Copied),
        _ if player == Status::Trusted => Ok(State::Ranked),
        Resemblance::Chance if !result.is_at_record_pace => Ok(State::Ranked),
        _ => Ok(State::Held),
    }
}

/// What there may be only one result for. A board that everyone gets is one deal for each player.
fn deal_of(submission: &Submission, player_id: i64) -> i64 {
    if let Claim::Dealt { game_id, .. } = submission.claim {
        return game_id as i64;
    }
    let hash = Sha256::digest(format!("{player_id} {}", submission.table));
    hash.first_chunk().map_or(0, |&bytes| i64::from_be_bytes(bytes))
}
