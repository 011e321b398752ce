//! Drives the whole editor by its labels, with no window.

use std::path::Path;
use std::sync::Arc;

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{Node, Queryable};
use pokelenny_editor::{Document, Editor};
use pokelenny_pack::Body;
use pokelenny_pipeline::project::OpponentFile;

use crate::driver::wait_until;
use crate::files::{Sandbox, sheet};
use crate::pocket::Pocket;

pub(crate) const CTRL: Modifiers = Modifiers::COMMAND;
pub(crate) const RIVERS: &str = "/pocket/Rivers";

pub(crate) struct Desk(Harness<'static, Editor>);

impl Desk {
    pub(crate) fn start_screen(sandbox: &Sandbox) -> Self {
        Self::of(Editor::new(sandbox.path("data")))
    }

    /// Makes the project [`RIVERS`] in memory, where Ada and Ben ask three questions each.
    pub(crate) fn in_memory() -> (Self, Arc<Pocket>) {
        let pocket = Arc::new(Pocket::default());
        let mut desk = Self::on(&pocket);
        pocket.offer("/pocket/rivers.csv", sheet(&["Ada", "Ben"]));
        desk.click("Choose a file…");
        desk.click("Create");
        (desk, pocket)
    }

    /// The start screen of another editor on the same platform.
    pub(crate) fn on(pocket: &Arc<Pocket>) -> Self {
        Self::of(Editor::on(pocket.clone(), "/data".into()))
    }

    fn of(editor: Editor) -> Self {
        let builder = Harness::builder().with_size(vec2(1280.0, 800.0));
        let mut desk = Self(builder.build_state(|ctx, editor: &mut Editor| editor.show(ctx), editor));
        desk.settle();
        desk
    }

    pub(crate) fn open(sandbox: &Sandbox) -> Self {
        let mut desk = Self::start_screen(sandbox);
        let ctx = desk.0.ctx.clone();
        desk.editor().open(&ctx, &sandbox.root());
        desk.settle();
        desk
    }

    pub(crate) fn editor(&mut self) -> &mut Editor {
        self.0.state_mut()
    }

    pub(crate) fn document(&mut self) -> &mut Document {
        self.editor().document().expect("an open project")
    }

    pub(crate) fn opponent(&mut self, name: &str) -> OpponentFile {
        self.document().project().opponents().find(|it| it.name == name).expect("that opponent").clone()
    }

    /// The last of Ada's questions.
    pub(crate) fn body(&mut self) -> Body {
        self.opponent("Ada").questions.last().expect("a question").body()
    }

    /// Opens a menu, and clicks one of its items.
    pub(crate) fn choose(&mut self, menu: &str, item: &str) {
        self.click(menu);
        self.click(item);
    }

    /// Selects `words` in a field, with the arrow keys.
    pub(crate) fn select(&mut self, field: &str, words: &str) {
        let text = self.text_of(field);
        let start = text[..text.find(words).expect("those words")].chars().count();
        self.field(field).focus();
        self.settle();
        self.press(CTRL, Key::Home);
        for (modifiers, times) in [(Modifiers::NONE, start), (Modifiers::SHIFT, words.chars().count())] {
            let key = Event::Key {
                key: Key::ArrowRight,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers,
            };
            self.0.input_mut().events.extend(vec![key; times]);
        }
        self.settle();
    }

    pub(crate) fn drop_file(&mut self, path: &str) {
        self.0
            .input_mut()
            .dropped_files
            .push(egui::DroppedFile { path: Some(path.into()), ..Default::default() });
        self.settle();
    }

    /// Each map's name with its opponents' names.
    pub(crate) fn maps(&mut self) -> Vec<String> {
        let project = self.document().project();
        let name = |id: &String| project.opponent(id).map_or("?", |it| &it.name);
        let names = |ids: &[String]| ids.iter().map(name).collect::<Vec<_>>().join(" ");
        project.maps().iter().map(|map| format!("{}: {}", map.name, names(&map.opponents))).collect()
    }

    /// Lets input, the checks and the layout all take effect.
    pub(crate) fn settle(&mut self) {
        self.0.run_steps(2);
        self.editor().document().into_iter().for_each(Document::settle);
        self.0.run_steps(2);
    }

    pub(crate) fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    pub(crate) fn wait_for(&mut self, text: &str) {
        wait_until(&format!("{text} shows"), || {
            self.settle();
            self.shows(text)
        });
    }

    /// The topmost widget with this label.
    fn node<'a>(&'a self, label: &'a str) -> Node<'a> {
        self.0.get_all_by_label(label).last().expect("a widget")
    }

    fn centre(&self, label: &str) -> Pos2 {
        let rect = self.node(label).raw_bounds().expect("a widget with a place");
        pos2((rect.x0 + rect.x1) as f32 / 2.0, (rect.y0 + rect.y1) as f32 / 2.0)
    }

    pub(crate) fn send(&mut self, event: Event) {
        self.0.input_mut().events.push(event);
        self.0.step();
    }

    fn button(&mut self, pos: Pos2, pressed: bool) {
        self.send(Event::PointerMoved(pos));
        self.send(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }

    /// Clicks with the pointer, so a widget that is covered or out of view is missed.
    pub(crate) fn click(&mut self, label: &str) {
        let pos = self.centre(label);
        self.button(pos, true);
        self.button(pos, false);
        self.send(Event::PointerGone);
        self.settle();
    }

    /// Drags one widget onto the upper half of another.
    pub(crate) fn drag(&mut self, from: &str, to: &str) {
        let (from, to) = (self.centre(from), self.centre(to) - vec2(0.0, 4.0));
        self.button(from, true);
        self.send(Event::PointerMoved(from + vec2(20.0, 0.0)));
        self.button(to, false);
        self.settle();
    }

    pub(crate) fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.0.input_mut().modifiers = modifiers;
        for pressed in [true, false] {
            self.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        }
        self.0.input_mut().modifiers = Modifiers::NONE;
        self.settle();
    }

    /// Types into whatever has the focus; a line break is Enter.
    pub(crate) fn type_in(&mut self, text: &str) {
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                self.press(Modifiers::NONE, Key::Enter);
            }
            line.split_inclusive(' ').for_each(|word| self.send(Event::Text(word.to_owned())));
        }
        self.settle();
    }

    fn field<'a>(&'a self, name: &'a str) -> Node<'a> {
        let is_field = |it: &Node| matches!(it.role(), Role::TextInput | Role::MultilineTextInput);
        self.0.get_all_by_label(name).find(is_field).expect("a text field")
    }

    pub(crate) fn text_of(&self, field: &str) -> String {
        self.field(field).value().unwrap_or_default()
    }

    /// Replaces the text of a field.
    pub(crate) fn fill(&mut self, field: &str, text: &str) {
        self.field(field).focus();
        self.settle();
        self.press(CTRL, Key::A);
        self.type_in(text);
    }

    /// Answers the file dialog by typing a path, which a slash begins.
    pub(crate) fn pick(&mut self, path: &Path) {
        self.wait_for("Cancel");
        self.press(Modifiers::NONE, Key::Slash);
        self.press(CTRL, Key::A);
        self.type_in(&format!("{}\n", path.display()));
    }
}
