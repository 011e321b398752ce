//! Choosing the part of a picture that is an opponent's portrait.

use egui::{
    Color32, Context, CursorIcon, Key, Modifiers, Rect, Sense, TextureHandle, Ui, Vec2, WidgetType, vec2,
};
use image::DynamicImage;
use pokelenny_files::picture;
use pokelenny_pack::Image;
use pokelenny_pipeline::files::Source;
use pokelenny_pipeline::project::Project;

use crate::command::Command;
use crate::document::Document;
use crate::{attach, figures, theme, widgets};

/// The longest side that is cropped from. An eighth of it still fills a portrait.
const DETAIL: u32 = 1_536;
/// The room that the picture is shown in, in points.
const STAGE: Vec2 = vec2(520.0, 380.0);
const HANDLE: f32 = 14.0;
/// The shortest side of the frame, as a share of the picture's.
const LEAST: f32 = 0.05;
/// What an arrow key moves or resizes the frame by, in the same unit.
const NUDGE: f32 = 0.02;
const WHOLE: Rect = Rect { min: egui::Pos2::ZERO, max: egui::pos2(1.0, 1.0) };

/// Decodes an opponent's portrait in the background, and then opens the dialog.
pub(super) fn begin(document: &mut Document, opponent: &str, name: &str) {
    let (opponent, path) = (opponent.to_owned(), attach::asset(name));
    let decode = move |project: Project| {
        let (image, orientation) = picture::decode_with_orientation(&path, &project.read(&path)?)?;
        let mut image = picture::shrink(image, DETAIL);
        image.apply_orientation(orientation);
        Ok(picture::packed(image.into_rgba8()))
    };
    document.in_background("Opening the portrait…", decode, move |document, picture| match picture {
        Ok(picture) => Command::Crop { opponent, picture }.send(&document.ctx),
        Err(error) => document.fail("Could not crop the portrait", error),
    });
}

/// The dialog.
pub(crate) struct Crop {
    opponent: String,
    picture: Image,
    texture: TextureHandle,
    /// What is kept, from 0 to 1 each way.
    frame: Rect,
}

impl Crop {
    /// It begins on a square at the top centre, which is where a face most often is.
    pub(crate) fn new(ctx: &Context, opponent: String, picture: Image) -> Self {
        let texture = figures::upload(ctx, &picture);
        let size = Vec2::splat(texture.size_vec2().min_elem() * 0.8) / texture.size_vec2();
        let frame = Rect::from_min_size(((Vec2::splat(1.0) - size) * vec2(0.5, 0.25)).to_pos2(), size);
        Self { opponent, picture, texture, frame }
    }

    /// Gives whether it has closed.
    pub(crate) fn show(&mut self, ctx: &Context, document: &mut Document) -> bool {
        let (clicked, escaped) = widgets::dialog(ctx, "Crop the portrait", STAGE.x, |ui| {
            self.nudge(ui);
            self.stage(ui);
            widgets::hint(
                ui,
                "Drag the frame or its corners. The arrow keys move it, and with Shift resize it.",
            );
            widgets::buttons(ui, true, &["Crop", "Cancel"])
        });
        if clicked == Some(0) {
            attach::cropped_portrait(document, &self.opponent, self.cropped());
        }
        clicked.is_some() || escaped
    }

    fn cropped(&self) -> DynamicImage {
        let Image { width, height, rgba } = &self.picture;
        let whole = image::RgbaImage::from_raw(*width, *height, rgba.to_vec()).unwrap_or_default();
        let [from, to] = [self.frame.min, self.frame.max].map(|it| it.to_vec2() * self.texture.size_vec2());
        let size = (to.ceil() - from.floor()).max(Vec2::splat(1.0));
        DynamicImage::from(whole).crop_imm(from.x as u32, from.y as u32, size.x as u32, size.y as u32)
    }

    fn nudge(&mut self, ui: &Ui) {
        for (key, way) in [
            (Key::ArrowLeft, -Vec2::X),
            (Key::ArrowRight, Vec2::X),
            (Key::ArrowUp, -Vec2::Y),
            (Key::ArrowDown, Vec2::Y),
        ] {
            if ui.input_mut(|input| input.consume_key(Modifiers::SHIFT, key)) {
                self.pull([true; 2], self.frame.max + way * NUDGE);
            } else if ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
                self.slide(way * NUDGE);
            }
        }
    }

    fn slide(&mut self, by: Vec2) {
        self.frame = self.frame.translate(by.clamp(-self.frame.min.to_vec2(), WHOLE.max - self.frame.max));
    }

    /// Moves a corner, which is on the far side of each axis or the near one.
    fn pull(&mut self, is_far: [bool; 2], to: egui::Pos2) {
        for (axis, is_far) in is_far.into_iter().enumerate() {
            if is_far {
                self.frame.max[axis] = to[axis].max(self.frame.min[axis] + LEAST).min(1.0);
            } else {
                self.frame.min[axis] = to[axis].min(self.frame.max[axis] - LEAST).max(0.0);
            }
        }
    }

    fn stage(&mut self, ui: &mut Ui) {
        let (stage, _) = ui.allocate_exact_size(vec2(ui.available_width(), STAGE.y), Sense::hover());
        let size = self.texture.size_vec2();
        let shown =
            Rect::from_center_size(stage.center(), size * (stage.shrink(HANDLE).size() / size).min_elem());
        let on_screen = egui::emath::RectTransform::from_to(WHOLE, shown);
        let frame = on_screen.transform_rect(self.frame);
        let painter = ui.painter();
        painter.rect_filled(stage, 8, theme::INK);
        painter.image(self.texture.id(), shown, WHOLE, Color32::from_gray(90));
        painter.image(self.texture.id(), frame, self.frame, Color32::WHITE);
        widgets::outline(painter, frame, theme::GOLD);

        let body = ui.interact(frame, ui.id().with("frame"), Sense::DRAG).on_hover_cursor(CursorIcon::Move);
        self.slide(widgets::named(body, WidgetType::Other, "Crop frame").drag_delta() / shown.size());
        for (name, is_far, corner, cursor) in [
            ("Top left corner", [false, false], frame.left_top(), CursorIcon::ResizeNwSe),
            ("Top right corner", [true, false], frame.right_top(), CursorIcon::ResizeNeSw),
            ("Bottom left corner", [false, true], frame.left_bottom(), CursorIcon::ResizeNeSw),
            ("Bottom right corner", [true, true], frame.right_bottom(), CursorIcon::ResizeNwSe),
        ] {
            let grip = Rect::from_center_size(corner, Vec2::splat(HANDLE));
            painter.rect(grip, 3, theme::GOLD, (1.5, theme::INK), egui::StrokeKind::Inside);
            let handle =
                ui.interact(grip.expand(6.0), ui.id().with(name), Sense::DRAG).on_hover_cursor(cursor);
            if let Some(pointer) = widgets::named(handle, WidgetType::Other, name).interact_pointer_pos() {
                self.pull(is_far, on_screen.inverse().transform_pos(pointer));
            }
        }
    }
}
