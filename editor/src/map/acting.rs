//! Doing what buttons and keys have asked for.

use egui::{Event, Ui};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::map::edit::Flip;
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::{Placing, arrange, layouts};

use super::level::Level;
use super::reshape;
use super::target::Target;
use super::tools::{Action, Tool};
use super::view::View;
use crate::command::{Command, Purpose};
use crate::document::Document;
use crate::widgets;

/// How many cells wider than one a brush can be.
const MOST_SPREAD: i32 = 8;

impl View {
    /// Asks for the actions whose keys were pressed, unless the keys are meant for a field.
    pub(super) fn take_keys(&mut self, ui: &Ui) {
        if self.gesture.is_some() || widgets::is_typing(ui.ctx()) {
            return;
        }
        let is_pressed =
            |it: &Action| widgets::pressed(ui, it.about().keys.modifiers, it.about().keys.logical_key);
        self.asked.extend(Action::all().filter(is_pressed));
        let of_clipboard = |event: &Event| match event {
            Event::Copy => Some(Action::Copy),
            Event::Cut => Some(Action::Cut),
            Event::Paste(_) => Some(Action::Paste),
            _ => None,
        };
        ui.input(|input| self.asked.extend(input.events.iter().filter_map(of_clipboard)));
    }

    /// Whether there is anything for an action to work on.
    pub(super) fn can(&self, action: Action, document: &Document, level: &Level) -> bool {
        let map = level.which.map.and_then(|it| document.project().maps().get(it));
        match action {
            Action::FlipAcross | Action::FlipOver => self.can_flip(),
            Action::Copy | Action::Cut => self.selected.is_some(),
            Action::Paste => self.clipboard.is_some(),
            Action::Delete => self.selected.is_some() || document.selection.thing.is_some(),
            Action::SmallerBrush => self.spread > 0,
            Action::LargerBrush => self.spread < MOST_SPREAD,
            Action::RaiseLayer | Action::LowerLayer => {
                self.next_layer(level, action == Action::RaiseLayer).is_some()
            }
            Action::DeleteLayer => level.canvas.layers().len() > 1,
            Action::SwitchScope => map.is_some_and(|it| {
                it.file.is_none() && (it.painted.is_some() || document.project().maps().len() > 1)
            }),
            Action::OwnCopy => map.is_some_and(|it| it.file.is_none()),
            Action::Reset => map.is_some_and(|it| it.differs()),
            Action::Use(Tool::Things)
            | Action::AutoPlace
            | Action::Blank
            | Action::OwnFile
            | Action::Overview => map.is_some(),
            _ => true,
        }
    }

    pub(super) fn act(&mut self, action: Action, document: &mut Document, level: &mut Level) {
        if !self.can(action, document, level) {
            return;
        }
        let switched = &mut self.switched[usize::from(self.tool != Tool::Move)];
        match action {
            Action::Use(tool) => self.take_up(tool),
            Action::FlipAcross => self.flip(document, level, Flip::Horizontal),
            Action::FlipOver => self.flip(document, level, Flip::Vertical),
            Action::SelectAll => {
                self.take_up(Tool::Select);
                self.select(level, [[0; 2], level.clamp([i32::MAX; 2])]);
            }
            Action::Copy => self.copy(document, level),
            Action::Cut => {
                self.copy(document, level);
                self.delete(document, level);
            }
            Action::Paste => self.paste(document, level),
            Action::Delete => self.delete(document, level),
            Action::SmallerBrush => self.spread -= 1,
            Action::LargerBrush => self.spread += 1,
            Action::SwitchScope => {
                self.is_for_all = !self.is_for_all;
                if self.tool == Tool::Things {
                    self.take_up(Tool::Move);
                }
            }
            Action::Overview => self.shows_world = !self.shows_world,
            Action::ShowWalls => switched.walls = !switched.walls,
            Action::ShowReach => switched.reach = !switched.reach,
            Action::Fit => self.camera.fits = true,
            Action::ZoomIn => self.camera.zoom_by(1.5, self.camera.screen.center()),
            Action::ZoomOut => self.camera.zoom_by(1.0 / 1.5, self.camera.screen.center()),
            Action::DimLayers => self.dim_others = !self.dim_others,
            Action::AddTileset => Command::Pick(Purpose::Tileset).send(&document.ctx),
            Action::Resize => {
                Command::ResizeMap { is_for_all: level.which.target == Target::Base }.send(&document.ctx)
            }
            Action::Blank => Command::BlankMap.send(&document.ctx),
            Action::OwnFile => Command::Pick(Purpose::OwnMap).send(&document.ctx),
            Action::OpenInTiled => open_in_tiled(document, level.which.target),
            Action::AutoPlace => {
                on_map(document, "place everybody", |project, map| {
                    arrange::auto_place(project, map, Placing::Everyone)
                });
            }
            Action::OwnCopy => on_map(document, "give the map a file of its own", layouts::give_copy),
            Action::Reset => on_map(document, "go back to the base map", |project, map| {
                layouts::reset(project, map)?;
                reshape::replace_stranded(project, &[map])
            }),
            _ => self.act_on_layer(action, document, level),
        }
    }
}

/// A map that is still the base map gets its painting first, or what is done in Tiled would change them all.
fn open_in_tiled(document: &mut Document, target: Target) {
    let path = document.edit("give the map a file to paint in", |project| {
        let change = target.open(project)?.commit()?;
        let path = change.path.clone();
        if !project.contains(&path) {
            target.write(project, change)?;
        }
        Ok(path)
    });
    path.into_iter().for_each(|path| Command::OpenInTiled(path).send(&document.ctx));
}

fn on_map(
    document: &mut Document,
    label: &str,
    edit: impl FnOnce(&mut Project, usize) -> Result<(), Diagnostic>,
) {
    if let Some(map) = document.selection.map_index(document.project()) {
        document.edit(label, |project| edit(project, map));
    }
}
