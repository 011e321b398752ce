//! Bytes to text, however an editor or a spreadsheet saved them.

use std::path::Path;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use crate::diagnostic::{Diagnostic, Fix};

/// How many bytes a guess looks at.
const SAMPLE_BYTES: usize = 1 << 18;

/// A character encoding, parsed from a name such as `utf-8`, `windows-1252` or `shift_jis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// Its standard name.
    pub fn name(self) -> &'static str {
        self.0.name()
    }
}

impl FromStr for Encoding {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let name = name.trim().to_ascii_lowercase();
        let label = match name.replace(['-', '_', ' '], "").as_str() {
            "ansi" | "latin1" => "windows-1252",
            "macroman" => "macintosh",
            "utf8sig" | "utf8bom" => "utf-8",
            "utf16" | "utf16le" => "utf-16le",
            "utf16be" => "utf-16be",
            "cp932" => "shift_jis",
            "cp936" => "gbk",
            "cp949" => "euc-kr",
            _ => &name,
        };
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
            .map(Self)
            .ok_or_else(|| "name an encoding such as utf-8, utf-16, windows-1252 or shift_jis".to_owned())
    }
}

/// A text file's content.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decoded {
    /// The text, with no byte order mark, and with `\n` for every kind of line end.
    pub text: String,
    /// Announces the encoding where it had to be guessed.
    pub warning: Option<Diagnostic>,
}

/// Decodes a file by its byte order mark, else as `encoding`, else by chardetng's guess.
pub fn decode(path: &Path, bytes: &[u8], encoding: Option<Encoding>) -> Result<Decoded, Diagnostic> {
    let assumed = encoding.map_or_else(|| guess(bytes), |it| it.0);
    let (text, used, damaged) = assumed.decode(bytes);
    // Old DOS programs end a file with Ctrl+Z, and some pad it with zeros.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    let refuse = |message: String| {
        let hint = "save it again as text in UTF-8, or name a bank's encoding with --encoding";
        Diagnostic::error("encoding", path, message, hint).fixed_by(Fix::ChooseEncoding)
    };
    if is_binary(text) {
        return Err(refuse("is not a text file, or is UTF-16 with no byte order mark".to_owned()));
    }
    if damaged {
        let line = text.chars().take_while(|&it| it != '\u{fffd}').filter(|&it| it == '\n').count() + 1;
        return Err(refuse(format!("is not valid {}", used.name())).at_line(line));
    }
    let warning = (encoding.is_none() && used == assumed && used != UTF_8).then(|| {
        let message = format!("does not name its encoding, and was read as {}", used.name());
        let hint = "if letters look wrong, save it as UTF-8, or name a bank's encoding with --encoding";
        Diagnostic::warning("guessed-encoding", path, message, hint).fixed_by(Fix::ChooseEncoding)
    });
    Ok(Decoded { text: unify_line_ends(text), warning })
}

fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    // The detector answers UTF-8 for all valid UTF-8, but reads a few megabytes a second to get there.
    let Err(error) = str::from_utf8(bytes) else { return UTF_8 };
    let start = error.valid_up_to().saturating_sub(SAMPLE_BYTES / 2);
    let end = bytes.len().min(start + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}

/// A fixed-width export leaves a few zeros in its text; a picture or a program is full of control codes.
fn is_binary(text: &str) -> bool {
    let sample = &text.as_bytes()[..text.len().min(SAMPLE_BYTES)];
    let controls = sample.iter().filter(|byte| matches!(byte, 0..=8 | 14..=26)).count();
    text.contains('\0') && controls * 20 > sample.len()
}

fn unify_line_ends(text: &str) -> String {
    if !text.contains('\r') {
        return text.to_owned();
    }
    // A program that writes CRLF through a text-mode file on Windows doubles the CR.
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRENCH: &str = "Où est l’été ?\nÀ côté du café, 5 €\n";

    fn read(bytes: &[u8]) -> (String, bool) {
        let decoded = decode(Path::new("a.csv"), bytes, None).unwrap();
        (decoded.text, decoded.warning.is_some())
    }

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn a_mark_or_utf8_needs_no_guess() {
        let marked = format!("\u{feff}{FRENCH}");
        let files = [
            FRENCH.into(),
            marked.clone().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ];
        for bytes in files {
            assert_eq!(read(&bytes), (FRENCH.to_owned(), false));
        }
    }

    #[test]
    fn a_guess_is_right_and_announced() {
        for (encoding, text) in [
            (encoding_rs::WINDOWS_1252, FRENCH),
            (encoding_rs::WINDOWS_1253, "Ποια είναι η πρωτεύουσα της Γαλλίας;"),
            (encoding_rs::WINDOWS_1254, "Türkiye'nin başkenti hangi şehirdir? Doğru yanıtı seçin."),
            (encoding_rs::GBK, "法国的首都是哪个城市？"),
            (encoding_rs::WINDOWS_1251, "Какой город является столицей Франции?"),
            (encoding_rs::WINDOWS_1250, "Które miasto leży nad Wisłą i było stolicą państwa?"),
            (encoding_rs::SHIFT_JIS, "フランスの首都はどこですか。"),
        ] {
            assert_eq!(read(&encoding.encode(text).0), (text.to_owned(), true), "{}", encoding.name());
        }
    }

    #[test]
    fn a_named_encoding_overrides_the_guess() {
        let decoded = decode(Path::new("a"), b"f\xf5", Some("cp1250".parse().unwrap())).unwrap();
        assert_eq!((decoded.text.as_str(), decoded.warning), ("fő", None));
        let error = decode(Path::new("a"), b"a\nf\xf5", Some("utf8".parse().unwrap())).unwrap_err();
        assert_eq!((error.code, error.line), ("encoding", Some(2)));
    }

    #[test]
    fn utf16_with_no_mark_is_named_as_a_cause_and_read_when_asked_for() {
        let bytes = utf16(FRENCH, u16::to_le_bytes);
        let error = decode(Path::new("a"), &bytes, None).unwrap_err();
        assert_eq!((error.message.contains("UTF-16"), error.fix), (true, Some(Fix::ChooseEncoding)));
        assert_eq!(decode(Path::new("a"), &bytes, Some("utf16".parse().unwrap())).unwrap().text, FRENCH);
    }

    #[test]
    fn every_line_end_becomes_a_line_feed() {
        assert_eq!(read(b"a\r\nb\rc\r\r\nd\n\x1a").0, "a\nb\nc\nd\n");
    }

    #[test]
    fn a_picture_is_not_text() {
        assert!(decode(Path::new("a"), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", None).is_err());
    }
}
