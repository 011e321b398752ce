//! Timing, and an editor with no window.

use std::error::Error;
use std::time::{Duration, Instant};

use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};
use pokelenny_editor::{Document, Editor};

pub(crate) type Outcome = Result<(), Box<dyn Error>>;

const RUNS: usize = 15;

pub(crate) fn report(measure: &str, time: Duration, target: &str) {
    println!("  {measure:<44}{:>9.1} ms  {target}", time.as_secs_f64() * 1e3);
}

pub(crate) fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// The median of `RUNS`.
pub(crate) fn median(mut run: impl FnMut(usize) -> Duration) -> Duration {
    let mut times: Vec<_> = (0..RUNS).map(&mut run).collect();
    times.sort();
    times[RUNS / 2]
}

/// The editor with everything but the drawing of its meshes.
pub(crate) struct Headless(pub(crate) Context, pub(crate) Editor);

impl Headless {
    pub(crate) fn frame(&mut self, modifiers: Modifiers, events: impl IntoIterator<Item = Event>) {
        let input = RawInput { modifiers, events: events.into_iter().collect(), ..input() };
        let output = self.0.run(input, |ctx| self.1.show(ctx));
        std::hint::black_box(self.0.tessellate(output.shapes, 1.0));
    }

    pub(crate) fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.frame(
            modifiers,
            [Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }],
        );
    }

    pub(crate) fn button(&mut self, pos: Pos2, pressed: bool) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        self.frame(
            modifiers,
            [Event::PointerMoved(pos), Event::PointerButton { pos, button, pressed, modifiers }],
        );
    }

    /// Where the widget with this label is.
    pub(crate) fn find(&mut self, label: &str) -> Result<Rect, String> {
        self.0.enable_accesskit();
        let output = self.0.run(input(), |ctx| self.1.show(ctx));
        self.0.disable_accesskit();
        let mut nodes = output.platform_output.accesskit_update.into_iter().flat_map(|it| it.nodes);
        let bounds = nodes.find(|it| it.1.label() == Some(label)).and_then(|it| it.1.bounds());
        let it = bounds.ok_or_else(|| format!("the editor shows no {label}"))?;
        Ok(Rect::from_x_y_ranges(it.x0 as f32..=it.x1 as f32, it.y0 as f32..=it.y1 as f32))
    }

    pub(crate) fn click(&mut self, label: &str) -> Result<(), String> {
        let pos = self.find(label)?.center();
        [true, false].into_iter().for_each(|pressed| self.button(pos, pressed));
        self.settle();
        Ok(())
    }

    pub(crate) fn type_in(&mut self, text: &str) {
        self.frame(Modifiers::NONE, [Event::Text(text.to_owned())]);
    }

    pub(crate) fn settle(&mut self) {
        self.1.document().into_iter().for_each(Document::settle);
        self.frame(Modifiers::NONE, []);
    }
}

fn input() -> RawInput {
    RawInput {
        screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0))),
        ..RawInput::default()
    }
}
