//! The tab, driven by its labels and the pointer, with no window.

#![expect(clippy::disallowed_methods, reason = "the project is on a real disk")]

mod building;
mod figures;
mod layouts;
mod painting;
mod viewing;

use std::path::Path;

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use pokelenny_pack::Pos;
use pokelenny_pipeline::files::Source;
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::starter::{self, Recipe};
use pokelenny_pipeline::{arrange, media};
use tempfile::TempDir;

use super::MapTab;
use super::cell::Cell;
use super::level::Level;
use super::reshape;
use super::target::Target;
use super::tools::{Action, Tool};
use crate::document::Document;
use crate::questions::Form;
use crate::theme;
use crate::widgets::Dragged;

const MAP: &str = "maps/test.tmx";
/// Gid 2 blocks. The cell at the bottom right is walled in.
const GROUND: [&str; 5] = ["111111", "111111", "133111", "133112", "111121"];

fn tmx(infinite: bool) -> String {
    let layer = |name: &str, rows: [&str; 5]| {
        let csv = Vec::from_iter(rows.concat().chars().map(String::from)).join(",");
        let data =
            if infinite { format!(r#"<chunk x="0" y="0" width="6" height="5">{csv}</chunk>"#) } else { csv };
        format!(r#"<layer name="{name}" width="6" height="5"><data encoding="csv">{data}</data></layer>"#)
    };
    format!(
        r#"<map orientation="orthogonal" width="6" height="5" tilewidth="16" tileheight="16" infinite="{}">
 <tileset firstgid="1" name="tiles" tilewidth="128" tileheight="128" tilerendersize="grid"><image source="tiles.png"/>
  <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>
 {}{}<objectgroup><object name="spawn" x="24" y="24"/></objectgroup></map>"#,
        u8::from(infinite),
        layer("Ground", GROUND),
        layer("Details", ["000000", "000040", "000000", "000000", "000000"]),
    )
}

struct Bench {
    harness: Harness<'static, (MapTab, Document)>,
    /// The one opponent, who stands at (3, 3).
    opponent: String,
    _folder: TempDir,
}

impl Bench {
    fn new() -> Self {
        Self::on(&tmx(false))
    }

    fn on(map: &str) -> Self {
        Self::of(|project, opponent| {
            project.set_file(Path::new(MAP), Some(map.as_bytes().to_vec().into())).unwrap();
            project.edit_manifest(|it| it.base_map = MAP.to_owned()).unwrap();
            project.edit_opponent(opponent, |it| it.place = Some(Pos::new(3, 3))).unwrap();
        })
    }

    /// A blank map of 20 × 14 with the starter's tiles.
    fn meadow() -> Self {
        Self::of(|project, opponent| {
            reshape::blank(project, 0, [20, 14]).unwrap();
            project.edit_opponent(opponent, |it| it.place = Some(Pos::new(1, 12))).unwrap();
        })
    }

    /// With a second map under the first.
    fn and_another(mut self) -> Self {
        self.document().edit("test", arrange::add_map);
        self.document().save().unwrap();
        self.harness.run_steps(2);
        self
    }

    fn of(prepare: impl FnOnce(&mut Project, &str)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("game");
        let created = starter::create(&root, &Recipe::default()).unwrap().project;
        let (opponent, mut project) = (created.opponents().next().unwrap().id.clone(), created.clone());
        project.edit_manifest(|it| (it.maps[0].painted, it.maps[0].things) = (None, Vec::new())).unwrap();
        prepare(&mut project, &opponent);
        project.save(&created).unwrap();
        let document = Document::open(&root, folder.path(), &egui::Context::default()).unwrap();
        let (mut is_styled, mut form) = (false, Form::default());
        let show = move |ctx: &egui::Context, (tab, document): &mut (MapTab, Document)| {
            // Fonts take effect on the pass after they are set.
            if !std::mem::replace(&mut is_styled, true) {
                document.ctx = ctx.clone();
                return theme::apply(ctx);
            }
            if ctx.input(|it| it.pointer.any_pressed()) {
                document.end_gesture();
            }
            egui::CentralPanel::default().show(ctx, |ui| tab.show(ui, document, &mut form));
        };
        let mut harness = Harness::builder()
            .with_size(vec2(1000.0, 900.0))
            .build_state(show, (MapTab::default(), document));
        harness.run_steps(2);
        Self { harness, opponent, _folder: folder }
    }

    fn document(&mut self) -> &mut Document {
        &mut self.harness.state_mut().1
    }

    fn tab(&mut self) -> &mut MapTab {
        &mut self.harness.state_mut().0
    }

    fn level(&mut self) -> &mut Level {
        self.tab().level.as_mut().unwrap().as_mut().unwrap()
    }

    fn press(&mut self, label: &str) {
        self.harness.get_all_by_label(label).last().unwrap().click();
        self.harness.run_steps(3);
        self.document().end_gesture();
    }

    /// Presses an action's own keys.
    fn key(&mut self, action: Action) {
        let keys = action.about().keys;
        self.harness.input_mut().modifiers = keys.modifiers;
        self.document().end_gesture();
        for pressed in [true, false] {
            self.send(Event::Key {
                key: keys.logical_key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: keys.modifiers,
            });
        }
        self.harness.input_mut().modifiers = Modifiers::NONE;
    }

    fn complaint(&mut self) -> Option<String> {
        let MapTab { view, level, .. } = self.tab();
        view.reach.complaint(level.as_ref()?.as_ref().ok()?)
    }

    fn send(&mut self, event: Event) {
        self.harness.input_mut().events.push(event);
        self.harness.run_steps(2);
    }

    fn button(&mut self, button: PointerButton, pos: Pos2, pressed: bool) {
        self.send(Event::PointerMoved(pos));
        self.send(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
    }

    fn drag_points(&mut self, button: PointerButton, points: &[Pos2]) {
        self.button(button, points[0], true);
        points.iter().for_each(|&point| self.send(Event::PointerMoved(point)));
        self.button(button, points[points.len() - 1], false);
    }

    fn point(&mut self, cell: Cell) -> Pos2 {
        self.tab().view.camera.rect(cell).center()
    }

    fn drag(&mut self, cells: &[Cell]) {
        let points: Vec<_> = cells.iter().map(|&cell| self.point(cell)).collect();
        self.drag_points(PointerButton::Primary, &points);
    }

    /// Drags across the palette, which is 4 swatches wide.
    fn choose(&mut self, swatches: &[Cell]) {
        let bounds = self.harness.get_by_label("Tile palette").raw_bounds().unwrap();
        let along = |start: f64, index: i32| (start + (f64::from(index) + 0.5) * bounds.width() / 4.0) as f32;
        let points: Vec<_> =
            swatches.iter().map(|&[x, y]| Pos2::new(along(bounds.x0, x), along(bounds.y0, y))).collect();
        self.drag_points(PointerButton::Primary, &points);
    }

    /// A layer's gids on the first map as the project holds them, a digit each.
    fn rows(&mut self, layer: usize) -> Vec<String> {
        let canvas = Target::Map(0).open(self.document().project()).unwrap();
        let rows = canvas.layers()[layer].gids.chunks(canvas.size()[0] as usize);
        rows.map(|row| row.iter().map(u32::to_string).collect()).collect()
    }

    fn place(&mut self) -> Option<[u32; 2]> {
        let id = self.opponent.clone();
        self.document().project().opponent(&id).unwrap().place.map(Into::into)
    }

    fn is_walkable(&mut self, x: u32, y: u32) -> bool {
        let is_walkable = self.level().ground.is_walkable(Pos::new(x, y));
        let built = media::layout(self.document().project(), 0).unwrap();
        assert_eq!(
            built.world.as_ref().unwrap().is_walkable(Pos::new(x, y)),
            is_walkable,
            "the tab and the build differ"
        );
        is_walkable
    }

    #[track_caller]
    fn assert_one_undo_restores_all(&mut self) {
        assert!(self.document().is_unsaved() && self.document().undo());
        assert!(!self.document().is_unsaved());
        self.harness.run_steps(2);
    }
}
