//! What is said and done where a browser keeps the projects.

use std::path::Path;
use std::time::Duration;

use egui::{Context, Frame, Margin, RichText, TopBottomPanel};
use pokelenny_pipeline::count;
use pokelenny_pipeline::project::{Ids, Project};

use crate::command::Command;
use crate::document::Results;
use crate::platform::{Keeping, Platform};
use crate::theme;
use crate::widgets::{buttons, dialog};

/// A band across the window, for as long as work is not being kept.
pub(super) fn warn(ctx: &Context, keeping: &Keeping) {
    let Some(trouble) = &keeping.trouble else { return };
    let frame = Frame::new().fill(theme::RED).inner_margin(Margin::symmetric(12, 7));
    TopBottomPanel::top("not kept").frame(frame).show_separator_line(false).show(ctx, |ui| {
        let text =
            format!("⚠ Your work is not being kept. {trouble} Save a copy before you close this page.");
        ui.label(RichText::new(text).font(theme::bold(14.0)).color(theme::PAPER));
    });
}

/// When a project was last saved as a file, which was this many seconds after 1970.
pub(super) fn last_copy(ctx: &Context, keeping: &Keeping, copied: Option<u64>) -> String {
    let Some(copied) = copied else { return "No copy saved as a file yet".to_owned() };
    ctx.request_repaint_after(Duration::from_secs(60));
    format!("Copy saved as a file {}", ago(keeping.date.as_secs().saturating_sub(copied)))
}

fn ago(seconds: u64) -> String {
    let unit = [(86_400, "day"), (3_600, "hour"), (60, "minute")].into_iter().find(|it| seconds >= it.0);
    unit.map_or("just now".to_owned(), |(length, name)| {
        format!("{} ago", count((seconds / length) as usize, name))
    })
}

/// Gives whether it has closed.
pub(super) fn ask_to_delete(ctx: &Context, folder: &Path) -> bool {
    let (clicked, escaped) = dialog(ctx, "Delete this project?", 460.0, |ui| {
        let name = folder.file_name().unwrap_or_default().display();
        ui.label(format!("“{name}” will be gone from this browser for good."));
        ui.label("So will its class's results, unless another copy of it is here.");
        ui.label("Copies that you have saved as files stay.");
        buttons(ui, true, &["Keep it", "Delete it"])
    });
    if clicked == Some(1) {
        Command::Delete(folder.to_owned()).send(ctx);
    }
    clicked.is_some() || escaped
}

/// Copies of one project share their results, which go with the last of them.
pub(super) fn delete(platform: &dyn Platform, data_dir: &Path, folder: &Path) {
    let (store, home) = (platform.store(), platform.documents());
    let results_of = |folder: &Path| {
        Project::open_in(store.clone(), folder, Ids::seeded(0)).ok().map(|it| Results::folder(data_dir, &it))
    };
    let results = results_of(folder);
    store.remove_all(folder).ok();
    let is_shared = store.names(&home).iter().any(|name| results_of(&home.join(name)) == results);
    if let Some(results) = results.filter(|_| !is_shared) {
        store.remove(&results.with_extension("json")).ok();
        store.remove_all(&results).ok();
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_age_is_given_in_its_largest_unit() {
        let said = [59, 60, 7_199, 3 * 86_400].map(super::ago);
        assert_eq!(said, ["just now", "1 minute ago", "1 hour ago", "3 days ago"]);
    }
}
