//! Every failure is a status, with a `code` for programs and a `message` for their developers.

use std::collections::BTreeMap;

use axum::{
    Json,
    extract::rejection::{JsonRejection, PathRejection, QueryRejection},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use huarong::{features::leaderboard::protocol::Refusal, named::Named};
use serde::Serialize;
use utoipa::{
    IntoResponses, PartialSchema, ToSchema,
    openapi::{self, Content, RefOr, ResponseBuilder},
};

#[derive(Serialize, ToSchema)]
pub struct ApiError {
    #[serde(skip)]
    status: StatusCode,
    code: &'static str,
    message: String,
}

impl ApiError {
    pub fn new(status: StatusCode, code: &'static str, message: impl Into<String>) -> Self {
        Self { status, code, message: message.into() }
    }

    pub fn bad_request(message: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad-request", message)
    }

    pub fn not_found(message: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not-found", message)
    }

    pub fn wrong_method() -> Self {
        Self::new(StatusCode::METHOD_NOT_ALLOWED, "wrong-method", "This URL has no such method.")
    }

    pub fn too_large() -> Self {
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large", "A request can be at most 64 KB.")
    }

    pub fn timed_out() -> Self {
        Self::new(StatusCode::REQUEST_TIMEOUT, "timed-out", "The request took too long.")
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = self.status;
        let is_brief =
            matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE);
        (status, is_brief.then_some([(header::RETRY_AFTER, "10")]), Json(self)).into_response()
    }
}

impl IntoResponses for ApiError {
    fn responses() -> BTreeMap<String, RefOr<openapi::Response>> {
        let response = |description| {
            let content = Content::new(Some(Self::schema()));
            ResponseBuilder::new()
                .description(description)
                .content("application/json", content)
                .into()
        };
        BTreeMap::from([
            ("4XX".into(), response("Refused. Only 408 and 429 are worth sending again.")),
            ("503".into(), response("The database is away or full. Send the request again later.")),
        ])
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        let (status, message) = match refusal {
            Refusal::Damaged => (400, "The result cannot be read."),
            Refusal::Newer => (400, "The result is from a later release of the game."),
            Refusal::WrongSolution => (422, "The moves do not solve the board."),
            Refusal::Assisted => (422, "The game was played with help."),
            Refusal::Repeated => (409, "Only the first attempt at a board counts."),
            Refusal::NotDealt => (422, "This server did not deal the board."),
            Refusal::Unranked => (422, "No table ranks such a game."),
            Refusal::ImpossibleTime => (422, "The time is longer than the board has existed."),
            Refusal::Closed => (422, "That daily's table is not open."),
            Refusal::Copied => (409, "The deal or the replay is another player's."),
            Refusal::UnknownPlayer => (401, "No player has that secret."),
            Refusal::Banned => (403, "The site's owner has banned this player."),
            Refusal::BadName => (422, "A name has 1 to 16 characters, in at most 256 bytes."),
            Refusal::NameRefused => (422, "The site's owner does not allow that name."),
        };
        let status = StatusCode::from_u16(status).unwrap_or(StatusCode::BAD_REQUEST);
        Self::new(status, refusal.name(), message)
    }
}

/// The cause goes to the log, as it may name the owner's files or hosts.
impl From<anyhow::Error> for ApiError {
    fn from(error: anyhow::Error) -> Self {
        tracing::error!("{error:#}");
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", "Try again later.")
    }
}

impl From<sqlx::Error> for ApiError {
    fn from(error: sqlx::Error) -> Self {
        anyhow::Error::from(error).into()
    }
}

impl From<JsonRejection> for ApiError {
    fn from(rejection: JsonRejection) -> Self {
        Self { status: rejection.status(), ..Self::bad_request(rejection.body_text()) }
    }
}

impl From<QueryRejection> for ApiError {
    fn from(rejection: QueryRejection) -> Self {
        Self::bad_request(rejection.body_text())
    }
}

impl From<PathRejection> for ApiError {
    fn from(rejection: PathRejection) -> Self {
        Self::bad_request(rejection.body_text())
    }
}
