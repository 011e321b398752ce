//! A question of any kind: its prompt, its way of answering and its feedback. What is long first shrinks, and
//! then scrolls.

use macroquad::prelude::*;
use pokelenny_pack::{Body, Deal, Grade, Inline, Picture, Response, RichText};
use pokelenny_rules::quiz::Reward;
use pokelenny_words::tr;

use super::answer::{self, GAP, Page, Way};
use super::viewer::Viewer;
use crate::ui::{Layout, Style, Ui, color};

/// Sizes of the prompt's text, each with the most height that it gives a picture, from the first choice down.
const FITS: [(f32, f32); 5] = [(20.0, 300.0), (20.0, 230.0), (18.5, 230.0), (17.5, 200.0), (17.5, 160.0)];
const BONUS_STRIP: f32 = 28.0;
/// The margin inside the feedback's box.
const INSET: f32 = 11.0;

/// How far a question has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stand {
    Open,
    /// The response has just been judged.
    Answered,
    /// It was missed earlier, and is being gone over.
    Reviewed,
}

/// A size of text, and the height that it comes to.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    size: f32,
    tallest: f32,
    /// Without the feedback's box.
    pub(super) open: f32,
    pub(super) with_feedback: f32,
}

/// What the player did with the question.
pub(super) enum Deed {
    Submit,
    Enlarge(Viewer),
}

pub(super) struct QuestionPanel {
    body: Body,
    way: Box<dyn Way>,
    stand: Stand,
    marks: Vec<(usize, Grade)>,
    /// Whether the response is the player's own. A review that has none shows the key.
    is_given: bool,
    /// What a right answer pays, if this is the bonus question.
    pub(super) bonus: Option<Reward>,
    pub(super) letters: Vec<char>,
    /// Where a tap enlarges each picture, as of the last frame.
    lenses: Vec<(String, Rect)>,
}

impl QuestionPanel {
    pub(super) fn new(body: Body, deal: &Deal, given: Option<&Response>, stand: Stand) -> Self {
        let response = given.cloned().or_else(|| (stand != Stand::Open).then(|| body.task.key(deal)));
        let way = answer::way(&body, deal, response.as_ref());
        let marks = response.map(|it| body.task.marks(&it)).unwrap_or_default();
        let (letters, lenses) = (Vec::new(), Vec::new());
        Self { body, way, stand, marks, is_given: given.is_some(), bonus: None, letters, lenses }
    }

    pub(super) fn response(&self) -> Option<Response> {
        self.way.response()
    }

    /// Whether the response is given with a button of its own.
    pub(super) fn needs_confirming(&self) -> bool {
        !self.way.hint().is_empty()
    }

    pub(super) fn is_typed(&self) -> bool {
        self.way.is_typed()
    }

    pub(super) fn has_pictures(&self) -> bool {
        !self.pictures().is_empty()
    }

    /// The name and the alt text of each picture that shows.
    fn pictures(&self) -> Vec<(String, String)> {
        let mut body = self.body.clone();
        if self.stand == Stand::Open {
            body.explanation = RichText::default();
        }
        let picture = |it| if let Inline::Picture { file, alt } = it { Some((file, alt)) } else { None };
        body.inlines().into_iter().filter_map(picture).collect()
    }

    /// The largest text that `suits` in `width`, else the smallest.
    pub(super) fn fit(&mut self, ui: &mut Ui, width: f32, suits: impl Fn(&Fit) -> bool) -> Fit {
        let mut measure = |(size, tallest): (f32, f32)| {
            let size = ui.reading(if ui.wants_large_text() { FITS[0].0 } else { size });
            let mut fit =
                Fit { size, tallest: tallest.min(ui.screen.h * 0.55), open: 0.0, with_feedback: 0.0 };
            let [above, dock, feedback] = self.heights(ui, fit, width);
            (fit.open, fit.with_feedback) = (above + dock - GAP, above + dock + feedback);
            fit
        };
        let [larger @ .., smallest] = FITS;
        larger.into_iter().map(&mut measure).find(suits).unwrap_or_else(|| measure(smallest))
    }

    /// The heights of the part that scrolls, of the dock, and of the feedback's box.
    fn heights(&mut self, ui: &mut Ui, fit: Fit, width: f32) -> [f32; 3] {
        let (rect, (mut page, mut parts)) = (Rect::new(0.0, 0.0, width, 0.0), self.open(fit));
        ui.unseen(|ui| {
            [Parts::above, Parts::dock, Parts::feedback].map(|it| it(&mut parts, ui, &mut page, rect))
        })
    }

    fn open(&mut self, Fit { size, tallest, .. }: Fit) -> (Page<'_>, Parts<'_>) {
        let Self { body, way, stand, marks, is_given, bonus, letters, .. } = self;
        let ink = if bonus.is_some() { color::INK } else { color::PAPER };
        let marks = (*stand != Stand::Open).then_some(&marks[..]);
        let page = Page { size, tallest, ink, marks, letters, ..Page::default() };
        (page, Parts { body, way: way.as_mut(), stand: *stand, is_given: *is_given, bonus: *bonus })
    }

