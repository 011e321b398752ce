//! The page for the wall, in the game's language.

use maud::{Markup, html};
use pokelenny_pack::Pack;
use pokelenny_words::{speak, tr};

use super::frame::{document, qr_code, short};
use crate::board::{Board, Standing};

pub(crate) fn projector(pack: &Pack, join: &str, now: &Board) -> String {
    speak(&pack.language);
    let body = html! {
        header {
            h1 dir="auto" { (pack.title) }
            (qr_code(join))
            p { (tr!("class-join-at")) " " strong dir="ltr" { (short(join)) } }
        }
        main #board { (board(pack, now)) }
        p #offline role="alert" hidden { (tr!("class-no-server")) }
    };
    let direction = if pokelenny_words::is_rtl() { "rtl" } else { "ltr" };
    document(pack.language.tag(), direction, &pack.title, &[include_str!("projector.css")], &body)
}

pub(crate) fn board(pack: &Pack, board: &Board) -> Markup {
    speak(&pack.language);
    let is_reached = board.solved >= board.goal;
    html! {
        section.goal.reached[is_reached] {
            h2 { (if is_reached { tr!("class-goal-reached") } else { tr!("class-goal") }) }
            div.track { div style={ "width:" ((100 * board.solved / board.goal).min(100)) "%" } {} }
            p {
                strong { (tr!("class-goal-count", solved = board.solved, goal = board.goal)) }
                span { (tr!("class-players", count = board.players)) }
            }
        }
        (standings(tr!("class-board-quiz"), &board.quiz, |xp| tr!("class-xp", xp)))
        (standings(tr!("class-board-reaper"), &board.reaper, |count| tr!("class-levels", count)))
    }
}

fn standings(title: &str, standings: &[Standing], score: fn(u32) -> String) -> Markup {
    html! {
        @if !standings.is_empty() {
            section {
                h2 { (title) }
                ol { @for it in standings {
                    li.first[it.place == 1] { b { (it.place) } span { bdi { (it.name) } } b { (score(it.score)) } }
                } }
            }
        }
    }
}
