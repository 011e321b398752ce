//! The routes. Pages use relative links, so a proxy may offer them under any path.

mod body;
mod pupil;
mod teacher;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderValue, header};
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::{get, post};

use crate::pages;
use crate::refusal::Refusal;
use crate::server::Server;

pub(crate) fn router(server: Arc<Server>) -> Router {
    let script = || async { ([(header::CONTENT_TYPE, "text/javascript; charset=utf-8")], pages::SCRIPT) };
    Router::new()
        .route("/", get(pupil::page))
        .route("/api/join", post(pupil::join).layer(DefaultBodyLimit::max(4 << 10)))
        .route("/api/play", post(pupil::play))
        .route("/teacher/{key}", get(teacher::page))
        .route("/teacher/{key}/live", get(teacher::live))
        .route("/teacher/{key}/change", post(teacher::change))
        .route("/teacher/{key}/reload", post(teacher::reload))
        .route("/teacher/{key}/{file}", get(teacher::download))
        .route("/projector/{key}", get(teacher::projector))
        .route("/projector/{key}/live", get(teacher::projector_live))
        .route("/live.js", get(script))
        .fallback(|| async { Refusal::NotFound })
        .layer(DefaultBodyLimit::max(body::MOST_BYTES))
        .layer(map_response(guard))
        .with_state(server)
}

/// A link with a key in it is never passed on, and what it gives is never kept.
async fn guard(mut response: Response) -> Response {
    let defaults = [
        (header::CACHE_CONTROL, "no-store"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    for (name, value) in defaults {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
