//! The whole world at once: every map in its theme, stacked from north to south.

use std::sync::Arc;

use egui::{
    Align2, Color32, FontId, Pos2, Rect, ScrollArea, Sense, Shape, Stroke, Ui, Vec2, WidgetType, vec2,
};
use pokelenny_pack::{Pack, Pos, ThingKind, World};
use pokelenny_pipeline::diagnostic::Subject;
use pokelenny_pipeline::map::End;
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::{count, media};

use super::cast::{Cast, Who};
use super::level::{picture_pack, theme_of};
use super::picture::WHOLE;
use super::reach;
use super::sidebar::layout_kind;
use super::target::Target;
use crate::document::Document;
use crate::platform::Chore;
use crate::stage::MapShot;
use crate::{theme, widgets};

/// The side of a map's square, in points. Where the least is too large for all to fit, the view scrolls.
const SIDE: std::ops::RangeInclusive<f32> = 110.0..=320.0;
/// The room between two columns.
const GAP: f32 = 14.0;
/// The maps that a column holds at least, so that a short world is one stack.
const LEAST_STACK: usize = 4;

/// What there is to show of each map that can be read.
type Sights = Vec<Option<(Arc<Pack>, Cast)>>;

#[derive(Default)]
pub(super) struct Overview {
    sights: Sights,
    /// The revision that they are of, or will be once the chore is done.
    revision: u64,
    chore: Option<Chore<Sights>>,
}

fn survey(project: &Project) -> Sights {
    let sight = |map| {
        let loaded = media::layout(project, map).ok()?;
        Some((picture_pack(project, &loaded).ok()?, Cast::of(project, Some(map), Target::Map(map), &loaded)))
    };
    (0..project.maps().len()).map(sight).collect()
}

impl Overview {
    /// Gives whether a map was clicked, which is then selected.
    pub(super) fn show(&mut self, ui: &mut Ui, document: &mut Document) -> bool {
        let project = document.project().clone();
        if std::mem::replace(&mut self.revision, document.revision()) != self.revision {
            let project = project.clone();
            self.chore = Some(Chore::start(&*document.platform, ui.ctx(), move || survey(&project)));
        }
        if let Some(sights) = self.chore.as_ref().and_then(Chore::take) {
            (self.sights, self.chore) = (sights, None);
        }
        let maps = project.maps().len();
        let (rows, side) = arrangement(maps, ui.available_size() - Vec2::splat(2.0 * GAP));
        let size = vec2(maps.div_ceil(rows) as f32 * (side + GAP) - GAP, rows as f32 * side);
        let mut clicked = None;
        ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            let (room, _) = ui.allocate_exact_size(
                (size + Vec2::splat(2.0 * GAP)).max(ui.available_size()),
                Sense::hover(),
            );
            // A lone stack stands to the left of the middle, with its maps' particulars beside it.
            let has_notes = rows == maps && room.width() > side + 340.0;
            let corner =
                (room.center() - size / 2.0 - vec2(if has_notes { 160.0 } else { 0.0 }, 0.0)).round();
            let square = |map: usize| {
                let at = corner + vec2((map / rows) as f32 * (side + GAP), (map % rows) as f32 * side);
                Rect::from_min_size(at, Vec2::splat(side))
            };
            for map in (0..maps).filter(|&it| ui.is_rect_visible(square(it))) {
                if self.map(ui, document, map, square(map), has_notes) {
                    clicked = Some(&project.maps()[map].id);
                }
                let end = |map: usize, end| self.end(map, square(map), end);
                if let Some((from, to)) = end(map, End::Entrance)
                    .filter(|_| map % rows > 0)
                    .and_then(|to| Some((end(map - 1, End::Exit)?, to)))
                {
                    ui.painter().extend(Shape::dashed_line(
                        &[from, to],
                        Stroke::new(2.5, reach::WAY),
                        5.0,
                        3.0,
                    ));
                }
            }
        });
        clicked.inspect(|id| document.selection.pick_map(id)).is_some()
    }

    /// Where a map that is drawn in `square` is entered or left.
    fn end(&self, map: usize, square: Rect, end: End) -> Option<Pos2> {
        let (pack, cast) = self.sights.get(map)?.as_ref()?;
        Some(point(square, &pack.world, cast.figure(&Who::End(end))?.place?))
    }

    /// Draws a map in its square, and gives whether it was clicked.
    fn map(&self, ui: &Ui, document: &Document, map: usize, square: Rect, has_notes: bool) -> bool {
        let (project, painter) = (document.project(), ui.painter());
        let title = format!("{}. {}", map + 1, project.maps()[map].name);
        let response = ui.interact(square, ui.id().with(map), Sense::click());
        let response = widgets::named(response, WidgetType::Button, &format!("Open {title}"));
        let sight = self.sights.get(map).and_then(Option::as_ref);
        let rect = sight
            .map_or(square, |(pack, cast)| picture(ui, square, pack, cast, theme_of(project, Some(map))));
        let is_selected = document.selection.map_index(project) == Some(map);
        if is_selected || response.hovered() {
            let color = if is_selected { theme::GOLD } else { Color32::WHITE };
            painter.rect_stroke(rect, 0, Stroke::new(2.0, color), egui::StrokeKind::Inside);
        }
        let notes = notes(document, map, sight);
        if has_notes {
            let left = square.left_center() + vec2(square.width() + 20.0, -30.0);
            let line = Rect::from_min_size(left - vec2(0.0, 22.0), vec2(300.0, 22.0));
            widgets::paint_line(
                ui,
                line,
                &title,
                theme::bold(16.0),
                if is_selected { theme::GOLD } else { theme::PAPER },
            );
            painter.text(
                left + vec2(0.0, 4.0),
                Align2::LEFT_TOP,
                &notes,
                FontId::proportional(13.0),
                theme::LINE,
            );
        } else {
            let strip = rect.with_max_y(rect.top() + 18.0).shrink2(vec2(2.0, 0.0)).translate(vec2(0.0, 2.0));
            painter.rect_filled(
                strip,
                0,
                if notes.contains('✖') { theme::RED } else { theme::INK.gamma_multiply(0.75) },
            );
            widgets::paint_line(ui, strip.shrink2(vec2(4.0, 0.0)), &title, theme::bold(11.0), theme::PAPER);
        }
        response.on_hover_text(format!("{title}\n{notes}\nClick to edit it.")).clicked()
    }
}

