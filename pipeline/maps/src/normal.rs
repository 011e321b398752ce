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

/// The properties of `element`, as texts under their names in lower case, whichever types the designer gave them.
pub(super) fn properties(element: &Element) -> Vec<Element> {
    let all = element.child("properties").into_iter().flat_map(|it| &it.children);
    // Of two that differ only in case the first counts, and the `tiled` crate keeps the last.
    let copy = |it: &Element| Some(property(&it.get("name")?.trim().to_lowercase(), it.value()));
    all.rev().filter_map(copy).collect()
}

pub(super) fn property(name: &str, value: impl ToString) -> Element {
    Element::new("property").with("name", name).with("value", value)
}

/// `element` with these properties.
pub(super) fn with_properties(element: Element, properties: Vec<Element>) -> Element {
    element.holding((!properties.is_empty()).then(|| Element::new("properties").holding(properties)))
}

/// The value of a property that [`property`] made.
pub(super) fn text<'a>(properties: &'a tiled::Properties, name: &str) -> Option<&'a str> {
    match properties.get(name)? {
        tiled::PropertyValue::StringValue(text) => Some(text),
        _ => None,
    }
}

/// The same as a `bool`.
pub(super) fn switched(properties: &tiled::Properties, name: &str) -> Option<bool> {
    text(properties, name)
        .map(|value| ["true", "1", "yes"].iter().any(|it| value.trim().eq_ignore_ascii_case(it)))
}

/// A childless copy of an object's shape, unless it is a rectangle.
pub(super) fn shape(document: &Document, object: &Element) -> Result<Option<Element>, Diagnostic> {
    let kinds = ["ellipse", "point", "text", "polygon", "polyline"];
    let Some(shape) = object.children.iter().find(|it| kinds.contains(&it.name.as_str())) else {
        return Ok(None);
    };
    let copy = Element::new(&shape.name);
    if !shape.name.starts_with("poly") {
        return Ok(Some(copy));
    }
    let Some(points) = shape.attribute("points").filter(|it| !it.value.trim().is_empty()) else {
        return Ok(None);
    };
    let real = |it: &str| it.parse::<f32>().ok().filter(|it| it.abs() < (1 << f32::MANTISSA_DIGITS) as f32);
    let point = |it: &str| it.split_once(',').and_then(|(x, y)| Some(format!("{},{}", real(x)?, real(y)?)));
    let checked: Option<Vec<_>> = points.value.split_ascii_whitespace().map(point).collect();
    Ok(Some(copy.with("points", checked.ok_or_else(|| document.bad_value(shape, points))?.join(" "))))
}
