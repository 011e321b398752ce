//! Picking one's own figure.

use macroquad::prelude::WHITE;
use pokelenny_pack::{Look, Pack};
use pokelenny_words::tr;

use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Ui};

pub(crate) struct FigurePicker;

/// The one of `names` after `current`, going round.
fn after<'a>(names: impl Iterator<Item = &'a str> + Clone, current: &str) -> String {
    let mut later = names.clone().skip_while(|it| *it != current).skip(1).chain(names);
    later.next().unwrap_or(current).to_owned()
}

/// The names of the pack's sheets in this folder of figures' parts.
fn sheets<'a>(pack: &'a Pack, folder: &'a str) -> impl Iterator<Item = &'a str> + Clone {
    let name = move |key: &'a String| {
        key.strip_prefix("art/figures/")?.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(".png")
    };
    pack.images.keys().filter_map(name)
}

/// Changes the part of `look` that the button with this index names.
fn change(pack: &Pack, look: &mut Look, button: usize) {
    let colors = &pack.figure_colors;
    let [skins, hair, clothes] =
        [&colors.skin, &colors.hair, &colors.clothes].map(|it| it.keys().map(String::as_str));
    match button {
        0 => look.hair = after(sheets(pack, "hair"), &look.hair),
        1 => look.hair_color = after(hair, &look.hair_color),
        2 => look.clothes = after(sheets(pack, "clothes"), &look.clothes),
        3 => look.clothes_color = after(clothes, &look.clothes_color),
        4 => look.skin = after(skins, &look.skin),
        _ => {
            let names = [""].into_iter().chain(sheets(pack, "accessories"));
            look.accessory =
                Some(after(names, look.accessory.as_deref().unwrap_or(""))).filter(|it| !it.is_empty());
        }
    }
}

impl Screen for FigurePicker {
    fn name(&self, _game: &Game) -> &'static str {
        "Figure"
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let mut look = game.look_of(&game.save).clone();
        let backdrop = ui.image(&game.pack.themes[game.pack.maps[0].theme].backdrop);
        let blocks = vec![
            Block::Heading(tr!("look-heading").to_owned()),
            Block::Scene { backdrop, figure: ui.figure(&look), tint: WHITE },
        ];
        let buttons = [
            tr!("look-hair"),
            tr!("look-hair-colour"),
            tr!("look-clothes"),
            tr!("look-clothes-colour"),
            tr!("look-skin"),
            tr!("look-extra"),
            tr!("look-done"),
        ];
        let pressed = Card { width: 480.0, columns: 2, ..Card::new(blocks, &buttons) }.show(ui);
        let Some(button) = pressed.filter(|it| it + 1 < buttons.len()) else {
            return Next::pop_if(pressed.is_some() || ui.cancelled());
        };
        change(&game.pack, &mut look, button);
        game.save.look = Some(look);
        game.store();
        Next::Stay
    }
}
