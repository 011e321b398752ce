//! Drawing an SVG file. Nothing in it is run, and nothing outside it is read.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use image::RgbaImage;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::picture;
use pokelenny_pack::limits;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::roxmltree::{self, Document};
use resvg::usvg::{self, Group, ImageKind, Node, Paint, Tree};

use crate::lettering::Lettering;

const NODES: u32 = 200_000;
const DEPTH: u32 = 100;
/// How many times over a drawing may paint its whole area, at about a millisecond each.
const COATS: f32 = 2_000.0;

/// The text of a file that is, by its look, SVG.
pub(super) fn source(bytes: &[u8]) -> Option<String> {
    let start = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(256)]).0;
    let text = start.trim_start().starts_with('<').then(|| encoding_rs::UTF_8.decode(bytes).0)?;
    Some(text.trim_start().to_owned())
}

/// The words that it shows.
pub(super) fn words(text: &str) -> String {
    let Ok(document) = parse(Path::new(""), text) else { return String::new() };
    let shown = document.descendants().filter(|it| it.has_tag_name("text")).flat_map(|it| it.descendants());
    shown.filter(|it| it.is_text()).filter_map(|it| it.text()).collect()
}

/// The drawing, `side` pixels along its longer side, or fewer if it is an icon.
pub(super) fn draw(path: &Path, text: &str, side: u32, fonts: &Lettering) -> Result<RgbaImage, Diagnostic> {
    let document = parse(path, text)?;
    refuse_what_is_not_drawn(path, &document)?;
    let tree = convert(path, &document, fonts)?;
    let natural = tree.size();
    let scale = (side as f32 / natural.width().max(natural.height())).min(4.0);
    let [width, height] = [natural.width(), natural.height()].map(|it| ((it * scale).round() as u32).max(1));
    let mut effort = Effort { area: natural.width() * natural.height(), left: COATS };
    effort.spend(tree.root()).ok_or_else(|| too_complex(path))?;

    let mut pixmap = Pixmap::new(width, height).ok_or_else(|| too_complex(path))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).ok_or_else(|| too_complex(path))
}

fn parse<'a>(path: &Path, text: &'a str) -> Result<Document<'a>, Diagnostic> {
    // Drawing programs do declare entities, but none that refer to others or multiply the file.
    let values = text.split("<!ENTITY").skip(1).filter_map(|it| {
        let value = &it[it.find(['"', '\''])?..];
        value.split(&value[..1]).nth(1)
    });
    let longest = values.map(|it| if it.contains('&') { usize::MAX } else { it.len() }).max().unwrap_or(0);
    if longest.saturating_mul(text.matches('&').count()) > limits::FILE_BYTES {
        return Err(too_complex(path));
    }
    let options = roxmltree::ParsingOptions { allow_dtd: true, nodes_limit: NODES, ..Default::default() };
    Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => too_complex(path),
        error => damaged(path, &error.to_string()).at_line(error.pos().row as usize),
    })
}

fn refuse_what_is_not_drawn(path: &Path, document: &Document) -> Result<(), Diagnostic> {
    if !document.root_element().has_tag_name("svg") {
        return Err(damaged(path, "it is a web page or other XML, and not SVG"));
    }
    for node in document.descendants().filter(roxmltree::Node::is_element) {
        let name = node.tag_name().name();
        let is_outside = |link: &str| !["#", "data:"].iter().any(|it| link.trim_start().starts_with(it));
        let links_out = node.attributes().any(|it| it.name() == "href" && is_outside(it.value()));
        let (message, hint) = if name == "script" || node.has_attribute("onload") {
            ("the drawing has a script, which a game never runs", "remove the script, or save it as a PNG")
        } else if links_out && matches!(name, "image" | "use" | "feImage") {
            ("the drawing needs another file, which is never fetched", "embed that file, or save it as a PNG")
        } else if name == "foreignObject"
            && node.descendants().any(|it| it.is_text() && it.text().is_some_and(|it| !it.trim().is_empty()))
        {
            ("the drawing's text is HTML, which only a browser can draw", "save it as a PNG")
        } else {
            continue;
        };
        let line = document.text_pos_at(node.range().start).row as usize;
        return Err(Diagnostic::error("bad-image", path, message, hint).at_line(line));
    }
    Ok(())
}

