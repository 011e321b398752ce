//! Renders the pictures that panels ask for, with the game's own code.

use std::sync::Arc;

use macroquad::math::{Rect, vec2};
use macroquad::texture::{FilterMode, Texture2D};
use pokelenny_pack::{Pack, Question};
use pokelenny_pipeline::media;
use pokelenny_scenes::{MapPainter, QuestionPreview};

use super::canvas::Canvas;
use crate::stage::{BattleShot, MapShot};

/// The game's layout needs room, so the battle is drawn about this wide and then scaled down.
const BATTLE_WIDTH: f32 = 800.0;

/// Each painter with the last picture that it drew, which is drawn again only when it changes.
#[derive(Default)]
pub(super) struct Renderer {
    maps: Vec<(MapPainter, MapShot, Texture2D)>,
    battle: Option<(QuestionPreview, BattleShot)>,
    /// The prompt of a question that has just been drawn afresh.
    pub(super) news: Option<String>,
    /// Keeps alive the battle's texture, which the canvas draws.
    texture: Option<Texture2D>,
}

impl Renderer {
    pub(super) fn render(&mut self, ctx: &egui::Context, canvas: &mut Canvas) {
        self.maps(MapShot::take(ctx));
        for (index, (.., texture)) in self.maps.iter().enumerate() {
            canvas.substitute(MapShot::texture(index), texture);
        }
        if let Some(texture) = BattleShot::take(ctx).and_then(|shot| self.battle(shot)) {
            texture.set_filter(FilterMode::Linear);
            canvas.substitute(BattleShot::TEXTURE, self.texture.insert(texture));
        }
    }

    /// Draws each shot that has changed, with the painter that has its tiles already.
    fn maps(&mut self, shots: Vec<MapShot>) {
        let mut known = std::mem::take(&mut self.maps);
        for shot in shots {
            let index = known.iter().position(|(_, last, _)| Arc::ptr_eq(&last.pack, &shot.pack));
            let (mut painter, texture) = match index.map(|it| known.swap_remove(it)) {
                Some((painter, last, texture)) => {
                    let is_drawn = (last.theme, last.view, last.size) == (shot.theme, shot.view, shot.size);
                    (painter, is_drawn.then_some(texture))
                }
                None => (MapPainter::new(shot.pack.clone()), None),
            };
            let MapShot { theme, view, size, .. } = shot;
            let texture = texture.unwrap_or_else(|| {
                let view = Rect::new(view.left(), view.top(), view.width(), view.height());
                let texture = painter.render(theme, view, vec2(size.x, size.y), 0.0);
                texture.set_filter(FilterMode::Linear);
                texture
            });
            self.maps.push((painter, shot, texture));
        }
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
