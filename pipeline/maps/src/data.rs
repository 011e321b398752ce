//! A tile layer's gids, in each of Tiled's encodings.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::limits;
use ruzstd::decoding::StreamingDecoder;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use super::syntax::{Document, Element, quoted};

/// The bits of a gid that name its tile. The others flip it.
pub(super) const TILE_BITS: u32 = 0x0fff_ffff;
/// Cells in all the layers of a map, with room for chunks that hang over its edges.
pub(super) const CELLS: usize = limits::LAYERS * (limits::MAP_SIDE as usize + 32).pow(2);
/// How far from the origin a chunk may lie, so that no sum of coordinates overflows.
const REACH: u32 = 1 << 20;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// A rectangle of cells, in Tiled's coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Area {
    pub left: i32,
    pub top: i32,
    pub width: u32,
    pub height: u32,
}

impl Area {
    pub(super) fn len(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The index of a cell in a row-by-row grid, if it lies within.
    pub(super) fn index(self, [x, y]: [i32; 2]) -> Option<usize> {
        let (x, y) = (u32::try_from(x - self.left).ok()?, u32::try_from(y - self.top).ok()?);
        (x < self.width && y < self.height).then(|| (y * self.width + x) as usize)
    }

    /// The cell with an index.
    pub(super) fn cell(self, index: usize) -> [i32; 2] {
        [self.left + (index as u32 % self.width) as i32, self.top + (index as u32 / self.width) as i32]
    }
}

/// A whole finite layer, or one piece of an infinite one.
#[derive(Clone, Debug)]
pub(super) struct Chunk {
    pub area: Area,
    pub gids: Vec<u32>,
}

impl Chunk {
    /// The cells that hold a tile, with their gids.
    pub(super) fn tiles(&self) -> impl Iterator<Item = ([i32; 2], u32)> {
        let tiles = self.gids.iter().enumerate().filter(|&(_, gid)| gid & TILE_BITS != 0);
        tiles.map(|(index, &gid)| (self.area.cell(index), gid))
    }
}

/// The gids of a layer within `area`, row by row.
pub(super) fn flatten(mut chunks: Vec<Chunk>, area: Area) -> Vec<u32> {
    if let [whole] = chunks.as_mut_slice()
        && whole.area == area
    {
        return std::mem::take(&mut whole.gids);
    }
    let mut gids = vec![0; area.len()];
    for (cell, gid) in chunks.iter().flat_map(Chunk::tiles) {
        if let Some(index) = area.index(cell) {
            gids[index] = gid;
        }
    }
    gids
}

/// How gids are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    /// `<tile gid="1"/>`
    Elements,
    Csv,
    Base64(Compression),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Compression {
    None,
    Zlib,
    Gzip,
    Zstd,
}

impl Encoding {
    pub(super) fn of(document: &Document, data: &Element) -> Result<Self, Diagnostic> {
        Ok(match (data.get("encoding").unwrap_or_default(), data.get("compression").unwrap_or_default()) {
            ("", _) => Self::Elements,
            ("csv", _) => Self::Csv,
            ("base64", "") => Self::Base64(Compression::None),
            ("base64", "zlib") => Self::Base64(Compression::Zlib),
            ("base64", "gzip") => Self::Base64(Compression::Gzip),
            ("base64", "zstd") => Self::Base64(Compression::Zstd),
            ("base64", unknown) | (unknown, _) => {
                let message = format!("layer data cannot be written as {}", quoted(unknown));
                return Err(document.damaged(data.span.start, message));
            }
        })
    }

