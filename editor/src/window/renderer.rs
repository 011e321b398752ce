//! Renders the pictures that panels ask for, with the game's own code.

use std::sync::Arc;

use macroquad::math::{Rect, vec2};
use macroquad::texture::{FilterMode, Texture2D};
use pokelenny_pack::{Pack, Question};
use pokelenny_pipeline::media;
use pokelenny_scenes::{MapPainter, QuestionPreview};

use super::canvas::Canvas;
use crate::stage::{BattleShot, MapShot, Shot};

/// The game's layout needs room, so the battle is drawn about this wide and then scaled down.
const BATTLE_WIDTH: f32 = 800.0;

/// Each painter with the last picture that it drew, which is drawn again only when it changes.
#[derive(Default)]
pub(super) struct Renderer {
    map: Option<(MapPainter, MapShot)>,
    battle: Option<(QuestionPreview, BattleShot)>,
    /// The prompt of a question that has just been drawn afresh.
    pub(super) news: Option<String>,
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
        let (preview, last) = self.battle.take().unzip();
        let same_art = last.as_ref().is_some_and(|last| draws_alike(last, &shot));
        let view = |it: &BattleShot| (it.map, it.answered, it.size);
        let is_drawn = same_art
            && last.is_some_and(|it| {
                (view(&it), &it.opponent, &it.body) == (view(&shot), &shot.opponent, &shot.body)
            });
        let pack = || Arc::new(furnished(Pack::clone(&shot.pack), &shot));
        let preview = match preview {
            Some(preview) if same_art => preview,
            Some(mut preview) => {
                preview.set_pack(pack());
                preview
            }
            None => QuestionPreview::new(pack()),
        };
        let (preview, shot) = self.battle.insert((preview, shot));
        let size = (shot.size * (BATTLE_WIDTH / shot.size.x.max(1.0)).round().max(1.0)).round();
        (!is_drawn).then(|| {
            let mut question = Question::default();
            question.set_body(shot.body.clone());
            self.news = Some(question.prompt.clone());
            preview.render(shot.map, &shot.opponent, &question, shot.answered, vec2(size.x, size.y))
        })
    }
}

/// `pack` with the pictures, formulas and fonts of the shot's question.
fn furnished(mut pack: Pack, shot: &BattleShot) -> Pack {
    media::furnish(&shot.project, &mut pack, std::slice::from_ref(&shot.body));
    pack
}

/// Every key stroke makes a new pack, and few of them are worth uploading the art again for.
fn draws_alike(last: &BattleShot, next: &BattleShot) -> bool {
    let themes = |pack: &Pack| pack.maps.iter().map(|map| map.theme).collect::<Vec<_>>();
    let (a, b) = (&last.pack, &next.pack);
    Arc::ptr_eq(a, b) && last.body == next.body
        || (&a.images, &a.font, &a.fonts, &a.figure_colors, &a.player, &a.quiz, &a.themes, themes(a))
            == (&b.images, &b.font, &b.fonts, &b.figure_colors, &b.player, &b.quiz, &b.themes, themes(b))
            && furnished(Pack::default(), last) == furnished(Pack::default(), next)
}
