//! Which control the keyboard is on.

use macroquad::prelude::*;

use super::record::Handle;

/// What a screen's controls remember between frames. Controls are known by the order in which they are drawn.
#[derive(Debug)]
pub(crate) struct Focus {
    pub(crate) current: Option<usize>,
    /// How far the screen's one scrolling area is scrolled.
    pub(crate) scroll: f32,
    /// Seconds since these controls appeared.
    pub(crate) age: f32,
    /// Each as the player sees it.
    pub(super) controls: Vec<Rect>,
    /// How many targets have been drawn, and which of them has the focus in the mirror.
    pub(super) targets: usize,
    pub(super) target: Option<usize>,
    /// Whether a key moved the focus in the last frame, so that it has to be scrolled into view.
    pub(super) moved: bool,
    /// What has to be scrolled into view.
    pub(crate) reveal: Option<Rect>,
    /// How much of the scrolling area is hidden above the controls that follow it.
    pub(super) overhang: f32,
    /// Whether these controls have yet to be drawn.
    pub(crate) is_new: bool,
}

impl Default for Focus {
    fn default() -> Self {
        Self {
            current: Some(0),
            scroll: 0.0,
            age: 0.0,
            controls: Vec::new(),
            targets: 0,
            target: None,
            moved: false,
            reveal: None,
            overhang: 0.0,
            is_new: true,
        }
    }
}

impl Focus {
    /// The index of the control that is drawn next.
    pub(crate) fn next(&self) -> usize {
        self.controls.len()
    }

    /// Moves to that control, as a key would.
    pub(crate) fn move_to(&mut self, index: usize) {
        (self.current, self.moved) = (Some(index), true);
    }

    /// What has the focus, once everything has been drawn.
    pub(crate) fn handle(&self) -> Option<Handle> {
        let control = self.current.filter(|&it| it < self.controls.len()).map(Handle::Control);
        self.target.filter(|&it| it < self.targets).map(Handle::Target).or(control)
    }

    /// Whether a key has just moved the focus to the control that is drawn next.
    pub(crate) fn has_arrived_at_next(&self) -> bool {
        self.moved && self.current == Some(self.next())
    }

    /// The control nearest to the current one in the direction `way`, going round at the edge.
    pub(super) fn neighbour(&self, way: Vec2) -> Option<usize> {
        let Some(from) = self.current.and_then(|index| self.controls.get(index)) else { return Some(0) };
        let cost = |to: &Rect| {
            let offset = to.center() - from.center();
            let clearance = (offset.abs() - (to.size() + from.size()) / 2.0 + 1.0).max(Vec2::ZERO);
            let (ahead, aside) = (offset.dot(way), clearance.dot(way.perp().abs()));
            let wrap = if ahead < 0.0 { 100_000.0 } else { 0.0 };
            let is_beyond = clearance.dot(way.abs()) > 0.0;
            is_beyond.then(|| wrap + ahead + 4.0 * aside + 0.01 * offset.dot(way.perp()).abs())
        };
        let costs = self.controls.iter().enumerate().filter_map(|(index, to)| Some((index, cost(to)?)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::layout::Layout;

    #[test]
    fn arrows_follow_the_grid_and_go_round() {
        let controls = (0..4).map(|index| Rect::new(0.0, 0.0, 400.0, 100.0).cell(2, 2, 8.0, index)).collect();
        let mut focus = Focus { controls, current: Some(1), ..Focus::default() };
        let ways = [Vec2::Y, Vec2::NEG_X, Vec2::X, Vec2::NEG_Y];
        assert_eq!(ways.map(|way| focus.neighbour(way)), [3, 0, 0, 3].map(Some));
        focus.current = None;
        assert_eq!(focus.neighbour(Vec2::NEG_Y), Some(0));
    }
}
