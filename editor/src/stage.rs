//! Pictures that the game's own renderer draws for the panels.
//!
//! A panel only describes its picture, and paints with the texture id that it gets back. The window renders
//! the picture after the pass and before the frame is shown. Without a window nothing is rendered.

use std::sync::Arc;

use egui::{Context, Id, Rect, TextureId, Vec2};
use pokelenny_pack::{Body, Opponent, Pack};
use pokelenny_pipeline::project::Project;

/// Part of a map, drawn as the game draws it.
#[derive(Clone, Debug)]
pub(crate) struct MapShot {
    /// Only its world, its themes and their palettes are used. Another `Arc` uploads the tiles again.
    pub(crate) pack: Arc<Pack>,
    /// An index into the pack's themes.
    pub(crate) theme: Option<usize>,
    /// What is shown, in the map's pixels.
    pub(crate) view: Rect,
    /// The size of the picture, in the screen's pixels.
    pub(crate) size: Vec2,
}

/// The battle screen at one question.
#[derive(Clone, Debug)]
pub(crate) struct BattleShot {
    pub(crate) pack: Arc<Pack>,
    pub(crate) map: usize,
    pub(crate) opponent: Opponent,
    pub(crate) body: Body,
    /// Has the question's pictures, formulas and fonts, which the pack may be too old for.
    pub(crate) project: Project,
    /// Whether the answer and its explanation are shown.
    pub(crate) answered: bool,
    /// The size of the picture, in the screen's pixels.
    pub(crate) size: Vec2,
}

impl MapShot {
    /// Stands for the picture with an index among those of a pass, until it is rendered. Its first row is the top.
    pub(crate) fn texture(index: usize) -> TextureId {
        TextureId::User(u64::MAX - 1 - index as u64)
    }

    /// Asks for this picture, and gives the texture to paint it with.
    pub(crate) fn request(self, ctx: &Context) -> TextureId {
        let pass = ctx.cumulative_pass_nr();
        ctx.data_mut(|data| {
            let (asked_in, shots) = data.get_temp_mut_or_default::<(u64, Vec<Self>)>(Id::NULL);
            if std::mem::replace(asked_in, pass) != pass {
                shots.clear();
            }
            shots.push(self);
            Self::texture(shots.len() - 1)
        })
    }

    /// The pictures that the last pass asked for.
    pub(crate) fn take(ctx: &Context) -> Vec<Self> {
        ctx.data_mut(|data| data.remove_temp::<(u64, Vec<Self>)>(Id::NULL)).unwrap_or_default().1
    }
}

impl BattleShot {
    /// Stands for the picture until it is rendered. A pass can show one.
    pub(crate) const TEXTURE: TextureId = TextureId::User(u64::MAX);

    /// Before the answer, and as yet of no size.
    pub(crate) fn new(
        project: &Project,
        pack: &Arc<Pack>,
        map: usize,
        opponent: &Opponent,
        body: Body,
    ) -> Self {
        let (project, pack, opponent) = (project.clone(), pack.clone(), opponent.clone());
        Self { pack, map, opponent, body, project, answered: false, size: Vec2::ZERO }
    }

    /// Asks for this picture, and gives the texture to paint it with.
    pub(crate) fn request(self, ctx: &Context) -> TextureId {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Some(self)));
        Self::TEXTURE
    }

    /// The picture that the last pass asked for.
    pub(crate) fn take(ctx: &Context) -> Option<Self> {
        ctx.data_mut(|data| data.remove_temp::<Option<Self>>(Id::NULL)).flatten()
    }
}
