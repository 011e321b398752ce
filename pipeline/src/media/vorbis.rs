//! Reading an Ogg Vorbis file's headers and page checksums. Decoding it would take longer than a whole build.

use std::cell::RefCell;
use std::io::Cursor;

use lewton::header::{read_header_comment, read_header_ident, read_header_setup};
use pokelenny_pack::vorbis_headers_fit;

const CUT_SHORT: &str = "it is cut short";

/// What a sound's headers say, in any format.
pub(super) struct Shape {
    pub(super) channels: u16,
    pub(super) rate: u32,
    pub(super) frames: u64,
}

/// A setup header, with the channels and block sizes that it is read for.
type Setup = (Vec<u8>, u8, (u8, u8));

thread_local! {
    // Building a header's codebooks takes milliseconds, and sounds saved alike have the same header.
    static LAST_SOUND_SETUP: RefCell<Option<Setup>> = const { RefCell::new(None) };
}

fn is_sound_setup(setup: Setup) -> bool {
    LAST_SOUND_SETUP.with_borrow_mut(|last| {
        if last.as_ref() != Some(&setup) {
            *last = read_header_setup(&setup.0, setup.1, setup.2).is_ok().then_some(setup);
        }
        last.is_some()
    })
}

pub(super) fn shape(bytes: &[u8]) -> Result<Shape, String> {
    let mut reader = ogg::PacketReader::new(Cursor::new(bytes));
    let mut next = || reader.read_packet().map_err(|error| error.to_string());
    let mut header = || next()?.map(|packet| packet.data).ok_or_else(|| CUT_SHORT.to_owned());
    let ident = read_header_ident(&header()?).map_err(|_| "it is not Vorbis, though its wrapper is Ogg")?;
    let (comments, setup) = (header()?, header()?);
    let is_sound = vorbis_headers_fit(&comments, &setup)
        && read_header_comment(&comments).is_ok()
        && is_sound_setup((setup, ident.audio_channels, (ident.blocksize_0, ident.blocksize_1)));
    if !is_sound {
        return Err("its headers are damaged".to_owned());
    }
    let mut frames = None;
    while let Some(packet) = next()? {
        if packet.first_in_stream() {
            return Err("it is several sounds joined together".to_owned());
        }
        frames = packet.last_in_stream().then(|| packet.absgp_page());
    }
    Ok(Shape {
        channels: ident.audio_channels.into(),
        rate: ident.audio_sample_rate,
        frames: frames.ok_or(CUT_SHORT)?,
    })
}
