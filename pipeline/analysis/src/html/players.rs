//! The tables by topic and by player.

use std::collections::HashSet;

use maud::{Markup, html};

use super::pieces::{bar, wide};
use crate::analysis::Analysis;
use crate::figures::{PlayerFigures, Score};
use crate::wording::percent;

/// So many topics fit across a printed page.
const TOPICS_ACROSS: usize = 8;

pub(super) fn topics(analysis: &Analysis) -> Markup {
    let table = html! {
        table {
            thead { tr { th { "Topic" } th.number { "Questions" } th { "Right at first try" } th { "In the end" } } }
            tbody { @for topic in &analysis.topics {
                tr {
                    th scope="row" { bdi { (topic.name) } }
                    td.number { (topic.questions) }
                    td { (bar(topic.score.first_try())) }
                    td { (bar(topic.score.in_the_end())) }
                }
            } }
        }
    };
    html! { @if analysis.topics.len() > 1 { section { h2 { "Topics" } (wide("Topics", &table)) } } }
}

pub(super) fn section(analysis: &Analysis) -> Markup {
    let struggling: HashSet<_> = analysis.advice.need_help.iter().map(|it| it.player).collect();
    let table = html! {
        table {
            thead { tr {
                th { "Player" } th { "Right at first try" } th.number { "In the end" } th.number { "Questions" }
                th { "Finished" } th { "Best run" } th.number { "Time" }
            } }
            tbody { @for (index, player) in analysis.players.iter().enumerate() {
                (row(player, struggling.contains(&index)))
            } }
        }
    };
    html! {
        section { h2 { "Players" } (wide("Players", &table)) }
        @if analysis.topics.len() > 1 {
            section {
                h2 { "Players by topic" }
                p.quiet { "The share right at first try." }
                @for first in (0..analysis.topics.len()).step_by(TOPICS_ACROSS) { (by_topic(analysis, first)) }
            }
        }
    }
}

fn row(player: &PlayerFigures, needs_help: bool) -> Markup {
    let (level, xp) = player.best_run();
    html! {
        tr {
            th scope="row" { bdi { (player.name) } @if needs_help { " " span.tag { "needs help" } } }
            td { (bar(player.score.first_try())) }
            td.number { (percent(player.score.in_the_end())) }
            td.number { (player.score.answered) }
            td { (player.progress.map_or("–", |it| if it.finished { "Yes" } else { "Not yet" })) }
            td { "Level " (level) ", " (xp) " XP" }
            td.number { (player.time_played()) }
        }
    }
}

fn by_topic(analysis: &Analysis, first: usize) -> Markup {
    let shown = first..analysis.topics.len().min(first + TOPICS_ACROSS);
    let heat = |score: &Score| match score.first_try() {
        Some(0.7..) => "right",
        Some(0.5..) => "learnt",
        Some(_) => "wrong",
        None => "unseen",
    };
    let table = html! {
        table.heat {
            thead { tr { th { "Player" } @for it in &analysis.topics[shown.clone()] { th { bdi { (it.name) } } } } }
            tbody { @for player in &analysis.players {
                tr {
                    th scope="row" { bdi { (player.name) } }
                    @for it in &player.by_topic[shown.clone()] { td class=(heat(it)) { (percent(it.first_try())) } }
                }
            } }
        }
    };
    wide("Players by topic", &table)
}
