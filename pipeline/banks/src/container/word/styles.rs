//! Word's styles, and the properties that a paragraph or a run has of its own.

use std::collections::HashMap;
use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

use crate::container::font;
use crate::container::look::Look;
use crate::container::xml::{Element, Tokens};
use crate::document::Colours;

/// How far a style is followed to those that it is based on.
const MOST_BASES: usize = 16;

#[derive(Clone, Default)]
pub(super) struct Properties {
    /// The style that they add to.
    base: Option<String>,
    pub(super) look: Look,
    /// The colour behind all of a paragraph.
    pub(super) shading: Colours,
    pub(super) list: Option<usize>,
    pub(super) level: Option<usize>,
    pub(super) is_heading: Option<bool>,
    /// Whether a tracked change removes it.
    pub(super) is_deleted: bool,
}

impl Properties {
    /// Reads the element that has just opened: a style, or a paragraph's, a run's or a cell's properties.
    pub(super) fn read(tokens: &mut Tokens) -> Result<Self, Diagnostic> {
        let (depth, mut all) = (tokens.depth(), Self::default());
        while let Some(element) = tokens.next_within(depth)? {
            match element.name() {
                // What was so before a tracked change.
                name if name.ends_with("Change") => drop(tokens.skip()?),
                _ => all.take(&element, tokens.depth() == depth + 1),
            }
        }
        Ok(all)
    }

    /// Takes a property. In a paragraph's, one that is not direct is that of its label.
    fn take(&mut self, element: &Element, is_direct: bool) {
        let (value, look) = (element.attribute("val"), &mut self.look);
        let is_on = !matches!(value.as_deref(), Some("0" | "false" | "off" | "none"));
        let text = value.as_deref().unwrap_or_default();
        match element.name() {
            "b" => look.bold = Some(is_on),
            "i" => look.italic = Some(is_on),
            "u" => look.underline = Some(is_on),
            "strike" | "dstrike" => look.struck = Some(is_on || look.struck == Some(true)),
            "vanish" => look.hides = Some(is_on),
            "vertAlign" => {
                look.rise = Some(f32::from(text == "superscript") - f32::from(text == "subscript"))
            }
            // Text that is only moved off the line looks the same.
            "position" if look.rise.is_none_or(|it| it == 0.0) => {
                look.rise = text.parse().ok().filter(|it: &f32| it.abs() > 1.0)
            }
            "rFonts" => look.code = element.attribute("ascii").map(|it| font::is_for_code(&it)),
            // Black that is asked for stays black in a coloured style.
            "color" => look.colours.ink = font::colour(text).max(1),
            "highlight" if is_on && text != "white" => look.colours.fill = highlight(text),
            "shd" if look.colours.fill == 0 => {
                look.colours.fill = element.attribute("fill").map_or(0, |it| font::colour(&it));
                self.shading.fill = if is_direct { look.colours.fill } else { 0 };
            }
            "numId" => self.list = element.number("val"),
            "ilvl" => self.level = element.number("val"),
            "outlineLvl" => self.is_heading = Some(text != "9"),
            "name" if text.eq_ignore_ascii_case("title") => self.is_heading = Some(true),
            "del" => self.is_deleted = true,
            "basedOn" | "pStyle" => self.base = value,
            "rStyle" if is_direct => self.base = value,
            _ => {}
        }
    }
}

fn highlight(name: &str) -> u32 {
    match name {
        "green" | "darkGreen" => 0x00_ff00,
        "red" | "darkRed" => 0xff_0000,
        "cyan" | "blue" => 0x00_ffff,
        "lightGray" | "darkGray" => 0xc0_c0c0,
        _ => 0xff_ff00,
    }
}

#[derive(Default)]
pub(super) struct Styles(HashMap<String, Properties>);

impl Styles {
    pub(super) fn read(path: &Path, xml: &str) -> Result<Self, Diagnostic> {
        let (mut tokens, mut styles) = (Tokens::new(path, xml), HashMap::new());
        while let Some(element) = tokens.next_within(0)? {
            if let Some(id) = element.attribute("styleId") {
                styles.insert(id, Properties::read(&mut tokens)?);
            }
        }
        Ok(Self(styles))
    }

    /// `own`, with what its style says where it says nothing itself.
    pub(super) fn complete(&self, mut own: Properties) -> Properties {
        let base = |it: &Properties| self.0.get(it.base.as_ref()?);
        for style in std::iter::successors(base(&own), |&it| base(it)).take(MOST_BASES) {
            own.look = own.look.within(style.look);
            (own.list, own.level) = (own.list.or(style.list), own.level.or(style.level));
            own.is_heading = own.is_heading.or(style.is_heading);
        }
        own
    }

    /// The look that the style of `paragraph` gives its text. Its own look is only that of its label.
    pub(super) fn look_in(&self, paragraph: &Properties) -> Look {
        self.complete(Properties { base: paragraph.base.clone(), ..Properties::default() }).look
    }
}
