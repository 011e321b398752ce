//! What a cell holds besides its letters: styles, code, marks and pictures.

use pokelenny_pack::Inline;
use rust_xlsxwriter::{Format, FormatScript, FormatUnderline, Image, Workbook, Worksheet, XlsxError};

use super::workbooks::{SHEET, edited, ods_content};
use super::*;

/// A workbook of `rows`, whose cells a bar parts, after `change`.
pub(super) fn workbook(
    rows: &[&str],
    change: impl FnOnce(&mut Worksheet) -> Result<&mut Worksheet, XlsxError>,
) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    change(sheet.write_row_matrix(0, 0, rows.iter().map(|it| it.split('|'))).unwrap()).unwrap();
    workbook.save_to_buffer().unwrap()
}

/// A picture of one pixel in this shade of red.
pub(super) fn gif(red: u8) -> Vec<u8> {
    [b"GIF89a\x01\0\x01\0\x80\0\0", &[red][..], b"\0\0\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;"].concat()
}

fn image(red: u8) -> Image {
    Image::new_from_buffer(&gif(red)).unwrap()
}

/// The shade of each picture that the first question shows, in reading order.
fn shades(bank: &Bank) -> Vec<u8> {
    let shade = |it| {
        if let Inline::Picture { file, .. } = it { Some(bank.items[0].pictures[&file][13]) } else { None }
    };
    bank.items[0].body().inlines().into_iter().filter_map(shade).collect()
}

pub(super) fn styled() -> Vec<u8> {
    let (level, raised) = (Format::new(), Format::new().set_font_script(FormatScript::Superscript));
    let (bold, under) = (Format::new().set_bold(), Format::new().set_underline(FormatUnderline::Single));
    workbook(&["Question|A|B|Answer", "||B. 102|A"], |sheet| {
        let prompt = [
            (&level, "Which is "),
            (&bold, "not"),
            (&level, " <b> or $x$ "),
            (&under, "here"),
            (&level, "?"),
        ];
        sheet.write_rich_string(1, 0, &prompt)?.write_rich_string(
            1,
            1,
            &[(&level, "A. 10"), (&raised, "2")],
        )?;
        sheet.merge_range(3, 0, 4, 1, "", &level)?.set_row_hidden(5)
    })
}

#[test]
fn runs_are_kept_and_tags_beside_them_stay_text() {
    let item = &read(styled()).items[0];
    assert_eq!(
        (item.prompt.as_str(), &item.choices[..]),
        ("Which is not <b> or \\(x\\) here?", &["10²", "102"].map(String::from)[..])
    );
    assert!(
        item.body().prompt.markup().contains("<b>not</b>")
            && item.body().prompt.markup().contains("<u>here</u>")
    );
}

#[test]
fn runs_outlast_the_parting_of_a_cell() {
    let (level, low) = (Format::new(), Format::new().set_font_script(FormatScript::Subscript));
    let bank =
        read(workbook(&["Type|Question|Options|Answer", "|Water?||H2O", "match|Pair.", "gaps"], |sheet| {
            sheet.write_rich_string(
                1,
                2,
                &[(&level, "O"), (&low, "2"), (&level, "; H"), (&low, "2"), (&level, "O")],
            )?;
            sheet.write_rich_string(2, 2, &[(&level, "O"), (&low, "2"), (&level, " = gas; Fe = metal")])?;
            sheet.write_rich_string(3, 1, &[(&level, "Breathe [*O"), (&low, "2"), (&level, "|Fe].")])
        }));
    assert_eq!(
        bodies(&bank),
        [
            "Water? | O<sub>2</sub> | *H<sub>2</sub>O",
            "Pair. | O<sub>2</sub> → gas | Fe → metal",
            "Breathe <gap>. | [*O<sub>2</sub> | Fe]"
        ]
    );
}

#[test]
fn a_style_on_a_whole_cell_never_gives_the_answer_away() {
    let (bold, italic) = (Format::new().set_bold(), Format::new().set_italic());
    let bank = read(workbook(&["Question|A|B|Answer", "|Cod||B", "Fish?||Oak|A", "Cat?|||A"], |sheet| {
        sheet.write_with_format(1, 0, "Tree?", &bold)?.write_with_format(1, 2, "Oak", &bold)?;
        sheet.write_with_format(2, 1, "Cod", &italic)?.write_row_with_format(
            3,
            1,
            ["Felis", "Canis"],
            &italic,
        )
    }));
    assert_eq!(
        bodies(&bank),
        ["Tree? | Cod | *Oak", "Fish? | *Cod | Oak", "Cat? | *<i>Felis</i> | <i>Canis</i>"]
    );
}

