//! The window: input, drawing, sleeping when idle, and handing over to a play-test.
//!
//! The panels make no macroquad calls.

mod canvas;
mod input;
mod renderer;

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use egui::{Event, FullOutput, OutputCommand, RawInput, Rect, ViewportId, vec2};
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::{
    KeyCode, get_dropped_files, is_key_down, is_key_pressed, is_quit_requested, prevent_quit,
};
use macroquad::miniquad::{self, window};
use macroquad::window::next_frame;
use pokelenny_pipeline::project::MANIFEST;
use pokelenny_scenes::{App, Flow, Start, open_window, window_conf};

use crate::desktop::Desktop;
use crate::desktop::alarm::Alarm;
use crate::desktop::display::Display;
use crate::platform::{Pasted, Platform};
use crate::shell::{Editor, PlayTest};
use canvas::Canvas;
use input::Input;
use renderer::Renderer;

/// A burst of input is worked through for this long before a frame is shown.
const CATCH_UP: Duration = Duration::from_millis(40);
/// On a busy computer, the F5 that ends a play-test can reach the editor this much later, and must not start another.
const ECHO: Duration = Duration::from_millis(300);
/// The smallest layout, in points. A smaller window shows it scaled down.
const SMALLEST: egui::Vec2 = vec2(1024.0, 600.0);

/// Runs the editor until it is closed. With no `folder`, it opens the current one if that is a project.
///
/// It fails, with a sentence for the user, only where no window can be opened.
pub fn run(folder: Option<PathBuf>, data_dir: PathBuf) -> Result<(), String> {
    // The window is found by its first title, so no other may have it.
    let title = format!("PokéLenny Editor ({})", std::process::id());
    open_window(conf(&title), async move {
        let mut window = Window::new(title);
        let mut editor = Editor::on(window.platform.clone(), data_dir);
        let here = window.platform.store().exists(MANIFEST.as_ref()).then(|| ".".into());
        if let Some(folder) = folder.or(here) {
            editor.open(&window.ctx, &folder);
        }
        let mut next_play = Duration::ZERO;
        while !editor.has_quit() {
            window.frame(&mut editor);
            next_frame().await;
            window
                .renderer
                .news
                .take()
                .into_iter()
                .for_each(|prompt| announce(&format!("Preview: {prompt}")));
            if let Some(test) = editor.take_play_test().filter(|_| window.platform.now() >= next_play) {
                window.play(test, &mut editor).await;
                next_play = window.platform.now() + ECHO;
            }
        }
    })
}

fn conf(title: &str) -> Conf {
    let platform = miniquad::conf::Platform {
        blocking_event_loop: true,
        linux_wm_class: "pokelenny-editor",
        ..Default::default()
    };
    let update_on = Some(UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    });
    let game = window_conf(title);
    Conf { miniquad_conf: miniquad::conf::Conf { platform, ..game.miniquad_conf }, update_on, ..game }
}

struct Window {
    ctx: egui::Context,
    canvas: Canvas,
    renderer: Renderer,
    input: Input,
    alarm: Alarm,
    display: Option<Display>,
    platform: Arc<dyn Platform>,
    title: String,
    /// What the clipboard is known to have held last.
    clipboard: Option<String>,
}

impl Window {
    fn new(title: String) -> Self {
        prevent_quit();
        let ctx = egui::Context::default();
        let (display, strokes) = Display::attach(&title).unzip();
        // On X11 miniquad counts the window's first size in pixels, however small they are.
        if let Some(display) = display.as_ref().filter(|_| window::dpi_scale() > 1.0) {
            let size = egui::Vec2::from(window::screen_size());
            let size = (size * window::dpi_scale()).min(display.size() * 0.9).max(size);
            window::set_window_size(size.x as u32, size.y as u32);
        }
        Self {
            canvas: Canvas::new(),
            renderer: Renderer::default(),
            input: Input::new(strokes),
            alarm: Alarm::new(&ctx, display.clone()),
            clipboard: None,
            platform: Arc::new(Desktop::new(display.clone())),
            ctx,
            display,
            title,
        }
    }

    fn frame(&mut self, editor: &mut Editor) {
        self.collect_input();
        if is_quit_requested() {
            editor.request_quit(&self.ctx);
        }
        self.guard_clipboard();
        let began = self.platform.now();
        let mut output = self.pass(editor);
        while !self.input.is_idle() && self.platform.now() - began < CATCH_UP && !editor.is_leaving() {
            let later = self.pass(editor);
            output.append(later);
        }
        let delay =
            output.viewport_output.get(&ViewportId::ROOT).map_or(Duration::MAX, |it| it.repaint_delay);
        self.renderer.render(&self.ctx, &mut self.canvas);
        self.canvas.draw(&self.ctx, output);
        self.retitle(editor.title());
        self.alarm.set(if self.input.is_idle() && !editor.is_leaving() { delay } else { Duration::ZERO });
    }

