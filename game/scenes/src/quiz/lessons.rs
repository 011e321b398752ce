//! Reading a sign or hearing a guide, and the list of those read so far.

use pokelenny_pack::{Picture, Thing};
use pokelenny_rules::quiz::Direction;
use pokelenny_words::tr;

use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Focus, Ui, color};

/// The pages of one sign or guide.
pub(super) struct Lesson {
    thing: Thing,
    title: String,
    page: usize,
}

impl Lesson {
    /// What `thing`, of the map with this index, has to say.
    pub(super) fn new(game: &Game, map: usize, thing: &Thing) -> Self {
        Self { title: title(game, map, thing).to_owned(), thing: thing.clone(), page: 0 }
    }
}

/// A sign without a name goes by its map's.
fn title<'a>(game: &'a Game, map: usize, thing: &'a Thing) -> &'a str {
    if thing.name.is_empty() { &game.pack.maps[map].name } else { &thing.name }
}

impl Screen for Lesson {
    fn name(&self, _game: &Game) -> &'static str {
        "Lesson"
    }

    fn frame(&mut self, ui: &mut Ui, _game: &mut Game) -> Next {
        let (pages, is_last) = (&self.thing.pages, self.page + 1 == self.thing.pages.len());
        let heading = match pages.len() {
            1 => self.title.clone(),
            pages => tr!("lesson-heading", title = self.title, page = self.page + 1, pages),
        };
        let mut blocks = Vec::from_iter(self.thing.look.as_ref().map(|look| {
            Block::Gallery(vec![(ui.walker(look, Direction::South, 0), String::new())], 1, 64.0)
        }));
        blocks.extend([Block::Heading(heading), Block::Rule, Block::Rich(pages[self.page].clone())]);
        let mut buttons = vec![if is_last { tr!("lesson-done") } else { tr!("next") }];
        if pages.len() > 1 {
            buttons.push(if self.page == 0 { tr!("close") } else { tr!("previous") });
        }
        // Short pages share one height, so that the buttons stay under the pointer.
        let least_height = if pages.len() > 1 { 380.0 } else { 0.0 };
        let card =
            Card { frame: Picture::PanelGold, width: 680.0, least_height, ..Card::new(blocks, &buttons) };
        let page = match card.show(ui) {
            None => return Next::pop_if(ui.cancelled()),
            Some(0) => Some(self.page + 1).filter(|_| !is_last),
            Some(_) => self.page.checked_sub(1),
        };
        let Some(page) = page else { return Next::Pop };
        let age = ui.focus.age;
        (self.page, ui.focus) = (page, Focus::default());
        ui.focus.age = age;
        Next::Stay
    }
}

/// What this run has read, the latest map first.
pub(super) struct Lessons;

impl Screen for Lessons {
    fn name(&self, _game: &Game) -> &'static str {
        "Lessons"
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let mut read: Vec<_> = game.run.lessons().collect();
        read.sort_by_key(|&(map, _)| std::cmp::Reverse(map));
        let label = |&(map, thing): &(usize, &Thing)| {
            tr!("lessons-entry", map = map + 1, title = *title(game, map, thing))
        };
        let labels: Vec<_> = read.iter().map(label).collect();
        let buttons: Vec<_> = labels.iter().map(String::as_str).chain([tr!("back")]).collect();
        let mut blocks = vec![Block::Headline(tr!("lessons").to_owned(), color::GOLD)];
        blocks.extend(read.is_empty().then(|| Block::Note(tr!("lessons-none").to_owned())));
        match (Card { width: 520.0, columns: 1, ..Card::new(blocks, &buttons) })
            .show(ui)
            .map(|it| read.get(it))
        {
            Some(Some(&(map, thing))) => Next::push(Lesson::new(game, map, thing)),
            pressed => Next::pop_if(pressed.is_some() || ui.cancelled()),
        }
    }
}
