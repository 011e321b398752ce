//! The system's own file dialog, on Windows and macOS.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::task::Poll;

use crate::platform::{Chooser, FileRequest, Wanted};
use crate::widgets;

pub(super) fn open(request: FileRequest) -> Chooser {
    let (title, mut request, answer) = (request.title, Some(request), Arc::new(OnceLock::new()));
    Box::new(move |ctx| {
        if let Some(request) = request.take() {
            let (answer, ctx) = (answer.clone(), ctx.clone());
            let run = move || answer.set(ask(request)).into_iter().for_each(|()| ctx.request_repaint());
            // Windows would hand miniquad its messages in mid-frame. A Mac shows dialogs only from this thread.
            if cfg!(windows) { drop(std::thread::spawn(run)) } else { run() }
        }
        answer.get().cloned().map_or_else(
            || {
                widgets::dialog(ctx, title, 420.0, |ui| {
                    ui.label("The file dialog is open in a window of its own.")
                });
                Poll::Pending
            },
            Poll::Ready,
        )
    })
}

fn ask(FileRequest { title, folder, wanted }: FileRequest) -> Option<PathBuf> {
    let dialog = rfd::FileDialog::new().set_title(title).set_directory(folder);
    match wanted {
        Wanted::Folder => dialog.pick_folder(),
        Wanted::File(kind, extensions) => dialog.add_filter(kind, extensions).pick_file(),
        Wanted::Target(name, formats) => {
            let dialog = formats.iter().fold(dialog, |it, (name, end)| it.add_filter(*name, &[end]));
            dialog.set_file_name(name).save_file()
        }
    }
}
