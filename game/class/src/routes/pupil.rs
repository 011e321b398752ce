//! What pupils' browsers ask for.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};

use super::body::Body;
use crate::gate::Pace;
use crate::refusal::Refusal;
use crate::room::{Joining, Play, Receipt, Seat};
use crate::server::Server;

/// Somebody who has not joined, and is not asking too often.
pub(super) struct Stranger;

/// The token of a player's device, who is not asking too often.
pub(super) struct Token(String);

impl<S: Sync> FromRequestParts<S> for Stranger {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        Pace::admit_stranger(parts).map(|()| Self)
    }
}

impl FromRequestParts<Arc<Server>> for Token {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Refusal> {
        let token = text(&parts.headers, header::AUTHORIZATION).strip_prefix("Bearer ").unwrap_or_default();
        match server.gate.pace_of(token) {
            Some(pace) => pace.admit().map(|()| Self(token.to_owned())),
            None => Pace::admit_stranger(parts).and(Err(Refusal::UnknownPlayer)),
        }
    }
}

fn text(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or_default()
}

/// The game. A browser keeps it, and asks each time only whether it has been corrected.
pub(super) async fn page(_: Stranger, State(server): State<Arc<Server>>, headers: HeaderMap) -> Response {
    let game = server.game();
    let tag = format!("W/\"{}\"", game.edition);
    let caching =
        [(header::ETAG, &*tag), (header::CACHE_CONTROL, "no-cache"), (header::VARY, "Accept-Encoding")];
    if text(&headers, header::IF_NONE_MATCH).contains(&game.edition) {
        (StatusCode::NOT_MODIFIED, caching).into_response()
    } else if text(&headers, header::ACCEPT_ENCODING).contains("gzip") {
        (caching, [(header::CONTENT_ENCODING, "gzip")], Html(game.gzipped.clone())).into_response()
    } else {
        (caching, Html(game.page.clone())).into_response()
    }
}

pub(super) async fn join(
    _: Stranger,
    State(server): State<Arc<Server>>,
    Body(joining): Body<Joining>,
) -> Result<Json<Seat>, Refusal> {
    server.keeper.run(|room| room.join(joining)).await.map(Json)
}

pub(super) async fn play(
    Token(token): Token,
    State(server): State<Arc<Server>>,
    Body(play): Body<Play>,
) -> Result<Json<Receipt>, Refusal> {
    server.keeper.run(move |room| room.play(&token, play)).await.map(Json)
}
