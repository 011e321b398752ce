//! The tools and the actions of the Map tab, each with its name, its icon, its key and its help.

use egui::{Key, KeyboardShortcut, Modifiers};
use egui_phosphor::regular as icon;

pub(super) struct About {
    pub(super) name: &'static str,
    pub(super) icon: &'static str,
    pub(super) keys: KeyboardShortcut,
    pub(super) help: &'static str,
}

/// What a press on the map does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tool {
    #[default]
    Move,
    Select,
    Terrain,
    Props,
    Things,
    Stamp,
    Rectangle,
    Fill,
    Picker,
    Eraser,
    Walls,
}

impl Tool {
    /// As the toolbar groups them.
    pub(super) const GROUPS: [&[Self]; 4] = [
        &[Self::Move, Self::Select],
        &[Self::Terrain, Self::Props, Self::Things],
        &[Self::Stamp, Self::Rectangle, Self::Fill, Self::Picker],
        &[Self::Eraser, Self::Walls],
    ];

    pub(super) fn about(self) -> About {
        let (name, icon, key, help) = match self {
            Self::Move => ("Move", icon::CURSOR, Key::V, "Drag a figure, a prop, the exit or the view."),
            Self::Select => {
                ("Select", icon::SELECTION, Key::S, "Drag a rectangle. Then move, copy or flip it.")
            }
            Self::Terrain => (
                "Terrain",
                icon::PAINT_BRUSH,
                Key::T,
                "Paint paths and water. Right-drag rubs out; Shift drags a rectangle.",
            ),
            Self::Props => {
                ("Props", icon::HOUSE_LINE, Key::P, "Place whole houses and trees. Right-click erases one.")
            }
            Self::Things => {
                ("Things", icon::SIGNPOST, Key::N, "Click to place a sign, a guide, a boss or a duellist.")
            }
            Self::Stamp => ("Stamp", icon::STAMP, Key::B, "Paint tiles. Right-click picks from the map."),
            Self::Rectangle => {
                ("Rectangle", icon::RECTANGLE, Key::R, "Drag a rectangle to fill it with tiles.")
            }
            Self::Fill => ("Fill", icon::PAINT_BUCKET, Key::F, "Click to fill an area of equal tiles."),
            Self::Picker => ("Picker", icon::EYEDROPPER, Key::I, "Click or drag to pick tiles from the map."),
            Self::Eraser => {
                ("Eraser", icon::ERASER, Key::E, "Erase props or tiles. Shift drags a rectangle.")
            }
            Self::Walls => ("Walls", icon::WALL, Key::C, "Click the ground to block it or open it."),
        };
        About { name, icon, keys: KeyboardShortcut::new(Modifiers::NONE, key), help }
    }

    /// Whether it works with a layer and a stamp.
    pub(super) fn stamps(self) -> bool {
        matches!(self, Self::Stamp | Self::Rectangle | Self::Fill | Self::Picker)
    }
}

/// What a button or a key does at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Use(Tool),
    FlipAcross,
    FlipOver,
    SelectAll,
    Copy,
    Cut,
    Paste,
    Delete,
    SmallerBrush,
    LargerBrush,
    SwitchScope,
    Overview,
    ShowWalls,
    ShowReach,
    Fit,
    ZoomIn,
    ZoomOut,
    AddLayer,
    AddLayerAbove,
    RaiseLayer,
    LowerLayer,
    HideLayer,
    RenameLayer,
    DeleteLayer,
    DimLayers,
    AddTileset,
    AutoPlace,
    Resize,
    Blank,
    OwnCopy,
    OwnFile,
    Reset,
    OpenInTiled,
}

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL: Modifiers = Modifiers::COMMAND;

