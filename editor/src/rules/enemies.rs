//! Reaper mode's enemies, bosses and bonus conditions.

use std::path::Path;

use egui::{Button, ComboBox, Image, RichText, Ui, WidgetType};
use pokelenny_pack::reaper::{Condition, Enemy, Operator, Parity, ReaperRules};
use pokelenny_pipeline::project::Ids;

use super::form::Form;
use crate::document::Document;
use crate::{figures, theme, widgets};

/// The folder, below `assets`, whose pictures an enemy can have.
const ART: &str = "art/reaper";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum List {
    #[default]
    Enemies,
    Bosses,
    Conditions,
}

impl List {
    fn key(self) -> &'static str {
        ["enemies", "bosses", "conditions"][self as usize]
    }

    fn noun(self) -> &'static str {
        ["enemy", "boss", "condition"][self as usize]
    }

    fn names(self, rules: &ReaperRules) -> Vec<String> {
        match self {
            Self::Enemies => rules.enemies.iter().map(|it| it.name.clone()).collect(),
            Self::Bosses => rules.bosses.iter().map(|it| it.name.clone()).collect(),
            Self::Conditions => rules.conditions.iter().map(|it| it.name.clone()).collect(),
        }
    }
}

/// Which entry is being edited.
#[derive(Default)]
pub(super) struct Roster {
    list: List,
    index: usize,
}

impl Roster {
    /// Picks the entry that a key such as `bosses[2].hp` lies in.
    pub(super) fn pick(&mut self, key: &str) {
        let mut parts = key.split(['[', ']']);
        let name = parts.next();
        if let Some(list) =
            [List::Enemies, List::Bosses, List::Conditions].into_iter().find(|it| Some(it.key()) == name)
        {
            *self = Self { list, index: parts.next().and_then(|it| it.parse().ok()).unwrap_or(0) };
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        form: &Form<'_>,
        document: &Document,
        rules: &mut ReaperRules,
    ) {
        self.index = self.index.min(self.list.names(rules).len().saturating_sub(1));
        widgets::card(ui, |ui| {
            self.chips(
                ui,
                form,
                rules,
                List::Enemies,
                "Enemies: the first is level 1, then they come at random",
            );
            self.chips(ui, form, rules, List::Bosses, "Bosses, in the order in which they come");
            self.chips(ui, form, rules, List::Conditions, "Bonus conditions: each boss draws one");
        });
        let key = format!("{}[{}]", self.list.key(), self.index);
        widgets::card(ui, |ui| match self.list {
            List::Conditions => {
                self.tools(ui, &mut rules.conditions, 0);
                if let Some(it) = rules.conditions.get_mut(self.index) {
                    condition(ui, form, &key, it);
                }
            }
            List::Enemies | List::Bosses => {
                let enemies = if self.list == List::Bosses { &mut rules.bosses } else { &mut rules.enemies };
                self.tools(ui, enemies, 1);
                if let Some(it) = enemies.get_mut(self.index) {
                    enemy(ui, form, document, &key, it);
                }
            }
        });
    }

    fn chips(&mut self, ui: &mut Ui, form: &Form<'_>, rules: &mut ReaperRules, list: List, caption: &str) {
        widgets::caption(ui, caption);
        let row = ui.horizontal_wrapped(|ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            for (index, name) in list.names(rules).iter().enumerate() {
                let text = match form.has_fault_in(&format!("{}[{index}]", list.key())) {
                    true => RichText::new(format!("⚠ {name}")).color(theme::RED),
                    false => RichText::new(name),
                };
                if ui.add(toggle(text, (self.list, self.index) == (list, index))).clicked() {
                    *self = Self { list, index };
                }
            }
            widgets::icon_button(ui, true, "+", &format!("Add {}", list.noun()))
        });
        if row.inner.clicked() {
            *self = Self { list, index: list.names(rules).len() };
            add(form.ids, rules, list);
        }
        form.check(ui, list.key(), &row.inner);
    }

    /// The heading, and buttons that move and delete the entry. The list keeps its `fewest`.
    fn tools<T>(&mut self, ui: &mut Ui, entries: &mut Vec<T>, fewest: usize) {
        let (noun, index) = (self.list.noun(), self.index);
        ui.horizontal(|ui| {
            ui.heading(if entries.is_empty() { "None yet".to_owned() } else { format!("This {noun}") });
            widgets::from_right(ui, |ui| {
                if ui.add_enabled(entries.len() > fewest, Button::new(format!("Delete {noun}"))).clicked() {
                    entries.remove(index);
                    self.index = index.saturating_sub(1);
                } else if widgets::icon_button(ui, index + 1 < entries.len(), "→", "Move later").clicked() {
                    entries.swap(index, index + 1);
                    self.index += 1;
                } else if widgets::icon_button(ui, index > 0, "←", "Move earlier").clicked() {
                    entries.swap(index, index - 1);
                    self.index -= 1;
                }
            });
        });
    }
}