/// The maps in a column, and the side of each one's square, at which they are largest.
fn arrangement(maps: usize, room: Vec2) -> (usize, f32) {
    let side = |rows: usize| (room.y / rows as f32).min((room.x + GAP) / maps.div_ceil(rows) as f32 - GAP);
    let most = ((room.y / SIDE.start()) as usize).clamp(1, maps.max(1));
    let rows = (LEAST_STACK.min(most)..=most).max_by(|&a, &b| side(a).total_cmp(&side(b))).unwrap_or(1);
    (rows, side(rows).clamp(*SIDE.start(), *SIDE.end()).floor())
}

fn pixels(world: &World) -> Vec2 {
    vec2(world.width as f32, world.height as f32) * Vec2::from(world.tile_size.map(|it| it as f32))
}

fn fitted(square: Rect, world: &World) -> Rect {
    Rect::from_center_size(
        square.center(),
        (pixels(world) * (square.size() / pixels(world)).min_elem()).round(),
    )
}

/// The middle of a tile of a map that is drawn in `square`.
fn point(square: Rect, world: &World, Pos { x, y }: Pos) -> Pos2 {
    fitted(square, world)
        .lerp_inside(vec2(x as f32 + 0.5, y as f32 + 0.5) / vec2(world.width as f32, world.height as f32))
}

/// Draws a map as large as fits, with a dot for each who stands there. Gives where it is.
fn picture(ui: &Ui, square: Rect, pack: &Arc<Pack>, cast: &Cast, theme: Option<usize>) -> Rect {
    let (pixels, rect) = (pixels(&pack.world), fitted(square, &pack.world));
    // Twice as large, so that scaling it down smooths it.
    let size = (rect.size() * ui.pixels_per_point() * 2.0).round().max(Vec2::splat(1.0));
    let shot = MapShot { pack: pack.clone(), theme, view: Rect::from_min_size(Pos2::ZERO, pixels), size };
    let painter = ui.painter();
    painter.image(shot.request(ui.ctx()), rect, WHOLE, Color32::WHITE);

    for (figure, pos) in cast.figures.iter().filter_map(|it| Some((it, it.place?))) {
        let color = match figure.who {
            Who::Opponent(_) => theme::PAPER,
            Who::Thing(..) => theme::GOLD,
            _ => reach::WAY,
        };
        painter.circle(
            point(square, &pack.world, pos),
            square.width() / 70.0 + 0.5,
            color,
            Stroke::new(1.0, theme::INK),
        );
    }
    rect
}

/// A map's particulars, a line each.
fn notes(document: &Document, map: usize, sight: Option<&(Arc<Pack>, Cast)>) -> String {
    let (project, mut lines) = (document.project(), Vec::new());
    let entry = &project.maps()[map];
    let size = sight.map(|(pack, _)| format!("{} × {} tiles, ", pack.world.width, pack.world.height));
    lines.push(widgets::sentence(&format!("{}{}", size.unwrap_or_default(), layout_kind(project, map))));
    let things = sight.map_or(&[][..], |it| &it.1.things);
    let kinds =
        ThingKind::ALL.iter().map(|&kind| (things.iter().filter(|it| it.entry.kind == kind).count(), kind));
    let kinds = kinds.filter(|it| it.0 > 0).map(|(number, kind)| match number {
        1 => format!("a {}", kind.name()),
        _ => count(number, kind.name()),
    });
    lines
        .push(Vec::from_iter([count(entry.opponents.len(), "opponent")].into_iter().chain(kinds)).join(", "));
    let is_here = |subject: &Subject| match subject {
        Subject::Map(id) | Subject::MapTile(id, _) => *id == entry.id,
        Subject::Opponent(id) => entry.opponents.contains(id),
        Subject::Thing(id) => things.iter().any(|it| it.entry.id == *id),
        _ => false,
    };
    let errors = document
        .problems()
        .iter()
        .filter(|it| it.is_error() && it.subject.as_ref().is_some_and(is_here))
        .count();
    lines.extend((errors > 0).then(|| format!("✖ {}: see Problems", count(errors, "error"))));
    lines.join("\n")
}
