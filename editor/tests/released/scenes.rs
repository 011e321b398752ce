//! `pokelenny-scenes`.

use std::sync::Arc;

use macroquad::conf::Conf;
use macroquad::prelude::{Rect, Texture2D, Vec2};
use pokelenny_pack::{Image, Look, Opponent, Pack, Question};
use pokelenny_scenes::*;

use crate::macros::{Auto, Data};

items!(self {
    fn figure_sheet(&Pack, &Look) -> Image;
    fn window_conf(&str) -> Conf;
    fn snapshot(Arc<Pack>) -> Result<Vec<u8>, String>;
});
calls!(self {
    fn open_window(conf: Conf, program: impl Future<Output = ()> + 'static) -> Result<(), String>;
});

traits!(App: Unpin);
items!(App {
    fn new(Arc<Pack>, Box<dyn Host>, u64) -> App;
    fn play_test(Arc<Pack>, Start, u64) -> App;
    fn frame(&mut App) -> Flow;
    fn screen(&App) -> &'static str;
    fn close(&mut App);
});

traits!(Flow: Data + Copy + Eq);
places!(Flow { Continue, Quit });

traits!(Start: Data + Copy + Default + Eq);
fields!(Start { map: usize, opponent: Option<usize> });

struct OwnHost;

impl Host for OwnHost {
    fn read(&mut self, _: &str) -> Result<Option<Vec<u8>>, String> {
        unreachable!()
    }
    fn write(&mut self, _: &str, _: &[u8]) -> Result<(), String> {
        unreachable!()
    }
    fn offer(&mut self, _: &str, _: &[u8]) -> Result<String, String> {
        unreachable!()
    }
}

calls!(Host {
    fn read(it: &mut dyn Host, name: &str) -> Result<Option<Vec<u8>>, String>;
    fn write(it: &mut dyn Host, name: &str, bytes: &[u8]) -> Result<(), String>;
    fn offer(it: &mut dyn Host, file_name: &str, bytes: &[u8]) -> Result<String, String>;
    fn ask_text(it: &mut dyn Host, prompt: &str, current: &str) -> Option<String>;
    fn can_quit(it: &dyn Host) -> bool;
    fn announce(it: &mut dyn Host, what: &str);
});

traits!(Preview: Send + Sync + Unpin);
items!(Preview {
    fn new(Arc<Pack>) -> Preview;
    fn set_pack(&mut Preview, Arc<Pack>);
    fn render(&mut Preview, usize, &Opponent, &Question, bool, Vec2) -> Texture2D;
});

traits!(MapPainter: Auto);
items!(MapPainter {
    fn new(Arc<Pack>) -> MapPainter;
    fn render(&mut MapPainter, Option<usize>, Rect, Vec2, f32) -> Texture2D;
});
