//! An OpenDocument file's styles.

use std::collections::HashMap;

use pokelenny_files::diagnostic::Diagnostic;

use crate::container::font;
use crate::container::look::Look;
use crate::container::xml::{Element, Tokens};

#[derive(Default)]
pub(in crate::container) struct Styles(HashMap<String, Look>);

impl Styles {
    /// The look of the style that `element` names in this `attribute`, if it names one.
    pub(in crate::container) fn of(&self, element: &Element, attribute: &str) -> Option<Look> {
        element.attribute(attribute).map(|it| self.0.get(&it).copied().unwrap_or_default())
    }

    /// Adds the style that has just opened.
    pub(in crate::container) fn read(
        &mut self,
        style: &Element,
        tokens: &mut Tokens,
    ) -> Result<(), Diagnostic> {
        let (depth, mut look) = (tokens.depth(), Look::default());
        while let Some(properties) = tokens.next_within(depth)? {
            let value = |name| properties.attribute(name);
            let is_set = |name, off: &[&str]| value(name).map(|it| !off.contains(&it.as_str()));
            let colour = |name| value(name).map_or(0, |it| font::colour(&it));
            match properties.name() {
                "table-properties" => look.hides = is_set("display", &["true"]),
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
                    look.colours.fill =
                        Some(colour("background-color")).filter(|&it| it != 0).unwrap_or(look.colours.fill);
                    look.hides = is_set("display", &["true", "condition"]);
                }
                _ => {}
            }
        }
        let look = self.of(style, "parent-style-name").map_or(look, |it| look.within(it));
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
