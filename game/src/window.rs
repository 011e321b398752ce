//! The commands that open a window.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit};
use pokelenny_pack::Pack;
use pokelenny_scenes::{App, Flow, open_window, window_conf};
use pokelenny_system::Window;

use crate::desktop::{self, Desktop};
use crate::pace::{self, Pace};
use crate::typing::Typing;

pub(crate) fn play(pack: Arc<Pack>, data_dir: Option<PathBuf>, seed: u64) -> Result<(), String> {
    let mut host = Desktop::new(data_dir, &pack.id);
    open_window(pace::sleepy(window_conf(&pack.title)), async move {
        prevent_quit();
        let window = Window::attach(&pack.title);
        #[cfg(windows)]
        host.window.clone_from(&window);
        let pace = Pace::start(window);
        host.typing = Typing::attach(&pack.title);
        let mut app = App::new(pack, Box::new(host), seed);
        while !is_quit_requested() && pace.frame(&mut app) == Flow::Continue {
            next_frame().await;
        }
        app.close();
    })
}

pub(crate) fn snapshot(pack: Arc<Pack>, map: u32, output: &Path) -> Result<(), String> {
    if map as usize > pack.maps.len() {
        return Err(format!("there is no map {map}; give --map a number from 1 to {}", pack.maps.len()));
    }
    let picture = Rc::new(Cell::new(Err("the window closed before the map was drawn".to_owned())));
    let slot = Rc::clone(&picture);
    open_window(window_conf(&pack.title), async move {
        slot.set(pokelenny_scenes::snapshot_map(pack, map as usize - 1))
    })?;
    desktop::write(output, &picture.replace(Ok(Vec::new()))?)
}
