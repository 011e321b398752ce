//! An OpenDocument file's styles.

use std::collections::HashMap;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::Style;

use crate::container::font;
use crate::container::xml::{Element, Tokens};
use crate::document::Colours;

/// What a style says. What it leaves open is as around it.
#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    bold: Option<bool>,
    italic: Option<bool>,
    underline: Option<bool>,
    code: Option<bool>,
    /// How far above the line the text is.
    rise: Option<f32>,
    pub(super) struck: Option<bool>,
    pub(super) colours: Colours,
    /// Whether a worksheet in this style is hidden.
    pub(super) hides: bool,
}

impl Look {
    /// This look, within `outer`.
    pub(super) fn within(self, outer: Self) -> Self {
        let Colours { ink, fill } = outer.colours;
        let ink = if self.colours.ink == 0 { ink } else { self.colours.ink };
        Self {
            bold: self.bold.or(outer.bold),
            italic: self.italic.or(outer.italic),
            underline: self.underline.or(outer.underline),
            code: self.code.or(outer.code),
            rise: self.rise.or(outer.rise),
            struck: self.struck.or(outer.struck),
            colours: Colours { ink, fill },
            hides: false,
        }
    }

    pub(super) fn style(self) -> Style {
        let mut style = Style::default();
        [style.bold, style.italic, style.underline, style.code] =
            [self.bold, self.italic, self.underline, self.code].map(|it| it == Some(true));
        (style.raised, style.lowered) = self.rise.map_or((false, false), |it| (it > 0.0, it < 0.0));
        style
    }
}

#[derive(Default)]
pub(super) struct Styles(HashMap<String, Look>);

impl Styles {
    /// The look of the style that `element` names in this `attribute`, if it names one.
    pub(super) fn of(&self, element: &Element, attribute: &str) -> Option<Look> {
        element.attribute(attribute).map(|it| self.0.get(&it).copied().unwrap_or_default())
    }

    /// Adds the style that has just opened.
    pub(super) fn read(&mut self, style: &Element, tokens: &mut Tokens) -> Result<(), Diagnostic> {
        let (depth, mut look) = (tokens.depth(), Look::default());
        while let Some(properties) = tokens.next_within(depth)? {
            let value = |name| properties.attribute(name);
            let is_set = |name, off: &[&str]| value(name).map(|it| !off.contains(&it.as_str()));
            let colour = |name| value(name).map_or(0, |it| font::colour(&it));
            match properties.name() {
                "table-properties" => look.hides = value("display").as_deref() == Some("false"),
                "table-cell-properties" => look.colours.fill = colour("background-color"),
                "text-properties" => {
                    look.bold = is_set("font-weight", &["normal", "400"]);
                    look.italic = is_set("font-style", &["normal"]);
                    look.underline = is_set("text-underline-style", &["none"]);
                    look.struck = is_set("text-line-through-style", &["none"]);
                    look.code =
                        value("font-name").map(|it| font::is_for_code(it.trim_end_matches(char::is_numeric)));
                    look.rise = value("text-position").map(|it| rise(&it));
                    look.colours.ink = colour("color");
                }
                _ => {}
            }
        }
        self.0.extend(style.attribute("name").map(|name| (name, look)));
        Ok(())
    }
}

/// The first part of `super 58%` or `-33% 58%`.
fn rise(position: &str) -> f32 {
    match position.split([' ', '%']).next().unwrap_or_default() {
        "super" => 1.0,
        "sub" => -1.0,
        percent => percent.parse().unwrap_or(0.0),
    }
}
