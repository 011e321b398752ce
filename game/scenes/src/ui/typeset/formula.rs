//! Drawing a pack's formulas.

use macroquad::prelude::Vec2;
use pokelenny_pack::{Formula, Image, Shape, Step};

use super::outline::{LARGEST_SIDE, Outline, blank};

/// The formula in white with an em of `pixels`, and the offset of its corner from the left of its baseline.
pub(crate) fn rasterize(formula: &Formula, pixels: f32) -> (Image, Vec2) {
    // Italics and accents overhang a little.
    let corner = (Vec2::new(-0.5, -formula.ascent - 0.5) * pixels).floor();
    let size = ((Vec2::new(formula.width + 0.5, formula.descent + 0.5) * pixels).ceil() - corner).as_uvec2();
    if size.min_element() == 0 || size.max_element() as f32 > LARGEST_SIDE {
        return blank();
    }
    let mut rgba = [255_u8, 255, 255, 0].repeat((size.x * size.y) as usize);
    // Shapes are filled one by one, since two that wind opposite ways would cancel where they cross.
    for shape in &formula.shapes {
        let (part, at) = outline(shape, pixels).fill(size.max_element() as f32);
        for (index, [.., coverage]) in (0..).zip(part.rgba.as_chunks::<4>().0) {
            let to = at - corner + Vec2::new((index % part.width) as f32, (index / part.width) as f32);
            if to.cmpge(Vec2::ZERO).all() && to.cmplt(size.as_vec2()).all() {
                let alpha = &mut rgba[(to.y as usize * size.x as usize + to.x as usize) * 4 + 3];
                *alpha = alpha.saturating_add(darkened(*coverage));
            }
        }
    }
    (Image { width: size.x, height: size.y, rgba: rgba.into() }, corner)
}

/// The hairlines of TeX's type are thinner than a pixel, and would fade beside the text.
fn darkened(coverage: u8) -> u8 {
    ((f32::from(coverage) / 255.0).powf(0.7) * 255.0) as u8
}

fn outline(shape: &Shape, pixels: f32) -> Outline {
    let at = |[x, y]: [i16; 2]| (Vec2::from(shape.at) + Vec2::new(x.into(), y.into()) * shape.scale) * pixels;
    let mut outline = Outline::default();
    for step in &shape.steps {
        match *step {
            Step::Move(to) => outline.move_to(at(to)),
            Step::Line(to) => outline.line_to(at(to)),
            Step::Quad([control, to]) => outline.quad_to(at(control), at(to)),
            Step::Cubic([first, second, to]) => outline.curve_to(at(first), at(second), at(to)),
        }
    }
    outline
}
