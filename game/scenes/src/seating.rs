//! Changing who plays: naming, adding, switching, bringing in and removing players.

use pokelenny_words::tr;

use crate::bookmark::{self, Unreadable};
use crate::game::Game;
use crate::player::Identity;
use crate::save::Save;

/// The most characters in a name.
pub(crate) const LONGEST_NAME: usize = 24;

impl Game {
    /// Gives the current player `name`, or a stock one if it is blank, or with `is_new` adds a player by it.
    pub(crate) fn name_player(&mut self, name: &str, is_new: bool) -> Result<(), String> {
        let is_new = is_new && !self.save.name.is_empty();
        let rivals: Vec<_> = self.others.iter().chain(Some(&self.save).filter(|_| is_new)).collect();
        let free = free_name(name, &rivals);
        if !name.trim().is_empty() && free != tidy(name) {
            return Err(tr!("name-taken", name = tidy(name)));
        }
        if is_new {
            let mut save = Save::default();
            save.settings.full_screen = self.save.settings.full_screen;
            // Clothes of another colour tell classmates apart until they pick their own figures.
            let colors = self.pack.figure_colors.clothes.keys();
            let others = colors.filter(|it| **it != self.pack.player.clothes_color);
            save.look = others.cycle().nth(self.others.len()).map(|color| {
                let mut look = self.pack.player.clone();
                look.clothes_color.clone_from(color);
                look
            });
            self.make_way_for(save);
        }
        self.rename(&free);
        Ok(())
    }

    fn rename(&mut self, name: &str) {
        let Self { run, save, .. } = self;
        run.rename(name);
        let rows = save.quiz_scores.iter_mut().chain(&mut save.reaper_scores).map(|row| &mut row.name);
        rows.chain([&mut save.name, &mut save.reaper.name]).for_each(|it| name.clone_into(it));
        save.quiz = save.quiz.as_ref().map(|_| run.save());
        save.history.clone_from(run.history());
        self.is_known = true;
        self.store();
    }

    /// Seats `save`, and keeps whoever was playing unless they have neither a name nor a game.
    fn make_way_for(&mut self, save: Save) {
        let last = self.seat(save);
        if last.id != self.save.id && !(last.name.is_empty() && last.reaper.practice.is_none()) {
            self.others.push(last);
        }
    }

    /// Makes the player with this id the current one.
    pub(crate) fn switch_to(&mut self, id: &str) {
        if let Some(index) = self.others.iter().position(|it| it.id == id) {
            let save = self.others.remove(index);
            self.make_way_for(save);
            self.store();
        }
        self.is_known = true;
    }

    /// The device's player with this id.
    pub(crate) fn find_player(&self, id: &str) -> Option<&Save> {
        self.others.iter().chain([&self.save]).find(|it| it.id == id)
    }

    /// Seats a player from elsewhere, in place of the one with their id. A namesake's name gets a number.
    pub(crate) fn admit(&mut self, save: Save) {
        self.others.retain(|it| it.id != save.id);
        self.make_way_for(save);
        let name = free_name(&self.save.name, &Vec::from_iter(&self.others));
        self.rename(&name);
    }

    /// Seats whoever the host says is playing, and gives what they have to be told about their save.
    pub(crate) fn welcome(&mut self, Identity { id, name, save }: Identity) -> Option<&'static str> {
        let brought = save.map(|text| bookmark::read(&self.pack, &text)).transpose();
        self.is_outdated = brought == Err(Unreadable::Newer);
        let notice = match brought {
            Err(Unreadable::Newer) => Some(tr!("class-save-newer")),
            Err(Unreadable::Damaged) if self.find_player(&id).is_none() => Some(tr!("class-save-unreadable")),
            _ => None,
        };
        // This device's own wins a tie, since the one that is brought may tell less.
        let saves = brought.ok().flatten().into_iter().chain(self.find_player(&id).cloned());
        let save = saves.max_by_key(|it| it.millis).unwrap_or_default();
        self.others.retain(|it| it.id != id);
        self.make_way_for(Save { id, ..save });
        self.is_hosted = true;
        self.rename(&free_name(&name, &[]));
        notice
    }

    /// Erases the current player. Whoever played before them takes their place.
    pub(crate) fn remove_player(&mut self) {
        let next = self.others.pop().unwrap_or_default();
        self.seat(next);
        self.is_known = false;
        self.store();
    }
}

fn tidy(name: &str) -> String {
    let words: Vec<_> =
        name.split(|it: char| it.is_whitespace() || it.is_control()).filter(|it| !it.is_empty()).collect();
    words.join(" ").chars().take(LONGEST_NAME).collect()
}

