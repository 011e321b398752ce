//! The pictures of word processors' files.

use crate::document::{Object, Picture};

/// `picture`, described by `alt`. One in a format that only Office draws is missing until it is replaced.
pub(super) fn shown(mut picture: Picture, alt: &str) -> Object {
    if [".emf", ".wmf", ".svm", ".pict"].iter().any(|it| picture.name.to_lowercase().ends_with(it)) {
        picture.bytes = None;
    }
    Object::Picture(Picture { alt: alt.trim().chars().take(500).collect(), ..picture })
}

/// A chart or a diagram in this paragraph, of which the file holds no picture.
pub(super) fn missing(paragraph: usize, alt: &str) -> Object {
    shown(Picture { name: format!("drawing-{paragraph}.png"), ..Picture::default() }, alt)
}
