//! What both pages have.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use qrcode::{Color, QrCode};

pub(super) fn document(
    language: &str,
    direction: &str,
    title: &str,
    styles: &[&str],
    body: &Markup,
) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(language) dir=(direction) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                link rel="icon" href="data:,";
                @for style in styles { style { (PreEscaped(style)) } }
                script type="module" src="../live.js" {}
            }
            body { (body) }
        }
    };
    page.into_string()
}

/// The QR code of `link`, with its quiet border.
pub(super) fn qr_code(link: &str) -> Markup {
    const BORDER: usize = 3;
    let Ok(code) = QrCode::new(link) else { return Markup::default() };
    let (width, side) = (code.width(), code.width() + 2 * BORDER);
    let dark = code.into_colors().into_iter().enumerate().filter(|it| it.1 == Color::Dark);
    let path: String =
        dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % width + BORDER, at / width + BORDER)).collect();
    html! {
        svg.qr viewBox={ "0 0 " (side) " " (side) } shape-rendering="crispEdges" role="img" aria-label=(link) {
            rect width=(side) height=(side) fill="#fff" {}
            path d=(path) {}
        }
    }
}

/// A link as a pupil would type it.
pub(super) fn short(link: &str) -> &str {
    link.trim_start_matches("http://").trim_end_matches('/')
}
