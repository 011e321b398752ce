//! Pictures that are written into a bank's text.

use base64::Engine;
use base64::engine::DecodePaddingMode;
use base64::engine::general_purpose::{GeneralPurpose, PAD};
use percent_encoding::percent_decode_str;

/// What Moodle puts before the name of a file that comes with a text.
pub(super) const MOODLE_FILE: &str = "@@PLUGINFILE@@/";

/// What a QTI package puts there.
pub(super) const PACKAGE_FILE: &str = "$IMS-CC-FILEBASE$/";

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    PAD.with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// The bytes that `text` encodes, on however many lines.
pub(super) fn from_base64(text: &str) -> Option<Vec<u8>> {
    BASE64.decode(text.replace(char::is_whitespace, "")).ok().filter(|it| !it.is_empty())
}

pub(super) fn to_base64(bytes: &[u8]) -> String {
    BASE64.encode(bytes)
}

/// The name of the picture at `source`, and its bytes if `source` is a data URL that holds them.
pub(super) fn locate(source: &str) -> (String, Option<Vec<u8>>) {
    let Some((head, data)) = source.strip_prefix("data:").and_then(|it| it.split_once(',')) else {
        let path = attached(source).map_or(source, |it| it.split('?').next().unwrap_or(it));
        return (if is_remote(source) { source.into() } else { decoded(path) }, None);
    };
    let bytes = match head.ends_with("base64") {
        true => from_base64(&decoded(data)),
        false => Some(percent_decode_str(data).collect()),
    };
    let name = head.split(';').find_map(|it| it.strip_prefix("name=")).map(decoded).unwrap_or_else(|| {
        let kind =
            head.split(['/', '+', ';']).nth(1).filter(|it| it.bytes().all(|it| it.is_ascii_alphabetic()));
        format!("picture-{:08x}.{:.4}", crc32fast::hash(data.as_bytes()), kind.unwrap_or("png"))
    });
    (name, bytes)
}

/// The path in `source`, if it says that its file comes with the bank.
pub(super) fn attached(source: &str) -> Option<&str> {
    let marks =
        [MOODLE_FILE, PACKAGE_FILE, "%24IMS-CC-FILEBASE%24/", "$IMS_CC_FILEBASE$/", "%24IMS_CC_FILEBASE%24/"];
    marks.iter().find_map(|it| source.strip_prefix(it))
}

pub(super) fn is_remote(source: &str) -> bool {
    source.starts_with("//") || source.contains("://")
}

/// `bytes` as a data URL, which [`locate`] reads back with its name.
pub(super) fn data_url(name: &str, bytes: &[u8]) -> String {
    let kind = match name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase().as_str() {
        "jpg" | "jpeg" => "jpeg",
        "svg" => "svg+xml",
        "gif" => "gif",
        "webp" => "webp",
        _ => "png",
    };
    format!("data:image/{kind};name={};base64,{}", encoded(name).replace('/', "%2F"), to_base64(bytes))
}

/// `path` as a part of a URL.
pub(super) fn encoded(path: &str) -> String {
    const SIGNS: &percent_encoding::AsciiSet =
        &percent_encoding::NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
    percent_encoding::utf8_percent_encode(path, SIGNS).to_string()
}

fn decoded(path: &str) -> String {
    percent_decode_str(path).decode_utf8_lossy().into()
}
