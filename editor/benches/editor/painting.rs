//! Painting a large map.

use std::path::Path;
use std::time::Duration;

use egui::{Context, Event, Key, Modifiers, Rect, vec2};
use pokelenny_editor::Editor;
use pokelenny_pack::Pos;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::layouts::{self, Scope};
use pokelenny_pipeline::map::edit::Kit;
use pokelenny_pipeline::project::Project;

use crate::headless::{Headless, Outcome, report, timed};

const SIDE: u32 = 256;
const STROKES: usize = 5;
/// The frames of a stroke: a second and a half.
const FRAMES: usize = 90;

/// Gives the first map a file of its own, which is its town over and over.
fn enlarge(project: &mut Project) -> Result<(), Diagnostic> {
    layouts::give_copy(project, 0)?;
    let town = layouts::open(project, 0, Scope::ThisMap)?;
    let (kit, [width, height]) = (Kit::of(&town), town.size());
    layouts::write(project, 0, town.resize(&kit, [SIDE; 2], [0; 2])?)?;
    let block = kit.copy(&town, Pos::new(0, 0), Pos::new(width - 1, height - 1));
    let mut canvas = layouts::open(project, 0, Scope::ThisMap)?;
    for top in (0..SIDE as i32).step_by(height as usize) {
        for left in (0..SIDE as i32).step_by(width as usize) {
            canvas.dab(&Vec::from_iter(block.at([left, top])));
        }
    }
    layouts::write(project, 0, canvas.commit()?)
}

/// Paints water, which blocks, so that walls and reach are worked out again on every frame.
pub(crate) fn measure(root: &Path, data: &Path) -> Outcome {
    let mut editor = Headless(Context::default(), Editor::new(data.to_owned()));
    editor.frame(Modifiers::NONE, []);
    editor.1.open(&editor.0, root);
    editor
        .1
        .document()
        .and_then(|it| it.edit("enlarge the map", enlarge))
        .ok_or("the map was not enlarged")?;
    editor.settle();
    ["Map", "Terrain", "Water"].into_iter().try_for_each(|label| editor.click(label))?;
    let view = editor.find("Map view")?.shrink(40.0);
    for (name, zooms) in [("all in view", 0), ("close up", 5)] {
        (0..zooms).for_each(|_| editor.press(Modifiers::NONE, Key::Z));
        let strokes = Vec::from_iter((0..STROKES).map(|index| stroke(&mut editor, view, index)));
        let strokes = strokes.into_iter().collect::<Result<Vec<_>, _>>()?;
        let mean = strokes.iter().flatten().sum::<Duration>() / (STROKES * (FRAMES + 1)) as u32;
        report(&format!("a frame of painting, {name}"), mean, "under 4");
        report(
            "  of which the one that ends a stroke",
            strokes.iter().map(|it| it[FRAMES]).sum::<Duration>() / STROKES as u32,
            "",
        );
    }
    Ok(editor.1.document().ok_or("the project did not open")?.save()?)
}

/// The time of each frame of a wavy stroke across the view. The last is the one in which the button goes up.
fn stroke(editor: &mut Headless, view: Rect, index: usize) -> Result<Vec<Duration>, &'static str> {
    let point = |frame: usize| {
        let along = frame as f32 / FRAMES as f32;
        view.lerp_inside(vec2(along, (index as f32 + 0.5 + 0.3 * (12.0 * along).sin()) / STROKES as f32))
    };
    let before = editor.1.document().ok_or("the project did not open")?.project().clone();
    let mut times = vec![timed(|| editor.button(point(0), true))];
    times.extend(
        (1..FRAMES).map(|frame| timed(|| editor.frame(Modifiers::NONE, [Event::PointerMoved(point(frame))]))),
    );
    times.push(timed(|| editor.button(point(FRAMES), false)));
    // The pause between two strokes, in which the checks and the new picture arrive.
    editor.settle();
    std::thread::sleep(Duration::from_millis(300));
    editor.settle();
    let has_painted = editor.1.document().is_some_and(|it| !it.project().changes_since(&before).is_empty());
    has_painted.then_some(times).ok_or("the stroke painted nothing")
}
