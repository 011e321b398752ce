//! What the question's panel asks of each way of answering.

use macroquad::prelude::Rect;
use pokelenny_pack::{Response, RichText};
use pokelenny_words::tr;

use super::page::Page;
use crate::ui::Ui;

/// One way of answering. It holds what the player has entered so far.
///
/// Whatever draws does so from the top of its `rect`, and returns the height that it took.
pub(in crate::quiz) trait Way {
    /// What has been entered, if anything has.
    fn response(&self) -> Option<Response>;

    /// What to do, in a line. Empty where one press answers, and no Answer button is needed.
    fn hint(&self) -> &'static str;

    /// How to read the marks on a wrong response.
    fn legend(&self) -> &'static str {
        tr!("legend-compare")
    }

    /// Whether any of it is typed.
    fn is_typed(&self) -> bool {
        false
    }

    /// What was on offer, and shows neither in the response nor in the key.
    fn leftovers(&self) -> Vec<&RichText> {
        Vec::new()
    }

    fn prompt(&mut self, ui: &mut Ui, page: &mut Page, prompt: &RichText, rect: Rect) -> f32 {
        page.prose(ui, prompt, page.on_ground(0.0), rect).height
    }

    /// Draws what follows the prompt, while the question is open.
    fn ask(&mut self, _ui: &mut Ui, _page: &mut Page, _rect: Rect) -> f32 {
        0.0
    }

    /// Draws what stays in view while the rest scrolls, while the question is open.
    fn dock(&mut self, _ui: &mut Ui, _page: &mut Page, _rect: Rect) -> f32 {
        0.0
    }

    /// Draws the response beside the right one.
    fn mark(&mut self, _ui: &mut Ui, _page: &mut Page, _rect: Rect) -> f32 {
        0.0
    }
}
