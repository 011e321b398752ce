//! Word, OpenDocument text and web pages.

use super::*;
use crate::KeyFound;

const NUMBERING: &str = "<w:numbering><w:abstractNum w:abstractNumId='0'>\
    <w:lvl w:ilvl='0'><w:start w:val='1'/><w:numFmt w:val='decimal'/><w:lvlText w:val='%1.'/></w:lvl>\
    <w:lvl w:ilvl='1'><w:start w:val='1'/><w:numFmt w:val='lowerLetter'/><w:lvlText w:val='%2)'/></w:lvl>\
    </w:abstractNum><w:num w:numId='1'><w:abstractNumId w:val='0'/></w:num></w:numbering>";

pub(super) const FLAT_ODT: &str = "<?xml version='1.0'?><office:document><office:automatic-styles>\
    <style:style style:name='T1'><style:text-properties fo:background-color='#ffff00'/></style:style>\
    <text:list-style style:name='L1'><text:list-level-style-number text:level='1' style:num-format='1' style:num-suffix='.'/>\
    <text:list-level-style-number text:level='2' style:num-format='a' style:num-suffix=')'/></text:list-style>\
    </office:automatic-styles><office:body><office:text><text:h>Woods</text:h><text:list text:style-name='L1'>\
    <text:list-item><text:p>Tree?</text:p><text:list><text:list-item><text:p>Cod</text:p></text:list-item>\
    <text:list-item><text:p><text:span text:style-name='T1'>Oak</text:span></text:p></text:list-item></text:list>\
    </text:list-item></text:list></office:text></office:body></office:document>";

pub(super) const PAGE: &str =
    "<!DOCTYPE html><h2>Woods</h2><ol><li>Tree?<ol type='a'><li>Cod<li style='color:green'>Oak</ol></ol>";

/// A Word file with this body, a list of two levels and one picture.
pub(super) fn word(body: &str) -> Vec<u8> {
    let document = format!("<w:document><w:body>{body}</w:body></w:document>");
    let parts: [(&str, &[u8]); 4] = [
        ("word/document.xml", document.as_bytes()),
        ("word/numbering.xml", NUMBERING.as_bytes()),
        (
            "word/_rels/document.xml.rels",
            b"<Relationships><Relationship Id='r1' Target='media/leaf.png'/></Relationships>",
        ),
        ("word/media/leaf.png", b"leaf"),
    ];
    zip(&parts, CompressionMethod::Stored)
}

fn run(properties: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>")
}

fn item(level: usize, content: &str) -> String {
    format!(
        "<w:p><w:pPr><w:numPr><w:ilvl w:val='{level}'/><w:numId w:val='1'/></w:numPr></w:pPr>{content}</w:p>"
    )
}

/// Two questions: one with a picture and a lowered digit, and one with an equation. Their keys are at the end.
pub(super) fn word_body() -> String {
    let picture = "<w:r><w:drawing><wp:docPr descr='A leaf'/><a:blip r:embed='r1'/></w:drawing></w:r>";
    let half = "<m:oMath><m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>";
    let row = |cells: [&str; 3]| {
        format!(
            "<w:tr>{}</w:tr>",
            cells.map(|it| format!("<w:tc><w:p>{}</w:p></w:tc>", run("", it))).concat()
        )
    };
    [
        item(0, &[&run("", "Gas?"), &run("<w:vanish/>", " It is b."), picture].concat()),
        item(1, &format!("<w:del>{}</w:del>{}", run("", "Tin"), run("", "He"))),
        item(1, &(run("", "O") + &run("<w:vertAlign w:val='subscript'/>", "2"))),
        item(0, &run("", "Half?")),
        item(1, half),
        item(1, &run("", "2")),
        format!("<w:tbl>{}{}</w:tbl>", row(["Question", "1", "2"]), row(["Answer", "b", "a"])),
    ]
    .concat()
}

#[test]
fn word_gives_its_numbers_pictures_and_equations() {
    let bank = read(word(&word_body()));
    assert_eq!(answers(&bank), ["O₂", "\\(\\frac{1}{2}\\)"]);
    let first = &bank.items[0];
    assert!(
        first.choices[0] == "He"
            && !first.prompt.contains("It is")
            && first.pictures.contains_key("leaf.png")
    );
    assert_eq!(bank.items[1].source.lines().next(), Some((4, "2. Half?")));
}

#[test]
fn formatting_is_a_key_and_is_taken_off() {
    for (mark, how) in [
        ("<w:b/>", KeyFound::Bold),
        ("<w:u w:val='single'/>", KeyFound::Underline),
        ("<w:i/>", KeyFound::Italic),
        ("<w:color w:val='FF0000'/>", KeyFound::Colour),
        ("<w:highlight w:val='yellow'/>", KeyFound::Colour),
    ] {
        let plain = "<w:b w:val='0'/><w:color w:val='1A1A1A'/>";
        let bank = read(word(
            &[item(0, &run("", "Tree?")), item(1, &run(plain, "Cod")), item(1, &run(mark, "Oak"))].concat(),
        ));
        assert_eq!((bodies(&bank), bank.items[0].key_found), (vec!["Tree? | Cod | *Oak".to_owned()], how));
    }
}

#[test]
fn opendocument_and_a_page_read_as_word_does() {
    for file in [
        FLAT_ODT.into(),
        zip(&[("content.xml", FLAT_ODT.as_bytes())], CompressionMethod::Deflated),
        PAGE.into(),
    ] {
        let bank = read(file);
        assert_eq!(bodies(&bank), ["Tree? | Cod | *Oak"]);
        assert_eq!(
            (bank.items[0].category.as_deref(), bank.items[0].key_found),
            (Some("Woods"), KeyFound::Colour)
        );
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_the_way_out() {
    let old_office = |stream: &str| {
        let mut bytes = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".to_vec();
        bytes.resize(512, 0);
        [bytes, stream.bytes().flat_map(|it| [it, 0]).collect()].concat()
    };
    let stored = |name, xml: &str| zip(&[(name, xml.as_bytes())], CompressionMethod::Stored);
    for (file, words) in [
        (b"%PDF-1.7".to_vec(), "save it as .docx"),
        (b"{\\rtf1 1. Tree?}".to_vec(), "Save As"),
        (old_office("WordDocument"), "Save As"),
        (old_office("EncryptedPackage"), "no password"),
        (
            zip(
                &[("content.xml", b"\xff"), ("META-INF/manifest.xml", b"<manifest:encryption-data/>")],
                CompressionMethod::Stored,
            ),
            "no password",
        ),
        (word(&word_body())[..900].to_vec(), "cut short"),
        (stored("word/document.xml", "<!DOCTYPE w [<!ENTITY a 'aa'>]><w>&a;</w>"), "entities"),
        (word(&"<w:tbl>".repeat(100)), "limit of 64"),
    ] {
        let error = read_with(file, "").unwrap_err();
        assert!(format!("{} {}", error.message, error.hint).contains(words), "{error}");
    }
}
