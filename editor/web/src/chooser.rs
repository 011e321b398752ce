//! File dialogs: the browser's own for a file to read, and for one to write only a choice of format.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::task::Poll;

use egui::{Button, Context, Frame, Modal, Ui};
use pokelenny_editor::platform::{Chooser, FileRequest, Wanted};

use crate::letters::Outgoing;
use crate::port;
use crate::shelf::DOWNLOADS;

/// Filled when the browser's dialog has closed.
pub(crate) type Answer = Arc<Mutex<Option<Option<PathBuf>>>>;

pub(crate) fn open(FileRequest { title, wanted, .. }: FileRequest, answer: Answer) -> Chooser {
    let extensions = match wanted {
        Wanted::Target(name, formats) => return target(title, Path::new(DOWNLOADS).join(name), formats),
        Wanted::File(_, extensions) => extensions,
        Wanted::Folder => &[],
    };
    port::post(&Outgoing::Pick { extensions });
    Box::new(move |ctx| match answer.lock().ok().and_then(|mut it| it.take()) {
        Some(path) => Poll::Ready(path),
        None => ask(ctx, title, |ui| {
            ui.label("Your browser's file dialog is open.");
            None
        }),
    })
}

fn target(title: &'static str, path: PathBuf, formats: &'static [(&str, &str)]) -> Chooser {
    Box::new(move |ctx| match formats {
        [] => Poll::Ready(Some(path.clone())),
        _ => ask(ctx, title, |ui| {
            let clicked = formats.iter().filter(|(name, end)| wide_button(ui, &format!("{name} (.{end})")));
            Vec::from_iter(clicked).first().map(|(_, end)| path.with_extension(end))
        }),
    })
}

fn ask(
    ctx: &Context,
    title: &str,
    contents: impl FnOnce(&mut Ui) -> Option<PathBuf>,
) -> Poll<Option<PathBuf>> {
    let modal = Modal::new("file dialog".into()).frame(Frame::window(&ctx.style()).inner_margin(22));
    let shown = modal.show(ctx, |ui| {
        ui.set_width(360.0);
        ui.heading(title);
        let path = contents(ui);
        ui.separator();
        (path, wide_button(ui, "Cancel"))
    });
    let is_closed = shown.should_close();
    match shown.inner {
        (None, false) if !is_closed => Poll::Pending,
        (path, _) => Poll::Ready(path),
    }
}

fn wide_button(ui: &mut Ui, text: &str) -> bool {
    ui.add_sized([ui.available_width(), 36.0], Button::new(text)).clicked()
}
