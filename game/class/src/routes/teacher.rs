//! What is behind the teacher's key, and behind the projector's.

use std::path::PathBuf;
use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use pokelenny_pipeline::analysis::Analysis;
use pokelenny_pipeline::report::{self, Format};
use serde_json::{Value, json};

use super::body::Body;
use crate::gate::Pace;
use crate::refusal::Refusal;
use crate::room::Change;
use crate::server::{Server, aside};
use crate::{pages, secret};

/// A page runs only this server's script, and talks to nobody else.
const POLICY: &str = "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; \
    img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// The server, for a request whose path has the key that its first step calls for.
pub(super) struct Unlocked(Arc<Server>);

impl FromRequestParts<Arc<Server>> for Unlocked {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Refusal> {
        let mut steps = parts.uri.path().split('/').skip(1);
        let key = if steps.next() == Some("projector") { &server.projector_key } else { &server.teacher_key };
        if secret::same(key, steps.next().unwrap_or_default()) {
            Ok(Self(server.clone()))
        } else {
            Pace::admit_stranger(parts).and(Err(Refusal::NotFound))
        }
    }
}

fn html(page: String) -> Response {
    ([(header::CONTENT_SECURITY_POLICY, POLICY)], Html(page)).into_response()
}

pub(super) async fn page(Unlocked(server): Unlocked) -> Result<Response, Refusal> {
    let snapshot = server.keeper.run(|room| Ok(room.snapshot())).await?;
    Ok(html(aside(move || pages::teacher(&server, &snapshot)).await))
}

/// The parts of the page that change, by their ids. The report is left out if the query is its tag.
pub(super) async fn live(Unlocked(server): Unlocked, uri: Uri) -> Result<Response, Refusal> {
    let snapshot = server.keeper.run(|room| Ok(room.snapshot())).await?;
    let parts = move || {
        let report = server.report(&snapshot);
        let mut parts = json!({
            "controls": pages::controls(&snapshot).0,
            "roster": pages::roster(&server.game().pack, &snapshot).0,
        });
        if uri.query() != Some(&report.tag.to_string()) {
            parts["report"] = report.html.as_str().into();
        }
        Json(json!({ "tag": report.tag, "parts": parts })).into_response()
    };
    Ok(aside(parts).await)
}

pub(super) async fn change(
    Unlocked(server): Unlocked,
    Body(change): Body<Change>,
) -> Result<StatusCode, Refusal> {
    server.keeper.run(|room| room.change(change)).await?;
    server.forget_report();
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn reload(Unlocked(server): Unlocked) -> Result<StatusCode, Refusal> {
    server.reload_game().await.map(|()| StatusCode::NO_CONTENT)
}

pub(super) async fn download(
    Unlocked(server): Unlocked,
    Path((_, file)): Path<(String, PathBuf)>,
) -> Result<Response, Refusal> {
    let format = Format::of(&file).ok().filter(|_| file.file_stem().is_some_and(|it| it == "class"));
    let format = format.ok_or(Refusal::NotFound)?;
    let kind = match format {
        Format::Xlsx => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        Format::Csv => "text/csv; charset=utf-8",
        Format::Json => "application/json",
        _ => "text/html; charset=utf-8",
    };
    let class = server.keeper.run(|room| Ok(room.snapshot().class)).await?;
    let bytes = aside(move || report::render(&Analysis::of(&class), format)).await;
    Ok(([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, "attachment")], bytes).into_response())
}

pub(super) async fn projector(Unlocked(server): Unlocked) -> Result<Response, Refusal> {
    let board = server.keeper.run(|room| Ok(room.board())).await?;
    Ok(html(pages::projector(&server.game().pack, &server.links.join, &board)))
}

pub(super) async fn projector_live(Unlocked(server): Unlocked) -> Result<Json<Value>, Refusal> {
    let board = server.keeper.run(|room| Ok(room.board())).await?;
    Ok(Json(json!({ "tag": 0, "parts": { "board": pages::board(&server.game().pack, &board).0 } })))
}
