//! Renders the pictures that panels ask for, with the game's own code.

use std::sync::Arc;

use macroquad::math::{Rect, vec2};
use macroquad::texture::{FilterMode, Texture2D};
use pokelenny_pack::Pack;
use pokelenny_scenes::{MapPainter, QuestionPreview};

use super::canvas::Canvas;
use crate::stage::{BattleShot, MapShot, Shot};

/// The game's layout needs room, so the battle is drawn at least this wide and then scaled down.
const BATTLE_WIDTH: f32 = 800.0;

/// Each painter with the last picture that it drew, which is drawn again only when it changes.
#[derive(Default)]
pub(super) struct Renderer {
    map: Option<(MapPainter, MapShot)>,
    battle: Option<(QuestionPreview, BattleShot)>,
    /// Keeps alive the textures that the canvas draws.
    textures: [Option<Texture2D>; 2],
}

impl Renderer {
    pub(super) fn render(&mut self, ctx: &egui::Context, canvas: &mut Canvas) {
        if let Some(texture) = MapShot::take(ctx).and_then(|shot| self.map(shot)) {
            canvas.substitute(MapShot::TEXTURE, self.textures[0].insert(texture));
        }
        if let Some(texture) = BattleShot::take(ctx).and_then(|shot| self.battle(shot)) {
            texture.set_filter(FilterMode::Linear);
            canvas.substitute(BattleShot::TEXTURE, self.textures[1].insert(texture));
        }
    }

    fn map(&mut self, shot: MapShot) -> Option<Texture2D> {
        let known = self.map.take().filter(|(_, last)| Arc::ptr_eq(&last.pack, &shot.pack));
        let is_drawn = known
            .as_ref()
            .is_some_and(|(_, it)| (it.theme, it.view, it.size) == (shot.theme, shot.view, shot.size));
        let painter = known.map_or_else(|| MapPainter::new(shot.pack.clone()), |(painter, _)| painter);
        let (painter, MapShot { theme, view, size, .. }) = self.map.insert((painter, shot));
        let view = Rect::new(view.left(), view.top(), view.width(), view.height());
        (!is_drawn).then(|| painter.render(*theme, view, vec2(size.x, size.y), 0.0))
    }

    fn battle(&mut self, shot: BattleShot) -> Option<Texture2D> {
        let (mut preview, last) = self.battle.take().unzip();
        let same_art = last.as_ref().is_some_and(|last| draws_alike(&last.pack, &shot.pack));
        if let Some(preview) = preview.as_mut().filter(|_| !same_art) {
            preview.set_pack(shot.pack.clone());
        }
        let view = |it: &BattleShot| (it.map, it.answered, it.size);
        let is_drawn = last.is_some_and(|it| {
            same_art
                && view(&it) == view(&shot)
                && it.opponent == shot.opponent
                && it.question == shot.question
        });
        let preview = preview.unwrap_or_else(|| QuestionPreview::new(shot.pack.clone()));
        let (preview, shot) = self.battle.insert((preview, shot));
        let size = (shot.size * (BATTLE_WIDTH / shot.size.x.max(1.0)).ceil().max(1.0)).round();
        (!is_drawn).then(|| {
            preview.render(shot.map, &shot.opponent, &shot.question, shot.answered, vec2(size.x, size.y))
        })
    }
}

/// Every key stroke makes a new pack, and few of them are worth uploading the art again for.
fn draws_alike(a: &Arc<Pack>, b: &Arc<Pack>) -> bool {
    let themes = |pack: &Pack| pack.maps.iter().map(|map| map.theme).collect::<Vec<_>>();
    Arc::ptr_eq(a, b)
        || (&a.images, &a.font, &a.figure_colors, &a.player, &a.quiz, &a.themes, themes(a))
            == (&b.images, &b.font, &b.figure_colors, &b.player, &b.quiz, &b.themes, themes(b))
}