fn toggle(text: RichText, is_on: bool) -> Button<'static> {
    Button::new(text).selected(is_on).corner_radius(6)
}

/// Adds an entry that has no faults of its own: a new enemy has the stats of the first of its list.
fn add(ids: &Ids, rules: &mut ReaperRules, list: List) {
    let (id, name) = (ids.fresh(list.noun()), format!("New {}", list.noun()));
    if list == List::Conditions {
        let mut condition = Condition::default();
        (condition.id, condition.name, condition.forbid) = (id, name, vec![Operator::Divide]);
        return rules.conditions.push(condition);
    }
    let any = rules.enemies.first().or(rules.bosses.first()).cloned();
    let enemies = if list == List::Bosses { &mut rules.bosses } else { &mut rules.enemies };
    let mut enemy = enemies.first().cloned().or(any).unwrap_or_default();
    (enemy.id, enemy.name, enemy.greeting, enemy.parting) = (id, name, String::new(), String::new());
    enemies.push(enemy);
}

fn enemy(ui: &mut Ui, form: &Form<'_>, document: &Document, key: &str, enemy: &mut Enemy) {
    let key = |field: &str| format!("{key}.{field}");
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(112.0);
            picture(ui, document, &mut enemy.art);
        });
        ui.vertical(|ui| {
            form.text(ui, &key("name"), "Name", &mut enemy.name);
            form.text(ui, &key("greeting"), "Greeting", &mut enemy.greeting);
            form.text(ui, &key("parting"), "Parting line", &mut enemy.parting);
        });
    });
    widgets::caption(ui, "Stats, as they would be at level 1");
    form.number(ui, &key("hp"), "HP", &mut enemy.hp, " HP");
    form.number(ui, &key("damage"), "Base damage", &mut enemy.damage, "");
    form.number(ui, &key("atk_percent"), "Atk, which multiplies its damage", &mut enemy.atk_percent, "%");
    form.number(ui, &key("def_percent"), "Def, which divides what it loses", &mut enemy.def_percent, "%");
    form.number(ui, &key("seconds"), "Time for a turn", &mut enemy.seconds, " s");
    form.span(ui, &key("targets"), "Targets", &mut enemy.targets, "");
    identity(ui, form, &key("id"), &mut enemy.id);
}

fn picture(ui: &mut Ui, document: &Document, art: &mut String) {
    match figures::image(ui.ctx(), document, art) {
        Some(texture) => ui.add(Image::new(&texture).fit_to_exact_size(egui::Vec2::splat(96.0))),
        None => widgets::hint(ui, "The picture is missing."),
    };
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let menu = ComboBox::from_id_salt("enemy art").width(96.0).truncate().selected_text(stem(Path::new(art)));
    let shown = menu.show_ui(ui, |ui| {
        let (folder, project) = (Path::new("assets").join(ART), document.project());
        let pictures = project
            .paths()
            .filter(|it| it.parent() == Some(&folder) && it.extension() == Some("png".as_ref()));
        for name in pictures.map(stem) {
            let path = format!("{ART}/{name}.png");
            if project.reaper().is_none_or(|it| it.backdrop != path) {
                ui.selectable_value(art, path, name);
            }
        }
    });
    widgets::named(shown.response, WidgetType::ComboBox, "Picture");
}

fn condition(ui: &mut Ui, form: &Form<'_>, key: &str, condition: &mut Condition) {
    form.text(ui, &format!("{key}.name"), "Name", &mut condition.name);
    for (label, operators) in [("Never use", &mut condition.forbid), ("Always use", &mut condition.require)] {
        form.row(ui, &format!("{key}.{label}"), label, |ui| {
            let [first, ..] = Operator::ALL.map(|operator| {
                let is_on = operators.contains(&operator);
                let button = ui.add(toggle(operator.sign().to_string().into(), is_on));
                if button.clicked() {
                    operators.retain(|&it| it != operator);
                    operators.extend((!is_on).then_some(operator));
                }
                widgets::named(button, WidgetType::Button, &format!("{label} {}", operator.sign()))
            });
            first
        });
    }
    form.row(ui, key, "Numbers allowed", |ui| {
        let choices = [(Parity::Any, "Any"), (Parity::Odd, "Odd"), (Parity::Even, "Even")];
        let [first, ..] = choices.map(|(parity, name)| ui.radio_value(&mut condition.operands, parity, name));
        first
    });
    identity(ui, form, &format!("{key}.id"), &mut condition.id);
}

/// Ids are permanent, so one is offered for change only when a hand-edited file has spoilt it.
fn identity(ui: &mut Ui, form: &Form<'_>, key: &str, id: &mut String) {
    if form.has_fault_in(key) {
        let button = ui.button("Give it a new id");
        if button.clicked() {
            *id = form.ids.fresh("entry");
        }
        form.check(ui, key, &button);
    }
}
