//! Hosting a game for a class: the running server, and the dialog with its links.

use egui::{Color32, Context, Label, Rect, RichText, Sense, Ui, Vec2, WidgetType, vec2};
use pokelenny_pipeline::diagnostic::Diagnostic;
use qrcode::{Color, QrCode};

use super::recent;
use crate::document::Document;
use crate::platform::{Links, Platform, Server};
use crate::{theme, widgets};

const CODE_SIDE: f32 = 250.0;

/// A class server, which stops when this is dropped.
pub(super) struct Hosting {
    game: String,
    server: Server,
    /// Once it is serving, with the code of the pupils' link.
    links: Option<(Links, Option<QrCode>)>,
    pub(super) is_shown: bool,
}

impl Hosting {
    /// Serves the project as it is saved.
    pub(super) fn start(ctx: &Context, document: &Document) -> Result<Self, Diagnostic> {
        let server = document.platform.host(document.project().root(), ctx)?;
        Ok(Self { game: recent::name(document.project()), server, links: None, is_shown: true })
    }

    /// The button for the status bar, which brings the links back.
    pub(super) fn status(&mut self, ui: &mut Ui) {
        let text =
            RichText::new(format!("● Hosting {:.30}", self.game)).font(theme::bold(13.0)).color(theme::GREEN);
        self.is_shown |= ui.add(egui::Button::new(text).fill(theme::wash(theme::GREEN))).clicked();
    }

    /// Fails once the server has stopped.
    pub(super) fn poll(&mut self) -> Result<(), Diagnostic> {
        if let Some(links) = (self.server)().transpose()? {
            let code = QrCode::new(&links.join).ok();
            self.links = Some((links, code));
        }
        Ok(())
    }

    /// Gives whether the server is to stop.
    pub(super) fn show(&mut self, ctx: &Context, platform: &dyn Platform) -> bool {
        let (clicked, escaped) = widgets::dialog(ctx, &format!("Hosting {}", self.game), 760.0, |ui| {
            match &self.links {
                None => drop(ui.label("Starting the class server…")),
                Some((links, code)) => drop(ui.horizontal_top(|ui| {
                    code.iter().for_each(|it| paint_code(ui, it));
                    ui.add_space(10.0);
                    ui.vertical(|ui| directions(ui, platform, links));
                })),
            }
            widgets::buttons(ui, true, &["Keep hosting", "Stop hosting"])
        });
        self.is_shown = clicked.is_none() && !escaped;
        clicked == Some(1)
    }
}

fn directions(ui: &mut Ui, platform: &dyn Platform, links: &Links) {
    let buttons = |ui: &mut Ui, open: &str, name: &str, link: &str| {
        ui.horizontal(|ui| {
            let failed = egui::Id::new(("no browser", name));
            if ui.button(open).clicked() && !platform.open_link(link) {
                ui.data_mut(|data| data.insert_temp(failed, ()));
            }
            if widgets::named(ui.button("Copy its link"), WidgetType::Button, &format!("Copy {name}"))
                .clicked()
            {
                ui.ctx().copy_text(link.to_owned());
            }
            if ui.data(|data| data.get_temp::<()>(failed)).is_some() {
                widgets::hint(ui, "No browser opened.");
            }
        });
    };
    widgets::caption(ui, "Pupils on this network scan the code, or open");
    ui.add(Label::new(RichText::new(&links.join).font(theme::bold(22.0)).color(theme::NAVY)).wrap());
    buttons(ui, "Open the game", "the pupils' link", &links.join);
    ui.add_space(6.0);
    // The other links hold the teacher's key, and this window may be on the projector.
    widgets::caption(ui, "For you alone");
    buttons(ui, "Open the live report", "the report's link", &links.teacher);
    buttons(ui, "Open the projector's view", "the projector's link", &links.projector);
    ui.add_space(6.0);
    widgets::hint(
        ui,
        "Hosting ends when you close the editor. Answers are kept for the next time. After a correction, save the \
         project and click \"Load the corrected game\" in the report.",
    );
}

/// Black on white with a margin, in whole pixels, as cameras need it.
fn paint_code(ui: &mut Ui, code: &QrCode) {
    const MARGIN: usize = 4;
    let modules = (code.width() + 2 * MARGIN) as f32;
    let module = (CODE_SIDE * ui.pixels_per_point() / modules).floor() / ui.pixels_per_point();
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(module * modules), Sense::hover());
    ui.painter().rect_filled(rect, 6, Color32::WHITE);
    let mut mesh = egui::Mesh::default();
    for (index, _) in code.to_colors().into_iter().enumerate().filter(|it| it.1 == Color::Dark) {
        let cell = vec2((index % code.width() + MARGIN) as f32, (index / code.width() + MARGIN) as f32);
        mesh.add_colored_rect(
            Rect::from_min_size(rect.min + cell * module, Vec2::splat(module)),
            Color32::BLACK,
        );
    }
    ui.painter().add(mesh);
    widgets::named(response, WidgetType::Label, "QR code of the pupils' link");
}
