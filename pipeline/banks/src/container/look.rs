//! What the styles of office files say about text.

use pokelenny_pack::Style;

use crate::document::{Colours, Format};

/// What a style says. What it leaves open is as around it.
#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    pub(super) bold: Option<bool>,
    pub(super) italic: Option<bool>,
    pub(super) underline: Option<bool>,
    pub(super) code: Option<bool>,
    /// How far above the line the text is.
    pub(super) rise: Option<f32>,
    pub(super) struck: Option<bool>,
    pub(super) colours: Colours,
    /// Whether text or a worksheet in this style is hidden.
    pub(super) hides: Option<bool>,
}

impl Look {
    /// This look, within `outer`.
    pub(super) fn within(self, outer: Self) -> Self {
        let Colours { ink, fill } = outer.colours;
        let ink = if self.colours.ink == 0 { ink } else { self.colours.ink };
        let fill = if self.colours.fill == 0 { fill } else { self.colours.fill };
        Self {
            bold: self.bold.or(outer.bold),
            italic: self.italic.or(outer.italic),
            underline: self.underline.or(outer.underline),
            code: self.code.or(outer.code),
            rise: self.rise.or(outer.rise),
            struck: self.struck.or(outer.struck),
            colours: Colours { ink, fill },
            hides: self.hides.or(outer.hides),
        }
    }

    pub(super) fn style(self) -> Style {
        let mut style = Style::default();
        [style.bold, style.italic, style.underline, style.code] =
            [self.bold, self.italic, self.underline, self.code].map(|it| it == Some(true));
        (style.raised, style.lowered) = self.rise.map_or((false, false), |it| (it > 0.0, it < 0.0));
        style
    }

    pub(super) fn format(self) -> Format {
        Format { style: self.style(), colours: self.colours, is_struck: self.struck == Some(true) }
    }
}
