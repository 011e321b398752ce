//! The window's loop: input, drawing, sleeping when idle, and handing over to a play-test.
//!
//! The panels make no macroquad calls.

mod canvas;
mod queue;
mod renderer;

use std::sync::Arc;
use std::time::Duration;

use egui::{Event, FullOutput, OutputCommand, RawInput, Rect, ViewportId, vec2};
use macroquad::input::{KeyCode, is_key_down, is_key_pressed, is_quit_requested, prevent_quit};
use macroquad::miniquad::{self, window};
use macroquad::window::next_frame;
use pokelenny_scenes::{App, Flow, Start};

use crate::command::{Command, Purpose};
use crate::platform::{Happening, Pasted, Platform, Surface};
use crate::shell::{Editor, PlayTest};
use canvas::Canvas;
use queue::Queue;
use renderer::Renderer;

/// A burst of input is worked through for this long before a frame is shown.
const CATCH_UP: Duration = Duration::from_millis(40);
/// On a busy computer, the F5 that ends a play-test can reach the editor this much later, and must not start another.
const ECHO: Duration = Duration::from_millis(300);
/// The smallest layout, in points. A smaller window shows it scaled down.
const SMALLEST: egui::Vec2 = vec2(1024.0, 600.0);

/// Runs `editor` in the macroquad window that is open, until it quits.
pub async fn run_on(surface: impl Surface + 'static, ctx: egui::Context, mut editor: Editor) {
    prevent_quit();
    let mut window = Window {
        ctx,
        canvas: Canvas::new(),
        renderer: Renderer::default(),
        input: Queue::default(),
        surface: Box::new(surface),
        platform: editor.platform(),
        title: String::new(),
    };
    let mut next_play = Duration::ZERO;
    while !editor.has_quit() {
        let mut output = window.passes(&mut editor);
        if let Some(test) = editor.take_play_test().filter(|_| window.platform.now() >= next_play) {
            // The game takes this very frame.
            output.shapes.clear();
            window.canvas.draw(&window.ctx, output);
            window.play(test, &mut editor).await;
            next_play = window.platform.now() + ECHO;
            continue;
        }
        window.draw(output, &editor);
        next_frame().await;
        if let Some(prompt) = window.renderer.news.take() {
            window.surface.announce(&format!("Preview: {prompt}"));
        }
    }
}

struct Window {
    ctx: egui::Context,
    canvas: Canvas,
    renderer: Renderer,
    input: Queue,
    surface: Box<dyn Surface>,
    platform: Arc<dyn Platform>,
    title: String,
}

impl Window {
    /// Works through the input.
    fn passes(&mut self, editor: &mut Editor) -> FullOutput {
        self.collect();
        if is_quit_requested() {
            editor.request_quit(&self.ctx);
        }
        let began = self.platform.now();
        let mut output = self.pass(editor);
        while !self.input.is_idle() && self.platform.now() - began < CATCH_UP && !editor.is_leaving() {
            let later = self.pass(editor);
            output.append(later);
        }
        output
    }

    fn draw(&mut self, output: FullOutput, editor: &Editor) {
        let pause = match output.viewport_output.get(&ViewportId::ROOT) {
            _ if !self.input.is_idle() || editor.is_leaving() => Duration::ZERO,
            viewport => viewport.map_or(Duration::MAX, |it| it.repaint_delay),
        };
        let (wishes, pixels_per_point) = (output.platform_output.clone(), output.pixels_per_point);
        self.renderer.render(&self.ctx, &mut self.canvas);
        self.canvas.draw(&self.ctx, output);
        self.retitle(editor.title());
        self.surface.present(&wishes, pixels_per_point, pause);
    }

    /// Takes in what has happened, and gives whether any of it ends a play-test.
    fn collect(&mut self) -> bool {
        self.canvas.discard_input();
        let happenings = self.surface.collect();
        let has = |happening| happenings.contains(&happening);
        let (is_lent, hands_out) = (has(Happening::FontLent), has(Happening::HandOut));
        let ends_play = is_lent || hands_out || has(Happening::Return);
        is_lent.then(|| Command::FindFonts.send(&self.ctx));
        hands_out.then(|| Command::Pick(Purpose::WebPage).send(&self.ctx));
        self.input.extend(happenings);
        ends_play
    }

    fn pass(&mut self, editor: &mut Editor) -> FullOutput {
        let size = egui::Vec2::from(window::screen_size());
        // In eighths, because each scale draws every glyph afresh.
        let scale = self.surface.scale().min(((size / SMALLEST).min_elem() * 8.0).floor().max(4.0) / 8.0);
        let pixels_per_point = scale * self.ctx.zoom_factor();
        let (mut events, modifiers) = self.input.next_batch(pixels_per_point);
        // A field that takes pictures asks for one when its paste is empty.
        if let [Event::Paste(text)] = &mut events[..]
            && let Some(Pasted::Text(pasted)) = self.platform.paste()
        {
            *text = pasted;
        }
        let dropped = |path| egui::DroppedFile { path: Some(path), ..Default::default() };
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(egui::Pos2::ZERO, size / pixels_per_point)),
            time: Some(self.platform.now().as_secs_f64()),
            max_texture_side: Some(pokelenny_pack::limits::IMAGE_SIDE as usize),
            modifiers,
            events,
            dropped_files: self.input.dropped.drain(..).map(dropped).collect(),
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);
        let mut output = self.ctx.run(input, |ctx| editor.show(ctx));
        for command in output.platform_output.commands.drain(..) {
            if let OutputCommand::CopyText(text) = command {
                self.platform.copy(&text);
            }
        }
        output
    }

    fn retitle(&mut self, title: String) {
        if title != self.title {
            self.surface.set_title(&title);
        }
        self.title = title;
    }

    /// Runs the game in this window until it quits or F5 is pressed.
    async fn play(&mut self, test: PlayTest, editor: &mut Editor) {
        let title = format!("Play-test: {} (F5 returns to the editor)", test.pack.title);
        self.surface.set_playing(true);
        window::set_mouse_cursor(miniquad::CursorIcon::Default);
        let start = Start { map: test.map, opponent: test.opponent };
        let mut app = match test.thing {
            Some(place) => App::play_test_beside(test.pack, test.map, place, self.platform.entropy()),
            None => App::play_test(test.pack, start, self.platform.entropy()),
        };
        let (mut playing, mut leaving, mut screen) = (true, false, "");
        while playing {
            // In the first frame, F5 is the one that began it.
            leaving |= self.collect() || (is_key_pressed(KeyCode::F5) && !screen.is_empty());
            self.input.clear();
            // Only once F5 is up again, or the editor would take it for another play-test.
            playing = app.frame() == Flow::Continue && (!leaving || is_key_down(KeyCode::F5));
            if is_quit_requested() {
                editor.request_quit(&self.ctx);
                playing = false;
            }
            window::schedule_update();
            next_frame().await;
            self.retitle(title.clone());
            if std::mem::replace(&mut screen, app.screen()) != screen {
                let asked = app.run().round().map(|(.., question)| format!(": {}", question.prompt));
                self.surface.announce(&format!("{screen}{}", asked.unwrap_or_default()));
            }
        }
        macroquad::camera::set_default_camera();
        self.surface.set_playing(false);
    }
}