/// `name`, or a stock one if it is blank, with a number after it if one of `players` has it in any letter case.
fn free_name(name: &str, players: &[&Save]) -> String {
    let name = Some(tidy(name)).filter(|it| !it.is_empty()).unwrap_or_else(|| tr!("name-default").to_owned());
    let is_free = |name: &String| players.iter().all(|it| it.name.to_lowercase() != name.to_lowercase());
    let numbered = (2..=players.len() + 1).map(|number| format!("{name} {number}"));
    [name.clone()].into_iter().chain(numbered).find(is_free).unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use pokelenny_pack::{Pack, Preset};
    use pokelenny_rules::quiz::{Command, Direction};

    use super::*;
    use crate::host::Forgetful;
    use crate::roster;
    use crate::save::Board;

    fn game() -> Game {
        let pack =
            Pack::from_bytes(include_bytes!("../../../pipeline/pack/tests/fixtures/format-1.pack")).unwrap();
        Game::load(Arc::new(pack), Box::new(Forgetful), 1).0
    }

    /// Adds a player who has played for a minute, and answered one question rightly.
    fn join(game: &mut Game, name: &str, preset: Preset) -> String {
        game.name_player(name, true).unwrap();
        game.next_preset = preset;
        game.start_quiz();
        let route = game.run.route_to_opponent().unwrap();
        route.iter().for_each(|&it| _ = game.run.apply(Command::Step(it)));
        game.run.apply(Command::Challenge(route.last().copied().unwrap_or(Direction::South))).unwrap();
        let key = game.run.round().map(|(_, round, question)| round.key(question)).unwrap();
        game.run.apply(Command::Answer(key)).unwrap();
        game.play(60.0);
        game.store_quiz();
        game.save.id.clone()
    }

    #[test]
    fn a_second_pupil_takes_neither_the_run_nor_the_name_of_the_first() {
        let mut game = game();
        let id = join(&mut game, "Robin", Preset::Classic);
        let first = game.save.clone();
        assert!(game.name_player(" robin ", true).unwrap_err().contains("robin"));
        assert_ne!(join(&mut game, "Zoë", Preset::Classroom), id);
        assert!(game.name_player("ROBIN", false).is_err());
        let names = |board| Vec::from_iter(game.scores(board).iter().map(|row| row.name.as_str()));
        assert_eq!(
            [Preset::Classic, Preset::Classroom].map(|it| names(Board::Quiz(it))),
            [["Robin"], ["Zoë"]]
        );
        game.switch_to(&id);
        assert_eq!((&game.save, game.run.name(), game.others.len()), (&first, "Robin", 1));
    }

    #[test]
    fn results_keep_the_id_and_the_answers_through_a_new_name() {
        let mut game = game();
        let id = join(&mut game, "", Preset::Classic);
        game.name_player("Robin", false).unwrap();
        let results = game.player().results();
        assert_eq!((results.player.as_str(), results.player_id, results.questions.len()), ("Robin", id, 1));
        let progress = results.progress.unwrap();
        assert_eq!((u64::from(progress.best_xp), progress.seconds, progress.map), (game.run.xp(), 60, 1));
        assert_eq!(pokelenny_rules::check_claim(&game.pack, &progress, 1), Ok(()));
    }

    #[test]
    fn a_file_carries_a_player_past_a_namesake_and_replaces_only_themselves() {
        let (mut home, mut school) = (game(), game());
        join(&mut home, "Robin", Preset::Classic);
        join(&mut school, "Robin", Preset::Classic);
        for _ in 0..2 {
            school.admit(roster::traveller(&home.pack.id, &home.player().to_bytes()).unwrap());
            assert_eq!(
                (school.run.name(), &school.save.id, school.others.len()),
                ("Robin 2", &home.save.id, 1)
            );
            assert_eq!(school.player().results().questions, home.player().results().questions);
        }
    }

    #[test]
    fn a_host_names_the_player_and_the_longer_played_save_wins() {
        let mut game = game();
        let id = join(&mut game, "Robin", Preset::Classic);
        let older = game.player().report(9_999).save.unwrap();
        game.play(30.0);
        game.store();
        game.welcome(Identity { save: Some(older.clone()), ..Identity::new(&id, "Robin B") });
        assert_eq!((game.run.name(), game.save.millis, game.others.len()), ("Robin B", 90_000, 0));
        game.welcome(Identity { save: Some(older), ..Identity::new("17", "Zoë") });
        assert_eq!((game.save.id.as_str(), game.save.millis, game.others.len()), ("17", 60_000, 1));
    }
}
