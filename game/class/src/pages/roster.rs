//! Who is playing, and where.

use std::collections::HashMap;
use std::time::Duration;

use maud::{Markup, html};
use pokelenny_pack::Pack;
use pokelenny_pipeline::analysis::Player;

use crate::room::{Presence, Snapshot};

/// A page that is open speaks every few seconds.
const SILENCE: Duration = Duration::from_secs(20);

pub(crate) fn roster(pack: &Pack, snapshot: &Snapshot) -> Markup {
    let by_index: HashMap<_, _> = snapshot.pupils.iter().map(|it| (it.1.index, it)).collect();
    let playing = snapshot.pupils.iter().filter(|it| is_playing(&it.1)).count();
    let rows = snapshot
        .class
        .roll()
        .into_iter()
        .filter_map(|(index, name)| Some((*by_index.get(&index)?, name, snapshot.class.player(index)?)));
    html! {
        h2 { "Playing now: " (playing) " of " (snapshot.pupils.len()) }
        @if snapshot.pupils.is_empty() { p.quiet { "Pupils appear here as they join." } }
        ul.roster { @for ((number, presence), name, player) in rows {
            li {
                button.here[is_playing(presence)] id={ "player-" (number) } value=(number) data-name=(player.name) {
                    strong dir="auto" { (name) }
                    span.quiet { (whereabouts(pack, presence, player)) }
                    code.quiet { (presence.code) }
                }
            }
        } }
    }
}

fn is_playing(presence: &Presence) -> bool {
    presence.seen.is_some_and(|it| it.elapsed() < SILENCE)
}

fn whereabouts(pack: &Pack, presence: &Presence, player: &Player) -> Markup {
    let progress = player.progress.unwrap_or_default();
    let map = pack.maps.get((progress.map as usize).wrapping_sub(1));
    html! {
        @if !is_playing(presence) { "Away. " }
        @if presence.in_reaper && is_playing(presence) {
            "Reaper mode"
        } @else if progress.finished {
            "Finished"
        } @else if let Some(map) = map {
            "Map " (progress.map) ": " bdi { (map.name) }
        } @else {
            "Not started"
        }
    }
}
