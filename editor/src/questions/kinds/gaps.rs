//! The form of a text with gaps. Each gap has the small form of another kind.

use egui::{Frame, Ui};
use pokelenny_pack::{Body, Gap, Gaps, Kind, Part, RichText, Task, Typed};

use super::{number, single, typed};
use crate::questions::fields::{Fields, small_button};
use crate::questions::writing::format::GAP;
use crate::{theme, widgets};

const WAYS: [(Kind, &str); 3] =
    [(Kind::Typed, "Typed"), (Kind::Single, "Picked from a list"), (Kind::Number, "A number")];

pub(super) fn show(ui: &mut Ui, fields: &mut Fields, prompt: &mut RichText, task: &mut Gaps) {
    if task.gaps.is_empty() {
        widgets::hint(ui, "Write the whole text. Then select a word, and click Gap.");
    }
    let mut removed = None;
    for (index, gap) in task.gaps.iter_mut().enumerate() {
        fields.prefix = format!("Gap {}", index + 1);
        let frame = Frame::new()
            .fill(ui.visuals().faint_bg_color)
            .stroke((1.0, theme::LINE))
            .corner_radius(8)
            .inner_margin(8);
        frame.show(ui, |ui| {
            ui.horizontal(|ui| {
                widgets::badge(ui, &fields.prefix, theme::AMBER);
                way(ui, fields, gap);
                if widgets::from_right(ui, |ui| small_button(ui, "✕", &format!("Remove gap {}", index + 1)))
                {
                    removed = Some(index);
                }
            });
            match gap {
                Gap::Single(it) => single::show(ui, fields, it),
                Gap::Typed(it) => typed::show(ui, fields, it),
                Gap::Number(it) => number::show(ui, fields, it),
                _ => {}
            }
            fields.prefix.clear();
            fields.faults(ui, Part::Entry(index));
        });
    }
    if let Some(index) = removed {
        let (answer, mark) =
            (task.gaps.remove(index).answer(), prompt.markup().match_indices(GAP).nth(index));
        if let Some(at) = mark.map(|it| it.0) {
            prompt.markup_mut().replace_range(at..at + GAP.len(), answer.markup());
        }
        fields.label = "remove the gap";
    }
}

/// The menu of how a gap is filled.
fn way(ui: &mut Ui, fields: &mut Fields, gap: &mut Gap) {
    let task: Task = match gap.clone() {
        Gap::Single(it) => it.into(),
        Gap::Typed(it) => it.into(),
        Gap::Number(it) => it.into(),
        _ => return,
    };
    let Some(kind) = widgets::menu(ui, &fields.name("Kind"), task.kind(), WAYS) else { return };
    *gap = match Body::new(RichText::default(), task).with_kind(kind).task {
        Task::Single(it) => Gap::Single(it),
        Task::Typed(it) => Gap::Typed(it),
        Task::Number(it) => Gap::Number(it),
        _ => return,
    };
    fields.label = "change the gap";
}

/// Keeps each answer with its gap as the prompt changes from `old` to `new`. The answers of gaps that have gone
/// wait in `spare` for the next to come, so that cutting and pasting moves them.
pub(crate) fn follow([old, new]: [&str; 2], task: &mut Gaps, spare: &mut Vec<Gap>) {
    let start = old.floor_char_boundary(old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count());
    let alike =
        old[start..].bytes().rev().zip(new[start..].bytes().rev()).take_while(|(a, b)| a == b).count();
    let count = |text: &str| text.matches(GAP).count();
    let (before, after) = (count(&old[..start]), count(&old[old.ceil_char_boundary(old.len() - alike)..]));
    let blank = || Gap::Typed(Typed::default());
    task.gaps.resize_with(task.gaps.len().max(count(old)), blank);
    let come: Vec<_> = (before + after..count(new)).map(|_| spare.pop().unwrap_or_else(blank)).collect();
    let gone: Vec<_> = task.gaps.splice(before..count(old) - after, come).collect();
    spare.extend(gone.into_iter().rev());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_follows_its_gap_through_a_cut_and_a_paste() {
        let gaps = |answers: [&str; 3]| Gaps::new(answers.map(|it| Gap::Typed(Typed::new([it]))).into());
        let (mut task, mut spare) = (gaps(["a", "b", "c"]), Vec::new());
        let texts = ["é <gap>, <gap> è <gap>.", "é <gap> è <gap>.", "é <gap> è <gap>, <gap>."];
        texts.windows(2).for_each(|it| follow([it[0], it[1]], &mut task, &mut spare));
        assert_eq!(task, gaps(["a", "c", "b"]));
    }
}
