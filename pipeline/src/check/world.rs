//! Whether the world can be walked: from map to map, and up to every opponent and thing.

use std::collections::BTreeMap;

use pokelenny_files::diagnostic::{Diagnostic, Fix, Subject};
use pokelenny_files::wording::{count, list};
use pokelenny_maps::tiles_to_clear;
use pokelenny_pack::{Pos, ThingKind};

use super::parsed::Parsed;
use super::things::Located;
use crate::project::Project;
use crate::world::{self, Stage};

const MOVE: &str = "choose another \"place\", as [column, row], or run `pokelenny-pipeline arrange`";

pub(super) fn check(project: &Project, problems: &mut Vec<Diagnostic>) {
    let maps = world::sketches(project).into_iter().enumerate();
    let stages: Vec<_> =
        maps.map(|(map, sketch)| sketch.and_then(|_| world::stage(project, map)).ok()).collect();
    let mut is_base_reported = false;
    for (map, stage) in stages.iter().enumerate() {
        let Some(stage) = stage else { continue };
        if let Some(Some(next)) = stages.get(map + 1).filter(|_| stage.ways_out.is_empty()) {
            let (culprit, culprit_stage) = if is_open_south(stage) { (map + 1, next) } else { (map, stage) };
            let is_base = !project.maps()[culprit].differs();
            if !(is_base && is_base_reported) {
                problems.push(no_crossing(project, culprit, culprit_stage));
            }
            is_base_reported |= is_base;
        }
        problems.extend(misplaced(project, stage, map));
    }
}

fn is_open_south(stage: &Stage) -> bool {
    stage.sketch().loaded().exit.is_some() || !stage.world().crossings.is_empty()
}

/// The error for a map that does not lead from the one before it to the one after.
fn no_crossing(project: &Project, map: usize, stage: &Stage) -> Diagnostic {
    let (tiles, entry) = (tiles_to_clear(stage.world()), &project.maps()[map]);
    let message = match entry.differs() {
        true => format!(
            "map {} cannot be walked through from its neighbour in the north to the one in the south",
            map + 1
        ),
        false => "no column can be walked to on both the top and the bottom row, so no map leads to the next"
            .into(),
    };
    let marks = "mark an exit and an entrance, on ground that can be walked to";
    let (hint, fix) = match tiles.len() {
        0 => (format!("open the same column on both maps, or {marks}"), Fix::PlaceExit),
        some => (format!("clear {}: {}", count(some, "tile"), list(&tiles, 40)), Fix::EditWalls),
    };
    let mut error = Diagnostic::error("no-crossing", stage.sketch().path(), message, hint).fixed_by(fix);
    error.subject = Some(tiles.first().map_or(Subject::Map(entry.id.clone()), |&it| tile(project, map, it)));
    error
}

fn tile(project: &Project, map: usize, pos: Pos) -> Subject {
    let entry = &project.maps()[map];
    if entry.differs() { Subject::MapTile(entry.id.clone(), pos) } else { Subject::Tile(pos) }
}

/// Somebody or something that takes up a tile.
enum Figure<'a> {
    Opponent(Parsed<'a>),
    Thing(Box<Located<'a>>),
}

impl Figure<'_> {
    fn name(&self) -> String {
        match self {
            Self::Opponent(opponent) => opponent.name(),
            Self::Thing(thing) => thing.name(),
        }
    }

    fn kind(&self) -> Option<ThingKind> {
        if let Self::Thing(thing) = self { Some(thing.entry.kind) } else { None }
    }

    fn place(&self) -> Option<Pos> {
        match self {
            Self::Opponent(opponent) => opponent.file.place,
            Self::Thing(thing) => thing.entry.place,
        }
    }

    fn error(&self, code: &'static str, what: &str) -> Diagnostic {
        let message = format!("{} {what}", self.name());
        match self {
            Self::Opponent(opponent) => {
                opponent.error(code, "place", message, MOVE).fixed_by(Fix::MoveOpponent)
            }
            Self::Thing(thing) => {
                let hint =
                    if thing.is_listed() { MOVE } else { "move its object, in Tiled or in the editor" };
                thing.error(code, "place", message, hint).fixed_by(Fix::MoveThing)
            }
        }
    }
}