    fn collect_input(&mut self) {
        self.canvas.discard_input();
        self.input.collect(self.canvas.subscriber());
    }

    fn pass(&mut self, editor: &mut Editor) -> FullOutput {
        let size = egui::Vec2::from(window::screen_size());
        // In eighths, because each scale draws every glyph afresh.
        let scale = window::dpi_scale().min(((size / SMALLEST).min_elem() * 8.0).floor().max(4.0) / 8.0);
        let pixels_per_point = scale * self.ctx.zoom_factor();
        let (mut events, modifiers) = self.input.next_batch(pixels_per_point);
        if let [Event::Paste(text)] = &mut events[..] {
            self.clipboard = match self.platform.paste() {
                Some(Pasted::Text(text)) => Some(text),
                // A field that takes pictures asks for one when its paste is empty.
                _ => None,
            };
            *text = self.clipboard.clone().unwrap_or_default();
        }
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(egui::Pos2::ZERO, size / pixels_per_point)),
            time: Some(self.platform.now().as_secs_f64()),
            max_texture_side: Some(pokelenny_pack::limits::IMAGE_SIDE as usize),
            modifiers,
            events,
            dropped_files: get_dropped_files().into_iter().map(dropped).collect(),
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);
        let mut output = self.ctx.run(input, |ctx| editor.show(ctx));
        for command in output.platform_output.commands.drain(..) {
            if let OutputCommand::CopyText(text) = command {
                self.platform.copy(&text);
                self.clipboard = Some(text);
            }
        }
        output
    }

    /// macroquad's own UI empties the clipboard at the start of each frame in which Ctrl+C or Ctrl+X is down.
    fn guard_clipboard(&self) {
        let down = |keys: [KeyCode; 2]| keys.into_iter().any(|key| is_key_down(key) || is_key_pressed(key));
        if let Some(text) = &self.clipboard
            && down([KeyCode::LeftControl, KeyCode::RightControl])
            && down([KeyCode::C, KeyCode::X])
        {
            self.platform.copy(text);
        }
    }

    fn retitle(&mut self, title: String) {
        if let Some(display) = self.display.as_ref().filter(|_| title != self.title) {
            display.set_title(&title);
        }
        self.title = title;
    }

    /// Runs the game in this window until it quits or F5 is pressed.
    async fn play(&mut self, test: PlayTest, editor: &mut Editor) {
        let title = format!("Play-test: {} (F5 returns to the editor)", test.pack.title);
        self.display.iter().for_each(|display| display.mute(true));
        window::set_mouse_cursor(miniquad::CursorIcon::Default);
        let start = Start { map: test.map, opponent: test.opponent };
        let mut app = match test.thing {
            Some(place) => App::play_test_beside(test.pack, test.map, place, self.platform.entropy()),
            None => App::play_test(test.pack, start, self.platform.entropy()),
        };
        let (mut playing, mut leaving, mut screen) = (true, false, "");
        while playing {
            // Only once F5 is up again, or the editor would take it for another play-test.
            leaving |= is_key_pressed(KeyCode::F5);
            playing = app.frame() == Flow::Continue && (!leaving || is_key_down(KeyCode::F5));
            if is_quit_requested() {
                editor.request_quit(&self.ctx);
                playing = false;
            }
            self.collect_input();
            self.input.clear();
            window::schedule_update();
            next_frame().await;
            self.retitle(title.clone());
            if std::mem::replace(&mut screen, app.screen()) != screen {
                let asked = app.run().round().map(|(.., question)| format!(": {}", question.prompt));
                announce(&format!("{screen}{}", asked.unwrap_or_default()));
            }
        }
        macroquad::camera::set_default_camera();
        self.display.iter().for_each(|display| display.mute(false));
    }
}

fn dropped(file: macroquad::DroppedFile) -> egui::DroppedFile {
    egui::DroppedFile { path: file.path, bytes: file.bytes.map(Into::into), ..Default::default() }
}

/// Says what has come on the screen, for a script that has set `POKELENNY_ANNOUNCE`.
fn announce(line: &str) {
    if std::env::var_os("POKELENNY_ANNOUNCE").is_some() {
        // A listener that has gone away is no reason to stop.
        let _ = writeln!(std::io::stdout(), "{line}");
    }
}