#[rustfmt::skip]
const ACTIONS: [(Action, &str, &str, Modifiers, Key, &str); 32] = [
    (Action::FlipAcross, "Flip across", icon::FLIP_HORIZONTAL, PLAIN, Key::X, "Mirror the selection, the prop or the stamp."),
    (Action::FlipOver, "Flip over", icon::FLIP_VERTICAL, PLAIN, Key::Y, "Turn the selection, the prop or the stamp upside down."),
    (Action::SelectAll, "Select all", icon::SELECTION_ALL, CTRL, Key::A, "Select the whole map."),
    (Action::Copy, "Copy", icon::COPY, CTRL, Key::C, "Copy the selection, with all its layers."),
    (Action::Cut, "Cut", icon::SCISSORS, CTRL, Key::X, "Copy the selection, and take it off the map."),
    (Action::Paste, "Paste", icon::CLIPBOARD, CTRL, Key::V, "Put the copy where you click, on this map or another."),
    (Action::Delete, "Delete", icon::TRASH, PLAIN, Key::Delete, "Take what is selected off the map."),
    (Action::SmallerBrush, "Smaller brush", icon::MINUS, PLAIN, Key::Comma, "Paint and erase fewer cells at once."),
    (Action::LargerBrush, "Larger brush", icon::PLUS, PLAIN, Key::Period, "Paint and erase more cells at once."),
    (Action::SwitchScope, "This map or all", icon::STACK, PLAIN, Key::A, "Whether painting changes this map only, or the base map under all of them."),
    (Action::Overview, "World", icon::MAP_TRIFOLD, PLAIN, Key::O, "See every map, from north to south."),
    (Action::ShowWalls, "Show walls", icon::WALL, PLAIN, Key::W, "Outline in red what cannot be stood on."),
    (Action::ShowReach, "Show reach", icon::FOOTPRINTS, PLAIN, Key::U, "Cross out in yellow the open ground that the player cannot get to."),
    (Action::Fit, "Fit", icon::CORNERS_OUT, PLAIN, Key::Num0, "Show the whole map."),
    (Action::ZoomIn, "Zoom in", icon::MAGNIFYING_GLASS_PLUS, PLAIN, Key::Z, "The wheel zooms too. Drag with the middle button, or with Space held, to pan."),
    (Action::ZoomOut, "Zoom out", icon::MAGNIFYING_GLASS_MINUS, SHIFT, Key::Z, "The wheel zooms too."),
    (Action::AddLayer, "Add a layer", icon::PLUS, PLAIN, Key::L, "A new layer, under the player."),
    (Action::AddLayerAbove, "Add a layer over the player", icon::STACK_PLUS, SHIFT, Key::L, "A new layer for roofs and treetops. It never blocks."),
    (Action::RaiseLayer, "Raise the layer", icon::ARROW_UP, CTRL, Key::ArrowUp, "Draw it over the next one."),
    (Action::LowerLayer, "Lower the layer", icon::ARROW_DOWN, CTRL, Key::ArrowDown, "Draw it under the next one."),
    (Action::HideLayer, "Hide or show the layer", icon::EYE, PLAIN, Key::H, "A hidden layer is not drawn in the game either, but its tiles still block."),
    (Action::RenameLayer, "Rename the layer", icon::PENCIL_SIMPLE, PLAIN, Key::F2, "A layer with “above” in its name is drawn over the player."),
    (Action::DeleteLayer, "Delete the layer", icon::TRASH, SHIFT, Key::Delete, "Remove it with all its tiles."),
    (Action::DimLayers, "Dim the others", icon::CIRCLE_HALF, PLAIN, Key::D, "Draw only the chosen layer in full."),
    (Action::AddTileset, "Add a tileset…", icon::IMAGE_SQUARE, SHIFT, Key::T, "Cut a picture of your own into tiles."),
    (Action::AutoPlace, "Auto-place", icon::MAGIC_WAND, SHIFT, Key::A, "Find a good place for everybody on this map."),
    (Action::Resize, "Resize…", icon::RESIZE, SHIFT, Key::S, "Make the map larger or smaller. Whoever loses their ground gets a new place."),
    (Action::Blank, "New blank map…", icon::FILE_PLUS, CTRL, Key::M, "Start from plain ground, at any size."),
    (Action::OwnCopy, "Give it a file of its own", icon::FILES, CTRL, Key::D, "It stays as it is now, and no longer follows the base map."),
    (Action::OwnFile, "Use a Tiled file…", icon::FOLDER_OPEN, CTRL, Key::U, "Copy in a map of any size, for this map only."),
    (Action::Reset, "Back to the base map", icon::ARROW_COUNTER_CLOCKWISE, SHIFT, Key::R, "Drop all that makes this map differ."),
    (Action::OpenInTiled, "Open in Tiled", icon::ARROW_SQUARE_OUT, CTRL, Key::E, "Save, and open this map's file. What you save there appears here."),
];

impl Action {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        Tool::GROUPS.into_iter().flatten().map(|&it| Self::Use(it)).chain(ACTIONS.map(|it| it.0))
    }

    pub(super) fn about(self) -> About {
        if let Self::Use(tool) = self {
            return tool.about();
        }
        let (_, name, icon, modifiers, key, help) =
            ACTIONS.into_iter().find(|it| it.0 == self).expect("every action has a row");
        About { name, icon, keys: KeyboardShortcut::new(modifiers, key), help }
    }
}

/// The name and the keys of every tool and action.
pub(crate) fn shortcuts() -> impl Iterator<Item = (&'static str, KeyboardShortcut)> {
    Action::all().map(Action::about).map(|it| (it.name.trim_end_matches('…'), it.keys))
}
