//! How an element's text looks, by its tag and its inline style.

use pokelenny_pack::Style;

use super::tree::Element;

const UNSEEN: &[&str] =
    &["button", "head", "noscript", "rp", "select", "style", "template", "textarea", "title", "xml"];

/// The classes that Moodle, Bootstrap and the typesetters of formulas hide.
const UNSEEN_CLASSES: &[&str] =
    &["accesshide", "d-none", "hidden", "sr-only", "visually-hidden", "katex-html", "MathJax_Preview"];

/// The class of text that MathJax leaves alone, whatever signs it holds.
pub(super) const LITERAL_CLASS: &str = "mathjax_ignore";

/// What becomes of spaces and line breaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Spacing {
    /// A run of them is one space.
    #[default]
    Collapsed,
    /// The same, but a line break is one.
    Lines,
    /// They are kept, with plain spaces for tabs.
    Code,
    /// They are kept as they are.
    Exact,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Look {
    pub(super) style: Style,
    pub(super) spacing: Spacing,
    /// Whether TeX's signs are only text.
    pub(super) is_literal: bool,
}

impl Look {
    /// The look of the text in `element`, which stands in text of this look.
    pub(super) fn within(mut self, element: &Element) -> Self {
        let style = &mut self.style;
        match element.name.as_str() {
            "b" | "strong" | "mark" | "th" | "dt" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                style.bold = true
            }
            "i" | "em" | "cite" | "dfn" | "var" => style.italic = true,
            "u" | "ins" => style.underline = true,
            "sup" => style.raised = true,
            "sub" => style.lowered = true,
            "code" | "kbd" | "samp" | "tt" => style.code = true,
            "pre" => (self.spacing, self.is_literal) = (Spacing::Code, true),
            _ => {}
        }
        if let Some(weight) = element.style("font-weight") {
            style.bold = weight.starts_with("bold") || weight.parse().is_ok_and(|it: u32| it >= 600);
        }
        if let Some(slant) = element.style("font-style") {
            style.italic = slant == "italic" || slant == "oblique";
        }
        style.underline |= is_decorated(element, "underline");
        match element.style("vertical-align").as_deref() {
            Some("super") => style.raised = true,
            Some("sub") => style.lowered = true,
            _ => {}
        }
        match element.style("white-space").as_deref() {
            Some("pre") => self.spacing = Spacing::Code,
            Some("pre-wrap" | "break-spaces") => self.spacing = Spacing::Exact,
            Some("pre-line") => self.spacing = Spacing::Lines,
            _ => {}
        }
        self.is_literal |= style.code || element.has_class(&[LITERAL_CLASS, "tex2jax_ignore"]);
        self
    }
}

/// Whether a reader sees nothing of `element`. Folded `details` are a hint or the solution.
pub(super) fn is_hidden(element: &Element) -> bool {
    let is = |property, value: &str| element.style(property).is_some_and(|it| it == value);
    let is_zero = |property| {
        element.style(property).is_some_and(|it| it.trim_end_matches(char::is_alphabetic).parse() == Ok(0.0))
    };
    UNSEEN.contains(&element.name.as_str())
        || (element.name == "details" && element.attribute("open").is_none())
        || element.attribute("hidden").is_some()
        || element.has_class(UNSEEN_CLASSES)
        || is("display", "none")
        || is("visibility", "hidden")
        || is("color", "transparent")
        || is("mso-hide", "all")
        || is_zero("opacity")
        || is_zero("font-size")
}

pub(super) fn is_struck_out(element: &Element) -> bool {
    ["s", "del", "strike"].contains(&element.name.as_str()) || is_decorated(element, "line-through")
}

fn is_decorated(element: &Element, line: &str) -> bool {
    let properties = ["text-decoration", "text-decoration-line"];
    properties.iter().filter_map(|it| element.style(it)).any(|it| it.contains(line))
}
