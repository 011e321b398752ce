//! Plays through the mirror, as a screen reader would, and measures each screen that it comes to.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use macroquad::prelude::*;
use pokelenny_pack::Pack;

use super::faults::{self, Limits};
use crate::gpu::{self, Output};
use crate::mirror::Role;
use crate::player::Classroom;
use crate::settings::Settings;
use crate::ui::{Input, Surface};
use crate::{App, Device, Host};

/// Pixels in a point.
const DENSITY: f32 = 2.0;

pub(super) struct Plan {
    pub(super) pack: Pack,
    /// In points.
    pub(super) sizes: Vec<[f32; 2]>,
    pub(super) limits: Limits,
    pub(super) settings: Settings,
    /// Where to put a picture of each screen, if there is a window.
    pub(super) pictures: Option<PathBuf>,
}

#[derive(Default)]
pub(super) struct Findings {
    pub(super) screens: BTreeSet<&'static str>,
    /// Each with the screen and size where it was first found.
    pub(super) faults: BTreeMap<String, String>,
    looks: usize,
}

/// A phone, whose player may be in a class.
pub(super) struct Phone(pub(super) Option<Classroom>);

impl Host for Phone {
    fn read(&mut self, _name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(None)
    }

    fn write(&mut self, _name: &str, _bytes: &[u8]) -> Result<(), String> {
        Ok(())
    }

    fn offer(&mut self, file_name: &str, _bytes: &[u8]) -> Result<String, String> {
        Ok(file_name.to_owned())
    }

    fn classroom(&mut self) -> Option<Classroom> {
        self.0.clone()
    }

    fn device(&mut self) -> Device {
        Device { has_mirror: true, has_voice: true, ..Device::default() }
    }
}

pub(super) struct Visitor {
    pub(super) app: App,
    pub(super) plan: Plan,
    pub(super) findings: Findings,
}

impl Visitor {
    pub(super) fn new(plan: Plan) -> Self {
        let app = Self::open(&plan, plan.pack.clone());
        Self { app, plan, findings: Findings::default() }
    }

    /// A new game of `pack`, at its title.
    pub(super) fn open(plan: &Plan, pack: Pack) -> App {
        let mut app = App::new(Arc::new(pack), Box::new(Phone(None)), 1);
        app.game.save.settings = Settings { read_aloud: true, ..plan.settings };
        app
    }

    fn frame(&mut self, points: [f32; 2], target: Option<RenderTarget>, seconds: f32) {
        let _ = self
            .app
            .advance(Surface { target, pixels: Vec2::from(points) * DENSITY, density: DENSITY }, seconds);
    }

    /// Lets whatever moves come to rest.
    pub(super) fn wait(&mut self) {
        (0..12).for_each(|_| self.frame(self.plan.sizes[0], None, 0.25));
    }

    /// The name of the screen.
    pub(super) fn screen(&self) -> &'static str {
        self.app.reflector.mirror.name
    }

    /// Measures the screen at each size.
    pub(super) fn look(&mut self) {
        self.wait();
        self.glance();
    }

    /// Measures it without waiting.
    pub(super) fn glance(&mut self) {
        self.frame(self.plan.sizes[0], None, 0.01);
        self.findings.screens.insert(self.screen());
        self.findings.looks += 1;
        for points @ [width, height] in self.plan.sizes.clone() {
            self.frame(points, None, 0.0);
            let ui = &self.app.ui;
            // Nobody touches what a gamepad presses.
            let limits =
                if ui.has_pad { Limits { target: 0.0, ..self.plan.limits } } else { self.plan.limits };
            let mut faults = faults::of(&ui.record.items, ui.screen, ui.scale / DENSITY, limits);
            let nameless = self.app.reflector.mirror.elements.iter().filter(|it| it.words.is_empty());
            faults.extend(nameless.map(|it| format!("{:?} has no name", it.handle)));
            let place = format!("{:02} {} {width}x{height}", self.findings.looks, self.screen());
            for fault in faults {
                self.findings
                    .faults
                    .entry(format!("{}: {fault}", self.screen()))
                    .or_insert_with(|| place.clone());
            }
            if let Some(path) = self.plan.pictures.as_ref().map(|it| it.join(format!("{place}.png"))) {
                std::fs::write(path, self.picture(points)).unwrap();
            }
        }
    }

    fn picture(&mut self, points: [f32; 2]) -> Vec<u8> {
        let size = Vec2::from(points) * DENSITY;
        let target = gpu::sized_target(&mut None, size);
        gpu::OUTPUT.set(Output::Shown);
        self.frame(points, Some(target.clone()), 0.0);
        gpu::OUTPUT.set(Output::Dropped);
        gpu::png(size.x as u32, size.y as u32, &gpu::read(&target)).unwrap()
    }

    pub(super) fn send(&mut self, input: Input) {
        self.app.input.push(input);
        self.frame(self.plan.sizes[0], None, 0.01);
    }

    /// Presses a key, and looks at what comes of it.
    pub(super) fn key(&mut self, key: KeyCode) {
        self.send(Input { key: Some(key), ..Input::default() });
        self.look();
    }

    pub(super) fn type_text(&mut self, text: &str) {
        text.chars().for_each(|it| self.send(Input { character: Some(it), ..Input::default() }));
    }

    /// Presses the first button whose name has `words` in it, and looks at what comes of it.
    pub(super) fn press(&mut self, words: &str) {
        let (elements, words) = (&self.app.reflector.mirror.elements, words.trim_matches(['▶', '◀', ' ']));
        let button =
            elements.iter().find(|it| matches!(it.role, Role::Button(_)) && it.words.contains(words));
        let names = || elements.iter().map(|it| &it.words).collect::<Vec<_>>();
        let handle =
            button.unwrap_or_else(|| panic!("{} has no {words:?} among {:?}", self.screen(), names())).handle;
        self.send(Input { focused: handle, pressed: handle, ..Input::default() });
        self.look();
    }

    /// Looks at the screen behind a button, and comes back.
    pub(super) fn peek(&mut self, words: &str) {
        self.press(words);
        self.back();
    }

    pub(super) fn back(&mut self) {
        self.send(Input { key: Some(KeyCode::Escape), ..Input::default() });
        self.wait();
    }

    /// Goes on by Enter until this screen shows.
    pub(super) fn go_on_to(&mut self, screen: &str) {
        for _ in 0..8 {
            if self.screen() == screen {
                return;
            }
            self.key(KeyCode::Enter);
        }
        panic!("Enter leads to {} and not to {screen}", self.screen());
    }
}