    /// Draws the question in `view`.
    pub(super) fn draw(&mut self, ui: &mut Ui, fit: Fit, view: Rect) -> Option<Deed> {
        let viewer = self.enlarged(ui);
        let ([above, dock, feedback], stand) = (self.heights(ui, fit, view.w), self.stand);
        let (mut page, mut parts) = self.open(fit);
        // Until the feedback needs it, the choices share the spare room.
        let shown = match stand {
            Stand::Open => 0.0,
            Stand::Answered if !ui.is_covered => ui.progress(ui.focus.age, 0.25),
            _ => 1.0,
        };
        let spare = view.h + GAP - above - dock;
        page.spare = spare.max(0.0).lerp((spare - GAP - feedback).max(0.0), shown);
        if stand == Stand::Answered && ui.focus.age <= ui.dt {
            // The feedback comes into view as far as it can without pushing the right answer out.
            ui.unseen(|ui| parts.above(ui, &mut page, Rect { y: 0.0, ..view }));
            ui.focus.scroll = page.first_right.filter(|_| !page.is_all_right()).unwrap_or(above);
        }
        let is_docked = dock <= view.h * 0.55;
        let below = if stand == Stand::Open { dock - GAP } else { feedback };
        let pinned = if is_docked && dock > 0.0 && spare < 0.0 { dock } else { 0.0 };
        let (window, height) = (Rect { h: view.h - pinned, ..view }, above + below - pinned);
        page.scrolls = height > window.h + 0.5;
        ui.scrolled(window, height, |ui, mut rest| {
            rest.cut_top(parts.above(ui, &mut page, rest));
            if stand != Stand::Open {
                ui.clipped(view, |ui| parts.feedback(ui, &mut page, rest));
            } else if pinned == 0.0 {
                parts.dock(ui, &mut page, rest);
            }
        });
        if pinned > 0.0 {
            page.scrolls = false;
            parts.dock(ui, &mut page, Rect { y: window.bottom() + GAP, ..view });
        }
        let Page { submits, lenses, .. } = page;
        self.lenses = lenses;
        viewer.map(Deed::Enlarge).or(submits.then_some(Deed::Submit))
    }

    /// Takes a tap on a picture, or the key for the pictures.
    fn enlarged(&self, ui: &mut Ui) -> Option<Viewer> {
        let tapped = self.lenses.iter().find(|(_, place)| ui.clicked(*place)).map(|(source, _)| source);
        let is_letter = !ui.typing.is_under_way() && ui.input.take_letter('z', KeyCode::Z);
        if tapped.is_none() && !is_letter && ui.input.key != Some(KeyCode::F2) {
            return None;
        }
        let mut pictures = self.pictures();
        // The designer's order would give the answer away, so pictures come as they are on the screen.
        pictures.sort_by_key(|(file, _)| {
            self.lenses.iter().position(|(source, _)| source == file).ok_or(file.clone())
        });
        Viewer::new(pictures, tapped)
    }
}

/// The parts of a question. Each draws from the top of its rectangle, and returns its height.
struct Parts<'a> {
    body: &'a Body,
    way: &'a mut dyn Way,
    stand: Stand,
    is_given: bool,
    bonus: Option<Reward>,
}

impl Parts<'_> {
    fn above(&mut self, ui: &mut Ui, page: &mut Page, rect: Rect) -> f32 {
        let mut rest = rect;
        if let Some(Reward { xp, hp }) = self.bonus {
            let strip = rest.cut_top(if rect.w < 480.0 { 40.0 } else { BONUS_STRIP });
            rest.cut_top(6.0);
            ui.fill(strip, color::DARK_RED);
            let offer = tr!("bonus-question", xp, hp);
            ui.label(&offer, Style::new(17.0, color::GOLD).bold().centered(), strip);
        }
        rest.cut_top(self.way.prompt(ui, page, &self.body.prompt, rest) + 1.5 * GAP);
        if self.stand == Stand::Open {
            if !self.way.hint().is_empty() && ui.hidden == 0.0 {
                let shade = if self.bonus.is_some() { color::DARK_RED } else { color::MIST };
                let style = Style::new(page.smaller_by(4.0), shade).centered();
                let height = ui.paragraph(self.way.hint(), style, rest.offset(vec2(0.0, -GAP / 2.0)));
                rest.cut_top(height + GAP);
            }
            rest.cut_top(self.way.ask(ui, page, rest));
        } else {
            rest.cut_top(self.way.mark(ui, page, rest));
        }
        if self.stand == Stand::Reviewed {
            rest.cut_top(answer::leftovers(ui, page, &self.way.leftovers(), rest));
        }
        rest.y - rect.y
    }

    fn dock(&mut self, ui: &mut Ui, page: &mut Page, rect: Rect) -> f32 {
        if self.stand == Stand::Open { self.way.dock(ui, page, rect) } else { 0.0 }
    }

    fn feedback(&mut self, ui: &mut Ui, page: &mut Page, rect: Rect) -> f32 {
        let is_right = page.is_all_right();
        let (verdict, shade) = match (self.stand, self.is_given && !is_right) {
            (_, true) => (tr!("verdict-wrong", legend = self.way.legend()), color::DARK_RED),
            (Stand::Reviewed, false) => (tr!("verdict-key").to_owned(), color::DARK_GREEN),
            (_, false) => (tr!("verdict-right").to_owned(), color::DARK_GREEN),
        };
        let (heading, style) =
            (Style::new(page.smaller_by(2.0), shade).bold(), Style::new(page.smaller_by(3.0), color::INK));
        let mut words =
            Rect { x: rect.x + 1.5 * INSET, y: rect.y + INSET - 1.0, w: rect.w - 3.0 * INSET, h: 0.0 };
        let explanation = &self.body.explanation;
        let above = ui.text_height(&verdict, heading, words.w);
        let height = above + ui.unseen(|ui| page.prose(ui, explanation, style, words).height) + 2.0 * INSET;
        ui.panel(Picture::Button, Rect { h: height, ..rect });
        ui.paragraph(&verdict, heading, words.cut_top(above));
        page.prose(ui, explanation, style, words);
        height
    }
}
