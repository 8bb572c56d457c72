//! A player's membership. The secret alone says whose, so nobody can reach another's.

use axum::{extract::State, http::StatusCode};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{ApiError, Shared, extract::Body};
use crate::{database::Credential, names};

#[derive(Deserialize, ToSchema)]
pub struct Profile {
    name: String,
}

/// Joins with a secret that the client has made up. Doing so twice is harmless.
#[utoipa::path(put, path = "/api/v1/me", security(("secret" = [])), request_body = Profile,
    responses((status = 204), ApiError))]
pub async fn join(
    State(server): Shared,
    player: Credential,
    Body(profile): Body<Profile>,
) -> Result<StatusCode, ApiError> {
    server.database.join(&[(player, names::tidy(&profile.name)?)]).await??;
    Ok(StatusCode::NO_CONTENT)
}

/// Changes the name on all of the player's rows.
#[utoipa::path(patch, path = "/api/v1/me", security(("secret" = [])), request_body = Profile,
    responses((status = 204), ApiError))]
pub async fn rename(
    State(server): Shared,
    player: Credential,
    Body(profile): Body<Profile>,
) -> Result<StatusCode, ApiError> {
    server.database.rename(&player, &names::tidy(&profile.name)?).await??;
    Ok(StatusCode::NO_CONTENT)
}

/// Erases the player, with their results. Doing so twice is harmless.
#[utoipa::path(delete, path = "/api/v1/me", security(("secret" = [])),
    responses((status = 204), ApiError))]
pub async fn leave(State(server): Shared, player: Credential) -> Result<StatusCode, ApiError> {
    server.database.leave(&player).await?;
    Ok(StatusCode::NO_CONTENT)
}