fn convert(path: &Path, document: &Document, fonts: &Lettering) -> Result<Tree, Diagnostic> {
    let has_bad_image = AtomicBool::new(false);
    let resolvers = fonts.resolvers(Box::new(|_, bytes, _, _| {
        let kind = match picture::size(path, &bytes).ok().and_then(|_| image::guess_format(&bytes).ok()) {
            Some(image::ImageFormat::Jpeg) => Some(ImageKind::JPEG(bytes)),
            Some(image::ImageFormat::Png) => Some(ImageKind::PNG(bytes)),
            Some(image::ImageFormat::Gif) => Some(ImageKind::GIF(bytes)),
            Some(image::ImageFormat::WebP) => Some(ImageKind::WEBP(bytes)),
            _ => None,
        };
        has_bad_image.fetch_or(kind.is_none(), Ordering::Relaxed);
        kind
    }));
    let options = usvg::Options { max_depth: DEPTH, ..Default::default() };
    let tree = Tree::from_xmltree(document, &options, &resolvers).map_err(|error| match error {
        usvg::Error::InvalidSize => damaged(path, "it has no size"),
        _ => too_complex(path),
    })?;
    if has_bad_image.load(Ordering::Relaxed) {
        return Err(damaged(path, "an image inside it is damaged, too large, or not PNG, JPEG, GIF or WebP"));
    }
    Ok(tree)
}

/// What is left of [`COATS`].
struct Effort {
    area: f32,
    left: f32,
}

impl Effort {
    fn spend(&mut self, group: &Group) -> Option<()> {
        for node in group.children() {
            let bounds = node.abs_layer_bounding_box().map_or(0.0, |it| it.width() * it.height());
            let share = (bounds / self.area).clamp(0.01, 1.0);
            self.left -= match node {
                Node::Group(group) => {
                    let filters: usize = group.filters().iter().map(|it| it.nodes().len()).sum();
                    share * (f32::from(group.should_isolate()) * 4.0 + filters as f32 * 40.0)
                }
                Node::Path(path) if path.fill().is_none() => share / 10.0 + self.patterns(path),
                Node::Path(path) => share + self.patterns(path),
                Node::Image(image) => share + image.size().width() * image.size().height() / 1e5,
                Node::Text(_) => share,
            };
            let mut fits = (self.left > 0.0).then_some(());
            node.subroots(|root| fits = fits.and_then(|()| self.spend(root)));
            fits?;
            if let Node::Group(group) = node {
                self.spend(group)?;
            }
        }
        Some(())
    }

    /// A pattern's tile is drawn whole, however little of it shows.
    fn patterns(&self, path: &usvg::Path) -> f32 {
        let paints = [path.fill().map(|it| it.paint()), path.stroke().map(|it| it.paint())];
        let tile = |paint: &Paint| {
            let Paint::Pattern(pattern) = paint else { return 0.0 };
            let (across, down) = path.abs_transform().pre_concat(pattern.transform()).get_scale();
            pattern.rect().width() * across * pattern.rect().height() * down / self.area * 20.0
        };
        paints.into_iter().flatten().map(tile).sum()
    }
}

fn damaged(path: &Path, why: &str) -> Diagnostic {
    Diagnostic::error(
        "bad-image",
        path,
        format!("the drawing cannot be read: {why}"),
        "save it again as a PNG",
    )
}

fn too_complex(path: &Path) -> Diagnostic {
    let message =
        "the drawing is past the limit of 200,000 parts, nested 100 deep, that cover it 2,000 times";
    Diagnostic::error("limit", path, message, "save it as a PNG")
}