#[test]
fn a_key_may_be_only_marked() {
    let rows =
        ["Question|A|B|C", "Tree?|Cod|Oak|Elk", "Fish?|Cod|Oak|Eel", "Big?|Ant|Bee|Elk", "Sky?|Red|Blue|Tan"];
    let marked = |format: Format, cells: [(u32, u16); 4]| {
        read(workbook(&rows, |sheet| {
            cells
                .into_iter()
                .try_fold(sheet, |sheet, (row, column)| sheet.set_cell_format(row, column, &format))
        }))
    };
    for format in [
        Format::new().set_bold(),
        Format::new().set_background_color("#C6EFCE"),
        Format::new().set_font_color("#FF0000"),
    ] {
        let bank = marked(format.clone(), [(1, 2), (2, 1), (2, 3), (3, 3)]);
        assert_eq!(
            bodies(&bank),
            ["Tree? | Cod | *Oak | Elk", "Fish? | +Cod | Oak | +Eel", "Big? | Ant | Bee | *Elk"]
        );
        assert!(warnings(&bank).contains(&"marked-key"));
        assert_skipped(&bank, &[(5, "no key")]);
        let column = marked(format, [(1, 1), (2, 1), (3, 1), (4, 1)]);
        assert_eq!((column.items.len(), warnings(&column)), (0, vec!["no-key-column"]));
    }
    assert_eq!(
        shown(&read("Question,A,B\nTree?,Cod,*Oak\nFish?,Cod*,Oak")),
        ["Tree? | Cod | *Oak", "Fish? | *Cod | Oak"]
    );
}

#[test]
fn formulas_code_and_tags_are_read_as_they_are_meant() {
    for (row, expected) in [
        ("What is $2^3$?,$8$,\\(6\\),A", "What is \\(2^3\\)? | *\\(8\\) | \\(6\\)"),
        ("Is $2 less than $5?,$3 less,No,A", "Is $2 less than $5? | *$3 less | No"),
        ("Next line?,\"    go()\",go(),A", "Next line? | *<pre>    go()</pre> | <pre>go()</pre>"),
        ("Tree?,   Oak,   Cod,A", "Tree? | *Oak | Cod"),
        (
            "\"Run:\n```sh\nif a\n  echo $a$\n```\nOutput?\",1,None,B",
            "Run:\n<pre>if a\n  echo $a$</pre>\nOutput? | 1 | *None",
        ),
    ] {
        assert_eq!(bodies(&read(format!("Question,A,B,Answer\n{row}"))), [expected]);
    }
    let bank = read(
        "Question,A,B,Answer\nWhat does <b>x</b> do in HTML?,<b>x</b>,<i>x</i>,A\nWhich makes text heavy?,<b>,<i>,A",
    );
    assert_eq!(
        shown(&bank),
        ["What does <b>x</b> do in HTML? | *<b>x</b> | <i>x</i>", "Which makes text heavy? | *<b> | <i>"]
    );
    let bank = read("Question,Answer,A,B\nWhich stops?,A,break;,go;\nWhich goes on?,B,end;,continue;");
    assert_eq!(answers(&bank), ["break;", "continue;"]);
}

#[test]
fn a_row_may_say_what_markup_it_is_written_in() {
    let rows = "Not <b>wet</b>?,Gobi,tags\nNot <em>wet</em>?,Gobi,HTML\nNot **wet**?,Gobi,markdown\nNot **wet**?,Gobi,";
    let bank = read(format!("Question,Answer,Markup\n{rows}"));
    let prompts = ["Not <b>wet</b>?", "Not <i>wet</i>?", "Not <b>wet</b>?", "Not **wet**?"];
    assert_eq!(bodies(&bank), prompts.map(|it| format!("{it} | =Gobi")));
}

pub(super) fn illustrated() -> Vec<u8> {
    workbook(&["Title", "Question|A|B|Answer|Why", "Which?|||A|So."], |sheet| {
        sheet.insert_image(0, 0, &image(9))?.insert_image(2, 6, &image(1).set_alt_text("A dot"))?;
        sheet.embed_image(2, 1, &image(2))?.insert_image_with_offset(1, 2, &image(3), 0, 18)?.insert_image(
            2,
            4,
            &image(4),
        )
    })
}

