//! The teacher's page: how to join, the controls, who is playing, and the report.

use maud::{Markup, PreEscaped, html};
use pokelenny_pipeline::analysis::html::STYLE;

use super::frame::{document, qr_code, short};
use super::roster::roster;
use crate::room::{Settings, Snapshot};
use crate::server::Server;

pub(crate) fn teacher(server: &Server, snapshot: &Snapshot) -> String {
    let (game, join) = (server.game(), &server.links.join);
    let body = html! {
        header { p { "Teacher’s page. Whoever has its link sees everything." } h1 dir="auto" { (game.pack.title) } }
        p #offline role="alert" hidden { "The server does not answer. Pupils play on, and catch up when it is back." }
        main {
            div.cards.live {
                div.card.join {
                    (qr_code(join))
                    div {
                        h2 { "Pupils open" }
                        p.link { a href=(join) target="_blank" { (short(join)) } }
                        a.button href={ "../projector/" (server.projector_key) } target="_blank" { "Show on a projector" }
                    }
                }
                div.card #controls { (controls(snapshot)) }
            }
            section.live #roster { (roster(&game.pack, snapshot)) }
            div #report { (PreEscaped(&server.report(snapshot).html)) }
            (data(&server.teacher_key))
        }
        p #message role="status" {}
        (dialogs())
    };
    let title = format!("{}: teacher’s page", game.pack.title);
    document("en", "ltr", &title, &[STYLE, include_str!("teacher.css")], &body)
}

pub(crate) fn controls(snapshot: &Snapshot) -> Markup {
    let Settings { is_open, shows_board, goal } = snapshot.settings;
    html! {
        label { input #joining type="checkbox" role="switch" checked[is_open]; "New pupils can join" }
        label { input #board type="checkbox" role="switch" checked[shows_board]; "Pupils see the leaderboard" }
        label {
            span { "The class’s goal: " b { (snapshot.board.solved) } " right answers of" }
            input #goal type="number" min="1" max="9999999" value=[goal] placeholder=(snapshot.board.goal);
        }
    }
}

fn data(key: &str) -> Markup {
    html! {
        section.live {
            h2 { "The class’s data" }
            p.buttons {
                @for (extension, name) in [("xlsx", "the workbook"), ("csv", "CSV"), ("html", "this report")] {
                    a.button href={ (key) "/class." (extension) } { "Download " (name) }
                }
                button #reload { "Load the corrected game" }
                button.danger #ask-delete { "Delete the class’s data…" }
            }
        }
    }
}

fn dialogs() -> Markup {
    html! {
        dialog #player aria-labelledby="player-title" {
            h2 #player-title dir="auto" {}
            form #rename { label { "Name" input #name required maxlength="40" dir="auto"; } button { "Rename" } }
            form #merge { label { "Is the same pupil as" select #into required {} } button { "Merge" } }
            form.buttons method="dialog" { button.danger #ask-remove type="button" { "Remove…" } button { "Close" } }
        }
        dialog #confirm aria-labelledby="confirm-text" {
            p #confirm-text {}
            form.buttons method="dialog" { button.danger value="yes" { "Delete" } button autofocus { "Keep" } }
        }
    }
}
