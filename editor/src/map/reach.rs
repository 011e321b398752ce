//! Where one can walk, shown over the map, and what a wall has cut off.

use egui::{Color32, ColorImage, Context, TextureHandle, TextureId, TextureOptions};
use pokelenny_pack::Pos;

use super::cast::Who;
use super::level::Level;

pub(super) const WALL: Color32 = Color32::from_rgb(0xf0, 0x30, 0x48);
pub(super) const UNREACHABLE: Color32 = Color32::from_rgb(0xff, 0xc8, 0x00);
pub(super) const WAY: Color32 = Color32::from_rgb(0x18, 0xb8, 0xf0);

/// Which overlays are on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Shown {
    pub(super) walls: bool,
    pub(super) reach: bool,
    /// Whether walls are tinted strongly, as they are while they are what is being painted.
    pub(super) is_bold: bool,
}

/// The ground that can be walked to, worked out again only when what it depends on has changed.
#[derive(Default)]
pub(super) struct Reach {
    walkable: Vec<bool>,
    /// The width, the start and the obstacles.
    given: (u32, Pos, [Vec<Pos>; 2]),
    /// Row by row: at first, and once all who can be defeated have gone.
    reached: [Vec<bool>; 2],
    /// A pixel for each cell, and the overlays that it shows if it is up to date.
    tints: Option<(TextureHandle, Option<Shown>)>,
}

impl Reach {
    pub(super) fn update(&mut self, level: &Level) {
        let given = (level.ground.width, level.cast.start, level.cast.obstacles());
        if (&self.walkable, &self.given) != (&level.ground.walkable, &given) {
            self.reached = given.2.each_ref().map(|obstacles| level.ground.reachable(given.1, obstacles));
            (self.walkable, self.given) = (level.ground.walkable.clone(), given);
            self.tints.iter_mut().for_each(|it| it.1 = None);
        }
    }

    fn has(&self, level: &Level, pos: Pos, is_later: bool) -> bool {
        level.ground.index(pos).is_some_and(|index| self.reached[usize::from(is_later)][index])
    }

    /// Whether the cell with an index is open ground that nobody stands on or can get to.
    pub(super) fn is_cut_off(&self, index: usize) -> bool {
        let (width, _, [_, obstacles]) = &self.given;
        self.walkable[index]
            && !self.reached[1][index]
            && !obstacles.contains(&Pos::new(index as u32 % width, index as u32 / width))
    }

    /// Whether one who stands on a tile can be walked up to.
    pub(super) fn meets(&self, level: &Level, who: &Who, pos: Pos) -> bool {
        level.ground.neighbours(pos).any(|it| self.has(level, it, matches!(who, Who::Thing(..))))
    }

    /// The worst that the walls do, as a sentence.
    pub(super) fn complaint(&self, level: &Level) -> Option<String> {
        let cast = &level.cast;
        if !level.ground.is_walkable(cast.start) {
            return Some("The player would arrive in a wall".to_owned());
        }
        if cast.is_shut_out {
            return Some("No way leads here from the map before".to_owned());
        }
        if cast.leads_on && !cast.ways_out.iter().any(|&it| self.has(level, it, true)) {
            return Some("The way to the next map is blocked".to_owned());
        }
        let others = cast.figures.iter().filter(|it| matches!(it.who, Who::Opponent(_) | Who::Thing(..)));
        let lost =
            Vec::from_iter(others.filter(|it| it.place.is_some_and(|pos| !self.meets(level, &it.who, pos))));
        match &lost[..] {
            [] => None,
            [one] => Some(format!("{} cannot be reached", one.name)),
            [first, rest @ ..] => Some(format!("{} and {} more cannot be reached", first.name, rest.len())),
        }
    }

    pub(super) fn tints(&mut self, ctx: &Context, shown: Shown) -> TextureId {
        if let Some((texture, _)) = self.tints.as_ref().filter(|it| it.1 == Some(shown)) {
            return texture.id();
        }
        let tint = |color: Color32, opacity, is_on| {
            if is_on { color.gamma_multiply(opacity) } else { Color32::TRANSPARENT }
        };
        let (wall, cut_off) = (
            tint(WALL, if shown.is_bold { 0.4 } else { 0.1 }, shown.walls),
            tint(UNREACHABLE, 0.4, shown.reach),
        );
        let pixel = |index| match self.walkable[index] {
            false => wall,
            true if self.is_cut_off(index) => cut_off,
            true => Color32::TRANSPARENT,
        };
        let (width, cells) = (self.given.0 as usize, self.walkable.len());
        let image = ColorImage { size: [width, cells / width], pixels: (0..cells).map(pixel).collect() };
        self.tints.insert((ctx.load_texture("reach", image, TextureOptions::NEAREST), Some(shown))).0.id()
    }
}
