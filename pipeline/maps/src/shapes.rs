//! The cells that a shape blocks: those whose centres it covers, and those that a thin wall runs along.

use std::f32::consts::TAU;

use pokelenny_pack::{Pos, World};
use tiled::ObjectShape;

use super::objects::{Item, Point};

/// Corners of the polygon that stands for an ellipse.
const ROUNDNESS: u32 = 32;
/// Points of a line that are looked at in each cell.
const SAMPLES: f32 = 4.0;
/// A length in cells that takes a point off the edge between two of them.
const HAIR: f32 = 0.01;

/// Blocks cells of a world, within a budget of steps.
pub(super) struct Mason<'a> {
    world: &'a mut World,
    steps_left: usize,
}

impl<'a> Mason<'a> {
    pub(super) fn new(world: &'a mut World) -> Self {
        Self { world, steps_left: 1 << 26 }
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.steps_left == 0
    }

    /// Blocks what an object covers.
    pub(super) fn shape(&mut self, item: &Item) {
        let placed =
            |points: &[(f32, f32)]| Vec::from_iter(points.iter().map(|&(x, y)| item.in_cells([x, y])));
        match &item.object.shape {
            ObjectShape::Polyline { points } => {
                placed(points).windows(2).for_each(|it| self.line(it[0], it[1]))
            }
            ObjectShape::Polygon { points } => self.polygon(&placed(points)),
            ObjectShape::Ellipse { .. } => self.block(item, item.bounds(), true),
            _ => self.block(item, item.bounds(), false),
        }
    }

    /// Blocks the ground that a tile object stands on. One can walk behind the rest of it.
    pub(super) fn foot(&mut self, item: &Item) {
        let [left, top, width, height] = item.bounds();
        let foot = height.min(self.world.tile_size[1] as f32);
        self.block(item, [left, top + height - foot, width, foot], false);
    }

    fn block(&mut self, item: &Item, [left, top, width, height]: [f32; 4], is_round: bool) {
        let at = |[across, down]: Point| item.in_cells([left + across * width, top + down * height]);
        let on_circle = |step| {
            let (sin, cos) = (step as f32 * TAU / ROUNDNESS as f32).sin_cos();
            at([0.5 + cos / 2.0, 0.5 + sin / 2.0])
        };
        let cell = self.world.tile_size.map(|it| it as f32);
        match [width < cell[0], height < cell[1]] {
            [true, true] => self.mark(at([0.5, 0.5])),
            [true, false] => self.line(at([0.5, 0.0]), at([0.5, 1.0])),
            [false, true] => self.line(at([0.0, 0.5]), at([1.0, 0.5])),
            _ if is_round => self.fill(&Vec::from_iter((0..ROUNDNESS).map(on_circle))),
            _ => self.fill(&[[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(at)),
        }
    }

    fn polygon(&mut self, corners: &[Point]) {
        self.fill(corners);
        let twice_area: f32 = edges(corners).map(|(a, b)| a[0] * b[1] - b[0] * a[1]).sum();
        let perimeter: f32 = edges(corners).map(|(a, b)| distance(a, b)).sum();
        // A long strip is as thick as twice its area over its perimeter.
        if twice_area.abs() < perimeter / 2.0 {
            for (a, b) in edges(corners).filter(|&(a, b)| distance(a, b) > 1.5) {
                let inwards =
                    [a[1] - b[1], b[0] - a[0]].map(|it| it / distance(a, b) * HAIR.copysign(twice_area));
                let [a, b] = [a, b].map(|[x, y]| [x + inwards[0], y + inwards[1]]);
                self.line(a, b);
            }
        }
    }

    fn fill(&mut self, corners: &[Point]) {
        let heights = || corners.iter().map(|it| it[1]);
        let [top, bottom] = [heights().fold(f32::MAX, f32::min), heights().fold(f32::MIN, f32::max)];
        for y in centres(top, bottom, self.world.height) {
            let level = y as f32 + 0.5;
            let crossing = edges(corners).filter(|(a, b)| (a[1] <= level) != (b[1] <= level));
            let mut cuts: Vec<_> =
                crossing.map(|(a, b)| a[0] + (level - a[1]) / (b[1] - a[1]) * (b[0] - a[0])).collect();
            cuts.sort_by(f32::total_cmp);
            for &[from, to] in cuts.as_chunks().0 {
                let columns = centres(from, to, self.world.width);
                self.spend(columns.len());
                columns.for_each(|x| self.world.walkable[(y * self.world.width + x) as usize] = false);
            }
            if !self.spend(corners.len()) {
                return;
            }
        }
    }

    fn line(&mut self, a: Point, b: Point) {
        let steps = (distance(a, b) * SAMPLES).ceil().max(1.0) as usize;
        if self.spend(steps) {
            for step in 0..steps {
                let along = (step as f32 + 0.5) / steps as f32;
                self.mark([0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * along));
            }
        }
    }

    fn mark(&mut self, point: Point) {
        // A wall along the south or east edge belongs to the last row or column.
        let size = [self.world.width, self.world.height].map(|it| it as f32);
        let [x, y] =
            [0, 1].map(|axis| if point[axis] == size[axis] { size[axis] - HAIR } else { point[axis] });
        if let Some(index) = self.world.index(Pos::new(x as u32, y as u32)).filter(|_| x.min(y) >= 0.0) {
            self.world.walkable[index] = false;
        }
    }

    fn spend(&mut self, steps: usize) -> bool {
        self.steps_left = self.steps_left.saturating_sub(steps);
        !self.is_exhausted()
    }
}

/// Those of `count` rows or columns whose centres lie between two coordinates.
fn centres(from: f32, to: f32, count: u32) -> std::ops::Range<u32> {
    let [first, end] = [from, to].map(|it| ((it - 0.5).ceil() as u32).min(count));
    first..end
}

fn edges(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}
