//! High contrast: text and frames in black and white, with yellow for the focus.

use macroquad::prelude::*;
use pokelenny_pack::Picture;

use super::Layout;

const YELLOW: Color = Color::from_hex(0xffe800);

/// What text of this `color` becomes. Dark text lies on pale panels, and pale text on dark ones.
pub(super) fn ink(color: Color) -> Color {
    if 0.3 * color.r + 0.6 * color.g + 0.1 * color.b < 0.45 { BLACK } else { WHITE }
}

/// The rectangles that stand for `frame` around `rect`, from the back. A `tint` makes it fainter or marks it out.
pub(super) fn panel(frame: Picture, rect: Rect, tint: Color) -> [(Rect, Color); 3] {
    let (ground, border) = match frame {
        _ if tint.a < 0.5 => return [(rect, GRAY.with_alpha(0.08)); 3],
        Picture::PanelDark => (BLACK, 2.0),
        Picture::ButtonFocus => (YELLOW, 5.0),
        Picture::ButtonRight => (Color::from_hex(0xc8ffc8), 3.0),
        Picture::ButtonWrong => (Color::from_hex(0xffd8d8), 3.0),
        _ => (tint, 3.0),
    };
    let line = if ground == BLACK { WHITE } else { BLACK };
    [
        (rect, if ground == BLACK { WHITE } else { ground }),
        (rect.inset(1.0), line),
        (rect.inset(border), ground),
    ]
}
