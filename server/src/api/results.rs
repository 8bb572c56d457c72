//! Dealing boards, taking their results, and giving out replays.

use axum::{Json, extract::State, http::StatusCode};
use huarong::{
    encoding::link,
    features::leaderboard::protocol::{Refusal, Submission},
    named::Named,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    ApiError, Shared,
    extract::{Body, Path},
};
use crate::{
    calendar::now_ms,
    database::{Credential, Entry},
    judging::Judged,
};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NewResult {
    /// A submission, as docs/formats.md describes it.
    result: String,
    /// How long ago the game ended.
    #[serde(default)]
    age_ms: u64,
}

#[derive(Serialize, ToSchema)]
pub struct Stored {
    id: i64,
    /// `ranked`, `held` for the owner, `hidden` by them, or `withdrawn` by the player.
    state: &'static str,
}

#[derive(Serialize, ToSchema)]
pub struct Replay {
    /// A challenge, to put after the game's URL and a `#`.
    link: String,
}

/// Gives a ticket for 200 deals. It needs no secret, and nothing is stored.
#[utoipa::path(post, path = "/api/v1/deals",
    responses((status = 200, body = String, content_type = "text/plain"), ApiError))]
pub async fn deal(State(server): Shared) -> Result<String, ApiError> {
    Ok(server.dealer.issue(now_ms())?.to_string())
}

/// Checks a result, and answers once it is on disk. Sending it twice is harmless.
#[utoipa::path(post, path = "/api/v1/results", security(("secret" = [])), request_body = NewResult,
    responses((status = 200, body = Stored), ApiError))]
pub async fn add(
    State(server): Shared,
    player: Credential,
    Body(new): Body<NewResult>,
) -> Result<Json<Stored>, ApiError> {
    let judged = Judged::new(new.result, new.age_ms, &server.dealer, now_ms());
    // The game drops a refused result, so a server that was started on the wrong database must not
    // refuse one. Nor may a stranger keep the solver busy.
    let is_routine = judged.as_ref().is_ok_and(|result| result.submission.table.is_timed());
    if !is_routine && !server.database.knows(&player).await? {
        return Err(Refusal::UnknownPlayer.into());
    }
    let mut result = judged?;
    if !is_routine {
        let board = result.submission.attempt.setup().start().clone();
        result.measure(server.measurer.shortest(board).await?);
    }
    let receipt = server.intake.add(Entry { player, result }).await??;
    Ok(Json(Stored { id: receipt.id, state: receipt.state.name() }))
}

/// A ranked result's board and moves.
#[utoipa::path(get, path = "/api/v1/results/{id}", params(("id" = i64, Path)),
    responses((status = 200, body = Replay), ApiError))]
pub async fn replay(State(server): Shared, Path(id): Path<i64>) -> Result<Json<Replay>, ApiError> {
    let link = server.database.replay(id, false).await?.and_then(replay_link);
    Ok(Json(Replay { link: link.ok_or_else(|| ApiError::not_found("There is no such result."))? }))
}

/// Takes one of the player's own results off its tables, for good. Doing so twice is harmless.
#[utoipa::path(delete, path = "/api/v1/results/{id}", params(("id" = i64, Path)),
    security(("secret" = [])), responses((status = 204), ApiError))]
pub async fn withdraw(
    State(server): Shared,
    player: Credential,
    Path(id): Path<i64>,
) -> Result<StatusCode, ApiError> {
    let is_own = server.database.withdraw(&player, id, &server.calendar).await?;
    is_own
        .then_some(StatusCode::NO_CONTENT)
        .ok_or_else(|| ApiError::not_found("You have no such result."))
}

pub fn replay_link((name, submission): (String, String)) -> Option<String> {
    link::write_challenge(&Submission::read(&submission).ok()?.into_challenge(name))
}