    /// Exactly `count` gids. No more than that is ever unpacked.
    fn decode(self, text: &str, count: usize) -> Result<Vec<u32>, String> {
        let gids = match self {
            Self::Elements | Self::Csv => parse_csv(text, count + 1)?,
            Self::Base64(compression) => {
                let packed: String = text.split_ascii_whitespace().collect();
                let packed = BASE64.decode(packed).map_err(|_| "is not base64")?;
                let bytes =
                    compression.unpack(&packed, count as u64 * 4 + 4).map_err(|_| "does not unpack")?;
                bytes.as_chunks().0.iter().map(|&it| u32::from_le_bytes(it)).collect()
            }
        };
        match gids.len() {
            found if found < count => Err(format!("is cut short: it has {found} of {count} tiles")),
            found if found > count => Err(format!("has more than the {count} tiles that its size allows")),
            _ => Ok(gids),
        }
    }
}

fn parse_csv(text: &str, most: usize) -> Result<Vec<u32>, String> {
    let numbers = text.split(',').flat_map(str::split_ascii_whitespace).take(most);
    let gid = |number: &str| {
        // Some exporters write every number as a real one, and a flipped gid as a negative one.
        let number = number.strip_suffix(".0").unwrap_or(number);
        let signed = || number.parse().map(i32::cast_unsigned);
        number
            .parse()
            .or_else(|_| signed())
            .map_err(|_| format!("holds {}, which is no tile", quoted(number)))
    };
    numbers.map(gid).collect()
}

impl Compression {
    /// The gids, packed and in base64.
    pub(super) fn encode(self, gids: &[u32]) -> String {
        let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
        let level = flate2::Compression::default();
        let mut packed = Vec::new();
        let outcome = match self {
            Self::None => return BASE64.encode(bytes),
            Self::Zlib => flate2::bufread::ZlibEncoder::new(&*bytes, level).read_to_end(&mut packed),
            Self::Gzip => flate2::bufread::GzEncoder::new(&*bytes, level).read_to_end(&mut packed),
            Self::Zstd => return BASE64.encode(compress_to_vec(&*bytes, CompressionLevel::Fastest)),
        };
        outcome.expect("packing from memory into memory cannot fail");
        BASE64.encode(packed)
    }

    fn unpack(self, packed: &[u8], most: u64) -> io::Result<Vec<u8>> {
        let reader: Box<dyn Read> = match self {
            Self::None => Box::new(packed),
            Self::Zlib => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
            Self::Gzip => Box::new(flate2::bufread::GzDecoder::new(packed)),
            Self::Zstd => Box::new(StreamingDecoder::new(packed).map_err(io::Error::other)?),
        };
        let mut bytes = Vec::new();
        reader.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// The elements that hold a layer's gids, each with the cells that it covers. Nothing is decoded.
pub(super) fn pieces<'a>(
    document: &Document,
    layer: &'a Element,
) -> Result<Vec<(&'a Element, Area)>, Diagnostic> {
    let Some(data) = layer.child("data") else { return Ok(Vec::new()) };
    let [left, top] = origin(document, layer)?;
    let area = |element| {
        let [width, height] = size(document, element)?;
        Ok::<_, Diagnostic>(Area { left, top, width, height })
    };
    if data.children.is_empty() && !(is_infinite(document) && data.text.trim().is_empty()) {
        return Ok(vec![(data, area(layer)?)]);
    }
    let chunk = |chunk| {
        let [x, y] = origin(document, chunk)?;
        Ok((chunk, Area { left: left + x, top: top + y, ..area(chunk)? }))
    };
    data.all("chunk").map(chunk).collect()
}

/// Decodes a tile layer.
pub(super) fn chunks(document: &Document, layer: &Element) -> Result<Vec<Chunk>, Diagnostic> {
    let Some(data) = layer.child("data") else { return Ok(Vec::new()) };
    let encoding = Encoding::of(document, data)?;
    let decode = |(piece, area): (&Element, Area)| {
        let gids = encoding.decode(&piece.text, area.len()).map_err(|fault| {
            let name = quoted(layer.get("name").unwrap_or_default());
            document.damaged(piece.span.start, format!("the data of the layer {name} {fault}"))
        })?;
        Ok(Chunk { area, gids })
    };
    pieces(document, layer)?.into_iter().map(decode).collect()
}

pub(super) fn is_infinite(document: &Document) -> bool {
    matches!(document.root.get("infinite"), Some("1" | "true"))
}

/// The cell at which a layer or a chunk begins.
pub(super) fn origin(document: &Document, element: &Element) -> Result<[i32; 2], Diagnostic> {
    let along = |axis| match document.number::<i32>(element, axis)?.unwrap_or(0) {
        far if far.unsigned_abs() > REACH => Err(document.past_limit(
            element.span.start,
            "tiles lie more than a million cells from the origin",
            "move them nearer, or erase them",
        )),
        near => Ok(near),
    };
    Ok([along("x")?, along("y")?])
}

/// The width and height of a map, a layer or a chunk.
pub(super) fn size(document: &Document, element: &Element) -> Result<[u32; 2], Diagnostic> {
    let [width, height]: [u64; 2] =
        [document.required(element, "width")?, document.required(element, "height")?];
    if width.max(height) > limits::MAP_SIDE.into() {
        return Err(too_large(document, element, [width, height]));
    }
    Ok([width as u32, height as u32])
}

pub(super) fn too_large(document: &Document, element: &Element, [width, height]: [u64; 2]) -> Diagnostic {
    let message = format!("the {} is {width} × {height} tiles; the limit is 1,024 × 1,024", element.name);
    document.past_limit(element.span.start, message, "make the map smaller in Tiled (Map > Resize Map)")
}