/// An error for each opponent or thing of a map that stands where it cannot be met, or that bars the way.
pub(crate) fn misplaced(project: &Project, stage: &Stage, map: usize) -> Vec<Diagnostic> {
    let (world, mut problems) = (stage.world(), Vec::new());
    let standing = standing(project, stage, map, &mut problems);
    let places = |blocks: fn(Option<ThingKind>) -> bool| -> Vec<Pos> {
        standing.iter().filter(|(_, it)| blocks(it.kind())).map(|(&pos, _)| pos).collect()
    };
    // A boss waits for the opponents, and a duellist can be beaten first. What is read stays for ever.
    let at_first = stage.reached(&places(|it| it != Some(ThingKind::Duellist)));
    let lasting = places(|it| it.is_some_and(ThingKind::has_pages));
    let has_things = standing.values().any(|it| it.kind().is_some());
    let at_last = if has_things { world.reachable(stage.start(), &lasting) } else { world.walkable.clone() };
    let is_in = |reached: &[bool], pos| world.index(pos).is_some_and(|index| reached[index]);
    for (&pos, figure) in &standing {
        let reached = if figure.kind().is_some() { &at_last } else { &at_first };
        if !world.neighbours(pos).any(|it| is_in(reached, it)) {
            problems.push(
                figure.error("unreachable", &format!("at {pos} cannot be reached with the others in place")),
            );
        }
    }
    let cut_off = stage.ways_out.iter().chain(&stage.ways_in).find(|&&it| !is_in(&at_last, it));
    if let Some(&way) = cut_off {
        let beyond = world.reachable(way, &lasting);
        let bars = lasting.iter().filter(|&&pos| world.neighbours(pos).any(|it| is_in(&beyond, it)));
        let bar = bars.max_by_key(|&&pos| world.neighbours(pos).any(|it| is_in(&at_last, it)));
        problems.extend(bar.map(|pos| {
            standing[pos].error("unreachable", &format!("at {pos} cuts off the crossing at {way}"))
        }));
    }
    problems
}

/// Those who stand on a tile that they may have. Of two on one tile, the later gives way.
fn standing<'a>(
    project: &'a Project,
    stage: &Stage,
    map: usize,
    problems: &mut Vec<Diagnostic>,
) -> BTreeMap<Pos, Figure<'a>> {
    let things = Located::all(project, map).into_iter().filter(|it| world::is_playable(&it.entry));
    // An object cannot be moved from here, so the listed give way to it.
    let (listed, objects): (Vec<_>, Vec<_>) = things.partition(Located::is_listed);
    let things = objects.into_iter().chain(listed).map(|it| Figure::Thing(Box::new(it)));
    let mut ids = std::collections::BTreeSet::new();
    let opponents = project.maps()[map].opponents.iter().filter(|&id| ids.insert(id));
    let opponents =
        opponents.filter_map(|id| Parsed::of(project.opponent_document(id)?)).map(Figure::Opponent);
    let mut standing = BTreeMap::<Pos, Figure>::new();
    for figure in things.chain(opponents) {
        let Some(pos) = figure.place() else {
            problems.push(figure.error("no-place", "has no place"));
            continue;
        };
        let is_on_a_wall = figure.kind() == Some(ThingKind::Sign)
            && stage.world().index(pos).is_some()
            && !stage.world().is_walkable(pos);
        match (stage.objection(pos).filter(|_| !is_on_a_wall), standing.get(&pos)) {
            (Some(why), _) => {
                problems.push(figure.error("bad-place", &format!("stands at {pos}, which {why}")))
            }
            (None, Some(other)) => {
                problems.push(
                    figure.error("bad-place", &format!("stands at {pos}, and so does {}", other.name())),
                );
            }
            (None, None) => drop(standing.insert(pos, figure)),
        }
    }
    standing
}
