//! What a panel's picture is like inside its border. Software rendering pays for every pixel, and this saves some.

use macroquad::prelude::Color;
use pokelenny_pack::Image;

#[derive(Clone, Copy, Default)]
pub(super) struct Filling {
    /// The colour of its middle ninth, if that has only one.
    pub(super) middle: Option<Color>,
    /// Whether nothing shows through it, but for an eighth at each side.
    pub(super) is_opaque: bool,
}

impl Filling {
    pub(super) fn of(image: &Image) -> Self {
        let inside = |share: u32| {
            let span = move |side: u32| side / share..side - side / share;
            let pixel = |x, y| image.rgba.as_chunks::<4>().0[(y * image.width + x) as usize];
            span(image.height).flat_map(move |y| span(image.width).map(move |x| pixel(x, y)))
        };
        let middle = inside(3).next().filter(|&first| inside(3).all(|it| it == first));
        Self { middle: middle.map(Color::from), is_opaque: inside(8).all(|[.., alpha]| alpha == 255) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_counts_by_how_far_inside_it_is() {
        let with_gap = |at: usize| {
            let mut pixels = [[9, 9, 9, 255]; 24 * 24];
            pixels[25 * at] = [0; 4];
            let filling = Filling::of(&Image { width: 24, height: 24, rgba: pixels.concat().into() });
            (filling.middle.is_some(), filling.is_opaque)
        };
        assert_eq!([2, 21].map(with_gap), [(true, true); 2]);
        assert_eq!([3, 7, 16, 20].map(with_gap), [(true, false); 4]);
        assert_eq!([8, 15].map(with_gap), [(false, false); 2]);
    }
}
