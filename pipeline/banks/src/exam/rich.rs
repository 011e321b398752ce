//! Lines as one of a question's texts.

use pokelenny_pack::{Block, Inline, RichText, Style, limits};

use super::line::Line;
use crate::cleaning::plain_spaces;
use crate::document::{OBJECT, Object, Role, Text};
use crate::draft::{Draft, Field};
use crate::markup::Markup;
use crate::note::Note;
use crate::reason::Reason;

/// The field that shows `lines`. If they have no formatting, it is in the `plain` markup.
pub(super) fn field(lines: &[Line], plain: Markup, draft: &mut Draft) -> Field {
    let lines: Vec<_> = lines.iter().filter(|it| !it.text.is_empty()).collect();
    let is_code = |line: &Line| {
        line.role == Role::Code
            || (lines.len() > 1 && line.rows.is_empty() && line.text.is_all(|it| it.style.code))
    };
    let is_plain = |line: &&Line| {
        line.prose().is_some()
            && line.text.objects().next().is_none()
            && line.text.runs().all(|it| it.1.style == Style::default())
    };
    draft
        .notes
        .extend(lines.iter().any(|it| it.text.runs().any(|it| it.1.is_struck)).then_some(Note::StruckOut));
    if lines.iter().all(is_plain) {
        return Field::new(running(&lines).as_str(), plain);
    }
    let mut blocks = Vec::new();
    for group in lines.chunk_by(|a, b| is_code(a) == is_code(b) && a.rows.is_empty() && b.rows.is_empty()) {
        blocks.push(if is_code(group[0]) {
            let code: Vec<_> = group.iter().map(|it| it.text.written("").replace('\t', "    ")).collect();
            Block::Code(vec![Inline::plain(
                code.iter().flat_map(|it| it.lines()).map(str::trim_end).collect::<Vec<_>>().join("\n"),
            )])
        } else if group[0].rows.is_empty() {
            Block::Text(inlines(&running(group), draft))
        } else {
            Block::Table(
                group[0].rows.iter().map(|row| row.iter().map(|it| inlines(it, draft)).collect()).collect(),
            )
        });
    }
    Field::new(RichText::from_blocks(&blocks).markup(), Markup::Rich)
}

/// `lines` as one text. A sentence that was only wrapped is on one line again.
fn running(lines: &[&Line]) -> Text {
    let indent = |line: &Line| line.as_str().len() - line.as_str().trim_start_matches([' ', '\t']).len();
    // Below a number, the text is indented by its width. More than that may be a program's.
    let margin = lines
        .iter()
        .skip(1)
        .map(|it| indent(it))
        .min()
        .filter(|_| !lines[0].as_str().ends_with([':', '{']))
        .unwrap_or(0);
    let mut text = Text::default();
    for (index, line) in lines.iter().enumerate() {
        let (above, own) =
            (text.as_str().rsplit('\n').next().unwrap_or_default(), line.as_str().trim_start());
        let is_code = |it: &str| it.contains(['=', '{', ';', '[']) || it.contains("()") || it.len() > 1_000;
        let is_wrapped = above.ends_with(|it: char| it.is_alphanumeric() || it == ',')
            && own.starts_with(char::is_lowercase)
            && !is_code(above)
            && !is_code(own)
            && line.offered().is_none()
            && lines[index.saturating_sub(1)].offered().is_none_or(|it| it.form.stop == ' ');
        let sign = if index == 0 {
            ""
        } else if is_wrapped {
            " "
        } else {
            "\n"
        };
        let start = if sign == "\n" { margin } else { indent(line) };
        text.push(sign, Default::default());
        text.append(&line.text.slice(start..line.as_str().len()));
    }
    text
}

fn inlines(text: &Text, draft: &mut Draft) -> Vec<Inline> {
    let mut runs = Vec::<(String, Style)>::new();
    for (run, format) in text.runs() {
        match runs.last_mut().filter(|it| it.1 == format.style) {
            Some(last) => last.0.push_str(run),
            None => runs.push((run.to_owned(), format.style)),
        }
    }
    let (mut objects, mut line) = (text.objects(), Vec::new());
    for (run, style) in runs {
        for (index, piece) in run.split(OBJECT).enumerate() {
            match if index > 0 { objects.next() } else { None } {
                Some(Object::Formula { tex, display }) => {
                    line.push(Inline::Formula { tex: tex.clone(), display: *display })
                }
                Some(Object::Picture(it)) => {
                    let bytes = it.bytes.clone().filter(|_| draft.item.pictures.len() <= limits::PICTURES);
                    line.push(draft.picture(&it.name, bytes, &it.alt));
                }
                Some(&Object::Lost(what, hint)) => draft.lost = Some(Reason::Malformed(what, hint)),
                None => {}
            }
            let text = plain_spaces(piece);
            line.extend(if style.code {
                vec![Inline::Text { text, style }]
            } else {
                Inline::with_formulas(&text, style)
            });
        }
    }
    line
}
