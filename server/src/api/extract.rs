//! The parts of a request. A bad one is refused with an [`ApiError`], and not in axum's plain text.

use axum::{
    extract::{FromRequest, FromRequestParts},
    http::{StatusCode, header, request::Parts},
};

use super::ApiError;
use crate::database::Credential;

#[derive(FromRequest)]
#[from_request(via(axum::Json), rejection(ApiError))]
pub struct Body<T>(pub T);

#[derive(FromRequestParts)]
#[from_request(via(axum::extract::Query), rejection(ApiError))]
pub struct Query<T>(pub T);

#[derive(FromRequestParts)]
#[from_request(via(axum::extract::Path), rejection(ApiError))]
pub struct Path<T>(pub T);

impl<S: Sync> FromRequestParts<S> for Credential {
    type Rejection = ApiError;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let value = request.headers.get(header::AUTHORIZATION).and_then(|it| it.to_str().ok());
        let secret = value.and_then(|it| it.strip_prefix("Bearer "));
        let is_whole =
            |it: &&str| it.len() == 32 && it.bytes().all(|byte| byte.is_ascii_hexdigit());
        secret.filter(is_whole).map(Self::of).ok_or_else(|| {
            let message = "Send `Authorization: Bearer`, and a secret of 32 hexadecimal digits.";
            ApiError::new(StatusCode::UNAUTHORIZED, "no-secret", message)
        })
    }
}
