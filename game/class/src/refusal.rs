//! Why a request is not carried out.

use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

#[derive(Debug)]
pub(crate) enum Refusal {
    Malformed(String),
    TooLarge,
    TooFrequent,
    TooSlow,
    /// No such page, or the wrong key: the two look the same.
    NotFound,
    UnknownPlayer,
    UnknownCode,
    BadName,
    Closed,
    Full,
    /// The corrected game cannot be served.
    BadGame(String),
    /// The database could not be read or written.
    Storage(String),
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Self {
        Self::Storage(error.to_string())
    }
}

impl From<JsonRejection> for Refusal {
    fn from(rejection: JsonRejection) -> Self {
        match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Self::TooLarge,
            _ => Self::Malformed(rejection.body_text().chars().take(300).collect()),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, message, code) = match &self {
            Self::Malformed(why) => (StatusCode::BAD_REQUEST, why.as_str(), "malformed"),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "A request is at most 256 KiB.", "too-large"),
            Self::TooFrequent => {
                (StatusCode::TOO_MANY_REQUESTS, "Send at most 20 requests a second.", "too-frequent")
            }
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, "The request did not arrive in time.", "too-slow"),
            Self::NotFound => (StatusCode::NOT_FOUND, "There is no such page. Check the link.", "not-found"),
            Self::UnknownPlayer => (StatusCode::UNAUTHORIZED, "Join the class first.", "unknown-player"),
            Self::UnknownCode => {
                (StatusCode::FORBIDDEN, "Nobody in this class has that code.", "unknown-code")
            }
            Self::BadName => (StatusCode::BAD_REQUEST, "A name has 1 to 40 characters.", "bad-name"),
            Self::Closed => (StatusCode::FORBIDDEN, "The teacher has closed joining.", "closed"),
            Self::Full => (StatusCode::FORBIDDEN, "A class has at most 2,000 players.", "full"),
            Self::BadGame(why) => (StatusCode::CONFLICT, why.as_str(), "bad-game"),
            Self::Storage(why) => (StatusCode::SERVICE_UNAVAILABLE, why.as_str(), "storage"),
        };
        let retry =
            matches!(self, Self::TooFrequent | Self::Storage(_)).then_some([(header::RETRY_AFTER, "1")]);
        (status, retry, Json(json!({ "error": code, "message": message }))).into_response()
    }
}