#[test]
fn a_picture_goes_with_the_cell_that_it_is_in_or_over() {
    let bank = read(illustrated());
    assert_eq!((shades(&bank), warnings(&bank)), (vec![1, 2, 3, 4], vec![]));
    assert_eq!(shown(&bank), ["Which?\n[picture: A dot] | *[picture] | [picture]"]);
    let lone = read(workbook(&["Question|A|B|Answer", "Red?|Yes|No|A"], |sheet| {
        sheet.insert_image(1, 1, &image(1))
    }));
    assert_eq!(shown(&lone), ["Red?\n[picture] | *Yes | No"]);
}

#[test]
fn wps_keeps_a_cells_picture_in_a_part_of_its_own() {
    let bytes = workbook(&["Question|Answer|Image", "Colour?|red"], |sheet| {
        sheet.write_formula(1, 2, "=DISPIMG(\"ID_1\",1)")
    });
    let mut parts = unzip(&bytes);
    let drawing = "<cellImages><pic><cNvPr name='ID_1'/><blip r:embed='rId1'/></pic></cellImages>";
    let links = "<Relationships><Relationship Id='rId1' Target='media/a.gif'/></Relationships>";
    parts.extend([
        ("xl/cellimages.xml".into(), drawing.into()),
        ("xl/_rels/cellimages.xml.rels".into(), links.into()),
    ]);
    parts.push(("xl/media/a.gif".into(), gif(7)));
    let parts: Vec<_> = parts.iter().map(|it| (it.0.as_str(), it.1.as_slice())).collect();
    assert_eq!(shades(&read(zip(&parts, CompressionMethod::Stored))), [7]);
}

#[test]
fn a_picture_may_be_named_by_its_file() {
    let bank = read(
        "Question,A,B,Answer,Image,Image B\nWho?,Al,Jo,A,art\\al.png,jo.jpg\nCat?,a.png,b.png,A,N/A,\nWhich file is a photo?,a.jpg,a.svg,A,,",
    );
    assert_eq!(
        bodies(&bank),
        [
            "Who?\n<img src=\"art/al.png\" alt=\"\"> | *Al | Jo\n<img src=\"jo.jpg\" alt=\"\">",
            "Cat? | *<img src=\"a.png\" alt=\"\"> | <img src=\"b.png\" alt=\"\">",
            "Which file is a photo? | *a.jpg | a.svg"
        ]
    );
}

#[test]
fn a_merged_area_of_any_size_costs_only_its_rows() {
    let bytes = edited(&styled(), SHEET, |xml| {
        String::from_utf8_lossy(&xml).replace("A4:B5", "A2:XFD4000000000").into()
    });
    assert_eq!(read(bytes).items.len(), 1);
}

/// Columns Question, Answer, A and B, as LibreOffice writes them.
pub(super) fn ods_styled() -> String {
    let styles = r##"<office:automatic-styles>
        <style:style style:name="up"><style:text-properties style:text-position="super 58%"/></style:style>
        <style:style style:name="b"><style:text-properties fo:font-weight="bold"/></style:style>
        <style:style style:name="ok"><style:table-cell-properties fo:background-color="#00ff00"/></style:style>
        </office:automatic-styles>"##;
    let rows = r#"<table:table-row table:visibility="collapse">
        <table:table-cell table:number-rows-spanned="2"><draw:frame><draw:image xlink:href="Pictures/a.gif"/><svg:title>A dot</svg:title></draw:frame>
          <text:p>Not <text:span text:style-name="b">small</text:span>?</text:p></table:table-cell><table:table-cell/>
        <table:table-cell table:style-name="ok"><text:p>10<text:span text:style-name="up">2</text:span></text:p></table:table-cell>
        <table:table-cell><text:p>one</text:p></table:table-cell></table:table-row>
        <table:table-row><table:covered-table-cell/><table:table-cell/><table:table-cell><text:p>Ant</text:p></table:table-cell>
        <table:table-cell table:style-name="ok"><text:p>Elk</text:p></table:table-cell></table:table-row>"#;
    ods_content(rows).replacen("<table:table ", &format!("{styles}<table:table "), 1)
}

#[test]
fn an_opendocument_sheet_keeps_all_the_same() {
    let bank = read(zip(
        &[("content.xml", ods_styled().as_bytes()), ("Pictures/a.gif", &gif(5))],
        CompressionMethod::Stored,
    ));
    let prompt = "Not <b>small</b>?\n<img src=\"a.gif\" alt=\"A dot\">";
    assert_eq!(
        bodies(&bank),
        [format!("{prompt} | *10<sup>2</sup> | one"), format!("{prompt} | Ant | *Elk")]
    );
    assert_eq!((shades(&bank), warnings(&bank)), (vec![5], vec!["marked-key", "hidden-row"]));
}
