//! The class's goal and leaderboard.

use pokelenny_words::tr;

use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Ui, color};

#[derive(Default)]
pub(crate) struct ClassBoard {
    shows_reaper: bool,
}

impl ClassBoard {
    pub(crate) fn open(_: &mut Game) -> Next {
        Next::push(Self::default())
    }
}

impl Screen for ClassBoard {
    fn name(&self, _game: &Game) -> &'static str {
        "Class"
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let class = game.host.classroom().unwrap_or_default();
        let is_reached = class.solved >= class.goal;
        let mut blocks = vec![
            Block::Heading(
                (if is_reached { tr!("class-goal-reached") } else { tr!("class-goal") }).to_owned(),
            ),
            Block::Bar(
                class.solved as f32 / class.goal.max(1) as f32,
                if is_reached { color::GREEN } else { color::GOLD },
            ),
            Block::Quote(tr!("class-goal-count", solved = class.solved, goal = class.goal)),
            Block::Note(tr!("class-your-code", code = class.code)),
        ];
        blocks.extend((!class.is_connected).then(|| Block::Note(tr!("class-offline").to_owned())));
        let titles = [tr!("class-board-quiz"), tr!("class-board-reaper")];
        let tables = [&class.quiz, &class.reaper];
        let shown = usize::from(class.quiz.is_empty() || self.shows_reaper && !class.reaper.is_empty());
        if !tables[shown].is_empty() {
            blocks.extend([Block::Rule, Block::Heading(titles[shown].to_owned())]);
            blocks.extend(class.places[shown].map(|place| Block::Note(tr!("class-your-place", place))));
        }
        blocks.extend(tables[shown].iter().map(|row| {
            let score = if shown == 0 {
                tr!("class-xp", xp = row.score)
            } else {
                tr!("class-levels", count = row.score)
            };
            Block::Row(format!("{}.  {}", row.place, row.name), score)
        }));
        let other = (!tables[1 - shown].is_empty()).then_some(titles[1 - shown]);
        let buttons: Vec<_> = [tr!("back")].into_iter().chain(other).collect();
        let pressed = Card::new(blocks, &buttons).show(ui);
        self.shows_reaper ^= pressed == Some(1);
        Next::pop_if(pressed == Some(0) || ui.cancelled())
    }
}
