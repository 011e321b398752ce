//! Copies of elements that hold only checked values, in the form that the `tiled` crate takes.

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::limits;

use super::syntax::{Document, Element};

/// What an attribute may hold.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Text,
    Flag,
    /// A number that an `f32` holds to the pixel.
    Real,
    /// A whole number of pixels, which may be negative.
    Shift,
    /// A whole number of pixels within an image.
    Pixels,
    /// The side of a tile. It has to be there, and cannot be 0.
    Side,
    Count,
    Color,
    /// One of some words. Any other counts as absent, as in Tiled.
    OneOf(&'static [&'static str]),
}

/// A childless copy of `element` with the attributes that `kept` lists.
pub(super) fn copy(
    document: &Document,
    element: &Element,
    kept: &[(&str, Kind)],
) -> Result<Element, Diagnostic> {
    let mut copy = Element::new(&element.name);
    for &(name, kind) in kept {
        if let Kind::Side = kind {
            document.required::<u32>(element, name)?;
        }
        let Some(attribute) = element.attribute(name).filter(|it| !it.value.is_empty()) else { continue };
        let value = attribute.value.trim();
        let number = value.parse::<f64>().ok();
        let whole = |least: f64, most: u32| {
            number
                .filter(|it| it.fract() == 0.0 && (least..=most.into()).contains(it))
                .map(|it| (it as i64).to_string())
        };
        let checked = match kind {
            Kind::Text => Some(value.chars().take(200).collect()),
            Kind::Flag => Some(u8::from(!matches!(value, "0" | "false")).to_string()),
            Kind::Real => number
                .filter(|it| it.abs() < f64::from(1 << f32::MANTISSA_DIGITS))
                .map(|it| (it as f32).to_string()),
            Kind::Shift => whole(-1e6, 1_000_000),
            Kind::Pixels => whole(0.0, limits::IMAGE_SIDE),
            Kind::Side => whole(1.0, limits::IMAGE_SIDE),
            Kind::Count => whole(0.0, u32::MAX),
            Kind::Color => value.parse::<tiled::Color>().ok().map(|_| value.to_owned()),
            Kind::OneOf(words) if words.contains(&value) => Some(value.to_owned()),
            Kind::OneOf(_) => continue,
        };
        copy.set(name, checked.ok_or_else(|| document.bad_value(element, attribute))?);
    }
    Ok(copy)
}

/// The property `name` of `element` as a `bool`, whichever type the designer gave it.
pub(super) fn switch(element: &Element, name: &str) -> Option<Element> {
    let property = element.property(name)?;
    let value = property.get("value").unwrap_or(&property.text).trim();
    let is_on = ["true", "1", "yes"].iter().any(|it| value.eq_ignore_ascii_case(it));
    let property = Element::new("property").with("name", name).with("type", "bool").with("value", is_on);
    Some(Element::new("properties").holding([property]))
}

/// The value of a property that [`switch`] made.
pub(super) fn switched(properties: &tiled::Properties, name: &str) -> Option<bool> {
    properties.get(name).map(|it| *it == tiled::PropertyValue::BoolValue(true))
}
