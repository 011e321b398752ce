//! The page of players: how each did, and renaming or merging them.

use egui::{Id, ScrollArea, Ui, vec2};
use pokelenny_pipeline::analysis::{Mark, PlayerFigures};

use super::pieces::{ROW, cells, headings, named_share, paint_share, paint_text, question_link, rows, title};
use crate::document::{Correction, Document, Findings};
use crate::widgets::{self, Field, Side};

const COLUMNS: [f32; 6] = [0.22, 0.11, 0.19, 0.11, 0.185, 0.185];
/// So many of a player's misses are listed.
const MISSES: usize = 30;

#[derive(Default)]
pub(super) struct Players {
    /// An index in the class.
    selected: Option<usize>,
    /// The key of the player whose name is being typed, and that name.
    typed: Option<(String, String)>,
}

impl Players {
    pub(super) fn select(&mut self, player: usize) {
        self.selected = Some(player);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, document: &mut Document, findings: &Findings) {
        let players = &findings.analysis.players;
        let shown = players.iter().find(|it| Some(it.index) == self.selected).unwrap_or(&players[0]);
        widgets::split(ui, 0.66, |ui, side| match side {
            Side::Left => widgets::card(ui, |ui| self.table(ui, players, shown.index)),
            Side::Right => widgets::card(ui, |ui| {
                ScrollArea::vertical().id_salt(("player", shown.index)).auto_shrink(false).show(ui, |ui| {
                    title(ui, &shown.name);
                    self.corrections(ui, document, findings, shown);
                    details(ui, document, findings, shown);
                });
            }),
        });
    }

    fn table(&mut self, ui: &mut Ui, players: &[PlayerFigures], selected: usize) {
        headings(ui, COLUMNS, ["Player", "Finished", "Best run", "Time", "At first try", "In the end"]);
        rows(ui, "players", players.len(), |ui, row| {
            let player = &players[row];
            let response =
                widgets::list_row(ui, Id::new(("player", row)), &player.name, ROW, player.index == selected);
            let [name, finished, best, time, first, last] =
                cells(response.rect.shrink2(vec2(6.0, 0.0)), COLUMNS);
            let (level, xp) = player.best_run();
            paint_text(ui, name, &player.name);
            paint_text(
                ui,
                finished,
                player.progress.map_or("–", |it| if it.finished { "✔ Yes" } else { "Not yet" }),
            );
            paint_text(ui, best, &format!("Level {level}, {xp} XP"));
            paint_text(ui, time, &player.time_played());
            paint_share(ui, first, player.score.first_try());
            paint_share(ui, last, player.score.in_the_end());
            if response.clicked() {
                self.select(player.index);
            }
        });
    }

    fn corrections(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        findings: &Findings,
        player: &PlayerFigures,
    ) {
        let key = |it: &PlayerFigures| findings.keys[&it.index].clone();
        let typed = self.typed.as_ref().filter(|it| it.0 == key(player));
        let mut name = typed.map_or(&findings.names[&player.index], |it| &it.1).clone();
        let field = Field::new("Player's name", &key(player)).show(ui, &mut name);
        if field.changed() {
            self.typed = Some((key(player), name));
        }
        if let Some((player, name)) =
            self.typed.take_if(|_| !field.has_focus()).filter(|it| !it.1.trim().is_empty())
        {
            document.results.correct(Correction::Rename { player, name });
        }
        ui.horizontal_wrapped(|ui| {
            let others = findings.analysis.players.iter().filter(|it| it.index != player.index);
            let others =
                [(None, "Merge with…")].into_iter().chain(others.map(|it| (Some(key(it)), it.name.as_str())));
            let menu = ui.scope(|ui| widgets::menu(ui, "Merge with", None, others));
            menu.response.on_hover_text("For one pupil who played on two devices, or under two names");
            if let Some(Some(other)) = menu.inner {
                document.results.correct(Correction::Merge { kept: key(player), other });
                self.select(player.index);
            }
            let undo = document.results.last_correction().map(|it| match it {
                Correction::Rename { .. } => "Undo the last renaming",
                Correction::Merge { .. } => "Undo the last merge",
            });
            if undo.is_some_and(|name| ui.button(name).clicked()) {
                document.results.take_back();
            }
        });
    }
}

fn details(ui: &mut Ui, document: &mut Document, findings: &Findings, player: &PlayerFigures) {
    let analysis = &findings.analysis;
    if !analysis.topics.is_empty() {
        ui.add_space(4.0);
        widgets::caption(ui, "Right at first try, by topic");
        analysis
            .topics
            .iter()
            .zip(&player.by_topic)
            .for_each(|(it, score)| named_share(ui, &it.name, score.first_try()));
    }
    for (mark, caption) in [(Mark::Wrong, "Still wrong"), (Mark::Learnt, "Missed at first, right in the end")]
    {
        let marked = analysis.questions.iter().zip(&player.marks).filter(|it| *it.1 == mark);
        let marked = Vec::from_iter(marked.map(|it| it.0));
        if !marked.is_empty() {
            ui.add_space(4.0);
            widgets::caption(ui, &format!("{caption} ({})", marked.len()));
            marked.into_iter().take(MISSES).for_each(|it| question_link(ui, document, it));
        }
    }
}
