//! A request's JSON, within its limits of size and time.

use std::time::Duration;

use axum::Json;
use axum::extract::{FromRequest, Request};
use hyper::body::Body as _;
use serde::de::DeserializeOwned;

use crate::refusal::Refusal;

pub(super) const MOST_BYTES: usize = 256 << 10;
const PATIENCE: Duration = Duration::from_secs(20);

pub(super) struct Body<T>(pub(super) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        if request.body().size_hint().lower() > MOST_BYTES as u64 {
            return Err(Refusal::TooLarge);
        }
        let read = tokio::time::timeout(PATIENCE, Json::from_request(request, state));
        let Json(value) = read.await.map_err(|_| Refusal::TooSlow)??;
        Ok(Self(value))
    }
}
