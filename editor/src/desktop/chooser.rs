//! The file dialog on Linux, drawn inside the window: not every desktop there has one of its own.

use std::path::Path;
use std::sync::Arc;
use std::task::Poll;

use egui::{Align2, Context};
use egui_file_dialog::{DialogState, FileDialog};

use crate::platform::{Chooser, FileRequest, Wanted};
use crate::theme;

pub(super) fn open(FileRequest { title, folder, wanted }: FileRequest) -> Chooser {
    let dialog =
        FileDialog::new().title(title).initial_directory(folder).anchor(Align2::CENTER_CENTER, [0.0; 2]);
    let mut dialog = dialog.default_size([820.0, 460.0]).modal_overlay_color(theme::shade());
    match wanted {
        Wanted::Folder => dialog.pick_directory(),
        Wanted::File(kind, extensions) => {
            let fits = |path: &Path| {
                path.extension().is_some_and(|it| extensions.iter().any(|end| it.eq_ignore_ascii_case(end)))
            };
            dialog = dialog.add_file_filter(kind, Arc::new(fits)).default_file_filter(kind);
            dialog.pick_file();
        }
        Wanted::Target(name, formats) => {
            dialog = formats.iter().fold(dialog, |it, (name, end)| it.add_save_extension(name, end));
            if let Some((first, _)) = formats.first() {
                dialog = dialog.default_save_extension(first);
            }
            dialog = dialog.default_file_name(&name);
            dialog.save_file();
        }
    }
    Box::new(move |ctx| match show(ctx, &mut dialog) {
        DialogState::Open => Poll::Pending,
        DialogState::Picked(path) => Poll::Ready(Some(path)),
        _ => Poll::Ready(None),
    })
}

fn show(ctx: &Context, dialog: &mut FileDialog) -> DialogState {
    // The dialog is laid out for egui's own spacing.
    let ours = ctx.style();
    ctx.style_mut(|it| {
        (it.spacing.interact_size.y, it.spacing.button_padding) = (20.0, egui::vec2(6.0, 3.0));
        it.visuals.panel_fill = theme::PAPER;
        // It writes the chosen name in the selection's colour.
        it.visuals.selection.bg_fill = theme::BLUE.lerp_to_gamma(theme::SKY, 0.3);
        it.visuals.selection.stroke.color = theme::INK;
    });
    let state = dialog.update(ctx).state();
    ctx.set_style(ours);
    state
}
